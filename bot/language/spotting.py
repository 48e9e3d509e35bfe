"""Find the names in a message.

Nearly every word is the name of some band, so an ordinary word is one only where the words
around it call for a name. There, too, misspelt and unknown names are looked for.
"""

from msgspec.structs import replace

from bot.english.grammar import BELONGING
from bot.language.inexact_names import guess, stranger
from bot.language.likely_names import is_likely_name
from bot.language.message import Message, Piece
from bot.language.ordinary_names import is_meant
from bot.language.surroundings import Slot, Surroundings
from bot.language.terms import ASIDES
from engine.names.fold import fold


def find_pieces(message: Message, opening: Slot | None) -> list[Piece]:
    """The message as phrases and names. `opening` says how surely it starts with a name."""
    around = Surroundings(message, opening)
    at = 0
    while at < len(message):
        piece = _name_at(around, at) or message.phrase(at)
        around.take(piece)
        at = piece.last
    return around.pieces


def _name_at(around: Surroundings, first: int) -> Piece | None:
    message = around.message
    phrase = message.phrase(first)
    if not message.starts_word(first):
        return None
    if not message.words[first][:1].isalnum():
        return _name_of_marks(around, first)
    for last in message.name_ends(first):
        if last <= phrase.last and phrase.role == "name":
            return None
        found = message.exact(first, last)
        piece = _exact_name(around, first, last, found[0]) if found else guess(around, first, last)
        if piece:
            return piece
    return stranger(around, first)


def _exact_name(around: Surroundings, first: int, last: int, artist_id: int) -> Piece | None:
    message = around.message
    called = around.slot and message.phrase(first).role not in ASIDES
    respelt = not called and _is_respelling(message, first, last, artist_id)
    if respelt or _cuts_a_genre(message, first, last) or _is_an_aspect(around, first, last):
        return None
    if is_meant(around, first, last, message.popularity(artist_id)):
        return around.name(first, last)
    if around.cuts_a_name(first, last) or not is_likely_name(message, first, last):
        return None
    return replace(around.name(first, last), uncued=True)


def _cuts_a_genre(message: Message, first: int, last: int) -> bool:
    """There is no band in "without the hip hop"."""
    inner = map(message.phrase, range(first + 1, last))
    return any(each.role == "genre" and each.last > last for each in inner)


def _is_an_aspect(around: Surroundings, first: int, last: int) -> bool:
    """As in "the sound of Blur" and "a similar flow to Nas"."""
    message = around.message
    if any(message.foreign[first:last]) or message.marked(first, last) or last >= len(message):
        return False
    compared = around.previous() == "akin" and message.phrase(last).role == "to"
    return (message.words[last] == BELONGING or compared) and around.famous_at(last + 1)


def _is_respelling(message: Message, first: int, last: int, artist_id: int) -> bool:
    """A plain word that is only another way to write a name, as "always" is for Alvvays."""
    if last - first > 1 or message.foreign[first] or message.marked(first, last):
        return False
    name = message.model.catalogue[artist_id].name
    return len(message) > 1 and message.words[first] not in fold(name)


def _name_of_marks(around: Surroundings, first: int) -> Piece | None:
    message = around.message
    token = message.tokens[first]
    apart = token.start == 0 or message.text[token.start - 1].isspace()
    called = (around.slot in ("sure", "open") and not around.listing) or len(message) == 1
    if apart and called and token.end - token.start > 1 and message.exact(first, first + 1):
        return message.name(first, first + 1)
    return None
