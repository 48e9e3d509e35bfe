"""Build every part of a model, and fit the blend on models that lack some listeners."""

import numpy as np

from engine.arrays import Array, Arrays, pack
from engine.build.audiences import audience_arrays
from engine.build.content import relation_arrays, term_arrays, term_matrix
from engine.build.facets import facet_arrays
from engine.build.fitting import PROFILE_SIZES, Lesson, fit_blend, lessons, shipped_blend
from engine.build.kinship import circle_arrays, kinship, named_kin
from engine.build.listening import listening_arrays
from engine.build.standing import fame_of, popularity_of, standing_arrays
from engine.build.tagging import TagReader, described_artists, tagged_decades
from engine.catalogue import catalogue_arrays
from engine.corpus import Corpus
from engine.holdout import hold_out, like_counts
from engine.model import Model
from engine.names.index import name_arrays

MIN_TEACHERS = 120
MIN_TEACHER_LIKES = 5
LESSONS = 9000
TEACHERS = 1800
FOLDS = 3
# Up to this many likes a build is quick, so it can afford twice the lessons, teachers and folds.
QUICK_LIKES = 3_000_000
FOLD_SHARE = 1 / 7
# Below this share of the listeners, those held out are not worth building everything again.
NEGLIGIBLE = 0.02


def build_arrays(corpus: Corpus) -> Arrays:
    builder = _Builder(corpus)
    effort = 2 if like_counts(corpus).sum() <= QUICK_LIKES else 1
    folds = _folds(corpus, effort * TEACHERS, effort * FOLDS)
    taught: list[Lesson] = []
    evidence: Arrays = {}
    for fold in folds:
        rest, held = hold_out(corpus, fold)
        evidence = builder.evidence(rest)
        draws = int(np.clip(effort * LESSONS / len(PROFILE_SIZES) / len(folds) / len(fold), 1, 3))
        taught += lessons(Model({**builder.facts, **evidence, **shipped_blend()}), held, draws)
        if not _negligible(corpus, fold):
            evidence = {}  # it may be gigabytes, so it goes before the next is built
        del rest
    return {
        **builder.facts,
        **(evidence or builder.evidence(corpus)),
        **(fit_blend(taught) if len(taught) >= MIN_TEACHERS else shipped_blend()),
        **name_arrays(builder.artists, builder.facts["artist_popularity"]),
    }


class _Builder:
    def __init__(self, corpus: Corpus) -> None:
        ids = np.array([artist.id for artist in corpus.artists], np.int64)
        self._positions = np.full(ids.max(initial=0) + 2, -1, np.int32)
        self._positions[ids] = np.arange(len(ids))
        self._tags = TagReader(corpus, self._positions)
        self._fame = fame_of(corpus.artists)
        tagging = self._tags.count(corpus)
        self.artists = described_artists(corpus, tagging)

        popularity = popularity_of(self._fame, self._listeners(corpus))
        named = named_kin(self.artists, self._positions)
        links = named + named.T
        self._times_named = named.sum(0)
        self.facts = {
            "vocabulary": pack(corpus.vocabulary),
            **catalogue_arrays(self.artists, popularity[:-1]),
            **facet_arrays(self.artists, corpus.vocabulary, tagged_decades(tagging), links),
            **circle_arrays(links),
            **audience_arrays(corpus.audiences, self._positions, links),
            **relation_arrays(corpus, kinship(named), self._positions, popularity),
        }

    def evidence(self, corpus: Corpus) -> Arrays:
        """The arrays that change when listeners are held out."""
        popularity = popularity_of(self._fame, self._listeners(corpus))
        terms = term_arrays(corpus, self._tags.count(corpus), popularity)
        listening = listening_arrays(corpus, self._positions, term_matrix(terms))
        listeners = listening["artist_listeners"]
        described = terms["artist_weights"].any(1) | (np.diff(self.facts["related_starts"]) > 0)
        debuts = self.facts["artist_prime"][:, 0]
        standing = standing_arrays(self._fame, listeners, debuts, described, self._times_named)
        return {**listening, **terms, **standing}

    def _listeners(self, corpus: Corpus) -> Array:
        listeners = np.zeros(len(self._fame))
        for source in corpus.sources:
            if source.likes:
                by_id = np.bincount(source.likes.artist_ids, minlength=len(self._positions))
                listeners[:-1] += by_id[self._positions >= 0]
        return listeners


def _folds(corpus: Corpus, most_teachers: int, most_folds: int) -> list[Array]:
    """Groups of listeners to hold out in turn; none if there are too few to learn from."""
    eligible = like_counts(corpus) >= MIN_TEACHER_LIKES
    if eligible.sum() < MIN_TEACHERS:
        return []
    outsiders = eligible & ~_own_users(corpus)
    if outsiders.sum() * NEGLIGIBLE >= most_teachers:
        eligible = outsiders
    teachers = np.random.default_rng(0).permutation(np.flatnonzero(eligible))
    size = min(most_teachers, int(len(teachers) * FOLD_SHARE))
    return [
        teachers[n * size : (n + 1) * size] for n in range(min(most_folds, most_teachers // size))
    ]


def _negligible(corpus: Corpus, fold: Array) -> bool:
    own = _own_users(corpus)
    return len(fold) <= NEGLIGIBLE * len(own) and not own[fold].any()


def _own_users(corpus: Corpus) -> Array:
    sources = [source.likes for source in corpus.sources if source.likes]
    own = [np.full(len(likes.starts) - 1, likes.user_ids is not None) for likes in sources]
    return np.concatenate([np.zeros(0, bool), *own])
