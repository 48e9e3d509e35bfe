"""The flood limits, in both directions."""

import time

import pytest

from benchmarks.crowd import clear_names
from bot.english import transport as words
from bot.telegram.intake import FLOOD_BURST
from bot.telegram.pacing import CHAT_BURST, Pace, SendLimits
from tests.botapi.process import wait_for
from tests.telegram.disk import like_count, rows


def test_a_burst_is_free_and_then_turns_are_spaced():
    pace = Pace(3, 2.0)
    assert [pace.book(1, 100.0) for _ in range(5)] == [0, 0, 0, 2, 4]
    assert pace.book(2, 100.0) == 0
    assert [pace.book(1, 200.0) for _ in range(4)] == [0, 0, 0, 2]


def test_rested_keys_are_forgotten_even_behind_a_busy_one():
    pace = Pace(1, 1.0)
    for _ in range(100_000):
        pace.book(0, 0.0)
    for key in range(1, 10_000):
        pace.book(key, float(key))
    assert len(pace._rested_at) < 5
    assert pace.wait(0, 10_000.0) == 90_000


@pytest.mark.parametrize(("send_rate", "gap"), [(10, 1), (30, 1), (3000, 0.01)])
def test_a_high_send_rate_quickens_private_chats_in_proportion(send_rate, gap):
    limits = SendLimits(send_rate)
    waits = [limits.book_chat(7, 0.0) for _ in range(CHAT_BURST + 2)]
    assert waits == pytest.approx([0] * CHAT_BURST + [gap, 2 * gap])


@pytest.mark.parametrize("send_rate", [30, 100_000])
def test_no_minute_holds_more_than_twenty_messages_to_a_group(send_rate):
    limits, now, times = SendLimits(send_rate), 0.0, []
    for _ in range(100):
        now += limits.book_chat(-7, now)
        limits.note_group_turn(-7, now)
        times.append(now)
    assert min(later - earlier for earlier, later in zip(times, times[20:], strict=False)) > 60
    assert times[-1] < 5 * 60


def test_the_send_rate_holds_over_all_chats(start_bot, api):
    bot = start_bot(TUNEKIN_SEND_RATE="20")
    started = time.monotonic()
    for _ in range(21):
        bot.user().post("/privacy")
    bot.process.settle()
    assert len(api.sent) == 21
    assert api.sent[-1].at - started >= 1


def test_a_flooder_is_slowed_with_one_notice_and_loses_nothing(start_bot, starter_model):
    bot = start_bot(TUNEKIN_SEND_RATE="30")
    flooder, ann = bot.user(), bot.user()
    names = list(clear_names(starter_model).values())[: FLOOD_BURST + 4]
    flooder.post(*(f"/like {name}" for name in names), *["/privacy"] * 200)
    ann.post("/like Queen")
    wait_for(lambda: ann.received)
    assert rows(bot, "SELECT count(*) FROM inbox")[0][0] > 100
    wait_for(lambda: like_count(bot, flooder) == len(names))
    notices = rows(
        bot, "SELECT count(*) FROM outbox WHERE instr(content, ?)", words.SLOW_DOWN.encode()
    )
    assert (flooder.received[0], notices) == (words.SLOW_DOWN, [(0,)])


def test_a_busy_group_delays_nobody_else(start_bot, api):
    bot = start_bot()
    ann, bob, group, other = bot.user(), bot.user(), bot.group(), bot.group()
    ann.post(*["/privacy"] * 30, group=group)
    wait_for(lambda: len(api.sent) == 20)
    ann.post("/like Queen")
    bob.post("/privacy", group=other)
    wait_for(lambda: ann.received and api.messages[other.id], 30)
    assert len(api.messages[group.id]) == 20
