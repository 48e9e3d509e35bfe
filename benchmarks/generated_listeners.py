"""Listeners with the size and skew of Last.fm 360K, each drawn to a few scenes."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import sparse

from data.starter.tables import read_vocabulary
from engine.arrays import Array

LISTENERS = 360_000
ARTISTS = 160_000
DRAWS = 54  # about 47 a listener are left once repeats are dropped
SCENES = 200
SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


@dataclass(frozen=True)
class Generated:
    likes: sparse.csr_matrix
    names: list[str]
    scenes: Array

    def write(self, folder: Path, *, tags: bool) -> None:
        """As the plain tables that `tunekin data import` reads."""
        folder.mkdir(parents=True, exist_ok=True)
        users, artists = self.likes.nonzero()
        names = pd.Categorical.from_codes(artists, pd.Index(self.names))
        pd.DataFrame({"user": users, "artist": names}).to_csv(folder / "likes.csv", index=False)
        if tags:
            self.tags().to_csv(folder / "tags.csv", index=False)

    def tags(self) -> pd.DataFrame:
        """Six tags an artist, from those of its scene and the scenes next to it."""
        random = np.random.default_rng(1)
        words = np.array([*read_vocabulary().parents, *_words(range(5000, 5600))])
        random.shuffle(words)
        chosen = self.scenes.repeat(6) * 5 + random.geometric(0.15, 6 * len(self.names))
        counts = random.integers(1, 100, len(chosen))
        table = {"artist": np.repeat(self.names, 6), "tag": words[chosen % len(words)]}
        return pd.DataFrame({**table, "count": counts})


def generate(scale: float = 1, artists: int | None = None) -> Generated:
    """At full scale the best-liked artist has about a fifth of all listeners."""
    random = np.random.default_rng(0)
    listeners, artists = int(LISTENERS * scale), artists or int(ARTISTS * scale)
    ranks = np.arange(artists)
    appeal = (ranks + 6.0) ** -0.62 / (1 + ranks / 2500)
    scenes = random.integers(SCENES, size=artists)
    by_scene = scenes.argsort(kind="stable")
    cumulative = appeal[by_scene].cumsum() / appeal.sum()
    ends = cumulative[np.bincount(scenes, minlength=SCENES).cumsum() - 1]
    starts = np.append(0, ends[:-1])

    own = ends.searchsorted(random.random((listeners, 4))).clip(max=SCENES - 1)
    scene = np.take_along_axis(own, random.integers(4, size=(listeners, DRAWS)), 1).ravel()
    points = random.random(len(scene))
    in_scene = random.random(len(scene)) < 0.55
    points = np.where(in_scene, starts[scene] + points * (ends - starts)[scene], points)
    liked = by_scene[cumulative.searchsorted(points).clip(max=artists - 1)]
    rows = np.arange(listeners).repeat(DRAWS)
    likes = sparse.csr_matrix((np.ones(len(rows), np.float32), (rows, liked)), (listeners, artists))
    likes.data[:] = 1
    first, second = _words(random.permutation(artists)), _words(random.integers(4900, size=artists))
    return Generated(likes, [f"{a} {b}" for a, b in zip(first, second, strict=True)], scenes)


def _words(numbers: range | Array) -> list[str]:
    base = len(SYLLABLES)
    return ["".join(SYLLABLES[n // base**p % base] for p in range(3)).title() for n in numbers]
