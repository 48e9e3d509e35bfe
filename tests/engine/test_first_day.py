"""Lists from the starter catalogue, alone and beside listeners who know only older artists."""

from functools import cache

import numpy as np
import pytest

from engine.artist import Artist
from engine.corpus import Audience, Source
from engine.recommend import recommend
from engine.request import Request
from tests.engine.worlds import (
    VOCABULARY,
    artists_for,
    ids_of,
    likes_of,
    model_of,
    picked,
    plays,
    starter_artists,
    starter_model,
    starter_with,
)


@cache
def dated_model():
    """Listeners of 2010, who each like an artist, its kin and a few stars of any genre."""
    random = np.random.default_rng(0)
    old = {a.id: a for a in starter_artists() if 0 < (a.breakthrough or 0) <= 2010}
    chances = np.exp([0.08 * (artist.fame or 0) for artist in old.values()])
    draws = random.choice(list(old), (400, 6), p=chances / chances.sum()).tolist()
    listeners = [sorted({*drawn, *old[drawn[0]].kin} & old.keys()) for drawn in draws]
    return starter_with(Source("2010", likes_of(listeners)))


@pytest.mark.parametrize("field", ["likes", "seeds"])
@pytest.mark.parametrize(
    ("name", "genre"),
    [
        ("Vivaldi", "baroque"),
        ("Miles Davis", "jazz"),
        ("Boards of Canada", "idm"),
        ("Кино", "russian rock"),
        ("Slayer", "metal"),
        ("Kendrick Lamar", "hip hop"),
        ("Bob Marley", "reggae"),
        ("BTS", "k-pop"),
    ],
)
def test_one_artist_leads_to_its_own_kind(name, genre, field):
    found = artists_for(starter_model(), **{field: ids_of(name)})
    assert sum(plays(artist, genre) for artist in found) >= 7


@pytest.mark.parametrize("model", [starter_model, dated_model])
def test_three_metal_and_two_jazz_likes_get_both(model):
    likes = ids_of("Metallica", "Slayer", "Iron Maiden", "Miles Davis", "John Coltrane")
    found = artists_for(model(), likes=likes)
    assert sum(plays(artist, "metal") for artist in found) >= 3
    assert sum(plays(artist, "jazz") for artist in found) >= 2


@pytest.mark.parametrize(
    ("name", "others"), [("Billie Eilish", "Queen"), ("Fontaines D.C.", "ABBA")]
)
def test_old_listeners_do_not_bury_new_artists(name, others):
    def recent(**request):
        return sum((a.breakthrough or 0) > 2010 for a in artists_for(dated_model(), **request))

    assert recent(seeds=ids_of(name)) >= 6
    assert recent(likes=ids_of(name)) >= 2
    assert recent(likes=ids_of(name, others)) >= 1


@pytest.mark.parametrize("field", ["likes", "seeds"])
def test_fame_does_not_pull_a_list_out_of_its_genre(field):
    stars = {}
    for artist in sorted(starter_artists(), key=lambda artist: artist.fame or 0):
        stars[artist.genres[0]] = artist
    close = [
        plays(pick, genre) or pick.id in star.kin or star.id in pick.kin
        for genre, star in stars.items()
        if sum(artist.genres[0] == genre for artist in starter_artists()) >= 20
        for pick in artists_for(starter_model(), **{field: [star.id]})
    ]
    assert np.mean(close) >= 0.9


def test_two_unlike_seeds_are_both_served():
    found = artists_for(starter_model(), seeds=ids_of("Radiohead", "Кино"))
    assert 2 <= sum(plays(artist, "russian rock") for artist in found) <= 8


def test_in_a_line_up_resemblance_beats_fame():
    likes = ids_of("Kendrick Lamar", "MF DOOM", "J. Cole", "JAY-Z", "Nas")
    among = ids_of("Taylor Swift", "Little Simz", "Slayer", "Freddie Gibbs")
    found = artists_for(starter_model(), likes=likes, among=among)
    assert {artist.name for artist in found[:2]} == {"Little Simz", "Freddie Gibbs"}


def test_with_no_likes_the_stars_of_different_genres_come():
    found = artists_for(starter_model())
    assert len({VOCABULARY.family(artist.genres[0]) for artist in found}) >= 8
    assert min(artist.fame for artist in found) >= 70


def test_reasons_are_facts_of_the_catalogue():
    model, random = starter_model(), np.random.default_rng(0)
    for likes in random.choice(model.catalogue.ids, (100, 3)).tolist():
        for pick in recommend(model, Request(likes)).picks:
            if not pick.shares:
                continue
            artist, liked = model.catalogue[pick.artist_id], model.catalogue[pick.because[0]]
            assert pick.shares == {"content": 1}
            assert set(pick.shared_genres) == set(artist.genres) & set(liked.genres)
            assert pick.kin == (artist.id in liked.kin or liked.id in artist.kin)


def test_a_shared_audience_orders_artists_who_sound_alike():
    artists = [Artist(i, f"Artist {i}", genres=("techno",), fame=50) for i in range(1, 9)]
    for favourite in (4, 7):
        audiences = [Audience(5, [1, favourite]), Audience(9, [3, 5])]
        assert picked(model_of(artists, audiences=audiences), [1, 2])[0] == favourite


@pytest.mark.parametrize(
    ("like", "outsider", "crosses"), [("Metallica", "AC/DC", True), ("Vivaldi", "Beethoven", False)]
)
def test_listeners_lead_out_of_a_genre_unless_it_stands_apart(like, outsider, crosses):
    seed, other = ids_of(like, outsider)
    listeners = [[seed, other]] * 5 + [[seed, kin] for kin in starter_artists()[seed - 1].kin] * 3
    model = starter_with(Source("fans", likes_of(listeners)))
    assert (other in picked(model, [seed], count=5)) == crosses
    assert other not in picked(model, seeds=[seed], count=5)
