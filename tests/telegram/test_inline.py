import re

from tests.telegram.gatherings import METAL, fan, rows, tables_naming


def titles(answer):
    return [card["title"] for card in answer.cards]


def test_a_name_offers_that_artist_and_similar_ones(bot):
    ann = bot.user()
    answer = ann.inline("radiohead")
    first, *similar = answer.cards
    assert first["title"] == "Radiohead"
    assert len(similar) >= 5
    assert all("like Radiohead" in card["description"] for card in similar)
    shared = ann.share(first)
    assert "alternative rock" in shared.text
    assert shared.buttons[0]["url"] == shared.links[0]


def test_half_typed_names_plain_words_and_nonsense(bot):
    ann = bot.user()
    for typed, name in {
        "radio": "Radiohead",
        "the bea": "The Beatles",
        "led z": "Led Zeppelin",
    }.items():
        assert titles(ann.inline(typed))[0] == name
    assert titles(ann.inline("portished"))[0] == "Portishead"
    assert titles(ann.inline("наути"))[0] == "Наутилус Помпилиус"
    assert titles(ann.inline("*nsync"))[0].endswith("NSYNC")
    assert re.search("jazz|bop", ann.inline("calm jazz").cards[0]["description"])
    assert ann.inline("qzxwv <b>").cards == []


def test_the_empty_query_is_personal_and_names_no_like(bot):
    answer = fan(bot, METAL[0]).inline("")
    assert answer.answer["is_personal"] is True
    assert all("metal" in card["description"] for card in answer.cards[:5])
    assert not set(titles(answer)) & set(METAL[0].split(", "))
    stranger = bot.user().inline(" ")
    assert stranger.answer["is_personal"] is True
    assert stranger.cards != answer.cards


def test_answers_cached_for_everyone_hold_nothing_of_the_asker(bot):
    stranger, boris = bot.user(), bot.user("Boris", "ru")
    plain = stranger.inline("kino")
    boris.send(f"/dislike {titles(plain)[1]}")
    boris.send("/like Qzxwv Jjkk")
    boris.tap("Keep as typed")
    boris.send("/settings")
    boris.tap("Spotify")
    answer = boris.inline("kino")
    assert not answer.answer.get("is_personal")
    assert answer.cards == plain.cards
    assert "Qzxwv Jjkk" not in titles(boris.inline("Qzxwv Jjkk"))


def test_queries_store_nothing(bot):
    ann, users = bot.user(), rows(bot, "SELECT id FROM users")
    for text in ("", "abba", "Кино", "I love Queen"):
        ann.inline(text)
    assert tables_naming(bot, ann.id) == []
    assert rows(bot, "SELECT id FROM users") == users


def test_a_shared_cards_like_button_acts_for_whoever_taps_it(bot):
    ann, bob = bot.user(), bot.user("Bob")
    tapped = bob.tap("👍", on=ann.share(ann.inline("abba").cards[0]))
    assert "Liked ABBA" in tapped.toast
    assert not tapped.messages
    assert "ABBA" in bob.send("/likes").text
    assert "ABBA" not in ann.send("/likes").text
