"""Read whole columns of a long table at once. Each distinct cell is looked at only once."""

import io
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import IO

import numpy as np
import pandas as pd

from data.errors import DataError
from data.tables import Table
from engine.arrays import Array

CHUNK_CELLS = 9_000_000
LONGEST_CELL = 2000
LARGEST_NUMBER = 1e30

_MISSING = frozenset({"", "-", "na", "n/a", "#n/a", "nan", "null", "none"})
_FORMS = {
    mark: re.compile(
        rf"[+-]?(?=[{mark}]?\d)([1-9]\d{{0,2}}([{other}'’ ]\d{{3}})+|\d*)([{mark}]\d*)?(e[+-]?\d+)?"
    )
    for mark, other in ((".", ","), (",", "."))
}


@dataclass(frozen=True)
class Column:
    """Row i holds `values[codes[i]]`. Values are in order of first appearance."""

    table: Table
    position: int
    values: list[str]
    codes: Array

    def fault(self, value: str, cause: str) -> DataError:
        """An error at the first row that holds this value."""
        lines = (line for line, cells in self.table.rows() if cells[self.position] == value)
        return self.table.file.fault(next(lines, self.table.line), cause)

    def filled(self, what: str) -> "Column":
        if "" in self.values:
            raise self.fault("", f"the {what} is missing. Fill it in, or delete the row.")
        return self

    def has_numbers(self) -> bool:
        """Or has nothing at all; otherwise it is a column of remarks."""
        numbers = (form.fullmatch(_plain(v)) for v in self.values for form in _FORMS.values())
        return any(numbers) or not any(map(_plain, self.values))

    def numbers(self) -> Array:
        """NaN where a cell is empty. The decimal mark is a point or a comma."""
        points = any("." in value for value in self.values) or self.table.separator == ","
        return self._parse(".," if points else ",.")[self.codes]

    def counts(self) -> Array:
        """Like `numbers`, but never negative, and both 1,234 and 1.234 are whole."""
        numbers = self._parse(",." if any("." in value for value in self.values) else ".,")
        for negative in np.flatnonzero(numbers < 0):
            value = self.values[negative]
            raise self.fault(value, f"the count {value} is negative.")
        return numbers.astype(np.float32)[self.codes]

    def _parse(self, marks: str) -> Array:
        """With the decimal mark that suits more of the cells, or else the first."""
        texts = list(map(_plain, self.values))
        mark = max(marks, key=lambda mark: sum(bool(_FORMS[mark].fullmatch(t)) for t in texts))
        numbers = np.full(len(texts), np.nan)
        for index, (text, value) in enumerate(zip(texts, self.values, strict=True)):
            if _FORMS[mark].fullmatch(text):
                numbers[index] = float(re.sub(rf"[^\d{mark}e+-]", "", text).replace(mark, "."))
            if text and not abs(numbers[index]) < LARGEST_NUMBER:
                where = self.table.header[self.position]
                cause = f'"{value[:40]}" under "{where}" is not a number such as 12{mark}5.'
                raise self.fault(value, cause)
        return numbers


def _plain(number: str) -> str:
    """Empty for the words that programs write in place of a missing number."""
    text = unicodedata.normalize("NFKC", number).casefold().replace("−", "-")
    return "" if text in _MISSING else text


def read_columns(table: Table, positions: Sequence[int]) -> list[Column]:
    """These columns, less the rows that are blank or repeat the header."""
    parts: dict[int, list[tuple[Array, Array]]] = {position: [] for position in positions}
    for chunk in _chunks(table):
        for position in positions:
            codes, cells = pd.factorize(chunk[position].to_numpy())
            parts[position].append((codes.astype(np.int32), cells))
    columns = [_joined(table, position, parts.pop(position)) for position in positions]
    dropped = _rows_of(columns, [""] * len(table.header))
    if table.headed:
        dropped |= _rows_of(columns, table.header)
    if dropped.all():
        raise table.file.fault(table.line, "there are no rows below this header.")
    return [_only(column, ~dropped) for column in columns]


def check_row(table: Table, line: int, cells: Sequence[str], used: Collection[int]) -> None:
    """Refuse a row that quotes or separators have run together or cut apart."""
    if any("\n" in cells[position] for position in used):
        raise table.file.fault(line, "a quote is opened and not closed on the same line.")
    if any("\0" in cell for cell in cells):
        raise table.file.fault(line, "this is not UTF-8 text: it has a zero byte. Save it again.")
    if any(len(cells[position]) > LONGEST_CELL for position in used):
        raise table.file.fault(line, f"a cell is longer than {LONGEST_CELL:,} characters.")
    if any(cells[len(table.header) :]):
        cause = f"{len(cells)} cells where the header has {len(table.header)}."
        advice = f"Put quotes around a name that holds {table.separator!r}."
        raise table.file.fault(line, f"{cause} {advice}")


def _joined(table: Table, position: int, parts: Sequence[tuple[Array, Array]]) -> Column:
    """One numbering in place of each chunk's own."""
    places, cells = pd.factorize(np.concatenate([cells for _, cells in parts]))
    numbers, values = pd.factorize(np.array(list(map(table.clean, cells)), object))
    if any("\n" in value or len(value) > LONGEST_CELL for value in values):
        raise _malformed(table, [position])
    ends = np.cumsum([len(cells) for _, cells in parts])
    renumberings = np.split(numbers.astype(np.int32).take(places), ends[:-1])
    codes = [new[old] for new, (old, _) in zip(renumberings, parts, strict=True)]
    return Column(table, position, values.tolist(), np.concatenate(codes))


def _rows_of(columns: Sequence[Column], cells: Sequence[str]) -> Array:
    found = np.ones(len(columns[0].codes), bool)
    for column in columns:
        cell = cells[column.position]
        found &= cell in column.values and column.codes == column.values.index(cell)
    return found


def _only(column: Column, rows: Array) -> Column:
    codes, used = pd.factorize(column.codes[rows], size_hint=len(column.values))
    values = [column.values[code] for code in used.tolist()]
    return replace(column, values=values, codes=codes.astype(np.int32))


class _Checked(io.StringIO):
    """pandas would silently end a cell at a zero byte."""

    def __init__(self, table: Table, text: IO[str]) -> None:
        self._table, self._text = table, text

    def read(self, size: int | None = -1) -> str:
        if "\0" in (block := self._text.read(size or -1)):
            raise _malformed(self._table, [])
        return block


def _chunks(table: Table) -> Iterator[pd.DataFrame]:
    """The header is read as a row too. A spare column catches rows that are too long."""
    try:
        with table.from_header() as text:
            spare = max(text.readline().count(table.separator) + 1, len(table.header))
        with table.from_header() as text:
            for chunk in pd.read_csv(
                _Checked(table, text),
                sep=table.separator,
                quoting=table.dialect.quoting,
                skipinitialspace=True,
                header=None,
                names=range(spare + 1),
                dtype=object,
                na_filter=False,
                low_memory=False,
                chunksize=max(1, CHUNK_CELLS // (spare + 1)),
            ):
                beyond = range(len(table.header), spare + 1)
                if any(table.clean(cell) for at in beyond for cell in set(chunk[at].tolist())):
                    raise _malformed(table, [])
                yield chunk
    except pd.errors.ParserError:
        raise _malformed(table, range(len(table.header))) from None


def _malformed(table: Table, used: Collection[int]) -> DataError:
    """pandas does not know line numbers, so read the rows one by one to find the bad one."""
    line = table.line
    for line, cells in table.rows():
        check_row(table, line, cells, used)
    return table.file.fault(line, "a quote is never closed, or a row has too many separators.")
