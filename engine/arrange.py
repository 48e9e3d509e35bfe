"""From scores to a list: room for lesser-known artists, and for each side of a mixed taste."""

from collections import Counter

import numpy as np

from engine.arrays import Array
from engine.evidence import Evidence
from engine.model import Model
from engine.taste import Taste

PAGE = 10

SAME_SIDE = 0.2
FACTOR_SAY = 2
SMALLEST_SIDE = 0.15
# A side is owed this part of its fair share of the list.
SIDE_QUOTA = 0.6
BELONGING = 0.2


def with_discoveries(scores: Array, lifts: Array, count: int) -> Array:
    """Candidates in order. `lifts` help them onto a page, but the surest lead each page."""
    order = (-scores - lifts).argsort()
    pages = order[: count if count < PAGE else -(-count // PAGE) * PAGE]
    pages[:] = pages.take(np.lexsort((-scores.take(pages), np.arange(len(pages)) // PAGE)))
    return order


def serve_sides(model: Model, taste: Taste, evidence: Evidence, order: Array, count: int) -> Array:
    """`order` with each side's best candidates moved up to where the side is owed a place."""
    sides = _sides(model, taste)
    likes = len(taste)
    owed = [
        (s, size)
        for s, size in Counter(sides.tolist()).items()
        if SMALLEST_SIDE <= size / likes < 1
    ]
    if not owed:
        return order
    closeness = evidence.closeness(likes).take(order, 1)
    owners = np.where(closeness.max(0) >= BELONGING, sides.take(closeness.argmax(0)), -1)
    places = np.arange(len(order), dtype=float)
    for side, size in owed:
        members = (owners == side).nonzero()[0]
        if taste.heard and not model.exposure.take(taste.positions[sides == side]).any():
            # Too recent for the listeners, this side is best served by whoever is closest to it.
            members = members.take((-closeness[sides == side].max(0).take(members)).argsort())
        members = members[:count]
        step = likes / (size * SIDE_QUOTA)
        places[members] = np.minimum(members, step * np.arange(0.6, len(members)))
    return order.take(places.argsort(kind="stable"))


def _sides(model: Model, taste: Taste) -> Array:
    """For each liked artist, the first of the likes that it is linked to, directly or not."""
    alike = np.eye(len(taste), dtype=np.float32)
    if taste.heard:
        factors = model.items.unit_factors(taste.positions)
        alike += FACTOR_SAY * np.maximum(factors @ factors.T, 0) ** 2
    # Factors already reflect the tags of the artists whom listeners know.
    placed = alike.diagonal().min() > 1 and model.trust.take(taste.positions).min() == 1
    if taste.profiles and not placed:
        alike += model.content.style(taste.profiles, taste.profiles)
    linked = (alike >= SAME_SIDE).astype(np.float32)
    return np.asarray((linked @ linked > 0).argmax(1))


def family_turns(model: Model, positions: Array) -> Array:
    """For each artist, how many before it are of the same genre family."""
    parents = model.arrays["genre_parents"]
    families = model.arrays["artist_genres"][positions, 0]
    while parents[families].any():
        families = np.where(parents[families] > 0, parents[families], families)
    by_family = families.argsort(kind="stable")
    turns = np.empty(len(positions), int)
    turns[by_family] = np.arange(len(positions)) - families[by_family].searchsorted(
        families[by_family]
    )
    return np.where(families > 0, turns, 0)
