"""What each method has to say about some candidates, as one table of signals."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from engine.arrays import Array
from engine.content_based import Resemblance
from engine.item_based import SHRINKAGE
from engine.lists import Columns
from engine.model import Model
from engine.request import Family
from engine.taste import Taste
from engine.user_based import MIN_VOTERS, Ballots, Election

# The blend is fitted on profiles up to this size, and treats longer ones alike.
LARGEST_PROFILE = 24
EVERYDAY = Election()
# A like of a little-known artist says more about a taste: this much, in log, over all of fame.
TELLING = 1.5
# Below this, a like's fame is more often unknown than small.
LEAST_FAME = 0.45


class Signal(IntEnum):
    """A family's signals are all 0 where it has no evidence."""

    PROFILE_SIZE = 0
    LIKES_LISTENERS = 1
    LIKES_COHERENCE = 2
    MAINSTREAM = 3  # fame, times the fame of the likes
    LISTENERS = 4
    FAME = 5
    STARDOM = 6  # fame beyond that of a household name
    DESCRIBED = 7
    TIMES_NAMED = 8  # as another artist's kin
    VOTES = 9
    BROAD_TASTE = 10
    MIDDLE_TASTE = 11
    FINE_TASTE = 12
    FOLLOWING = 13  # the share of a like's listeners who like the candidate
    PAIR_COSINE = 14
    LIKES_PAIRED = 15
    FACTOR_COSINE = 16
    SCENE = 17  # nearness to the leading candidates
    STYLE = 18
    RESEMBLANCE = 19
    BEST_RESEMBLANCE = 20
    KIN = 21
    CIRCLE = 22  # nearness in the whole graph of kin
    FEEL = 23
    AUDIENCE = 24


FAMILIES: dict[Family, slice] = {
    "user": slice(Signal.VOTES, Signal.FINE_TASTE),
    "item": slice(Signal.FINE_TASTE, Signal.STYLE),
    "content": slice(Signal.STYLE, None),
}


@dataclass
class Evidence:
    """Tables have a column for each candidate, and a row for each signal or liked artist."""

    candidates: Array
    signals: Array
    ballots: Ballots | None = None
    pairs: Array | None = None  # cosines of shared listeners
    factors: Array | None = None  # cosines in the latent factors, cubed
    content: Resemblance | None = None

    def closeness(self, likes: int) -> Array:
        """How close each liked artist is to each candidate by any method, from 0 to about 1."""
        closeness = np.zeros((likes, len(self.candidates)), np.float32)
        if self.pairs is not None and self.factors is not None:
            closeness += self.pairs + 0.6 * self.factors
        if self.content is not None:
            np.maximum(closeness, self.content.overall, out=closeness)
        return closeness


def weigh(
    model: Model, taste: Taste, candidates: Array, election: Election | None = EVERYDAY
) -> Evidence:
    """`candidates` are distinct positions. Without an election, no listeners are consulted."""
    signals = np.zeros((len(Signal), len(candidates)), np.float32)
    signals[Signal.LISTENERS : Signal.VOTES] = model.standing.take(candidates, 0).T
    signals[Signal.PROFILE_SIZE] = np.log(min(len(taste), LARGEST_PROFILE))
    fame = model.standing.take(taste.positions, 0)[:, Signal.FAME - Signal.LISTENERS]
    signals[Signal.MAINSTREAM] = signals[Signal.FAME] * max(fame.sum() / len(taste), LEAST_FAME)
    evidence = Evidence(candidates, signals)
    columns = Columns(candidates, len(model.standing))
    if taste.heard:
        _add_items(model, taste, columns, evidence)
        if election:
            evidence.ballots = model.users.vote(taste.positions, taste.listener, election)
            signals[Signal.VOTES] = _vote_shares(evidence.ballots, columns)
    if taste.profiles:
        mean = np.exp(-TELLING * fame)
        mean /= mean.sum()
        content = model.content.compare(taste.positions, taste.profiles, mean, columns)
        evidence.content = content
        signals[Signal.STYLE] = mean @ content.style
        signals[Signal.RESEMBLANCE] = np.log1p(50 * mean @ content.overall)
        signals[Signal.BEST_RESEMBLANCE] = content.overall.max(0)
        signals[Signal.KIN] = np.log1p(100 * mean @ content.kin)
        signals[Signal.CIRCLE] = content.circle
        signals[Signal.FEEL] = mean @ content.feel - model.content.usual_feel
        audience = model.content.audience(taste.positions, mean, columns)
        signals[Signal.AUDIENCE] = np.log1p(300 * audience)
    return evidence


def _add_items(model: Model, taste: Taste, columns: Columns, evidence: Evidence) -> None:
    items, signals = model.items, evidence.signals
    mine = items.listeners.take(taste.positions) + SHRINKAGE
    theirs = items.listeners.take(columns.items) + SHRINKAGE
    following = items.pairs.table(taste.positions, columns)
    evidence.pairs = following * np.sqrt(mine[:, None] / theirs)
    mean = np.full(len(taste), 1 / len(taste), np.float32)
    paired = mean @ evidence.pairs
    latent = items.compare(taste.positions, columns.items, paired * paired)
    cosines = np.maximum(latent.likes, 0)
    evidence.factors = cosines * cosines * cosines

    signals[Signal.LIKES_LISTENERS] = mean @ np.log(mine)
    signals[Signal.LIKES_COHERENCE] = latent.coherence
    signals[Signal.BROAD_TASTE : Signal.FOLLOWING] = latent.bands
    signals[Signal.FOLLOWING] = np.log1p(300 * mean @ following)
    signals[Signal.PAIR_COSINE] = np.log1p(300 * paired)
    signals[Signal.LIKES_PAIRED] = mean @ np.sign(following)
    signals[Signal.FACTOR_COSINE] = np.log1p(100 * mean @ evidence.factors)
    signals[Signal.SCENE] = latent.scene


def _vote_shares(ballots: Ballots, columns: Columns) -> Array:
    places = columns.of(ballots.artists).astype(np.intp)
    weights = (ballots.weights / ballots.weights.sum()).repeat(ballots.lengths)
    voters = np.bincount(places, minlength=columns.count + 1)
    return np.sqrt(np.bincount(places, weights, len(voters)) * (voters >= MIN_VOTERS))[1:]
