"""Find the names in a message.

Nearly every word is the name of some band, so an ordinary word is one only where the words
around it call for a name. There, too, misspelt and unknown names are looked for.
"""

from typing import Literal

from bot.english.common_words import EVERYDAY
from bot.language.message import FAMOUS, KNOWN, STAR, Message, Piece
from bot.language.terms import ASIDES, BREAKS, CONDITIONS, CONTENT, COURTESIES, JOINS, Role

# How surely a name is called for. After "sounds like" it can be nothing else; after "I love" it
# could be anything; after "no" or "some" it is more likely a condition.
Slot = Literal["sure", "open", "faint"]

_SLOTS: dict[Role, Slot] = {
    **dict.fromkeys(
        ("akin", "like", "add", "remove", "ban", "fan", "won over", "bridge", "label"), "sure"
    ),
    **dict.fromkeys(("love", "hate", "loves", "hates", "listen", "best", "worst"), "open"),
    **dict.fromkeys(("info", "list"), "open"),
    **dict.fromkeys(("skip", "not", "no", "ask", "want", "more", "than", "handle"), "faint"),
}
_SEE_THROUGH = (ASIDES - {"label"}) | {"be", "aux", "comma"}
_VERDICTS = frozenset[Role](("praise", "scorn", "best", "worst"))
_POSTFIXES = _VERDICTS | {"onto", "off", "banned", "alike", "meets", "devotee", "akin", "known"}
_CLOSERS = BREAKS | JOINS | COURTESIES | _POSTFIXES | {"like", "from", "link", "be"}
_AFTERTHOUGHTS = frozenset[Role](("love", "hate", "comparative", "more", "less", "quality", "info"))
_BEFORE_NOUNS = CONTENT | CONDITIONS | {"the", "to", "me", "work", "praise", "alike"}
_MODIFIED = CONTENT | {"thing", "genre", "work"}
_NAME_PARTS = CONTENT | CONDITIONS | {"number", "work", "thing", "alike", "filler", "praise"}
_INNER = _NAME_PARTS | {"the", "link", "and", "be", "to", "from", "me"}
_HOLLOW = frozenset[Role](("them", "me", "you", "the", "filler", "link", "other", "chat", "and"))
LONGEST_GUESS = 6
REACH = 6


def find_pieces(message: Message, opening: Slot | None) -> list[Piece]:
    """The message as phrases and names. `opening` says how surely it starts with a name."""
    spotter = _Spotter(message, opening)
    at = 0
    while at < len(message):
        piece = spotter.name_at(at) or message.phrase(at)
        spotter.take(piece)
        at = piece.last
    return spotter.pieces


class _Spotter:
    def __init__(self, message: Message, opening: Slot | None) -> None:
        self.message = message
        self.pieces: list[Piece] = []
        self._slot = opening
        self._listing = False  # the slot only continues a list of names
        self._cue: Role | None = None

    def take(self, piece: Piece) -> None:
        role, previous = piece.role, self.pieces[-1].role if self.pieces else None
        if role == "name":
            self._slot, self._listing = self._slot or "open", True
            alone = piece.last - piece.first == 1
            piece.shaky |= alone and self._runs_on(piece)
        elif role in _SLOTS:
            self._slot, self._listing, self._cue = _SLOTS[role], False, role
            if role == "like" and not self._compares():
                self._slot, self._cue = "open", "love"
        elif role in ("meets", "to") and previous == "name":
            self._listing = False
        elif role in ("be", "aux") and (previous in (None, "wh") or previous in BREAKS):
            self._slot, self._listing, self._cue = "open", False, "info"
        elif self._cue in ("best", "worst") and role in ("thing", "genre") and not self._listing:
            self._slot = "sure"
        elif role not in _SEE_THROUGH and not (role in JOINS and self._listing):
            self._slot, self._listing = None, False
        self.pieces.append(piece)

    def name_at(self, first: int) -> Piece | None:
        message = self.message
        phrase = message.phrase(first)
        if not message.starts_word(first):
            return None
        if not message.words[first][:1].isalnum():
            return self._name_of_marks(first)
        for last in message.name_ends(first):
            if last <= phrase.last and phrase.role == "name":
                return None
            found = message.exact(first, last)
            if found and self._accepts(first, last, message.popularity(found[0])):
                return self._name(first, last)
            if not found and (guess := self._guess(first, last)):
                return guess
        return self._stranger(first)

    def _runs_on(self, name: Piece) -> bool:
        """Whether the next word may be the rest of another name, as in "prince harry"."""
        following = self.message.phrase(name.last)
        return following.role in CONTENT and not self._famous_at(name.last)

    def _compares(self) -> bool:
        before = next((p.role for p in self.pieces[:-REACH:-1] if p.role not in ASIDES), None)
        return before not in ("me", "you", "other", "not", "aux", "to")

    def _name_of_marks(self, first: int) -> Piece | None:
        message = self.message
        token = message.tokens[first]
        apart = token.start == 0 or message.text[token.start - 1].isspace()
        called = (self._slot in ("sure", "open") and not self._listing) or len(message) == 1
        if apart and called and token.end - token.start > 1 and message.exact(first, first + 1):
            return message.name(first, first + 1)
        return None

    def _name(self, first: int, last: int) -> Piece:
        message = self.message
        piece = message.name(first, last)
        assert piece.artist
        marked = message.marked(first, last)
        ordinary = last - first == 1 or not (any(message.foreign[first:last]) or marked)
        everyday = self._is_everyday(first, last) and (
            not marked or message.phrase(first).role == "place"
        )
        obscure = ordinary and message.popularity(piece.artist.match) < KNOWN
        piece.shaky = self._slot != "sure" and (everyday or obscure)
        return piece

    def _is_everyday(self, first: int, last: int) -> bool:
        return " ".join(self.message.words[first:last]) in EVERYDAY

    def _accepts(self, first: int, last: int, popularity: float) -> bool:
        """Whether words that are exactly a name, but not plainly one, are meant as one."""
        message = self.message
        phrase = message.phrase(first)
        if last < phrase.last and (phrase.role in CONDITIONS or popularity < KNOWN):
            return False
        roles = message.roles(first, last)
        if self._cuts_a_name(first, last) or not self._ends_cleanly(first, last, popularity):
            return False
        if popularity < KNOWN and {roles[0], roles[-1]} & {"from", "and", "link", "to", "be"}:
            return False
        if CONDITIONS.issuperset(roles):
            return self._outweighs_condition(roles, last, popularity)
        if not CONTENT.intersection(roles):
            return self._outweighs_grammar(first, last, popularity)
        return self._outweighs_words(first, last, popularity)

    def _outweighs_words(self, first: int, last: int, popularity: float) -> bool:
        """For the likes of Air, Queen and The Doors."""
        message = self.message
        roles = message.roles(first, last)
        distinct = "unknown" in roles or message.marked(first, last)
        if self._slot in ("sure", "open") and not self._listing:
            return popularity >= KNOWN or distinct or CONTENT.issuperset(roles[1:])
        if popularity < KNOWN:
            return distinct and (self._listing or self._stands_as_subject(first, last))
        if popularity >= FAMOUS and distinct:
            return True
        star = popularity >= STAR and not self._is_everyday(first, last)
        if self._previous() == "name":
            return star or (self._famous_at(last) and not self._is_everyday(first, last))
        if star and self._previous() not in _BEFORE_NOUNS:
            return True
        if self._slot == "faint" and not self._listing:
            return distinct or self._cue != "want" or len(roles) > 1
        return self._listing or self._stands_as_subject(first, last)

    def _outweighs_condition(self, roles: list[Role], last: int, popularity: float) -> bool:
        """ "Japan" and "Sleep" are bands after "sounds like", but no genre is."""
        if "genre" in roles or popularity < KNOWN:
            return False
        if self._listing:
            return self._slot != "faint" and self._lists_on(last) and self._cue != "akin"
        cued = self._slot == "open" and self._cue is not None
        return self._slot == "sure" or (cued and "activity" not in roles)

    def _outweighs_grammar(self, first: int, last: int, popularity: float) -> bool:
        """For the likes of Yes, No Doubt, The Who and Them."""
        message = self.message
        roles, marked = message.roles(first, last), message.marked(first, last)
        if popularity < KNOWN:
            return marked and len(roles) > 1 and self._slot in ("sure", "open")
        if last - first > 1 and not message.starts_word(last - 1):
            return message.typed(first, last).isupper() and message.marked(first, last)
        if _HOLLOW.issuperset(roles) and message.words[first:last] != [message.words[first]] * 2:
            return marked and self._slot is not None
        if marked and (self._slot or len(roles) > 1 or last - first > 1):
            return True
        following = self._next_role(last)
        if message.phrase(first).last > last and following not in _POSTFIXES | {"be"}:
            return False
        idiom = len(roles) == 1
        if self._listing:
            if not idiom:
                return popularity >= FAMOUS and following in _CLOSERS
            inner = self._previous() in JOINS and self._lists_on(last)
            final = self._previous() == "and" and following in BREAKS | _POSTFIXES
            return popularity >= FAMOUS and (inner or final)
        if self._slot in ("sure", "open"):
            takes_object = roles[-1] in _SLOTS or roles[-1] in ("thing", "work", "the")
            return following in _CLOSERS or not takes_object
        if idiom:
            linked = message.phrase(last).role in ("be", "and", "alike", "devotee", "onto", "off")
            linked |= last < len(message) and message.roles(last, last + 1) == ["be"]
            return linked and popularity >= FAMOUS and self._stands_as_subject(first, last)
        return popularity >= FAMOUS and (bool(self._slot) or self._stands_as_subject(first, last))

    def _cuts_a_name(self, first: int, last: int) -> bool:
        """Whether these words overlap a plain name, or only wrap such names in grammar."""
        names = self.message.plain_names
        inside = [at for at in range(first, last) if at in names]
        if any(names[at] > last for at in inside):
            return True
        covered = {each for at in inside for each in range(at, names[at])}
        rest = (self.message.phrase(at).role for at in range(first, last) if at not in covered)
        return bool(inside) and not CONTENT.intersection(rest)

    def _ends_cleanly(self, first: int, last: int, popularity: float) -> bool:
        """ "Live" is no name in "live music", nor "Noah" in "Noah Cyrus"."""
        message = self.message
        following = message.phrase(last)
        if following.role not in _MODIFIED or self._famous_at(last):
            return True
        if following.role in CONTENT and message.marked(last, last + 1):
            return False
        if any(message.foreign[first:last]):
            return popularity >= STAR or following.role != "unknown" or last - first > 1
        if self._cue == "info" and self._slot and popularity >= FAMOUS:
            return True
        return message.marked(first, last) or (following.role not in CONTENT and popularity >= STAR)

    def _famous_at(self, first: int) -> bool:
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

    def _next_role(self, at: int, passing: frozenset[Role] = ASIDES) -> Role:
        for _ in range(REACH):
            piece = self.message.phrase(at)
            if piece.role not in passing:
                break
            at = piece.last
        return piece.role

    def _lists_on(self, last: int) -> bool:
        join = self.message.phrase(last)
        return join.role in JOINS and self._famous_at(join.last)

    def _stands_as_subject(self, first: int, last: int) -> bool:
        """Whether the words open a clause that goes on to judge them, or are all there is."""
        message = self.message
        before = next((p.role for p in self.pieces[:-REACH:-1] if p.role not in ASIDES), "stop")
        following = self._next_role(last, ASIDES | {"be", "the", "not", "aux"})
        if following in ("alike", "devotee", "onto", "off", "banned"):
            return before not in CONTENT
        if before not in BREAKS | COURTESIES | _VERDICTS | {"and", "yes", "if", "wh"}:
            return False
        if following in _POSTFIXES | {"than", "like"} or self._lists_on(last):
            return True
        after = message.phrase(last)
        if after.role in BREAKS:
            rest = self._next_role(after.last, ASIDES | {"me", "not"})
            alone = not self.pieces and after.last >= len(message)
            return alone or rest in _VERDICTS | _AFTERTHOUGHTS
        return after.role == "name" or self._famous_at(last)

    def _could_be_name(self, first: int, last: int) -> bool:
        """Whether a stretch that is no exact name has the shape of one, where one is called for."""
        message = self.message
        if last - first > LONGEST_GUESS or not message.starts_word(last):
            return False
        foreign = any(message.foreign[first:last])
        called = self._slot in ("sure", "open") or message.marked(first, last)
        if not (foreign or called or message.phrase(last).role in ("alike", "devotee")):
            return False
        roles = message.roles(first, last)
        if not foreign and not CONTENT.intersection(roles):
            return False
        if not (message.foreign[last - 1] or roles[-1] in CONTENT or "unknown" in roles[-2:]):
            return False
        if roles[0] not in _NAME_PARTS | {"the"} or not _INNER.issuperset(roles[1:-1]):
            return False
        if self._cuts_a_name(first, last):
            return False
        return (
            bool(self._slot) or message.marked(first, last) or self._stands_as_subject(first, last)
        )

    def _guess(self, first: int, last: int) -> Piece | None:
        """A misspelt or shortened name that the catalogue is sure of."""
        message = self.message
        if not self._could_be_name(first, last):
            return None
        popularity = message.popularity(match := message.resolve(first, last).match)
        ordinary = not any(message.foreign[first:last])
        if match is None or (ordinary and popularity < FAMOUS):
            return None
        if not self._ends_cleanly(first, last, popularity):
            return None
        piece = self._name(first, last)
        # "The rush" is one step from Rush, and nobody's way to write it.
        piece.shaky |= ordinary and self._slot != "sure" and popularity < STAR
        return piece

    def _stranger(self, first: int) -> Piece | None:
        """Words that stand just where a name should, though the catalogue is not sure of them."""
        message = self.message
        article = message.phrase(first).role == "the"
        last = self._end_of_words(first + article)
        if last == first + article or self._next_role(last) in ("thing", "genre"):
            return None
        if article and (message.exact(first + 1, last) or not message.marked(first + 1, last)):
            return None
        marked = message.marked(first + article, first + article + 1)
        if not marked and (message.marked(first, last) or self._previous() == "name"):
            return None
        strange = any(message.foreign[first:last])
        if self._slot and not (self._slot == "faint" or self._listing):
            called = self._slot == "sure" or (strange and self._cue is not None)
        else:
            called = strange and self._listing and self._next_role(last) in BREAKS | JOINS
        if not (called or (marked and self._slot)):
            # Out of any slot, only a near miss of somebody famous is taken for a name.
            subject = strange and self._stands_as_subject(first, last)
            near = message.resolve(first, last).suggestions[:1] if subject else ()
            if not near or message.popularity(near[0]) < FAMOUS:
                return None
        piece = message.name(first, last)
        assert piece.artist
        sure = self._slot == "sure" or (marked and last - first > 1)
        piece.shaky = not sure or piece.artist.match is not None
        return piece

    def _end_of_words(self, first: int) -> int:
        """Past a run of words that play no other part, or are capitalised as a name is."""
        message = self.message
        last = at = first
        while at < min(len(message), first + LONGEST_GUESS):
            piece = message.phrase(at)
            titled = last > first and message.marked(first, last)
            capital = titled and message.marked(at, at + 1)
            if (piece.role in CONTENT and (capital or not titled)) or (
                capital and piece.role in _NAME_PARTS | {"name"} and piece.last == at + 1
            ):
                last = piece.last
            elif not (titled and piece.role in ("the", "link")):
                break
            at = piece.last
        return last

    def _previous(self) -> Role:
        return self.pieces[-1].role if self.pieces else "stop"
