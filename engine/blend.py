"""Turn signals into one score: the logarithm of a candidate's chance to be liked.

The catalogue's judge has fixed weights. The fitted judge corrects it by what listeners say, and
is trusted only as far as they can know the likes and the candidate.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.evidence import Evidence, Signal
from engine.model import Model
from engine.taste import Taste


def _weights(**named: float) -> Array:
    return np.array([named.get(signal.name.lower(), 0) for signal in Signal], np.float32)


# The catalogue's judge for one like, and what its weights gain with the log of the likes.
CATALOGUE = _weights(
    fame=-2.8,
    mainstream=8.8,
    stardom=2.8,
    times_named=0.3,
    style=0.55,
    resemblance=0.1,
    circle=1,
    feel=1.4,
    audience=0.35,
)
CATALOGUE_GROWTH = _weights(fame=-0.65, stardom=0.2, kin=0.1, circle=0.7, feel=0.6, audience=0.2)
# What listeners add to it where there are too few of them to fit on. Fitting starts from here.
SHIPPED = _weights(
    listeners=0.7,
    fame=-1,
    mainstream=-1.8,
    votes=0.7,
    broad_taste=0.5,
    fine_taste=0.5,
    following=0.06,
    pair_cosine=0.08,
    likes_paired=0.3,
    resemblance=-0.1,
    audience=-0.2,
)
# Beside artists whom listeners vouch for, one too recent for them keeps this part of its chance.
UNTRIED = 0.6


class Verdict(NamedTuple):
    scores: Array
    trust: Array  # the fitted judge's part in each score


def catalogue_weights(signals: Array) -> Array:
    return CATALOGUE + CATALOGUE_GROWTH * float(signals[Signal.PROFILE_SIZE, 0])


def judge(model: Model, taste: Taste, evidence: Evidence) -> Verdict:
    prior = catalogue_weights(evidence.signals) @ evidence.signals
    if not taste.heard:
        return Verdict(_log_shares(prior), np.zeros_like(prior))
    fitted = _log_shares(prior + model.weights.score(evidence.signals))
    known, exposure = model.trust.take(taste.positions), model.exposure.take(evidence.candidates)
    if evidence.content is None or min(known.min(), exposure.min()) == 1:
        return Verdict(fitted, np.ones_like(prior))
    # Listeners are trusted on a candidate as far as they know it and the likes that it resembles.
    backing = np.square(evidence.content.overall) + 1e-4
    on_likes = known @ backing / backing.sum(0)
    trust = on_likes * exposure
    untried = 1 - on_likes + UNTRIED * (on_likes - trust)
    chances = trust * np.exp(fitted) + untried * np.exp(_log_shares(prior))
    return Verdict(np.log(chances + 1e-30), trust)


def _log_shares(scores: Array) -> Array:
    scores = scores - scores.max()
    return np.asarray(scores - np.log(np.exp(scores).sum()))
