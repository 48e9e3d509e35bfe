import numpy as np
import pytest

from bot.library.joining import Register
from data.datasets.musicbrainz import Profile
from data.datasets.raw import Credit, Plays, RawDataset
from engine.artist import Artist
from storage.artists import Entry

KNOWN = [
    Artist(1, "Nirvana", country="GB", kind="group", fame=20),
    Artist(2, "Nirvana", country="US", kind="group", fame=90),
    Artist(3, "Kanye West", ("Ye",), kind="person", genres=("hip hop",), fame=95),
    Artist(4, "Ye", kind="person", fame=5),
    Artist(5, "Kino", ("Кино",), country="RU", kind="group", fame=60),
    Artist(6, "Ghost", country="SE", kind="group", fame=60),
    Artist(7, "Dido", country="GB", kind="person", genres=("pop",), fame=60),
    Artist(8, "Motörhead", kind="group", fame=70),
    Artist(9, "Maze", ("Maze featuring Frankie Beverly",), kind="group", fame=30),
]


@pytest.fixture
def register():
    return Register([Entry(each.id, each.name, str(each.id), None) for each in KNOWN], KNOWN)


def join(register, *named):
    """Most liked first. Gives a known artist's id, a new one's name, or None."""
    found = [Credit(each) if isinstance(each, str) else Credit(*each) for each in named]
    rows = np.arange(len(found))
    places = register.join(RawDataset(found, Plays(rows, rows))).places
    entries = [register.entries[place] if place >= 0 else None for place in places]
    return [entry and (entry.id or entry.name) for entry in entries]


@pytest.mark.parametrize(
    ("names", "joined"),
    [
        (["MOTORHEAD", "кино", "Motorheat"], [8, 5, "Motorheat"]),
        (["nirvana", "Ye"], [2, 4]),
        (["Kanye West feat. Dido", "Various Artists"], [3, None]),
        (["Maze featuring Frankie Beverly"], [9]),
        (["Zénith Qx", "zenith qx!", "!!!", "???"], ["Zénith Qx", "Zénith Qx", "!!!", "???"]),
        (["Ghost (band)", "Dido (singer)", "Kanye West (rapper)"], [6, 7, 3]),
        (["Nirvana (band)", "Nirvana (UK band)"], [2, 1]),
        (["Ghost (band)", "Ghost (Swedish band)"], ["Ghost (band)", 6]),
        (["Ghost (band)", "Ghost"], ["Ghost (band)", 6]),
    ],
)
def test_names(register, names, joined):
    assert join(register, *names) == joined


@pytest.mark.parametrize(
    "titles",
    [
        ["Ghost (Japanese band)"],
        ["Ghost (1984 band)"],
        ["Ghost (singer)"],
        ["Ghost (film)"],
        ["Dido (band)"],
        ["Dido (rapper)"],
        ["Motorhead (band)"],
        ["Ghost (band)", "Ghost (group)"],
    ],
)
def test_a_doubtful_title_stays_apart(register, titles):
    assert join(register, *titles) == titles


def test_namesakes_with_different_mbids_stay_apart(register):
    assert join(register, ("Кино", "a"), ("Кино", "b"), "Кино") == [5, "Кино", 5]
    assert join(register, ("Renamed", "b"), ("Kino", "c"), ("Ghost", "a")) == ["Кино", "Kino", 5]


def test_a_guest_credit_does_not_hand_its_mbid_to_the_lead(register):
    assert join(register, ("Dido feat. Ye", "duet"), ("Dido", "own")) == [7, 7]


def test_a_rerun_finds_the_same_artists(register):
    named = [("Air", "a"), ("Air", "b"), "Air", "Ghost (band)", "Low"]
    join(register, *named)
    size = len(register.entries)
    join(register, *named)
    assert len(register.entries) == size


def test_of_musicbrainz_namesakes_the_compatriot_or_best_known_is_ours(register):
    rows = [
        ("uk", "Nirvana", "GB", 2),
        ("tribute", "Nirvana", "US", 0),
        ("us", "Nirvana", "US", 50),
        ("japan", "Ghost", "JP", 9),
        ("nowhere", "Ghost", None, 0),
        ("lemmy", "Motörhead", "GB", 9),
        ("stranger", "Low", "US", 9),
    ]
    profiles = [
        Profile(mbid, Artist(0, name, country=country), {}, (votes, 0))
        for mbid, name, country, votes in rows
    ]
    assert [profile.mbid for profile in register.recognise(profiles)] == ["uk", "us", "lemmy"]
    assert {e.id: e.mbid for e in register.entries if e.mbid} == {1: "uk", 2: "us", 8: "lemmy"}
