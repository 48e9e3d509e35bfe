"""Finish a name that is still being typed."""

import re

from engine.arrays import Arrays
from engine.names.fold import fold
from engine.names.forms import latin
from engine.names.table import NAME

ENTRIES_READ = 40_000  # the best known; this runs at every keystroke


def completions(arrays: Arrays, typed: str, count: int) -> list[int]:
    """The best-known artists whose names start like this, with or without their "the"."""
    start = latin(fold(typed))
    if not start.strip():
        return []
    lines = arrays["name_words_starts"][: ENTRIES_READ + 1]
    pattern = re.compile(rb"^(?:the )?" + re.escape(start), re.MULTILINE)
    found = pattern.finditer(arrays["name_words"].data, 0, int(lines[-1]))
    entries = lines.searchsorted([each.start() for each in found])
    entries = entries[arrays["name_roles"].take(entries) == NAME][:count]
    return list(arrays["name_ids"].take(arrays["name_ranks"].take(entries)).tolist())
