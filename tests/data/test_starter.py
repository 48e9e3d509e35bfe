"""The starter catalogue's tables. A failure lists the rows to fix."""

import re
from collections import defaultdict
from datetime import UTC, datetime
from itertools import combinations

import pytest

from bot.english.places import COUNTRY_NAMES
from data.starter.tables import FOLDER, read_rows, read_table, read_vocabulary, split, to_artist
from engine.artist import TRAITS
from engine.names.fold import fold
from engine.vocabulary import word_key

ARTIST_TABLES = sorted(FOLDER.glob("artists/*.tsv"))
WORD_TABLES = [FOLDER / "genres.tsv", FOLDER / "moods.tsv"]
AUDIENCE_TABLES = sorted(FOLDER.glob("audiences/*.tsv"))
COLUMNS = [
    *("key", "name", "aliases", "country", "years", "breakthrough", "type", "genres", "moods"),
    *TRAITS,
    *("fame", "kin"),
]
EARLIEST_YEAR = 800
# Countries whose music is mostly sung in English, or where English is the common language.
ENGLISH_SPEAKING = {
    *("AU", "CA", "GB", "GG", "IE", "IM", "JE", "NZ", "US"),
    *("AG", "BB", "BM", "BS", "BZ", "DM", "GD", "GY", "JM", "KN", "LC", "TT", "VC", "VG", "VI"),
    *("GH", "KE", "LR", "NG", "SG", "SL", "UG", "ZA", "ZM", "ZW"),
}
ERAS = {
    *("medieval", "renaissance", "baroque", "classical period", "romantic era", "late romantic"),
    *("impressionism", "modernism", "neoclassicism", "serialism", "minimalism"),
    "contemporary classical",
}


@pytest.fixture(scope="module")
def rows():
    return read_rows()


@pytest.fixture(scope="module")
def artists(rows):
    ids = {row["key"]: number for number, row in enumerate(rows)}
    return {row["key"]: to_artist(row, ids) for row in rows}


@pytest.fixture(scope="module")
def vocabulary():
    return read_vocabulary()


def clashes(pairs):
    """The words that have more than one owner, from (word, owner) pairs."""
    owners = defaultdict(list)
    for word, owner in pairs:
        owners[word].append(owner)
    return {word: found for word, found in owners.items() if len(found) > 1}


def name_key(name):
    return fold(name).removeprefix("the ").replace(" ", "")


@pytest.mark.parametrize(
    "path", ARTIST_TABLES + WORD_TABLES + AUDIENCE_TABLES, ids=lambda path: path.stem
)
def test_table_is_sorted(path):
    firsts = [next(iter(row.values())) for row in read_table(path)]
    assert firsts == sorted(set(firsts))


@pytest.mark.parametrize("path", ARTIST_TABLES, ids=lambda path: path.stem)
def test_every_line_has_every_column(path):
    header, *lines = path.read_text(encoding="utf-8-sig").splitlines()
    assert header.split("\t") == COLUMNS
    assert [line for line in lines if line.count("\t") != len(COLUMNS) - 1] == []


@pytest.mark.parametrize(
    ("column", "pattern"),
    [
        ("key", r"[a-z0-9]+(-[a-z0-9]+)*"),
        ("name", r"\S(.*\S)?"),
        ("years", r"(\d{3,4}-(\d{3,4})?)?"),
        ("breakthrough", r"(\d{3,4})?"),
        ("type", "person|group"),
        ("fame", r"[1-9]\d?"),
        *((trait, r"\d?") for trait in TRAITS),
    ],
)
def test_values_are_in_range(rows, column, pattern):
    assert [row["key"] for row in rows if not re.fullmatch(pattern, row[column])] == []


@pytest.mark.parametrize("column", ["aliases", "genres", "moods", "kin"])
def test_lists_have_no_blanks_or_repeats(rows, column):
    def is_tidy(items):
        return len(set(items)) == len(items) and all(
            item and item == item.strip() for item in items
        )

    assert [row["key"] for row in rows if not is_tidy(split(row[column]))] == []


def test_keys_are_unique(rows):
    assert clashes((row["key"], row["name"]) for row in rows) == {}


TOLD_APART = {("rose", "the-rose")}  # checked: a singer and a band


def test_no_artist_is_entered_twice(artists):
    """Rows may share a name or an alias only if country or genres tell them apart."""
    namesakes = clashes(
        (name, key)
        for key, artist in artists.items()
        for name in {name_key(name) for name in (artist.name, *artist.aliases)}
    )
    twins = [
        (one, other)
        for keys in namesakes.values()
        for one, other in combinations(keys, 2)
        if artists[one].country == artists[other].country
        and set(artists[one].genres) & set(artists[other].genres)
        and (one, other) not in TOLD_APART
    ]
    assert twins == []


def test_kin_are_other_artists_in_the_catalogue(rows, artists):
    wrong = [
        (row["key"], kin)
        for row in rows
        for kin in split(row["kin"])
        if kin not in artists or kin == row["key"]
    ]
    assert wrong == []


def test_everyone_has_four_kin(artists):
    assert [key for key, artist in artists.items() if len(artist.kin) < 4] == []


def test_everyone_has_two_to_five_genres(artists):
    assert [key for key, artist in artists.items() if not 2 <= len(artist.genres) <= 5] == []


def test_genres_are_in_the_tree(artists, vocabulary):
    used = {genre for artist in artists.values() for genre in artist.genres}
    assert used - vocabulary.parents.keys() == set()


def test_moods_are_known(artists, vocabulary):
    used = {mood for artist in artists.values() for mood in artist.moods}
    assert used - vocabulary.mood_synonyms.keys() == set()


def test_countries_are_known(artists):
    used = {artist.country for artist in artists.values() if artist.country}
    assert used - COUNTRY_NAMES.keys() == set()


def test_years_are_in_order(artists):
    """A breakthrough may follow the end: some became known only after they had died or split."""
    this_year = datetime.now(UTC).year

    def is_ordered(first, second):
        years = [year for year in (EARLIEST_YEAR, first, second, this_year) if year is not None]
        return years == sorted(years)

    wrong = [
        key
        for key, artist in artists.items()
        if not (
            is_ordered(artist.begin, artist.end) and is_ordered(artist.begin, artist.breakthrough)
        )
    ]
    assert wrong == []


def test_every_genre_leads_to_a_root(vocabulary):
    for genre in vocabulary.parents:
        path = [genre]
        while parent := vocabulary.parents[path[-1]]:
            assert parent in vocabulary.parents, path
            assert parent not in path, path
            path.append(parent)


@pytest.mark.parametrize("table", ["genre_synonyms", "mood_synonyms"])
def test_no_word_has_two_meanings(vocabulary, table):
    meanings = (
        (key, word)
        for word, synonyms in getattr(vocabulary, table).items()
        for key in {word_key(spelling) for spelling in (word, *synonyms)}
    )
    assert clashes(meanings) == {}


def test_there_are_5000_artists(artists):
    assert len(artists) >= 5000


def test_800_broke_through_after_2015(artists):
    assert sum((artist.breakthrough or 0) > 2015 for artist in artists.values()) >= 800


def test_300_are_composers(artists):
    """The tables do not mark composers, so count people filed first under an era or film score."""
    styles = ERAS | {"film score"}
    people = [artist for artist in artists.values() if artist.kind == "person"]
    assert sum(person.genres[0] in styles for person in people) >= 300


def test_300_play_jazz(artists, vocabulary):
    assert sum(vocabulary.family(artist.genres[0]) == "jazz" for artist in artists.values()) >= 300


def test_1200_are_from_outside_the_english_speaking_world(artists):
    countries = [artist.country for artist in artists.values() if artist.country]
    assert sum(country not in ENGLISH_SPEAKING for country in countries) >= 1200


@pytest.mark.parametrize("path", AUDIENCE_TABLES, ids=lambda path: path.stem)
def test_an_audience_has_a_size_and_distinct_known_favourites(path, artists):
    def is_sound(row):
        keys = split(row["favourites"])
        return 1 <= int(row["size"]) <= 9 and len(artists.keys() & set(keys)) == len(keys) >= 10

    assert [row["audience"] for row in read_table(path) if not is_sound(row)] == []
