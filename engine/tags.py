"""Read outside tags as genres and moods."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.artist import Artist
from engine.vocabulary import Vocabulary


def describe(artist: Artist, tags: Mapping[str, float], vocabulary: Vocabulary) -> Artist:
    """The artist with the genres and moods that it lacked read from its tags and their counts."""
    words = sorted(tags, key=lambda word: -tags[word])
    genres = tuple(dict.fromkeys(filter(None, map(vocabulary.genre, words))))
    moods = tuple(dict.fromkeys(filter(None, map(vocabulary.mood, words))))
    return replace(artist, genres=artist.genres or genres[:5], moods=artist.moods or moods[:3])
