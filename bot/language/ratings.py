"""Turn the artists that a message names into a reading about them."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.english.grammar import PLURAL_VERB
from bot.english.spelling import PLURAL
from bot.language.message import KNOWN, Message
from bot.language.reading import Intent, Reading
from bot.language.scan import Mention
from engine.names.index import Resolution


def artists_of(mentions: Iterable[Mention]) -> tuple[Resolution, ...]:
    artists = (mention.piece.artist for mention in mentions if mention.piece.artist)
    unique = {each.typed if each.match is None else each.match: each for each in artists}
    return tuple(unique.values())


def places_of(mentions: Iterable[Mention]) -> tuple[int, ...]:
    places = (int(each.piece.term.value) for each in mentions if each.piece.role == "ordinal")
    return tuple(dict.fromkeys(places))


def about(intent: Intent, mentions: list[Mention]) -> Reading:
    return Reading(intent, artists_of(mentions), places=places_of(mentions))


def rating_of(rated: list[Mention], message: Message) -> Reading:
    """One reading holds likes with dislikes, or else one kind of change. `also` has the rest."""
    stances = [mention.stance for mention in rated]
    intent: Intent = "like" if "like" in stances else "dislike"
    if "unlike" in stances and (intent not in stances or stances[0] == "unlike"):
        intent = "unlike"
    objects, against, left = [], [], []
    for mention in rated:
        if mention.stance == intent:
            objects.append(mention)
        elif intent == "like" and mention.stance == "dislike":
            against.append(mention)
        else:
            left.append(mention)
    changed = objects + against
    return replace(
        about(intent, objects),
        avoid_artists=artists_of(against),
        avoid_places=places_of(against),
        doubtful=all(map(_may_be_other_words, changed))
        or any(not mention.ordered for mention in left)
        or any(mention.piece.uncued for mention in changed)
        or any(mention.doubtful or _is_far_fetched(mention, message) for mention in changed),
        presumed=all(not each.doubtful and _reads_as_artist(each, message) for each in changed),
        also=rating_of(left, message) if left else None,
    )


def _may_be_other_words(mention: Mention) -> bool:
    return (mention.piece.shaky or mention.piece.runs_on) and not mention.ordered


def _reads_as_artist(mention: Mention, message: Message) -> bool:
    """A capital or a plural verb tells for the band: "traffic are great"."""
    piece = mention.piece
    if piece.runs_on and message.marked(piece.last, piece.last + 1):
        return False
    plural = message.words[piece.last : piece.last + 1] == [PLURAL_VERB]
    singular = not message.words[piece.last - 1].endswith(PLURAL)
    known = piece.artist and message.popularity(piece.artist.match) >= KNOWN
    capital = (
        message.marked(piece.first, piece.last) and message.phrase(piece.first).role != "place"
    )
    return bool(known) and (capital or (plural and singular))


def _is_far_fetched(mention: Mention, message: Message) -> bool:
    """Beside a real name, "pizza" is still not the band that nobody has heard of."""
    piece = mention.piece
    if not (piece.shaky and piece.artist and piece.artist.match is not None):
        return False
    obscure = message.popularity(piece.artist.match) < KNOWN
    return obscure and not message.marked(piece.first, piece.last)
