"""Linear classifiers over named features. `python -m benchmarks.train_reader` fits them."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from zlib import crc32

import numpy as np

from bot import english
from engine.arrays import Array

FOLDER = Path(english.__file__).parent / "weights"


def feature_keys(features: Iterable[str]) -> Array:
    return np.array([crc32(each.encode(errors="replace")) for each in features], np.uint32)


class Classifier:
    def __init__(self, labels: Array, keys: Array, weights: Array) -> None:
        """`weights` has a row for each of the sorted `keys`, and a column for each label."""
        self._labels, self._keys, self._weights = labels.tolist(), keys, weights

    def chances(self, features: set[str]) -> dict[str, float]:
        keys = feature_keys(features)
        rows = self._keys.searchsorted(keys) % len(self._keys)
        scores = self._weights[rows[self._keys[rows] == keys]].sum(0, dtype=float)
        odds = np.exp(scores - scores.max())
        return dict(zip(self._labels, (odds / odds.sum()).tolist(), strict=True))


@cache
def classifier(name: str) -> Classifier:
    with np.load(FOLDER / f"{name}.npz") as arrays:
        return Classifier(**arrays)
