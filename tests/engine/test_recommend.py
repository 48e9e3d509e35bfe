"""The rules of the engine, on planted tastes."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.artist import Artist
from engine.corpus import Features, Source
from engine.recommend import recommend
from engine.request import Condition, Request
from tests.engine.worlds import (
    bare_artists,
    likes_of,
    members,
    model_of,
    picked,
    scene,
    scene_listeners,
    scene_model,
    scene_tags,
    tags_of,
)

METHODS = ("blend", "user", "item", "content", "popular")


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize("method", METHODS[:4])
def test_every_method_finds_a_planted_taste(method, classic):
    found = picked(scene_model(), [31, 32, 33], method=method, classic=classic, count=8)
    assert [scene(i) for i in found] == [1] * 8


@pytest.mark.parametrize(
    ("likes", "tags", "families"),
    [(True, True, {"user", "item", "content"}), (True, False, {"user", "item"}),
     (False, True, {"content"})],
)  # fmt: skip
def test_a_method_without_evidence_drops_out(likes, tags, families):
    pick = recommend(scene_model(likes, tags), Request([1, 2, 3])).picks[0]
    assert set(pick.shares) == families
    assert sum(pick.shares.values()) == pytest.approx(1)
    assert scene(pick.artist_id) == 0


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize("method", METHODS)
def test_an_empty_corpus_gives_an_empty_list(method, classic):
    request = Request([1], [2], method=method, classic=classic)
    assert recommend(model_of([]), request).picks == []


def test_sources_may_be_empty():
    features = Features(np.zeros(0, int), np.zeros((0, 2)))
    model = model_of(bare_artists(3), Source("none", likes_of([], []), tags_of([]), features))
    assert picked(model, [1], user_id=5) == [2, 3]


def test_features_alone_are_content_and_may_be_missing():
    values = np.array([[0, 10], [0.1, 11], [5, 900], [0.2, np.nan], [np.nan, np.nan]])
    model = model_of(bare_artists(5), Source("f", features=Features(np.arange(1, 6), values)))
    ranking = recommend(model, Request([1]))
    assert [pick.artist_id for pick in ranking.picks] == [2, 4, 3, 5]
    assert (ranking.basis, ranking.picks[-1].shares) == ("content", {})


def test_with_one_like_content_chooses_and_listeners_order():
    listeners = [[1, 31]] * 30 + [[1, 20]] * 8 + [[1, 25]] * 3
    model = model_of(bare_artists(), Source("s", likes_of(listeners), scene_tags()))
    ranking = recommend(model, Request([1]))
    found = [pick.artist_id for pick in ranking.picks]
    assert (ranking.basis, found[:2]) == ("content", [20, 25])
    assert {scene(i) for i in found} == {0}
    assert 31 in picked(model, [1, 2])


def test_one_like_without_content_is_served_by_the_item_method():
    ranking = recommend(scene_model(tags=False), Request([31]))
    assert ranking.basis == "item"
    assert {scene(pick.artist_id) for pick in ranking.picks} == {1}


@pytest.mark.parametrize("likes", [[], [999]])
def test_with_nothing_to_go_on_well_known_artists_of_different_genres_come(likes):
    ranking = recommend(scene_model(), Request(likes, count=4))
    assert ranking.basis == "popular"
    assert {scene(pick.artist_id) for pick in ranking.picks} == {0, 1, 2, 3}
    assert {pick.shares == {} for pick in ranking.picks} == {True}


@pytest.mark.parametrize("world", [(True, True), (True, False), (False, True)])
def test_dislikes_push_their_neighbours_down(world):
    def metal_in_list(dislikes):
        found = picked(scene_model(*world), seeds=[1, 2, 3, 31, 32], dislikes=dislikes)
        return sum(scene(i) == 0 for i in found)

    assert metal_in_list([28, 29, 4]) < metal_in_list([])


@pytest.mark.parametrize("world", [(True, True), (True, False), (False, True)])
def test_each_side_of_a_mixed_taste_is_served(world):
    sides = Counter(map(scene, picked(scene_model(*world), [1, 2, 3, 31, 32])))
    assert set(sides) == {0, 1}
    assert min(sides.values()) >= 2


def test_seeds_lead_the_list_rather_than_likes():
    assert {scene(i) for i in picked(scene_model(), [1, 2, 3], seeds=[61])} == {2}


def test_one_shared_listener_is_no_evidence():
    listeners = [[1, 2, 3], [1, 2, 4], [1, 2, 4], [5, 6]]
    model = model_of(bare_artists(6), Source("s", likes_of(listeners)))
    shares = {p.artist_id: set(p.shares) for p in recommend(model, Request([1, 2])).picks}
    assert shares == {4: {"user", "item"}, 3: set(), 5: set(), 6: set()}


def test_a_stored_user_is_not_their_own_neighbour():
    # User 70 has taken back the like of artist 3 since the build.
    users = Source("users", likes_of([[1, 2, 3], [1, 2, 3, 4]], user_ids=[70, 2**40]))
    model = model_of(bare_artists(4), Source("other", likes_of([[4]])), users)
    assert recommend(model, Request([1, 2], method="user", user_id=8)).basis == "user"
    assert recommend(model, Request([1, 2], method="user", user_id=70)).basis == "popular"


@pytest.mark.parametrize("artist_id", [121, 5000])
def test_a_newcomer_works_at_once_with_or_without_a_bare_row(artist_id):
    model = model_of(bare_artists(121), Source("s", likes_of(scene_listeners()), scene_tags()))
    newcomer = Artist(artist_id, "New", genres=("minimal techno",), country="DE", begin=2020)
    ranking = recommend(model, Request([artist_id], newcomers=[newcomer]))
    assert ranking.basis == "content"
    assert {(scene(p.artist_id), p.because) for p in ranking.picks} == {(2, (artist_id,))}


def test_among_ranks_those_artists_alone_however_poorly_they_fit():
    found = picked(scene_model(), [1, 2], among=[95, 5, 5, 1, 999, 40])
    assert (found[0], sorted(found)) == (5, [5, 40, 95])


def test_more_never_repeats_and_reaches_every_artist():
    seen = []
    while page := picked(scene_model(), [1, 2], exclude=set(seen), count=7):
        seen += page
    assert sorted(seen) == list(range(3, 121))


def test_adventure_moves_towards_lesser_known_artists():
    def mean_rank(adventure):
        return np.mean(picked(scene_model(), [1, 2, 3], adventure=adventure, count=5))

    assert mean_rank(-1) <= mean_rank(0) <= mean_rank(1)
    assert mean_rank(-1) < mean_rank(1)


def test_reasons_name_the_likes_behind_a_pick():
    for pick in recommend(scene_model(), Request([1, 2, 31, 32], count=20)).picks:
        assert {scene(i) for i in pick.because} == {scene(pick.artist_id)}
        assert pick.shared_genres == scene_model().catalogue[pick.artist_id].genres


def test_requests_in_threads_do_not_disturb_each_other():
    requests = [Request(members(n % 4)[n // 4 : n // 4 + 3]) for n in range(80)]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda request: recommend(scene_model(), request), requests))
    assert together == [recommend(scene_model(), request) for request in requests]


ids = st.lists(st.integers(0, 130), max_size=110)
conditions = st.sampled_from(
    [Condition("genre", "metal"), Condition("genre", "jazz", False), Condition("obscure"),
     Condition("shift", "energy"), Condition("mood", "calm"), Condition("years", "1970-1979")]
)  # fmt: skip


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.sampled_from([(True, True), (True, False), (False, True), (False, False)]),
    st.builds(
        Request,
        likes=ids,
        dislikes=ids,
        seeds=ids,
        exclude=ids,
        conditions=st.lists(conditions, max_size=1),
        among=st.none() | ids,
        count=st.integers(0, 150),
        method=st.sampled_from(METHODS),
        classic=st.booleans(),
        adventure=st.integers(-1, 1),
    ),
)
def test_every_path_keeps_the_promises(world, request):
    picks = recommend(scene_model(*world), request).picks
    found = [pick.artist_id for pick in picks]
    assert len(set(found)) == len(found) <= request.count
    assert not {*request.likes, *request.dislikes, *request.seeds, *request.exclude} & {*found}
    assert request.among is None or set(found) <= set(request.among)
    assert [pick.score for pick in picks] == sorted((pick.score for pick in picks), reverse=True)
    for pick in picks:
        assert np.isfinite(pick.score)
        assert not pick.shares or sum(pick.shares.values()) == pytest.approx(1)
        assert set(pick.because) <= set(request.seeds or request.likes)
