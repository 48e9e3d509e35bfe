"""People like you: the nearest listeners vote for their artists."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Array, Arrays
from engine.lists import Columns, Lists, best, tally

# One listener's taste is private, and no evidence either.
MIN_VOTERS = 2
LIKES_READ = 100


@dataclass(frozen=True)
class Election:
    """Who votes and with what weight. None lifts a limit."""

    neighbours: int | None = 24
    rarity: float = 0.25  # a shared artist counts as its listeners to the minus this power
    length: float = 0.5  # and a listener is as near as their likes to the minus this power
    sharpness: float = 2  # a vote weighs nearness to this power
    listeners_read: int | None = 480  # over all of the asker's likes
    likes_read: int | None = LIKES_READ  # of each neighbour
    skip_twins: bool = True  # a listener with the very same likes is the asker, or adds nothing


class Ballots(NamedTuple):
    """Each vote's artist and weight, and how many of them each neighbour cast."""

    artists: Array
    weights: Array
    neighbours: Array
    lengths: Array


class UserBased:
    def __init__(self, arrays: Arrays) -> None:
        self.likes = Lists(arrays, "likes")
        self.fans = Lists(arrays, "fans")
        self._user_ids = arrays["user_ids"]
        self._user_rows = arrays["user_rows"]

    def row(self, user_id: int | None) -> int:
        if user_id is None:
            return -1
        place = self._user_ids.searchsorted(user_id)
        found = place < len(self._user_ids) and self._user_ids[place] == user_id
        return int(self._user_rows[place]) if found else -1

    def vote(self, liked: Array, asker: int, election: Election) -> Ballots:
        budget = election.listeners_read
        cells, read = self.fans.cells(liked, budget and max(24, budget // len(liked)))
        fans = self.fans.items.take(cells)
        worth = np.maximum(self.fans.lengths(liked), 1.0) ** -election.rarity
        listeners, overlap = tally(fans, worth.repeat(read), len(self.likes.starts))
        sizes = self.likes.lengths(listeners)
        nearness = overlap * sizes**-election.length if election.length else overlap
        if election.skip_twins:
            nearness[(sizes == len(liked)) & (overlap > worth.sum() - 1e-9)] = 0
        if asker >= 0:
            nearness[listeners == asker] = 0
        chosen = best(nearness, election.neighbours or len(listeners))
        chosen = chosen[nearness.take(chosen) > 0]
        neighbours = listeners.take(chosen)
        cells, lengths = self.likes.cells(neighbours, election.likes_read)
        weights = nearness.take(chosen) ** election.sharpness
        return Ballots(self.likes.items.take(cells), weights, neighbours, lengths)

    def shared_voters(self, ballots: Ballots, liked: Array, picked: Array) -> Array:
        """How many voters like both of each liked and each picked artist, if more than one."""
        cells, lengths = self.likes.cells(ballots.neighbours)
        columns = Columns(np.concatenate([liked, picked]), len(self.fans.starts))
        table = np.zeros((len(lengths), columns.count + 1), np.float32)
        table[np.arange(len(lengths)).repeat(lengths), columns.of(self.likes.items.take(cells))] = 1
        voters = table[:, 1 : len(liked) + 1].T @ table[:, len(liked) + 1 :]
        return np.where(voters >= MIN_VOTERS, voters, 0)
