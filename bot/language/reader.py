"""Read one message in plain words.

The text is cut into tokens, and those into phrases and names (`spotting`). Each name gets the
stance that its cues give it (`stances`), and the conditions are gathered (`wishes`). What it all
adds up to is told by the message's form, or else by classifiers (`intents`).
"""

import re

from bot.english.grammar import WHOLE_LIST
from bot.language.intents import cued_rating, likeliest
from bot.language.message import Message
from bot.language.ratings import about
from bot.language.reading import EVERY_PLACE, Intent, Reading
from bot.language.requests import REFINING, request_of
from bot.language.sense import Sense
from bot.language.terms import ASIDES, BREAKS, CONDITIONS, JOINS, NAMED
from engine.model import Model

SHORTEST_PASTE = 4
PASTE_KNOWN_SHARE = 0.7

_LIST_ITEM = re.compile(r"(?:\d+[.)]\s)?(.+)")
_BARE = NAMED | JOINS | (ASIDES - {"always"}) | BREAKS | {"unknown", "the", "number", "greeting"}
_REFINEMENT = (ASIDES - {"chat"}) | BREAKS | (CONDITIONS - {"activity"}) | NAMED | {*REFINING}
_REFINEMENT |= {"not", "no", "skip", "akin"}
_REFINEMENT |= {"the", "from", "and", "between", "before", "after"}
_WITH_UNDO = {"undo", "remove", "the", "them", "me", "no", "not", "work", "word"}
_WITH_ANSWER = ASIDES | BREAKS | {"best", "praise", "scorn", "add", "them", "not", "anymore"}


def read(
    text: str, model: Model, *, expect: Intent | None = None, topic: int | None = None
) -> Reading:
    """`expect` is "recommend" or "similar" where the text is the argument of that command.

    `topic` is the artist just spoken of.
    """
    text = text.strip()
    if expect == "similar" and model.names.exact(text):
        return Reading("similar", (model.names.resolve(text),))
    if not expect and _is_pasted_list(text, model):
        return Reading("mention", tuple(model.names.split(text)))
    sense = Sense(Message(text, model), expect, topic)
    if not expect:
        return _by_form(sense) or likeliest(sense)
    reading = request_of(sense, sense.mentions)
    if expect == "similar" and text and not (sense.mentions or reading.conditions):
        return Reading("similar", (model.names.resolve(text),))
    return reading


def _is_pasted_list(text: str, model: Model) -> bool:
    """Whether the text is names from its first part to its last, whatever words they are."""
    parts = re.split("\n" if "\n" in text else "[,;]", text)
    items = [item[1] for part in parts if (item := _LIST_ITEM.match(part.strip()))]
    if len(items) < SHORTEST_PASTE or not model.names.exact(items[0]):
        return False
    known = sum(
        bool(model.names.exact(item))
        and not (model.vocabulary.genre(item) or model.vocabulary.mood(item))
        for item in items
    )
    return bool(model.names.exact(items[-1])) and known >= PASTE_KNOWN_SHARE * len(items)


def _by_form(sense: Sense) -> Reading | None:
    """For messages whose shape alone tells what they are, often by pointing to the last reply."""
    if _wants_bridge(sense):
        return about("bridge", sense.mentions[:2])
    if sense.has("name", "ordinal") and sense.roles <= _BARE:
        asks = sense.has("query") and len(sense.mentions) == 1
        return about("info" if asks else "mention", sense.mentions)
    if _only_refines(sense):
        return request_of(sense, sense.mentions)
    if sense.has("ordinal") and not sense.has("name"):
        return _about_places(sense)
    return None if sense.mentions else _short_answer(sense)


def _wants_bridge(sense: Sense) -> bool:
    frame = [piece.role for piece in sense.pieces if piece.role not in ASIDES | BREAKS]
    return frame == ["from", "name", "to", "name"] or (
        sense.has("bridge") and len(sense.mentions) > 1
    )


def _only_refines(sense: Sense) -> bool:
    """As "only 2010s", "more upbeat" and "but not Tricky" do."""
    skipped = sense.artists("skip")
    complaint = {"them", "be", "thing"} if sense.has("too") else set()  # "these are too sad"
    plain = sense.roles - complaint <= _REFINEMENT and len(skipped) == len(sense.mentions)
    return plain and bool(skipped or sense.wishes)


def _about_places(sense: Sense) -> Reading | None:
    if rating := cued_rating(sense):
        return rating
    if sense.artists("seed", "skip"):
        return request_of(sense, sense.mentions)
    return about("info", sense.mentions) if sense.asks_about_artist() else None


def _short_answer(sense: Sense) -> Reading | None:
    said = sense.roles - ASIDES - BREAKS
    if sense.roles == {"query"}:
        return Reading("help")
    if said <= {"unknown"} and not sense.has("chat"):
        return Reading("unknown")
    if said - {"the", "them"} == {"remove"} or ("undo" in said and said <= _WITH_UNDO):
        return Reading("undo")
    if _likes_whole_list(sense):
        return Reading("like", places=(EVERY_PLACE,), doubtful=True)
    for answer in ("no", "yes"):
        if sense.roles - _WITH_ANSWER - {"thanks"} == {answer}:
            return Reading(answer)
    return None


def _likes_whole_list(sense: Sense) -> bool:
    words = sense.message.words
    whole = any(" ".join(words[each.first : each.last]) in WHOLE_LIST for each in sense.pieces)
    return whole and sense.roles - ASIDES - {"stop", "me", "them"} in ({"love"}, {"akin"}, {"add"})
