"""How alike people's tastes are, and what a group's taste is made of.

Everyone weighs the same, however many likes they have. No figure here rests on which artists
two people share, so a match works without any and gives none away.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.model import Model
from engine.profiles import GENRE_WEIGHTS

LIKES_READ = 200
# How much traits such as energy count beside genres: enough to grade tastes that share none.
TEMPERAMENT = 0.25
# The part of a taste that a genre must make up in order to be called one of its genres.
NOTICEABLE = 0.04


class Family(NamedTuple):
    name: str
    share: float
    styles: list[str]  # its leading genres


class Likeness:
    """Compares tastes by their genres, their traits and their audience. None may be empty."""

    def __init__(self, model: Model, tastes: Sequence[Array], depth: int = LIKES_READ) -> None:
        owners, positions = _sample(model, tastes, depth)
        profiles = model.content.profiles(positions)
        used = np.bincount(profiles.terms.ravel(), minlength=1) > 0
        columns = (used.cumsum() - 1).take(profiles.terms)
        sounds = _sums(owners, columns, profiles.weights, (len(tastes), int(used.sum())))
        trust = model.trust.take(positions)
        factors = model.items.unit_factors(positions) * trust[:, None]
        traits = np.nan_to_num(model.arrays["artist_traits"].take(positions, 0) - 0.5)
        starts = owners.searchsorted(np.arange(len(tastes)))
        sizes = np.diff(starts, append=len(owners))
        # Each view has a vector for each taste, and how much of that taste it knows.
        self._views = [
            (_unit(vectors), np.add.reduceat(known, starts, dtype=np.float32) / sizes)
            for vectors, known in (
                (sounds, model.content.described.take(positions)),
                (np.add.reduceat(factors, starts), trust),
                (np.add.reduceat(traits, starts), TEMPERAMENT * traits.any(1)),
            )
        ]

    def to(self, rows: Array | Sequence[int]) -> Array:
        """From 0 to 1: a row for each of these tastes, and a column for every taste."""
        weights = [np.outer(known[rows], known) for _, known in self._views]
        cosines = [np.maximum(vectors[rows] @ vectors.T, 0) for vectors, _ in self._views]
        blended = np.multiply(weights, cosines).sum(0) / (np.sum(weights, 0) + 1e-9)
        return np.asarray(np.minimum(blended, 1))


def match_percents(model: Model, mine: Array, others: Sequence[Array]) -> list[int]:
    """The root spreads them out: even fans of one genre seldom have a cosine above a half."""
    likeness = Likeness(model, [mine, *others]).to([0])[0, 1:]
    return [round(100 * value) for value in np.sqrt(likeness).tolist()]


def common_genres(model: Model, first: Array, second: Array) -> list[str]:
    """Genres that matter to both, the most first, or else the families that do."""
    shares = _genre_shares(model, [first, second])
    for table in (shares, _by_family(model, shares)):
        both = table.min(0)
        if both.max() >= NOTICEABLE:
            order = (-both).argsort(kind="stable")
            return [model.genre_names[genre] for genre in order if both[genre] >= NOTICEABLE]
    return []


def leading_families(model: Model, tastes: Sequence[Array]) -> list[Family]:
    """The genre families of a group, largest first."""
    shares = _genre_shares(model, tastes).sum(0, keepdims=True)
    shares /= max(shares.sum(), 1e-9)
    totals, families, names = _by_family(model, shares)[0], _families(model), model.genre_names
    styles = [g for g in (-shares[0]).argsort(kind="stable") if shares[0, g] and families[g] != g]
    return [
        Family(names[f], float(totals[f]), [names[g] for g in styles if families[g] == f])
        for f in (-totals).argsort(kind="stable")
        if totals[f] >= NOTICEABLE
    ]


def shared_favourites(model: Model, tastes: Sequence[Array], count: int) -> list[tuple[int, int]]:
    """The artists whom most of these people like, two at least, with the number who do."""
    positions, fans = np.unique(
        model.catalogue.positions(np.concatenate(tastes)), return_counts=True
    )
    order = np.lexsort((-model.catalogue.popularity.take(positions), -fans))[:count]
    order = order[fans.take(order) > 1]
    ids = model.catalogue.ids.take(positions.take(order))
    return list(zip(ids.tolist(), fans.take(order).tolist(), strict=True))


def _sample(model: Model, tastes: Sequence[Array], depth: int) -> tuple[Array, Array]:
    """Up to `depth` likes of each taste, evenly spread: whose each one is, and its position."""
    kept = [likes[:: -(-len(likes) // depth) or 1] for likes in tastes]
    owners = np.arange(len(kept)).repeat([len(likes) for likes in kept])
    return owners, model.catalogue.locate(np.concatenate(kept))


def _sums(owners: Array, columns: Array, weights: Array, shape: tuple[int, int]) -> Array:
    cells = owners[:, None] * shape[1] + columns
    return np.bincount(cells.ravel(), weights.ravel(), shape[0] * shape[1]).reshape(shape)


def _unit(vectors: Array) -> Array:
    vectors = vectors.astype(np.float32)
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9))


def _genre_shares(model: Model, tastes: Sequence[Array]) -> Array:
    """A row for each taste, which adds up to 1 if it has any genre."""
    owners, positions = _sample(model, tastes, LIKES_READ)
    genres = model.content.profiles(positions).genres
    weights = GENRE_WEIGHTS * (genres > 0)
    weights /= weights.sum(1, keepdims=True) + 1e-9
    table = _sums(owners, genres, weights, (len(tastes), len(model.genre_names)))
    return np.asarray(table / (table.sum(1, keepdims=True) + 1e-9))


def _families(model: Model) -> Array:
    """For each genre, the number of the family at the top of its branch."""
    numbers = {name: number for number, name in enumerate(model.genre_names)}
    return np.array([numbers[model.vocabulary.family(name)] for name in model.genre_names])


def _by_family(model: Model, shares: Array) -> Array:
    families = _families(model)
    return np.array([np.bincount(families, row, len(families)) for row in shares])
