"""What people type before they have read any help."""

import pytest

from bot.app import open_app
from bot.settings import Settings
from tests.cli.commands import tunekin
from tests.talk import Talk


@pytest.mark.parametrize(
    ("text", "liked", "disliked"),
    [
        ("/like I love Queen and Abba", ["Queen", "ABBA"], []),
        ("/like Queen please", ["Queen"], []),
        ("/like Pulp but not Oasis", ["Pulp"], ["Oasis"]),
        ("/dislike I really hate Drake", [], ["Drake"]),
        ("/like jazz, Queen", ["Queen"], []),
    ],
)
def test_words_around_the_names_of_a_command(talk, text, liked, disliked):
    talk.say(text)
    assert (talk.rated(), talk.rated(False)) == (liked, disliked)


def test_an_unknown_name_that_reads_like_a_sentence_stays_whole(talk):
    assert "“I Love Qzxwv Vwqz”" in talk.say("/like I Love Qzxwv Vwqz").text


@pytest.mark.parametrize(
    ("text", "label"), [("/like death metal", "✕ death metal"), ("/dislike rap", "✕ no rap")]
)
def test_rating_a_genre_explains_itself_and_gives_a_list(talk, text, label):
    shown = talk.say(text)
    assert "artists rather than genres" in shown.text
    assert len(shown.artists) == 5
    assert label in shown.labels


def test_a_link_is_not_taken_for_names(talk):
    assert "don't open links" in talk.say("/like https://example.org/artist/4Z8W").text


def test_undo_with_a_name_undoes_nothing_else(talk):
    talk.say("/like Blur")
    talk.say("/like Pulp")
    assert "/unlike" in talk.say("/undo Blur").text
    assert talk.rated() == ["Blur", "Pulp"]
    talk.say("/undo that")
    assert talk.rated() == ["Blur"]


def test_an_overtaken_undo_button_does_not_claim_success(talk):
    liked = talk.say("/like Blur")
    talk.say("/dislike Blur")
    assert "changed since" in talk.tap("Undo", on=liked).toast
    talk.say("/undo")
    talk.say("/undo")
    assert (talk.rated(), talk.rated(False)) == ([], [])


def test_undo_passes_over_steps_of_which_nothing_stands(talk):
    talk.say("/like Pulp")
    first = talk.say("/like Blur")
    talk.say("/dislike Blur")
    talk.say("/like Blur")
    talk.tap("Undo", on=first)
    assert talk.say("/undo").text == "↩ Undone.\nTook Pulp off your list."


def test_undo_says_what_it_took_back(talk):
    talk.say("/dislike Drake")
    assert talk.say("/undo").text == "↩ Undone.\nTook back your dislike of Drake."
    talk.say("/like Nirvana")
    talk.tap("I meant")
    assert "Took Nirvana (GB" in talk.tap("Undo").text


@pytest.mark.parametrize("text", ["/unlike Qzxwv", "/similar Qzxwv", "/artist Qzxwv"])
def test_no_question_is_asked_that_can_only_be_skipped(home, text):
    with open_app(Settings(home=str(home), offline=True)) as app:
        shown = Talk(app).say(text)
    assert "Qzxwv" in shown.text
    assert not shown.buttons


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("why?", "Because of Blur"),
        ("Show me my dislikes", "Your dislikes (1)"),
        ("export my likes please", "/import reads this file back"),
        ("delete my data", "Delete everything I know about you?"),
        ("start over", "Welcome back"),
    ],
)
def test_phrases_that_stand_for_commands(talk, text, expected):
    talk.say("I love Blur but I hate Oasis")
    talk.say("/recommend")
    assert expected in talk.say(text).text
    assert talk.rated() == ["Blur"]


def test_asking_why_in_a_group_names_no_like(app):
    Talk(app).say("/like Blur, Pulp")
    member = Talk(app, group=-5)
    member.say("/recommend me")
    text = member.say("why?").text
    assert text.startswith("Why these")
    assert "Blur" not in text
    assert "Pulp" not in text


def test_a_typed_yes_deletes_nothing_and_points_to_the_button(talk):
    talk.say("/like Blur")
    talk.say("/forget")
    assert "buttons" in talk.say("yes").text
    assert talk.rated() == ["Blur"]


def test_an_unknown_command_suggests_only_what_works_here(talk):
    assert "/top" not in talk.say("/stop").text
    assert "I don't know /лайк" in talk.say("/лайк Кино").text


def test_what_else_is_about_the_artist_just_named(talk):
    talk.say("/like Slayer, Metallica, Megadeth")
    assert "Like Miles Davis" in talk.say("I love Miles Davis, what else?").text


def test_every_unclear_seed_is_asked_about(talk):
    talk.say("/similar Strauss and Qzxwv")
    assert "Qzxwv" in talk.tap("Richard Strauss").text


def test_cards_for_several_names_and_for_a_composer(talk):
    assert len(talk.say("/artist Queen, Abba").reply.messages) == 2
    assert talk.say("/artist Robert Schumann").text.splitlines()[1].startswith("Germany · active ")


def test_a_line_up_is_read_as_posters_write_it(talk):
    talk.say("/like Radiohead")
    text = talk.say(
        "/rank FRIDAY\nMain Stage\n18:00 Muse\n19:30-20:15 The Cure\nDua Lipa - 21:00\n"
        "Saturday: Pulp, Wet Leg (headliner)\nPeggy Gou b2b Four Tet\nBonobo DJ set\n9pm Blur"
    ).text
    assert "Not recognised" not in text
    for name in ("Muse", "The Cure", "Dua Lipa", "Pulp", "Wet Leg", "Four Tet", "Bonobo", "Blur"):
        assert name in text


def test_an_accent_and_an_article_keep_two_artists_apart(talk):
    talk.say("/like rosé, The Rose")
    assert talk.rated() == ["ROSÉ", "The Rose"]


def test_an_empty_catalogue_says_how_to_fill_it(tmp_path):
    with open_app(Settings(home=str(tmp_path / "bare"), starter=False)) as app:
        talk = Talk(app)
        talk.say("/start")
        answers = [talk.tap("Jazz"), talk.say("/recommend"), talk.say("/discover")]
    assert all("data fetch" in each.text for each in answers)


def test_the_command_line_answers_a_bridge(home):
    lines = tunekin("ask", "bridge from Metallica to Björk").stdout.splitlines()
    assert len(lines) > 3
    assert lines[1].startswith("Metallica")
    assert lines[-1].startswith("Björk")
