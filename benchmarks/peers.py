"""Well-known recommenders to measure against, each with the settings worth tuning."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from implicit.cpu.als import AlternatingLeastSquares
from implicit.nearest_neighbours import BM25Recommender
from scipy import sparse

from engine.arrays import Array

# From one row of shown likes for each trial to one row of scores for every artist.
Scorer = Callable[[Any], Array]


@dataclass(frozen=True)
class Peer:
    fit: Callable[..., Scorer]
    ladders: Mapping[str, Sequence[float]] = field(default_factory=dict)


def most_popular(likes: Any) -> Scorer:
    return lambda shown: np.tile(_degrees(likes, 0), (shown.shape[0], 1))


def user_knn(likes: Any, k: int, length: float, rarity: float, sharpness: float) -> Scorer:
    matches = _scale(likes, _degrees(likes, 1) ** -length, _degrees(likes, 0) ** -rarity).T.tocsr()
    return lambda shown: (_strongest(shown @ matches, k).power(sharpness) @ likes).toarray()


def textbook_user(likes: Any) -> Scorer:
    matches = _scale(likes, _degrees(likes, 1) ** -0.5, 1).T.tocsr()
    return lambda shown: (_strongest(shown @ matches, 10).sign() @ likes).toarray()


def textbook_item(likes: Any) -> Scorer:
    unit = _scale(likes, 1, _degrees(likes, 0) ** -0.5)
    return lambda shown: (shown @ unit.T @ unit).toarray()


def rp3beta(likes: Any, alpha: float, beta: float, k: int) -> Scorer:
    artists = _degrees(likes, 0)
    there = _scale(likes, 1, artists**-alpha).T.tocsr()
    back = _scale(likes, _degrees(likes, 1) ** -alpha, artists**-beta)
    walks = _strongest(_without_diagonal(there @ back), k)
    return lambda shown: (shown @ walks).toarray()


def ease(likes: Any, ridge: float) -> Scorer:
    listeners, artists = likes.shape
    if artists <= listeners:
        inverse = np.linalg.inv((likes.T @ likes).toarray() + ridge * np.eye(artists, dtype="f"))
        return lambda shown: -(shown @ inverse) / np.diag(inverse)
    # The same inverse by Woodbury's identity, which is cheaper with few listeners.
    dual = np.linalg.inv((likes @ likes.T).toarray() + ridge * np.eye(listeners, dtype="f"))
    solved = likes.T @ dual
    diagonal = 1 - np.asarray(likes.T.multiply(solved).sum(1)).ravel()
    return lambda shown: (shown @ solved) @ likes / diagonal


def als(likes: Any, factors: int, ridge: float, alpha: float, shown_weight: float) -> Scorer:
    model = AlternatingLeastSquares(factors, ridge, alpha, random_state=0)
    model.fit(likes, show_progress=False)

    def score(shown: Any) -> Array:
        tastes = model.recalculate_user(np.arange(shown.shape[0]), shown * shown_weight)
        return np.asarray(tastes @ model.item_factors.T)

    return score


def bm25(likes: Any, k: int, k1: float, b: float) -> Scorer:
    model = BM25Recommender(k, k1, b)
    model.fit(likes, show_progress=False)
    return lambda shown: (shown @ model.similarity).toarray()


PEERS = {
    "Most popular": Peer(most_popular),
    "Textbook user-based": Peer(textbook_user),
    "Textbook item-based": Peer(textbook_item),
    "User kNN": Peer(
        user_knn,
        {
            "k": (10, 25, 50, 100, 200, 400, 800, 1600, 3200, 6400),
            "length": (0, 0.25, 0.5, 0.75, 1),
            "rarity": (0, 0.1, 0.25, 0.5, 0.75),
            "sharpness": (0.5, 1, 1.5, 2, 3, 4),
        },
    ),
    "RP3beta": Peer(
        rp3beta,
        {
            "alpha": (0, 0.2, 0.4, 0.6, 0.8, 1, 1.2),
            "beta": (0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6),
            "k": (25, 50, 100, 300, 1000, 3000),
        },
    ),
    "EASE": Peer(ease, {"ridge": (10, 30, 100, 200, 400, 1000, 3000, 10_000, 30_000, 100_000)}),
    "implicit ALS": Peer(
        als,
        {
            "ridge": (1, 3, 10, 30, 60, 100, 200, 400, 1000, 3000),
            "alpha": (1, 2, 4, 8, 16, 32, 64),
            "factors": (16, 32, 64, 128, 256),
            "shown_weight": (1, 2, 4, 8, 16, 32),
        },
    ),
    "implicit BM25": Peer(
        bm25,
        {
            "b": (0, 0.1, 0.25, 0.5, 0.75, 1),
            "k1": (0.1, 0.4, 1.2, 4, 20, 100),
            "k": (25, 50, 100, 300, 1000, 3000),
        },
    ),
}


def _degrees(likes: Any, axis: int) -> Array:
    return np.maximum(likes.getnnz(axis), 1).astype(np.float32)


def _scale(likes: Any, rows: Array | float, columns: Array | float) -> Any:
    return likes.multiply(np.reshape(rows, (-1, 1))).multiply(np.reshape(columns, (1, -1))).tocsr()


def _without_diagonal(matrix: Any) -> Any:
    return matrix - sparse.diags(matrix.diagonal())


def _strongest(matrix: Any, k: int) -> Any:
    for row in np.flatnonzero(np.diff(matrix.indptr) > k):
        values = matrix.data[matrix.indptr[row] : matrix.indptr[row + 1]]
        values[np.argpartition(values, -k)[:-k]] = 0
    matrix.eliminate_zeros()
    return matrix
