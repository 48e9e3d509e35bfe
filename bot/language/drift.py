"""Guess what a message is for when its grammar is beyond the cues, from the tone of its words.

A guess never changes stored likes by itself: it is marked as doubtful, so the bot asks first.
"""

from itertools import groupby, pairwise

from msgspec.structs import replace

from bot.english.grammar import OWN
from bot.english.spelling import is_past_tense
from bot.language.message import Piece
from bot.language.ratings import rating_of
from bot.language.reading import Reading
from bot.language.requests import request_of
from bot.language.scan import Mention, Stance
from bot.language.sense import Sense
from bot.language.terms import ASIDES, BREAKS, CONTENT, COURTESIES, JOINS, STATEMENT, Role, Tone
from bot.language.wishes import nearest

_TONED: dict[Role, Tone] = {
    **dict.fromkeys(("love", "fan", "praise", "best", "won over", "add"), "warm"),
    **dict.fromkeys(("hate", "scorn", "worst", "ban", "banned"), "cold"),
    **dict.fromkeys(("remove", "off", "undo", "anymore"), "removing"),
    **dict.fromkeys(("akin", "alike", "else"), "seeking"),
}
_LOOSE = CONTENT | ASIDES | {"quality", "work", "thing", "feel", "devotee"}
_NOT_OWN = frozenset[Role](("other", "loves", "hates", "past", "for now"))


def guess_about_artists(sense: Sense) -> Reading | None:
    firm = [each for each in sense.mentions if _is_firm(sense, each)]
    if not firm or any(each.negated and each.stance != "skip" for each in sense.mentions):
        return None
    tones = _tones(sense, sense.pieces)
    later = (piece.role for piece in sense.pieces if piece.first > firm[0].piece.first)
    asking = "query" in later or sense.opening in ("wh", "be")
    if _takes_back(sense, tones) and not asking:
        return _presumed(sense, [replace(each, stance="unlike") for each in firm])
    if any(each.piece.first in sense.digressions for each in firm):
        return None
    after = nearest(sense.pieces, sense.pieces.index(firm[0].piece), 1)
    if after in ("but", "skip") and not sense.has(*STATEMENT):
        return request_of(sense)  # "Muse without the cringe"
    if asking and sense.has("other", "loves") and sense.has("thing", "wh"):
        return request_of(sense)  # "My son loves Eminem. Anything for him?"
    if "seeking" in tones and (sense.has("wh", "want", "query") or not tones & {"warm", "cold"}):
        return request_of(sense) if sense.has("wh", "want", "query", "thing") else None
    return None if asking else _presumed(sense, _opinions(sense, firm))


def guess_seeds(sense: Sense) -> Reading | None:
    """An artist who is neither judged nor told of is most often held up as an example."""
    firm = (each.piece for each in sense.artists("named") if _is_firm(sense, each))
    if not any(_stands_out(sense, piece) for piece in firm) or sense.digressions:
        return None
    if _tones(sense, sense.pieces) & {"warm", "cold", "removing"} or sense.has(*COURTESIES, "not"):
        return None
    told = sense.has(*STATEMENT) or any(map(is_past_tense, sense.message.words))
    roles = [piece.role for piece in sense.pieces]
    told |= len(roles) > 3 and roles[:2] == ["name", "word"]  # a subject and its verb
    return (
        request_of(sense) if not told or (sense.has("want", "wh") and sense.has("thing")) else None
    )


def guess_without_artists(sense: Sense) -> Reading | None:
    words = sense.message.tones(0, len(sense.message))
    asking = sense.has("query") or sense.opening in ("wh", "be", "aux", "info", "want")
    if sense.has(*COURTESIES - {"greeting"}, "irony"):
        return None
    asking |= sense.has("wh") and sense.has("want")
    if sense.has("other") and not asking:
        return None
    conditions = [wish.condition for wish in sense.wishes if wish.condition and not wish.incidental]
    genre = any(each.kind == "genre" for each in conditions)
    if (genre and len(conditions) > 1) or (asking and conditions and (genre or "musical" in words)):
        return request_of(sense)
    pointed = any(each.kind in ("years", "obscure") for each in conditions)
    if pointed and not sense.has(*STATEMENT):
        return request_of(sense)
    owned = OWN in sense.message.words and not sense.has(*STATEMENT)
    mine = owned or (asking and (sense.has("me", "loves") or len(sense.pieces) <= 3))
    if "stored" in words and mine and not sense.has("not", "them"):
        return Reading("list_likes")
    if "operating" in words and asking and not sense.has("praise", "scorn"):
        return Reading("help")
    if sense.opening == "aux" and sense.has("me") and sense.has("query") and not conditions:
        return Reading("help") if "musical" not in words else request_of(sense)
    opinion = sense.has("love", "hate", "loves", "hates", "praise", "best", "them")
    if "musical" in words and not opinion and not sense.has("you", "listen", "fan"):
        commands = sense.opening in CONTENT | {"handle"} and not sense.has("be", "aux")
        return request_of(sense) if asking or commands else None
    return None


def _is_firm(sense: Sense, mention: Mention) -> bool:
    """Whether it is surely the artist that is talked of, unlike in "my Nirvana shirt"."""
    piece = mention.piece
    if piece.shaky or not piece.artist or piece.artist.match is None:
        return False
    at = sense.pieces.index(piece)
    if piece.runs_on and not _tones(sense, sense.pieces[at + 1 : at + 2]):
        return False
    owned = nearest(sense.pieces, at, -1) == "the" and nearest(sense.pieces, at, 1) in CONTENT
    return not owned or bool(_tones(sense, sense.pieces[at + 1 : at + 2]) - {"elsewhere"})


def _stands_out(sense: Sense, name: Piece) -> bool:
    """Unlike "the police" and "kiss", which need a cue to be taken for a band."""
    message = sense.message
    roles = [role for role in message.roles(name.first, name.last) if role != "the"]
    return len(roles) > 1 or "unknown" in roles or message.marked(name.first, name.last)


def _tones(sense: Sense, pieces: list[Piece]) -> set[Tone]:
    tones = {_TONED[piece.role] for piece in pieces if piece.role in _TONED}
    loose = (piece for piece in pieces if piece.role in _LOOSE and piece.last - piece.first == 1)
    return tones.union(*(sense.message.tones(piece.first, piece.last) for piece in loose))


def _takes_back(sense: Sense, tones: set[Tone]) -> bool:
    if sense.has("list", "onto") and sense.has("not", "anymore"):
        return not sense.has("remove", "off", "add", "handle")
    if sense.has("not", "if") and not sense.has("anymore"):
        return False
    stored = sense.has("list", "onto", "undo", "anymore") or "stored" in tones
    return "removing" in tones and (stored or sense.has("love", "handle", "remove"))


def _opinions(sense: Sense, firm: list[Mention]) -> list[Mention]:
    """Each name takes the tone of its clause, or else the one tone of the whole message."""
    turns = [at for at in sense.cues("but") if sense.pieces[at].first < firm[0].piece.first]
    pieces = sense.pieces[turns[-1] if turns else 0 :]
    if not _is_own_and_real(sense, pieces):
        return []
    runs = groupby(pieces, lambda piece: piece.role in BREAKS)
    clauses = [list(run) for is_break, run in runs if not is_break]
    leanings = [_leanings(sense, clause) for clause in clauses]
    rated = []
    for mention in firm:
        if nearest(sense.pieces, sense.pieces.index(mention.piece), -1) == "than":
            continue
        at = next(at for at, clause in enumerate(clauses) if mention.piece in clause)
        alone = all(piece.role in ASIDES | JOINS | {"name"} for piece in clauses[at])
        stances = (len(firm) > 1 and leanings[at]) or set().union(*leanings[0 if alone else at :])
        if len(stances) != 1:
            return []
        rated.append(replace(mention, stance=next(iter(stances))))
    return rated


def _is_own_and_real(sense: Sense, pieces: list[Piece]) -> bool:
    roles = [piece.role for piece in pieces]
    cued = {"love", "hate"} & {*roles} and "me" not in roles  # "Sarah and Tom love Muse"
    # "I hate that I missed Blur"
    aimed = {"love", "hate"} & {*roles[: roles.index("name")]} and sense.artists("named")
    if cued or aimed or ("you" in roles and "scorn" not in roles) or not _NOT_OWN.isdisjoint(roles):
        return False
    # "If I hear Drake again I'll scream" is meant; the warm words of a wish or a joke are not.
    leading = pairwise(roles[: roles.index("name") + 1])
    unreal = "irony" in roles or any(a == "if" and b != "be" for a, b in leading)
    return (
        not unreal
        or "than" in roles
        or not ("warm" in _tones(sense, pieces) or {"hate", "ban"} & {*roles})
    )


def _leanings(sense: Sense, clause: list[Piece]) -> set[Stance]:
    tones = _tones(sense, _telling(sense, clause)) & {"warm", "cold"}
    tones = tones or _tones_of_frame(sense, clause)
    negated = sum(piece.role in ("not", "no", "skip") for piece in clause) % 2 == 1
    if negated and tones and ("cold" in tones or not _negates_tone(sense, clause)):
        return {"like", "dislike"}  # not to hate is not to love
    return {"like" if tone == "warm" and not negated else "dislike" for tone in tones}


def _telling(sense: Sense, clause: list[Piece]) -> list[Piece]:
    """Without what leads up to "Kanye has…", or describes another thing: "a bad knee"."""
    verbs = (a for a, b in pairwise(clause) if a.role == "name" and b.role in ("be", "aux"))
    start = next((name.first for name in verbs), 0)
    nouns = {each.first for each in clause if each.role in CONTENT and not _tones(sense, [each])}
    return [piece for piece in clause if piece.first >= start and piece.last not in nouns]


def _tones_of_frame(sense: Sense, clause: list[Piece]) -> set[Tone]:
    """Some shapes of sentence have a tone whatever their words."""
    roles = [piece.role for piece in clause if piece.role not in ASIDES]
    words = [sense.message.words[piece.first] for piece in clause if piece.role not in ASIDES]
    pairs = set(pairwise(roles))
    if roles[:1] == ["if"] and ("name", "next") in pairs:
        return {"cold"}  # "if I hear Drake one more time"
    preferred = {("name", "than"), ("than", "name")} <= pairs
    owned = ("name", "be") in pairs and ("be", OWN) in zip(roles, words[1:], strict=False)
    musical = not {"thing", "genre", "want"}.isdisjoint(roles)
    owned |= words[:1] == [OWN] and ("be", "name") in pairs and musical
    # "Blur over Oasis", "Sibelius is my composer"
    return {"warm"} if preferred or owned else set()


def _negates_tone(sense: Sense, clause: list[Piece]) -> bool:
    negations = (at for at, piece in enumerate(clause) if piece.role == "not")
    return any("warm" in _tones(sense, clause[at + 1 : at + 4]) for at in negations)


def _presumed(sense: Sense, rated: list[Mention]) -> Reading | None:
    return replace(rating_of(rated, sense.message), doubtful=True, presumed=True) if rated else None
