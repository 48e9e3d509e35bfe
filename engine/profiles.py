"""An artist's description as numbers, the same way for the catalogue and for a newcomer.

Style is a sparse vector of terms: genres with the genres above them, and outside tags.
Feel is a dense point of traits, era, moods and line-up, in which near artists feel alike.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.artist import TRAITS, Artist
from engine.vocabulary import Vocabulary

TERMS_KEPT = 16
GENRES_KEPT = 5
GENRE_WEIGHTS = np.array([1, 0.75, 0.6, 0.5, 0.45])
PARENT_WEIGHT = 0.55
TRAIT_SCALE = np.array([1.1, 0.8, 1.0, 0.8, 1.0, 0.9])
ERA_SCALE = 3.2
MOOD_SCALE = 0.3
KIND_SCALE = 0.4
# Eras are measured back from here on a log scale: a decade matters more in pop than in baroque.
ERA_HORIZON = 2045

# Parallel arrays: artist rows, terms and weights.
Triples = tuple[Array, Array, Array]


class Profiles(NamedTuple):
    """One row for each artist. Term 0 and country 0 stand for none."""

    terms: Array
    weights: Array  # of the terms, largest first; a row has length 1 or 0
    feel: Array
    country: Array
    roots: Array  # how much further away artists of other countries feel
    genres: Array


def numbered(words: Sequence[str] | dict[str, tuple[str, ...]]) -> dict[str, int]:
    return {word: number for number, word in enumerate(words, 1)}


def number_table(rows: Sequence[Sequence[str]], numbers: dict[str, int], width: int) -> Array:
    """The numbers of each row's first words, padded with 0."""
    table = np.zeros((len(rows), width), np.int16)
    for row, words in enumerate(rows):
        if words:
            table[row, : len(words)] = [numbers.get(word, 0) for word in words[:width]]
    return table


def genre_table(artists: Sequence[Artist], vocabulary: Vocabulary) -> Array:
    genres = [artist.genres for artist in artists]
    return number_table(genres, numbered(list(vocabulary.parents)), GENRES_KEPT)


def mood_table(artists: Sequence[Artist], vocabulary: Vocabulary) -> Array:
    moods = [artist.moods for artist in artists]
    return number_table(moods, numbered(vocabulary.mood_synonyms), GENRES_KEPT)


def trait_table(artists: Sequence[Artist]) -> Array:
    table = np.full((len(artists), len(TRAITS)), np.nan, np.float32)
    if rows := [row for row, artist in enumerate(artists) if artist.traits]:
        table[rows] = np.array([artists[row].traits for row in rows], np.float32)
    return table


def country_number(code: str | None) -> int:
    letters = (code or "").upper().encode()
    return (letters[0] & 31) << 5 | letters[1] & 31 if len(letters) == 2 else 0


def debut(artist: Artist) -> int:
    """The year from which the artist was heard, or 0."""
    return artist.breakthrough or (artist.begin + 2 if artist.begin else 0)


def parent_numbers(vocabulary: Vocabulary) -> Array:
    numbers = numbered(list(vocabulary.parents))
    return np.array([0, *(numbers.get(parent or "", 0) for parent in vocabulary.parents.values())])


def genre_terms(genres: Array, parents: Array) -> Triples:
    rows, places = genres.nonzero()
    return with_ancestors((rows, genres[rows, places], GENRE_WEIGHTS[places]), parents)


def with_ancestors(triples: Triples, parents: Array) -> Triples:
    """Each term once an artist; a genre counts, more faintly, as each genre above it."""
    rows, terms, weights = triples
    parts = [triples]
    while len(rows):
        terms = np.append(parents, 0).take(terms, mode="clip")
        rows, weights, terms = rows[terms > 0], weights[terms > 0] * PARENT_WEIGHT, terms[terms > 0]
        parts.append((rows, terms, weights))
    rows, terms, weights = map(np.concatenate, zip(*parts, strict=True))
    keys, cells = np.unique(rows.astype(np.int64) << 32 | terms, return_inverse=True)
    # Summing squares keeps three kinds of rock from making "rock" an artist's main term.
    return keys >> 32, keys & 0xFFFFFFFF, np.sqrt(np.bincount(cells, weights**2))


def term_table(triples: Triples, artists: int) -> tuple[Array, Array]:
    """Each artist's weightiest terms, and their weights scaled to length 1."""
    rows, terms, weights = triples
    order = np.argsort(rows - weights / (2 * weights.max(initial=1)), kind="stable")
    places = np.arange(len(rows)) - rows[order].searchsorted(rows[order])
    order, places = order[places < TERMS_KEPT], places[places < TERMS_KEPT]
    table = np.zeros((artists, TERMS_KEPT), np.int16)
    values = np.zeros(table.shape, np.float32)
    table[rows[order], places] = terms[order]
    values[rows[order], places] = weights[order]
    return table, unit_rows(values)


def feel_points(artists: Sequence[Artist], debuts: Array, vocabulary: Vocabulary) -> Array:
    """Coordinates with NaN for whatever is unknown."""
    moods = mood_table(artists, vocabulary)
    groups = np.array([artist.kind and artist.kind == "group" for artist in artists], np.float32)
    years = np.where(debuts > 0, np.minimum(debuts, ERA_HORIZON - 15), np.nan)
    labels = np.zeros((len(moods), len(vocabulary.mood_synonyms) + 1), np.float32)
    np.put_along_axis(labels, moods, 1, axis=1)
    labels = unit_rows(labels[:, 1:])
    labels[~labels.any(1)] = np.nan
    eras = np.log(ERA_HORIZON - years)[:, None]
    parts = [trait_table(artists) * TRAIT_SCALE, eras * ERA_SCALE, labels * MOOD_SCALE]
    parts.append(groups[:, None] * KIND_SCALE)
    return np.hstack(parts, dtype=np.float32)


def feel_table(points: Array, means: Array, variances: Array) -> Array:
    """Centred points, and last half their squared length, so that distances take one product.

    An unknown coordinate is put as far away as it is on average: neither a match nor a miss.
    """
    varied = variances > 0
    points, means, variances = points[:, varied], means[varied], variances[varied]
    unknown = np.isnan(points)
    centred = np.where(unknown, 0, points - means)
    lengths = np.square(centred).sum(1) + unknown @ variances
    return np.ascontiguousarray(np.column_stack([centred, lengths / 2]), np.float32)


def unit_rows(table: Array) -> Array:
    return np.asarray(table / np.maximum(np.linalg.norm(table, axis=1, keepdims=True), 1e-12))
