"""The artists that a list is built around, as the scorers need them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Array
from engine.artist import Artist
from engine.model import Model
from engine.profiles import Profiles

# A longer history is thinned, which bounds the work of a request.
MAX_ARTISTS = 96
NEWEST_KEPT = 24


@dataclass(frozen=True)
class Taste:
    ids: Array
    positions: Array  # an artist that the model lacks sits on the blank row after the last
    profiles: Profiles | None  # None if none of them has any content
    heard: bool  # whether any of them has a listener
    listener: int = -1  # the asker's own row among the listeners

    def __len__(self) -> int:
        return len(self.ids)


def read_taste(
    model: Model,
    artist_ids: Sequence[int] | Array,
    newcomers: Sequence[Artist] = (),
    user_id: int | None = None,
    limit: int = MAX_ARTISTS,
) -> Taste:
    """`artist_ids` run from oldest to newest. Those that nothing is known about are left out."""
    ids = np.fromiter(dict.fromkeys(artist_ids), np.int64)
    positions = model.catalogue.locate(ids)
    described = {artist.id: artist for artist in newcomers if artist.genres}
    known = model.informative.take(positions)
    if described:
        known |= np.isin(ids, list(described))
    (kept,) = known.nonzero()
    if len(kept) > limit:
        newest = min(NEWEST_KEPT, limit // 2)
        spread = np.linspace(0, len(kept) - newest - 1, limit - newest).astype(int)
        kept = np.concatenate([kept[spread], kept[-newest:]])
    ids, positions = ids.take(kept), positions.take(kept)

    content = model.content
    profiles = None
    if described or content.described.take(positions).any():
        profiles = content.profiles(positions)
        for row, artist_id in enumerate(ids.tolist() if described else ()):
            if artist_id in described and not content.described[positions[row]]:
                content.rewrite(profiles, row, described[artist_id], model.vocabulary)
    heard = bool(model.items.listeners.take(positions).any())
    return Taste(ids, positions, profiles, heard, model.users.row(user_id))
