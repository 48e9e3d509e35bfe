"""How replies reach Telegram, and what happens when it refuses them."""

import asyncio
import time
from functools import partial

import pytest

from bot.english import transport as words
from bot.settings import Settings
from bot.telegram.api import make_bot
from bot.telegram.monitor import Monitor
from tests.botapi import updates
from tests.botapi.methods import DOWNLOAD_LIMIT
from tests.botapi.process import wait_for
from tests.botapi.rules import RefusedError
from tests.botapi.server import TOKEN


def test_a_long_reply_comes_in_parts_with_the_buttons_last(planted):
    parts = planted.user().send("/lines 250").messages
    assert [len(part.links) for part in parts] == [100, 100, 50]
    assert [part.labels for part in parts] == [[], [], ["Rewrite"]]


@pytest.mark.parametrize(("name", "method"), [("a.png", "sendPhoto"), ("Кино.csv", "sendDocument")])
def test_an_attachment_takes_what_fits_as_its_caption(planted, name, method):
    response = planted.user().send(f"/attach {name}")
    assert [each.method for each in response.messages] == [method, "sendMessage"]
    assert response.messages[0].file == (name, b"content")
    assert response.text.split() == ["word"] * 300


def test_a_file_is_fetched_through_a_fault(planted):
    planted.api.fail("getFile", RefusedError("Bad Gateway", 502))
    assert planted.user().send_file("a.csv", b"12345").text == "a.csv: 5"


def test_a_file_too_big_for_telegram_is_explained(planted):
    assert planted.user().send_file("a.zip", bytes(DOWNLOAD_LIMIT + 1)).text == words.FILE_REFUSED


def test_an_edit_that_changes_nothing_sends_nothing(planted):
    ann = planted.user()
    ann.send("/lines 1")
    assert ann.tap("Rewrite").last.method == "editMessageText"
    again = ann.tap("Rewrite")
    assert (again.messages, again.toast) == ([], "")


def test_an_edit_of_a_deleted_message_becomes_a_new_one_in_its_topic(planted):
    ann, group = planted.user(), planted.group()
    shown = ann.send("/lines 1", group, topic=7).last
    planted.api.messages[group.id].clear()
    sent = ann.tap("Rewrite", on=shown).last
    assert (sent.method, sent.text, sent.thread_id) == ("sendMessage", "rewritten", 7)


def test_an_expired_button_still_does_its_work(planted):
    ann = planted.user()
    ann.send("/lines 1")
    planted.api.fail("answerCallbackQuery", RefusedError("Bad Request: query is too old"))
    assert ann.tap("Rewrite").text == "rewritten"


def test_a_question_in_a_group_forces_a_reply_from_the_asker_alone(planted):
    ann, group = planted.user("<a_b>"), planted.group()
    asked = ann.send("/similar", group).last
    assert asked.markup == {"force_reply": True, "selective": True}
    assert asked.params["reply_parameters"]["message_id"]
    assert "jazz" in ann.send("Miles Davis", group, reply_to=asked).text.lower()

    ann.tap("Rewrite", on=ann.send("/lines 1", group).last)
    asked = ann.tap("Ask", group).last
    assert (asked.text, asked.links) == ("<a_b>: Which one?", [f"tg://user?id={ann.id}"])
    assert asked.markup["selective"]


def test_a_question_in_private_forces_nothing(planted):
    assert planted.user().send("/similar").last.markup == {}


def test_a_reply_whose_topic_is_gone_goes_to_the_group(planted):
    planted.api.fail("sendMessage", RefusedError("Bad Request: message thread not found"))
    sent = planted.user().send("/echo hi", planted.group(), topic=7).last
    assert (sent.text, sent.thread_id) == ("hi", None)


def test_a_reply_follows_a_group_to_its_supergroup(planted):
    group, new_id = planted.group("group"), updates.new_group()["id"]
    planted.api.closed_chats[group.id] = RefusedError("upgraded", migrate_to_chat_id=new_id)
    assert planted.user().send("/echo hi", group).last.chat_id == new_id


def test_a_refused_message_is_sent_as_plain_text(planted):
    planted.api.fail("sendMessage", RefusedError("Bad Request: url 'otter-pond' is invalid"))
    sent = planted.user().send("/fancy").last
    assert (sent.text, sent.labels) == ("a < b", [])
    assert "otter-pond" not in planted.process.log


def test_a_user_who_blocked_the_bot_is_tried_once(planted):
    ann, before = planted.user(), planted.api.calls["sendMessage"]
    planted.api.closed_chats[ann.id] = RefusedError("Forbidden: bot was blocked by the user", 403)
    assert not ann.send("/echo hi")
    assert planted.api.calls["sendMessage"] == before + 1


@pytest.mark.parametrize("refusal", [RefusedError("Internal Server Error", 500), None])
def test_replies_outlast_faults_in_order(planted, refusal):
    ann = planted.user()
    planted.api.fail("sendMessage", refusal, times=2)
    planted.api.fail("getUpdates", refusal)
    ann.post("/echo 1", "/echo 2")
    ann.send("/echo 3")
    assert ann.received == ["1", "2", "3"]


def test_retry_after_is_obeyed_by_that_chat_alone(planted):
    ann, bob = planted.user(), planted.user()
    refusal = RefusedError("Too Many Requests: retry after 2", 429, retry_after=2)
    planted.api.fail("sendMessage", refusal, chat_id=ann.id)
    started = time.monotonic()
    ann.post("/echo late")
    wait_for(lambda: planted.api.faults[0].times == 0)
    first, second = bob.send("/echo early").messages
    assert (first.text, second.text) == ("early", "late")
    assert second.at - started >= 2


def test_a_call_that_hangs_is_made_again(api, monkeypatch):
    async def greet():
        async with make_bot(Settings(token=TOKEN, telegram_url=api.url)) as client:
            api.fail("sendMessage", seconds=60)
            await Monitor(None).insist("sending", partial(client.send_message, 7, "hi"))

    monkeypatch.setattr("bot.telegram.api.READ_SECONDS", 0.5)
    asyncio.run(asyncio.wait_for(greet(), 30))
    assert [sent.text for sent in api.sent] == ["hi"]
