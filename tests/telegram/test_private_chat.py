"""Each feature of a private chat, through the Bot API."""

import re


def listed(response):
    return re.findall(r"^\d+\. (.+?) · ", response.text, re.MULTILINE)


def test_a_first_conversation_and_a_kill(start_bot):
    bot = start_bot()
    ann = bot.user()
    assert ann.send("/like vivaldi").text == "👍 Liked Antonio Vivaldi."
    baroque = ann.send("/recommend")
    assert baroque.text.count(" · baroque") == 5
    jazz = ann.send("/similar miles davis")
    assert len(re.findall(r"^\d\. .* · .*(jazz|bop)", jazz.text, re.MULTILINE)) == 5
    bot.process.restart()
    assert ann.send("/likes").text == "Your likes (1)\nAntonio Vivaldi · baroque, chamber music"
    assert not set(listed(jazz)) & set(listed(ann.tap("More")))


def test_plain_words_refinements_and_buttons(bot):
    ann = bot.user()
    assert ann.send("I love Blur, can't stand Oasis").text == "👍 Liked Blur.\n👎 Disliked Oasis."
    ann.send("something like Portishead")
    ann.send("more upbeat")
    shown = ann.send("only 2010s")
    assert shown.labels[-2:] == ["✕ more upbeat", "✕ 2010s"]
    first = listed(shown)[0]
    liked = ann.tap(f"👍 {first}")
    assert (liked.toast, liked.labels[0]) == (f"👍 Liked {first}.", f"✅ {first}")
    assert "Because of Portishead" in ann.tap("Why").text
    dropped = ann.tap("✕ 2010s")
    assert dropped.last.message_id == shown.last.message_id
    assert dropped.text.startswith("Like Portishead · more upbeat\n")
    assert ann.send("/undo").text == f"↩ Undone.\nTook {first} off your list."


def test_start_and_discover_edit_one_message(bot):
    ann = bot.user()
    welcome = ann.send("/start")
    artist = ann.tap("Jazz").labels[0]
    assert ann.tap(artist).last.message_id == welcome.last.message_id
    assert len(listed(ann.tap("Show my list"))) == 5
    card = ann.send("/discover")
    assert ann.tap("Skip").last.message_id == card.last.message_id


def test_unclear_names_settings_and_cards(bot):
    ann = bot.user(language="ru")
    ann.send("/artist")
    assert ann.send("Сергей Васильевич Рахманинов").text.partition("\n")[0].endswith("Рахманинов")
    ann.send("/like billie eyelash")
    assert ann.tap("Billie Eilish").text == "👍 Liked Billie Eilish."
    ann.send("/settings")
    ann.tap("Deezer")
    assert ann.send("/artist AC/DC").last.links == ["https://www.deezer.com/search/AC%2FDC"]


def test_bridge_rank_map_and_the_longest_list(bot):
    ann = bot.user()
    ann.send("/like Slayer, *NSYNC, Panic! at the Disco")
    assert ann.send("/bridge Metallica to Björk").text.startswith("From Metallica to Björk")
    assert listed(ann.send("/rank Enya, Megadeth"))[0] == "Megadeth"
    assert ann.send("/map").last.method == "sendPhoto"
    assert len(listed(ann.send("/recommend 20"))) == 20
    assert ann.tap("Why").text.count("%") >= 20
    ann.send("/forget")
    ann.tap("Yes, delete")
    assert "no likes yet" in ann.send("/likes").text
