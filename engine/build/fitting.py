"""Fit the blend on listeners whom the model has not seen, through the code that serves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from engine.arrange import PAGE, with_discoveries
from engine.arrays import Array, Arrays
from engine.blend import SHIPPED, catalogue_weights
from engine.conditions import Sieve
from engine.evidence import LARGEST_PROFILE, Signal, weigh
from engine.holdout import draw_trials
from engine.model import Model
from engine.request import Request
from engine.shortlist import shortlist
from engine.taste import read_taste
from engine.weights import Weights

PROFILE_SIZES = (1, 2, 3, 6, 10, LARGEST_PROFILE)
CANDIDATES = 160
HIDDEN_UNITS = 24
BATCH = 32
EPOCHS = 8
LEARNING_RATE = 0.01
# The pull back towards the shipped weights, in lessons: it fades as lessons grow.
CAUTION = 30
# A listener with more right answers than this counts no more than one with this many.
MOST_ANSWERS = 20

# Lesser-known artists get the largest of these lifts that is expected to cost no more accuracy.
LIFTS = np.linspace(0.1, 0.6, 11)
LIFT_COST = 0.006
SHIPPED_LIFT = 0.3


class Lesson(NamedTuple):
    """One shortlist of a held-out listener."""

    signals: Array
    liked: Array
    tail: Array


def shipped_blend() -> Arrays:
    return {
        "blend_linear": SHIPPED,
        "blend_hidden": np.zeros((0, len(Signal) + 1), np.float32),
        "blend_output": np.zeros(0, np.float32),
        "blend_lift": np.array([SHIPPED_LIFT]),
    }


def lessons(model: Model, listeners: Sequence[Array], draws: int) -> Iterator[Lesson]:
    random = np.random.default_rng(0)
    for size in PROFILE_SIZES:
        for trial in draw_trials(listeners, size, draws, random):
            taste = read_taste(model, trial.shown)
            if not taste.heard:
                continue
            sieve = Sieve(model, Request(trial.shown.tolist()), taste)
            candidates = shortlist(model, taste, sieve, 10)
            if len(candidates) > CANDIDATES:
                candidates = random.permutation(candidates)[:CANDIDATES]
            liked = np.isin(candidates, model.catalogue.locate(trial.hidden), kind="table")
            if liked.any():
                signals = weigh(model, taste, candidates).signals
                yield Lesson(signals, liked, model.tail.take(candidates))


def fit_blend(taught: Sequence[Lesson]) -> Arrays:
    """Learn a correction to the shipped weights that makes each listener's likes most probable."""
    signals = np.zeros((len(taught), CANDIDATES, len(Signal) + 1), np.float32)
    answers = np.zeros(signals.shape[:2], np.float32)
    starts = np.full(answers.shape, -np.inf, np.float32)
    for row, (table, liked, _) in enumerate(taught):
        signals[row, : len(liked), :-1] = table.T
        answers[row, : len(liked)] = liked * min(1, MOST_ANSWERS / liked.sum())
        starts[row, : len(liked)] = (catalogue_weights(table) + SHIPPED) @ table
    sample = np.hstack([lesson.signals for lesson in taught[:: 1 + len(taught) // 500]])
    means, spreads = sample.mean(1), sample.std(1)
    # A signal that never varied here gets no weight that could surprise later.
    scales = np.where(spreads > 1e-4, 1 / np.maximum(spreads, 0.02), 0).astype(np.float32)
    signals[:, :, :-1] -= means
    signals[:, :, :-1] *= scales
    signals[:, :, -1] = 1

    linear, hidden, output = _descend(signals, answers, starts)
    weights = hidden[:-1].T * scales
    arrays = {
        "blend_linear": SHIPPED + linear[:-1] * scales,
        "blend_hidden": np.column_stack([weights, hidden[-1] - weights @ means]),
        "blend_output": output,
        "blend_lift": np.zeros(1),
    }
    lift = _affordable_lift(Weights.of(arrays), taught[:: 1 + len(taught) // 600])
    return {**arrays, "blend_lift": np.array([lift])}


def _affordable_lift(weights: Weights, taught: Sequence[Lesson]) -> float:
    """Judged by the fitted chances, which vary far less than the listeners' own answers."""
    gains = np.zeros(len(LIFTS) + 1)
    for signals, liked, tail in taught:
        scores = catalogue_weights(signals) @ signals + weights.score(signals)
        chances = np.exp(scores - scores.max())
        chances *= min(MOST_ANSWERS, liked.sum()) / chances.sum()
        for number, lift in enumerate([0, *LIFTS]):
            page = chances.take(with_discoveries(scores, lift * tail, PAGE)[:PAGE])
            gains[number] += page @ (1 / np.log2(np.arange(len(page)) + 2))
    return float(LIFTS[gains[1:] >= (1 - LIFT_COST) * gains[0]].max(initial=LIFTS[0]))


def _descend(signals: Array, answers: Array, starts: Array) -> list[Array]:
    """Adam on the cross-entropy of a softmax over each shortlist."""
    random = np.random.default_rng(0)
    count, _, width = signals.shape
    hidden = random.standard_normal((width, HIDDEN_UNITS), np.float32) / np.float32(width**0.5)
    linear, output = np.zeros(width, np.float32), np.zeros(HIDDEN_UNITS, np.float32)
    weights = [linear, hidden, output]
    moments = [np.zeros((2, *weight.shape), np.float32) for weight in weights]
    order = np.concatenate([random.permutation(count) for _ in range(EPOCHS)])
    batches = np.array_split(order, max(1, len(order) // BATCH))
    for step, batch in enumerate(batches):
        inputs, wanted = signals[batch].reshape(-1, width), answers[batch]
        units = np.maximum(inputs @ hidden, 0)
        scores = (inputs @ linear + units @ output).reshape(wanted.shape) + starts[batch]
        chances = np.exp(scores - scores.max(1, keepdims=True))
        chances *= wanted.sum(1, keepdims=True) / chances.sum(1, keepdims=True)
        errors = (chances - wanted).ravel() / len(batch)
        slopes = [errors @ inputs, (inputs.T * errors) @ np.sign(units) * output, errors @ units]
        rate = LEARNING_RATE * (1 - step / len(batches))
        for weight, slope, (mean, square) in zip(weights, slopes, moments, strict=True):
            slope += CAUTION / count * weight
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            weight -= rate * mean / (np.sqrt(square) + 1e-8)
    return weights
