import re

import pytest

from tests.telegram.gatherings import JAZZ, METAL, fan, gather, listed, playing

JAZZY = "jazz|bop"


@pytest.fixture
def five(bot):
    return [*(fan(bot, likes) for likes in METAL), fan(bot, JAZZ, "Jo")]


def test_the_jazz_fan_gets_a_pick_and_nobody_gets_what_they_dislike(bot, five):
    first = five[0].send("/recommend", gather(bot, *five))
    assert len(playing(JAZZY, first)) == 1
    assert len(first.last.links) == 5
    for member, name in zip(five, listed(first), strict=True):
        member.send(f"/dislike {name}")
    group = gather(bot, *five)
    second = five[0].send("/recommend", group)
    assert len(listed(second)) == 5
    assert playing(JAZZY, second)
    later = [five[1].tap("More", on=second.last), five[1].tap("Why", on=second.last)]
    later += [five[2].send(text, group) for text in ("/vote", "/recommend 20 metal bands")]
    for shown in (second, *later):
        assert not any(re.search(rf"\b{re.escape(name)}\b", shown.text) for name in listed(first))
        assert not re.search("veto|dislik", shown.text)


def test_the_least_served_member_opens_the_next_list_whoever_asks(bot, five):
    group = gather(bot, *five)
    first, second = (member.send("/recommend", group) for member in five[:2])
    assert next(iter(listed(first))) not in playing(JAZZY, first)
    assert next(iter(listed(second))) in playing(JAZZY, second)
    assert not listed(first).keys() & listed(second).keys()


def test_many_likes_buy_no_more_say(bot):
    ann, jo = fan(bot, ", ".join(METAL)), fan(bot, "Miles Davis, Bill Evans", "Jo")
    for _ in range(3):
        ann.send("/like " + "\n".join(listed(ann.send("/recommend 20 metal bands"))))
    assert 4 <= len(playing(JAZZY, ann.send("/recommend 10", gather(bot, ann, jo)))) <= 6


def test_wishes_work_by_command_and_by_reply_and_can_be_dropped(bot, five):
    group, (ann, bob, *_) = gather(bot, *five), five
    shown = ann.send("/recommend upbeat, no metal", group)
    assert shown.text.startswith("For the group · upbeat · no metal")
    assert len(listed(shown)) == 5
    assert not playing("metal", shown)
    refined = ann.send("only from the 80s", group, reply_to=shown.last)
    assert re.match("For the group · upbeat · no metal · .*80s", refined.text)
    assert "someone else's" in bob.tap("✕ no metal", on=shown.last).toast
    assert ann.tap("✕ no metal", on=shown.last).text.startswith("For the group · upbeat\n")
    assert bob.send("/ask what should we all listen to", group).text.startswith("For the group\n")
    assert "For the group · like Blur" in bob.send("/recommend like Blur", group).text


def test_each_member_has_a_context_of_their_own(bot):
    ann, bob = fan(bot, METAL[0]), fan(bot, JAZZ, "Bob")
    group = gather(bot, ann, bob)
    ann.send("/recommend folk", group)
    question = ann.send("/similar", group).last
    assert "Like" not in bob.send("Blur", group, reply_to=question).text
    bob.send("/recommend techno", group)
    assert ann.send("/ask more", group).text.startswith("For the group · folk\n")
    assert bob.send("/ask more", group).text.startswith("For the group · techno\n")
    assert ann.send("more").text.startswith("For you\n")


@pytest.mark.parametrize("text", ["/recommend me", "/recommend me 4", "/ask something for me"])
def test_a_list_for_the_asker_alone_names_none_of_their_likes(bot, text):
    ann, jo = fan(bot, METAL[0]), fan(bot, JAZZ, "Jo")
    group = gather(bot, ann)
    shown = jo.send(text, group)
    assert shown.text.startswith("For Jo")
    assert playing(JAZZY, shown)
    assert not playing("metal", shown)
    assert "someone else's" in ann.tap("Why", on=shown.last).toast
    more, why = jo.tap("More", on=shown.last), jo.tap("Why", on=shown.last)
    assert more.text.startswith("For Jo")
    assert not re.search(JAZZ.replace(", ", "|"), shown.text + more.text + why.text)


def test_a_groups_list_names_no_like_and_no_member(bot):
    ann, bob = fan(bot, METAL[0], "Annabel"), fan(bot, JAZZ, "Bobolink")
    shown = ann.send("/recommend", gather(bot, ann, bob))
    said = shown.text + bob.tap("Why", on=shown.last).text
    assert "1 of 2" in said
    assert not re.search(f"{METAL[0]}, {JAZZ}, Annabel, Bobolink".replace(", ", "|"), said)


def test_the_ratings_of_an_asker_who_has_not_joined_leave_no_trace(bot):
    ann, outsider = fan(bot, METAL[0]), bot.user("Olga")
    plain = outsider.send("/recommend", gather(bot, ann))
    liked, disliked, *_ = listed(plain)
    outsider.send(f"/like {liked}")
    outsider.send(f"/dislike {disliked}")
    assert outsider.send("/recommend", gather(bot, ann)).text == plain.text


def test_a_like_button_acts_for_whoever_taps_it_and_tells_only_them(bot):
    ann, bob = fan(bot, METAL[0]), bot.user("Bob")
    shown = ann.send("/recommend", gather(bot, ann))
    name = next(iter(listed(shown)))
    tapped = bob.tap(f"👍 {name}", on=shown.last)
    assert name in tapped.toast
    assert not tapped.messages
    assert name in bob.send("/likes").text
    assert name not in ann.send("/likes").text
    assert not ann.tap("👎", on=shown.last).messages


def test_personal_forged_and_misplaced_buttons_do_nothing_but_say_so(bot):
    ann, bob = fan(bot, METAL[0]), bot.user("Bob")
    group = bot.group()
    join = group.add_bot(ann).last.buttons[0]["callback_data"]
    noted = ann.send("/dislike Drake", group).last
    assert "Drake" not in noted.text
    undo = noted.buttons[0]["callback_data"]
    for data, message in ((undo, noted), (f"{join}x", noted), (join, bob.send("/help").last)):
        refused = bob.tap_data(data, on=message)
        assert "no longer works" in refused.toast
        assert not refused.messages
    assert "Dislikes (1)" in ann.send("/likes").labels
    assert "Drake" not in ann.tap("Undo", on=noted).text
    assert "Dislikes (1)" not in ann.send("/likes").labels
    assert "undone already" in ann.tap_data(undo, on=noted).toast


def test_personal_commands_point_to_the_private_chat(bot):
    ann = fan(bot, METAL[0])
    group = gather(bot, ann)
    for command in ("likes", "export", "import", "forget"):
        (answer,) = ann.send(f"/{command}", group).messages
        assert answer.buttons[0]["url"].endswith(f"?start={command}")
        assert "Slayer" not in answer.text
        assert answer.file is None
    assert "Slayer" not in ann.send("/ask what do I like", group).text
