import pytest

from tests.botapi import updates
from tests.telegram.gatherings import METAL, fan, gather, listed, rows, tables_naming


def test_chatter_edits_and_other_bots_commands_get_no_answer_and_store_nothing(bot):
    group, bob = gather(bot, fan(bot, METAL[0])), bot.user("Bob")
    edited = updates.message(bob.profile, "/like Queen", group.chat)["message"]
    assert not bob.send("I love Queen", group)
    assert not bob.send("/like@WeatherBot Queen", group)
    assert not bot.deliver({"edited_message": edited | {"edit_date": edited["date"]}})
    assert tables_naming(bot, bob.id) == []


def test_a_mention_is_answered_in_its_topic(bot):
    ann = fan(bot, METAL[0])
    shown = ann.send("@TunekinTestBot something upbeat", gather(bot, ann), topic=7)
    assert len(listed(shown)) == 5
    assert shown.last.thread_id == ann.tap("More", on=shown.last).last.thread_id == 7


@pytest.mark.parametrize("text", ["/like Queen", "/join"])
def test_anonymous_admins_and_channels_get_no_profile_and_are_told_why(bot, text):
    ann = fan(bot, METAL[0])
    group, users = gather(bot, ann), rows(bot, "SELECT id FROM users")
    placeholder = {"id": 136817688, "is_bot": True, "first_name": "Channel"}
    channel = {"id": -1005, "type": "channel", "title": "News"}
    by_channel = updates.message(placeholder, text, group.chat, sender_chat=channel)
    for answer in (ann.send(text, group, anonymous=True), bot.deliver(by_channel)):
        assert "who is behind" in answer.text
    assert rows(bot, "SELECT id FROM users") == users
