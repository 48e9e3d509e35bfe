"""A plain list: names on lines of their own, or parted by commas."""

import re

from data.errors import DataError
from data.exports.mentions import Counted, Mention
from data.exports.sheets import ARTIST_HEADS, TRACK_HEADS
from data.tables import File, Table, find_table

TITLE_LINES = 3

_HEADS = {*ARTIST_HEADS, "artist_name", "name", "names"}
_OTHER_HEADS = (*TRACK_HEADS, "name", "id", "date", "year", "genre", "user", "email")
_PADDING = " \t,;|\u00a0\ufeff"
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')


def read_list(file: File) -> Counted:
    whole = Table(file, ",", 1, (), ())
    with whole.from_header() as text:
        lines = [line for each in text if (line := each.strip().strip(_PADDING))]
    lines = [line for line in lines if not re.match(r"#+( |$)|sep(=|$)|```", line)]
    _refuse_table(file, lines)
    lines = [q[1].replace('""', '"') if (q := _QUOTED.fullmatch(each)) else each for each in lines]
    heads = (n for n, line in enumerate(lines[: TITLE_LINES + 1]) if line.casefold() in _HEADS)
    for line in lines[next(heads, 0) :]:
        if line.casefold().rstrip(":") not in _HEADS:
            yield Mention(line, "chosen", "line"), 1


def _refuse_table(file: File, lines: list[str]) -> None:
    """Read as a list, a table would give albums and places as artists."""

    def is_table(table: Table) -> bool:
        width = len(table.header)
        if width < 2 or not table.sample or any(len(row) > width for row in table.sample):
            return False
        if table.column(*_OTHER_HEADS) is not None:
            return True
        # People put a space after a comma, and programs do not.
        tight = re.compile(rf"{re.escape(table.separator)}\S")
        is_even = len(table.sample) > 1 and all(len(row) == width for row in table.sample)
        return is_even and all(map(tight.search, lines[TITLE_LINES - 1 : 10] or [""]))

    if find_table(file, is_table):
        raise DataError(
            f"{file.name} is a table with no artist column. "
            "Write “Artist” above the column that has the names, and send it again."
        )
