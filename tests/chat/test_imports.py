import logging
import re

import pytest
from msgspec.structs import replace

from bot.app import App, open_app
from bot.chat.imports import matching, preview
from bot.chat.messages import Document
from bot.settings import Settings
from bot.terminal import Terminal
from storage.ratings import Step
from tests.data.exports.layouts import (
    BANNED,
    LAYOUTS,
    LIKED,
    PRIVATE,
    UNKNOWN,
    account_history,
    as_csv,
    listen,
)
from tests.music_services import LASTFM_KEY, mbid_of, record, serving
from tests.talk import Talk


@pytest.fixture
def services(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


@pytest.fixture
def app(home, services):
    with open_app(Settings(home=str(home), **services.settings)) as opened:
        yield opened


def send(talk, content):
    return talk.send(Document("file", len(content), lambda: content))


def imported(talk, content):
    send(talk, content)
    talk.tap("✓ Add")
    return talk.rated()[::-1]


def ratings(talk):
    with talk.app.database.reading() as store:
        return store.ratings.of(talk.person.id)


def well_known(model, count):
    artists = (model.catalogue.at(each) for each in model.by_popularity)
    return [each.name for each in artists if len(model.names.exact(each.name)) == 1][:count]


def look_up(talk, services, artist, label):
    services.artists = [{**artist, "aliases": [{"name": f"Zzyzx {label}"}]}]
    talk.say(f"/like Zzyzx {label}")
    talk.tap("Look it up")
    return list(ratings(talk))[-1]


def test_fifty_names_with_four_unknown_are_previewed_confirmed_and_undone(talk, starter_model):
    known, unknown = well_known(starter_model, 46), [f"Zzyzx {n}qwv" for n in "abcd"]
    shown = talk.say("/import " + "\n".join(known + unknown))
    assert "Likes to add (46)" in shown.text and ratings(talk) == {}
    done = talk.tap("✓ Add 46")
    assert "46 added" in done.text
    assert all(name in shown.text and name in done.text for name in unknown)
    assert talk.rated()[::-1] == known
    assert "no longer works" in talk.tap("✓ Add 46", on=shown).toast
    talk.say("/undo")
    assert ratings(talk) == {}


def test_import_alone_explains_and_takes_the_next_message_and_a_typed_yes(talk):
    assert "20 MB" in talk.say("/import").text
    talk.say("1. beatles\n2. Radiohaed\n3. Daft Punk feat. Drake\n4. Portishead - Roads")
    talk.say("yes")
    assert talk.rated()[::-1] == ["The Beatles", "Radiohead", "Daft Punk", "Portishead"]


def test_a_file_ends_the_wait_for_a_list_and_cancel_adds_nothing(talk):
    talk.say("/import")
    shown = send(talk, LAYOUTS["list.txt"])
    assert "Likes to add" not in talk.say("thanks").text
    talk.tap("Cancel", on=shown)
    assert "no longer works" in talk.tap("✓ Add", on=shown).toast
    assert ratings(talk) == {}


def test_unknown_names_can_be_kept_and_one_undo_takes_all_back(talk):
    for _ in range(2):
        assert "Not recognised (1)" in send(talk, LAYOUTS["lastfm.csv"]).text
        talk.tap("keep 1 more as typed")
        assert set(talk.rated()) == {*LIKED, UNKNOWN}
        assert "nothing new" in send(talk, LAYOUTS["lastfm.csv"]).text
        talk.say("/undo")
        assert ratings(talk) == {}


def test_a_service_s_names_are_never_guessed_but_can_be_gone_through(talk):
    seen = send(talk, account_history([("Radiohaed", 10**5), ("Blur, Pulp", 10**5)]))
    assert "Likes to add" not in seen.text and "Not recognised (2)" in seen.text
    talk.tap("Go through")
    talk.tap("Radiohead")
    assert talk.rated() == ["Radiohead"]


def test_many_unknown_names_come_as_a_file_or_fifty_questions_at_a_time(talk):
    unknown = [f"Zzyzx {n}qwv" for n in range(60)]
    send(talk, as_csv([["Artist", "Track"], *([name, "A"] for name in unknown)]))
    (message,) = talk.tap("List the unrecognised").reply.messages
    assert message.attachment.content.decode().splitlines() == unknown
    shown = talk.last
    for first in (unknown[0], unknown[50]):
        assert f"“{first}”" in talk.tap("Go through", on=shown).text


@pytest.mark.parametrize(
    ("credit", "lead"),
    [
        ("Crosby, Stills, Nash & Young", "Crosby, Stills, Nash & Young"),
        ("Simon & Garfunkel & Drake", "Simon & Garfunkel"),
        ("Queen & David Bowie", "Queen"),
        ("Drake, Zzyzx Qwv & Other", "Drake"),
        ("Daft Punk (feat. Zzyzx)", "Daft Punk"),
        ("10000 Maniacs", "10,000 Maniacs"),
        ("Queen, Zzyzx & Qwv", None),
        ("Queen & the Zzyzx Qwv", None),
        ("Zzyzx Qwv & Drake", None),
    ],
)
def test_a_credit_goes_to_its_lead_and_no_real_name_is_cut(talk, credit, lead):
    found = imported(talk, as_csv([["Artist", "Track"], ["Blur", "A"], [credit, "B"]]))
    assert found == ["Blur", *filter(None, [lead])]


def test_in_a_long_history_the_barely_played_are_left_out(talk):
    plays = {"Pulp": 3, "Blur": 200, "Oasis": 2, "Suede": 1, "Suede feat. Drake": 2}
    history = account_history([(name, 10**5) for name, n in plays.items() for _ in range(n)])
    assert "least played: 1" in send(talk, history).text
    assert imported(talk, history) == ["Blur", "Pulp", "Suede"]


def test_only_the_most_played_count_but_a_list_is_taken_whole(app, starter_model, monkeypatch):
    monkeypatch.setattr(matching, "SEARCHED_CHARACTERS", 0)
    known = well_known(starter_model, 600)
    counts = as_csv([["Artist", "Plays"], *([name, 1000 - n] for n, name in enumerate(known))])
    assert imported(Talk(app, 1), counts) == known[:500]
    assert imported(Talk(app, 2), "\n".join(known).encode()) == known


def test_an_import_overturns_nothing_and_a_banned_artist_is_a_dislike(talk):
    talk.say("/dislike Radiohead")
    shown = send(talk, LAYOUTS["spotify-account.zip"])
    assert "as you rated them before: 1" in shown.text
    talk.say("/dislike Björk")
    talk.tap("✓ Add", on=shown)
    assert set(talk.rated()) == set(LIKED[2:])
    assert set(talk.rated(liked=False)) == {"Radiohead", "Björk", BANNED}


def test_a_dislike_kept_as_typed_stands_once_somebody_has_looked_the_artist_up(app, talk, services):
    talk.say(f"/dislike {UNKNOWN}")
    talk.tap("Keep as typed")
    look_up(Talk(app, 1), services, record(UNKNOWN, ["shoegaze"]), "a")
    assert set(imported(talk, LAYOUTS["lastfm.csv"])) == set(LIKED)


def test_control_characters_never_reach_a_kept_name(talk):
    send(talk, b"Blur, Zzyzx\0Qwv")
    talk.tap("as typed")
    assert talk.rated() == ["Zzyzx Qwv", "Blur"]


def test_an_mbid_beats_the_name(app, talk, services):
    british = record("Nirvana", ["psychedelic rock"], country="GB")
    artist_id = look_up(Talk(app, 1), services, british, "a")
    imported(talk, listen("x", ("Nirvana", british["id"].upper())).encode())
    assert ratings(talk) == {artist_id: True}


def test_another_mbid_means_a_namesake_unless_it_comes_from_lastfm(app, talk, services):
    look_up(Talk(app, 1), services, record("Blur", ["britpop"], country="GB"), "a")
    services.listeners["ann"] = [("Blur", mbid_of("another"), 9)]
    assert "Not recognised (1): Blur" in talk.say("/import listenbrainz ann").text
    assert "Likes to add (1): Blur" in talk.say("/import Last.fm ann").text


def test_a_namesake_kept_as_typed_is_not_merged_by_a_rebuild(app, talk, services):
    look_up(Talk(app, 1), services, record("Blur", ["britpop"], country="GB"), "a")
    services.listeners["ann"] = [("Blur", mbid_of("another"), 9)]
    talk.say("/import listenbrainz ann")
    talk.tap("as typed")
    with app.database.lock("build"):
        app.models.build()
    assert talk.say("/likes").text == "Your likes (1)\nBlur"


def test_a_path_alone_answers_the_terminals_import_question(app, tmp_path, capsys):
    (tmp_path / "list.txt").write_text("Blur\n")
    terminal = Terminal(app)
    for line in ("/import", "'list.txt'"):
        terminal.enter(line)
    assert "Likes to add (1): Blur." in capsys.readouterr().out


def test_nothing_of_a_file_is_stored_but_artists(app, talk):
    imported(talk, LAYOUTS["spotify-extended.zip"])
    stored = b"".join(each.read_bytes() for each in app.settings.folder.iterdir() if each.is_file())
    assert UNKNOWN.encode() in stored
    assert PRIVATE.encode() not in stored and b"Secret Song" not in stored


def test_past_the_limit_of_ratings_nothing_is_added(app, talk, monkeypatch):
    monkeypatch.setattr(preview, "MAX_RATINGS", 4)
    send(talk, LAYOUTS["list.txt"])
    assert "limit of 4" in talk.tap("as typed").toast
    with app.database.reading() as store:
        assert store.ratings.count() == 0 and store.artists.typed_names() == []
    talk.say("/like Blur")
    assert "limit of 4" in send(talk, LAYOUTS["list.txt"]).text


def test_a_file_over_20_mb_or_in_a_group_is_not_even_fetched(app, talk):
    assert "limit of 20 MB" in talk.send(Document("a", (20 << 20) + 1, pytest.fail)).text
    group = Talk(app, group=-5)
    for seen in (group.send(Document("a", 1, pytest.fail)), group.say("/export")):
        assert "private chat" in seen.text


def test_an_export_reads_back_whole(app, talk, services):
    look_up(talk, services, record("Nirvana", ["psychedelic rock"], country="GB"), "a")
    talk.say("/like Nirvana, Tyler, The Creator, Кино, AC/DC")
    talk.say("/dislike Drake")
    formulas = ["=SUM(A1)", "+Zzyzx", "-Qwv", "@Xyzzq", "Qzx feat. Drake"]
    talk.say(
        "/import " + as_csv([["artist", "rating"], *([f, "dislike"] for f in formulas)]).decode()
    )
    talk.tap("as typed")
    content = talk.say("/export").reply.messages[0].attachment.content
    assert not re.search(rb'(^|,)"?[-=+@]', content, re.MULTILINE)
    other = Talk(app, 8)
    imported(other, content)
    assert {a for a, liked in ratings(other).items() if liked} == {
        a for a, liked in ratings(talk).items() if liked
    }
    assert set(other.rated(liked=False)) == {"Drake", *formulas}
    again = other.say("/export").reply.messages[0].attachment.content
    assert sorted(again.splitlines()) == sorted(content.splitlines())


def test_namesakes_with_no_mbid_are_told_apart_by_country_and_genres(talk, starter_model):
    catalogue, called = starter_model.catalogue, starter_model.names.exact
    names = (catalogue.at(position).name for position in range(len(catalogue)))
    namesakes = {each for name in names if len(called(name)) > 1 for each in called(name)}
    assert namesakes
    with talk.app.database.transaction() as store:
        store.ratings.apply(7, Step(dict.fromkeys(namesakes), dict.fromkeys(namesakes, True)))
    other = Talk(talk.app, 8)
    imported(other, talk.say("/export").reply.messages[0].attachment.content)
    assert set(ratings(other)) == namesakes


@pytest.mark.parametrize("service", ["listenbrainz", "lastfm"])
def test_a_service_s_top_artists_are_imported(talk, services, service, caplog):
    caplog.set_level(logging.DEBUG)
    services.listeners["ann/b c"] = [("Blur", None, 9), ("[unknown]", None, 8), ("Pulp", None, 7)]
    assert "ann/b c" in talk.say(f"/import {service} ann/b c").text
    talk.tap("✓ Add 2")
    assert talk.rated() == ["Pulp", "Blur"]
    assert "no user called “bob”" in talk.say(f"/import {service} bob").text
    assert "Add your user name" in talk.say(f"/import {service}").text
    assert LASTFM_KEY not in caplog.text


def test_offline_or_without_a_key_nothing_is_sent(app, services):
    offline = Talk(App(replace(app.settings, offline=True), app.database))
    keyless = Talk(App(replace(app.settings, lastfm_key=""), app.database))
    assert "offline" in offline.say("/import listenbrainz ann").text
    assert "offline" in offline.say("/import lastfm ann").text
    assert "no Last.fm key" in keyless.say("/import lastfm ann").text
    assert "/import lastfm" not in keyless.say("/import").text
    assert "don't open links" in keyless.say(f"/import {services.url}/list").text
    assert services.asked == []


def test_a_path_typed_on_telegram_opens_no_file(talk, tmp_path):
    (tmp_path / "list.txt").write_text("Blur")
    assert "Attach the file" in talk.say(f"/import {tmp_path}/list.txt").text
    assert "Likes to add (1): AC/DC" in talk.say("/import AC/DC").text


def test_the_terminal_takes_a_path_and_saves_the_export(app, tmp_path, capsys):
    (tmp_path / "my list.txt").write_text("Blur\nZzyzx Qwv\n")
    terminal = Terminal(app)
    for line in ("/import gone.csv", "/import my list.txt", "1", "/export", "/undo"):
        terminal.enter(line)
    terminal.enter("/import tunekin-likes.csv")
    assert [line.strip() for line in capsys.readouterr().out.splitlines() if line] == [
        "No such file: “gone.csv”. Check the path, and type it after /import.",
        "Likes to add (1): Blur.",
        "Not recognised (1): Zzyzx Qwv.",
        "[1] ✓ Add 1",
        "[2] Add them, and keep 1 more as typed",
        "[3] Cancel",
        "👍 1 added to your likes: Blur.",
        "Not recognised (1): Zzyzx Qwv.",
        "[1] ↩ Undo   [2] ✨ Recommend",
        "[3] Go through the rest",
        "Your likes (1) and dislikes (0). /import reads this file back.",
        "Saved as tunekin-likes.csv",
        "↩ Undone.",
        "Took Blur off your list.",
        "Likes to add (1): Blur.",
        "[1] ✓ Add 1",
        "[2] Cancel",
    ]
