"""The fitted weights of the blend."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.arrays import Array, Arrays


@dataclass(frozen=True)
class Weights:
    """A linear model plus one hidden layer, which lets the weights vary with the profile."""

    linear: Array
    hidden: Array  # a row for each unit, with its offset last
    output: Array
    lift: float  # what a lesser-known artist gains, in log chance

    @classmethod
    def of(cls, arrays: Arrays) -> Self:
        linear, hidden, output, lift = (arrays[f"blend_{name}"] for name in cls.__annotations__)
        return cls(linear, hidden, output, float(lift[0]))

    def score(self, signals: Array) -> Array:
        units = self.hidden[:, :-1] @ signals
        units += self.hidden[:, -1:]
        return np.asarray(self.linear @ signals + self.output @ np.maximum(units, 0, out=units))
