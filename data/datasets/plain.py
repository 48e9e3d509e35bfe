"""The plain tables: likes, wide likes, tags and features. Their columns tell them apart."""

import re
from array import array
from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from data.datasets.columns import Column, check_row, read_columns
from data.datasets.raw import Credit, Plays, RawDataset
from data.tables import Table
from engine.arrays import Array
from engine.corpus import Features, Tags

USER = ("user", "user id", "user name", "listener", "listener id")
ARTIST = ("artist", "artist name")
MBID = ("mbid", "artist mbid")
COUNT = ("plays", "count", "play count", "listen count", "listens", "weight")
TAG = ("tag", "genre")
LABEL = ("label", *ARTIST)
URI = ("uri", "url")
MISSING_FEATURE = -2
COLUMNS = (
    "Likes have the columns user and artist; tags have artist and tag; features have label and "
    "numbers; wide likes have a column of users, then a 0/1 column for each artist."
)

_YES = frozenset({"1", "1.0", "1,0", "1.00", "1,00", "true"})
_NO = frozenset({"0", "0.0", "0,0", "0.00", "0,00", "false", ""})
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def plain_reader(table: Table) -> Callable[[Table], RawDataset] | None:
    """How to read a table with this header, if it is one of ours."""

    def has(names: Sequence[str]) -> bool:
        return table.column(*names) is not None

    if _is_wide(table):
        return _read_wide
    if has(ARTIST) and has(USER) and not has(["tag"]):
        return _read_likes
    if has(ARTIST) and has(TAG):
        return _read_tags
    if has(LABEL) and not has(USER) and not has(COUNT) and _feature_columns(table):
        return _read_features
    return None


def credits_of(names: Column, mbids: Column | None) -> tuple[list[Credit], Array]:
    """The distinct pairs of name and MBID, and which of them each row has."""
    if mbids is None:
        return [Credit(name) for name in names.values], names.codes
    valid = [text if _UUID.fullmatch(text) else None for text in map(str.lower, mbids.values)]
    codes, pairs = pd.factorize(names.codes.astype(np.int64) * len(valid) + mbids.codes)
    places = (divmod(pair, len(valid)) for pair in pairs.tolist())
    found = [Credit(names.values[name], valid[mbid]) for name, mbid in places]
    return found, codes.astype(np.int32)


def _read_named(
    table: Table, other: Sequence[str]
) -> tuple[list[Credit], Array, Column, Array | None]:
    """A long table's credits, each row's credit, its other column, and its counts if any."""
    places = [table.column(*names) for names in (ARTIST, other, MBID, COUNT)]
    columns = iter(read_columns(table, [place for place in places if place is not None]))
    artists, others = next(columns), next(columns)
    mbids, counts = (None if place is None else next(columns) for place in places[2:])
    found, codes = credits_of(artists.filled("artist"), mbids)
    return found, codes, others, counts.counts() if counts else None


def _read_likes(table: Table) -> RawDataset:
    found, codes, users, plays = _read_named(table, USER)
    return RawDataset(found, Plays(users.filled("user").codes, codes, plays))


def _read_tags(table: Table) -> RawDataset:
    found, codes, words, counts = _read_named(table, TAG)
    counts = np.ones(len(codes), np.float32) if counts is None else np.nan_to_num(counts, nan=1)
    given = np.array([bool(word) for word in words.values])[words.codes]
    if not given.any():
        words.filled("tag")
    # A row with no tag, such as a total, brings in no artist either.
    named, codes = np.unique(codes[given], return_inverse=True)
    nobody = np.full(len(codes), -1, np.int32)
    tags = Tags(words.values, codes, words.codes[given], counts[given], nobody)
    return RawDataset([found[place] for place in named.tolist()], tags=tags)


def _feature_columns(table: Table) -> list[int]:
    others = {table.column(name) for name in (*LABEL, *URI, *MBID)}
    return [place for place, name in enumerate(table.header) if name and place not in others]


def _read_features(table: Table) -> RawDataset:
    naming = [place for place in (table.column(*LABEL), table.column(*MBID)) if place is not None]
    labels, *columns = read_columns(table, naming + _feature_columns(table))
    found, codes = credits_of(labels.filled("artist"), columns.pop(0) if naming[1:] else None)
    numeric = [column for column in columns if column.has_numbers()]
    if not numeric:
        raise table.file.fault(table.line, f"no column of this table holds numbers. {COLUMNS}")
    values = np.column_stack([column.numbers() for column in numeric])
    values[values == MISSING_FEATURE] = np.nan
    return RawDataset(found, features=Features(codes, values))


def _is_wide(table: Table) -> bool:
    """Names above, and mostly zeros and ones below, so that one bad cell is reported as such."""

    def is_binary(cells: Sequence[str]) -> bool:
        filled = [cell.casefold() for cell in cells if cell]
        return 2 * sum(cell in _YES or cell in _NO for cell in filled) > len(filled)

    if len(table.header) < 2 or is_binary(table.header[1:]):
        return False
    naming = table.column(*LABEL, *URI, *MBID)
    if naming in (0, 1) or (naming is not None and len(table.header) <= 4):
        return False
    below = [row[1:] for row in table.sample if len(row) > 1]
    if not below or max(map(len, below)) > 2 * len(table.header):
        return False
    every_cell = [cell for row in below for cell in row]
    return is_binary(every_cell) and (table.column(*USER) == 0 or is_binary(below[0]))


def _read_wide(table: Table) -> RawDataset:
    users: dict[str, int] = {}
    listeners, liked = array("i"), array("i")
    for line, cells in table.rows():
        check_row(table, line, cells, [0])
        if cells == table.header:
            continue
        listener = users.setdefault(cells[0] or f"\n{line}", len(users))
        for place, cell in enumerate(cells[1:]):
            if cell != "0" and cell.casefold() not in _NO:
                artist = table.header[place + 1]
                if cell.casefold() not in _YES:
                    raise table.file.fault(line, f'"{cell[:40]}" under "{artist}" is not 0 or 1.')
                if not artist:
                    raise table.file.fault(table.line, f"column {place + 2} names no artist.")
                listeners.append(listener)
                liked.append(place)
    if not liked:
        raise table.file.fault(table.line, "no cell below this header is 1, so there are no likes.")
    found = [Credit(name) for name in table.header[1:]]
    return RawDataset(found, Plays(np.array(listeners), np.array(liked)))
