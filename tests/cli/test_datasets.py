"""`tunekin data import`, `list` and `remove`, from files to the model in use."""

import gzip
import json
from pathlib import Path

import pytest

from bot.app import open_app
from bot.library import importing
from bot.library.joining import Register
from storage.artists import NewEntry
from storage.ratings import Step
from tests.cli.data_command import data, library, served
from tests.data.datasets import samples
from tests.data.datasets.samples import artist_record, mbid
from tests.shared import DATASETS, needs_shared

LIKES = "user,artist\na,Zorblat\na,ZORBLAT!\na,Quenna feat. Zorblat\nb,Quenna\nb,Various Artists\n"
TAGS = "artist,tag\nzorblat,shoegaze\nzorblat,seen live\n"


@pytest.fixture(autouse=True)
def without_starter(isolated, monkeypatch):
    monkeypatch.setenv("TUNEKIN_STARTER", "0")


def write(path, content):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def names():
    return [each["name"] for each in json.loads(data("list", "--json").out)]


@pytest.mark.parametrize(
    "calls",
    [
        [["club"]],
        [["club/tags.csv", "club/likes.csv"]],
        [["club/likes.csv"], ["club/tags.csv"], ["club"]],
    ],
)
def test_likes_and_tags_meet_however_they_are_imported(calls):
    write("club/likes.csv", LIKES), write("club/tags.csv", TAGS), write("club/notes.txt", "Hi")
    for paths in calls:
        assert data("import", *paths).status == 0
    assert names() == ["club/likes", "club/tags"]
    assert "club/likes: 2 listeners, 2 artists, 3 likes" in data("list").out
    assert served("Zorblat").genres == ("shoegaze",)


def test_results_and_progress_go_to_their_own_streams():
    result = data("import", write("club/likes.csv", LIKES))
    assert result.out == "Added club/likes: 2 listeners, 2 artists, 3 likes.\n"
    assert result.err.splitlines()[-1] == "Building the model"


def test_importing_again_changes_nothing_even_from_a_copy():
    data("import", write("club/likes.csv", LIKES))
    before = library()
    copy = write("elsewhere/copy.csv.gz", gzip.compress(LIKES.replace(",", ";").encode()))
    assert data("import", "club/likes.csv", copy).out.startswith("Already imported as club/likes")
    assert library() == before


def test_files_of_one_name_stay_apart_and_a_changed_file_replaces_itself():
    data("import", write("a/club/likes.csv", LIKES))
    data("import", write("b/club/likes.csv", "user,artist\nc,Other\n"))
    result = data("import", write("b/club/likes.csv", "user,artist\nc,Newer\n"))
    assert result.out.startswith("Replaced club/likes-2:")
    assert [bool(served(name)) for name in ("Zorblat", "Other", "Newer")] == [True, False, True]
    assert "could mean club/likes or club/likes-2" in data("remove", "club").err


@pytest.mark.parametrize("bad", ["user,artist\na,\n", "who,what\na,b\n", "user,artist\na,V/A\n"])
def test_one_bad_file_among_several_changes_nothing(bad):
    data("import", write("club/likes.csv", LIKES))
    before = library()
    write("new/good.csv", "user,artist\nc,Other\n"), write("new/wrong.csv", bad)
    result = data("import", "new")
    assert (result.status, result.out) == (1, "")
    assert "wrong.csv" in result.err.splitlines()[-1]
    assert library() == before


def test_wrong_calls():
    assert data("import", "absent.csv").status == 2
    data("import", write("club/likes.csv", LIKES))
    assert [data("remove", "club/likes", name).status for name in ("absent", "")] == [2, 2]
    assert names() == ["club/likes"]


@pytest.mark.parametrize("name", ["club/likes", "club", "likes", "likes.csv", "./club/likes.csv"])
def test_removing_spares_users_likes(name):
    data("import", write("club/likes.csv", LIKES))
    liked = served("Zorblat").id
    with open_app() as app, app.database.transaction() as store:
        store.ratings.apply(7, Step({liked: None}, {liked: True}))
    assert data("remove", name).out == "Removed club/likes.\n"
    assert (names(), served("Quenna"), served("Zorblat").id) == ([], None, liked)
    data("import", "club")
    assert served("Zorblat").id == liked


def test_names_merge_with_the_starter(monkeypatch):
    monkeypatch.delenv("TUNEKIN_STARTER")
    data("import", write("likes.csv", "user,artist\na,Placebo (band)\na,BJORK\na,Zorblat\n"))
    assert served("Placebo (band)").name == "Placebo"
    assert served("bjork").name == "Björk"
    assert served("Zorblat").fame is None


def test_without_the_starter_titles_stay_as_given():
    data("import", write("likes.csv", "user,artist\na,Placebo (band)\n"))
    assert served("Placebo (band)").name == "Placebo (band)"


def test_musicbrainz_describes_only_the_artists_that_we_know():
    top = [("zorblat", mbid(1), 9), ("Quenna", None, 5)]
    listens = write("listens.tar.zst", samples.statistics_dump(samples.statistics_lines(top)))
    aliases = [{"name": "Зорблат"}, {"name": "Zorb", "type": "Search hint"}]
    life = {"life-span": {"begin": "1970-05-01", "end": None}}
    dump = samples.artist_dump(
        artist_record(1, "Zorblat", 3, country="FI", type="Person", aliases=aliases, **life),
        artist_record(2, "Zorblat", 90, country="US"),
        artist_record(3, "Quenna", 0, country="NO"),
        artist_record(4, "Quenna", 7, country="PE", type="Group", **life),
        artist_record(5, "Stranger", 7),
    )
    assert data("import", write("artist.tar.xz", dump), listens).status == 0
    zorblat, quenna = served("Зорблат"), served("Quenna")
    assert (zorblat.name, zorblat.country, zorblat.kind) == ("Zorblat", "FI", "person")
    assert (zorblat.begin, zorblat.genres, zorblat.aliases) == (1990, ("shoegaze",), ("Зорблат",))
    assert (quenna.country, quenna.begin, served("Stranger")) == ("PE", 1970, None)
    before = library()
    data("import", "artist.tar.xz", listens)
    assert library() == before
    data("remove", "musicbrainz")
    assert served("Quenna").country is None


def test_an_artist_looked_up_during_an_import_keeps_one_id(monkeypatch):
    join = Register.join

    def join_beside_a_lookup(register, raw):
        with open_app() as app, app.database.transaction() as store:
            store.artists.add([NewEntry("Zorblat", mbid=mbid(1))])
        return join(register, raw)

    monkeypatch.setattr(Register, "join", join_beside_a_lookup)
    monkeypatch.setattr(importing, "BATCH", 1)
    data("import", write("likes.csv", f"user,artist,mbid\na,Quenna,\na,Zorblat,{mbid(1)}\n"))
    assert (served("Zorblat").id, served("Quenna").id) == (1, 2)


@needs_shared
def test_the_shared_datasets_import(monkeypatch):
    monkeypatch.setattr("bot.library.models.Models.build", lambda models: None)  # takes seconds
    assert data("import", str(DATASETS)).status == 0
    listed = {each["name"]: each for each in json.loads(data("list", "--json").out)}
    assert {name: each["listeners"] for name, each in listed.items()} == {
        "datasets/lastfm-matrix-germany": 1226,  # the other 31 like nobody
        "doremus/artists": 0,
        "doremus/data": 100,
        "facebook-likes/likes": 52069,
        "facebook-likes/tags": 0,
        "hetrec": 1892,
    }
    assert listed["facebook-likes/tags"]["tags"] == 17045


def test_on_postgresql(postgres_url, monkeypatch):
    monkeypatch.setenv("TUNEKIN_DATABASE_URL", postgres_url)
    write("club/likes.csv", f"user,artist,mbid\na,Zorblat,{mbid(1)}\na,Quenna,\n")
    write("club/tags.csv", TAGS)
    assert data("import", "club").status == 0
    assert served("Zorblat").genres == ("shoegaze",)
    assert data("remove", "club").status == 0
    assert served("Zorblat") is None
