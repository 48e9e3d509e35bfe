"""What the writer says about each artist that a message names, and whether it is said for sure."""

from typing import Literal

from msgspec import Struct

from bot.language.message import Piece
from bot.language.terms import ASIDES, BREAKS, CONDITIONS, CONTENT, JOINS, SENTENCE_ENDS, Role

Stance = Literal["like", "dislike", "unlike", "seed", "skip", "named"]
RATINGS = frozenset[Stance](("like", "dislike", "unlike"))

# For each cue: what it says, and what it says under a negation.
_BEFORE: dict[Role, tuple[Stance, Stance]] = {
    **dict.fromkeys(("love", "fan", "won over", "loves", "best"), ("like", "dislike")),
    **dict.fromkeys(("hate", "hates", "worst", "ban"), ("dislike", "named")),
    "add": ("like", "named"),
    "listen": ("like", "named"),
    "remove": ("unlike", "named"),
    "akin": ("seed", "skip"),
    "skip": ("skip", "named"),
    "want": ("named", "skip"),
    "ask": ("named", "dislike"),
}
_AFTER: dict[Role, tuple[Stance, Stance]] = {
    **dict.fromkeys(("praise", "best"), ("like", "dislike")),
    **dict.fromkeys(("scorn", "worst", "banned"), ("dislike", "named")),
    "onto": ("like", "unlike"),
    "off": ("unlike", "named"),
    "known": ("skip", "named"),
    "alike": ("seed", "skip"),
    "meets": ("seed", "skip"),
    "devotee": ("seed", "skip"),
    "akin": ("seed", "skip"),
}
_ORDERS = frozenset[Role](("add", "remove", "ban", "onto", "off", "banned", "handle"))
_QUIET = ASIDES | {"the", "work", "thing", "past", "anymore", "irony"}
_BEFORE_VERDICT = _QUIET | CONDITIONS | {"be", "aux", "not", "them", "link", "number", "if", "me"}
_CHEER = ASIDES | JOINS | {"name", "always"}
_OPPOSITE: dict[Stance, Stance] = {"like": "dislike", "seed": "skip", "named": "skip"}


class Mention(Struct):
    piece: Piece  # a name, or a place in the last list
    stance: Stance = "named"
    doubtful: bool = False
    ordered: bool = False  # an order to the bot rather than an opinion
    negated: bool = False  # as in "don't add"
    joined_by: Role | None = None


class _Cue(Struct):
    stance: Stance
    doubtful: bool = False
    ordered: bool = False
    negated: bool = False
    used: bool = False
    awaits_verb: bool = False
    habitual: bool = False  # sure only if it is said to happen all the time


def read_mentions(pieces: list[Piece]) -> list[Mention]:
    scan = _Scan(pieces)
    for index, piece in enumerate(pieces):
        scan.step(index, piece)
    scan.end_sentence()
    return scan.mentions


class _Scan:
    """One pass from left to right, which keeps what the clause has said so far."""

    def __init__(self, pieces: list[Piece]) -> None:
        self._pieces = pieces
        self.mentions: list[Mention] = []
        self._run: list[Mention] = []  # the latest list of names
        self._run_is_remark = False  # it follows a word that is no cue, as in "RIP Prince"
        self._since_run: set[Role] = set()
        self._cue: _Cue | None = None
        self._rated: list[Mention] = []  # in this clause
        self._sentence: list[Mention] = []
        self._sentence_roles: set[Role] = set()
        self._previous: Role = "stop"  # asides apart
        self._earlier_stance: Stance = "named"
        self._by_others = self._negated = self._hedged = self._asking = False
        self._opening = True

    def step(self, index: int, piece: Piece) -> None:
        role = self._like_role(index) if piece.role == "like" else piece.role
        # The difference matters only to a cue that looks ahead.
        piece.role = role = "them" if role == "it" else role
        self._sentence_roles.add(role)
        if role in ("name", "ordinal"):
            self._on_name(index, piece)
        else:
            self._on_word(index, role)
            if role in CONDITIONS and self._role_after(index) not in ("and", "like"):
                self._negated = False
            self._since_run.add(role)
        if role not in ASIDES:
            self._opening = role in BREAKS or (self._opening and role in ("and", "yes", "greeting"))
            self._previous = role

    def end_sentence(self) -> None:
        roles = self._sentence_roles
        for mention in self._sentence:
            if "anymore" in roles and mention.stance == "dislike" and not mention.ordered:
                mention.stance = "unlike" if "not" in roles or "hate" not in roles else "dislike"
            elif "anymore" in roles and mention.stance == "like" and len(self._stances()) == 1:
                mention.stance = "unlike"
            if "ever" in roles and mention.stance == "skip" and "akin" not in roles:
                mention.stance = "dislike"
            gone = "past" in roles and not roles & {"still", "always"} and mention.stance == "like"
            mention.doubtful |= (gone and not mention.ordered) or "irony" in roles
            if "for now" in roles and mention.stance == "dislike":
                mention.doubtful = True
        self._sentence, self._sentence_roles = [], set()

    def _stances(self) -> set[Stance]:
        return {mention.stance for mention in self._sentence[:20]}

    def _like_role(self, index: int) -> Role:
        """ "Like" is a verb after its subject, and otherwise compares."""
        if self._previous in ("me", "you", "other", "aux", "to", "past", "anymore", "if"):
            return "love"
        if self._previous == "name" and self._role_after(index) in BREAKS:
            return "info" if self._asking else "work"
        if self._previous == "not":
            return "love" if self._sentence_roles & {"aux", "me"} else "akin"
        if self._previous in ("and", "but") and self._earlier_stance in ("like", "dislike"):
            return "love"
        return "akin"

    def _on_word(self, index: int, role: Role) -> None:
        if role in BREAKS:
            self._on_break(index, role)
        elif role in _AFTER and self._judge_run(index, role):
            self._negated = False
        elif role in _BEFORE:
            self._on_cue(index, role)
        elif role in ("not", "anymore", "no", "less"):
            self._negated = role in ("not", "anymore") or self._role_after(index) in (
                "name",
                "ordinal",
            )
        elif role in ("me", "you", "other"):
            self._on_subject(role)
        elif role == "always":
            self._on_always()
        elif role == "if":
            self._hedged = True
        elif role in ("wh", "info", "help", "show likes") or (
            role in ("be", "aux") and self._opening and self._role_after(index) != "not"
        ):
            subjectless = role in ("be", "aux") and self._role_after(index) in _BEFORE
            self._asking, self._cue = not subjectless, None
        else:
            self._on_other(role)

    def _on_always(self) -> None:
        """ "Blur forever" and "I play Blur all day" are likes."""
        habit = self._cue is not None and self._cue.habitual
        if self._since_run <= ASIDES | JOINS | {"stop"} and not self._unsure():
            for mention in self._run:
                if habit or (mention.stance == "named" and self._sentence_roles <= _CHEER):
                    self._rate(mention, _Cue("like"))

    def _on_other(self, role: Role) -> None:
        cue = self._cue
        if role in CONTENT:
            # "I'm not ashamed I love ABBA": the negation may have been spent.
            self._hedged |= self._negated
        if role in ("list", "praise"):
            # "My favourites are…" and "the best band is…" need the verb or a colon.
            self._cue = _Cue("named", awaits_verb=True) if cue is None or cue.used else cue
        elif role == "be" and cue and cue.awaits_verb and not cue.used:
            cue.stance = "like"
            cue.doubtful |= self._unsure()
        elif role in ("be", "aux") and self._previous == "name":
            self._split_run()
        elif role == "than" or (cue and cue.used and role in CONTENT | {"link", "to", "from"}):
            self._cue = None
        elif cue and role in CONTENT:
            cue.doubtful = True

    def _on_subject(self, role: Role) -> None:
        is_object = self._previous in ("link", "to", "from") or self._previous in _BEFORE
        if role == "other" or not is_object:
            self._by_others, self._cue = role != "me", None

    def _on_break(self, index: int, role: Role) -> None:
        if role == "query":
            for mention in self._rated:
                mention.doubtful |= not mention.ordered
        if role == "comma" and self._previous == "list" and self._cue:
            self._cue.stance = "like" if self._cue.stance == "named" else self._cue.stance
        listing = role == "comma" and self._role_after(index) in ("name", "ordinal", "and")
        if listing and (
            self._previous in ("name", "ordinal") or (self._cue and not self._cue.used)
        ):
            return
        if (
            self._negated
            and self._previous in ("not", "anymore")
            and "past" in self._sentence_roles
        ):
            self._sentence_roles.add("anymore")
        if not (listing and self._previous in CONDITIONS | {"thing"}):
            self._cue = (
                None if role != "comma" or self._cue is None or self._cue.used else self._cue
            )
        self._negated = self._hedged = self._asking = False
        self._by_others &= not self._sentence_roles.isdisjoint(("other", "loves", "hates"))
        self._rated = []
        if role in SENTENCE_ENDS and self._role_after(index) != "irony":
            self.end_sentence()
            self._by_others = False

    def _unsure(self) -> bool:
        return self._by_others or self._hedged or self._asking

    def _on_cue(self, index: int, role: Role) -> None:
        stance, ordered = _BEFORE[role][self._negated], role in _ORDERS or role == "ask"
        cue = self._cue
        # The first cue stands in "I love bands like Blur" and "sick of hearing Blur".
        example = role == "akin" and self._previous in CONDITIONS | {"thing"}
        chained = role in ("listen", "ask") and self._previous in _BEFORE
        chained |= role in ("love", "fan") and self._previous == "akin"
        if cue and not cue.used and (chained or (example and cue.stance in {*RATINGS, "skip"})):
            return
        if role in ("loves", "hates"):
            self._by_others = True
        if ordered:
            doubtful = self._hedged or self._previous in CONTENT | {"other"}
            doubtful |= self._asking
        else:
            unheard = self._previous in CONTENT or (
                self._previous == "name"
                and self.mentions[-1].stance == "named"
                and self._role_after(index) not in BREAKS
            )
            if role == "won over":
                self._by_others = unheard = False
            doubtful = self._unsure() or unheard or role == "listen"
            if self._previous == "to" and "past" not in self._sentence_roles:
                stance = "named" if role == "listen" else stance
                doubtful = True
        self._cue = _Cue(stance, doubtful, ordered, self._negated)
        self._cue.habitual = role == "listen" and stance == "like"
        self._negated = False
        if self._run and (stance in RATINGS or role == "skip"):
            self._refer_back(index, self._cue, role)

    def _refer_back(self, index: int, cue: _Cue, role: Role) -> None:
        """As in "Drake? Can't stand him", or "Blur, big fan"."""
        following = self._role_after(index, ASIDES | {"anymore", "link"})
        bare = following in BREAKS and self._role_after(index, ASIDES | JOINS) != "name"
        near = self._since_run <= _BEFORE_VERDICT | BREAKS | {"onto", "and"}
        if not (following in ("them", "it") or (bare and near)):
            return
        # After other things or people have come up, the pronoun may stand for those.
        rivals = {"ask", "want", "thing", "other"} | (CONTENT if following == "it" else set())
        distant = not self._since_run.isdisjoint(rivals)
        for mention in self._run:
            if mention.stance in ("seed", "skip") and role != "remove":
                continue
            if mention.stance in RATINGS and (cue.doubtful or mention.ordered > cue.ordered):
                continue
            if (mention.stance == cue.stance and not mention.doubtful) or role == "listen":
                continue
            self._rate(mention, cue)
            mention.doubtful |= distant and not cue.ordered
        cue.used = True

    def _judge_run(self, index: int, role: Role) -> bool:
        """Apply a cue that follows its names, if it does follow some."""
        following = self._role_after(index)
        between = self._since_run
        if not self._run or (role == "akin" and following in ("name", "ordinal", "the")):
            return False
        stance = _AFTER[role][self._negated]
        ordered = role in _ORDERS
        passable = _BEFORE_VERDICT | {"comma", "query"}
        if ordered or role == "known":
            passable |= BREAKS | _ORDERS | {"you", "and", "want", "list", "to"}
        if "them" in (self._previous, self._pieces[index - 2].role):
            passable |= {"and", "but", "stop"}
        if role == "off":
            # A bare "off" needs its verb, while "off my list" says it all.
            piece = self._pieces[index]
            if piece.last - piece.first > 1:
                passable |= CONTENT
            elif not self._sentence_roles & {"handle", "want", "remove"}:
                return False
        if not between <= passable or (role == "alike" and not between <= ASIDES | {"be"}):
            return False
        governed = self._run[0].stance != "named"
        contrary = governed and self._run[-1].stance != stance and not self._run[-1].joined_by
        if role in ("best", "worst") and following == "name" and (contrary or between & BREAKS):
            return False
        if governed and not ordered and stance in RATINGS:
            self._split_run()
        doubtful = (
            self._asking or (self._hedged and not self._negated) if ordered else self._unsure()
        )
        doubtful |= not ordered and following in CONTENT
        doubtful |= self._run_is_remark and role in ("best", "worst") and "be" not in between
        # "Blur is on my list" and "Blur is not on my list" only report.
        doubtful |= role == "onto" and "be" in between and not between & {"if", "want", "to"}
        for mention in self._run:
            self._revise(mention, _Cue(stance, doubtful, ordered), role)
        self._cue = _Cue("seed") if role == "meets" else None
        return True

    def _revise(self, mention: Mention, cue: _Cue, role: Role) -> None:
        if role in ("alike", "devotee"):
            # "I am a Blur fan" is a like, and "for a Blur fan" a request.
            roles = self._sentence_roles
            own = not (self._by_others or roles & {"link", "ask", "want", "wh", "info", "thing"})
            if role == "devotee" and own and ("the" not in roles or roles & {"me", "not"}):
                cue = _Cue("dislike" if "not" in self._sentence_roles else "like", self._unsure())
                mention.stance = "named"
            elif mention.stance == "skip":
                return
        if cue.ordered and mention.negated and mention.stance in ("named", "skip"):
            # "I don't want Blur on my list" removes; "don't take Blur off" does nothing.
            if role == "onto" and mention.stance == "skip":
                self._rate(mention, _Cue("unlike", "want" not in self._sentence_roles, True))
            else:
                mention.stance = "named"
        elif mention.stance == "named" or (cue.ordered and mention.stance != "seed"):
            if not (role == "onto" and mention.stance in ("unlike", "dislike")):
                self._rate(mention, cue)
        elif mention.doubtful and mention.stance in RATINGS and cue.stance in RATINGS:
            self._rate(mention, cue)
        elif {mention.stance, cue.stance} == {"like", "dislike"}:
            mention.doubtful = True

    def _split_run(self) -> None:
        """In "I love Blur, Oasis are dull", the last names start a clause of their own."""
        joins = [mention.joined_by for mention in self._run]
        join = next((join for join in ("comma", "and") if join in joins), None)
        if join and self._run[0].stance in RATINGS and not self._run[0].ordered:
            self._run = self._run[len(joins) - 1 - joins[::-1].index(join) :]
            self._run[0].joined_by = None
            self._cue = None
            for mention in self._run:
                mention.stance, mention.doubtful = "named", False

    def _on_name(self, index: int, piece: Piece) -> None:
        mention = Mention(piece)
        # "Them, the Van Morrison band" names one artist and explains it by another.
        explains = "the" in self._since_run and self._role_after(index) in ("thing", "devotee")
        joining = JOINS | ASIDES | {"the"}
        if "and" in self._since_run and self._role_after(index) in BREAKS:
            joining |= {"stop"}
        if self._run and not explains and self._since_run <= joining:
            mention.joined_by = "comma" if "comma" in self._since_run else "and"
            first = self._run[-1]
            self._rate(mention, _Cue(first.stance, first.doubtful, first.ordered, first.negated))
        else:
            self._run = []
            if self._negated and self._previous != "be":
                stance = _OPPOSITE.get(self._earlier_stance, "skip")
                unsure = self._unsure() or (bool(self.mentions) and self.mentions[-1].doubtful)
                self._rate(mention, _Cue(stance, unsure, negated=True))
                self._negated = False
            elif self._cue:
                self._rate(mention, self._cue)
        # "I hate that Blur split up" and "I love my Blur shirt" are about something else.
        if self._previous == "the" and self._role_after(index) in CONTENT | {"be", "aux"}:
            mention.doubtful |= mention.stance in RATINGS and not mention.ordered
        self._run_is_remark = self._run_is_remark if self._run else self._previous in CONTENT
        if self._cue:
            self._cue.used = True
        self._run.append(mention)
        self._since_run = set()
        self.mentions.append(mention)

    def _rate(self, mention: Mention, cue: _Cue) -> None:
        mention.stance, mention.doubtful, mention.ordered = cue.stance, cue.doubtful, cue.ordered
        mention.negated, self._earlier_stance = cue.negated, cue.stance
        self._rated.append(mention)
        self._sentence.append(mention)

    def _role_after(self, index: int, passing: frozenset[Role] = ASIDES) -> Role:
        following = self._pieces[index + 1 : index + 8]
        return next((piece.role for piece in following if piece.role not in passing), "stop")
