"""Artists liked together: counted pairs, and latent factors that smooth over the gaps in them."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Array, Arrays
from engine.lists import Lists, best, tally

# Added to listener counts, so that a pair seen twice among two listeners is no certainty.
SHRINKAGE = 3
# Tastes are compared in the leading factors at three levels of detail.
RANKS = (8, 24, 64)
_BANDS = (np.arange(RANKS[-1]) < np.array(RANKS)[:, None]).astype(np.float32)


class Latent(NamedTuple):
    """Cosines in the factors, with a column for each candidate."""

    likes: Array  # with each liked artist
    bands: Array  # with the whole taste, at each rank
    scene: Array  # with the leading candidates
    coherence: float  # how alike the likes themselves are, from 0 to 1


class ItemBased:
    def __init__(self, arrays: Arrays) -> None:
        self.pairs = Lists(arrays, "pairs")  # weights: shared listeners over the row's listeners
        self.listeners = arrays["artist_listeners"]
        self.factors = arrays["factors"]  # rows of length 1 or 0, then the inverse band lengths
        self._pulls = arrays["pairs_pulls"]
        self._head = arrays["head_positions"]
        self._head_factors = arrays["head_factors"]

    def unit_factors(self, positions: Array) -> Array:
        return self.factors.take(positions, 0)[:, : RANKS[-1]]

    def paired(self, liked: Array, depth: int) -> tuple[Array, Array]:
        """Artists liked together with these, and a rough score for each."""
        cells, _ = self.pairs.cells(liked, depth)
        return tally(self.pairs.items.take(cells), self._pulls.take(cells), len(self.listeners))

    def nearby(self, liked: Array, count: int) -> tuple[Array, Array]:
        """Much-liked artists that lie near these in the factors, and a rough score for each."""
        scores = self._head_factors @ self.unit_factors(liked).sum(0)
        chosen = best(scores, count)
        chosen = chosen[scores.take(chosen) > 0]
        return self._head.take(chosen), scores.take(chosen)

    def compare(self, liked: Array, candidates: Array, leaders: Array) -> Latent:
        """`leaders` weighs the candidates by how well the counted pairs already back them."""
        rank, count = RANKS[-1], len(liked)
        mine, theirs = self.factors.take(liked, 0), self.factors.take(candidates, 0)
        probes = np.empty((count + len(RANKS) + 1, rank), np.float32)
        probes[:count] = mine[:, :rank]
        probes[count:-1] = mine[:, rank:].T @ mine[:, :rank] * _BANDS / count
        scene = leaders @ theirs[:, :rank]
        probes[-1] = scene / (float(scene @ scene) ** 0.5 + 1e-9)
        cosines = probes @ theirs[:, :rank].T
        bands = cosines[count:-1] * theirs[:, rank:].T
        return Latent(cosines[:count], bands, cosines[-1], float(probes[-2] @ probes[-2]))
