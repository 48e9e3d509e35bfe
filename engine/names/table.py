"""Every way to name an artist, as numbered entries in plain arrays, best known artist first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz.fuzz import ratio
from rapidfuzz.process import cdist

from engine.arrays import Array, Arrays
from engine.artist import Artist
from engine.names.fold import fold
from engine.names.forms import bare, joined, latin, skeleton, sound
from engine.names.postings import Grams, Keys, Lines, gram_arrays, key_array, line_arrays

NAME, ALIAS, SURNAME, FIRST_NAME, WORD, INITIALS = range(6)
KNOWN_BY_PARTS = 20_000  # nobody calls a more obscure artist by one word or by initials
HOLDERS = 5  # of one such word
MOST_NAMESAKES = 64
# In popularity. An imported row this obscure may be a star's name, mistyped by a few listeners.
OBSCURE, STAR = 0.2, 0.65
STAR_LIKENESS = 78  # per cent: a row further than this from every star is taken as it is


class Entry(NamedTuple):
    number: int
    role: int
    rank: int  # the artist's place by popularity
    popularity: float
    words: bytes  # in Latin letters


class Facts(NamedTuple):
    """What tells namesakes apart. Any of it may be empty."""

    kind: str
    country: str
    genres: list[str]


def table_arrays(artists: Sequence[Artist], popularity: Array) -> Arrays:
    order = np.argsort(-popularity[: len(artists)], kind="stable")
    ranked = [artists[position] for position in order.tolist()]
    spellings, keys, roles, ranks = tuple(zip(*_entries(ranked), strict=True)) or ((),) * 4
    folded = _text(keys)
    words = latin(folded)
    plain = bare(words)
    sounds = sound(plain)
    facts = [f"{each.kind or ''};{each.country or ''};{';'.join(each.genres)}" for each in ranked]
    # One typo leaves either the first or the last word of "Earth, Wind & Fire" whole.
    ends = {
        word
        for spelling, key in zip(spellings, keys, strict=True)
        if "," in spelling and key
        for word in (key.split()[0], key.split()[-1])
    }
    return {
        "name_ids": np.array([artist.id for artist in ranked], np.int32),
        "name_popularity": popularity[order].astype(np.float32),
        "name_vouched": np.array([bool(each.fame or each.kind) for each in ranked], np.uint8),
        "name_roles": np.array(roles, np.uint8),
        "name_ranks": np.array(ranks, np.int32),
        "name_starlike": _like_a_star(sounds.split(b"\n")[:-1], popularity[order][list(ranks)]),
        "name_by_key": key_array(folded.encode()),
        "name_by_letters": key_array(joined(words), joined(plain)),
        "name_by_skeleton": key_array(skeleton(sounds)),
        "name_comma_ends": key_array(_text(sorted(ends)).encode()),
        **line_arrays("name_spellings", _text(spellings).encode(errors="replace")),
        **line_arrays("name_words", words),
        **line_arrays("name_sounds", sounds),
        **line_arrays("name_facts", _text(facts).encode()),
        **gram_arrays(sounds, joined(plain)),
    }


def _text(lines: Sequence[str]) -> str:
    return "\n".join([*lines, ""])


def _entries(ranked: Sequence[Artist]) -> Iterator[tuple[str, str, int, int]]:
    """The spelling, key, role and rank of each entry."""
    holders: Counter[str] = Counter()
    for rank, artist in enumerate(ranked):
        key = fold(artist.name)
        yield artist.name.replace("\n", " "), key, NAME, rank
        parts = _parts(key, artist.kind == "person") if rank < KNOWN_BY_PARTS else {}
        for alias in artist.aliases:
            key = fold(alias)
            yield alias.replace("\n", " "), key, ALIAS, rank
            if parts and artist.kind == "person" and not key.isascii() and " " in key:
                parts.setdefault(key.rpartition(" ")[2], WORD)
        for part, role in parts.items():
            held = holders.get(part, 0)
            if held < HOLDERS:
                holders[part] = held + 1
                yield part, part, role, rank


def _parts(key: str, person: bool) -> dict[str, int]:
    words = key.removeprefix("the ").split()
    if len(words) < 2:
        return {}
    telling = [word for word in words if word not in ("and", "the")]
    parts = dict.fromkeys(telling, WORD)
    if person and telling == words:
        parts[words[0]], parts[words[-1]] = FIRST_NAME, SURNAME
    if key.count(" ") > 1:
        for spelt in (words, key.split(), telling):
            if len(spelt) > 2:
                parts.setdefault("".join([word[0] for word in spelt]), INITIALS)
    return parts


def _like_a_star(sounds: list[bytes], popularity: Array) -> Array:
    """Which obscure entries sound nearly like a star's."""
    alike, forms = np.zeros(len(sounds), bool), np.array(sounds, object)
    # A slip leaves the first or the last letter alone, so only such stars are compared.
    for end in (0, -1):
        letters = np.array([each[end] if each else 0 for each in sounds])
        for letter in np.unique(letters[popularity >= STAR]):
            stars = forms[(letters == letter) & (popularity >= STAR)]
            rows = (letters == letter) & (popularity < OBSCURE)
            likeness = cdist(forms[rows], stars, scorer=ratio, dtype=np.uint8)
            alike[rows] |= likeness.max(1) >= STAR_LIKENESS
    return alike


class Table:
    def __init__(self, arrays: Arrays) -> None:
        def lines(name: str) -> Lines:
            return Lines(arrays[name], arrays[f"{name}_starts"])

        self.ids = arrays["name_ids"].data  # by rank
        self.vouched = arrays["name_vouched"].data  # by rank: more than a row in a dataset
        self.starlike = arrays["name_starlike"].data  # by entry
        self.sounds = lines("name_sounds")
        self._popularity = arrays["name_popularity"].data
        self._roles = arrays["name_roles"].data
        self._ranks = arrays["name_ranks"].data
        self._spellings = lines("name_spellings")
        self.words = lines("name_words")
        self._facts = lines("name_facts")
        self._by_key = Keys(arrays["name_by_key"])
        self._by_letters = Keys(arrays["name_by_letters"])
        self._by_skeleton = Keys(arrays["name_by_skeleton"])
        self._comma_ends = Keys(arrays["name_comma_ends"])
        self._grams = Grams(arrays["name_grams"], arrays["name_gram_lines"])

    def entry(self, number: int) -> Entry:
        rank = self._ranks[number]
        return Entry(number, self._roles[number], rank, self._popularity[rank], self.words[number])

    def spelling(self, entry: Entry) -> str:
        return self._spellings[entry.number].decode()

    def facts(self, entry: Entry) -> Facts:
        kind, country, *genres = self._facts[entry.rank].decode().split(";")
        return Facts(kind, country, genres)

    def exactly(self, key: str) -> list[Entry]:
        """The names and aliases that fold to `key`."""
        found = map(self.entry, self._by_key.lines(key.encode(), MOST_NAMESAKES))
        words = latin(key)
        return [each for each in found if each.role <= ALIAS and each.words == words]

    def spelt(self, letters: bytes) -> list[Entry]:
        """The entries with these Latin letters, with or without their "the" and "and"."""
        found = map(self.entry, self._by_letters.lines(letters, MOST_NAMESAKES))
        return [each for each in found if letters in (joined(each.words), joined(bare(each.words)))]

    def holders(self, word: bytes) -> set[int]:
        """The ranks of the best known artists who have this word in a longer name."""
        parts = (each for each in self.spelt(word) if ALIAS < each.role < INITIALS)
        return {each.rank for each in parts if each.role != WORD or self.spelling(each).isascii()}

    def near(self, sounds: bytes, letters: bytes, count: int) -> set[int]:
        """The numbers of entries that may sound or look like this."""
        alike = self._by_skeleton.lines(skeleton(sounds), count // 2)
        return {*alike, *self._grams.nearest(sounds, letters, count)}

    def ends_name_with_comma(self, word: str) -> bool:
        return bool(self._comma_ends.lines(word.encode(), 1))
