"""The controlled words for music: one genre tree and a list of moods, with synonyms."""

import re
from functools import cached_property

from msgspec import Struct

from engine.names.fold import fold


def word_key(text: str) -> str:
    """The same for "Hip-Hop", "hip hop" and "hiphop"."""
    return re.sub(r" (and|n) | ", "", fold(text))


class Vocabulary(Struct, frozen=True, dict=True):
    parents: dict[str, str | None]  # every genre, with the genre above it
    genre_synonyms: dict[str, tuple[str, ...]]
    mood_synonyms: dict[str, tuple[str, ...]]  # every mood

    def genre(self, text: str) -> str | None:
        return self._genres.get(word_key(text))

    def mood(self, text: str) -> str | None:
        return self._moods.get(word_key(text))

    def lineage(self, genre: str) -> list[str]:
        """The genre, then each genre above it."""
        parent = self.parents.get(genre)
        return [genre, *self.lineage(parent)] if parent else [genre]

    def family(self, genre: str) -> str:
        return self.lineage(genre)[-1]

    @cached_property
    def _genres(self) -> dict[str, str]:
        return _by_key(self.genre_synonyms)

    @cached_property
    def _moods(self) -> dict[str, str]:
        return _by_key(self.mood_synonyms)


def _by_key(synonyms: dict[str, tuple[str, ...]]) -> dict[str, str]:
    others = {word_key(other): word for word, same in synonyms.items() for other in same}
    return others | {word_key(word): word for word in synonyms}
