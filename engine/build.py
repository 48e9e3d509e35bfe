"""Turn a corpus into the arrays of a model."""

import numpy as np

from engine.arrays import Arrays, pack
from engine.catalogue import catalogue_arrays
from engine.corpus import Corpus
from engine.names.index import name_arrays


def build_arrays(corpus: Corpus) -> Arrays:
    artists = corpus.artists
    ids = np.array([artist.id for artist in artists], np.int64)
    liked = np.zeros(len(ids))
    for source in corpus.sources:
        if source.likes:
            liked += np.bincount(ids.searchsorted(source.likes.artist_ids), minlength=len(ids))
    fame = np.array([(artist.fame or 0) / 100 for artist in artists])
    popularity = np.maximum(fame, np.log1p(liked) / np.log(max(1000, liked.max(initial=0) + 1)))
    return {
        **catalogue_arrays(artists, popularity),
        **name_arrays(artists, popularity),
        "vocabulary": pack(corpus.vocabulary),
    }
