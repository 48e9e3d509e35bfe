"""Everything that a model is built from."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.arrays import Array
from engine.artist import Artist
from engine.vocabulary import Vocabulary


@dataclass(frozen=True)
class Likes:
    """Listener i likes `artist_ids[starts[i]:starts[i + 1]]`, each artist once."""

    starts: Array
    artist_ids: Array
    user_ids: Array | None = None  # only for the bot's own users, one for each listener


@dataclass(frozen=True)
class Tags:
    """Tags as the source spelled them, junk included. The arrays are parallel."""

    words: Sequence[str]
    artist_ids: Array
    word_indices: Array
    counts: Array
    listeners: Array  # the tagger's row in the same source's likes, or -1


@dataclass(frozen=True)
class Features:
    """One row of numbers for each artist; NaN is missing."""

    artist_ids: Array
    values: Array


@dataclass(frozen=True)
class Source:
    """One dataset, or the bot's own users."""

    name: str
    likes: Likes | None = None
    tags: Tags | None = None
    features: Features | None = None


@dataclass(frozen=True)
class Audience:
    """A kind of listener that the catalogue describes. It is nobody real."""

    size: int  # 1 for a niche, to 9
    favourites: Sequence[int]  # artist ids, the most widely shared first


@dataclass(frozen=True)
class Corpus:
    artists: Sequence[Artist]  # by ascending id; holds every artist that a source names
    vocabulary: Vocabulary
    sources: Sequence[Source] = ()
    audiences: Sequence[Audience] = ()
