"""How well known each artist is, and how far the listeners at hand can speak for it."""

from collections.abc import Sequence

import numpy as np

from engine.arrays import Array, Arrays
from engine.artist import Artist

# The best-liked artist counts as a star only with this many listeners.
STAR_LISTENERS = 300
HOUSEHOLD_NAME = 0.65
# Likes grow about this steeply, in log, over the range of fame.
FAME_SLOPE = 8
# An artist's description is worth this many listeners.
DESCRIPTION_WORTH = 2
# The catalogue's fame is worth this many likes in deciding where the tail begins.
FAME_WORTH = 1000


def fame_of(artists: Sequence[Artist]) -> Array:
    """From 0 to 1, and 0 where the catalogue gives none."""
    return np.array([*(artist.fame or 0 for artist in artists), 0], np.float32) / 100


def popularity_of(fame: Array, listeners: Array) -> Array:
    heard = np.log1p(listeners) / np.log1p(max(STAR_LISTENERS, listeners.max()))
    return np.asarray(np.maximum(fame, 0.95 * heard**1.5), np.float32)


def standing_arrays(
    fame: Array, listeners: Array, debuts: Array, described: Array, times_named: Array
) -> Arrays:
    popularity = popularity_of(fame, listeners)
    fame_shares = np.exp(FAME_SLOPE * fame) * (fame > 0)
    fame_shares /= max(fame_shares.sum(), 1)

    likes = listeners + FAME_WORTH * fame_shares.astype(float)
    order = np.argsort(-likes, kind="stable")
    ahead = np.empty(len(likes))
    ahead[order] = (likes[order].cumsum() - likes[order]) / max(likes.sum(), 1)

    # Silence about an artist who rose after the listeners were counted is not a verdict.
    expected = fame_shares * listeners.sum()
    recent = debuts > _horizon(debuts, listeners)
    exposure = np.where(recent, np.minimum(1, listeners / (1 + expected / 4)), 1)
    trust = np.where(fame > 0, listeners / (listeners + DESCRIPTION_WORTH), listeners > 0)
    stardom = np.maximum(popularity - HOUSEHOLD_NAME, 0)
    signals = [np.log1p(listeners), popularity, stardom, described, np.log1p(times_named)]
    return {
        "by_popularity": np.lexsort((-listeners[:-1], -popularity[:-1])),
        "artist_curated": fame > 0,
        "artist_described": described,
        "artist_informative": described | (listeners > 0),
        "artist_standing": np.stack(signals, axis=1, dtype=np.float32),
        "artist_tail": np.clip((ahead - 0.46) / 0.05, 0, 1).astype(np.float32),
        "artist_exposure": exposure.astype(np.float32),
        "artist_trust": (trust * exposure).astype(np.float32),
    }


def _horizon(debuts: Array, listeners: Array) -> int:
    """The year by which the artists behind nearly all likes had appeared."""
    by_year = np.bincount(np.maximum(debuts, 0), listeners * (debuts > 0)).cumsum()
    return int(by_year.searchsorted(0.98 * by_year[-1]))
