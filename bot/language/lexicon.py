"""Every phrase that the reader knows, from the language's tables and a model's vocabulary."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from bot.english import (
    descriptions,
    opinion_cues,
    order_cues,
    question_cues,
    request_cues,
    spelling,
)
from bot.english.common_words import COMMON_WORDS
from bot.english.grammar import GRAMMAR
from bot.english.places import PLACES
from bot.english.tones import TONES
from bot.language.terms import Term, Tone
from bot.language.tokens import QUERY, STOP, tokenize
from engine.vocabulary import Vocabulary

WORD, UNKNOWN, FILLER = Term("word"), Term("unknown"), Term("filler")
# In shorter words, a changed letter is more often another word than a slip.
SHORTEST_SLIP, SHORTEST_CHANGE, SHORTEST_TWO_SLIPS = 4, 7, 9
MOST_FILLERS = 2
YEARS = range(1500, 2100)

_DECADE = re.compile(rf"(1[5-9]|20)?(\d0){descriptions.DECADE_ENDING}")
_TIMES = re.compile(r"([0-9]{1,3})x|x([0-9]{1,3})")
_DRAWL = re.compile(r"(\w)\1+")
_TONES = {tone: frozenset(words.split()) for tone, words in TONES.items()}
_FLAG_LETTERS = {ord("A") + offset: 0x1F1E6 + offset for offset in range(26)}
_Entries = Iterator[tuple[str, Term]]


class Lexicon:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        described = dict((*_genres(vocabulary), *_qualities(vocabulary)))
        self._terms = described | _language()
        self._beginnings = {
            phrase[: space.start()] for phrase in self._terms for space in re.finditer(" ", phrase)
        }
        # "Brit pop" and "postpunk" are spaced in every way.
        self._solid = {
            phrase.replace(" ", ""): term
            for phrase, term in self._terms.items()
            if term.role == "genre"
        }
        self._words = {word for phrase in self._terms for word in phrase.split()}
        self._fillers = {
            word for word, term in self._terms.items() if term.role in ("filler", "ever", "still")
        }
        self._by_initial = defaultdict(list)
        for word in sorted(self._words):
            self._by_initial[word[0]].append(word)
        self._undrawled = {_DRAWL.sub(r"\1", word): word for word in sorted(self._words)[::-1]}

    def longest(self, words: list[str], first: int, limit: int) -> tuple[Term, int]:
        """The longest phrase in `words[first:limit]`, and where it ends. Fillers may break it."""
        word = words[first]
        best = self._terms.get(word) or self._single(word), first + 1
        if first + 1 < limit and len(word) > 1 and word + words[first + 1] in self._solid:
            best = self._solid[word + words[first + 1]], first + 2
        best = self._extend(word, words, first + 1, limit) or best
        before = reversed(words[max(first - 3, 0) : first])
        if next((word for word in before if word not in self._fillers), STOP) in (STOP, QUERY):
            opening = self._extend(STOP, words, first, limit)
            best = opening if opening and opening[1] >= best[1] else best
        return best

    def _extend(
        self, phrase: str, words: list[str], start: int, limit: int
    ) -> tuple[Term, int] | None:
        best = None
        begun = {phrase: 0}  # with the number of fillers that each has passed over
        for at in range(start, limit + 1):
            begun = {each: passed for each, passed in begun.items() if each in self._beginnings}
            if not begun:
                break
            word = words[at] if at < limit else STOP if limit == len(words) else ""
            # A phrase may have to end its sentence, but the stop is no part of it.
            closing = word in (STOP, QUERY)
            longer = {f"{each} {STOP if closing else word}": n for each, n in begun.items()}
            if found := next(filter(None, map(self._terms.get, longer)), None):
                best = found, at + (not closing)
            passing = begun.items() if word in self._fillers else ()
            begun = longer | {each: n + 1 for each, n in passing if n < MOST_FILLERS}
        return best

    def knows(self, word: str) -> bool:
        return word in self._terms or self._single(word) is not UNKNOWN

    def respell(self, word: str) -> str | None:
        """The known word of which this one is a slip."""
        if len(word) < SHORTEST_SLIP or len(word) > 30:
            return None
        if undrawled := self._undrawled.get(_DRAWL.sub(r"\1", word)):
            return undrawled
        slips = 1 + (len(word) >= SHORTEST_TWO_SLIPS)
        choices = self._by_initial.get(word[0], ())
        found = extract(word, choices, scorer=OSA.distance, score_cutoff=slips, limit=None)
        likely = [each for each, _, _ in found if self._is_likely_slip(word, each)]
        # Swapped letters are the likeliest slip, and a cue the likeliest aim.
        return min(
            likely,
            key=lambda each: (sorted(each) != sorted(word), each not in self._terms),
            default=None,
        )

    def _is_likely_slip(self, typed: str, meant: str) -> bool:
        if len(typed) >= SHORTEST_CHANGE or (len(typed) <= len(meant) and set(typed) <= set(meant)):
            return True
        changed = [a + b for a, b in zip(typed, meant, strict=False) if a != b]
        beside = changed and (
            changed[0] in spelling.KEYBOARD or changed[0][::-1] in spelling.KEYBOARD
        )
        return len(typed) == len(meant) and bool(beside) and meant in self._terms

    def _single(self, word: str) -> Term:
        if not word[:1].isalnum():
            return FILLER
        if word.isascii() and word.isdigit() and len(word) <= 6:
            year = int(word) in YEARS
            return Term("years", f"{word}-{word}", word) if year else Term("number", word)
        if times := _TIMES.fullmatch(word):
            return Term("number", times[1] or times[2])
        if decade := _DECADE.fullmatch(word):
            return _decade(int((decade[1] or ("20" if decade[2] < "30" else "19")) + decade[2]))
        if word in self._solid:
            return self._solid[word]
        known = (stem in COMMON_WORDS or stem in self._words for stem in _stems(word))
        return WORD if any(known) or tones_of(word) else UNKNOWN


def tones_of(word: str) -> set[Tone]:
    return {tone for tone, words in _TONES.items() if not words.isdisjoint(_stems(word))}


def _stems(word: str) -> Iterator[str]:
    yield word
    for ending, tail in spelling.INFLECTIONS:
        if word.endswith(ending) and len(word) > len(ending) + 2 - len(tail):
            yield word[: -len(ending)] + tail


_latest: list[Lexicon] = []


def lexicon_for(vocabulary: Vocabulary) -> Lexicon:
    """Models replace one another, and nearly always have the vocabulary of the one before."""
    for lexicon in _latest:
        if lexicon.vocabulary is vocabulary or lexicon.vocabulary == vocabulary:
            lexicon.vocabulary = vocabulary
            return lexicon
    _latest[:] = [lexicon := Lexicon(vocabulary)]
    return lexicon


def spelled(text: str) -> str:
    if text.isascii() and text.isalpha() and text.islower() and text not in spelling.SPELLINGS:
        return text
    return " ".join(token.word for token in tokenize(text))


def expand(patterns: str) -> Iterator[str]:
    for pattern in re.split("[;\n]", patterns):
        parts = [part.split("|") for part in re.split("[{}]", pattern)]
        yield from filter(None, (" ".join("".join(each).split()) for each in product(*parts)))


@cache
def _language() -> dict[str, Term]:
    # Of two meanings of one phrase, the later stands.
    tables = (
        GRAMMAR,
        descriptions.QUALIFIERS,
        question_cues.QUESTIONS,
        opinion_cues.OPINIONS,
        order_cues.ORDERS,
        request_cues.REQUESTS,
    )
    entries = [(patterns, Term(role)) for table in tables for role, patterns in table.items()]
    entries += _descriptions()
    places = {spelled(name): term for name, term in _places() if name}
    return places | {phrase: term for patterns, term in entries for phrase in expand(patterns)}


def _descriptions() -> _Entries:
    for (_, label, quality), patterns in descriptions.ACTIVITIES.items():
        yield patterns, Term("activity", quality, label)
    for quality, patterns in descriptions.PARAPHRASES.items():
        yield patterns, Term("quality", quality, quality)
    for (quality, label), patterns in descriptions.LACKS.items():
        yield patterns, Term("quality", quality, label)
    for (kind, label), patterns in descriptions.KINDS.items():
        yield patterns, Term("kind", kind, label)
    for (years, label), patterns in descriptions.ERAS.items():
        yield patterns, Term("years", years, label)
    for year, patterns in descriptions.DECADES.items():
        yield patterns, _decade(year)
    for number, patterns in descriptions.NUMBERS.items():
        yield patterns, Term("number", str(number), patterns)
    for place, patterns in descriptions.ORDINALS.items():
        yield patterns, Term("ordinal", str(place))


def _decade(year: int) -> Term:
    return Term("years", f"{year}-{year + 9}", f"{year}{descriptions.DECADE_ENDING}")


def _places() -> _Entries:
    for codes, shown, names, demonyms in PLACES:
        yield from ((name, Term("place", codes, shown)) for name in names)
        yield from ((demonym, Term("people", codes, shown)) for demonym in demonyms)
        if " " not in codes:
            yield codes.translate(_FLAG_LETTERS), Term("people", codes, shown)


def _genres(vocabulary: Vocabulary) -> _Entries:
    peoples = {phrase: term for phrase, term in _language().items() if term.role == "people"}
    names = [(name, genre) for genre, same in vocabulary.genre_synonyms.items() for name in same]
    for name, genre in (*names, *((genre, genre) for genre in vocabulary.parents)):
        phrase = spelled(name)
        first, _, rest = phrase.partition(" ")
        # "Japanese rock" is read as a country and a genre, which any catalogue can answer.
        if first in peoples and " " not in peoples[first].value:
            broader = vocabulary.genre(rest) in vocabulary.lineage(genre)
            plain = _language().get(rest) == Term("thing")
            if (broader or plain) and name not in descriptions.TRAVELLING_GENRES:
                continue
        if vocabulary.genre(first) and vocabulary.genre(rest):
            swapped = f"{rest} {first}"  # "pop country"
            yield swapped, Term("genre", vocabulary.genre(swapped) or genre, swapped)
        yield phrase, Term("genre", genre, name)
    for word, name in (descriptions.GENRE_ADJECTIVES | descriptions.PERFORMERS).items():
        if known := vocabulary.genre(name):
            term = Term("genre", known, name)
            yield from ((form, term) for form in (word, *spelling.comparatives(word)))


def _qualities(vocabulary: Vocabulary) -> _Entries:
    moods = (name for mood, same in vocabulary.mood_synonyms.items() for name in (mood, *same))
    for name in (*moods, *(w for words in descriptions.DIRECTIONS.values() for w in words.split())):
        phrase = spelled(name)
        for form in spelling.comparatives(phrase):
            if form not in COMMON_WORDS:
                yield form, Term("comparative", name, form)
        if not vocabulary.genre(name):
            forms = (phrase, *spelling.superlatives(phrase))
            yield from ((form, Term("quality", name, name)) for form in forms)
