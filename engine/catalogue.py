"""The artists of a model, and the one place where ids become matrix positions."""

from collections.abc import Sequence

import msgspec
import numpy as np

from engine.arrays import Array, Arrays
from engine.artist import Artist

_decode = msgspec.msgpack.Decoder(Artist).decode


def catalogue_arrays(artists: Sequence[Artist], popularity: Array) -> Arrays:
    """`popularity` runs from 0 (unheard of) to 1 (the best known), parallel to `artists`."""
    records = list(map(msgspec.msgpack.Encoder().encode, artists))
    ids = np.array([artist.id for artist in artists], np.int32)
    # The last cell stays -1: ids beyond the table are clipped onto it.
    positions = np.full(ids.max(initial=0) + 2, -1, np.int32)
    positions[ids] = np.arange(len(ids))
    return {
        "artist_ids": ids,
        "artist_positions": positions,
        "artist_records": np.frombuffer(b"".join(records), np.uint8),
        "artist_record_starts": np.cumsum([0, *map(len, records)]),
        "artist_popularity": popularity.astype(np.float32),
    }


class Catalogue:
    def __init__(self, arrays: Arrays) -> None:
        self.ids = arrays["artist_ids"]
        self.popularity = arrays["artist_popularity"]
        self._positions = arrays["artist_positions"]
        self._records = arrays["artist_records"].data
        self._starts = arrays["artist_record_starts"]

    def __len__(self) -> int:
        return len(self.ids)

    def __contains__(self, artist_id: int) -> bool:
        return 0 <= artist_id < len(self._positions) and bool(self._positions[artist_id] >= 0)

    def __getitem__(self, artist_id: int) -> Artist:
        if artist_id not in self:
            raise KeyError(artist_id)
        return self.at(self._positions[artist_id])

    def at(self, position: int) -> Artist:
        return _decode(self._records[self._starts[position] : self._starts[position + 1]])

    def positions(self, artist_ids: Sequence[int] | Array) -> Array:
        """The positions of those artists that the catalogue has, in the order given."""
        found = self._positions.take(np.asarray(artist_ids, np.int64), mode="clip")
        return found[found >= 0]

    def locate(self, artist_ids: Array) -> Array:
        """A position for every id. Unknown ones get the blank row that follows the last artist."""
        return self._positions.take(artist_ids, mode="clip") % np.intp(len(self) + 1)
