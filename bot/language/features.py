"""What the classifiers see of a message. Names are masked, so no artist sways a reading."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from operator import attrgetter

from bot.language.message import Message, Piece
from bot.language.requests import asks_for_list
from bot.language.scan import Mention
from bot.language.sense import Sense
from bot.language.terms import BREAKS, CONDITIONS, CONTENT, NAMED

STEM = 5  # letters
NEGATION_REACH = 4  # pieces
WINDOW = 6  # pieces on either side of a name


def message_features(sense: Sense) -> set[str]:
    features = {"any", *_text_features(sense.message, sense.pieces)}
    for mention in sense.mentions:
        features.add(f"stance {mention.stance} {mention.doubtful}")
        features.add(f"digression {mention.piece.first in sense.digressions}")
    features.update(f"wish {each.piece.role} {each.incidental}" for each in sense.wishes)
    features.add(f"asks {asks_for_list(sense)} {bool(sense.mentions)}")
    named = any(not each.piece.shaky for each in sense.mentions)
    features.update(f"{named} {_part(sense.message, piece)}" for piece in sense.pieces)
    return features


def mention_features(sense: Sense, mention: Mention, intent: str) -> set[str]:
    message, piece = sense.message, mention.piece
    at = bisect_left(sense.pieces, piece.first, key=attrgetter("first"))
    before = sense.pieces[max(at - WINDOW, 0) : at][::-1]
    after = sense.pieces[at + 1 : at + 1 + WINDOW]
    features = {
        "any",
        f"stance {mention.stance} {mention.doubtful} {mention.negated}",
        f"alone {len(sense.mentions) == 1}",
        f"first {mention is sense.mentions[0]} last {mention is sense.mentions[-1]}",
        f"shaky {piece.shaky} {bool(piece.artist and piece.artist.match)}",
        f"marked {message.marked(piece.first, piece.last)} {piece.shaky}",
    }
    for side, pieces in ("<", before), (">", after):
        parts = [_part(message, each) for each in pieces]
        features.update(f"{side}{count} {parts[:count]}" for count in (1, 2, 3))
        beyond = 0
        for each, part in zip(pieces, parts, strict=True):
            features.update(f"{side}{beyond} {word[:STEM]}" for word in _words(message, each))
            features.add(f"{side}{beyond} is {part}")
            beyond |= each.role in BREAKS
    return features | {f"{intent} {feature}" for feature in features}


def _text_features(message: Message, pieces: list[Piece]) -> Iterator[str]:
    words = ["^", *(word for piece in pieces for word in _words(message, piece)), "$"]
    parts = ["^", *(_part(message, piece) for piece in pieces), "$"]
    yield from (f"word {word}" for word in words)
    yield from (f"stem {word[:STEM]}" for word in words if len(word) >= STEM - 1)
    yield from (f"words {first} {second}" for first, second in pairwise(words))
    yield from (f"part {part}" for part in parts)
    yield from (f"parts {first} {second}" for first, second in pairwise(parts))
    reach = 0
    for piece, part in zip(pieces, parts[1:], strict=False):
        if piece.role not in NAMED:
            yield from (f"tone {tone}" for tone in message.tones(piece.first, piece.last))
        reach = 0 if piece.role in BREAKS else reach
        if reach > 0:
            yield f"negated {part}"
        reach = NEGATION_REACH if piece.role in ("not", "no") else reach - 1


def _words(message: Message, piece: Piece) -> list[str]:
    if piece.role in NAMED or piece.role in CONDITIONS:
        return [piece.role.upper()]
    return message.words[piece.first : piece.last]


def _part(message: Message, piece: Piece) -> str:
    """The piece's role, or for an ordinary word its tone."""
    if piece.role in NAMED:
        return "shaky name" if piece.shaky else "name"
    tones = message.tones(piece.first, piece.last) if piece.role in CONTENT else ()
    return min(tones, default=piece.role)
