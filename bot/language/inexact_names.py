"""Misspelt, shortened and unknown names."""

from bot.english.grammar import DEFINITE
from bot.language.message import FAMOUS, STAR, Piece
from bot.language.surroundings import POSTFIXES, Surroundings
from bot.language.terms import ASIDES, BREAKS, CONDITIONS, CONTENT, JOINS, Role

_NAME_PARTS = CONTENT | CONDITIONS | {"number", "work", "thing", "alike", "filler", "praise"}
_INNER = _NAME_PARTS | {"the", "link", "and", "be", "to", "from", "me"}
_TO_VERDICT = ASIDES | frozenset[Role](("be", "not"))
LONGEST_GUESS = 6
MOST_COUNTED = 50


def guess(around: Surroundings, first: int, last: int) -> Piece | None:
    """A misspelt or shortened name that the catalogue is sure of."""
    message = around.message
    if not _could_be_name(around, first, last):
        return None
    popularity = message.popularity(match := message.resolve(first, last).match)
    ordinary = not any(message.foreign[first:last])
    if match is None or (ordinary and popularity < FAMOUS):
        return None
    if not around.ends_cleanly(first, last, popularity):
        return None
    piece = around.name(first, last)
    # "The rush" is one step from Rush, and nobody's way to write it.
    piece.shaky |= ordinary and around.slot != "sure" and popularity < STAR
    return piece


def stranger(around: Surroundings, first: int) -> Piece | None:
    """Words that stand just where a name should, though the catalogue is not sure of them."""
    message = around.message
    article = message.words[first] == DEFINITE
    last = _end_of_words(around, first + article)
    if last == first + article or around.next_role(last) in ("thing", "genre"):
        return None
    if article and (message.exact(first + 1, last) or not message.marked(first + 1, last)):
        return None
    marked = message.marked(first + article, first + article + 1)
    if not marked and (message.marked(first, last) or around.previous() == "name"):
        return None
    strange = any(message.foreign[first:last])
    if around.slot and not (around.slot == "faint" or around.listing):
        called = around.slot == "sure" or (strange and around.cue is not None)
    else:
        called = strange and around.listing and around.next_role(last) in BREAKS | JOINS
    # "I am a Squeeze fan"
    called |= marked and around.next_role(last) in ("devotee", "onto", "off", "banned")
    if not (called or (marked and around.slot)):
        # Out of any slot, only a near miss of somebody famous is taken for a name.
        subject = (
            strange
            and message.typed(first, last).isascii()
            and around.stands_as_subject(first, last)
        )
        subject &= message.phrase(last).role != "name"
        near = message.resolve(first, last).suggestions[:1] if subject else ()
        if not near or message.popularity(near[0]) < FAMOUS:
            return None
    piece = message.name(first, last)
    assert piece.artist
    sure = around.slot == "sure" or (marked and (last - first > 1 or not around.slot))
    piece.shaky = not sure or piece.artist.match is not None
    return piece


def _could_be_name(around: Surroundings, first: int, last: int) -> bool:
    """Whether a stretch that is no exact name has the shape of one, where one is called for."""
    message = around.message
    if last - first > LONGEST_GUESS or not message.starts_word(last):
        return False
    foreign = any(message.foreign[first:last])
    called = around.slot in ("sure", "open") or message.marked(first, last)
    if not (foreign or called or around.next_role(last, _TO_VERDICT) in POSTFIXES):
        return False
    roles = message.roles(first, last)
    if not foreign and not CONTENT.intersection(roles):
        return False
    if not (message.foreign[last - 1] or roles[-1] in CONTENT or "unknown" in roles[-2:]):
        return False
    if roles[0] not in _NAME_PARTS | {"the", "after"} or not _INNER.issuperset(roles[1:-1]):
        return False
    if around.cuts_a_name(first, last):
        return False
    return bool(around.slot) or message.marked(first, last) or around.stands_as_subject(first, last)


def _end_of_words(around: Surroundings, first: int) -> int:
    """Past a run of words that play no other part, or are capitalised as a name is."""
    message = around.message
    last = at = first
    while at < min(len(message), first + LONGEST_GUESS):
        piece = message.phrase(at)
        titled = last > first and message.marked(first, last)
        capital = titled and message.marked(at, at + 1)
        if (piece.role in CONTENT and (capital or not titled)) or (
            capital and piece.role in _NAME_PARTS | {"name"} and piece.last == at + 1
        ):
            last = piece.last
        elif piece.role == "number" and last > first and int(piece.term.value) > MOST_COUNTED:
            return piece.last  # "André 3000"
        elif not (titled and piece.role in ("the", "link")):
            break
        at = piece.last
    return last
