"""The artists that a name not found exactly may stand for, and how alike each is."""

import re
from typing import NamedTuple

from rapidfuzz.distance import OSA, Indel

from engine.names.fold import fold
from engine.names.forms import bare, joined, latin, skeleton, sound
from engine.names.table import ALIAS, FIRST_NAME, INITIALS, SURNAME, WORD, Entry, Table

LONGEST_NAME = 120
RETRIEVED = 40
COMPARED = 16
FAME_WEIGHT = 0.2
WORTH_OFFERING = 0.82  # in likeness plus weighted popularity
LEAST_LIKENESS = 0.68
ONE_SLIP = 0.8  # the least likeness of names a letter apart, however short
FOREIGN_ALIAS_COST = 0.08
_ROLE_COSTS = {SURNAME: 0.06, FIRST_NAME: 0.08, WORD: 0.09, INITIALS: 0.08}
_RUSSIAN_ENDING = re.compile(r"(?<=[а-я]{2})(ого|ому|ами|[оеыи][мйх]|ов|ую|[аяуюыиеойь])\b")


class Query:
    """A typed name in each of its forms."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.key = fold(typed)
        self.words = b" ".join(latin(self.key).split())
        self.bare = bare(self.words)
        self.letters = joined(self.bare)
        self.sounds = sound(self.bare)


class Candidate(NamedTuple):
    merit: float
    likeness: float  # 1 for the same letters
    entry: Entry


def candidates(table: Table, query: Query) -> list[Candidate]:
    """Best first, one for each artist."""
    if not query.letters or len(query.words) > LONGEST_NAME:
        return []
    near = table.near(query.sounds, query.letters, RETRIEVED)
    rough = sorted((_rough_distance(table, query, number), number) for number in near)
    # Entries are numbered by fame, so the lowest numbers get a hearing too.
    numbers = {number for _, number in rough[:COMPARED]}
    numbers.update(sorted(number for distance, number in rough if distance < 0.5)[:COMPARED])
    entries = {*map(table.entry, numbers), *table.spelt(query.letters)}
    if query.bare != query.words:
        entries.update(table.spelt(joined(query.words)))
    if b" " in query.bare:
        first, _, rest = query.bare.partition(b" ")
        entries.update(table.spelt(joined(rest) + first))
    found = []
    for entry in entries:
        likeness = _likeness(table, query, entry)
        if likeness >= LEAST_LIKENESS and is_foreign_alias(table, query, entry):
            likeness -= FOREIGN_ALIAS_COST
        merit = likeness - _ROLE_COSTS.get(entry.role, 0) + FAME_WEIGHT * entry.popularity
        if merit >= WORTH_OFFERING and likeness >= LEAST_LIKENESS:
            found.append(Candidate(merit, likeness, entry))
    best: dict[int, Candidate] = {}
    for candidate in sorted(found, reverse=True):
        best.setdefault(candidate.entry.rank, candidate)
    return list(best.values())


def is_foreign_alias(table: Table, query: Query, entry: Entry) -> bool:
    """Read back into Latin letters, Гендель or 贾斯汀 resembles names that it is not."""
    return query.key.isascii() and entry.role in (ALIAS, WORD) and not _is_latin(table, entry)


def _is_latin(table: Table, entry: Entry) -> bool:
    return fold(table.spelling(entry)).isascii()


def is_declined(key: str, name: str) -> bool:
    """Whether a folded name is another in a Russian case, as Высоцкого is Высоцкий."""
    return _RUSSIAN_ENDING.sub("", key) == _RUSSIAN_ENDING.sub("", name)


def _rough_distance(table: Table, query: Query, number: int) -> float:
    return min(
        Indel.normalized_distance(query.sounds, table.sounds[number]),
        Indel.normalized_distance(query.bare, bare(table.words[number])),
    )


def _likeness(table: Table, query: Query, entry: Entry) -> float:
    words = bare(entry.words)
    letters = joined(words)
    if joined(entry.words) == joined(query.words):
        return 1
    if letters == query.letters:
        return 0.99
    sounds = table.sounds[entry.number]
    if entry.role == INITIALS:
        return 0
    if not query.key.isascii() and is_declined(query.key, fold(table.spelling(entry))):
        return 0.95
    # Short words are legion, so one of them must at least sound the same.
    if entry.role > ALIAS and len(letters) < 6 and sounds != query.sounds:
        return 0
    written, heard = _similarity(query.letters, letters), _similarity(query.sounds, sounds)
    if words != entry.words:  # the typo may be in "the" or "and"
        written = max(written, _similarity(joined(query.words), joined(entry.words)) - 0.05)
    likenesses = [written, (written + 3 * heard) / 4 - 0.02]
    if len(letters) > 3 and OSA.distance(query.letters, letters) == 1:
        likenesses.append(ONE_SLIP)
    consonants = skeleton(query.sounds)
    transcribed = not query.key.isascii() and _is_latin(table, entry)
    if len(consonants) > (2 if transcribed else 6):
        alike = OSA.normalized_similarity(consonants, skeleton(sounds))
        likenesses.append(0.55 * alike + 0.4 * heard)
    if len(query.letters) > 4 and letters.startswith(query.letters):
        likenesses.append(0.78)
    if entry.role <= ALIAS and b" " in query.bare:
        likenesses.append(_word_likeness(query.bare.split(), words.split()))
    return max(likenesses)


def _similarity(one: bytes, other: bytes) -> float:
    return (OSA.normalized_similarity(one, other) + Indel.normalized_similarity(one, other)) / 2


def _word_likeness(typed: list[bytes], name: list[bytes]) -> float:
    """For words in another order, left out, added or cut down to initials."""
    if len(name) < len(typed):
        size = len(b"".join(name))
        share = size / len(b"".join(typed))
        return 0.6 + 0.3 * share if share > 0.45 and size > 5 and {*name} <= {*typed} else 0
    unused, total = list(name), 0.0
    for word in sorted(typed, key=len, reverse=True):
        likeness, closest = max((_one_word(word, each), each) for each in unused)
        if likeness < 0.7:
            return 0
        unused.remove(closest)
        total += likeness * len(word)
    return total / len(b"".join(typed)) * (0.88 if unused else 0.96)


def _one_word(typed: bytes, word: bytes) -> float:
    return max(Indel.normalized_similarity(typed, word), 0.75 * word.startswith(typed))
