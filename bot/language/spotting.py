"""Find the names in a message.

Nearly every word is the name of some band, so an ordinary word is one only where the words
around it call for a name. There, too, misspelt and unknown names are looked for.
"""

from bot.language.inexact_names import guess, stranger
from bot.language.message import Message, Piece
from bot.language.ordinary_names import is_meant
from bot.language.surroundings import Slot, Surroundings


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
        if found and is_meant(around, first, last, message.popularity(found[0])):
            return around.name(first, last)
        if not found and (guessed := guess(around, first, last)):
            return guessed
    return stranger(around, first)


def _name_of_marks(around: Surroundings, first: int) -> Piece | None:
    message = around.message
    token = message.tokens[first]
    apart = token.start == 0 or message.text[token.start - 1].isspace()
    called = (around.slot in ("sure", "open") and not around.listing) or len(message) == 1
    if apart and called and token.end - token.start > 1 and message.exact(first, first + 1):
        return message.name(first, first + 1)
    return None
