"""Readings whose worth shows only in the list or the likes that they lead to."""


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
