import re

from tests.telegram.gatherings import JAZZ, METAL, fan, gather, listed, playing


def percents(shown):
    return [int(each) for each in re.findall(r"(\d+)%", shown.text)]


def test_a_match_needs_no_artist_in_common_and_names_no_rating(bot):
    ann, bob = fan(bot, METAL[0]), fan(bot, "Anthrax, Testament", "<b>Bob")
    bob.send("/dislike Exodus")
    group = gather(bot, ann, bob)
    shown = ann.send("/match", group, reply_to=bob)
    assert shown.text.startswith("Ann and <b>Bob")
    assert percents(shown)[0] > 70
    assert len(playing("metal", shown)) == 5
    assert percents(bob.send("/match", group, reply_to=ann)) == percents(shown)
    bob.send("/like Slayer")
    said = shown.text + ann.send("/match", group, reply_to=bob).text
    assert not re.search("Metallica|Slayer|Megadeth|Anthrax|Testament|Exodus", said)


def test_alone_it_lists_the_closest_members(bot):
    ann, jo, bob = fan(bot, METAL[0]), fan(bot, JAZZ, "Jo"), fan(bot, METAL[1], "Bob")
    twin = fan(bot, METAL[0], "Twin")
    group = gather(bot, ann, jo, bob)
    twin.send("/help", group)
    shown = ann.send("/match", group)
    assert re.findall(r"\d\. (\w+)", shown.text) == ["Bob", "Jo"]
    assert ann.send("/match", group, reply_to=ann).text == shown.text
    assert len(listed(ann.send("/match", group, reply_to=jo))) == 5


def test_a_match_is_only_between_members_who_joined(bot):
    ann, bob = fan(bot, METAL[0]), fan(bot, METAL[1], "Bob")
    group = gather(bot, ann)
    assert ann.send("/match", group, reply_to=bob).text.startswith("Bob hasn't joined")
    for refused in (bob.send("/match", group, reply_to=ann), bob.send("/match", group)):
        assert "Join first" in refused.text
        assert not percents(refused)
    assert "nobody else" in ann.send("/match", group).text


def test_top_shows_genres_and_only_the_favourites_that_members_share(bot):
    ann, bob = fan(bot, METAL[0]), fan(bot, "Slayer, Anthrax", "Bob")
    jo, outsider = fan(bot, JAZZ, "Jo"), fan(bot, "Megadeth, Miles Davis, ABBA", "Olga")
    group = gather(bot, ann, bob, jo)
    shown = outsider.send("/top", group)
    assert re.findall(r"\d+% (\w+)", shown.text)[:2] == ["metal", "jazz"]
    assert list(listed(shown)) == ["Slayer"]
    assert not re.search(r"\b(Ann|Bob|Jo|pop)\b", shown.text)
    jo.send("/dislike Slayer")
    assert outsider.send("/top", group).text == shown.text


def test_top_never_describes_a_single_member(bot):
    ann = fan(bot, METAL[0])
    shown = ann.send("/top", gather(bot, ann, bot.user("Bob")))
    assert "two members" in shown.text
    assert not re.search("metal|Slayer", shown.text)
