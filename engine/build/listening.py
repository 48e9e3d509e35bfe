"""What listeners say: who likes whom, which artists go together, and latent factors."""

from itertools import pairwise

import numpy as np
from scipy import sparse

from engine.arrays import Array, Arrays
from engine.build.rows import (
    THREADS,
    Matrix,
    in_threads,
    leading,
    list_arrays,
    principal_axes,
    row_numbers,
    scaled,
    strongest,
    with_values,
)
from engine.corpus import Corpus
from engine.item_based import RANKS, SHRINKAGE
from engine.profiles import unit_rows
from engine.user_based import LIKES_READ

PAIRS_KEPT = 128
MIN_SHARED_LISTENERS = 2
POPULARITY_DISCOUNT = 0.35
# Pairs are counted on as many of each artist's listeners as this many steps allow.
PAIR_STEPS = 450_000_000
LEAST_RATE = 5
LIKES_PAIRED = 300  # of one listener, since pairs grow with the square of the likes
BLOCK_STEPS = 3_000_000
# With fewer listeners a factor, the factors would repeat single people's likes.
LISTENERS_PER_FACTOR = 10
FACTOR_ROUNDS = 10
FACTOR_SAMPLE = 2_000_000
# In placing an artist among the factors, its genres and tags are worth this many listeners.
STYLE_WORTH = 6
HEAD = 512


def listening_arrays(corpus: Corpus, positions: Array, terms: Matrix) -> Arrays:
    """`positions` gives the position of each artist id, and `terms` each artist's style."""
    likes, user_ids = _likes(corpus, positions)
    fans = likes.T.tocsr()
    listeners = np.diff(fans.indptr).astype(np.float32)
    pairs = _pairs(likes, fans, listeners)
    places = np.arange(pairs.nnz) - pairs.indptr[row_numbers(pairs)]
    factors = _steadied(_factors(likes, listeners), listeners, terms)
    head = np.argsort(-listeners, kind="stable")[:HEAD]
    head = head[listeners[head] >= MIN_SHARED_LISTENERS]
    lengths = np.stack([np.linalg.norm(factors[:, :rank], axis=1) for rank in RANKS], axis=1)
    return {
        **list_arrays("likes", likes, weighted=False),
        **list_arrays("fans", fans, weighted=False),
        **list_arrays("pairs", pairs),
        # By place rather than by weight, so that every like has the same say in the shortlist.
        "pairs_pulls": (1 / (places + 12)).astype(np.float32),
        "user_ids": np.sort(user_ids),
        "user_rows": user_ids.argsort(),
        "artist_listeners": listeners,
        "factors": np.hstack([factors, 1 / np.maximum(lengths, 1e-3)], dtype=np.float32),
        "head_positions": head,
        "head_factors": factors[head] * listeners[head, None] ** 0.35,
    }


def _likes(corpus: Corpus, positions: Array) -> tuple[Matrix, Array]:
    """Listeners by artists, and the ids of the bot's own users, who take the first rows.

    Wherever only the first of an artist's listeners are read, they are the bot's own users and
    then a fair sample of the rest.
    """
    none = np.zeros(0, np.int64)
    sources = [source.likes for source in corpus.sources if source.likes]
    sources.sort(key=lambda likes: likes.user_ids is None)
    user_ids = np.concatenate([none, *(s.user_ids for s in sources if s.user_ids is not None)])
    starts = np.concatenate([[0], *(np.diff(s.starts) for s in sources)]).cumsum().astype(np.int32)
    artists = np.concatenate([positions[:0], *(positions.take(s.artist_ids) for s in sources)])
    shape = (len(starts) - 1, len(corpus.artists) + 1)
    likes = sparse.csr_array((np.ones(len(artists), np.float32), artists, starts), shape=shape)
    order = np.arange(shape[0])
    np.random.default_rng(0).shuffle(order[len(user_ids) :])
    return _scrambled(likes[order]), user_ids


def _scrambled(likes: Matrix) -> Matrix:
    """Make the first likes of a long list a fair sample too, however the source sorted them."""
    random = np.random.default_rng(0)
    for row in np.flatnonzero(np.diff(likes.indptr) > LIKES_READ).tolist():
        random.shuffle(likes.indices[likes.indptr[row] : likes.indptr[row + 1]])
    likes.has_sorted_indices = False
    return likes


def _pairs(likes: Matrix, fans: Matrix, listeners: Array) -> Matrix:
    """For each artist, the share of its listeners who like each of its closest others."""
    sizes = np.diff(likes.indptr)
    if not likes.nnz:
        return sparse.csr_array((len(listeners), len(listeners)), dtype=np.float32)
    # Someone who likes everything says less about any two of their artists.
    worth = (np.maximum(sizes, 1) / sizes[sizes > 0].mean()) ** -0.5
    likes = leading(likes, LIKES_PAIRED)
    worth *= sizes / np.maximum(np.diff(likes.indptr), 1)  # the likes kept stand for the rest
    steps_a_fan = sizes.astype(float) @ np.diff(likes.indptr) / fans.nnz
    # Samples that grow with the root of the listeners make the least error for the steps spent.
    roots = np.sqrt(listeners)
    rate = roots.max() + 1
    while (
        rate > LEAST_RATE and np.minimum(listeners, rate * roots).sum() * steps_a_fan > PAIR_STEPS
    ):
        rate *= 0.9
    sample = leading(fans, (rate * roots).astype(int))
    sampled = np.diff(sample.indptr)
    # The real part counts the shared listeners while the imaginary part adds up their worth.
    sample = with_values(sample, (1 + 1j * worth).astype(np.complex64).take(sample.indices))
    likes = with_values(likes, likes.data.astype(np.complex64))
    discount = (listeners + SHRINKAGE) ** -POPULARITY_DISCOUNT

    def count(rows: tuple[int, int]) -> Matrix:
        shared = sample[rows[0] : rows[1]] @ likes
        (cells,) = (shared.data.real >= MIN_SHARED_LISTENERS).nonzero()
        starts, others = cells.searchsorted(shared.indptr), shared.indices.take(cells)
        values = shared.data.take(cells).imag.copy()
        block = sparse.csr_array((values, others, starts.astype(np.int32)), shape=shared.shape)
        block.data[others == row_numbers(block) + rows[0]] = 0
        block.eliminate_zeros()
        return strongest(block, PAIRS_KEPT, block.data * discount.take(block.indices))

    block_numbers = sample.indptr[:-1] * steps_a_fan // BLOCK_STEPS
    edges = [*np.unique(block_numbers, return_index=True)[1].tolist(), len(listeners)]
    pairs = sparse.vstack(in_threads(count, pairwise(edges)), format="csr")
    return scaled(pairs, listeners / np.maximum(sampled, 1) / (listeners + SHRINKAGE))


def _factors(likes: Matrix, listeners: Array) -> Array:
    """Unit rows of the leading singular vectors of the likes, by subspace iteration."""
    factors = np.zeros((len(listeners), RANKS[-1]), np.float32)
    sizes = np.diff(likes.indptr)
    teachers, heard = int(np.count_nonzero(sizes > 1)), int(np.count_nonzero(listeners))
    rank = min(RANKS[-1], teachers // LISTENERS_PER_FACTOR, heard // 3)
    if rank < 4:
        return factors
    discount = (listeners + SHRINKAGE) ** -POPULARITY_DISCOUNT
    likes = scaled(likes, np.maximum(sizes, 1) ** -0.5, discount)
    # A sample of the listeners finds the directions. All of them then place the artists.
    sample = likes[: likes.indptr.searchsorted(FACTOR_SAMPLE)]
    basis = np.random.default_rng(0).standard_normal((len(listeners), rank + 8), np.float32)
    for _ in range(FACTOR_ROUNDS):
        basis, _ = principal_axes(_through_listeners(sample, basis))
    basis, strengths = principal_axes(_through_listeners(likes, basis))
    factors[:, :rank] = basis[:, :rank] * np.sqrt(strengths[:rank])
    return unit_rows(factors)


def _steadied(factors: Array, listeners: Array, terms: Matrix) -> Array:
    """Draw artists with few listeners towards the others who share their terms."""
    if not terms.nnz:
        return factors
    support = np.log1p(listeners)
    by_term = terms.T @ (factors * support[:, None]) / (terms.T @ support + 1)[:, None]
    pull = STYLE_WORTH * (listeners > 0)[:, None] * unit_rows(terms @ by_term)
    return unit_rows(factors * listeners[:, None] + pull).astype(np.float32)


def _through_listeners(likes: Matrix, basis: Array) -> Array:
    def there_and_back(rows: tuple[int, int]) -> Array:
        part = likes[rows[0] : rows[1]]
        return np.asarray(part.T @ (part @ basis))

    edges = np.linspace(0, likes.shape[0], THREADS + 1).astype(int).tolist()
    return sum(in_threads(there_and_back, pairwise(edges)), np.zeros_like(basis))
