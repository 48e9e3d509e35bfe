"""Score lists of artists against the likes that held-out listeners kept hidden."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from msgspec import Struct

from engine.arrays import Array
from engine.corpus import Corpus
from engine.holdout import Trial, draw_trials, hold_out, like_counts

LIST_LENGTH = 10
PROFILE_SIZES = (1, 3, 10)
MIN_LIKES = 15
HELD_OUT_SHARE = 0.2
MAX_DRAWS = 4
RESAMPLES = 400


class TooFewListenersError(ValueError):
    pass


class Estimate(Struct, frozen=True):
    """A figure with its 95% confidence interval."""

    value: float
    low: float
    high: float


class Accuracy(Struct, frozen=True):
    ndcg: Estimate
    recall: Estimate
    tail_hits: Estimate  # right picks from the tail in one list
    coverage: Estimate  # share of the catalogue that some list holds


@dataclass(frozen=True)
class Exam:
    """A corpus to learn from, and trials of listeners who are not in it."""

    training: Corpus
    listeners: int
    trials: dict[int, list[Trial]]  # by the number of likes shown
    head: Array  # ids of the most popular artists, who together take half of all likes


def set_exam(corpus: Corpus, lists: int = 3000, seed: int = 0) -> Exam:
    """Hold out a fifth of the listeners with enough likes, for up to `lists` trials a size."""
    random = np.random.default_rng(seed)
    eligible = np.flatnonzero(like_counts(corpus) >= MIN_LIKES)
    count = min(lists, int(len(eligible) * HELD_OUT_SHARE))
    if count < 2:
        raise TooFewListenersError(
            f"Measuring accuracy takes at least {2 / HELD_OUT_SHARE:.0f} listeners with "
            f"{MIN_LIKES} or more likes each, and there are {len(eligible)}."
        )
    training, held = hold_out(corpus, random.choice(eligible, count, replace=False))
    draws = min(MAX_DRAWS, lists // count)
    trials = {size: draw_trials(held, size, draws, random) for size in PROFILE_SIZES}
    liked = np.bincount(np.concatenate([s.likes.artist_ids for s in training.sources if s.likes]))
    order = np.argsort(-liked, kind="stable")
    head = order[: np.searchsorted(np.cumsum(liked[order]), liked.sum() / 2) + 1]
    return Exam(training, count, trials, head)


def mark(exam: Exam, size: int, lists: Sequence[Sequence[int]]) -> Accuracy:
    """`lists` holds the artist ids recommended for each trial of that size."""
    trials = exam.trials[size]
    picks = np.full((len(trials), LIST_LENGTH), -1)
    hits = np.zeros(picks.shape, bool)
    for row, (trial, ids) in enumerate(zip(trials, lists, strict=True)):
        hidden = set(trial.hidden.tolist())
        picks[row, : len(ids)] = ids
        hits[row, : len(ids)] = [artist_id in hidden for artist_id in ids]
    wanted = np.array([len(trial.hidden) for trial in trials])
    discounts = 1 / np.log2(np.arange(LIST_LENGTH) + 2)
    ideal = np.cumsum(discounts)[np.minimum(wanted, LIST_LENGTH) - 1]

    # One listener's trials are not independent, so the bootstrap draws listeners.
    listeners = np.array([trial.listener for trial in trials])
    chances = np.full(exam.listeners, 1 / exam.listeners)
    weights = np.random.default_rng(0).multinomial(exam.listeners, chances, RESAMPLES)[:, listeners]

    def mean(values: Array) -> Estimate:
        low, high = np.percentile(weights @ values / weights.sum(1), [2.5, 97.5])
        return Estimate(float(values.mean()), float(low), float(high))

    return Accuracy(
        ndcg=mean(hits @ discounts / ideal),
        recall=mean(hits.sum(1) / wanted),
        tail_hits=mean((hits & ~np.isin(picks, exam.head)).sum(1)),
        coverage=_coverage(picks, weights > 0, len(exam.training.artists)),
    )


def _coverage(picks: Array, resamples: Array, artists: int) -> Estimate:
    def share(lists: Array) -> float:
        return int(np.count_nonzero(np.bincount(lists[lists >= 0]))) / artists

    # A resample always covers less than the whole, so only its spread is of use.
    value, margin = share(picks), 1.96 * float(np.std([share(picks[rows]) for rows in resamples]))
    return Estimate(value, max(0.0, value - margin), min(1.0, value + margin))
