"""Turn signals into one score: the logarithm of a candidate's chance to be liked.

Two judges are mixed. One is fitted on listeners and reads every signal. The other knows the
catalogue alone, and takes over wherever the listeners cannot know a like or a candidate.
"""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Array
from engine.evidence import Evidence, Signal
from engine.model import Model
from engine.taste import Taste


def _weights(**named: float) -> Array:
    return np.array([named.get(signal.name.lower(), 0) for signal in Signal], np.float32)


# The fitted judge starts from these, and keeps them where there are too few listeners to fit on.
SHIPPED = _weights(
    listeners=0.4,
    fame=2,
    votes=0.5,
    broad_taste=0.5,
    middle_taste=0.5,
    following=0.1,
    pair_cosine=0.1,
    factor_cosine=0.1,
    resemblance=0.4,
    kin=0.1,
)
CATALOGUE = _weights(fame=5, resemblance=0.8, kin=0.15, feel=0.5)


@dataclass(frozen=True)
class Verdict:
    scores: Array
    trust: Array | float  # the fitted judge's part in each score


def judge(model: Model, taste: Taste, evidence: Evidence) -> Verdict:
    if not taste.heard:
        return Verdict(_log_shares(CATALOGUE @ evidence.signals), 0.0)
    fitted = _log_shares(model.weights.score(evidence.signals))
    if evidence.content is None:
        return Verdict(fitted, 1.0)
    # Listeners are trusted on a candidate as far as they know it and the likes that it resembles.
    known = model.trust.take(taste.positions)
    backing = np.square(evidence.content.overall) + 1e-4
    trust = known @ backing / backing.sum(0) * model.exposure.take(evidence.candidates)
    catalogue = np.exp(_log_shares(CATALOGUE @ evidence.signals))
    return Verdict(np.log(trust * np.exp(fitted) + (1 - trust) * catalogue + 1e-30), trust)


def _log_shares(scores: Array) -> Array:
    scores = scores - scores.max()
    scores -= np.log(np.exp(scores).sum())
    return scores
