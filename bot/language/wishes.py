"""The conditions and the count that a message gives."""

from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from bot.english import descriptions as words
from bot.language.message import Piece
from bot.language.terms import ASIDES, BREAKS, CONDITIONS, CONTENT, JOINS, Role, Term
from engine.request import Condition
from engine.vocabulary import Vocabulary

FIRST_YEAR, LAST_YEAR = 1000, 2099
REACH = 8

NEGATIONS = frozenset[Role](("not", "no", "skip", "hate", "ban", "remove", "worst"))
# A negation reaches over these: "I don't really want anything too heavy".
_NEGATION_PASSES = (ASIDES | CONDITIONS) | {
    *("the", "thing", "work", "want", "love", "fan", "like", "listen", "ask", "from", "link"),
    *("be", "aux", "me", "to", "and", "more", "akin", "them"),
}
_LISTED: frozenset[Role] = ASIDES | CONDITIONS | {"and"}
COUNTED = (CONDITIONS - {"activity"}) | {"thing", "ask", "next", "more", "only", "akin", "like"}
_DIRECTIONS = {
    adjective: (direction[1:], direction[0] == "+")
    for direction, adjectives in words.DIRECTIONS.items()
    for adjective in adjectives.split()
}


class Wish(Struct):
    piece: Piece
    condition: Condition | None  # none for what is understood but cannot be searched for
    wanted: bool = True
    incidental: bool = False  # the writer's mood or activity, rather than a word for music


def nearest(pieces: list[Piece], index: int, step: int, passing: frozenset[Role] = ASIDES) -> Role:
    for at in range(index + step, index + step * REACH, step):
        if not 0 <= at < len(pieces):
            break
        if pieces[at].role not in passing:
            return pieces[at].role
    return "stop"


def read_count(pieces: list[Piece], alone: bool) -> int | None:
    """`alone` says that a number with nothing around it is a count."""
    for index, piece in enumerate(pieces):
        if piece.role != "number" or not int(piece.term.value):
            continue
        before = nearest(pieces, index, -1, frozenset(("filler",)))
        after = nearest(pieces, index, 1, frozenset(("filler", "work", "praise", "best", "the")))
        asked = before in ("ask", "want", "only", "next", "group", "me")
        asked |= before in ("genre", "thing") and piece.term.value != "1"  # "deep house x5"
        asked |= before == "stop" and after == "link"  # "top 7 for a Gojira fan"
        if piece.term.value == "1" and before in CONDITIONS | {"the", "work", "praise"}:
            continue
        closes = after in BREAKS | {"link", "from", "for now", "thanks", "wh", "and", "group"}
        if after in COUNTED or (closes and (asked or alone or (before in BREAKS and index > 0))):
            return int(piece.term.value)
        described = nearest(pieces, index, 1, ASIDES | CONTENT | {"work"}) in ("thing", "genre")
        if after in CONTENT and described and (asked or index == 0):
            return int(piece.term.value)
    return None


def read_wishes(pieces: list[Piece], vocabulary: Vocabulary) -> list[Wish]:
    wishes: list[Wish] = []
    negated = False
    for index, piece in enumerate(pieces):
        role = piece.role
        earlier = [each.role for each in pieces[max(index - 2, 0) : index]]
        if role == "genre" and earlier in (["no", "word"], ["no", "unknown"]):
            wishes.append(Wish(piece, None, wanted=False))  # "no mumble rap" is not "no rap"
        elif role in CONDITIONS:
            after = nearest(pieces, index, 1, ASIDES | {"be", "thing"})
            verdict = nearest(pieces, index, 1, ASIDES | {"be", "thing", "not"})
            scorned = after in ("scorn", "worst") or (after, verdict) == ("not", "praise")
            scorned |= nearest(pieces, index, 1, _LISTED) in ("banned", "known")
            refused = negated or scorned or nearest(pieces, index, -1) == "non"
            wishes += _wish(pieces, index, not refused, vocabulary)
        elif role in NEGATIONS:
            negated = not (negated and role == "hate")
        elif role == "comma":
            negated = negated and _list_goes_on(pieces, index)
        elif role == "and" and nearest(pieces, index, 1) not in CONDITIONS | {"thing", "the"}:
            negated = False
        elif role in ("only", "thing") and index and pieces[index - 1].role in CONDITIONS:
            negated = negated and role == "thing"
        elif role not in _NEGATION_PASSES:
            negated = negated and role == "name" and nearest(pieces, index, 1) == "and"
    wishes = _without_scenery(pieces, wishes)
    if any(w.piece.role in ("quality", "comparative") and not w.incidental for w in wishes):
        return [wish for wish in wishes if not wish.incidental]
    return wishes


def _without_scenery(pieces: list[Piece], wishes: list[Wish]) -> list[Wish]:
    """ "It's a dark night, got any jazz?" tells of the dark before it asks for anything."""
    asked = max((piece.first for piece in pieces if piece.role in ("want", "ask")), default=0)
    if not wishes or wishes[-1].piece.first < asked:
        return wishes
    told: set[int] = set()
    for _, run in groupby(
        (each for each in pieces if each.first < asked), lambda each: each.role in BREAKS
    ):
        clause = list(run)
        roles = {piece.role for piece in clause}
        if "be" in roles and roles & CONTENT and not roles & {"thing", "too", "name", "feel"}:
            told.update(piece.first for piece in clause if piece.role not in ("genre", "activity"))
    return [wish for wish in wishes if wish.incidental or wish.piece.first not in told]


def relative(wish: Wish, vocabulary: Vocabulary) -> Wish:
    """The wish as it is meant beside a seed, from whose own sound a quality is measured."""
    condition, adjective = wish.condition, wish.piece.term.value
    quality = vocabulary.mood(adjective) or adjective
    if condition and condition.label == adjective and quality in words.RELATIVE:
        trait, higher = _DIRECTIONS[quality]
        return replace(wish, condition=Condition("shift", trait, higher, condition.label))
    return wish


def _list_goes_on(pieces: list[Piece], index: int) -> bool:
    """ "No rap, metal or pop" refuses three genres, and "no rap, upbeat" one."""
    around = [piece.role for piece in pieces[max(index - 1, 0) : index + 3]]
    return len(around) == 4 and around[0] == around[2] in CONDITIONS and around[3] in JOINS


def _wish(pieces: list[Piece], index: int, wanted: bool, vocabulary: Vocabulary) -> list[Wish]:
    piece = pieces[index]
    role, term = piece.role, piece.term
    before = nearest(pieces, index, -1, ASIDES | {"the"})
    earlier = [p.role for p in pieces[max(0, index - 5) : index] if p.role not in ASIDES]
    personal = (
        before == "feel" or earlier[-2:] == ["me", "be"] or earlier[-3:] == ["me", "be", "from"]
    )
    if wanted and index and pieces[index - 1].role == "too":
        before, personal = "less", False
    if role == "activity":
        quality = replace(_quality(term.value, True, vocabulary), label=term.tag)
        return [Wish(piece, quality, incidental=True)]
    if personal and role != "quality":
        return []
    if role == "unsupported":
        return [Wish(piece, None, wanted=wanted)]
    if role in ("obscure", "famous"):
        obscure = (role == "obscure") == (wanted and before != "less")
        return [Wish(piece, Condition("obscure", "", obscure, words.FAME[obscure]))]
    if role in ("quality", "comparative", "genre"):
        return [Wish(piece, _sound(role, term, wanted, before, vocabulary), incidental=personal)]
    if role == "years":
        return [Wish(piece, _years(term, wanted, before))]
    label = term.tag if wanted else words.NOT_FROM.format(term.tag)
    if role == "kind":
        label = term.tag if wanted else words.WITHOUT.format(term.tag)
    return [
        Wish(piece, Condition("kind" if role == "kind" else "country", term.value, wanted, label))
    ]


def _sound(role: Role, term: Term, wanted: bool, before: Role, vocabulary: Vocabulary) -> Condition:
    """A genre or quality, or a step along a trait if it is compared."""
    adjective = term.tag if role == "genre" else term.value
    direction = _DIRECTIONS.get(adjective) or _DIRECTIONS.get(vocabulary.mood(adjective) or "")
    label = term.tag
    if before in ("more", "less"):
        label = (words.MORE if before == "more" else words.LESS).format(adjective)
    if direction and wanted and (role == "comparative" or before in ("more", "less")):
        trait, higher = direction
        return Condition("shift", trait, higher != (before == "less"), label)
    wanted = wanted and before != "less"
    if role == "genre":
        label = term.tag if wanted else words.WITHOUT.format(term.tag)
        also = None if wanted else words.REFUSED_WITH.get(term.tag)
        return Condition("genre", f"{term.value};{also}" if also else term.value, wanted, label)
    quality = _quality(adjective, wanted, vocabulary)
    return replace(quality, label=term.tag) if wanted and role == "quality" else quality


def _quality(adjective: str, wanted: bool, vocabulary: Vocabulary) -> Condition:
    label = adjective if wanted else words.NOT.format(adjective)
    mood = vocabulary.mood(adjective)
    if mood or adjective not in _DIRECTIONS:
        return Condition("mood", mood or adjective, wanted, label)
    trait, high = _DIRECTIONS[adjective]
    return Condition("trait", trait, high == wanted, label)


def _years(term: Term, wanted: bool, before: Role) -> Condition:
    first, last = map(int, term.value.split("-"))
    years, label = term.value, term.tag
    if before == "before":
        years, label = f"{FIRST_YEAR}-{first - 1}", words.BEFORE.format(label)
    elif before == "after":
        years, label = f"{last + (last > first)}-{LAST_YEAR}", words.AFTER.format(label)
    return Condition("years", years, wanted, label if wanted else words.NOT.format(label))
