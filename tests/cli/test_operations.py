import sqlite3
from contextlib import closing

import pytest

from bot.app import open_app
from tests.cli.commands import tunekin
from tests.talk import Talk


def likes():
    with open_app() as app:
        return Talk(app).rated()


def like(names):
    with open_app() as app:
        return Talk(app).say(f"/like {names}")


@pytest.fixture
def backup(home, tmp_path):
    (tmp_path / "likes.csv").write_text("user,artist\n1,Blur\n1,Qzxwv\n")
    tunekin("data", "import", "likes.csv")
    with open_app() as running:
        Talk(running).say("/like Blur, Qzxwv")
        tunekin("backup", "saved.db")
    return tmp_path / "saved.db"


def test_a_backup_restores_into_a_new_home(backup, monkeypatch, tmp_path):
    monkeypatch.setenv("TUNEKIN_HOME", str(tmp_path / "new"))
    assert "1 dataset" in tunekin("restore", backup).stdout
    assert likes() == ["Blur", "Qzxwv"]
    assert "exists already" in tunekin("backup", backup, status=1).stderr
    files = [backup, *(tmp_path / "new").rglob("*")]
    assert [path for path in files if path.stat().st_mode & 0o077] == []


def test_data_is_replaced_only_when_asked_and_is_kept(backup, home):
    undo = like("Pulp")
    assert "--force" in tunekin("restore", backup, status=1).stderr
    with open_app() as running:
        Talk(running).say("/likes")
        assert "Stop the bot" in tunekin("restore", backup, "--force", status=1).stderr
    assert likes() == ["Blur", "Qzxwv", "Pulp"]
    tunekin("restore", backup, "--force")
    like("Suede")
    with open_app() as app:  # the old button's step id now belongs to Suede
        assert "no longer works" in Talk(app).tap("Undo", undo).toast
    assert likes() == ["Blur", "Qzxwv", "Suede"]
    tunekin("restore", next(home.glob("before-restore-*.db")), "--force")
    assert likes() == ["Blur", "Qzxwv", "Pulp"]


@pytest.mark.parametrize("spoil", [lambda b: b[: len(b) // 2], lambda b: b"hello", lambda b: b""])
def test_a_damaged_backup_changes_nothing(backup, spoil):
    backup.write_bytes(spoil(backup.read_bytes()))
    assert "damaged" in tunekin("restore", backup, "--force", status=1).stderr
    assert likes() == ["Blur", "Qzxwv"]


def test_a_damaged_database_is_reported_and_restored(backup, home):
    (home / "tunekin.db").write_bytes(b"rubbish" * 1000)
    assert "tunekin restore" in tunekin("doctor", status=1).stdout
    assert "tunekin restore" in tunekin("chat", status=1).stderr
    tunekin("restore", backup, "--force")
    assert likes() == ["Blur", "Qzxwv"]


def test_an_install_moves_to_postgresql_and_back(backup, postgres_url, monkeypatch, tmp_path):
    monkeypatch.setenv("TUNEKIN_DATABASE_URL", postgres_url)
    tunekin("restore", backup)
    like("Pulp, Zzyzx Jjkk")
    with open_app() as app:
        talk = Talk(app)
        talk.say("/like Zzyzx Jjkk")
        talk.tap("Keep as typed")
    tunekin("backup", "second.db")
    monkeypatch.delenv("TUNEKIN_DATABASE_URL")
    monkeypatch.setenv("TUNEKIN_HOME", str(tmp_path / "new"))
    tunekin("restore", "second.db")
    assert likes() == ["Blur", "Qzxwv", "Pulp", "Zzyzx Jjkk"]


def test_a_newer_database_is_refused_untouched(home):
    with closing(sqlite3.connect(home / "tunekin.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = (home / "tunekin.db").read_bytes()
    assert "newer tunekin" in tunekin("chat", stdin="/like Blur\n", status=1).stderr
    assert "newer tunekin" in tunekin("doctor", status=1).stdout
    assert (home / "tunekin.db").read_bytes() == before


def test_doctor_passes_a_sound_install_and_finds_a_damaged_model(home):
    assert "ok    Model" in tunekin("doctor").stdout
    next(home.glob("models/*/artist_records.npy")).write_bytes(b"")
    assert "FAIL  Model" in tunekin("doctor", status=1).stdout
