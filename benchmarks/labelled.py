"""Read a file of model-labelled messages.

A line in brackets gives the intent of the lines below it. After a message and "=>" come, parted
by semicolons: Artist, -Avoided Artist, #tag, -#avoided tag, ~decade, @country, *count, obscure.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

TESTED = Path(__file__).parents[1] / "tests" / "language" / "messages.txt"
_LISTS = {"-#": "avoid_tags", "#": "tags", "-": "avoid_artists", "": "artists"}


def labelled_messages(path: Path) -> list[dict[str, Any]]:
    labels, intent = [], ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            intent = line.strip("[]")
        elif line:
            text, _, parts = line.partition(" => ")
            labels.append(_label(text, intent, filter(None, parts.split("; "))))
    return labels


def _label(text: str, intent: str, parts: Iterable[str]) -> dict[str, Any]:
    label: dict[str, Any] = {"text": text, "intent": intent, "obscure": False}
    label |= {field: [] for field in _LISTS.values()}
    label |= dict.fromkeys(("decade", "country", "count"))
    for part in parts:
        if part == "obscure":
            label["obscure"] = True
        elif part[0] in "~*":
            label["decade" if part[0] == "~" else "count"] = int(part[1:])
        elif part[0] == "@":
            label["country"] = part[1:]
        else:
            sign = next(sign for sign in _LISTS if part.startswith(sign))
            label[_LISTS[sign]].append(part.removeprefix(sign))
    return label
