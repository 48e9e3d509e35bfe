import pytest


def test_a_mixed_sentence_says_what_it_changed_and_offers_undo(talk):
    shown = talk.say("I love Blur but I hate Oasis")
    assert shown.text == "👍 Liked Blur.\n👎 Disliked Oasis."
    talk.tap("Undo")
    assert (talk.rated(), talk.rated(False)) == ([], [])


@pytest.mark.parametrize(
    "text",
    [
        "Yes please",
        "my dad is into Dire Straits",
        "I love live music",
        "do you like Queen?",
        "Queen",
    ],
)
def test_no_like_is_stored_that_was_not_meant(talk, text):
    talk.say(text)
    assert (talk.rated(), talk.rated(False)) == ([], [])


def test_a_hated_artist_leaves_every_list(talk):
    unwanted = talk.say("/similar Drake").artists[0]
    talk.say(f"never show me {unwanted}")
    assert talk.rated(False) == [unwanted]
    assert unwanted not in talk.say("/similar Drake").artists


def test_a_pasted_list_is_added_after_one_yes(talk):
    assert "Add Blur, Pulp and Suede to your likes?" in talk.say("Blur\nPulp\nSuede").text
    assert talk.rated() == []
    talk.say("yes")
    assert talk.rated() == ["Blur", "Pulp", "Suede"]


def test_a_yes_that_comes_later_confirms_nothing(talk):
    talk.say("Blur\nPulp\nSuede")
    talk.say("who are Oasis?")
    talk.say("yes")
    assert talk.rated() == []


def test_a_question_about_an_artist_is_answered_from_the_catalogue(talk):
    assert "Italy" in talk.say("where are Måneskin from?").text


def test_what_is_not_understood_gets_an_example(talk):
    assert "I love Radiohead" in talk.say("the flange on my gasket wobbles").text


def test_an_ignored_part_is_named(talk):
    shown = talk.say("/ask give me some jazz with bagpipes")
    assert shown.artists
    assert "I ignored “" in shown.text
    assert "bagpipes" in shown.text


def test_an_unknown_command_suggests_the_near_one(talk):
    assert "Did you mean /recommend?" in talk.say("/reccomend").text


@pytest.mark.parametrize(
    "text", ["Dave is annoying", "James is great", "i hate lisa", "I love Dave"]
)
def test_a_remark_about_someone_with_an_artists_first_name_stores_nothing(talk, text):
    talk.say(text)
    assert (talk.rated(), talk.rated(False)) == ([], [])
