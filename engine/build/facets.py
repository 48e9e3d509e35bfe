"""The facts that conditions ask about, and the feel that content compares, as columns."""

from collections.abc import Sequence

import numpy as np

from engine import profiles
from engine.arrays import Array, Arrays
from engine.artist import Artist
from engine.build.rows import Matrix, matrix, row_numbers, scaled, with_values
from engine.vocabulary import Vocabulary

# An artist's prime lasts this long at least, or this part of the career.
PRIME_YEARS = 12
PRIME_SHARE = 0.45
# Traits stand in for a mood only where its artists differ from the rest by this much.
TELLING_MOOD = 0.3
ROOTS_WORTH = 0.4
# The share of compatriots among an artist's kin, where it has none to tell by.
USUAL_LOCALITY = 0.5
# An artist's kin together count this many times as much as its own description.
KIN_SAY = 1.5


def facet_arrays(
    artists: Sequence[Artist], vocabulary: Vocabulary, decades: Array, links: Matrix
) -> Arrays:
    """`decades` stands in for missing years, and `links` joins the artists who are kin."""
    artists = [*artists, Artist(-1, "")]
    genres = profiles.genre_table(artists, vocabulary)
    moods = profiles.mood_table(artists, vocabulary)
    traits = profiles.trait_table(artists)
    debuts = np.array([profiles.debut(artist) for artist in artists])
    ends = np.array([artist.end or 0 for artist in artists])
    careers = np.where(ends > 0, ends, debuts.max()) - debuts
    span = np.maximum(PRIME_YEARS, PRIME_SHARE * careers)
    falls = debuts + np.where(ends > 0, np.clip(careers, 0, span), span)
    prime = np.where(debuts > 0, [debuts, falls], [decades, decades + 9]).T

    years = np.where(debuts > 0, debuts, np.where(decades > 0, decades + 3, 0))
    points = _like_their_kin(profiles.feel_points(artists, years, vocabulary), links)
    means = _means(points)
    moments = np.stack([means, _means(np.square(points - means))])
    countries = np.array([profiles.country_number(artist.country) for artist in artists], np.int16)
    roots, country_roots = _roots(countries, links)
    return {
        "artist_genres": genres,
        "artist_moods": moods,
        "artist_traits": traits,
        "artist_prime": np.ascontiguousarray(prime, np.int16),
        "artist_country": countries,
        "artist_kind": np.array([ord((artist.kind or " ")[0]) for artist in artists], np.uint8),
        "artist_feel": profiles.feel_table(points, *moments),
        "feel_moments": moments,
        "artist_roots": roots,
        "country_roots": country_roots,
        "genre_parents": profiles.parent_numbers(vocabulary),
        # One more row, of NaN, for the terms that follow the genres.
        "genre_traits": _label_means(genres, traits, len(vocabulary.parents) + 2),
        "mood_directions": _mood_directions(moods, traits, len(vocabulary.mood_synonyms) + 1),
    }


def _like_their_kin(points: Array, links: Matrix) -> Array:
    """Each description is one opinion, so it is averaged with those of the artist's kin."""
    rows = np.flatnonzero(np.diff(links.indptr))
    steps = scaled(links, KIN_SAY / (links.sum(1) + 1))[rows][:, rows]
    known, values = ~np.isnan(points[rows]), np.nan_to_num(points[rows])
    weights = known + steps @ known.astype(np.float32)
    points[rows] = (values + steps @ values) / np.where(weights > 0, weights, np.nan)
    return points


def _roots(countries: Array, links: Matrix) -> tuple[Array, Array]:
    """How much origin matters for each artist, and for a new one of each country.

    It matters where the country is rare and the artist's kin are compatriots: for Kino, not Björk.
    """
    counts = np.bincount(countries, minlength=1024)
    worth = ROOTS_WORTH * np.clip(np.log((counts[1:].sum() + 1) / (counts + 1)) - 1, 0, 3)
    worth[0] = 0
    at_home = with_values(
        links, links.data * (countries[row_numbers(links)] == countries[links.indices])
    )
    locality = (at_home.sum(1) + USUAL_LOCALITY) / (links.sum(1) + 1)
    roots = worth[countries] * locality**2
    return roots.astype(np.float32), worth * USUAL_LOCALITY**2


def _means(table: Array) -> Array:
    known = np.maximum((~np.isnan(table)).sum(0), 1)
    return np.asarray(np.nansum(table, 0) / known, np.float32)


def _label_means(labels: Array, traits: Array, count: int) -> Array:
    """The mean traits of the artists with each label, or NaN."""
    rows, places = labels.nonzero()
    members = matrix(np.ones(len(rows)), labels[rows, places], rows, (count, len(labels)))
    known = members @ (~np.isnan(traits)).astype(np.float32)
    return np.where(known > 0, members @ np.nan_to_num(traits) / np.maximum(known, 1), np.nan)


def _mood_directions(moods: Array, traits: Array, count: int) -> Array:
    """Weights and an offset that give 0 for average traits and 1 for those typical of a mood."""
    centre = _means(traits)
    offsets = np.nan_to_num(_label_means(moods, traits, count) - centre)
    squares = np.square(offsets).sum(1, keepdims=True)
    weights = offsets * (squares >= TELLING_MOOD**2) / np.maximum(squares, 1e-6)
    return np.hstack([weights, -(weights @ centre)[:, None]])
