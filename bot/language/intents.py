"""Read a message as the intent that the classifiers find likeliest.

They never change stored likes by themselves: a rating is sure only if the cues say the same.
"""

from msgspec.structs import replace

from bot.language.casting import cast_names
from bot.language.classifier import classifier
from bot.language.features import message_features
from bot.language.ratings import about, artists_of, rating_of
from bot.language.reading import Intent, Reading
from bot.language.requests import asks_for_list, request_of
from bot.language.scan import RATINGS, Stance
from bot.language.sense import Sense
from bot.language.terms import STATEMENT, Role
from bot.language.wishes import NEGATIONS

# Chances.
WORTH_TRYING = 0.15
AGREED = 0.6  # enough beside cues that say the same
PRESUMED = 0.85

_STANCES: dict[str, dict[str, Stance]] = {
    "like": {"artists": "like", "avoid_artists": "dislike"},
    "dislike": {"artists": "dislike"},
    "unlike": {"artists": "unlike"},
}
_IN_REQUESTS: dict[str, Stance] = {"artists": "seed", "avoid_artists": "skip"}
_CONTRASTS: tuple[Role, ...] = ("but", "than", "less", "scorn", "banned", "off")
_REQUESTS: tuple[Intent, ...] = ("similar", "recommend", "group_recommend", "more")


def likeliest(sense: Sense) -> Reading:
    chances = classifier("intents").chances(message_features(sense))
    cued = cued_rating(sense)
    for intent, chance in sorted(chances.items(), key=lambda each: -each[1]):
        if intent == "smalltalk" or chance < WORTH_TRYING:
            break
        if reading := _read_as(intent, chance, sense, cued):
            return reading
    return replace(cued, doubtful=True, presumed=False) if cued else _remark(sense)


def cued_rating(sense: Sense) -> Reading | None:
    """The like, dislike or unlike, unless the opinions only serve a request or a question."""
    rated = sense.artists(*RATINGS)
    sure = [mention for mention in rated if not mention.doubtful]
    orders = {mention.stance for mention in sure if mention.ordered}
    if not rated or (sense.artists("seed") and "unlike" not in orders):
        return None
    asks = asks_for_list(sense)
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


def _read_as(intent: str, chance: float, sense: Sense, cued: Reading | None) -> Reading | None:
    """None if the message lacks what the intent needs."""
    if intent in _STANCES:
        return _rating(intent, chance, sense, cued)
    if intent in _REQUESTS:
        return _request(intent, sense)
    if intent == "info":
        asked = cast_names(sense, intent, {"artists": "named"})
        return about("info", asked) if asked else None
    return Reading("help" if intent == "help" else "list_likes")


def _rating(intent: str, chance: float, sense: Sense, cued: Reading | None) -> Reading | None:
    if cued and cued.also and not (cued.doubtful or cued.also.doubtful):
        return cued  # two orders, which no one intent stands for
    stances = _STANCES[intent]
    if not _may_hold_a_dislike(sense):
        stances = {"artists": stances["artists"]}
    rated = cast_names(sense, intent, stances)
    if not any(mention.stance == intent for mention in rated):
        return None
    guessed = rating_of(rated, sense.message)
    if cued and chance >= AGREED and _change(cued) == _change(guessed):
        return replace(cued, presumed=cued.presumed or chance >= PRESUMED)
    if chance < AGREED and not (cued and cued.intent == intent):
        return None
    # Where a clear cue covers some names, one more beyond a "but" may well be their opposite.
    adds = cued and sense.has("but") and set(guessed.artists) > set(cued.artists)
    return replace(guessed, doubtful=True, presumed=chance >= PRESUMED and not adds)


def _may_hold_a_dislike(sense: Sense) -> bool:
    cold = "cold" in sense.message.tones(0, len(sense.message))
    return cold or bool(sense.artists("dislike", "skip")) or sense.has(*NEGATIONS, *_CONTRASTS)


def _change(rating: Reading) -> tuple[object, ...]:
    return rating.intent, rating.artists, rating.avoid_artists, rating.places, rating.avoid_places


def _request(intent: Intent, sense: Sense) -> Reading:
    reading = request_of(sense, cast_names(sense, intent, _IN_REQUESTS))
    seeded = reading.artists or reading.places
    if intent == "group_recommend" or (intent == "more" and not seeded):
        return replace(reading, intent=intent, refines=False)
    if _seeds_are_liked(reading, sense):
        return replace(reading, intent="like", wants_list=True)
    return replace(reading, intent="similar" if seeded else "recommend")


def _seeds_are_liked(request: Reading, sense: Sense) -> bool:
    """As in "I love Blur. Something similar?", which is a like as well as a request."""
    if not request.artists or any(mention.stance != "like" for mention in sense.mentions):
        return False
    liking = rating_of(sense.mentions, sense.message)
    return liking.artists == request.artists and not liking.doubtful


def _remark(sense: Sense) -> Reading:
    for courtesy in ("goodbye", "thanks", "greeting"):
        if sense.has(courtesy) and not sense.mentions:
            return Reading("smalltalk", courtesy=courtesy)
    firm = (mention for mention in sense.mentions if not mention.piece.shaky)
    if known := tuple(each for each in artists_of(firm) if each.match is not None):
        return Reading("smalltalk", known)
    chatty = sense.has("love", "hate", "loves", "hates", "scorn", "chat", "praise", *STATEMENT)
    return Reading("smalltalk" if chatty else "unknown")
