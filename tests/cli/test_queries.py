import json
import subprocess
import sys

import pytest

from tests.cli.commands import answer, tunekin

pytestmark = pytest.mark.usefixtures("home")


def names(picks):
    return [pick["name"] for pick in picks]


def test_recommend_and_similar_rank_as_the_bot_does(talk):
    assert (
        names(answer("similar", "miles", "davis", "-n", 5))
        == talk.say("/similar miles davis").artists
    )
    talk.say("/like Slayer, Björk, Bach")
    picks = answer("recommend", "Slayer", "Björk", "Bach", "-n", 5)
    assert names(picks) == talk.say("/recommend").artists
    assert [pick["score"] for pick in picks] == sorted((p["score"] for p in picks), reverse=True)


def test_up_to_500_artists():
    assert len(set(names(answer("recommend", "Blur", "-n", 500)))) == 500
    tunekin("recommend", "Blur", "-n", 501, status=2)


def test_a_batch_passes_over_unknown_names():
    lines = '["Blur", "Qzxwv Jjkk"]\n["Qzxwv Jjkk"]\n[]\n["Blur"]\n'
    out = tunekin("recommend", "--batch", "-", stdin=lines).stdout.splitlines()
    assert out[0] == out[3]
    assert [len(json.loads(line)) for line in out] == [10, 0, 0, 10]


def test_a_bad_batch_line_is_named_before_any_answer():
    done = tunekin("similar", "--batch", "-", stdin='"Blur"\n["Blur"]\n', status=2)
    assert (done.stdout, "line 2" in done.stderr) == ("", True)


def test_an_unclear_name_fails_with_suggestions():
    done = tunekin("similar", "billie eyelash", status=1)
    assert (done.stdout, "Did you mean Billie Eilish" in done.stderr) == ("", True)


def test_find_matches_only_what_the_bot_accepts():
    assert answer("find", "beatles")["match"]["name"] == "The Beatles"
    assert answer("find", "zzzzqqqq") == {"match": None, "suggestions": []}


def test_ask_reads_and_answers_and_stores_nothing(app):
    asked = answer("ask", "4 swedish bands like Opeth")
    assert (asked["reading"]["artists"], asked["reading"]["count"]) == (["Opeth"], 4)
    assert [artist["country"] for artist in asked["artists"]] == ["SE"] * 4
    assert answer("ask", "I love Blur")["reading"]["intent"] == "like"
    with app.database.reading() as store:
        assert store.users.count() == 0


@pytest.mark.parametrize(
    ("name", "value", "status"),
    [("TUNEKIN_SEND_RATE", "fast", 2), ("TUNEKIN_DATABASE_URL", "mysql://me:secret@x/y", 1)],
)
def test_a_wrong_setting_is_named(monkeypatch, name, value, status):
    monkeypatch.setenv(name, value)
    error = tunekin("find", "Blur", status=status).stderr
    assert name in error
    assert "secret" not in error


def test_settings_are_read_from_a_dotenv_file(tmp_path):
    (tmp_path / ".env").write_text("TUNEKIN_STARTER=0\n")
    assert answer("find", "Blur")["match"] is None


@pytest.mark.parametrize(
    ("arguments", "spared"),
    [
        (["--help"], {"numpy", "scipy", "sqlalchemy"}),
        (["similar", "Blur"], {"scipy", "pandas", "alembic", "telegram", "httpx", "matplotlib"}),
    ],
)
def test_heavy_libraries_are_not_imported_without_need(arguments, spared):
    command = [sys.executable, "-X", "importtime", "-m", "bot.cli", *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "typer" in imported
    assert not imported & spared
