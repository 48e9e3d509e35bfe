"""Sparse rows in plain numpy, at a cost that follows the rows read and not the catalogue."""

import numpy as np

from engine.arrays import Array, Arrays

_NUMBERS = np.arange(1 << 14)
_NUMBERS.flags.writeable = False


def _counting(count: int) -> Array:
    """`np.arange`, without making a new array for the short ones that requests need."""
    return _NUMBERS[:count] if count <= len(_NUMBERS) else np.arange(count)


class Lists:
    """Row i holds `items[starts[i]:starts[i + 1]]`, the most useful first."""

    def __init__(self, arrays: Arrays, name: str) -> None:
        self.starts = arrays[f"{name}_starts"]
        self.items = arrays[f"{name}_items"]
        self.weights = arrays[f"{name}_weights"]
        self._ends = self.starts[1:]

    def lengths(self, rows: Array) -> Array:
        return np.asarray(self._ends.take(rows) - self.starts.take(rows))

    def cells(self, rows: Array, depth: int | None = None) -> tuple[Array, Array]:
        """Where the first `depth` entries of these rows lie, and how many each row gave."""
        starts = self.starts.take(rows)
        lengths = self._ends.take(rows) - starts
        if depth is not None:
            np.minimum(lengths, depth, out=lengths)
        cells = (starts + lengths - lengths.cumsum()).repeat(lengths)
        cells += _counting(len(cells))
        return cells, lengths

    def table(self, rows: Array, columns: "Columns", depth: int | None = None) -> Array:
        """The weights where these rows meet these columns."""
        cells, lengths = self.cells(rows, depth)
        table = np.zeros((len(rows), columns.count + 1), np.float32)
        places = np.arange(0, table.size, columns.count + 1).repeat(lengths)
        places += columns.of(self.items.take(cells))
        table.ravel()[places] = self.weights.take(cells)
        return table[:, 1:]


class Columns:
    """Numbers a few items of a large range from 1. All others share column 0."""

    def __init__(self, items: Array, size: int) -> None:
        self.items = items
        self.count = len(items)
        numbers = np.zeros(size, np.min_scalar_type(self.count))
        numbers[items] = _counting(self.count + 1)[1:]
        self.of = numbers.take


def tally(items: Array, weights: Array | None, size: int) -> tuple[Array, Array]:
    """The distinct items, all below `size`, and the sum of each one's positive weights."""
    items = items.astype(np.intp, copy=False)
    # Only cells that were just written are read, so the table needs no clearing.
    last = np.empty(size, np.int32)
    last[items] = _counting(len(items))
    sums = np.bincount(last.take(items), weights)
    (kept,) = (sums > 0).nonzero()
    return items.take(kept), sums.take(kept)


def best(scores: Array, count: int) -> Array:
    """The indices of the highest scores, in no order."""
    if len(scores) <= count:
        return np.arange(len(scores))
    return scores.argpartition(-count)[len(scores) - count :]
