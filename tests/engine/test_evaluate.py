"""Holding listeners out, and marking lists against their hidden likes."""

import numpy as np
import pytest

from engine.accuracy import Exam, TooFewListenersError, mark, set_exam
from engine.corpus import Corpus, Source
from engine.evaluate import evaluate
from engine.holdout import Trial, hold_out
from tests.engine.worlds import VOCABULARY, bare_artists, likes_of, scene_listeners, tags_of


def corpus_of(*sources):
    return Corpus(bare_artists(), VOCABULARY, sources)


def test_held_out_listeners_take_their_likes_and_tags_with_them():
    tags = tags_of([(1, "jazz", 0), (2, "rock", 1), (3, "pop", -1)])
    first, second = Source("a", likes_of([[9]])), Source("b", likes_of([[1], [2, 3]]), tags)
    rest, held = hold_out(corpus_of(first, Source("no likes"), second), np.array([2, 0]))
    assert [likes.tolist() for likes in held] == [[2, 3], [9]]
    assert rest.sources[0].likes.artist_ids.tolist() == []
    assert rest.sources[2].likes.artist_ids.tolist() == [1]
    assert rest.sources[2].tags.artist_ids.tolist() == [1, 3]


def test_marks_follow_their_definitions():
    trials = [Trial(0, np.array([1]), np.array([2, 3, 4])), Trial(1, np.array([1]), np.array([5]))]
    marks = mark(Exam(corpus_of(), 2, {1: trials}, head=np.array([2])), 1, [[2, 9, 3], []])
    assert marks.ndcg.value == pytest.approx((1 + 1 / 2) / (1 + 1 / np.log2(3) + 1 / 2) / 2)
    assert marks.recall.value == pytest.approx(1 / 3)
    assert marks.tail_hits.value == 0.5
    assert marks.coverage.value == 3 / 120
    assert marks.ndcg.low < marks.ndcg.value < marks.ndcg.high


def test_too_few_listeners_are_refused():
    with pytest.raises(TooFewListenersError, match="there are 9"):
        set_exam(corpus_of(Source("s", likes_of(scene_listeners(9, likes=15)))))


def test_the_blend_beats_popularity_on_planted_tastes():
    exam = set_exam(corpus_of(Source("s", likes_of(scene_listeners(100, likes=16)))))
    marks = {(r.method, r.likes): r.accuracy.ndcg for r in evaluate(exam, ("blend", "popular"))}
    assert exam.listeners == 20
    for size in (1, 3, 10):
        assert marks["blend", size].low > marks["popular", size].value
