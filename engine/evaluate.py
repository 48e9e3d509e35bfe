"""Measure every method on held-out listeners, through the code that serves users."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product

from msgspec import Struct

from engine.accuracy import LIST_LENGTH, PROFILE_SIZES, Accuracy, Exam, mark
from engine.build import build_arrays
from engine.model import Model
from engine.recommend import recommend
from engine.request import Method, Request

METHODS: tuple[Method, ...] = ("blend", "user", "item", "content", "popular")
Cell = tuple[int, Method]


class Result(Struct, frozen=True):
    likes: int
    method: Method
    lists: int
    accuracy: Accuracy


def evaluate(
    exam: Exam,
    methods: Sequence[Method] = METHODS,
    progress: Callable[[list[Cell]], Iterable[Cell]] = iter,
) -> list[Result]:
    model = Model(build_arrays(exam.training))
    results = []
    for size, method in progress(list(product(PROFILE_SIZES, methods))):
        requests = [
            Request(trial.shown.tolist(), count=LIST_LENGTH, method=method)
            for trial in exam.trials[size]
        ]
        lists = [[pick.artist_id for pick in recommend(model, r).picks] for r in requests]
        results.append(Result(size, method, len(lists), mark(exam, size, lists)))
    return results
