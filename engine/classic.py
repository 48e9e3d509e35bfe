"""The three methods under their textbook settings, with the textbook's own scores."""

import numpy as np

from engine.arrays import Array
from engine.lists import Columns, tally
from engine.model import Model
from engine.request import Family
from engine.taste import Taste
from engine.user_based import Election

# The ten nearest listeners by cosine, one vote each.
TEN_NEAREST = Election(10, rarity=0, sharpness=0, listeners_read=None, likes_read=None)
# If every listener votes with the sum of 1/√listeners over the artists shared, and each total is
# divided by √listeners again, the result is the sum of the cosines between artist columns.
EVERYONE = Election(None, 0.5, 0, 1, listeners_read=None, likes_read=None, skip_twins=False)


def textbook_scores(model: Model, taste: Taste, family: Family) -> tuple[Array, Array]:
    """The positions that the method has a score for, and those scores."""
    size = len(model.trust)
    if family == "content":
        return _content(model, taste)
    if family == "user":
        ballots = model.users.vote(taste.positions, taste.listener, TEN_NEAREST)
        return tally(ballots.artists, None, size)
    ballots = model.users.vote(taste.positions, -1, EVERYONE)
    positions, votes = tally(ballots.artists, ballots.weights.repeat(ballots.lengths), size)
    return positions, votes / np.sqrt(model.items.listeners.take(positions), dtype=float)


def _content(model: Model, taste: Taste) -> tuple[Array, Array]:
    positions, scores = [np.zeros(0, np.intp)], [np.zeros(0)]
    for table in model.content.features:
        positions.append(table.positions)
        scores.append(table.closeness(taste.positions, table.positions, standardise=False).sum(0))
    if taste.profiles and not any(part.any() for part in scores):
        # Without numeric features, the plain cosine of genres and tags stands in.
        alike, _ = model.content.alike(taste.positions, taste.profiles, 20_000)
        positions.append(alike)
        scores.append(model.content.style(taste.profiles, model.content.profiles(alike)).sum(0))
    return tally(np.concatenate(positions), np.concatenate(scores), len(model.trust))


def textbook_table(model: Model, taste: Taste, families: list[Family]) -> tuple[Array, Array]:
    """Candidates, and a row of scores for each family. Several are each scaled to a best of 1."""
    found = [textbook_scores(model, taste, family) for family in families]
    everyone = np.unique(np.concatenate([positions for positions, _ in found]))
    candidates = np.setdiff1d(everyone, taste.positions)
    columns = Columns(candidates, len(model.trust))
    table = np.zeros((len(families), len(candidates) + 1))
    for row, (positions, scores) in zip(table, found, strict=True):
        row[columns.of(positions)] = scores
    table = table[:, 1:]
    if len(families) > 1:
        table /= table.max(1, keepdims=True, initial=1e-12)
    return candidates, table
