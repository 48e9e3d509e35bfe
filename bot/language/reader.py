"""Read one message in plain words."""

import re
from itertools import groupby

from msgspec.structs import replace

from bot.english.descriptions import PERFORMERS, WITHOUT
from bot.language.message import Message, Piece
from bot.language.ratings import about, artists_of, rating_of
from bot.language.reading import Intent, Reading
from bot.language.spotting import Slot, find_pieces
from bot.language.stances import RATINGS, Mention, Stance, read_mentions
from bot.language.terms import ASIDES, BREAKS, CONDITIONS, CONTENT, JOINS, Role
from bot.language.wishes import nearest, read_count, read_wishes, settle_words
from engine.model import Model

MAX_IGNORED = 3
SHORTEST_PASTE = 4
_OPENINGS: dict[Intent | None, Slot] = {"similar": "sure", "recommend": "open"}
_NAMED = frozenset[Role](("name", "ordinal"))
_STATEMENT = frozenset[Role](("me", "you", "other", "them", "be", "aux"))
_REFINING = frozenset[Role](("only", "but", "more", "less", "too", "comparative"))
_SOUGHT = frozenset[Role](("thing", "wh", "number"))
_OPINIONS = frozenset[Role](("love", "hate", "loves", "hates", "scorn", "you", "them"))
_LIST_ITEM = re.compile(r"\s*(?:\d+[.)]\s)?(.+)")


def read(text: str, model: Model, *, expect: Intent | None = None) -> Reading:
    """`expect` is "recommend" or "similar" where the text is the argument of that command."""
    text = text.strip()
    if expect == "similar" and model.names.exact(text):
        return Reading("similar", (model.names.resolve(text),))
    if not expect and _is_pasted_list(text, model):
        return Reading("mention", tuple(model.names.split(text)))
    sense = _Sense(Message(text, model), expect)
    if not expect:
        return sense.reading()
    reading = sense.request()
    if expect == "similar" and text and not (sense.mentions or reading.conditions):
        return Reading("similar", (model.names.resolve(text),))
    return reading


def _is_pasted_list(text: str, model: Model) -> bool:
    """Whether the text is names from its first part to its last, whatever words they are."""
    parts = re.split("\n" if "\n" in text else "[,;]", text)
    items = [item[1] for part in parts if (item := _LIST_ITEM.match(part.strip()))]
    if len(items) < SHORTEST_PASTE or not model.names.exact(items[0]):
        return False
    known = sum(
        bool(model.names.exact(item))
        and not (model.vocabulary.genre(item) or model.vocabulary.mood(item))
        for item in items
    )
    return bool(model.names.exact(items[-1])) and known >= 0.7 * len(items)


class _Sense:
    """All that was found in a message, and the one reading that it adds up to."""

    def __init__(self, message: Message, expect: Intent | None) -> None:
        self._message, self._expect = message, expect
        self._pieces = pieces = find_pieces(message, _OPENINGS.get(expect))
        if not expect or len(pieces) > 1:
            settle_words(message, pieces)
        self.mentions = read_mentions(pieces)
        self._wishes = read_wishes(pieces, message.model.vocabulary)
        self._count = read_count(pieces, alone=expect is not None)
        self._roles = {piece.role for piece in pieces}

    def reading(self) -> Reading:
        roles = self._roles
        rated = [mention for mention in self.mentions if mention.stance in RATINGS]
        asks = self._asks()
        frame = [piece.role for piece in self._pieces if piece.role not in ASIDES | BREAKS]
        if len(self.mentions) > 1 and (
            "bridge" in roles or frame == ["from", "name", "to", "name"]
        ):
            return about("bridge", self.mentions[:2])
        if "help" in roles and self._wants_help(rated, asks):
            return Reading("help")
        if self._wants_likes(rated):
            return Reading("list_likes")
        if rated and (rating := self._rating(rated, asks)):
            return rating
        if asks or self._with("seed"):
            return self.request()
        return self._naming() if self.mentions else self._remark()

    def request(self) -> Reading:
        seeds = self._with("seed") or self._with("named", "like")
        seeds += [m for m in self._with("named", "like") if m not in seeds and _is_firm(m)]
        seeds.sort(key=lambda mention: mention.piece.first)
        wishes = [
            wish
            for wish in self._wishes
            if not (seeds and self._message.words[wish.piece.first] in PERFORMERS)
        ]
        unusable = [wish.piece for wish in wishes if not wish.condition]
        avoided = self._with("skip", "dislike", "unlike")
        unusable += [mention.piece for mention in avoided if not mention.piece.artist]
        reading = replace(
            about("similar" if seeds else "recommend", seeds),
            avoid_artists=artists_of(avoided),
            conditions=tuple(dict.fromkeys(wish.condition for wish in wishes if wish.condition)),
            count=self._count,
            ignored=self._ignored(unusable),
        )
        if self._roles & {"group", "group ask"}:
            return replace(reading, intent="group_recommend")
        if not seeds and self._continues():
            return replace(reading, intent="more")
        return replace(reading, refines=self._refines(reading))

    def _with(self, *stances: Stance) -> list[Mention]:
        return [mention for mention in self.mentions if mention.stance in stances]

    def _cues(self, role: Role) -> list[int]:
        """Where a cue stands that is not negated."""
        pieces = self._pieces
        return [
            index
            for index, piece in enumerate(pieces)
            if piece.role == role and nearest(pieces, index, -1) != "not"
        ]

    def _asks(self) -> bool:
        """Whether the message asks for a list, apart from any seeds."""
        pieces, roles = self._pieces, self._roles
        if self._cues("ask") or roles & {"else", "group ask"} or self._continues():
            return True
        passing = ASIDES | {
            "the",
            "work",
            "praise",
            "best",
            "to",
            "link",
            "listen",
            "them",
            "other",
        }
        wanted = CONDITIONS | _NAMED | {"thing", "number", "more", "less", "akin", "from", "group"}
        if any(nearest(pieces, at, 1, passing) in wanted for at in self._cues("want")):
            return "name" not in roles or not roles & {"info", "onto", "off", "remove", "add"}
        opening = nearest(pieces, -1, 1)
        if "group" in roles and (roles & {"thing", "want"} or self._wishes or opening == "wh"):
            return True
        if any(nearest(pieces, at, -1, passing) in _SOUGHT for at in self._cues("akin")):
            return not roles & {"info"} and (not self._with(*RATINGS) or self._points_back())
        return not (self._with(*RATINGS) or self._asks_about()) and self._describes_music()

    def _asks_about(self) -> bool:
        """Whether it is a question about an artist, rather than about the bot's own taste."""
        first = nearest(self._pieces, -1, 1, ASIDES | {"greeting", "comma", "and"})
        question = first in ("wh", "be", "aux", "if") and self._pieces[0].role != "me"
        if first in ("aux", "if"):
            question = nearest(self._pieces, 0, 1) in ("name", "me", "the", "ordinal")
            question &= first == "aux" or "query" in self._roles
        return bool(self.mentions) and (
            "info" in self._roles or (question and "you" not in self._roles)
        )

    def _points_back(self) -> bool:
        """As in "I love Blur, anything similar?"."""
        return any(nearest(self._pieces, at, 1) not in _NAMED for at in self._cues("akin"))

    def _continues(self) -> bool:
        pieces = self._pieces
        if any(
            w.condition and w.condition.kind == "genre" and w.condition.wanted for w in self._wishes
        ):
            return "next" in self._roles and "but" in self._roles
        if "else" in self._roles and not (self._wishes or self.mentions or "thing" in self._roles):
            return True
        compared = CONDITIONS | _NAMED | {"akin", "than", "love"}
        return "next" in self._roles or any(
            nearest(pieces, at, 1) not in compared and nearest(pieces, at, -1) not in _NAMED
            for at in self._cues("more")
        )

    def _describes_music(self) -> bool:
        """Whether conditions with no word of asking are a request, as in "sad French jazz"."""
        if self._count and "thing" in self._roles:
            return not self._roles & _STATEMENT
        wished = {wish.piece.first for wish in self._wishes}
        return any(
            _is_description([piece.role for piece in clause])
            for clause in self._clauses()
            if any(piece.first in wished for piece in clause)
        )

    def _clauses(self) -> list[list[Piece]]:
        groups = groupby(self._pieces, lambda piece: piece.role in BREAKS)
        return [list(group) for is_break, group in groups if not is_break]

    def _refines(self, reading: Reading) -> bool:
        if reading.artists or self._expect:
            return False
        if reading.places or self._roles & _REFINING:
            return "ask" not in self._roles
        genre = any(each.kind == "genre" and each.wanted for each in reading.conditions)
        return not (genre or self._roles & {"ask", "thing", "want", "else", "activity"})

    def _wants_help(self, rated: list[Mention], asks: bool) -> bool:
        pieces = self._pieces
        if any(mention.ordered and not mention.doubtful for mention in rated):
            return False
        at = next(index for index, piece in enumerate(pieces) if piece.role == "help")
        if pieces[at].last - pieces[at].first > 1:
            return not (self._with("seed") or (asks and self._wishes))
        chatter = nearest(pieces, at, 1, ASIDES | {"me"}) in CONTENT and "thing" in self._roles
        return not (asks or self.mentions or self._wishes or chatter)

    def _wants_likes(self, rated: list[Mention]) -> bool:
        roles = self._roles
        if any(not mention.doubtful for mention in rated) or self._with("seed") or "ask" in roles:
            return False
        if "show likes" in roles:
            return True
        if roles & {"remove", "add", "akin"}:
            return False
        if any(map(_is_firm, self.mentions)):
            return "onto" in roles and self._pieces[0].role in ("be", "aux")
        return bool(roles & {"list", "onto"})

    def _rating(self, rated: list[Mention], asks: bool) -> Reading | None:
        """The like, dislike or unlike, unless the opinions only serve a request or a question."""
        sure = [mention for mention in rated if not mention.doubtful]
        orders = {mention.stance for mention in sure if mention.ordered}
        if self._with("seed") and "unlike" not in orders:
            return None
        if asks and orders <= {"dislike"}:
            plain = not (self._wishes or self._count or self._roles & {"akin", "group"})
            if not plain or len(sure) < len(rated) or any(m.stance != "like" for m in rated):
                return None
        if not sure and self._asks_about():
            return None
        return replace(rating_of(sure or rated, self._message), wants_list=asks)

    def _naming(self) -> Reading:
        """For a message with names, but no opinion of them and no request."""
        roles, named = self._roles, self._with("named", *RATINGS)
        if not named:
            return self.request()
        if self._asks_about():
            firm = [mention for mention in named if _is_firm(mention)]
            if firm or "info" in roles:
                return about("info", firm or named)
        if self._with("skip") or (self._wishes and roles & _REFINING):
            return self.request()
        bare = roles <= _NAMED | JOINS | ASIDES | BREAKS | {"unknown", "the", "number", "greeting"}
        if bare:
            return about("info" if "query" in roles and len(named) == 1 else "mention", named)
        if "thing" in roles and not roles & _STATEMENT and all(map(_is_firm, named)):
            return self.request()
        if "undo" in roles:
            return replace(about("unlike", named), doubtful=not all(map(_is_firm, named)))
        return self._remark()

    def _remark(self) -> Reading:
        roles = self._roles
        if "undo" in roles or ("remove" in roles and roles <= {"remove", "them", "the"} | ASIDES):
            return Reading("undo")
        if roles & {"remove", "add"} and roles & {"list", "off", "onto", "thing"}:
            return Reading("help")
        for courtesy in ("goodbye", "thanks", "greeting"):
            if courtesy in roles:
                return Reading("smalltalk", courtesy=courtesy)
        said = roles - ASIDES - BREAKS
        for answer in ("no", "yes"):
            if answer in said and said <= {
                answer,
                "best",
                "praise",
                "add",
                "them",
                "not",
                "anymore",
            }:
                return Reading(answer)
        asking = self._pieces and self._pieces[0].role in ("wh", "info", "handle")
        if "thing" in said and (asking or not said & (_STATEMENT | CONTENT)):
            return Reading("smalltalk") if said & _OPINIONS else self.request()
        chatty = roles & ({"chat", "praise", "scorn", "best", "worst", "love", "hate"} | _STATEMENT)
        return Reading("smalltalk" if chatty else "unknown")

    def _ignored(self, unusable: list[Piece]) -> tuple[str, ...]:
        spans = [(piece.first, piece.last) for piece in unusable]
        inner = CONTENT | {"the", "link", "to"}
        for is_inner, group in groupby(self._pieces, lambda piece: piece.role in inner):
            if is_inner and (run := [piece for piece in group if piece.role in CONTENT]):
                spans.append((run[0].first, run[-1].last))
        refused = {wish.piece.first for wish in self._wishes if not wish.wanted}
        return tuple(
            (WITHOUT if first in refused else "{}").format(self._message.typed(first, last))
            for first, last in sorted(spans)[:MAX_IGNORED]
        )


def _is_description(clause: list[Role]) -> bool:
    roles = set(clause)
    if roles & {"thing", "too"} or clause[0] == "help":
        return True
    if "genre" in roles and not roles & {"other", "you"}:
        return True
    if clause[0] in ("wh", "info") and roles & {"from", "praise", "best"}:
        return True
    alone = "activity" not in roles or clause[0] in ("link", "activity")
    return alone and not roles & (_STATEMENT | CONTENT)


def _is_firm(mention: Mention) -> bool:
    return not mention.piece.shaky
