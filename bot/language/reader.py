"""Read one message in plain words."""

import re
from collections.abc import Iterable
from itertools import groupby

from msgspec.structs import replace

from bot.english.descriptions import PERFORMERS
from bot.language.message import Message, Piece
from bot.language.reading import Intent, Reading
from bot.language.spotting import Slot, find_pieces
from bot.language.stances import RATINGS, Mention, Stance, read_mentions
from bot.language.terms import ASIDES, BREAKS, CONDITIONS, CONTENT, JOINS, Role
from bot.language.wishes import nearest, read_count, read_wishes, settle_words
from engine.model import Model
from engine.names.index import Resolution

MAX_IGNORED = 3
SHORTEST_PASTE = 4
_OPENINGS: dict[Intent | None, Slot] = {"similar": "sure", "recommend": "faint"}
_NAMED = frozenset[Role](("name", "ordinal"))
_STATEMENT = frozenset[Role](("me", "you", "other", "them", "be", "aux"))
_REFINING = frozenset[Role](("only", "but", "more", "less", "comparative"))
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
        settle_words(message, pieces)
        self.mentions = read_mentions(pieces)
        self._wishes = read_wishes(pieces, message.model.vocabulary)
        self._count = read_count(pieces, alone=expect is not None)
        self._roles = {piece.role for piece in pieces}

    def reading(self) -> Reading:
        roles = self._roles
        rated = [mention for mention in self.mentions if mention.stance in RATINGS]
        asks = self._asks()
        if "bridge" in roles and len(self.mentions) > 1:
            return self._about("bridge", self.mentions[:2])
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
            self._about("similar" if seeds else "recommend", seeds),
            avoid_artists=_artists(avoided),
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

    def _about(self, intent: Intent, mentions: list[Mention]) -> Reading:
        places = (int(m.piece.term.value) for m in mentions if m.piece.role == "ordinal")
        return Reading(intent, _artists(mentions), places=tuple(dict.fromkeys(places)))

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
        passing = ASIDES | {"the", "work", "praise", "best", "to", "link", "listen", "me", "be"}
        wanted = CONDITIONS | _NAMED | {"thing", "number", "more", "less", "akin", "from", "group"}
        if any(nearest(pieces, at, 1, passing) in wanted for at in self._cues("want")):
            return "name" not in roles or not roles & {"info", "onto", "off", "remove", "add"}
        if "group" in roles and (roles & {"thing", "wh", "want", "number"} or self._wishes):
            return True
        if any(nearest(pieces, at, -1, passing) in ("thing", "wh") for at in self._cues("akin")):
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
        wished = {wish.piece.first for wish in self._wishes}
        if self._count and "thing" in self._roles:
            return not self._roles & _STATEMENT
        for is_break, group in groupby(self._pieces, lambda piece: piece.role in BREAKS):
            clause = list(group)
            roles = [piece.role for piece in clause]
            if is_break or not any(piece.first in wished for piece in clause):
                continue
            if (
                "thing" in roles
                or roles[0] == "help"
                or ("genre" in roles and not {"other", "you"} & set(roles))
            ):
                return True
            if roles[0] in ("wh", "info") and {"from", "praise", "best"} & set(roles):
                return True
            alone = "activity" not in roles or roles[0] in ("link", "activity", "thing")
            if alone and not (_STATEMENT | CONTENT).intersection(roles):
                return True
        return False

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
        if self.mentions:
            return "onto" in roles and self._pieces[0].role in ("be", "aux")
        return bool(roles & {"list", "onto"}) or roles - ASIDES - {"query"} == {"best"}

    def _rating(self, rated: list[Mention], asks: bool) -> Reading | None:
        """The like, dislike or unlike, unless the opinions only serve a request or a question."""
        sure = [mention for mention in rated if not mention.doubtful]
        ordered = [mention for mention in sure if mention.ordered]
        if self._with("seed") and not any(mention.stance == "unlike" for mention in ordered):
            return None
        if asks and not ordered:
            plain = not (self._wishes or self._count or self._roles & {"akin", "group"})
            if not plain or len(sure) < len(rated) or any(m.stance != "like" for m in rated):
                return None
        if asks and all(mention.stance == "dislike" for mention in rated):
            return None
        if not sure and self._asks_about():
            return None
        rated = sure or rated
        stance: Stance = next(
            each for each in ("like", "dislike", "unlike") if any(m.stance == each for m in rated)
        )
        if ordered and ordered[0].stance == "unlike":
            stance = "unlike"
        objects = [mention for mention in rated if mention.stance == stance]
        against = [
            m for m in rated if m.stance == "dislike" and stance == "like" and m.piece.artist
        ]
        left = [
            m.piece
            for m in rated
            if m.stance != stance and not (m.stance == "dislike" and against and m.piece.artist)
        ]
        firm = any(_is_firm(mention) for mention in rated)
        assert stance in ("like", "dislike", "unlike")
        return replace(
            self._about(stance, objects),
            avoid_artists=_artists(against),
            doubtful=not sure or not firm or any(self._is_risky(m) for m in objects + against),
            wants_list=asks,
            ignored=tuple(self._message.typed(p.first, p.last) for p in left[:MAX_IGNORED]),
        )

    def _is_risky(self, mention: Mention) -> bool:
        piece = mention.piece
        if not (piece.shaky and piece.artist and piece.artist.match is not None):
            return False
        return self._message.popularity(piece.artist.match) < 0.3 and not self._message.marked(
            piece.first, piece.last
        )

    def _naming(self) -> Reading:
        """For a message with names, but no opinion of them and no request."""
        roles, named = self._roles, self._with("named", *RATINGS)
        if not named:
            return self.request()
        if self._asks_about():
            firm = [mention for mention in named if _is_firm(mention)]
            if firm or "info" in roles:
                return self._about("info", firm or named)
        if self._with("skip") or (self._wishes and roles & _REFINING):
            return self.request()
        bare = roles <= _NAMED | JOINS | ASIDES | BREAKS | {"unknown", "the", "number", "greeting"}
        if bare:
            return self._about("info" if "query" in roles and len(named) == 1 else "mention", named)
        if "undo" in roles:
            return replace(self._about("unlike", named), doubtful=not all(map(_is_firm, named)))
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
        if (
            said
            and said <= {"thing", "work", "praise", "best", "the", "wh", "be"}
            and "thing" in said
        ):
            return self.request()
        chatty = roles & ({"chat", "praise", "scorn", "best", "worst", "love", "hate"} | _STATEMENT)
        return Reading("smalltalk" if chatty else "unknown")

    def _ignored(self, unusable: list[Piece]) -> tuple[str, ...]:
        spans = [(piece.first, piece.last) for piece in unusable]
        inner = CONTENT | {"the", "link", "to"}
        for is_inner, group in groupby(self._pieces, lambda piece: piece.role in inner):
            if is_inner and (run := [piece for piece in group if piece.role in CONTENT]):
                spans.append((run[0].first, run[-1].last))
        return tuple(self._message.typed(*span) for span in sorted(spans)[:MAX_IGNORED])


def _is_firm(mention: Mention) -> bool:
    return not mention.piece.shaky


def _artists(mentions: Iterable[Mention]) -> tuple[Resolution, ...]:
    artists = (mention.piece.artist for mention in mentions if mention.piece.artist)
    unique = {each.typed if each.match is None else each.match: each for each in artists}
    return tuple(unique.values())
