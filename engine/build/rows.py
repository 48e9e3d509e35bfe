"""Sparse matrices on their way to becoming the lists of a model."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from typing import Any, TypeVar

import numpy as np
from scipy import sparse

from engine.arrays import Array, Arrays

Matrix = Any  # a scipy CSR array
T = TypeVar("T")
R = TypeVar("R")
# Each thread holds a block of its own in memory.
THREADS = min(4, cpu_count() or 1)


def in_threads(work: Callable[[T], R], jobs: Iterable[T]) -> list[R]:
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(work, jobs))


def matrix(values: Array, rows: Array, columns: Array, shape: tuple[int, int]) -> Matrix:
    """Repeated cells are added up."""
    places = (rows.astype(np.int32), columns.astype(np.int32))
    return sparse.csr_array((values.astype(np.float32), places), shape=shape)


def row_numbers(table: Matrix) -> Array:
    return np.repeat(np.arange(table.shape[0], dtype=np.int32), np.diff(table.indptr))


def with_values(table: Matrix, values: Array) -> Matrix:
    return sparse.csr_array((values, table.indices, table.indptr), shape=table.shape)


def scaled(table: Matrix, rows: Array | None = None, columns: Array | None = None) -> Matrix:
    values = table.data
    if rows is not None:
        values = values * rows.astype(np.float32).repeat(np.diff(table.indptr))
    if columns is not None:
        values = values * columns.astype(np.float32).take(table.indices)
    return with_values(table, values)


def leading(table: Matrix, depth: int | Array | None, order: Array | None = None) -> Matrix:
    """The first `depth` cells of each row, as stored or after taking the cells in `order`."""
    lengths = np.diff(table.indptr)
    if depth is not None:
        lengths = np.minimum(lengths, depth)
    starts = np.concatenate([[0], lengths.cumsum()]).astype(table.indptr.dtype)
    cells = (table.indptr[:-1] - starts[:-1]).repeat(lengths)
    cells += np.arange(len(cells), dtype=cells.dtype)
    if order is not None:
        cells = order.take(cells)
    parts = (table.data.take(cells), table.indices.take(cells), starts)
    return sparse.csr_array(parts, shape=table.shape)


def strongest(table: Matrix, depth: int | None, merit: Array | None = None) -> Matrix:
    """Each row's best cells, best first, by a positive `merit` or else by value."""
    merit = np.asarray(table.data if merit is None else merit, np.float32)
    # Positive floats order as their bits do, so one sort of integers orders every row.
    keys = row_numbers(table).astype(np.int64) << 32
    keys -= merit.view(np.int32)
    return leading(table, depth, keys.argsort())


def list_arrays(name: str, table: Matrix, weighted: bool = True) -> Arrays:
    return {
        f"{name}_starts": table.indptr.astype(np.int64),
        f"{name}_items": table.indices.astype(np.int32, copy=False),
        f"{name}_weights": table.data[: None if weighted else 0].astype(np.float32),
    }


def principal_axes(table: Array) -> tuple[Array, Array]:
    """The left singular vectors and singular values of a tall table, largest first."""
    wide = table.astype(float)
    squares, rotation = np.linalg.eigh(wide.T @ wide)
    strengths = np.sqrt(np.maximum(squares[::-1], squares[-1] * 1e-12))
    return table @ (rotation[:, ::-1] / strengths).astype(np.float32), strengths
