"""What artists sound like: terms weighted by rarity, related artists and given features."""

import numpy as np
from scipy import sparse

from engine import profiles
from engine.arrays import Array, Arrays
from engine.build.rows import Matrix, list_arrays, matrix, row_numbers, scaled, strongest
from engine.build.tagging import Tagging
from engine.content_based import FEATURE_WEIGHT, feature_closeness
from engine.corpus import Corpus, Features

MAX_WORDS = 4000
MIN_ARTISTS_A_WORD = 2
# Beside an artist's own genres, its tags count this much.
TAG_WEIGHT = 0.7
# These are compared as origin, era and feel, so as terms they only break ties.
SIDE_MEANINGS = {"mood": 0.5, "country": 0.7, "decade": 0.6}
RARITY_POWER = 0.75
COMPANION_SHARE = 0.15

FEATURE_NEIGHBOURS = 48
FEATURE_COMPARISONS = 50_000_000
# How much being well known counts towards the shortlist, in log odds over the range of fame.
FAME_PULL = 2.5


def term_arrays(corpus: Corpus, tagging: Tagging, popularity: Array) -> Arrays:
    vocabulary, artists = corpus.vocabulary, len(corpus.artists) + 1
    parents = profiles.parent_numbers(vocabulary)
    own = profiles.genre_terms(profiles.genre_table(corpus.artists, vocabulary), parents)
    tagged, count = _tag_terms(tagging, profiles.numbered(list(vocabulary.parents)))
    tagged = profiles.with_ancestors(tagged, parents)
    tables = [matrix(w, rows, terms, (artists, count)) for rows, terms, w in (own, tagged)]
    either = tables[0] + tables[1]
    spread = np.bincount(either.indices, minlength=count)
    rarity = np.log(2 + np.count_nonzero(np.diff(either.indptr)) / (spread + 3)) ** RARITY_POWER
    own_terms, tag_terms = (_unit(scaled(table, columns=rarity)) for table in tables)
    both = own_terms + TAG_WEIGHT * tag_terms
    terms, weights = profiles.term_table((row_numbers(both), both.indices, both.data), artists)
    arrays = {"artist_terms": terms, "artist_weights": weights, "term_rarity": rarity}
    postings = scaled(term_matrix(arrays), np.exp(FAME_PULL * (popularity - 1))).T.tocsr()
    return {
        **arrays,
        **list_arrays("postings", strongest(postings, None)),
        **list_arrays("companions", _companions(postings.sign()), weighted=False),
    }


def term_matrix(arrays: Arrays) -> Matrix:
    terms, weights = arrays["artist_terms"], arrays["artist_weights"]
    rows, places = weights.nonzero()
    shape = (len(terms), len(arrays["term_rarity"]))
    return matrix(weights[rows, places], rows, terms[rows, places], shape)


def _companions(members: Matrix) -> Matrix:
    """For each term, the terms that a good part of its artists have too."""
    shared = members @ members.T
    enough = np.maximum(MIN_ARTISTS_A_WORD, COMPANION_SHARE * members.sum(1))
    shared.data[shared.data < enough.take(row_numbers(shared))] = 0
    shared.eliminate_zeros()
    return shared


def _tag_terms(tagging: Tagging, genres: dict[str, int]) -> tuple[profiles.Triples, int]:
    """The tags as terms, numbered on from the genres, and how many terms there are in all."""
    counts = tagging.counts
    spread = np.bincount(counts.indices, minlength=len(tagging.meanings))
    numbers = np.array([genres[v] if kind == "genre" else 0 for kind, v in tagging.meanings], int)
    (words,) = np.nonzero((numbers == 0) & (spread >= MIN_ARTISTS_A_WORD))
    words = words[np.argsort(-spread[words], kind="stable")[:MAX_WORDS]]
    numbers[words] = len(genres) + 1 + np.arange(len(words))
    worth = np.array([SIDE_MEANINGS.get(kind, 1) for kind, _ in tagging.meanings])
    terms = numbers.take(counts.indices)
    weights = np.sqrt(counts.data) * worth.take(counts.indices)
    triples = (row_numbers(counts)[terms > 0], terms[terms > 0], weights[terms > 0])
    return triples, len(genres) + 1 + len(words)


def _unit(table: Matrix) -> Matrix:
    return scaled(table, 1 / np.sqrt(table.power(2).sum(1) + 1e-12))


def relation_arrays(corpus: Corpus, kin: Matrix, positions: Array, popularity: Array) -> Arrays:
    sources = [source.features for source in corpus.sources if source.features]
    arrays = {"feature_tables": np.array([len(sources)]), **list_arrays("kin", kin)}
    related = kin
    for number, features in enumerate(sources):
        table = _feature_table(features, positions, kin.shape[0])
        arrays |= {f"features_{number}_{name}": array for name, array in table.items()}
        related = related + FEATURE_WEIGHT * _feature_neighbours(table, popularity)
    pulls = scaled(related, columns=np.exp(FAME_PULL * (popularity - 1)))
    return {**arrays, **list_arrays("related", strongest(pulls, None))}


def _feature_table(features: Features, positions: Array, artists: int) -> Arrays:
    placed, firsts = np.unique(positions.take(features.artist_ids), return_index=True)
    values = np.ma.masked_invalid(features.values[firsts].astype(float))
    rows = np.full(artists, len(placed), np.int32)
    rows[placed] = np.arange(len(placed))
    spreads = np.ma.filled(values.std(0), 0)
    return {
        "positions": placed,
        "rows": rows,
        "values": np.vstack([values.filled(np.nan), np.full(values.shape[1], np.nan)]),
        "spreads": np.where(spreads > 0, spreads, 1),
    }


def _feature_neighbours(table: Arrays, popularity: Array) -> Matrix:
    """Each artist's nearest by features, sought among the best known if there are very many."""
    placed, values, size = table["positions"], table["values"], len(popularity)
    targets = np.argsort(-popularity[placed], kind="stable")
    targets = targets[: FEATURE_COMPARISONS // (len(placed) + 1)]
    found = sparse.csr_array((size, size), dtype=np.float32)
    for rows in np.array_split(np.arange(len(placed)), 1 + len(placed) * len(targets) // 2_000_000):
        closeness = feature_closeness(values[rows], values[targets], table["spreads"])
        closeness[rows[:, None] == targets] = 0
        nearest = np.argsort(-closeness, axis=1)[:, :FEATURE_NEIGHBOURS]
        weights = np.take_along_axis(closeness, nearest, 1).ravel()
        sources = placed[rows].repeat(nearest.shape[1])
        found += matrix(weights, sources, placed[targets[nearest.ravel()]], (size, size))
    return found
