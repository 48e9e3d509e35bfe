"""What the words on either side of a place say about whether a name stands there."""

from itertools import takewhile
from typing import Literal

from bot.english.common_words import EVERYDAY, GIVEN_NAMES
from bot.english.grammar import DEFINITE, ONE_PERFORMER
from bot.language.message import FAMOUS, KNOWN, STAR, Message, Piece
from bot.language.terms import ASIDES, BREAKS, CONTENT, COURTESIES, JOINS, Role
from bot.language.tokens import COMMA, MARKS

# How surely a name is called for. After "sounds like" it can be nothing else; after "I love" it
# could be anything; after "no" or "some" it is more likely a condition.
Slot = Literal["sure", "open", "faint"]

SLOTS: dict[Role, Slot] = {
    **dict.fromkeys(
        ("akin", "like", "add", "remove", "ban", "fan", "won over", "bridge", "label"), "sure"
    ),
    **dict.fromkeys(("love", "hate", "loves", "hates", "listen", "best", "worst"), "open"),
    **dict.fromkeys(("info", "list"), "open"),
    **dict.fromkeys(("skip", "not", "no", "ask", "want", "more", "than", "handle"), "faint"),
}
_SEE_THROUGH = (ASIDES - {"label"}) | {"be", "aux", "comma"}
VERDICTS = frozenset[Role](("praise", "scorn", "best", "worst"))
POSTFIXES = VERDICTS | {"onto", "off", "banned", "alike", "meets", "devotee", "akin", "known"}
_AFTERTHOUGHTS = frozenset[Role](("love", "hate", "comparative", "more", "less", "quality", "info"))
_MODIFIED = CONTENT | {"thing", "genre", "work"}
REACH = 6
# The popularity at which a bare "i love spoon" is surely about a band.
NOTED = 0.42


class Surroundings:
    """Moves through a message from left to right, taking one piece at a time."""

    def __init__(self, message: Message, opening: Slot | None) -> None:
        self.message = message
        self.pieces: list[Piece] = []
        self.slot = opening
        self.listing = False  # the slot only continues a list of names
        self.cue: Role | None = None
        # "I like bread. The band."
        self._labelled = "label" in message.roles(0, len(message))

    def take(self, piece: Piece) -> None:
        role, previous = piece.role, self.pieces[-1].role if self.pieces else None
        if role == "name":
            self.slot, self.listing = self.slot or "open", True
            article = self.message.words[piece.first] == DEFINITE
            alone = piece.last - piece.first == 1 + article
            piece.runs_on = alone and self._runs_on(piece)
        elif role in SLOTS:
            self.slot, self.listing, self.cue = SLOTS[role], False, role
            if role == "like" and not self._compares():
                self.slot, self.cue = "open", "love"
            elif role == "like" and previous == "name":
                self.slot = "faint"  # "Sparks-like weirdos"
        elif role in ("meets", "to") and previous == "name":
            self.listing = False
        elif role in ("be", "aux") and (previous in (None, "wh") or previous in BREAKS):
            self.slot, self.listing, self.cue = "open", False, "info"
        elif self.cue in ("best", "worst") and role in ("thing", "genre") and not self.listing:
            self.slot = "sure"
        elif role not in _SEE_THROUGH and not (role in JOINS and self.listing):
            self.slot, self.listing = None, False
        self.pieces.append(piece)

    def name(self, first: int, last: int) -> Piece:
        message = self.message
        piece = message.name(first, last)
        assert piece.artist
        marked = message.marked(first, last)
        slight = sum(role != "the" for role in message.roles(first, last)) == 1
        ordinary = slight or not (any(message.foreign[first:last]) or marked)
        everyday = self.is_everyday(first, last) and (
            not marked or message.phrase(first).role == "place"
        )
        everyday |= " ".join(message.words[first:last]) in GIVEN_NAMES  # a capital tells nothing
        distinct = marked or any(message.foreign[first:last])
        popularity = message.popularity(piece.artist.match)
        if self.slot == "sure" or self._labelled:
            piece.shaky = popularity < KNOWN and not distinct
        else:
            piece.shaky = everyday or (ordinary and popularity < (KNOWN if distinct else NOTED))
        return piece

    def is_everyday(self, first: int, last: int) -> bool:
        return " ".join(self.message.words[first:last]) in EVERYDAY

    def cuts_a_name(self, first: int, last: int) -> bool:
        """Whether these words overlap a plain name, or only wrap such names in grammar."""
        names = self.message.plain_names
        inside = [at for at in range(first, last) if at in names]
        if any(names[at] > last for at in inside):
            return True
        covered = {each for at in inside for each in range(at, names[at])}
        rest = (self.message.phrase(at).role for at in range(first, last) if at not in covered)
        return bool(inside) and not CONTENT.intersection(rest)

    def ends_cleanly(self, first: int, last: int, popularity: float) -> bool:
        """ "Live" is no name in "live music", nor "Noah" in "Noah Cyrus"."""
        message = self.message
        following = message.phrase(last)
        if following.role not in _MODIFIED or self.famous_at(last):
            return True
        if following.role in CONTENT and message.marked(last, last + 1):
            return False
        if any(message.foreign[first:last]):
            return popularity >= STAR or following.role != "unknown" or last - first > 1
        if self.cue == "info" and self.slot and popularity >= FAMOUS:
            return True
        if following.role == "work" and self.previous() == "work":
            return popularity >= FAMOUS
        return message.marked(first, last) or (following.role not in CONTENT and popularity >= STAR)

    def famous_at(self, first: int) -> bool:
        message = self.message
        if first >= len(message):
            return False
        for last in message.name_ends(first):
            if found := message.exact(first, last):
                if message.popularity(found[0]) >= FAMOUS:
                    return True
            elif last - first <= 2 and message.foreign[last - 1] and message.foreign[first]:
                match = message.resolve(first, last).match
                if message.popularity(match) >= STAR and len(message.words[first]) > 5:
                    return True
        return False

    def next_role(self, at: int, passing: frozenset[Role] = ASIDES) -> Role:
        for _ in range(REACH):
            piece = self.message.phrase(at)
            if piece.role not in passing:
                break
            at = piece.last
        return piece.role

    def lists_on(self, last: int) -> bool:
        join = self.message.phrase(last)
        if join.role not in JOINS:
            return False
        ends = (end for end in self.message.name_ends(join.last) if self._is_known(join.last, end))
        later = (self.message.phrase(end) for end in ends)
        return self.famous_at(join.last) or any(
            each.role in JOINS and self.famous_at(each.last) for each in later
        )

    def is_explained(self, last: int) -> bool:
        """As in "Berlin, the 80s band"."""
        message = self.message
        if message.words[last : last + 2] != [COMMA, DEFINITE]:
            return False
        rest = takewhile(lambda word: word not in MARKS, message.words[last + 2 : last + REACH])
        return not ONE_PERFORMER.isdisjoint(rest)

    def runs_together(self, first: int, last: int) -> bool:
        """Whether the words are among three or more names in a row: "slowdive ride lush"."""
        message = self.message
        count = 1 + len(list(takewhile(lambda piece: piece.role == "name", self.pieces[:-3:-1])))
        if (
            count == 1
            or not self.slot
            or message.marked(first - 1, first) > message.marked(first, last)
        ):
            return False
        while message.phrase(last).role not in BREAKS | JOINS and count < REACH:
            ends = (end for end in message.name_ends(last) if self._is_known(last, end))
            if not (last := next(ends, 0)):
                return False
            count += 1
        return count > 2

    def _is_known(self, first: int, last: int) -> bool:
        found = self.message.exact(first, last)
        return bool(found) and self.message.popularity(found[0]) >= KNOWN

    def stands_as_subject(self, first: int, last: int) -> bool:
        """Whether the words open a clause that goes on to judge them, or are all there is."""
        message = self.message
        before = next((p.role for p in self.pieces[:-REACH:-1] if p.role not in ASIDES), "stop")
        following = self.next_role(last, ASIDES | {"be", "the", "not", "aux"})
        if following in ("alike", "devotee", "onto", "off", "banned"):
            return before not in CONTENT | {"me", "you"}
        if following in ("yes", "no") and before in BREAKS:
            return self.next_role(message.phrase(last).last) in BREAKS
        if before == "undo":
            return following in BREAKS | {"like"}
        if before not in BREAKS | COURTESIES | VERDICTS | {"and", "yes", "if", "wh"}:
            return False
        if following in POSTFIXES | {"than", "like"} or self.lists_on(last):
            return True
        after = message.phrase(last)
        if after.role in BREAKS:
            rest = self.next_role(after.last, ASIDES | {"me", "not"})
            alone = not self.pieces and after.last >= len(message)
            return alone or rest in VERDICTS | _AFTERTHOUGHTS
        return after.role == "name" or self.famous_at(last)

    def previous(self) -> Role:
        return self.pieces[-1].role if self.pieces else "stop"

    def _runs_on(self, name: Piece) -> bool:
        """Whether the next word may be the rest of another name, as in "prince harry"."""
        following = self.message.phrase(name.last)
        if following.role not in CONTENT or self.famous_at(name.last):
            return False
        return self.next_role(following.last) in BREAKS | JOINS

    def _compares(self) -> bool:
        before = next((p.role for p in self.pieces[:-REACH:-1] if p.role not in ASIDES), None)
        return before not in ("me", "you", "other", "not", "aux", "to")
