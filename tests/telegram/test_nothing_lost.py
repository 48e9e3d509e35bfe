"""Each update takes effect once and is answered, whatever happens to the process or its disk."""

import resource
import sqlite3
import time
from contextlib import closing

import pytest

from benchmarks import faults
from bot.english import transport as words
from bot.telegram.handling import ATTEMPTS
from tests.botapi import updates
from tests.botapi.process import fetch, wait_for
from tests.botapi.rules import RefusedError
from tests.botapi.server import TOKEN
from tests.telegram.conftest import PLANTED
from tests.telegram.disk import is_on_disk, like_count, rows


def test_likes_survive_kills_at_random_moments(home):
    tally = faults.by_polling(home, likes=150, kills=3, seed=1)
    assert tally.faults == 0, tally


def test_an_update_delivered_again_changes_nothing(bot):
    ann = bot.user()
    ann.send("/like Queen")
    ann.send("/like ABBA")
    [undo] = ann.post("/undo")
    bot.process.settle()
    assert not bot.deliver(undo, undo)
    assert like_count(bot, ann) == 1


def test_ids_that_restart_lower_are_new_updates(bot):
    ann = bot.user()
    [first] = ann.post("/like Queen")
    bot.process.settle()
    bot.api.next_update_id = first["update_id"]
    assert "ABBA" in ann.send("/like ABBA").text
    bot.api.next_update_id = 3
    assert "Slayer" in ann.send("/like Slayer").text


def test_an_owed_reply_is_sent_after_a_restart(start_bot, api):
    bot = start_bot()
    ann = bot.user()
    api.fail("sendMessage", RefusedError("Bad Gateway", 502), times=1000)
    ann.post("/like Queen")
    wait_for(lambda: api.calls["sendMessage"])
    bot.process.kill()
    api.faults.clear()
    bot.process.start()
    bot.process.settle()
    assert len(ann.received) == like_count(bot, ann) == 1


@pytest.mark.parametrize("command", ["/boom hush", "/slowboom"])
def test_an_update_that_always_fails_is_set_aside(planted, command):
    ann, bob = planted.user(), planted.user()
    bob.post("/like Queen")
    ann.post(command, "/echo after")
    planted.process.settle()
    assert ann.received == [words.APOLOGY, "after"]
    assert len(bob.received) == like_count(planted, bob) == 1
    assert not rows(planted, "SELECT * FROM meta WHERE key = 'half done'")
    log = planted.process.log
    assert "planted.py" in log
    assert "hush" not in log
    assert TOKEN.partition(":")[2] not in log


def test_an_errand_that_kills_the_process_is_set_aside(start_bot):
    bot = start_bot(program=PLANTED)
    ann = bot.user()
    ann.post("/die")
    for _ in range(ATTEMPTS):
        bot.process.process.wait(60)
        bot.process.start()
    bot.process.settle()
    assert ann.received == [words.APOLOGY]


def test_an_unreadable_update_holds_up_nobody(planted):
    ann = planted.user()
    broken = updates.message(ann.profile, "/echo hush", document={"no": "file_id"})
    assert planted.deliver(broken, updates.message(ann.profile, "/echo next")).text == "next"


def test_an_errand_holds_up_only_its_own_user(planted, tmp_path):
    ann, bob = planted.user(), planted.user()
    ann.post(f"/await {tmp_path / 'go'}", "/echo after")
    wait_for((tmp_path / "go.started").exists)
    bob.post("/like Queen")
    wait_for(lambda: bob.received)
    assert not ann.received
    (tmp_path / "go").touch()
    planted.process.settle()
    assert ann.received == ["done waiting", "after"]


def test_sigterm_finishes_what_is_under_way(start_bot, api, tmp_path):
    bot = start_bot(program=PLANTED)
    ann = bot.user()
    ann.post(f"/await {tmp_path / 'go'}")
    wait_for((tmp_path / "go.started").exists)
    bot.process.process.terminate()
    time.sleep(0.3)
    (tmp_path / "go").touch()
    assert bot.process.process.wait(60) == 0
    assert ann.received == ["done waiting"]
    assert rows(bot, "SELECT id FROM inbox UNION SELECT id FROM outbox") == []
    assert "Traceback" not in bot.process.log


def test_a_locked_database_confirms_nothing(bot):
    ann = bot.user()
    with closing(sqlite3.connect(bot.process.home / "tunekin.db", timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        ann.post("/like Queen")
        time.sleep(0.5)
        assert not ann.received
        assert not bot.api.all_confirmed
    bot.process.settle()
    assert len(ann.received) == like_count(bot, ann) == 1


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_never_says_saved(start_bot, api):
    bot = start_bot()
    ann, pid, health = bot.user(), bot.process.process.pid, f"{bot.process.monitor_url}/healthz"
    ann.send("/like Queen")
    roomy = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (4000, roomy[1]))
    ann.post("/like ABBA")
    wait_for(lambda: fetch(health)[0] == 503)
    assert len(ann.received) == 1
    assert not api.all_confirmed
    resource.prlimit(pid, resource.RLIMIT_FSIZE, roomy)
    bot.process.settle()
    assert len(ann.received) == like_count(bot, ann) == 2
    wait_for(lambda: fetch(health)[0] == 200)


def test_a_damaged_model_is_rebuilt(home, start_bot):
    largest = max((home / "models").rglob("*.npy"), key=lambda path: path.stat().st_size)
    largest.write_bytes(largest.read_bytes()[:200])
    assert "jazz" in start_bot().user().send("/similar Miles Davis").text.lower()


def test_message_text_leaves_the_disk_once_handled(bot):
    bot.user().send("/privacy zebra-crossing")
    wait_for(lambda: not is_on_disk(bot, b"zebra-crossing"), 30)


def test_group_chatter_is_never_written(bot):
    before = rows(bot, "SELECT count(*) FROM seen_updates")
    assert not bot.user().send("I love Queen and giraffe-necks", bot.group())
    assert not is_on_disk(bot, b"giraffe-necks")
    assert rows(bot, "SELECT count(*) FROM seen_updates") == before


def test_nothing_of_a_forgotten_user_stays_on_disk(bot):
    ann = bot.user("Annabel-Forgettable")
    ann.send("/like Queen")
    confirm = ann.send("/forget").last
    assert ann.tap_data(confirm.buttons[0]["callback_data"], on=confirm).messages
    traces = (b"Annabel-Forgettable", ann.id.to_bytes(6), str(ann.id).encode())
    wait_for(lambda: not any(is_on_disk(bot, trace) for trace in traces), 30)
