"""What counts as meant for the bot."""

import pytest
from telegram import Update

from bot.chat.messages import BotAdded, BotRemoved, Person, Text, Unsupported
from bot.telegram.arrivals import Arrival, Upload
from bot.telegram.updates import Translator
from tests.botapi import updates
from tests.botapi.methods import BOT

ANN, BOB, GROUP = updates.new_user("Ann"), updates.new_user("Bob"), updates.new_group()
OTHER_BOT = {"id": 99, "is_bot": True, "first_name": "Weather", "username": "WeatherBot"}
FILE = {"file_id": "f", "file_unique_id": "f"}
PHOTO = [FILE | {"width": 1, "height": 1}]
FORWARDED = {"type": "hidden_user", "date": 1, "sender_user_name": "Cy"}


def translate(update):
    translator = Translator(BOT["id"], BOT["username"], {"like", "recommend"})
    arrival = translator.translate(Update.de_json({"update_id": 1, **update}))
    assert arrival is None or Arrival.decode(arrival.encode()) == arrival
    return arrival


def in_group(text, author=ANN, **fields):
    return updates.message(author, text, GROUP, **fields)


def said_by(author, **fields):
    return in_group("earlier", author, **fields)["message"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/like Queen", "/like Queen"),
        ("/LIKE Queen", "/LIKE Queen"),
        ("/like@TunekinTestBot Queen", "/like Queen"),
        ("/like@tunekintestbot\nQueen", "/like\nQueen"),
        ("/unheard@TunekinTestBot", "/unheard"),
        ("@TunekinTestBot, something calm", "something calm"),
        ("🎸 something calm @tunekintestbot", "🎸 something calm"),
        ("@TunekinTestBot /like Queen", "/like Queen"),
        ("/like @TunekinTestBot Queen", "/like Queen"),
    ],
)
def test_commands_and_mentions_lose_the_bots_name(typed, meant):
    assert translate(in_group(typed)).content == Text(meant)


@pytest.mark.parametrize(
    "update",
    [
        in_group("I love Queen"),
        in_group("/like@WeatherBot Queen"),
        in_group("/like@TunekinTestBot2 Queen"),
        in_group("/weather"),
        in_group("/weather@WeatherBot", reply_to_message=said_by(BOT)),
        in_group("try /like Queen"),
        in_group("ask @TunekinTestBot2"),
        in_group("mail me@TunekinTestBot.org"),
        in_group("so true", reply_to_message=said_by(BOB)),
        in_group("so true", reply_to_message=said_by(OTHER_BOT)),
        in_group("so true", reply_to_message=said_by(BOB, via_bot=BOT)),
        in_group("/like Queen", OTHER_BOT),
        in_group("/like Queen", forward_origin=FORWARDED),
        in_group("/like Queen", is_automatic_forward=True),
        in_group("Queen, via @TunekinTestBot", via_bot=BOT),
        in_group(None, document=FILE),
        in_group(None, photo=PHOTO, reply_to_message=said_by(BOT)),
        in_group(None, new_chat_members=[BOB]),
        {"edited_message": in_group("/like Queen")["message"]},
        {"channel_post": in_group("/like Queen")["message"]},
        updates.message(ANN, "Queen", via_bot=BOT),
        updates.message(ANN, None, pinned_message=said_by(BOT)),
        updates.bot_status(ANN, updates.private_chat(ANN), "member", "kicked"),
        updates.bot_status(ANN, GROUP | {"type": "channel"}, "left", "member"),
        updates.bot_status(ANN, GROUP, "kicked", "left"),
        {"poll_of_the_future": {}},
    ],
)
def test_the_rest_is_not_for_the_bot(update):
    assert translate(update) is None


def test_a_reply_to_the_bot_is_for_it():
    assert translate(in_group("Queen", reply_to_message=said_by(BOT))).content == Text("Queen")


def test_a_reply_to_a_member_names_them():
    arrival = translate(in_group("/recommend", reply_to_message=said_by(BOB)))
    assert arrival.content.replied_to == Person(BOB["id"], "Bob", "en")


def test_the_opening_of_a_topic_is_no_message_replied_to():
    opening = said_by(BOB, forum_topic_created={"name": "Music", "icon_color": 0})
    place = {"message_thread_id": 7, "is_topic_message": True}
    arrival = translate(in_group("/recommend", reply_to_message=opening, **place))
    assert (arrival.content.replied_to, arrival.route.topic_id) == (None, 7)


def test_a_thread_of_replies_is_no_topic():
    assert translate(in_group("/recommend", message_thread_id=7)).route.topic_id is None


@pytest.mark.parametrize("placeholder", [1087968824, 136817688])
def test_anonymous_senders_are_nobody(placeholder):
    author = {"id": placeholder, "is_bot": True, "first_name": "Group"}
    assert translate(in_group("/like Queen", author, sender_chat=GROUP)).sender is None


@pytest.mark.parametrize(
    ("fields", "content"),
    [
        ({"document": FILE | {"file_name": "a.csv", "file_size": 9}}, Upload("a.csv", 9, "f")),
        ({"photo": PHOTO, "caption": "look"}, Unsupported()),
        ({"photo": PHOTO, "caption": "/like Queen"}, Text("/like Queen")),
        ({"document": FILE, "animation": PHOTO[0] | {"duration": 1}}, Unsupported()),
    ],
)
def test_attachments_in_private(fields, content):
    assert translate(updates.message(ANN, None, **fields)).content == content


@pytest.mark.parametrize(
    ("update", "event"),
    [
        (updates.bot_status(ANN, GROUP, "left", "member"), BotAdded()),
        (in_group(None, group_chat_created=True), BotAdded()),
        (updates.bot_status(ANN, GROUP, "member", "kicked"), BotRemoved()),
        (in_group(None, left_chat_member=BOT), BotRemoved()),
    ],
)
def test_the_bots_own_coming_and_going(update, event):
    assert translate(update).content == event


def test_a_tap_on_a_message_too_old_to_read_keeps_its_place():
    old = {"chat": GROUP, "message_id": 5, "date": 0}
    route = translate(updates.tap(ANN, "data", message=old)).route
    assert (route.chat_id, route.tapped_id) == (GROUP["id"], 5)
