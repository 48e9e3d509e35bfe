"""Whether a message asks for a list of artists, and for which."""

from itertools import groupby

from msgspec.structs import replace

from bot.english.descriptions import PERFORMERS, WITHOUT
from bot.english.grammar import FOLLOW_UPS
from bot.language.message import Piece
from bot.language.ratings import about, artists_of, places_of
from bot.language.reading import Reading
from bot.language.scan import RATINGS, Mention
from bot.language.sense import Sense
from bot.language.terms import ASIDES, BREAKS, CONDITIONS, CONTENT, NAMED, STATEMENT, Role
from bot.language.wishes import Wish, nearest, relative

MAX_IGNORED = 3
REFINING: tuple[Role, ...] = ("only", "but", "more", "less", "too", "comparative")

_AVOIDING = ("skip", "dislike", "unlike")
_PASSING = ASIDES | frozenset[Role](
    ("the", "work", "praise", "best", "to", "link", "listen", "them", "other")
)
_WANTED = CONDITIONS | {"thing", "number", "more", "less", "akin", "from", "group"}
_COMPARED = CONDITIONS | NAMED | {"akin", "than", "love"}


def asks_for_list(sense: Sense) -> bool:
    """Seeds ask for one too, but are not counted here."""
    pieces, rated = sense.pieces, sense.artists(*RATINGS)
    # "I loved the Blur suggestion" asks for no more of them.
    asking = [at for at in sense.cues("ask") if not rated or nearest(pieces, at, -1) != "name"]
    if asking or sense.has("else", "group ask") or _continues(sense):
        return True
    wanted = _WANTED if any(not mention.doubtful for mention in rated) else _WANTED | NAMED
    if any(nearest(pieces, at, 1, _PASSING) in wanted for at in sense.cues("want")):
        return not (sense.has("name") and sense.has("info", "onto", "off", "remove", "add"))
    if sense.has("group") and (sense.has("thing", "want") or sense.wishes or sense.opening == "wh"):
        return True
    likenesses = sense.cues("akin")
    if any(
        nearest(pieces, at, -1) == "info" and nearest(pieces, at, 1) in BREAKS | {"them"}
        for at in likenesses
    ):
        return True  # "who is similar?"
    if any(nearest(pieces, at, -1, _PASSING) in ("thing", "wh", "number") for at in likenesses):
        # "I love Blur, anything similar?" asks, and "I love bands like Blur" does not.
        points_back = any(nearest(pieces, at, 1) not in NAMED for at in likenesses)
        return not sense.has("info") and (points_back or not rated)
    return not (rated or sense.asks_about_artist()) and _describes_music(sense)


def request_of(sense: Sense, mentions: list[Mention]) -> Reading:
    avoided = [mention for mention in mentions if mention.stance in _AVOIDING]
    compared = any(mention.stance == "seed" for mention in mentions)
    seeds = [
        mention
        for mention in mentions
        if mention.stance not in _AVOIDING
        and (mention.stance == "seed" or not (compared and mention.piece.shaky))
    ]
    wishes = _without_performers(sense, bool(seeds))
    if seeds:
        wishes = [relative(wish, sense.message.model.vocabulary) for wish in wishes]
    unusable = [wish.piece for wish in wishes if not wish.condition]
    used = {mention.piece.first for mention in mentions}
    unusable += [m.piece for m in sense.mentions if not (m.piece.shaky or m.piece.first in used)]
    reading = replace(
        about("similar" if seeds else "recommend", seeds),
        avoid_artists=artists_of(avoided),
        avoid_places=places_of(avoided),
        conditions=tuple(dict.fromkeys(wish.condition for wish in wishes if wish.condition)),
        count=sense.count,
        ignored=_ignored(sense, unusable),
    )
    if sense.has("group", "group ask"):
        return replace(reading, intent="group_recommend")
    if not seeds and _continues(sense):
        return replace(reading, intent="more")
    return replace(reading, refines=_refines(sense, reading))


def _without_performers(sense: Sense, seeded: bool) -> list[Wish]:
    words = sense.message.words
    others = [wish for wish in sense.wishes if words[wish.piece.first] not in PERFORMERS]
    return others if seeded or _names_genre(others) else sense.wishes


def _names_genre(wishes: list[Wish]) -> bool:
    conditions = (wish.condition for wish in wishes if wish.condition)
    return any(each.kind == "genre" and each.wanted for each in conditions)


def _continues(sense: Sense) -> bool:
    """Whether it asks for the last list's next batch."""
    if _names_genre(sense.wishes):
        return sense.has("next") and sense.has("but")
    if sense.has("else") and not (sense.wishes or sense.mentions or sense.has("thing")):
        return True
    nexts = (nearest(sense.pieces, at, -1) for at, p in enumerate(sense.pieces) if p.role == "next")
    return any(before not in ("ask", "listen", "to") for before in nexts) or any(
        nearest(sense.pieces, at, 1) not in _COMPARED and nearest(sense.pieces, at, -1) not in NAMED
        for at in sense.cues("more")
    )


def _refines(sense: Sense, reading: Reading) -> bool:
    if reading.artists or sense.expect:
        return False
    if reading.places or reading.avoid_places or sense.has("next", *REFINING):
        return not sense.has("ask")
    if _names_genre(sense.wishes):
        return False
    said = f" {' '.join(sense.message.words)} "
    follows_up = any(f" {phrase} " in said for phrase in FOLLOW_UPS)
    return follows_up or not sense.has("ask", "thing", "want", "else", "activity")


def _describes_music(sense: Sense) -> bool:
    """Whether conditions with no word of asking are a request, as in "sad French jazz"."""
    if sense.count and sense.has("thing"):
        return not sense.has(*STATEMENT)
    wished = {wish.piece.first for wish in sense.wishes}
    clauses = (list(run) for _, run in groupby(sense.pieces, lambda piece: piece.role in BREAKS))
    return any(
        _is_description([piece.role for piece in clause])
        for clause in clauses
        if any(piece.first in wished for piece in clause)
    )


def _is_description(clause: list[Role]) -> bool:
    roles = set(clause)
    if roles & {"thing", "too"} or clause[0] == "help":
        return True
    comment = clause[0] in ("the", "them") and clause[1:2] == ["be"]
    if "genre" in roles and not (comment or roles & {"other", "you"}):
        return True
    if clause[0] in ("wh", "info") and not roles & {"me", "you", "them"}:
        return True
    alone = "activity" not in roles or clause[0] in ("link", "activity")
    return alone and not roles & (STATEMENT | CONTENT)


def _ignored(sense: Sense, unusable: list[Piece]) -> tuple[str, ...]:
    spans = [(piece.first, piece.last) for piece in unusable]
    inner = CONTENT | {"the", "link", "to"}
    for _, run in groupby(sense.pieces, lambda piece: piece.role in inner):
        if content := [piece for piece in run if piece.role in CONTENT]:
            spans.append((content[0].first, content[-1].last))
    refused = {wish.piece.first for wish in sense.wishes if not wish.wanted}
    return tuple(
        (WITHOUT if first in refused else "{}").format(sense.message.typed(first, last))
        for first, last in sorted(spans)[:MAX_IGNORED]
    )
