"""Set whole listeners aside, to fit the blend on them or to measure accuracy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Array
from engine.corpus import Corpus, Likes, Source


@dataclass(frozen=True)
class Trial:
    """One listener's likes, as artist ids: some to show and the rest to find."""

    listener: int
    shown: Array
    hidden: Array


def like_counts(corpus: Corpus) -> Array:
    """How many likes each listener has. Listeners are numbered on through all sources."""
    counts = [np.diff(source.likes.starts) for source in corpus.sources if source.likes]
    return np.concatenate([np.zeros(0, np.int64), *counts])


def hold_out(corpus: Corpus, listeners: Array) -> tuple[Corpus, list[Array]]:
    """The corpus without these listeners' likes and tags, and the likes of each in turn."""
    held = np.zeros(len(like_counts(corpus)), bool)
    held[listeners] = True
    sources, likes, first = [], {}, 0
    for source in corpus.sources:
        if source.likes is None:
            sources.append(source)
            continue
        starts = source.likes.starts
        own = held[first : first + len(starts) - 1]
        for row in np.flatnonzero(own):
            likes[first + row] = source.likes.artist_ids[starts[row] : starts[row + 1]]
        sources.append(_without(source, source.likes, own))
        first += len(own)
    return replace(corpus, sources=sources), [likes[listener] for listener in listeners]


def draw_trials(
    listeners: Sequence[Array], size: int, draws: int, random: np.random.Generator
) -> list[Trial]:
    """Up to `draws` trials for each listener, each showing `size` other likes."""
    trials = []
    for listener, likes in enumerate(listeners):
        shuffled = random.permutation(likes)
        for draw in range(min(draws, (len(likes) - 1) // size)):
            turned = np.roll(shuffled, -draw * size)
            trials.append(Trial(listener, turned[:size], turned[size:]))
    return trials


def _without(source: Source, likes: Likes, held: Array) -> Source:
    counts = np.diff(likes.starts)
    # The rows stay, empty, so that taggers and user ids keep their numbers.
    starts = np.concatenate([[0], np.cumsum(counts * ~held)])
    rest = replace(likes, starts=starts, artist_ids=likes.artist_ids[np.repeat(~held, counts)])
    tags = source.tags
    if tags is not None:
        kept = ~np.append(held, False)[tags.listeners]
        tags = replace(
            tags,
            artist_ids=tags.artist_ids[kept],
            word_indices=tags.word_indices[kept],
            counts=tags.counts[kept],
            listeners=tags.listeners[kept],
        )
    return replace(source, likes=rest, tags=tags)
