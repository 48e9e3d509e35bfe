"""Starting, watching and restricting the bot."""

import socket
import time

import pytest

from bot.errors import WorkError
from bot.settings import Settings
from bot.telegram.diagnosis import describe_bot
from bot.telegram.monitor import CONFLICT
from tests.botapi.driver import Driver
from tests.botapi.process import BotProcess, fetch, free_port, wait_for
from tests.botapi.rules import RefusedError
from tests.botapi.server import TOKEN, BotApi
from tests.telegram.disk import is_on_disk, like_count, rows


@pytest.mark.parametrize("token", ["123:wrong-token", "not a token"])
def test_a_wrong_token_gets_one_line(api, home, token):
    with BotProcess(api, home, TELEGRAM_BOT_TOKEN=token) as process:
        assert process.process.wait(60) == 1
    [line] = process.log.splitlines()
    assert "@BotFather" in line
    assert token not in line


def test_a_token_revoked_while_serving_ends_the_bot(start_bot, api):
    bot = start_bot()
    api.fail("getUpdates", RefusedError("Unauthorized", 401), times=9)
    bot.user().post("/help")
    assert bot.process.process.wait(60) == 1
    assert "@BotFather" in bot.process.log.splitlines()[-1]


def test_the_bot_waits_for_a_telegram_that_is_unreachable_at_start(home):
    api = BotApi(free_port())
    with BotProcess(api, home) as process:
        wait_for(lambda: "not answering" in process.log)
        with api:
            assert Driver(process).user().send("/help")
    assert TOKEN.partition(":")[2] not in process.log
    assert "Traceback" not in process.log


def test_a_second_poller_gets_one_line(planted):
    conflict = RefusedError("Conflict: terminated by other getUpdates request", 409)
    logged = len(planted.process.log)
    for _ in range(2):
        planted.api.fail("getUpdates", conflict, times=2)
        assert planted.user().send("/echo hi").text == "hi"
    [line] = [line for line in planted.process.log[logged:].splitlines() if "Conflict" in line]
    assert line.endswith(CONFLICT)


def test_polling_takes_over_from_a_webhook(api, start_bot):
    api.webhook = {"url": f"http://127.0.0.1:{free_port()}"}
    bot = start_bot()
    wait_for(lambda: api.webhook is None)
    assert bot.user().send("/help")


def test_health_and_metrics(bot):
    handled = 'tunekin_updates_total{outcome="handled"}'
    before = bot.process.metrics().get(handled, 0)
    bot.user().send("/help")
    wait_for(lambda: bot.process.metrics().get(handled) == before + 1, 10)
    assert fetch(f"{bot.process.monitor_url}/healthz") == (200, "ok\n")
    assert Settings().monitor_listen.startswith("127.0.0.1:")


def test_a_taken_monitor_port_does_not_stop_the_bot(start_bot):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        bot = start_bot(TUNEKIN_MONITOR_LISTEN=f"127.0.0.1:{taken.getsockname()[1]}")
        assert "TUNEKIN_MONITOR_LISTEN" in bot.process.log


def test_a_private_bot_serves_listed_users_and_groups(api, home):
    process = BotProcess(api, home)
    bot = Driver(process)
    ann, member, stranger, group = bot.user(), bot.user(), bot.user(), bot.group()
    process.environment["TUNEKIN_ALLOWED"] = f"{ann.id}, {group.id}"
    with process:
        ann.send("/like Queen")
        member.send("/like Queen", group)
        assert like_count(bot, ann) == like_count(bot, member) == 1

        assert str(stranger.id) in stranger.send("/like Queen otter-pond").text
        assert not is_on_disk(bot, b"otter-pond")
        assert "private" in stranger.send("/like Queen", bot.group()).text
        assert stranger.inline("queen").cards == []
        stranger.post(*["/like Queen"] * 20)
        process.settle()
        assert len(stranger.received) <= 3
        assert not rows(bot, "SELECT * FROM users WHERE id = ?", stranger.id)

        group.upgrade(by=member)
        process.restart()
        member.send("/like ABBA", group)
        assert like_count(bot, member) == 2


def test_old_fingerprints_are_pruned(app, monkeypatch):
    with app.database.transaction() as store:
        assert store.inbox.unseen([1]) == {1}
        three_days_on = time.time() + 3 * 24 * 3600
        monkeypatch.setattr(time, "time", lambda: three_days_on)
        assert store.inbox.unseen([1, 2]) == {2}
        store.inbox.prune()
        assert store.inbox.unseen([1, 2]) == {1}


def test_the_diagnosis_names_the_bot_or_the_remedy(api):
    described = describe_bot(Settings(token=TOKEN, telegram_url=api.url))
    assert described.startswith("@TunekinTestBot; inline mode is off")
    with pytest.raises(WorkError, match="@BotFather"):
        describe_bot(Settings(token="1:wrong", telegram_url=api.url))
    with pytest.raises(WorkError, match="cannot be reached"):
        describe_bot(Settings(token=TOKEN, telegram_url=f"http://127.0.0.1:{free_port()}"))
