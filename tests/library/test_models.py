import os
import shutil
import time
from contextlib import contextmanager

import pytest

from bot.app import open_app
from bot.library import upkeep
from bot.library.models import Build
from bot.settings import Settings
from data.starter import tables
from storage.backlog import Waiting
from tests.talk import Talk


def flip_last_byte(path):
    stamp, content = path.stat().st_mtime_ns, bytearray(path.read_bytes())
    content[-1] ^= 0xFF
    path.write_bytes(content)
    os.utime(path, ns=(stamp, stamp))


@pytest.mark.parametrize(
    "spoil",
    [flip_last_byte, lambda p: os.truncate(p, 200), lambda p: shutil.rmtree(p.parent.parent)],
)
def test_a_damaged_model_is_rebuilt_and_no_like_is_lost(home, spoil):
    with open_app() as app:
        Talk(app).say("/like Blur")
        before = app.models.served.build.id
    spoil(next(home.glob("models/*/artist_records.npy")))
    with open_app() as app:
        assert "Pulp" in Talk(app).say("/recommend").artists
        assert [path.name for path in home.glob("models/*")] == [app.models.served.build.id]
        assert app.models.served.build.id != before


@contextmanager
def starter_of(rows, folder, monkeypatch):
    """An install whose starter holds just these (key, name) rows."""
    source = tables.FOLDER
    (folder / "artists").mkdir(parents=True)
    for name in ("genres.tsv", "moods.tsv"):
        shutil.copy(source / name, folder)
    columns = list(tables.read_rows()[0])
    cells = [{"key": key, "name": name, "genres": "britpop;rock"} for key, name in rows]
    lines = [columns, *([row.get(column, "") for column in columns] for row in cells)]
    (folder / "artists" / "all.tsv").write_text("".join("\t".join(row) + "\n" for row in lines))
    with monkeypatch.context() as patch:
        patch.setattr(tables, "FOLDER", folder)
        with open_app() as app:
            yield Talk(app)


def test_a_newer_starter_arrives_without_touching_likes(tmp_path, monkeypatch):
    old = [("blur", "Blur"), ("pulp", "Pulpp"), ("gone", "Dropped Band")]
    with starter_of(old, tmp_path / "old", monkeypatch) as talk:
        talk.say("/like Blur, Pulpp, Dropped Band, Suede")
        talk.tap("Keep as typed")
    new = [("oasis", "Oasis"), ("blur-uk", "Blur"), ("pulp", "Pulp"), ("suede", "Suede")]
    with starter_of(new, tmp_path / "new", monkeypatch) as talk:
        assert set(talk.say("/likes").text.splitlines()[1:]) == {
            "Blur · britpop, rock",
            "Pulp · britpop, rock",
            "Suede · britpop, rock",
            "Dropped Band",
        }
        assert talk.say("/recommend").artists == ["Oasis"]


def test_the_bots_own_users_feed_a_model_rebuilt_in_the_background(app, monkeypatch):
    for user_id in range(1, 13):
        Talk(app, user_id).say("/like Slayer, ABBA, Miles Davis, Enya")
    for user_id in range(13, 25):
        Talk(app, user_id).say("/like Blur, Pulp, Drake")
    monkeypatch.setattr(upkeep, "CHECK_SECONDS", 0.05)
    with app.database.transaction() as store:
        store.backlog.note("datasets")  # due at once, so that the test need not sit out the rest
    with upkeep.upkeep(app.settings, app.models):
        deadline = time.time() + 120
        while not app.models.served.build.likes and time.time() < deadline:
            assert Talk(app, 99).say("/similar Blur").artists
            time.sleep(0.2)
    asker = Talk(app, 50)
    asker.say("/like Slayer, ABBA, Miles Davis")
    shown = asker.say("/recommend 20")
    assert "Enya" in shown.artists
    assert "people like you" in shown.text
    assert "liked together" in shown.text


@pytest.mark.parametrize(
    ("likes", "seconds", "cause", "size", "age", "due"),
    [
        (0, 1, "ratings", 1, 5, False),
        (0, 1, "ratings", 1, 15, True),
        (17_000_000, 30, "ratings", 50, 3600, False),
        (17_000_000, 30, "ratings", 50_000, 100, False),
        (17_000_000, 30, "ratings", 50_000, 400, True),
        (17_000_000, 30, "ratings", 1, 90_000, True),
        (17_000_000, 30, "forget", 1, 40, True),
    ],
)
def test_a_rebuild_waits_until_it_is_worth_its_cost(likes, seconds, cause, size, age, due):
    build = Build("id", "recipe", -seconds, seconds, likes)
    assert upkeep.rebuild_is_due(build, {cause: Waiting(size, 0)}, age) is due
    assert not upkeep.rebuild_is_due(build, {}, age)


def test_a_replica_takes_the_model_that_another_built(postgres_url, tmp_path):
    one, two = (Settings(home=str(tmp_path / name), database_url=postgres_url) for name in "ab")
    with open_app(one) as builder, open_app(two) as replica:
        assert builder.models.served.build == replica.models.served.build
        with builder.database.lock("build"):
            newer = builder.models.build().build
        assert replica.models.pick_up().build == newer
        assert Talk(replica).say("/similar Blur").artists
