"""Read one message in plain words.

The text is cut into tokens, and those into phrases and names (`spotting`). Each name gets the
stance that the writer takes towards it (`stances`), the conditions are gathered (`wishes`), and
this module decides what it all adds up to.
"""

import re

from msgspec.structs import replace

from bot.english.grammar import WHOLE_LIST
from bot.language.drift import guess_about_artists, guess_seeds, guess_without_artists
from bot.language.message import Message
from bot.language.ratings import about, rating_of
from bot.language.reading import EVERY_PLACE, Intent, Reading
from bot.language.requests import REFINING, asks_for_list, request_of
from bot.language.scan import RATINGS
from bot.language.sense import Sense
from bot.language.terms import (
    ASIDES,
    BREAKS,
    CONDITIONS,
    CONTENT,
    COURTESIES,
    JOINS,
    NAMED,
    STATEMENT,
)
from bot.language.wishes import nearest
from engine.model import Model

SHORTEST_PASTE = 4
PASTE_KNOWN_SHARE = 0.7

_LIST_ITEM = re.compile(r"(?:\d+[.)]\s)?(.+)")
_BARE = NAMED | JOINS | ASIDES | BREAKS | {"unknown", "the", "number", "greeting"}
_COUNTERPARTS = {("the", "people", "name"), ("place", "be", "name"), ("the", "years", "name")}
_WITH_ANSWER = ASIDES | BREAKS | {"best", "praise", "scorn", "add", "them", "not", "anymore"}


def read(text: str, model: Model, *, expect: Intent | None = None) -> Reading:
    """`expect` is "recommend" or "similar" where the text is the argument of that command."""
    text = text.strip()
    if expect == "similar" and model.names.exact(text):
        return Reading("similar", (model.names.resolve(text),))
    if not expect and _is_pasted_list(text, model):
        return Reading("mention", tuple(model.names.split(text)))
    sense = Sense(Message(text, model), expect)
    if not expect:
        return _decide(sense)
    reading = request_of(sense)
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


def _decide(sense: Sense) -> Reading:
    asks = asks_for_list(sense)
    if _wants_bridge(sense):
        return about("bridge", sense.mentions[:2])
    if sense.has("help") and _wants_help(sense, asks):
        return Reading("help")
    if _wants_likes(sense):
        return Reading("list_likes")
    if rating := _rating(sense, asks):
        return (rating.doubtful and guess_about_artists(sense)) or rating
    weakly = asks and not (sense.wishes or sense.has("ask", "want", "else", "akin", "group"))
    if weakly and (guess := guess_about_artists(sense)):
        return guess
    if asks or (sense.artists("seed") and not _is_about_seed(sense)):
        return request_of(sense)
    return _naming(sense) if sense.mentions else _remark(sense)


def _is_about_seed(sense: Sense) -> bool:
    """ "Who is this Mitski person?" and "describe Beck's style" seek nobody else."""
    seeking = sense.has("akin", "fan", "listen", "love", "thing", "meets") or sense.wishes
    return sense.has("info") and not seeking


def _wants_bridge(sense: Sense) -> bool:
    frame = [piece.role for piece in sense.pieces if piece.role not in ASIDES | BREAKS]
    return frame == ["from", "name", "to", "name"] or (
        sense.has("bridge") and len(sense.mentions) > 1
    )


def _wants_help(sense: Sense, asks: bool) -> bool:
    if any(mention.ordered and not mention.doubtful for mention in sense.artists(*RATINGS)):
        return False
    at, cue = next((at, piece) for at, piece in enumerate(sense.pieces) if piece.role == "help")
    if cue.last - cue.first > 1:
        return not (sense.artists("seed") or (asks and sense.wishes))
    # The bare word also stands in "music to help me think".
    serves = nearest(sense.pieces, at, 1) in CONTENT and sense.has("thing")
    return not (asks or sense.mentions or sense.wishes or serves)


def _wants_likes(sense: Sense) -> bool:
    rates = any(not mention.doubtful for mention in sense.artists(*RATINGS))
    if rates or sense.artists("seed") or sense.has("ask"):
        return False
    if sense.has("show likes"):
        return True
    if sense.has("remove", "add", "akin"):
        return False
    if any(not mention.piece.shaky for mention in sense.mentions):
        return sense.has("onto") and sense.opening in ("be", "aux") and not sense.has("not")
    return sense.has("list", "onto")


def _rating(sense: Sense, asks: bool) -> Reading | None:
    """The like, dislike or unlike, unless the opinions only serve a request or a question."""
    rated = sense.artists(*RATINGS)
    sure = [mention for mention in rated if not mention.doubtful]
    orders = {mention.stance for mention in sure if mention.ordered}
    if not rated or (sense.artists("seed") and "unlike" not in orders):
        return None
    if "like" in orders:
        asks = asks and not sense.artists("named")
    elif asks and "unlike" not in orders:
        plain = not (sense.wishes or sense.count or sense.has("akin", "group"))
        meant = sense.opening == "ban" or all(mention.stance == "like" for mention in rated)
        if not (plain and meant) or len(sure) < len(rated):
            return None
    if not sure and (sense.asks_about_artist() or sense.has("undo")):
        return None
    return replace(rating_of(sure or rated, sense.message), wants_list=asks)


def _naming(sense: Sense) -> Reading:
    """For a message with names, but no opinion of them and no word of asking."""
    named = sense.artists("named", "seed", *RATINGS)
    firm = [mention for mention in named if not mention.piece.shaky]
    if sense.has("undo"):
        unsure = sense.has("not", "if", "wh") or any(m.piece.shaky for m in sense.mentions)
        return replace(about("unlike", sense.mentions), doubtful=unsure)
    roles = [piece.role for piece in sense.pieces]
    if not _COUNTERPARTS.isdisjoint(zip(roles, roles[1:], roles[2:], strict=False)):
        return request_of(sense)  # "who is the Japanese Radiohead?"
    if firm and not sense.has("info") and _asks_for_others(sense):
        return request_of(sense)
    if named and sense.asks_about_artist() and (firm or sense.has("info", "thing")):
        return about("info", firm or named)
    skips = any(not mention.doubtful for mention in sense.artists("skip"))
    refines = skips or (sense.wishes and sense.has(*REFINING))
    if (not refines or sense.has("list")) and (guess := guess_about_artists(sense)):
        return guess
    if refines:
        return request_of(sense)
    if sense.roles <= _BARE:
        return about("info" if sense.has("query") and len(named) == 1 else "mention", named)
    personal = sense.has("me", "other", "feel", "not", "praise", "scorn", "best", "worst")
    personal |= sense.has("be") and not sense.has("if", "query")
    personal &= not (sense.opening in CONDITIONS | {"number"} and sense.has("thing"))
    # "Enya for metalheads", "Nirvana minus the angst"
    altered = not sense.has(*STATEMENT, *COURTESIES) and any(
        piece.role == "name" and nearest(sense.pieces, at, 1) in ("link", "skip", "but")
        for at, piece in enumerate(sense.pieces)
    )
    if firm and not personal and (sense.wishes or sense.has("thing", "query") or altered):
        return request_of(sense)
    if firm and sense.has("wh", "want") and sense.has("thing") and not sense.has("be", "aux"):
        return request_of(sense)
    return guess_seeds(sense) or _remark(sense)


def _asks_for_others(sense: Sense) -> bool:
    """A question in unknown words that seeks performers: "who took over from Miles Davis?"."""
    if not (sense.opening in ("wh", "if") or sense.has("query")) or sense.opening in ("be", "aux"):
        return False
    after_wh = {nearest(sense.pieces, at, 1) for at in sense.cues("wh")}
    sought = "word" in after_wh or (sense.has("thing") and not sense.has("praise", "best"))
    return sought or (sense.opening == "if" and bool(after_wh))


def _likes_whole_list(sense: Sense) -> bool:
    words = sense.message.words
    whole = any(" ".join(words[each.first : each.last]) in WHOLE_LIST for each in sense.pieces)
    return whole and sense.roles - ASIDES - {"stop", "me", "them"} in ({"love"}, {"akin"}, {"add"})


def _remark(sense: Sense) -> Reading:
    """For a message that names nobody and asks for nothing in so many words."""
    said = sense.roles - ASIDES - BREAKS
    if sense.roles == {"query"}:
        return Reading("help")
    if sense.has("undo") or said - {"the", "them"} == {"remove"}:
        return Reading("undo")
    if _likes_whole_list(sense):
        return Reading("like", places=(EVERY_PLACE,), doubtful=True)
    orders = sense.cues("remove") or sense.cues("add")
    if orders and sense.has("list", "off", "onto", "thing"):
        return Reading("help")
    for courtesy in ("goodbye", "thanks", "greeting"):
        if sense.has(courtesy) and not (courtesy == "greeting" and sense.has("thing")):
            return Reading("smalltalk", courtesy=courtesy)
    for answer in ("no", "yes"):
        if sense.roles - _WITH_ANSWER == {answer}:
            return Reading(answer)
    opinion = sense.has("love", "hate", "loves", "hates", "scorn", "you", "them")
    opinion |= sense.opening == "thing" and sense.has("praise")
    asking = sense.opening in ("wh", "info", "handle") or not sense.has(*STATEMENT, *CONTENT)
    if sense.has("thing", "want") and asking and not opinion:
        return request_of(sense)
    if not sense.mentions and (guess := guess_without_artists(sense)):
        return guess
    chatty = opinion or sense.has("chat", "praise", "best", "worst", *STATEMENT)
    return Reading("smalltalk" if chatty else "unknown")
