"""What a reading holds beyond the fields that `tunekin ask` reports."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.english import descriptions, opinion_cues, order_cues, question_cues, request_cues
from bot.english.grammar import GRAMMAR
from bot.english.places import COUNTRY_NAMES
from bot.english.spelling import SPELLINGS
from bot.language.lexicon import expand
from bot.language.reader import read
from bot.language.report import report
from engine.artist import TRAITS
from engine.recommend import recommend
from engine.request import Condition, Request

TABLES = (
    GRAMMAR,
    descriptions.QUALIFIERS,
    opinion_cues.OPINIONS,
    order_cues.ORDERS,
    request_cues.REQUESTS,
    question_cues.QUESTIONS,
)
PHRASES = [[*expand(patterns)][:8] for table in TABLES for patterns in table.values()]


@pytest.fixture
def hear(starter_model):
    return lambda text, expect=None: read(text, starter_model, expect=expect)


@pytest.fixture
def names(starter_model):
    catalogue = starter_model.catalogue
    return lambda artists: [each.match and catalogue[each.match].name for each in artists]


def labels(reading):
    return [condition.label for condition in reading.conditions]


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("more upbeat", Condition("shift", "brightness", True, "more upbeat")),
        ("a bit calmer", Condition("shift", "energy", False, "calmer")),
        ("something heavier", Condition("shift", "heavy", True, "heavier")),
        ("make it darker", Condition("shift", "brightness", False, "darker")),
        ("more acoustic", Condition("shift", "electronic", False, "more acoustic")),
        ("less electronic", Condition("shift", "electronic", False, "less electronic")),
        ("these are too sad", Condition("shift", "brightness", True, "less sad")),
        ("only 2010s", Condition("years", "2010-2019", True, "2010s")),
        ("before 1980", Condition("years", "1000-1979", True, "before 1980")),
        ("after the 90s", Condition("years", "2000-2099", True, "after 1990s")),
        ("1975-1985", Condition("years", "1975-1985", True, "1975 to 1985")),
        ("between 1990 and 1995", Condition("years", "1990-1995", True, "1990 to 1995")),
        ("no metal", Condition("genre", "metal", False, "no metal")),
        ("more jazz", Condition("genre", "jazz", True, "jazz")),
        ("from Japan", Condition("country", "JP", True, "Japan")),
        ("not american", Condition("country", "US", False, "not from United States")),
        ("only baltic", Condition("country", "EE LT LV", True, "Baltics")),
        ("less mainstream", Condition("obscure", "", True, "less mainstream")),
        ("too obscure", Condition("obscure", "", False, "better known")),
        ("only bands", Condition("kind", "group", True, "bands")),
        ("no vocals", Condition("trait", "instrumental", True, "no vocals")),
    ],
)
def test_a_bare_condition_refines_the_last_request(hear, text, condition):
    reading = hear(text)
    assert (reading.intent, reading.refines) == ("recommend", True)
    assert reading.conditions == (condition,)


@pytest.mark.parametrize("text", ["something newer", "what about Finnish"])
def test_a_follow_up_refines_too(hear, text):
    assert hear(text).refines


@pytest.mark.parametrize("text", ["jazz", "sad songs", "recommend something calmer", "like Blur"])
def test_a_new_request_starts_afresh(hear, text):
    assert not hear(text).refines


@pytest.mark.parametrize(
    "text", ["but not Tricky", "without Tricky", "no tricky", "less like Tricky"]
)
def test_leaving_an_artist_out_is_no_dislike(hear, names, text):
    reading = hear(text)
    assert (reading.intent, reading.refines) == ("recommend", True)
    assert names(reading.avoid_artists) == ["Tricky"]


@pytest.mark.parametrize(
    ("text", "intent", "places"),
    [
        ("more like the second one", "similar", (2,)),
        ("like the last one but darker", "similar", (-1,)),
        ("similar to #4", "similar", (4,)),
        ("I like 1 and 3", "like", (1, 3)),
        ("add 1, 2 and 5", "like", (1, 2, 5)),
        ("I love 1-3", "like", (1, 2, 3)),
        ("the first two are lovely", "like", (1, 2)),
        ("the last three are awful", "dislike", (-1, -2, -3)),
        ("both 4 and 5 are good", "like", (4, 5)),
        ("the third one is great", "like", (3,)),
        ("I hate number 2", "dislike", (2,)),
        ("remove the last one", "unlike", (-1,)),
        ("tell me about the 2nd one", "info", (2,)),
        ("2", "mention", (2,)),
        ("I love my first guitar", "smalltalk", ()),
        ("I love 2 things", "smalltalk", ()),
        ("give me like 4 bands", "recommend", ()),
    ],
)
def test_places_in_the_last_list(hear, text, intent, places):
    reading = hear(text)
    assert (reading.intent, reading.places, reading.doubtful) == (intent, places, False)


@pytest.mark.parametrize(
    "text",
    [
        "bridge Metallica to Björk",
        "from metallica to bjork",
        "how do I get from Metallica to Björk?",
        "take me from Metallica to Björk please",
    ],
)
def test_bridge(hear, names, text):
    reading = hear(text)
    assert (reading.intent, names(reading.artists)) == ("bridge", ["Metallica", "Björk"])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Queen", ["Queen"]),
        ("No Doubt", ["No Doubt"]),
        ("!!!", ["!!!"]),
        ("blur oasis pulp", ["Blur", "Oasis", "Pulp"]),
        ("1. Blur\n2. Oasis\n3. Pulp", ["Blur", "Oasis", "Pulp"]),
        ("Yes\nAir\nLive\nXqzzy Plugh\nJapan", ["Yes", "Air", "Live", None, "Japan"]),
        ("Tyler, The Creator, Earth, Wind & Fire", ["Tyler, The Creator", "Earth, Wind & Fire"]),
    ],
)
def test_bare_names_are_only_mentioned(hear, names, text, expected):
    reading = hear(text)
    assert (reading.intent, names(reading.artists)) == ("mention", expected)


@pytest.mark.parametrize(
    ("text", "expect", "artists", "conditions", "count"),
    [
        ("portishead but more upbeat", "similar", ["Portishead"], ["more upbeat"], None),
        ("portishead but more upbeat", "recommend", ["Portishead"], ["more upbeat"], None),
        ("jazz", "recommend", [], ["jazz"], None),
        ("upbeat, no metal", "recommend", [], ["upbeat", "no metal"], None),
        ("10", "recommend", [], [], 10),
        ("Yes", "recommend", ["Yes"], [], None),
        ("Yes", "similar", ["Yes"], [], None),
        ("no doubt", "recommend", ["No Doubt"], [], None),
        ("no doubt 5", "similar", ["No Doubt"], [], 5),
        ("Japan", "recommend", [], ["Japan"], None),
        ("Japan", "similar", ["Japan"], [], None),
        ("air but darker", "similar", ["Air"], ["darker"], None),
        ("I love Blur", "recommend", ["Blur"], [], None),
        ("xqzzy plugh", "similar", [None], [], None),
        ("xqzzy plugh but darker", "similar", [None], ["darker"], None),
        ("good morning to you", "similar", [None], [], None),
    ],
)
def test_arguments_of_commands(hear, names, text, expect, artists, conditions, count):
    reading = hear(text, expect)
    assert reading.intent == ("similar" if artists else "recommend")
    assert (names(reading.artists), labels(reading), reading.count) == (artists, conditions, count)


@pytest.mark.parametrize(
    "text",
    [
        "my dad is into Dire Straits",
        "I used to love Linkin Park",
        "I might like Swans",
        "do you like Radiohead?",
        "I love cake",
        "I love Nickelback, jk",
        "I'm not ashamed I love ABBA",
        "I'm listening to Blur",
        "I hate the new Metallica album",
    ],
)
def test_what_may_not_be_meant_is_doubtful(hear, text):
    assert hear(text).doubtful


@pytest.mark.parametrize(
    "text", ["I love Queen Elizabeth", "I love Prince Harry", "add Zorp Cyrus"]
)
def test_an_unknown_name_is_never_cut_down_to_a_known_one(hear, names, text):
    assert names(hear(text).artists) == [None]


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Slayer make every day better", "like"),
        ("Post Malone gives me a rash", "dislike"),
        ("Coldplay is a mistake on my list", "unlike"),
    ],
)
def test_a_rating_that_no_cue_backs_is_confirmed_first(hear, text, intent):
    reading = hear(text)
    assert (reading.intent, reading.doubtful, reading.presumed) == (intent, True, True)


@pytest.mark.parametrize(
    "text",
    [
        "would you mind forgetting that I ever liked Keane",
        "I spoke too soon about loving Keane, scratch that",
        "my niece has gone off Keane, big family news",
    ],
)
def test_cues_alone_store_nothing_that_the_whole_message_belies(hear, text):
    reading = hear(text)
    assert reading.doubtful or reading.intent == "smalltalk"


@pytest.mark.parametrize(
    ("text", "places", "avoided"),
    [("not the second one", (), (2,)), ("I like 1 but not 3", (1,), (3,))],
)
def test_places_can_be_left_out(hear, text, places, avoided):
    reading = hear(text)
    assert (reading.places, reading.avoid_places) == (places, avoided)


@pytest.mark.parametrize(
    "text", ["I love Blur, what else?", "I love Blur. Recommend something similar but darker"]
)
def test_a_like_can_ask_for_a_list(hear, names, text):
    reading = hear(text)
    assert (reading.intent, names(reading.artists), reading.wants_list) == ("like", ["Blur"], True)


@pytest.mark.parametrize(
    ("text", "ignored"),
    [
        ("folk with bagpipes", ("bagpipes",)),
        ("metal, no screaming", ("no screaming",)),
        ("no mumble rap", ("mumble", "no rap")),
        ("could you please find me some good jazz, thanks", ()),
    ],
)
def test_ignored_parts_are_named(hear, text, ignored):
    assert hear(text).ignored == ignored


@pytest.mark.parametrize(
    ("intent", "texts"),
    [
        ("yes", ["yes", "Yes please", "yep!", "ok", "👍", "sure, go ahead", "yes add them"]),
        ("no", ["no", "nope", "no thanks", "nah", "cancel", "never mind"]),
        ("undo", ["undo", "undo that", "take that back", "oops, scratch that"]),
        ("unknown", ["", "   ", "qwxz vbnm", "🦆", "привет", "да"]),
    ],
)
def test_short_answers(hear, intent, texts):
    assert {text: hear(text).intent for text in texts} == dict.fromkeys(texts, intent)


def test_courtesies(hear):
    said = [hear(text).courtesy for text in ("hey there", "cheers mate", "thanks, bye")]
    assert said == ["greeting", "thanks", "goodbye"]


def test_an_activity_narrows_a_genre_without_becoming_a_tag(hear, starter_model):
    reading = hear("jazz to study to")
    assert labels(reading) == ["jazz", "for studying"]
    assert report(reading, starter_model)["tags"] == ["jazz"]


def test_every_genre_and_mood_can_be_asked_for(hear, starter_model):
    vocabulary = starter_model.vocabulary
    words = [*vocabulary.parents, *vocabulary.mood_synonyms]
    assert [word for word in words if not hear(f"some {word} please").conditions] == []


def test_every_country_of_the_starter_has_a_name(starter_model):
    catalogue = starter_model.catalogue
    countries = {catalogue.at(position).country for position in range(len(catalogue))}
    assert countries - {None} <= set(COUNTRY_NAMES)


def test_phrases_are_spelled_as_messages_are_respelled():
    """A phrase with "gonna" in it could never match."""
    phrases = (phrase for table in TABLES for each in table.values() for phrase in expand(each))
    assert [phrase for phrase in phrases if SPELLINGS.keys() & set(phrase.split())] == []


FRAGMENTS = st.one_of(
    *map(st.sampled_from, PHRASES),
    st.sampled_from(["Blur", "yes", "the who", "radiohed", "jazz", "darker", "90s", "1994", "3"]),
    st.sampled_from(["I'm", "don't", "Japan", "to study", "the last one", "\n", "!!!", "'s", "0"]),
    st.text(max_size=6),
)


@settings(max_examples=500)
@given(st.lists(FRAGMENTS, max_size=12), st.sampled_from([None, None, "recommend", "similar"]))
def test_any_message_gives_a_reading_that_the_engine_can_answer(starter_model, parts, expect):
    reading = read(" ".join(parts), starter_model, expect=expect)
    report(reading, starter_model)
    assert not expect or reading.intent in ("recommend", "similar", "group_recommend", "more")
    if reading.intent in ("like", "dislike", "unlike", "similar", "info", "mention", "bridge"):
        assert reading.artists or reading.places
    for condition in reading.conditions:
        assert condition.label
        assert condition.kind not in ("trait", "shift") or condition.value in (*TRAITS, "heavy")
    recommend(starter_model, Request(conditions=reading.conditions))


@pytest.mark.parametrize(
    ("text", "genres"),
    [
        ("russian composers", ["classical"]),
        ("french DJs", ["electronic"]),
        ("baroque composers", ["baroque"]),
        ("film composers", ["film score"]),
        ("composers like Debussy", []),
        ("korean boy groups", ["boy band"]),
    ],
)
def test_performers_tell_the_genre_unless_something_tells_it_better(hear, text, genres):
    assert [each.value for each in hear(text).conditions if each.kind == "genre"] == genres


def test_a_quality_is_measured_from_the_seed(hear):
    assert hear("Portishead but upbeat").conditions == (
        Condition("shift", "brightness", True, "upbeat"),
    )
    assert hear("something upbeat").conditions == (Condition("mood", "upbeat", True, "upbeat"),)
    assert hear("like Portishead, nothing sad").conditions == (
        Condition("mood", "melancholic", False, "not sad"),
    )


def test_a_name_beyond_a_clear_cue_is_not_presumed_to_share_it(hear, starter_model):
    read_as = report(hear("Can't stand Keane but I'd cross an ocean for Doves"), starter_model)
    assert read_as["intent"] != "dislike" or read_as["artists"] == ["Keane"]


@pytest.mark.parametrize(
    "text", ["save Garbage for me, yes that is their name", "add Blur, yes do"]
)
def test_a_plain_word_after_a_name_is_never_stored_unasked(hear, names, text):
    reading = hear(text)
    assert reading.doubtful or "Yes" not in names(reading.artists)


@pytest.mark.parametrize(
    "text", ["another Tracy Chapman out there?", "done with Opeth's discography, what now"]
)
def test_a_request_for_similar_artists_removes_no_like(hear, text):
    assert hear(text).intent == "similar"
