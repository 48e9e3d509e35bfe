"""The graph of artists whom the catalogue names as each other's kin."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from engine.arrays import Array, Arrays
from engine.artist import Artist
from engine.build.rows import Matrix, matrix, principal_axes, scaled, strongest
from engine.content_based import NAMED_KIN
from engine.profiles import unit_rows

KIN_KEPT = 64
CIRCLE_RANK = 128
ARTISTS_A_CIRCLE = 20


def named_kin(artists: Sequence[Artist], positions: Array) -> Matrix:
    """Who names whom, with more weight for those named first."""
    links = [(row, i, place) for row, a in enumerate(artists) for place, i in enumerate(a.kin)]
    rows, ids, places = np.array(links, int).reshape(-1, 3).T
    others = positions.take(ids, mode="clip")
    kept = (others >= 0) & (others != rows)
    size = len(artists) + 1
    return matrix(1 / (1 + 0.08 * places[kept]), rows[kept], others[kept], (size, size))


def kinship(named: Matrix) -> Matrix:
    """From NAMED_KIN up for artists that either names, and below it for the kin of kin."""
    links = named + 0.6 * named.T
    steps = scaled(links, 1 / np.maximum(links.sum(1), 1e-6))
    two = strongest(steps @ steps, 24)
    walks = two + two @ steps
    walks = walks - sparse.diags_array(walks.diagonal())
    walks.data = 0.95 * NAMED_KIN * np.tanh(np.sqrt(5 * walks.data))
    links.data = NAMED_KIN + 0.25 * links.data
    return strongest(links.maximum(walks) + 0.4 * walks.multiply(links > 0), KIN_KEPT)


def circle_arrays(links: Matrix) -> Arrays:
    """Points on a sphere, near each other for artists between whom a walk along kin lingers."""
    members = np.flatnonzero(np.diff(links.indptr))
    rows = np.zeros(links.shape[0], np.int32)
    rows[members] = np.arange(len(members)) + 1
    rank = min(CIRCLE_RANK, len(members) // ARTISTS_A_CIRCLE)
    circles = np.zeros((len(members) + 1, rank), np.float32)
    if rank:
        balance = (links.sum(1) + 2) ** -0.5
        walk = scaled(links, balance, balance)[members][:, members]
        points = np.random.default_rng(0).standard_normal((len(members), rank), np.float32)
        for _ in range(4):
            for _ in range(8):
                points = walk @ points + 0.3 * points
            points, strengths = principal_axes(points)
        circles[1:] = unit_rows(points * strengths)
    return {"circles": circles, "artist_circle_rows": rows}
