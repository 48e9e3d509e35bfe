"""Conditions apply before the list is cut."""

import numpy as np
import pytest

from engine.artist import TRAITS, Artist
from engine.corpus import Source
from engine.request import Condition
from tests.engine.worlds import (
    VOCABULARY,
    artists_for,
    bare_artists,
    ids_of,
    model_of,
    picked,
    plays,
    starter_artists,
    starter_model,
    tags_of,
)

METAL = ("Metallica", "Slayer")


def trait(artists, name):
    return np.nanmean(np.array([artist.traits[TRAITS.index(name)] for artist in artists], float))


@pytest.mark.parametrize("likes", [(), METAL[:1], METAL])
@pytest.mark.parametrize(
    ("conditions", "fits"),
    [
        ([Condition("country", "ML")], lambda a: a.country == "ML"),
        (
            [Condition("genre", "jazz"), Condition("country", "JP")],
            lambda a: plays(a, "jazz") and a.country == "JP",
        ),
        (
            [Condition("genre", "fado"), Condition("genre", "tango"), Condition("kind", "person")],
            lambda a: (plays(a, "fado") or plays(a, "tango")) and a.kind == "person",
        ),
        (
            [Condition("country", "IS FO"), Condition("genre", "pop", wanted=False)],
            lambda a: a.country in ("IS", "FO") and not plays(a, "pop"),
        ),
    ],
)
def test_a_narrow_request_finds_every_artist_that_fits(likes, conditions, fits):
    found = picked(starter_model(), ids_of(*likes), conditions=conditions, count=500)
    assert found
    assert set(found) == {artist.id for artist in starter_artists() if fits(artist)}


def test_japanese_jazz_of_the_seventies():
    years = Condition("years", "1970-1979")
    conditions = [Condition("genre", "jazz"), Condition("country", "JP"), years]
    found = artists_for(starter_model(), likes=ids_of(*METAL), conditions=conditions, count=5)
    assert len(found) == 5
    assert all(1950 <= artist.breakthrough <= 1979 for artist in found)


def test_a_rare_fit_is_found_beyond_the_best_known_thousands():
    artists = [*bare_artists(20_000), Artist(20_001, "Far", country="ML")]
    assert picked(model_of(artists), conditions=[Condition("country", "ML")]) == [20_001]


def test_tags_can_say_the_decade_and_origin():
    tags = tags_of([(1, "80s"), (1, "german"), (2, "90s"), (2, "german"), (3, "80s")])
    model = model_of(bare_artists(3), Source("tags", tags=tags))
    conditions = [Condition("years", "1980-1989"), Condition("country", "DE")]
    assert picked(model, conditions=conditions) == [1]


def test_artists_with_more_of_the_wanted_genres_come_first():
    genres = [("jazz",), ("hip hop", "jazz"), ("hip hop",), ("pop",)]
    model = model_of([Artist(i, str(i), genres=g) for i, g in enumerate(genres, 1)])
    found = picked(model, conditions=[Condition("genre", "jazz"), Condition("genre", "hip hop")])
    assert (found[0], len(found)) == (2, 3)


@pytest.mark.parametrize("mood", VOCABULARY.mood_synonyms)
def test_moods_can_be_asked_for_and_against(mood):
    def labelled(wanted):
        found = artists_for(starter_model(), conditions=[Condition("mood", mood, wanted)])
        return sum(mood in artist.moods for artist in found)

    assert labelled(True) >= 7
    assert labelled(False) == 0


def test_traits_stand_in_for_a_missing_mood():
    rows = [(("calm",), 0.1), ((), 0.0), ((), 0.9), (("energetic",), 0.9)]
    artists = [Artist(i, str(i), moods=m, traits=(e,) * 6) for i, (m, e) in enumerate(rows, 1)]
    assert picked(model_of(artists), conditions=[Condition("mood", "calm")]) == [1, 2]


@pytest.mark.parametrize("name", TRAITS)
def test_a_trait_is_high_or_low(name):
    high, low = (
        artists_for(starter_model(), conditions=[Condition("trait", name, wanted)])
        for wanted in (True, False)
    )
    assert trait(low, name) < 0.4 < 0.6 < trait(high, name)


@pytest.mark.parametrize(
    ("name", "higher"),
    [("energy", True), ("energy", False), ("brightness", True), ("electronic", False)],
)
def test_a_shift_moves_from_the_seed_and_still_resembles_it(name, higher):
    seeds = sorted(starter_artists(), key=lambda artist: -(artist.fame or 0))[:300:3]
    # A seed at the end of the scale has nowhere to go.
    seeds = [seed for seed in seeds if seed.traits[TRAITS.index(name)] not in (None, int(higher))]
    moved = resembling = 0
    for seed in seeds:
        conditions = [Condition("shift", name, higher)]
        found = artists_for(starter_model(), seeds=[seed.id], conditions=conditions)
        assert len(found) == 10
        moved += (trait(found, name) - trait([seed], name)) * (1 if higher else -1) > 0.05
        families = {VOCABULARY.family(genre) for genre in seed.genres}
        resembling += sum(any(plays(artist, f) for f in families) for artist in found) >= 7
    assert moved >= 0.9 * len(seeds)
    assert resembling >= 0.9 * len(seeds)


def test_at_the_end_of_a_scale_resemblance_wins():
    conditions = [Condition("shift", "energy"), Condition("country", "NO")]
    likes = ids_of("Darkthrone", "Mayhem", "Emperor")
    found = artists_for(starter_model(), likes=likes, conditions=conditions, count=8)
    assert all(plays(artist, "metal") for artist in found)


def test_acoustic_rules_out_electric_bands():
    acoustic = [Condition("trait", "electronic", wanted=False)]
    found = artists_for(starter_model(), likes=ids_of(*METAL), conditions=acoustic, count=100)
    assert not any(artist.genres[0] == "thrash metal" for artist in found)


def test_a_repeated_shift_goes_further():
    def energy(times):
        conditions = [Condition("shift", "energy")] * times
        found = artists_for(starter_model(), seeds=ids_of("Portishead"), conditions=conditions)
        return trait(found, "energy")

    assert energy(0) < energy(1) < energy(2)


def test_a_seed_without_traits_shifts_from_those_of_its_genre():
    newcomer = Artist(10**6, "New", genres=("ambient",))
    conditions = [Condition("shift", "energy")]
    found = artists_for(starter_model(), seeds=[10**6], newcomers=[newcomer], conditions=conditions)
    assert 0.25 < trait(found, "energy") < 0.7


def test_obscurity_comes_in_steps():
    def fame(*steps):
        conditions = [Condition("obscure", wanted=step) for step in steps]
        found = artists_for(starter_model(), seeds=ids_of("Slayer"), conditions=conditions)
        assert all(plays(artist, "metal") for artist in found)
        return np.mean([artist.fame for artist in found])

    assert fame(False) > fame() > fame(True) > fame(True, True)


def test_the_twentieth_page_is_full_and_still_metal():
    seen = []
    for _ in range(20):
        page = artists_for(starter_model(), likes=ids_of(*METAL), exclude=seen, count=5)
        seen += [artist.id for artist in page]
    assert len(set(seen)) == 100
    assert all(plays(artist, "metal") or plays(artist, "hard rock") for artist in page)


def test_a_long_list_fills_for_a_long_history():
    ids = starter_model().catalogue.ids.tolist()
    found = picked(starter_model(), ids[:2000], ids[2000:2200], exclude=ids[2200:5000], count=500)
    assert len(set(found) - set(ids[:5000])) == 500
