import pytest

from bot.chat import rating
from bot.chat.messages import Tap
from tests.talk import Talk


def test_several_names_are_liked_at_once(talk):
    assert talk.say("/like Radiohead, bjork").text == "👍 Liked Radiohead and Björk."
    assert talk.rated() == ["Radiohead", "Björk"]


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("AC/DC", ["AC/DC"]),
        ("Noah Cyrus", ["Noah Cyrus"]),
        (
            "Tyler, The Creator, Black Country, New Road",
            ["Tyler, The Creator", "Black Country, New Road"],
        ),
        ("King Gizzard & the Lizard Wizard", ["King Gizzard & the Lizard Wizard"]),
        ("Кино, 아이유, !!!", ["Kino", "IU", "!!!"]),
        ("El‐P, tiesto, Jane’s Addiction", ["El-P", "Tiësto", "Jane's Addiction"]),
        ("the pixies, beatles, The The", ["Pixies", "The Beatles", "The The"]),
        ("tupac\n2Pac", ["2Pac"]),
    ],
)
def test_names_that_other_bots_get_wrong(talk, typed, stored):
    talk.say(f"/like {typed}")
    assert [name.casefold() for name in talk.rated()] == [name.casefold() for name in stored]


def test_one_artist_under_two_names_is_one_like(talk):
    talk.say("/like tupac")
    assert talk.say("/like 2Pac").text == "You already like 2Pac."


def test_a_command_without_its_argument_asks_for_it(talk):
    assert talk.say("/like").reply.messages[0].asks
    talk.say("Yes")
    assert talk.rated() == ["Yes"]
    talk.say("Blur")
    assert talk.rated() == ["Yes"]


@pytest.mark.parametrize("interruption", ["never mind", "/cancel", "/help"])
def test_a_question_can_be_left_unanswered(talk, interruption):
    talk.say("/dislike")
    talk.say(interruption)
    talk.say("Blur")
    assert talk.rated(False) == []


def test_undo_restores_each_earlier_state(talk):
    talk.say("/like Blur, Pulp")
    talk.say("/dislike Blur")
    talk.say("/unlike Pulp")
    assert (talk.rated(), talk.rated(False)) == ([], ["Blur"])
    talk.say("/undo")
    talk.say("/undo")
    assert (sorted(talk.rated()), talk.rated(False)) == (["Blur", "Pulp"], [])
    talk.say("/undo")
    assert talk.rated() == []
    assert talk.say("/undo").text == "There is nothing to undo."


def test_an_old_undo_button_spares_later_changes_and_works_once(talk):
    first = talk.say("/like Blur, Pulp")
    talk.say("/dislike Blur")
    talk.say("/like Suede")
    talk.tap("Undo", first)
    assert (talk.rated(), talk.rated(False)) == (["Suede"], ["Blur"])
    assert "undone already" in talk.tap("Undo", first).toast


def test_an_unclear_name_is_asked_about_and_stored_only_when_chosen(talk):
    asked = talk.say("/like billie eyelash")
    assert "Did you mean" in asked.text
    assert talk.rated() == []
    talk.tap("Billie Eilish")
    assert talk.rated() == ["Billie Eilish"]


def test_unknown_names_are_listed_then_asked_about_in_turn(talk):
    asked = talk.say("/like Blur, Qzxwv Jjkk, Blorptangle Qq")
    assert "2 names weren't recognised: Qzxwv Jjkk and Blorptangle Qq." in asked.text
    assert "“Blorptangle Qq”" in talk.tap("Keep as typed").text
    assert talk.tap("Skip").text == "Skipped “Blorptangle Qq”."
    assert talk.rated() == ["Blur", "Qzxwv Jjkk"]


def test_a_name_kept_as_typed_is_its_authors_alone(app, talk):
    talk.say("/like Qzxwv <b>Jjkk")
    assert "Qzxwv &lt;b&gt;Jjkk" in talk.tap("Keep as typed").html
    with app.database.lock("build"):
        app.models.build()
    assert "already like" in talk.say("/like qzxwv <b>jjkk").text
    assert "I don't know" in Talk(app, 8).say("/artist Qzxwv <b>Jjkk").text
    assert "too little" in talk.say("/similar Qzxwv <b>Jjkk").text
    talk.say("/unlike Qzxwv <b>Jjkk")
    assert talk.rated() == []


def test_a_namesake_can_take_the_place_of_the_better_known_artist(talk):
    talk.say("/like Nirvana")
    assert "Nirvana (GB" in talk.tap("I meant Nirvana (GB").text
    assert talk.rated() == ["Nirvana"]
    assert "grunge" not in talk.say("/likes").text
    talk.say("/unlike nirvana")
    assert talk.rated() == []


def test_likes_are_paged_and_removed_by_button(talk, starter_model):
    artists = [starter_model.catalogue.at(each) for each in starter_model.by_popularity[:25]]
    talk.say("/like " + "\n".join(artist.name for artist in artists))
    assert "Page 1 of 3" in talk.say("/likes").text
    talk.tap("Older")
    last = talk.tap("Older")
    assert len([label for label in last.labels if label.startswith("✕")]) == 5
    assert talk.tap(f"✕ {artists[0].name}").reply.messages[0].replaces == "message"
    assert artists[0].name not in talk.rated()
    assert len(talk.rated()) == 24


def test_limits_refuse_and_store_nothing(talk, monkeypatch):
    assert "limit of 10,000 characters" in talk.say("/like " + "x" * 10_000).text
    assert "limit of 500 names" in talk.say("/like " + "U2," * 501).text
    monkeypatch.setattr(rating, "MAX_RATINGS", 2)
    assert "nothing was added" in talk.say("/like Blur, Pulp, Suede").text
    assert talk.rated() == []


def test_forged_and_foreign_buttons_do_nothing(app, talk):
    data = talk.say("/like Blur").button("Undo").data
    assert "no longer works" in Talk(app, 8).send(Tap(data)).toast
    assert "no longer works" in talk.send(Tap(data[:12] + '"rate",1,true')).toast
    assert talk.rated() == ["Blur"]


def test_names_are_shown_in_a_script_that_the_user_reads(app):
    assert "Rachmanin" in Talk(app, 1).say("/like rachmaninov").text
    assert "Рахманинов" in Talk(app, 2).say("/like Рахманинов").text
    assert Talk(app, 3, language="ru").say("/like kino, blur").text == "👍 Liked Кино and Blur."


def test_one_pasted_name_does_not_change_the_script_for_good(talk):
    talk.say("/like 아이유")
    assert "IU · " in talk.say("/likes").text
    talk.say("/like 방탄소년단")
    assert "아이유 · " in talk.say("/likes").text
    talk.say("/like TWICE")
    talk.say("/like aespa")
    assert "IU · " in talk.say("/likes").text
