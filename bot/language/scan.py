"""What a message has said so far, on one pass from left to right."""

from typing import Literal

from msgspec import Struct

from bot.language.message import Piece
from bot.language.terms import ASIDES, CONDITIONS, Role

Stance = Literal["like", "dislike", "unlike", "seed", "skip", "named"]
RATINGS = frozenset[Stance](("like", "dislike", "unlike"))

ORDERS = frozenset[Role](("add", "remove", "ban", "onto", "off", "banned", "handle"))
_QUIET = ASIDES | {"the", "work", "thing", "past", "anymore", "irony"}
BEFORE_VERDICT = _QUIET | CONDITIONS | {"be", "aux", "not", "them", "link", "number", "if", "me"}


class Mention(Struct):
    piece: Piece  # a name, or a place in the last list
    stance: Stance = "named"
    doubtful: bool = False
    ordered: bool = False  # an order to the bot rather than an opinion
    negated: bool = False  # as in "don't add"
    converted: bool = False  # disliked at first, as in "I used to hate Blur, but now I love them"
    joined_by: Role | None = None


class Cue(Struct):
    stance: Stance
    doubtful: bool = False
    ordered: bool = False
    negated: bool = False
    used: bool = False
    awaits_verb: bool = False
    habitual: bool = False  # sure only if it is said to happen all the time


class Scan:
    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces = pieces
        self.mentions: list[Mention] = []
        self.run: list[Mention] = []  # the latest list of names
        self.run_is_remark = False  # it follows a word that is no cue, as in "RIP Prince"
        self.since_run: set[Role] = set()
        self.cue: Cue | None = None
        self.rated: list[Mention] = []  # in this clause
        self.sentence: list[Mention] = []
        self.sentence_roles: set[Role] = set()
        self.previous: Role = "stop"  # asides apart
        self.earlier_stance: Stance = "named"
        self.by_others = self.negated = self.hedged = self.asking = False
        self.opening = True

    def unsure(self) -> bool:
        return self.by_others or self.hedged or self.asking

    def rate(self, mention: Mention, cue: Cue) -> None:
        mention.stance, mention.doubtful, mention.ordered = cue.stance, cue.doubtful, cue.ordered
        mention.negated, self.earlier_stance = cue.negated, cue.stance
        self.rated.append(mention)
        self.sentence.append(mention)

    def role_after(self, index: int, passing: frozenset[Role] = ASIDES) -> Role:
        following = self.pieces[index + 1 : index + 8]
        return next((piece.role for piece in following if piece.role not in passing), "stop")

    def split_run(self) -> None:
        """In "I love Blur, Oasis are dull", the last names start a clause of their own."""
        joins = [mention.joined_by for mention in self.run]
        join = next((join for join in ("comma", "and") if join in joins), None)
        if join and self.run[0].stance in RATINGS and not self.run[0].ordered:
            self.run = self.run[len(joins) - 1 - joins[::-1].index(join) :]
            self.run[0].joined_by = None
            self.cue = None
            for mention in self.run:
                mention.stance, mention.doubtful = "named", False

    def end_sentence(self) -> None:
        roles = self.sentence_roles
        for mention in self.sentence:
            if "anymore" in roles and mention.stance == "dislike" and not mention.ordered:
                mention.stance = "unlike" if "not" in roles or "hate" not in roles else "dislike"
            elif "anymore" in roles and mention.stance == "like" and len(self.stances()) == 1:
                mention.stance = "unlike"
            if "ever" in roles and mention.stance == "skip" and "akin" not in roles:
                mention.stance = "dislike"
            gone = "past" in roles and not roles & {"still", "always"} and mention.stance == "like"
            gone &= not (mention.ordered or mention.converted)
            mention.doubtful |= gone or "irony" in roles
            if "for now" in roles and mention.stance == "dislike":
                mention.doubtful = True
        self.sentence, self.sentence_roles = [], set()

    def stances(self) -> set[Stance]:
        return {mention.stance for mention in self.sentence[:20]}
