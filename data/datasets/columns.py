"""Read whole columns of a long table at once. Each distinct cell is looked at only once."""

import io
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import IO

import numpy as np
import pandas as pd

from data.errors import DataError
from data.tables import Table
from engine.arrays import Array

CHUNK_CELLS = 6_000_000
LONGEST_CELL = 2000

_MISSING = frozenset({"", "-", "na", "n/a", "#n/a", "nan", "null", "none"})
_GROUPED = re.compile(r"[1-9]\d{0,2}([,.'’\s]\d{3})+")
_NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?", re.IGNORECASE)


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

    def numbers(self) -> Array:
        """NaN where a cell is empty. The decimal mark is a point or a comma."""
        return self._parse(self.values).take(self.codes)

    def counts(self) -> Array:
        """Like `numbers`, but never negative, and perhaps written as 1,234 or 1.234."""
        values = self.values
        if all(each.isdigit() or _GROUPED.fullmatch(each) for each in values if each):
            values = [re.sub(r"\D", "", each) for each in values]
        numbers = self._parse(values)
        for negative in np.flatnonzero(numbers < 0):
            value = self.values[negative]
            raise self.fault(value, f"the count {value} is negative.")
        return numbers.astype(np.float32).take(self.codes)

    def _parse(self, texts: list[str]) -> Array:
        numbers = np.full(len(texts), np.nan)
        for index, (text, value) in enumerate(zip(texts, self.values, strict=True)):
            if text.casefold() not in _MISSING:
                text = text.replace(",", ".").replace("−", "-")
                if not _NUMBER.fullmatch(text) or abs(float(text)) > 1e30:
                    where = self.table.header[self.position] if self.table.headed else "plays"
                    raise self.fault(value, f'"{value[:40]}" under "{where}" is not a number.')
                numbers[index] = float(text)
        return numbers


def read_columns(table: Table, positions: Sequence[int]) -> list[Column]:
    """These columns, less the rows that are blank or repeat the header."""
    known: list[dict[str, int]] = [{} for _ in positions]
    parts: list[list[Array]] = [[] for _ in positions]
    for chunk in _chunks(table):
        for position, numbers, codes in zip(positions, known, parts, strict=True):
            cells, distinct = pd.factorize(chunk[position].to_numpy())
            texts = map(table.clean, distinct.tolist())
            renumbered = [numbers.setdefault(text, len(numbers)) for text in texts]
            codes.append(np.array(renumbered, np.int32).take(cells))
    columns = [np.concatenate(parts.pop(0)) for _ in positions]

    def rows_of(cell: Callable[[int], str]) -> Array:
        same = zip(positions, known, columns, strict=True)
        matches = [codes == numbers.get(cell(at), -1) for at, numbers, codes in same]
        return np.asarray(np.all(matches, axis=0))

    kept = ~rows_of(lambda _: "")
    if table.headed:
        kept &= ~rows_of(lambda position: table.header[position])
    if not kept.any():
        raise table.file.fault(table.line, "there are no rows below this header.")
    return [
        _column(table, position, list(numbers), codes[kept])
        for position, numbers, codes in zip(positions, known, columns, strict=True)
    ]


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


def _column(table: Table, position: int, values: list[str], codes: Array) -> Column:
    codes, used = pd.factorize(codes)
    values = [values[code] for code in used.tolist()]
    if any("\n" in value or len(value) > LONGEST_CELL for value in values):
        raise _malformed(table, [position])
    return Column(table, position, values, codes.astype(np.int32))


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
            spare = text.readline().count(table.separator) + 1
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
