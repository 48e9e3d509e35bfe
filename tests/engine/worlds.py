"""Small corpora with planted tastes, whose right answers are known."""

from functools import cache

import numpy as np

from data.starter import tables
from engine.artist import Artist
from engine.build import build_arrays
from engine.corpus import Corpus, Likes, Source, Tags
from engine.model import Model
from engine.recommend import recommend
from engine.request import Request

VOCABULARY = tables.read_vocabulary()
SCENES = ("thrash metal", "bebop", "techno", "baroque")
SCENE_SIZE = 30


def scene(artist_id):
    return (artist_id - 1) // SCENE_SIZE


def members(number):
    return list(range(number * SCENE_SIZE + 1, (number + 1) * SCENE_SIZE + 1))


def bare_artists(count=SCENE_SIZE * 4):
    return [Artist(i, f"Artist {i}") for i in range(1, count + 1)]


def likes_of(listeners, user_ids=None):
    starts = np.cumsum([0, *map(len, listeners)])
    artist_ids = np.array([i for likes in listeners for i in likes], np.int32)
    return Likes(starts, artist_ids, None if user_ids is None else np.array(user_ids))


def tags_of(rows):
    """From (artist id, word) or (artist id, word, listener)."""
    words = sorted({row[1] for row in rows})
    return Tags(
        words,
        np.array([row[0] for row in rows], np.int32),
        np.array([words.index(row[1]) for row in rows], np.int32),
        np.ones(len(rows), np.float32),
        np.array([row[2] if len(row) > 2 else -1 for row in rows], np.int32),
    )


def scene_listeners(count=100, likes=8, shares=(0.55, 0.15, 0.15, 0.15)):
    """Each keeps to one scene, and favours its first artists."""
    random = np.random.default_rng(1)
    chances = 1 / np.arange(3, SCENE_SIZE + 3)
    return [
        random.choice(members(number), likes, replace=False, p=chances / chances.sum()).tolist()
        for number in random.choice(len(SCENES), count, p=shares)
    ]


def scene_tags():
    return tags_of([(artist.id, SCENES[scene(artist.id)]) for artist in bare_artists()])


def model_of(artists, *sources, audiences=()):
    arrays = build_arrays(Corpus(artists, VOCABULARY, sources, audiences))
    for array in arrays.values():
        # As when they are memory-mapped.
        array.flags.writeable = False
    return Model(arrays)


@cache
def scene_model(likes=True, tags=True):
    source = Source(
        "scenes", likes_of(scene_listeners()) if likes else None, scene_tags() if tags else None
    )
    return model_of(bare_artists(), source)


@cache
def starter_ids():
    return {row["key"]: number for number, row in enumerate(tables.read_rows(), 1)}


@cache
def starter_artists():
    return [tables.to_artist(row, starter_ids()) for row in tables.read_rows()]


def starter_with(*sources):
    return model_of(starter_artists(), *sources, audiences=tables.read_audiences(starter_ids()))


@cache
def starter_model():
    return starter_with()


def picked(model, *arguments, **options):
    return [pick.artist_id for pick in recommend(model, Request(*arguments, **options)).picks]


def artists_for(model, **request):
    return [model.catalogue[artist_id] for artist_id in picked(model, **request)]


def ids_of(*names):
    return [starter_model().names.exact(name)[0] for name in names]


def plays(artist, genre):
    return any(genre in VOCABULARY.lineage(own) for own in artist.genres)
