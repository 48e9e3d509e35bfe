"""All that was found in a message, before deciding what it is for."""

from itertools import groupby

from bot.english.grammar import ARTIST_PRONOUNS, RELEASES
from bot.language.message import KNOWN, NAME, Message, Piece
from bot.language.reading import Intent
from bot.language.scan import RATINGS, Mention, Stance
from bot.language.settling import settle_words
from bot.language.spotting import find_pieces
from bot.language.stances import read_mentions
from bot.language.surroundings import Slot
from bot.language.terms import ASIDES, BREAKS, CONTENT, NAMED, Role
from bot.language.wishes import nearest, read_count, read_wishes
from engine.names.index import Resolution

_OPENINGS: dict[Intent | None, Slot] = {"similar": "sure", "recommend": "open"}
_PREAMBLE: frozenset[Role] = ASIDES | {"greeting", "comma", "and"}


def _find_digressions(message: Message, pieces: list[Piece]) -> set[int]:
    """Where pieces start whose clause is not about music: "the Eagles are great this season"."""
    found: set[int] = set()
    for _, run in groupby(pieces, lambda piece: piece.role in BREAKS | {"and"}):
        clause = list(run)
        words = (piece for piece in clause if _may_be_plain_word(message, piece))
        if any("elsewhere" in message.tones(each.first, each.last) for each in words):
            found.update(piece.first for piece in clause)
    return found


def _may_be_plain_word(message: Message, piece: Piece) -> bool:
    if piece.artist and piece.artist.match is not None:
        typed_as_name = message.marked(piece.last - 1, piece.last)
        return message.popularity(piece.artist.match) < KNOWN and not typed_as_name
    return piece.role in CONTENT or (piece.role in ("if", "want") and piece.last - piece.first == 1)


def _name_the_pronoun(message: Message, pieces: list[Piece], artist_id: int) -> None:
    if any(piece.role in NAMED for piece in pieces):
        return
    for piece in pieces:
        if piece.last - piece.first == 1 and message.words[piece.first] in ARTIST_PRONOUNS:
            piece.role, piece.term, piece.artist = "name", NAME, Resolution("", artist_id)
            return
        if piece.role == "other":  # "my friends are coming, I love them"
            return


class Sense:
    def __init__(self, message: Message, expect: Intent | None, topic: int | None = None) -> None:
        """`topic` is the artist just spoken of, for whom a pronoun may stand."""
        self.message, self.expect = message, expect
        self.pieces = pieces = find_pieces(message, _OPENINGS.get(expect))
        # After a command, a number by itself is a count rather than a place in the last list.
        if not expect or len(pieces) > 1:
            settle_words(message, pieces)
        if topic is not None:
            _name_the_pronoun(message, pieces, topic)
        self.mentions = read_mentions(pieces)
        self.digressions = _find_digressions(message, pieces)
        of_a_release = not RELEASES.isdisjoint(message.words)
        for mention in self.artists(*RATINGS):
            mention.doubtful |= of_a_release and mention.stance == "dislike" and not mention.ordered
            mention.doubtful |= mention.piece.first in self.digressions and not mention.ordered
        self.wishes = read_wishes(pieces, message.model.vocabulary)
        self.count = read_count(pieces, alone=expect is not None)
        self.roles = {piece.role for piece in pieces}
        self._frame = [piece.role for piece in pieces if piece.role not in _PREAMBLE]
        self.opening = self._frame[0] if self._frame else "stop"

    def has(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)

    def artists(self, *stances: Stance) -> list[Mention]:
        return [mention for mention in self.mentions if mention.stance in stances]

    def cues(self, role: Role) -> list[int]:
        """Where a cue stands that is not negated."""
        return [
            index
            for index, piece in enumerate(self.pieces)
            if piece.role == role and nearest(self.pieces, index, -1) != "not"
        ]

    def asks_about_artist(self) -> bool:
        """Whether it is a question about an artist, rather than about the bot's own taste."""
        question = self.opening in ("wh", "be")
        if self.opening == "aux" or (self.opening == "if" and self.has("query")):
            question = self._frame[1:2] in (["name"], ["me"], ["ordinal"])
            question |= self._frame[1:2] == ["the"] and not self.has("yes", "word")
        question |= self._frame[:2] == ["name", "be"] and self._frame[-1] == "query"
        return bool(self.mentions) and (self.has("info") or (question and not self.has("you")))
