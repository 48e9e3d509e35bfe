import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.names.index import NameIndex, Resolution
from tests.engine.names.catalogues import KNOWN, Names, group, person, row
from tests.shared import SHARED, needs_shared

NAMES = Names(*KNOWN)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("tupac", "2Pac"),
        ("El-P", "El‐P"),
        ("tiesto", "Tiësto"),
        ("Jane's Addiction", "Jane’s Addiction"),
        ("아이유", "IU"),
        ("!!!", "!!!"),
        ("the pixies", "Pixies"),
        ("beatles", "The Beatles"),
        ("Cure, The", "The Cure"),
        ("the the", "The The"),
        ("acdc", "AC/DC"),
        ("r e m", "R.E.M."),
        ("guns and roses", "Guns N' Roses"),
        ("gunsnroses", "Guns N' Roses"),
        ("florence and the machine", "Florence + the Machine"),
        ("asap rocky", "A$AP Rocky"),
        ("radiohed", "Radiohead"),
        ("metalica", "Metallica"),
        ("pink floy", "Pink Floyd"),
        ("pink floid", "Pink Floyd"),
        ("bowie", "David Bowie"),
        ("bach", "Johann Sebastian Bach"),
        ("vivaldi", "Antonio Vivaldi"),
        ("dylan", "Bob Dylan"),
        ("kendrick", "Kendrick Lamar"),
        ("soad", "System of a Down"),
        ("sakamoto ryuichi", "Ryuichi Sakamoto"),
        ("Taylor, James", "James Taylor"),
        ("Сергей Рахманинов", "Sergei Rachmaninov"),
        ("vladimir vysotsky", "Владимир Высоцкий"),
        ("металлика", "Metallica"),
        ("Владимира Высоцкого", "Владимир Высоцкий"),
    ],
)
def test_a_safe_name_is_matched(typed, meant):
    assert NAMES.match(typed) == meant


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("Gibbs", "Jibbs"),
        ("Ryan Adams", "Bryan Adams"),
        ("Taylor James", "James Taylor"),
        ("Beagles", "Eagles"),
        ("Metallic", "Metallica"),
        ("Midnight", "The Midnight"),
        ("The Drake", "Drake"),
        ("Maroon 6", "Maroon 5"),
        ("msue", "Muse"),
        ("teh cure", "The Cure"),
        ("floid", "Pink Floyd"),
        ("jackson", "Michael Jackson"),
        ("j jackson", "Janet Jackson"),
        ("johann bach", "Johann Sebastian Bach"),
        ("21 pilots", "Twenty One Pilots"),
        ("ьуефддшсф", "Metallica"),
        ("コールドプレイ", "Coldplay"),
        ("Рахманинов", "Sergei Rachmaninov"),
        ("Queen - Bohemian Rhapsody", "Queen"),
    ],
)
def test_a_doubtful_name_is_asked_about(typed, offered):
    assert NAMES.match(typed) is None
    assert NAMES.offers(typed)[0] == offered


@pytest.mark.parametrize(
    "typed", ["", " ", "\u200b", "???", "🔥", "asdfghjkl", "ывапролджэ", "queen " * 2000]
)
def test_gibberish_gets_nothing(typed):
    assert NAMES.index.resolve(typed) == Resolution(typed)


def test_an_exact_name_beats_a_better_known_near_one_even_if_absent():
    assert NAMES.match("Noah Cyrus") is None
    names = Names(*KNOWN, person("Noah Cyrus", 30), group("Metallika", 5), row("Gibbs"))
    for name in ("Noah Cyrus", "Metallika", "Gibbs"):
        assert names.match(name.lower()) == name


def test_an_alias_in_another_script_does_not_capture_a_latin_name():
    names = Names(person("Alla Pugacheva", 70, "Примадонна"))
    assert (names.match("Prima Donna"), names.offers("Prima Donna")) == (None, ["Alla Pugacheva"])


def test_an_artist_is_no_rival_to_itself():
    assert Names(person("Kesha", 70, "Ke$ha")).index.resolve("ke$ha") == Resolution("ke$ha", 1)


def test_a_space_keeps_two_artists_apart():
    names = Names(group("BABYMONSTER", 65), row("Baby Monster"))
    assert names.match("babymonster") == "BABYMONSTER"
    assert names.match("baby monster") == "Baby Monster"


@pytest.mark.parametrize(
    ("junk", "star"),
    [("Metalica", "Metallica"), ("Beatles", "The Beatles"), ("Bowie", "David Bowie")],
)
def test_a_junk_row_does_not_capture_a_stars_name(junk, star):
    names = Names(*KNOWN, row(junk))
    assert (names.match(junk.lower()), names.offers(junk.lower())) == (star, [junk])
    assert (names.match(junk), names.offers(junk)) == (None, [star, junk])
    assert [names.name(each) for each in names.index.exact(junk)] == [junk]


def test_namesakes_are_offered_and_near_equals_asked_about():
    index = Names(
        group("Nirvana", 25), group("Nirvana", 90), person("Eve", 50), person("Eve", 53)
    ).index
    assert index.resolve("nirvana") == Resolution("nirvana", 2, (1,))
    assert index.resolve("eve") == Resolution("eve", None, (4, 3))


def test_a_stars_nickname_does_not_silently_replace_an_artists_name():
    index = Names(person("Lil Uzi Vert", 85, "Uzi"), person("UZI", 35)).index
    assert index.resolve("uzi") == Resolution("uzi", None, (1, 2))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Nirvana (UK)", 2),
        ("nirvana (British band)", 2),
        ("Nirvana [US]", 1),
        ("Nirvana (band)", 1),
        ("Nirvana (psychedelic)", 2),
        ("Nirvana (Swedish band)", None),
        ("Nirvana (singer)", None),
    ],
)
def test_a_note_in_brackets_picks_the_namesake(typed, meant):
    found = Names(
        group("Nirvana", 90, country="US", genres=("grunge",)),
        group("Nirvana", 20, country="GB", genres=("psychedelic pop",)),
    ).index.resolve(typed)
    assert found.match == meant
    assert {found.match, *found.suggestions} >= {1, 2}


def test_exact_puts_names_first_then_the_very_spelling_then_the_best_known():
    index = Names(person("Other", 99, "Mana"), person("Mana", 20), group("Maná", 70)).index
    assert index.exact("Mana") == (2, 3, 1)
    assert index.exact("Maná") == index.exact("mana!") == (3, 2, 1)
    assert index.exact("manna") == index.exact("") == ()


def test_an_empty_key_matches_nothing_and_an_empty_catalogue_works():
    assert Names(row(" "), row("\u200b")).index.resolve("") == Resolution("")
    assert Names().split("queen, pearl jam") == ["queen?", "pearl jam?"]


def test_the_arrays_work_memory_mapped(tmp_path):
    for name, array in NAMES.arrays.items():
        np.save(tmp_path / name, array, allow_pickle=False)
    index = NameIndex({path.stem: np.load(path, mmap_mode="r") for path in tmp_path.glob("*.npy")})
    assert NAMES.name(index.resolve("radiohed").match) == "Radiohead"


@given(st.lists(st.text(min_size=1), min_size=1, max_size=6), st.text())
def test_any_catalogue_finds_its_own_names_and_bears_any_text(spellings, typed):
    index = Names(*(group(name, 50) for name in spellings)).index
    for number, name in enumerate(spellings, 1):
        if any(map(str.isalnum, name)):
            assert number in index.exact(name)
    found = index.resolve(typed)
    assert found.match not in found.suggestions
    assert len(set(found.suggestions)) == len(found.suggestions) <= 4


@given(st.sampled_from([each for each in NAMES.artists if len(each.name) > 7]), st.data())
def test_a_dropped_letter_never_loses_the_artist(artist, data):
    at = data.draw(st.integers(0, len(artist.name) - 1))
    found = NAMES.index.resolve(artist.name[:at] + artist.name[at + 1 :])
    assert artist.id in ([found.match] if found.match else found.suggestions[:3])


@needs_shared
def test_the_shared_cases_against_the_starter(starter_model):
    index, missed = starter_model.names, []
    lines = (SHARED / "cases/names.tsv").read_text(encoding="utf-8").splitlines()
    for typed, _, meant in (line.partition("\t") for line in lines):
        found, right = index.resolve(typed), index.exact(meant)
        assert found.match in (None, *right), typed
        if meant and not found.match and not set(right) & set(found.suggestions[:3]):
            missed.append(typed)
    assert len(missed) <= 0.04 * len(lines), missed
