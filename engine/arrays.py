"""The plain arrays that a model is made of, so that it can be memory-mapped."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Arrays = Mapping[str, Array]
T = TypeVar("T")


def pack(value: object) -> Array:
    """A small structure as an array of bytes."""
    return np.frombuffer(msgspec.msgpack.encode(value), np.uint8)


def unpack(array: Array, kind: type[T]) -> T:
    return msgspec.msgpack.decode(array.data, type=kind)
