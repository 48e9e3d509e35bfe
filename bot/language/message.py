"""A message as words and phrases, with the stretches of it that are exactly some artist's name."""

import re
from itertools import pairwise

from msgspec import Struct

from bot.english.common_words import GIVEN_NAMES
from bot.english.spelling import ALWAYS_CAPITAL
from bot.language.lexicon import lexicon_for, tones_of
from bot.language.terms import CONDITIONS, CONTENT, Role, Term, Tone
from bot.language.tokens import MARKS, QUERY, STOP, tokenize
from engine.model import Model
from engine.names.index import Resolution

# Popularity: an artist that people may mean, one that they probably do, and one known to all.
KNOWN, FAMOUS, STAR = 0.3, 0.5, 0.77
LONGEST_NAME = 10
MOST_MARKS = 3  # at the end of a name
NAME = Term("name")
_INSIDE_NAMES = re.compile(r"[-–,.!?:/()&+]+")
_QUOTES = "\"“„«'‘"
# "The doors" and "ok go" are as often said as meant for a band; "big thief" is not.
_OPENERS = frozenset[Role](("the", "link", "not", "no", "yes", "love", "me", "be", "aux", "want"))
_SUBSTANTIAL = CONTENT | CONDITIONS | {"number"}


class Piece(Struct, gc=False):
    """A phrase or a name: the tokens from `first` up to `last`."""

    role: Role
    term: Term
    first: int
    last: int
    artist: Resolution | None = None
    shaky: bool = False  # a name that may well be meant as ordinary words
    uncued: bool = False  # a name that only the classifier takes for one
    runs_on: bool = False  # a name that may be the first half of another


class Message:
    def __init__(self, text: str, model: Model) -> None:
        self.text, self.model = text, model
        self.lexicon = lexicon_for(model.vocabulary)
        self.tokens = tokenize(text)
        self.words = [token.word for token in self.tokens]
        self._shouted = text.isupper()
        self._exact: dict[tuple[int, int], tuple[int, ...]] = {}
        self._resolved: dict[str, Resolution] = {}
        self._phrases: dict[int, Piece] = {}
        self.foreign = [not self.lexicon.knows(word) for word in self.words]
        # By first token, the end of each name that could be nothing else.
        self.plain_names = self._find_plain_names()
        self._limits = [0] * len(self.words)
        for first, limit in pairwise([0, *self.plain_names, len(self.words)]):
            self._limits[first:limit] = [limit] * (limit - first)
        self._mend_slips()

    def __len__(self) -> int:
        return len(self.words)

    def typed(self, first: int, last: int) -> str:
        return self.text[self.tokens[first].start : self.tokens[last - 1].end]

    def phrase(self, first: int) -> Piece:
        """What starts at a token, if no doubtful name does. The text ends in endless stops."""
        if first >= len(self):
            return Piece("stop", Term("stop"), first, first + 1)
        if first not in self._phrases:
            if last := self.plain_names.get(first):
                self._phrases[first] = self.name(first, last)
            else:
                term, last = self.lexicon.longest(self.words, first, self._limits[first])
                self._phrases[first] = Piece(term.role, term, first, last)
        return self._phrases[first]

    def name(self, first: int, last: int) -> Piece:
        artist = self.resolve(first, last)
        if artist.match is not None and not MARKS.isdisjoint(self.words[last : last + 1]):
            # The mark in "Wham!" ends no sentence.
            found = self.model.catalogue[artist.match]
            names = [each.casefold() for each in (found.name, *found.aliases)]
            for end in range(min(last + MOST_MARKS, len(self)), last, -1):
                if any(name.endswith(self.typed(last - 1, end).casefold()) for name in names):
                    return Piece("name", NAME, first, end, artist)
        return Piece("name", NAME, first, last, artist)

    def resolve(self, first: int, last: int) -> Resolution:
        typed = self.typed(first, last)
        if typed not in self._resolved:
            self._resolved[typed] = self.model.names.resolve(typed)
        return self._resolved[typed]

    def exact(self, first: int, last: int) -> tuple[int, ...]:
        if (first, last) not in self._exact:
            whole = self.starts_word(first) and self.starts_word(last)
            self._exact[first, last] = (
                self.model.names.exact(self.typed(first, last)) if whole else ()
            )
        return self._exact[first, last]

    def starts_word(self, at: int) -> bool:
        return at in (0, len(self)) or self.tokens[at].start != self.tokens[at - 1].start

    def name_ends(self, first: int) -> list[int]:
        """Where a name that starts here could end, farthest first."""
        ends = []
        for at in range(first, min(first + LONGEST_NAME, len(self))):
            if self.text[self.tokens[at].end - 1] not in "&+" and self.words[at][:1].isalnum():
                ends.append(at + 1)
            elif at == first or not _INSIDE_NAMES.fullmatch(self.typed(at, at + 1)):
                break
        return ends[::-1]

    def popularity(self, artist_id: int | None) -> float:
        catalogue = self.model.catalogue
        if artist_id is None or artist_id not in catalogue:
            return 0
        position = catalogue.positions([artist_id])[0]
        popularity = float(catalogue.popularity[position])
        # Whoever the catalogue's makers chose to describe is known well enough.
        return KNOWN if popularity < KNOWN and catalogue.at(position).fame else popularity

    def marked(self, first: int, last: int) -> bool:
        """Whether quotes, or a capital that grammar does not call for, set these words off."""
        start = self.tokens[first].start
        if start and self.text[start - 1] in _QUOTES:
            return True
        opens_sentence = first == 0 or self.words[first - 1] in (STOP, QUERY)
        places = range(first + opens_sentence, min(last, len(self)))
        return not self._shouted and any(map(self._is_capitalised, places))

    def evenly_cased(self, first: int, last: int) -> bool:
        """In "my Nirvana shirt", the capital shows where the name ends."""
        return self._is_capitalised(last - 1) or not self.marked(first, last)

    def _is_capitalised(self, at: int) -> bool:
        typed = self.typed(at, at + 1)
        if self.words[at] in ALWAYS_CAPITAL:
            return typed.isupper() and typed.isalpha() and len(typed) > 1
        return typed[:1].isupper() and self.starts_word(at)

    def roles(self, first: int, last: int) -> list[Role]:
        """The parts that these tokens would play as ordinary words."""
        roles: list[Role] = []
        while first < last:
            term, first = self.lexicon.longest(self.words, first, last)
            roles.append(term.role)
        return roles

    def tones(self, first: int, last: int) -> set[Tone]:
        return {tone for word in self.words[first:last] for tone in tones_of(word)}

    def _find_plain_names(self) -> dict[int, int]:
        names, first = {}, 0
        while first < len(self):
            last = next((end for end in self.name_ends(first) if self._is_plain(first, end)), None)
            if last:
                names[first] = last
            first = last or first + 1
        return names

    def _is_plain(self, first: int, last: int) -> bool:
        foreign = any(self.foreign[first:last])
        ordinary = not foreign or self.words[first] in GIVEN_NAMES
        if (ordinary and last - first == 1) or not (found := self.exact(first, last)):
            return False
        popularity = self.popularity(found[0])
        if last - first == 1:
            # With a strange word beside it, it may be half of another name.
            return popularity >= KNOWN and not any(self.foreign[last : last + 1])
        roles = self.roles(first, last)
        if popularity < KNOWN:
            opens = self.foreign[first] or self.marked(first, first + 1)
            whole = opens and self.evenly_cased(first, last)
            return foreign and whole and _SUBSTANTIAL.issuperset(roles)
        if CONDITIONS.issuperset(roles):
            return len(roles) > 1 and popularity >= FAMOUS
        substance = sum(role in _SUBSTANTIAL for role in roles)
        if foreign or substance > 1:
            return True
        headed = len(roles) == 2 and roles[0] in _OPENERS
        return popularity >= FAMOUS and not headed and "word" in roles

    def _mend_slips(self) -> None:
        named = {at for first, last in self.plain_names.items() for at in range(first, last)}
        for at, word in enumerate(self.words):
            if not self.foreign[at] or at in named:
                continue
            if (meant := self.lexicon.respell(word)) and not self._is_part_of_name(at):
                self.words[at] = meant

    def _is_part_of_name(self, at: int) -> bool:
        """ "Masive Attack" holds no slip of "massive" the adjective."""
        spans = (at, at + 1), (at, at + 2), (at, at + 3), (at - 1, at + 1), (at - 2, at + 1)
        return any(
            self.popularity(self.resolve(first, last).match) >= FAMOUS
            for first, last in spans
            if first >= 0 and last <= len(self) and MARKS.isdisjoint(self.words[first:last])
        )
