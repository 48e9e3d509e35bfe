"""Readings whose worth shows only in the list or the likes that they lead to."""

import pytest


def genres_of(name, model):
    return set(model.catalogue[model.names.exact(name)[0]].genres)


def test_heavier_means_weight_rather_than_speed(talk, starter_model):
    found = talk.say("10 bands like QOTSA but heavier").artists
    weighty = {"stoner rock", "stoner metal", "sludge metal", "doom metal"}
    assert sum(bool(genres_of(name, starter_model) & weighty) for name in found) > len(found) / 2
    assert not any("dance-punk" in genres_of(name, starter_model) for name in found)


def test_no_prog_rules_out_its_metal_too(talk, starter_model):
    found = talk.say("like Opeth but not prog").artists
    prog = {"progressive rock", "progressive metal"}
    assert found
    assert not any(genres_of(name, starter_model) & prog for name in found)


def test_a_place_is_left_out_of_the_same_list(talk):
    first, second, *_ = talk.say("like Portishead").artists
    found = talk.say("not the second one").artists
    assert first in found
    assert second not in found


def test_a_whole_list_is_liked_after_a_yes(talk):
    listed = talk.say("3 bands like Portishead").artists
    talk.say("I like all of them")
    talk.say("yes")
    likes = talk.say("/likes").text
    assert len(listed) == 3
    assert all(name in likes for name in listed)


def test_two_orders_in_one_message_are_both_carried_out(talk):
    talk.say("/like Oasis")
    talk.say("remove Oasis and add Pulp")
    likes = talk.say("/likes").text
    assert ("Oasis" in likes, "Pulp" in likes) == (False, True)


def test_plain_words_overturn_a_like_only_after_a_yes(talk):
    talk.say("/like Adele")
    assert "Never show Adele again?" in talk.say("I hate Adele").text
    assert "Disliked Adele" in talk.say("yes").text


def test_a_like_before_a_request_is_kept(talk):
    assert len(talk.say("I love Moderat and Apparat, recommend 3").artists) == 3
    assert "Your likes (2)" in talk.say("/likes").text


def test_a_pronoun_stands_for_the_artist_on_the_last_card(talk):
    talk.say("who is Mitski")
    assert "Liked Mitski" in talk.say("I like her").text
    assert "Like Mitski" in talk.say("more like her").text
    assert "Mitski" not in talk.say("I hate her").text


def test_a_remark_about_an_artist_gets_their_card(talk):
    assert "grunge" in talk.say("my Nirvana shirt shrank in the wash").text
    assert "no likes" in talk.say("/likes").text


def test_a_mark_that_ends_a_name_does_not_end_the_list(talk):
    assert "Зорблат" in talk.say("I like Дайте танк (!) и Зорблат").text


def test_a_pronoun_reaches_an_artist_whom_the_model_lacks(talk):
    talk.say("/like Zorblat Quintet")
    talk.tap("Keep as typed")
    talk.say("/artist Zorblat Quintet")
    assert "Zorblat Quintet" in talk.say("I love them").text


@pytest.mark.parametrize("between", ["/discover", "I love Blur", "/help"])
def test_a_pronoun_does_not_reach_back_past_another_reply(talk, between):
    talk.say("who is Adele")
    talk.say(between)
    assert "Adele" not in talk.say("I hate them").text
    assert "no dislikes" in talk.say("/dislikes").text


def test_a_pronoun_after_other_people_stands_for_them(talk):
    talk.say("who is Muse")
    talk.say("my friends are coming, I love them")
    assert "no likes" in talk.say("/likes").text
