"""Read a delimited table as people save it.

The separator may be a comma, semicolon, tab or bar, and the text UTF-8 or UTF-16. Titles and
comments above the header, blank rows, padding and the header's letter case make no difference.
Every cell stays text, so that "NA" and "311" remain names.
"""

import csv
import io
import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import IO, NamedTuple

from data.errors import DataError

SEPARATORS = "\t,;|"
HEAD_LINES = 50  # the header is looked for among these
SAMPLE_ROWS = 10

_QUOTED = re.compile(r'"((?:[^"]|"")*)"')


class File(NamedTuple):
    """Bytes that can be opened more than once. `name` is what messages call them."""

    name: str
    open: Callable[[], AbstractContextManager[IO[bytes]]]
    encoding: str | None = None  # only where a format prescribes one

    @contextmanager
    def text(self, errors: str = "strict") -> Iterator[IO[str]]:
        encoding = self.encoding
        if encoding is None:
            with self.open() as raw:
                encoding = json.detect_encoding(raw.read(4))
        with self.open() as raw, io.TextIOWrapper(raw, encoding, errors) as text:
            yield text

    def fault(self, line: int, cause: str) -> DataError:
        return DataError(f"{self.name}, line {line}: {cause}")


@dataclass(frozen=True)
class Table:
    file: File
    separator: str
    line: int  # of the header, from 1
    header: Sequence[str]
    sample: Sequence[Sequence[str]]  # the first rows below the header
    headed: bool = True  # if not, `header` is the first row of data

    def column(self, *names: str) -> int | None:
        """Where the first of these names stands, whatever its case, spacing and punctuation."""
        keys = [_key(cell) for cell in self.header]
        return next((keys.index(key) for key in map(_key, names) if key in keys), None)

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Each row that is not blank, with its line number, and at least as long as the header."""
        line = self.line
        try:
            with self.from_header() as text:
                reader = csv.reader(text, self.dialect)
                for cells in reader:
                    cells = [self.clean(cell) for cell in cells]
                    if any(cells) and not (self.headed and line == self.line):
                        yield line, cells + [""] * (len(self.header) - len(cells))
                    line = self.line + reader.line_num
        except csv.Error:
            raise self.file.fault(line, "a quote is opened and never closed.") from None

    @contextmanager
    def from_header(self) -> Iterator[IO[str]]:
        try:
            with self.file.text() as text:
                for _ in range(self.line - 1):
                    text.readline()
                yield text
        except UnicodeError:
            with self.file.text("replace") as text:
                line = next((n for n, each in enumerate(text, 1) if "\ufffd" in each), 1)
            advice = 'Save the file as UTF-8 ("CSV UTF-8" in a spreadsheet).'
            raise self.file.fault(line, f"this is not UTF-8 text. {advice}") from None

    @property
    def dialect(self) -> type[csv.Dialect]:
        return _DIALECTS[self.separator]

    def clean(self, cell: str) -> str:
        return _clean(cell, self.separator)


def find_table(file: File, is_wanted: Callable[[Table], object]) -> Table | None:
    """Try each of the first lines as the header, with each separator, until one is wanted."""
    with file.text("replace") as text:
        lines = list(islice(text, HEAD_LINES + SAMPLE_ROWS))
    for number, line in enumerate(lines[:HEAD_LINES]):
        present = sorted((each for each in SEPARATORS if each in line), key=line.count)
        for separator in reversed(present or [","]):
            header, *sample = _first_rows(lines[number:], separator) or [[]]
            table = Table(file, separator, number + 1, header, sample)
            if header and is_wanted(table):
                return table
    return None


def _first_rows(lines: list[str], separator: str) -> list[list[str]]:
    """Nothing if the first is blank. Empty cells at the end of a row are dropped."""
    rows: list[list[str]] = []
    try:
        for row in csv.reader(lines, _DIALECTS[separator]):
            cells = [_clean(cell, separator) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                rows.append(cells)
            if not rows or len(rows) > SAMPLE_ROWS:
                break
    except csv.Error:
        pass  # reading the rows reports it
    return rows


def _dialect(separator: str) -> type[csv.Dialect]:
    class Dialect(csv.excel):
        delimiter = separator
        skipinitialspace = True
        # Most programs write tabs without quoting, and `"Weird Al" Yankovic` starts with a quote.
        quoting = csv.QUOTE_NONE if separator == "\t" else csv.QUOTE_MINIMAL

    return Dialect


_DIALECTS = {separator: _dialect(separator) for separator in SEPARATORS}


def _clean(cell: str, separator: str) -> str:
    cell = cell.strip()
    if separator == "\t" and cell.startswith('"') and (quoted := _QUOTED.fullmatch(cell)):
        return quoted[1].replace('""', '"').strip()
    return cell


def _key(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())
