import pytest

from tests.botapi import updates
from tests.telegram.gatherings import (
    JAZZ,
    METAL,
    fan,
    gather,
    listed,
    playing,
    rows,
    service_message,
    stored_about,
    tables_naming,
)

JAZZY = "jazz|bop"


def test_the_bot_introduces_itself_once_and_says_what_joining_shows(bot):
    group, ann = bot.group(), bot.user()
    (greeting,) = group.add_bot(ann).messages
    assert "Join" in greeting.labels[0]
    assert "this group can see" in greeting.text
    joined = ann.send("/join", group).text
    for fact in ("first name", "matches", "genres", "/top", "never sees", "dislikes", "/leave"):
        assert fact in joined


def test_only_those_who_joined_count_and_only_in_that_group(bot):
    ann, bob = fan(bot, METAL[0]), fan(bot, JAZZ, "Bob")
    group, _elsewhere = gather(bot, ann), gather(bot, bob)
    assert not playing(JAZZY, bob.send("/recommend", group))
    assert "Bob has joined" in bob.send("/join", group).text
    assert "already" in bob.send("/join", group).text
    assert playing(JAZZY, ann.send("/recommend", group))
    assert "no longer counts" in bob.send("/leave", group).text
    assert "haven't joined" in bob.send("/leave", group).text
    assert not playing(JAZZY, ann.send("/recommend", group))


def test_one_who_leaves_the_chat_stops_counting(bot):
    ann, bob = fan(bot, METAL[0]), fan(bot, JAZZ, "Bob")
    group = gather(bot, ann, bob)
    assert playing(JAZZY, bob.send("/recommend", group))
    assert not group.leave(bob)
    assert not playing(JAZZY, ann.send("/recommend", group))
    for table in ("members", "contexts", "memos"):
        query = f"SELECT 1 FROM {table} WHERE chat_id = ? AND user_id = ?"
        assert not rows(bot, query, group.id, bob.id)


def test_a_member_without_likes_is_sent_to_the_private_chat(bot):
    group, ann, bob = bot.group(), bot.user("<a_b>"), bot.user("Bob")
    greeting = group.add_bot(ann).last
    for answer in (ann.send("/join", group), bob.tap("Join", on=greeting)):
        assert "don't know your taste" in answer.text
        assert answer.last.buttons[0]["url"] == "https://t.me/TunekinTestBot?start=setup"
    assert "<a_b>" in ann.send("/match", group).text
    assert "nobody's taste" in ann.send("/recommend", group).text
    assert "Tap a genre" in ann.send("/start setup").text
    ann.send(f"/like {JAZZ}")
    assert len(playing(JAZZY, ann.send("/recommend", group))) >= 4


def test_group_commands_explain_themselves_in_private(bot):
    ann = bot.user()
    for command in ("join", "leave", "vote", "match", "top"):
        assert "works in groups" in ann.send(f"/{command}").text


def test_removing_the_bot_deletes_the_groups_data_for_good(bot):
    ann, group = fan(bot, METAL[0]), bot.group()
    greeting = group.add_bot(ann).last
    ann.tap("Join", on=greeting)
    shown, ballot = ann.send("/recommend", group).last, ann.send("/vote", group).last
    ann.tap(ballot.labels[0], on=ballot)
    assert len(stored_about(bot, group.id)) == 5
    assert not group.remove_bot(ann)
    for label, message in (("Join", greeting), ("More", shown), (ballot.labels[1], ballot)):
        assert not ann.tap(label, on=message).messages
    assert not stored_about(bot, group.id)
    assert "votes" not in tables_naming(bot, ann.id)
    assert "Slayer" in ann.send("/likes").text
    assert "Join" in group.add_bot(ann).labels[0]
    assert "nobody's taste" in ann.send("/recommend", group).text


@pytest.mark.parametrize("order", ["to from", "from to", "to added from", "from join to"])
def test_an_upgrade_keeps_members_contexts_and_history(bot, order):
    ann, bob = fan(bot, METAL[0]), fan(bot, JAZZ, "Bob")
    group = gather(bot, ann, bob, kind="group")
    before = ann.send("/recommend 3 artists from the 80s", group)
    old, group.chat = group.chat, updates.new_group()
    events = {
        "to": service_message(ann, old, migrate_to_chat_id=group.id),
        "from": service_message(ann, group.chat, migrate_from_chat_id=old["id"]),
        "added": updates.bot_status(ann.profile, group.chat, "left", "member"),
        "join": updates.message(bob.profile, "/join", group.chat),
    }
    for step in order.split():
        assert bool(bot.deliver(events[step])) == (step == "join")
    after = ann.send("/ask more", group)
    assert after.text.splitlines()[:2] == before.text.splitlines()[:2]
    assert "2 members" in after.text
    assert len(listed(after)) == 3
    assert not listed(after).keys() & listed(before).keys()
    assert not stored_about(bot, old["id"])


def test_an_upgrade_merges_with_what_came_before_its_notice(bot):
    ann, bob, cat = fan(bot, METAL[0]), fan(bot, JAZZ, "Bob"), fan(bot, "Blur", "Cat")
    group = gather(bot, ann, bob, kind="group")
    ann.send("/recommend", group)
    old, group.chat = group.chat, updates.new_group()
    for member, text in ((ann, "/join"), (cat, "/join"), (ann, "/recommend")):
        member.send(text, group)
    bot.deliver(service_message(ann, old, migrate_to_chat_id=group.id))
    assert "3 members" in ann.send("/recommend", group).text
    assert not stored_about(bot, old["id"])


def test_forget_leaves_no_name_or_vote_behind(bot):
    leaving, bob = fan(bot, METAL[0], "Zebulon"), fan(bot, JAZZ, "Bob")
    group = gather(bot, leaving, bob)
    ballot = leaving.send("/vote Blur, Oasis", group).last
    leaving.tap("Blur", on=ballot)
    leaving.send("/recommend", group)
    assert "Zebulon" in bob.send("/match", group).text
    leaving.send("/forget")
    leaving.tap("Yes, delete")
    assert tables_naming(bot, "Zebulon") == tables_naming(bot, leaving.id) == []
    assert bob.tap("Oasis", on=ballot).labels[:2] == ["Blur · 0", "Oasis · 1"]
    assert "Oasis" in bob.tap("End", on=ballot).last.text
