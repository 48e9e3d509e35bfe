"""Gather every source's tags into one table of artists by meanings."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import sparse

from engine.arrays import Array
from engine.artist import Artist
from engine.build.rows import Matrix, matrix, strongest
from engine.corpus import Corpus
from engine.tags import Meaning, fill_in, read_tag

MEANINGS_READ = 16


@dataclass(frozen=True)
class Tagging:
    meanings: list[Meaning]
    counts: Matrix


class TagReader:
    """Reads each source's words once, however often the tags are counted."""

    def __init__(self, corpus: Corpus, positions: Array) -> None:
        self._positions = positions
        numbers: dict[Meaning, int] = {}
        readings = [
            [
                (row, numbers.setdefault(meaning, len(numbers)))
                for row, word in enumerate(source.tags.words)
                for meaning in read_tag(word, corpus.vocabulary)
            ]
            for source in corpus.sources
            if source.tags
        ]
        self._meanings = list(numbers)
        self._readings = [np.array(pairs, int).reshape(-1, 2).T for pairs in readings]

    def count(self, corpus: Corpus) -> Tagging:
        """`corpus` is the reader's own, perhaps with some listeners held out."""
        artists, meanings = len(corpus.artists) + 1, len(self._meanings)
        counts = sparse.csr_array((artists, meanings), dtype=np.float32)
        sources = [source.tags for source in corpus.sources if source.tags]
        for tags, (words, meant) in zip(sources, self._readings, strict=True):
            rows, shape = self._positions.take(tags.artist_ids), (artists, len(tags.words))
            given = matrix(np.maximum(tags.counts, 0), rows, tags.word_indices, shape)
            counts += given @ matrix(np.ones(len(words)), words, meant, (shape[1], meanings))
        counts.eliminate_zeros()
        return Tagging(self._meanings, counts)


def described_artists(corpus: Corpus, tagging: Tagging) -> list[Artist]:
    """The artists, with what they lack filled in from their tags."""
    # Among equal counts, as where a source gives none, the rarer meaning says more.
    spread = np.bincount(tagging.counts.indices, minlength=len(tagging.meanings))
    merit = tagging.counts.data * (1 + 0.01 / np.log2(2 + spread)).take(tagging.counts.indices)
    usable = np.array(
        [meaning.kind in ("genre", "mood", "country") for meaning in tagging.meanings]
    )
    top = strongest(tagging.counts, MEANINGS_READ, merit * usable.take(tagging.counts.indices))
    meanings = [tagging.meanings[number] for number in top.indices.tolist()]
    counts = top.data.tolist()
    return [
        fill_in(artist, dict(zip(meanings[a:b], counts[a:b], strict=True))) if a < b else artist
        for artist, (a, b) in zip(corpus.artists, pairwise(top.indptr[:-1].tolist()), strict=True)
    ]


def tagged_decades(tagging: Tagging) -> Array:
    """The first year of the decade that each artist is most often tagged with, or 0."""
    columns = [n for n, meaning in enumerate(tagging.meanings) if meaning.kind == "decade"]
    years = np.array([int(tagging.meanings[column].value) for column in columns], int)
    first = strongest(tagging.counts[:, columns], 1)
    decades = np.zeros(first.shape[0], int)
    decades[np.diff(first.indptr) > 0] = years[first.indices]
    return decades
