"""Check calls against the Bot API's machine-readable spec, where that is at hand."""

import json
from functools import cache

from tests.botapi.rules import require
from tests.shared import SHARED

SPEC_FILE = SHARED / "reference" / "botapi.json"
SCALARS = {"Integer": int, "Float": float, "String": str, "Boolean": bool, "InputFile": tuple}


@cache
def _spec():
    return json.loads(SPEC_FILE.read_bytes()) if SPEC_FILE.exists() else None


def check_call(method, params):
    if spec := _spec():
        require(_has_fields(params, spec["methods"][method]), f"{method} departs from the spec")


def _has_fields(value, definition):
    fields = {field["name"]: field for field in definition.get("fields", [])}
    return (
        isinstance(value, dict)
        and value.keys() <= fields.keys()
        and all(name in value for name, field in fields.items() if field["required"])
        and all(any(_is(value[name], kind) for kind in fields[name]["types"]) for name in value)
    )


def _is(value, kind):
    if kind in SCALARS:
        return isinstance(value, SCALARS[kind])
    if kind.startswith("Array of "):
        inner = kind.removeprefix("Array of ")
        return isinstance(value, list) and all(_is(each, inner) for each in value)
    definition = _spec()["types"][kind]
    if "subtypes" in definition:
        return any(_is(value, subtype) for subtype in definition["subtypes"])
    return _has_fields(value, definition)
