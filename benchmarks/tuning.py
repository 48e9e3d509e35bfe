"""Tune a peer for each profile size, and mark it in an exam."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from scipy import sparse

from benchmarks.peers import Peer
from engine.accuracy import LIST_LENGTH, PROFILE_SIZES, Accuracy, Exam, mark
from engine.arrays import Array

Settings = dict[str, float]
BATCH = 500


def examine(peer: Peer, settings: Settings, exam: Exam, sizes: Sequence[int]) -> list[Accuracy]:
    ids = np.array([artist.id for artist in exam.training.artists])
    sources = [source.likes for source in exam.training.sources if source.likes]
    likes = sparse.vstack([_matrix(s.starts, ids.searchsorted(s.artist_ids), ids) for s in sources])
    score = peer.fit(likes.tocsr()[likes.getnnz(1) > 0], **settings)
    marks = []
    for size in sizes:
        columns = ids.searchsorted(np.concatenate([trial.shown for trial in exam.trials[size]]))
        shown = _matrix(np.arange(0, len(columns) + 1, size), columns, ids)
        lists = []
        for first in range(0, shown.shape[0], BATCH):
            batch = shown[first : first + BATCH]
            costs = -score(batch)
            costs[batch.nonzero()] = np.inf
            best = np.argpartition(costs, LIST_LENGTH)[:, :LIST_LENGTH]
            order = np.take_along_axis(costs, best, 1).argsort()
            lists += ids[np.take_along_axis(best, order, 1)].tolist()
        marks.append(mark(exam, size, lists))
    return marks


def tune(peer: Peer, exam: Exam) -> dict[int, Settings]:
    """Climb from the middle of the ladders until no step, of one setting or two, gains NDCG."""
    ladders = list(peer.ladders.values())

    def settings(rungs: tuple[int, ...]) -> Settings:
        return {name: peer.ladders[name][r] for name, r in zip(peer.ladders, rungs, strict=True)}

    @cache
    def ndcg(rungs: tuple[int, ...]) -> dict[int, float]:
        marks = examine(peer, settings(rungs), exam, PROFILE_SIZES)
        return {size: m.ndcg.value for size, m in zip(PROFILE_SIZES, marks, strict=True)}

    def around(rungs: tuple[int, ...]) -> list[tuple[int, ...]]:
        if len(rungs) == 1:  # a single ladder is cheap enough to try whole
            return [(rung,) for rung in range(len(ladders[0]))]
        single = np.eye(len(rungs), dtype=int)
        # The first two settings of a peer trade off against each other.
        steps = [*single, single[0] + single[1], single[0] - single[1]]
        points = [rungs + sign * step for step in steps for sign in (1, -1)]
        limits = [len(ladder) for ladder in ladders]
        return [tuple(p.tolist()) for p in points if (p >= 0).all() and (p < limits).all()]

    best, here = {}, tuple(len(ladder) // 2 for ladder in ladders)
    for size in reversed(PROFILE_SIZES):
        while step := next((p for p in around(here) if ndcg(p)[size] > ndcg(here)[size]), None):
            here = step
        best[size] = settings(here)
    return best


def _matrix(starts: Array, columns: Array, ids: Array) -> Any:
    shape = (len(starts) - 1, len(ids))
    return sparse.csr_matrix((np.ones(len(columns), np.float32), columns, starts), shape)
