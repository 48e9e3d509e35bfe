import numpy as np
import pytest

from engine.groups import SPEAKERS, Member, common_ground, recommend_group, to_own_scale
from engine.request import Condition, Request
from engine.taste_match import common_genres, leading_families, match_percents, shared_favourites
from tests.engine.worlds import ids_of, members, plays, scene, scene_model, starter_model

METAL_FANS = (
    ("Metallica", "Slayer", "Megadeth"),
    ("Iron Maiden", "Judas Priest"),
    ("Opeth", "Mastodon", "Gojira"),
    ("Slipknot", "Korn", "Pantera"),
)
JAZZ = ("Miles Davis", "John Coltrane", "Bill Evans")


def member(likes, dislikes=()):
    return Member(np.array(likes, int), np.array(dislikes, int))


def fan(*names):
    return member(ids_of(*names))


def picks(model, group, **wish):
    return [pick.artist_id for pick in recommend_group(model, group, Request(**wish)).picks]


def count_of(genre, artist_ids):
    return sum(plays(starter_model().catalogue[each], genre) for each in artist_ids)


def in_a_row(model, group, lists, count):
    """Successive lists, with what each member is owed carried on as the bot does."""
    shown = []
    for _ in range(lists):
        seen = [each for earlier in shown for each in earlier]
        ranking = recommend_group(model, group, Request(exclude=seen, count=count))
        group = [each._replace(owed=ranking.owed[place]) for place, each in enumerate(group)]
        shown.append([pick.artist_id for pick in ranking.picks])
    return shown


@pytest.mark.parametrize("metal_fans", [METAL_FANS, METAL_FANS[:1] * 4, METAL_FANS * 3])
@pytest.mark.parametrize("jazz", [JAZZ, JAZZ[:1]])
def test_the_one_jazz_fan_gets_a_pick_and_the_majority_most(metal_fans, jazz):
    group = [*(fan(*names) for names in metal_fans), fan(*jazz)]
    chosen = picks(starter_model(), group, count=5)
    assert count_of("jazz", chosen) >= 1
    assert count_of("metal", chosen) >= 3


def test_five_hundred_likes_weigh_no_more_than_five():
    model = starter_model()
    artists = (model.catalogue.at(position) for position in model.by_popularity)
    many = [each.id for each in artists if plays(each, "rock") and not plays(each, "jazz")][:500]
    assert len(many) == 500
    few = fan(*JAZZ, "Charles Mingus", "Thelonious Monk")
    assert 4 <= count_of("jazz", picks(model, [member(many), few], count=10)) <= 6


def test_everyone_gets_a_pick_if_there_are_places_enough():
    group = [member(members(0)[i : i + 3]) for i in range(3)]
    group += [member(members(number)[:3]) for number in (1, 2, 3)]
    assert {scene(each) for each in picks(scene_model(), group, count=6)} == {0, 1, 2, 3}


def test_whoever_was_left_out_comes_first_next_time():
    group = [member(members(number)[:3]) for number in (0, 0, 0, 1, 2)]
    lists = in_a_row(scene_model(), group, lists=3, count=1)
    assert scene(lists[0][0]) == 0
    assert {scene(only) for (only,) in lists} == {0, 1, 2}


def test_a_crowd_serves_its_lone_outsider_and_obeys_every_veto():
    random = np.random.default_rng(0)
    crowd = [member(random.choice(members(0)[:12], 4, replace=False)) for _ in range(199)]
    crowd.append(member(members(1)[:4]))
    assert len(crowd) > SPEAKERS
    chosen = picks(scene_model(), crowd, count=5)
    assert sorted(map(scene, chosen))[::4] == [0, 1]
    for place, artist_id in zip((7, 50, 120, 180, 198), chosen, strict=True):
        crowd[place] = crowd[place]._replace(dislikes=np.array([artist_id]))
    assert not set(chosen) & set(picks(scene_model(), crowd, count=5))


@pytest.mark.parametrize(
    "wish", [{}, {"seeds": members(2)[:1]}, {"conditions": [Condition("genre", "bebop")]}]
)
@pytest.mark.parametrize("likes", [members(0)[:3], []])
def test_a_dislike_is_a_veto_on_every_path(wish, likes):
    first = picks(scene_model(), [member(likes)], count=5, **wish)
    second = picks(scene_model(), [member(likes), member([], first)], count=5, **wish)
    assert len(second) == 5
    assert not set(first) & set(second)


def test_a_small_group_is_never_shown_what_a_member_likes():
    group = [member(members(0)[i::4][:4]) for i in range(4)]
    assert not set(picks(scene_model(), group, count=20)) & set(members(0)[:16])


def test_picks_name_no_likes():
    ranking = recommend_group(starter_model(), [fan(*JAZZ), fan("Blur")], Request())
    assert not any(pick.because or pick.shared_genres for pick in ranking.picks)


def test_nothing_left_is_an_empty_list():
    group = [member(members(0)[:3]), member([1], range(2, 200))]
    assert picks(scene_model(), group) == []
    assert common_ground(scene_model(), group, Request()) == []


def test_unknown_likes_do_not_count_as_a_taste():
    ranking = recommend_group(scene_model(), [member([9999]), member([1, 2])], Request())
    assert list(ranking.owed) == [1]


def test_a_match_needs_no_artist_in_common():
    model, me = starter_model(), fan(*METAL_FANS[0]).likes
    others = [me, fan("Anthrax", "Testament").likes, fan(*METAL_FANS[2]).likes, fan(*JAZZ).likes]
    same, thrash, metal, jazz = match_percents(model, me, others)
    assert same == 100 > thrash > metal > jazz
    assert thrash > 70 > 25 > jazz
    assert match_percents(model, others[2], [me]) == [metal]
    assert common_genres(model, me, others[1])[0] == "thrash metal"
    assert common_genres(model, me, others[3]) == []


def test_listeners_alone_are_enough_for_a_match():
    mine, near, far = members(0)[:3], members(0)[3:6], members(1)[:3]
    percents = match_percents(scene_model(tags=False), np.array(mine), list(np.array([near, far])))
    assert percents[0] > percents[1]


def test_a_groups_genres_weigh_members_equally_and_favourites_take_two():
    tastes = [fan(*METAL_FANS[0], *METAL_FANS[3]).likes, fan("John Coltrane").likes]
    shares = {each.name: each.share for each in leading_families(starter_model(), tastes)}
    assert shares["jazz"] == pytest.approx(0.5)
    assert shared_favourites(starter_model(), tastes, 5) == []
    tastes.append(fan("Slayer", "Blur").likes)
    assert shared_favourites(starter_model(), tastes, 5) == [(*ids_of("Slayer"), 2)]


def test_a_runaway_favourite_does_not_flatten_a_members_other_candidates():
    chances = np.array([[0.9, 0.03, 0.02, 0.01], [0.4, 0.3, 0.2, 0.1], [1, 0, 0, 0]])
    expected = [[1, 0.75, 0.5, 0.25], [1, 0.75, 0.5, 0.25], [1, 0, 0, 0]]
    assert np.allclose(to_own_scale(chances), expected)
