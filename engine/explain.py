"""The reason for each pick, read from the same evidence that ranked it."""

from itertools import product
from math import comb

import numpy as np

from engine.arrays import Array
from engine.blend import catalogue_weights
from engine.content_based import NAMED_KIN
from engine.evidence import FAMILIES, Evidence, Signal
from engine.model import Model
from engine.request import Family, Pick
from engine.taste import Taste

LIKES_NAMED = 3
# A like is named only if it backs the pick at least this much as strongly as the first.
WORTH_NAMING = 0.35
FAINTEST_RESEMBLANCE = 0.02
# A family whose evidence the others already imply changes the score by nothing, yet agrees.
AGREEMENT = 0.02


def _coalitions() -> tuple[Array, Array]:
    """A mask of signals for each set of families, and the Shapley weights of those sets."""
    count = len(FAMILIES)
    members = np.array(list(product((0, 1), repeat=count))).T
    masks = np.ones((len(Signal), members.shape[1], 1), np.float32)
    for rows, present in zip(FAMILIES.values(), members, strict=True):
        masks[rows, :, 0] = present
    others = members.sum(0) - members
    orders = np.array([count * comb(count - 1, number) for number in range(count)])
    return masks, ((2 * members - 1) / orders[others]).astype(np.float32)


_MASKS, _SHAPLEY = _coalitions()
# A reason needs first-hand evidence: voters, shared listeners, or something in common.
_WITNESSES = [Signal.VOTES, Signal.LIKES_PAIRED, Signal.BEST_RESEMBLANCE]
_LEAST = np.array([[0], [0], [FAINTEST_RESEMBLANCE]], np.float32)


def witnessed(signals: Array) -> Array:
    """Whether each family has evidence for each candidate."""
    return np.greater(signals.take(_WITNESSES, 0), _LEAST)


def blend_shares(model: Model, signals: Array, trust: Array) -> Array:
    """Each family's part of each score: what it adds, averaged over the orders of adding them."""
    cases = (signals[:, None] * _MASKS).reshape(len(Signal), -1)
    gains = _SHAPLEY @ model.weights.score(cases).reshape(_MASKS.shape[1], -1) * trust
    content = FAMILIES["content"]
    gains[-1] += catalogue_weights(signals)[content] @ signals[content]
    gains = np.maximum(gains, AGREEMENT, dtype=float) * witnessed(signals)
    return np.asarray(gains / np.maximum(gains.sum(0), 1e-12))


def explain(
    model: Model, taste: Taste, evidence: Evidence, chosen: Array, scores: Array, shares: Array
) -> list[Pick]:
    """`chosen` indexes the candidates; `scores` and the columns of `shares` run beside it."""
    positions = evidence.candidates.take(chosen)
    backing = _backing(model, taste, evidence, chosen, shares)
    likes = (-backing).argsort(0)[:LIKES_NAMED]
    strengths = backing[likes, np.arange(len(chosen))]
    named = (strengths > WORTH_NAMING * strengths[0]).sum(0)
    kin = [False] * len(chosen)
    genres: list[tuple[str, ...]] = [()] * len(chosen)
    if evidence.content and taste.profiles:
        kin = (evidence.content.kin[likes[0], chosen] >= NAMED_KIN).tolist()
        genres = _shared_genres(model, taste.profiles.genres.take(likes[0], 0), positions)
    picks = []
    for artist_id, score, parts, because, count, shared, related in zip(
        model.catalogue.ids.take(positions).tolist(),
        scores.tolist(),
        shares.T.tolist(),
        taste.ids.take(likes.T).tolist(),
        named.tolist(),
        genres,
        kin,
        strict=True,
    ):
        by_family: dict[Family, float] = {f: p for f, p in zip(FAMILIES, parts, strict=True) if p}
        reasons = (tuple(because[:count]), shared, related) if count else ((), (), False)
        picks.append(Pick(artist_id, score, by_family, *reasons))
    return picks


def _backing(model: Model, taste: Taste, evidence: Evidence, chosen: Array, shares: Array) -> Array:
    """How much of each pick's score goes back to each liked artist."""
    backing = np.zeros((len(taste), len(chosen)))
    tables = [None, evidence.pairs, evidence.content.overall if evidence.content else None]
    for table, share in zip(tables, shares, strict=True):
        if table is not None:
            part = table.take(chosen, 1)
            backing += part * (share / (part.sum(0) + 1e-12))
    (unbacked,) = (shares[0] > 0.99).nonzero()
    if len(unbacked) and evidence.ballots:
        picked = evidence.candidates.take(chosen.take(unbacked))
        backing[:, unbacked] = model.users.shared_voters(evidence.ballots, taste.positions, picked)
    return backing


def _shared_genres(model: Model, liked: Array, positions: Array) -> list[tuple[str, ...]]:
    """Those that both list early, and rare ones, come first. `liked` has a row for each pick."""
    genres = model.arrays["artist_genres"].take(positions, 0)
    same = genres[:, :, None] == liked[:, None]
    shared = genres * same.any(2)
    places = same.argmax(2) + np.arange(genres.shape[1]) - model.content.rarity.take(shared)
    ordered = shared[np.arange(len(shared))[:, None], places.argsort()]
    names = model.genre_names
    return [tuple([names[genre] for genre in row if genre]) for row in ordered.tolist()]
