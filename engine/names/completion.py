"""Finish a name that is still being typed."""

import re

from engine.arrays import Arrays
from engine.names.fold import fold
from engine.names.forms import latin
from engine.names.table import ALIAS, NAME, Table

ENTRIES_READ = 40_000  # the best known; this runs at every keystroke


def completions(arrays: Arrays, typed: str, count: int) -> list[int]:
    """The best-known artists whose names start like this, with or without their "the"."""
    key, table, found = fold(typed), Table(arrays), list[int]()
    if not latin(key).strip():
        return found
    lines = arrays["name_words_starts"][: ENTRIES_READ + 1]
    pattern = re.compile(rb"^(?:the )?" + re.escape(latin(key)), re.MULTILINE)
    for place in pattern.finditer(arrays["name_words"].data, 0, int(lines[-1])):
        entry = table.entry(int(lines.searchsorted(place.start())))
        # Another script asks for a name in that script, which is often only an alias.
        native = entry.role <= ALIAS and fold(table.spelling(entry)).startswith(key)
        if (entry.role == NAME if key.isascii() else native) and table.ids[entry.rank] not in found:
            found.append(table.ids[entry.rank])
            if len(found) == count:
                break
    return found
