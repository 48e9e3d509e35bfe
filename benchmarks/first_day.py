"""Accuracy with the starter catalogue, from no listeners to all of a dataset's."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.installed import imported_corpus
from engine.accuracy import LIST_LENGTH, PROFILE_SIZES, mark, set_exam
from engine.build import build_arrays
from engine.holdout import hold_out, like_counts
from engine.model import Model
from engine.recommend import recommend
from engine.request import Request

LISTENERS = (0, 5, 50, 500)
# Enough that ten are left once the artists whom the dataset does not know are taken out.
ASKED = 50


def first_day(path: Path, best_peers: Sequence[float]) -> None:
    """Print a Markdown table. The dataset's tags are withheld, so that only listeners are added."""
    corpus = imported_corpus(path, starter=True)
    corpus = replace(corpus, sources=[replace(source, tags=None) for source in corpus.sources])
    known = {i for s in corpus.sources if s.likes for i in np.unique(s.likes.artist_ids).tolist()}
    liked = np.concatenate([s.likes.artist_ids for s in corpus.sources if s.likes])
    covered = np.isin(liked, [artist.id for artist in corpus.artists if artist.fame]).mean()
    print(f"\nThe starter's artists take {covered:.1%} of the likes in {path.name}.")
    exam = set_exam(corpus)
    listeners = np.random.default_rng(0).permutation(np.flatnonzero(like_counts(exam.training)))

    print(f"\n| Starter and {path.name} |", " | ".join(map(str, PROFILE_SIZES)), "|")
    print("|---" * (len(PROFILE_SIZES) + 1) + "|")
    for count in (*LISTENERS, len(listeners)):
        model = Model(build_arrays(hold_out(exam.training, listeners[count:])[0]))
        cells = []
        for size, best in zip(PROFILE_SIZES, best_peers, strict=True):
            requests = [Request(trial.shown.tolist(), count=ASKED) for trial in exam.trials[size]]
            lists = [[p.artist_id for p in recommend(model, r).picks] for r in requests]
            lists = [[i for i in ids if i in known][:LIST_LENGTH] for ids in lists]
            ndcg = mark(exam, size, lists).ndcg.value
            cells.append(f"{ndcg:.3f} ({ndcg / best:.2f})")
        print(f"| {count:,} listeners |", " | ".join(cells), "|")
