import pytest

from engine.artist import Artist
from engine.corpus import Source
from engine.tags import describe, read_tag
from tests.engine.worlds import VOCABULARY, bare_artists, model_of, picked, tags_of


@pytest.mark.parametrize(
    ("tag", "kind", "value"),
    [
        ("Hip hop music", "genre", "hip hop"),
        ("HIP-HOP", "genre", "hip hop"),
        ("Pop (genre)", "genre", "pop"),
        ("Dub (music)", "genre", "dub"),
        ("Música pop", "genre", "pop"),
        ("Synthpop", "genre", "synth-pop"),
        ("drum 'n' bass", "genre", "drum and bass"),
        ("African", "genre", "african music"),
        ("lovers rock", "genre", "lovers rock"),
        ("sad", "mood", "melancholic"),
        ("80s", "decade", "1980"),
        ("80's", "decade", "1980"),
        ("00s", "decade", "2000"),
        ("1920s", "decade", "1920"),
        ("British", "country", "GB"),
        ("female vocalists", "word", "femalevocalists"),
        ("not emo", "word", "notemo"),
    ],
)
def test_spellings(tag, kind, value):
    assert read_tag(tag, VOCABULARY) == ((kind, value),)


@pytest.mark.parametrize(
    "tag",
    ["seen live", "Favourites", "albums I own", "<3", "2008", "", "under 2000 listeners", "(x)"],
)
def test_junk_means_nothing(tag):
    assert read_tag(tag, VOCABULARY) == ()


def test_a_compound_names_its_genre_and_origin():
    meanings = read_tag("Finnish melodic death metal", VOCABULARY)
    assert meanings[1:] == (("genre", "melodic death metal"), ("country", "FI"))


def test_describe_orders_by_count_and_drops_faint_tags():
    tags = {"seen live": 99, "rock": 5, "shoegazing": 6, "shoegaze": 6, "dreamy": 4, "jazz": 1}
    artist = describe(Artist(1, "A"), tags | {"irish": 3, "90s": 9, "pop": -2}, VOCABULARY)
    assert (artist.genres, artist.moods, artist.country) == (
        ("shoegaze", "rock"),
        ("dreamy",),
        "IE",
    )


def test_describe_keeps_what_is_known():
    artist = Artist(1, "A", country="US", genres=("jazz",), moods=("calm",))
    assert describe(artist, {"rock": 3, "sad": 3, "french": 3}, VOCABULARY) == artist


def test_the_build_fills_in_genres_and_compares_words_but_not_junk():
    rows = [(1, "zeuhl"), (4, "Zeuhl"), (1, "seen live"), (2, "seen live"), (3, "Trance music")]
    model = model_of(bare_artists(4), Source("tags", tags=tags_of(rows)))
    assert model.catalogue[3].genres == ("trance",)
    assert picked(model, [1], method="content") == [4]
