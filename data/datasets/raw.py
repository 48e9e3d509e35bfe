"""A dataset as it was read, with names where the catalogue has ids."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from scipy import sparse

from engine.arrays import Array, pack
from engine.artist import Artist
from engine.corpus import Features, Likes, Source, Tags

WHOLE_LIST = 50  # a listener with no more artists than this likes them all
FEWEST_FAVOURITES = 10


class Credit(Struct, frozen=True, gc=False, array_like=True):
    name: str
    mbid: str | None = None


class Plays(NamedTuple):
    """Parallel arrays, a row each. Listeners are numbered from 0."""

    listeners: Array
    credits: Array
    counts: Array | None = None  # NaN, or no counts at all, is a plain like


@dataclass(frozen=True)
class RawDataset:
    """In `tags` and `features`, an artist id is still a position in `credits`."""

    credits: Sequence[Credit]
    plays: Plays | None = None
    tags: Tags | None = None
    features: Features | None = None
    facts: Sequence[Artist] = ()  # none, or one for each credit

    def checksum(self) -> str:
        """Of the content, so that a file's name, packing and separator make no difference."""
        tags, features = self.tags, self.features
        arrays = [pack([self.credits, self.facts, tags and tags.words]), *(self.plays or ())]
        arrays += [tags.artist_ids, tags.word_indices, tags.counts, tags.listeners] if tags else []
        arrays += [features.artist_ids, features.values] if features else []
        digest = hashlib.sha256()
        for array in arrays:
            digest.update(b"" if array is None else np.ascontiguousarray(array).data)
        return digest.hexdigest()

    def mentions(self) -> Array:
        """How many rows name each credit."""
        rows = self.plays.credits if self.plays else self.tags.artist_ids if self.tags else None
        size = len(self.credits)
        return np.zeros(size, int) if rows is None else np.bincount(rows, minlength=size)

    def to_source(self, name: str, ids: Array) -> Source:
        """`ids` holds each credit's artist id, or -1 to leave it out."""
        likes, rows = _likes(self.plays, ids) if self.plays else (None, np.zeros(0, np.int32))
        tags = _tags(self.tags, ids, rows) if self.tags else None
        return Source(name, likes, tags, _features(self.features, ids) if self.features else None)


def _likes(plays: Plays, ids: Array) -> tuple[Likes | None, Array]:
    """The likes, and the row in them of each listener, which is -1 if they like nobody."""
    artists = ids[plays.credits]
    counts = np.where(artists < 0, 0, np.float32(np.nan) if plays.counts is None else plays.counts)
    shape = (int(plays.listeners.max()) + 1, int(ids.max()) + 2)
    # Two spellings of one artist become one cell, with the plays of both.
    table = sparse.csr_array((counts, (plays.listeners, artists.clip(0))), shape=shape)
    table.eliminate_zeros()
    _drop_noise(table)
    lengths = np.diff(table.indptr)
    rows = np.where(lengths > 0, np.cumsum(lengths > 0) - 1, -1).astype(np.int32)
    starts = np.append(0, lengths[lengths > 0].cumsum())
    return Likes(starts, table.indices.astype(np.int32)) if table.nnz else None, rows


def _drop_noise(table: "sparse.csr_array[np.float32]") -> None:
    """In a long list with real favourites, a single play is autoplay or curiosity."""
    once = table.data == 1
    if once.any():
        lengths = np.diff(table.indptr)
        more = np.append(0, (table.data > 1).cumsum(dtype=np.int32))
        favourites = np.diff(more.take(table.indptr))
        has_tail = (lengths > WHOLE_LIST) & (favourites >= FEWEST_FAVOURITES)
        table.data[once & has_tail.repeat(lengths)] = 0
        table.eliminate_zeros()


def _tags(tags: Tags, ids: Array, rows: Array) -> Tags | None:
    artists = ids.take(tags.artist_ids)
    kept = artists >= 0
    listeners = np.append(rows, -1).astype(np.int32).take(tags.listeners)
    columns = (artists, tags.word_indices, tags.counts, listeners)
    return Tags(tags.words, *(column[kept] for column in columns)) if kept.any() else None


def _features(features: Features, ids: Array) -> Features | None:
    """Of several rows for one artist, the first counts."""
    artists = ids.take(features.artist_ids)
    rows = np.sort(np.unique(artists, return_index=True)[1])
    rows = rows[artists[rows] >= 0]
    return Features(artists[rows], features.values[rows]) if len(rows) else None
