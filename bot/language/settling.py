"""Settle the part of each word that plays several, by the pieces around it."""

from itertools import takewhile

from msgspec.structs import replace

from bot.english import descriptions as words
from bot.english.common_words import TWO_FACED_GENRES
from bot.english.grammar import (
    AFTER_NAME,
    AFTER_NEGATION,
    AFTER_OBJECT,
    CROSSED,
    INDEFINITE,
    ONE_PERFORMER,
    PERSONAL_PRONOUNS,
    RANGE_MARKS,
)
from bot.english.spelling import PLURAL
from bot.language.lexicon import WORD
from bot.language.message import Message, Piece
from bot.language.terms import ASIDES, BREAKS, CONDITIONS, CONTENT, JOINS, NAMED, Role, Term
from bot.language.wishes import COUNTED, NEGATIONS, REACH, nearest

LAST_PLACE = 25

_POINTING = frozenset[Role](
    ("like", "akin", "love", "hate", "add", "remove", "info", "ban", "numbered", "ordinal")
)
_JUDGING = frozenset[Role](("be", "praise", "scorn"))
_PEOPLE = frozenset[Role](("name", "other"))
_SEEKING = frozenset[Role](("want", "ask", "more", "next", "work", "number"))
_VERDICTS: dict[Role, Role] = {"yes": "praise", "no": "scorn"}


def settle_words(message: Message, pieces: list[Piece]) -> None:
    """Turn numbers that point into the last list into places, and false friends into words."""
    # "Metallica yes, Megadeth no"
    mixed = {"yes", "no"} <= {piece.role for piece in pieces}
    for index, piece in enumerate(pieces):
        if piece.role == "number" and (
            _points(pieces, index) or _range_start(message, pieces, index)
        ):
            piece.role = "ordinal"
        elif _is_false_friend(message, pieces, index):
            piece.role, piece.term = "word", WORD
        elif mixed and piece.role in _VERDICTS and index and pieces[index - 1].role == "name":
            piece.role = _VERDICTS[piece.role]
        elif piece.role == "the":
            _settle_article(message, pieces, index)
        elif piece.role == "years":
            _join_years(pieces, index)
        else:
            role = _part_by_wording(message, pieces, index)
            piece.role = role or _part_by_neighbours(message, pieces, index) or piece.role
    pieces[:] = [each for at in range(len(pieces)) for each in _spelt_out(message, pieces, at)]


def _range_start(message: Message, pieces: list[Piece], index: int) -> int:
    """For the 3 of "I like 1-3" it is 1. It is 0 for a number that ends no range of places."""
    last = pieces[index]
    for first in pieces[max(index - 2, 0) : index]:
        gap = slice(message.tokens[first.last - 1].end, message.tokens[last.first].start)
        if first.role == "ordinal" and message.text[gap].strip() in RANGE_MARKS:
            start = int(first.term.value)
            return start if 0 < start < int(last.term.value) <= LAST_PLACE else 0
    return 0


def _spelt_out(message: Message, pieces: list[Piece], index: int) -> list[Piece]:
    """Each further place of "1-3", "the first two" or "the last two"; any other piece as it is."""
    piece, places = pieces[index], range(0)
    if piece.role == "ordinal" and (start := _range_start(message, pieces, index)):
        places = range(start + 1, int(piece.term.value) + 1)
    elif index and piece.role == "number" and pieces[index - 1].role == "ordinal":
        start, count = int(pieces[index - 1].term.value), int(piece.term.value)
        if abs(start) == 1 and count <= LAST_PLACE:
            places = range(2 * start, (count + 1) * start, start)
    spelt = [replace(piece, role="ordinal", term=Term("ordinal", str(place))) for place in places]
    return spelt or [piece]


def _part_by_wording(message: Message, pieces: list[Piece], index: int) -> Role | None:
    """For the phrases that the language lists as having a second part."""
    piece = pieces[index]
    phrase = " ".join(message.words[piece.first : piece.last])
    before, after = nearest(pieces, index, -1), nearest(pieces, index, 1)
    earlier = {each.role for each in pieces[max(index - REACH, 0) : index]}
    if phrase in AFTER_NEGATION and "not" in earlier and after in BREAKS and before not in BREAKS:
        return AFTER_NEGATION[phrase]
    if phrase in AFTER_OBJECT and before in NAMED and "handle" in earlier and after in BREAKS:
        return AFTER_OBJECT[phrase]
    if phrase in AFTER_NAME and before == "name":
        return AFTER_NAME[phrase]
    if phrase in PERSONAL_PRONOUNS and after in _JUDGING and earlier & _PEOPLE == {"name"}:
        return "them"
    if phrase == CROSSED and before == after == "name":
        return "meets"
    judged = before == "name" and after in _JUDGING
    if piece.role == "ask" and judged and not phrase.endswith(PLURAL):
        return "work"  # "that Bonobo tip was great"
    return None


def _part_by_neighbours(message: Message, pieces: list[Piece], index: int) -> Role | None:
    piece = pieces[index]
    before, after = nearest(pieces, index, -1), nearest(pieces, index, 1)
    if piece.role == "best" and before == after == "be":
        return "loves"  # "Sam's favourite is…"
    if piece.role == "number" and after == "devotee" and before in ("link", "like"):
        return "obscure"  # "with 200 listeners"
    if piece.role == "obscure" and before in BREAKS | NAMED and after in BREAKS | {"name"}:
        if message.roles(piece.first, piece.first + 1) != ["me"]:
            return None
        # "I have never heard of Mitski", and "like Mitski, I don't know"
        return "info" if after == "name" else "if"
    if piece.role == "other" and after == "like" and before in _SEEKING:
        return "thing"  # "find me people like Prince"
    if piece.role == "like" and before in BREAKS and after == "comma":
        return "love" if message.typed(piece.last, piece.last + 1) == ":" else None
    following = [each.role for each in pieces[index + 1 : index + 4]]
    if piece.role == "ordinal" and following == ["comma", "name", "comma"]:
        return "filler"  # "the last one, Blur, is great"
    return None


def _settle_article(message: Message, pieces: list[Piece], index: int) -> None:
    """In "find me a band" it is a count. In "Sleep, the doom band" it only explains the name."""
    following = pieces[index + 1 : index + REACH]
    described = list(
        takewhile(lambda piece: piece.role in CONDITIONS | {"work", "praise"}, following)
    )
    noun = next(iter(following[len(described) :]), None)
    if noun is None or message.words[noun.first] not in ONE_PERFORMER:
        return
    if message.words[pieces[index].first] in INDEFINITE:
        open_ended = any(piece.role in ("name", "group ask") for piece in pieces[: REACH * 3])
        if nearest(pieces, index, -1, ASIDES | {"link"}) in ("want", "ask") and not open_ended:
            pieces[index].role, pieces[index].term = "number", Term("number", "1", words.NUMBERS[1])
    elif index > 1 and pieces[index - 2].role == "name" and pieces[index - 1].role == "comma":
        pieces[index - 2].shaky = False
        for piece in (*described, noun):
            piece.role = "label"


def _join_years(pieces: list[Piece], index: int) -> None:
    """ "1975-1985" and "the 60s to the 80s" are one span of years."""
    at = next(
        (at for at in range(index - 1, max(index - 4, -1), -1) if pieces[at].role == "years"), None
    )
    if at is None:
        return
    start, end = pieces[at], pieces[index]
    between = {piece.role for piece in pieces[at + 1 : index]} - {"the"}
    first, last = start.term.value.split("-")[0], end.term.value.split("-")[1]
    ranged = between == {"to"} or (between <= JOINS and start.term.tag.isdigit())
    if ranged and first < last:
        end.term = Term(
            "years", f"{first}-{last}", words.RANGE.format(start.term.tag, end.term.tag)
        )
        start.role = "filler"


def _points(pieces: list[Piece], index: int) -> bool:
    before = nearest(pieces, index, -1, ASIDES | JOINS | {"not", "but"})
    after = nearest(pieces, index, 1)
    if not 0 < int(pieces[index].term.value) <= LAST_PLACE or pieces[index].term.tag:
        return False
    if before == "numbered" or len(pieces) == 1:
        return True
    # "1 and 3 are great, 2 is dull"
    verb = nearest(pieces, index, 1, ASIDES | JOINS | {"number"})
    if verb in ("be", "praise", "scorn", "best", "worst"):
        opens = before in ("stop", "ordinal", "them", "praise", "scorn")
        return opens and verb != "praise"
    return before in _POINTING and after not in COUNTED | CONTENT | {"link", "work"}


def _is_false_friend(message: Message, pieces: list[Piece], index: int) -> bool:
    """ "A rough day", "cleaning the house", "my first car" and "more coffee" ask for nothing."""
    piece = pieces[index]
    if piece.role not in CONDITIONS and piece.role not in ("ordinal", "more", "next", "group"):
        return False
    before = pieces[index - 1].role if index else "stop"
    after = pieces[index + 1].role if index + 1 < len(pieces) else "stop"
    if piece.role == "ordinal":
        nouns = CONTENT | CONDITIONS | {"work", "thing", "me", "link", "name"}
        return after in nouns or before == "link"
    if piece.role in ("more", "next"):
        return after in CONTENT | {"best"} and piece.last - piece.first == 1
    if piece.role == "genre" and piece.term.tag in TWO_FACED_GENRES:
        described = after in CONDITIONS | {"thing", "work", "alike", "next", "link", "ask"}
        refused = nearest(pieces, index, -1, ASIDES | {"the"}) in NEGATIONS
        head = nearest(pieces, index, -1, CONTENT)
        owned = head == "the" or (head == "me" and before == "word")
        return (owned and not described and not refused) or (
            after == "word" and before in CONTENT | {"link", "to", "me", "the", "love", "hate"}
        )
    if piece.role in ("quality", "comparative", "people", "famous", "obscure"):
        described = nearest(pieces, index, 1, ASIDES | CONTENT) in ("thing", "genre")
        if after in ("word", "other") and not described:
            return before in CONTENT | {"the", "link", "stop", "comma"}
    if piece.role == "place":
        return not message.marked(piece.first, piece.last) and before == "the" and after == "word"
    return False
