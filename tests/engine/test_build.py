"""The arrays of a model, against plain arithmetic, and the blend that fits itself."""

import subprocess
import sys

import numpy as np
import pytest

from engine.build import assemble, build_arrays, listening
from engine.corpus import Corpus, Source
from engine.item_based import SHRINKAGE
from engine.lists import Columns
from engine.model import Model
from tests.engine.worlds import (
    VOCABULARY,
    bare_artists,
    likes_of,
    model_of,
    picked,
    scene,
    scene_listeners,
    scene_model,
    scene_tags,
    tags_of,
)


def pair_table(model):
    everyone = np.arange(len(model.catalogue))
    return model.items.pairs.table(everyone, Columns(everyone, len(everyone) + 1))


def test_pairs_match_dense_arithmetic(monkeypatch):
    monkeypatch.setattr(listening, "BLOCK_STEPS", 500)
    listeners = scene_listeners()
    table = np.zeros((len(listeners), 120))
    for row, likes in zip(table, listeners, strict=True):
        row[np.array(likes) - 1] = 1
    shared = table.T @ table * (1 - np.eye(120))
    expected = shared * (shared >= 2) / (table.sum(0) + SHRINKAGE)[:, None]
    model = model_of(bare_artists(), Source("s", likes_of(listeners)))
    assert pair_table(model) == pytest.approx(expected, abs=1e-6)


def test_pairs_counted_on_a_sample_are_scaled_back_up(monkeypatch):
    monkeypatch.setattr(listening, "PAIR_STEPS", 0)
    model = model_of(bare_artists(3), Source("s", likes_of([[1, 2]] * 1000 + [[1, 3]] * 3000)))
    assert pair_table(model)[0] == pytest.approx([0, 0.25, 0.75], abs=0.06)


def test_a_saved_model_gives_the_same_lists_when_memory_mapped(tmp_path):
    for name, array in scene_model().arrays.items():
        np.save(tmp_path / f"{name}.npy", array, allow_pickle=False)
    mapped = Model({path.stem: np.load(path, mmap_mode="r") for path in tmp_path.iterdir()})
    assert picked(mapped, [1, 40]) == picked(scene_model(), [1, 40])


def test_serving_needs_no_scipy():
    code = "import sys, engine.recommend, engine.tags; sys.exit('scipy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_with_few_listeners_the_shipped_weights_stay():
    assert scene_model().weights.output.size == 0


def test_the_blend_learns_to_ignore_misleading_tags():
    tags = tags_of([(i, ("punk", "soul", "trance")[i % 3]) for i in range(1, 121)])
    model = model_of(bare_artists(), Source("s", likes_of(scene_listeners(400)), tags))
    assert model.weights.output.size
    assert {scene(i) for i in picked(model, [31, 34, 37], count=20)} == {1}


def test_the_same_corpus_gives_the_same_model():
    source = Source("s", likes_of(scene_listeners(150)), scene_tags())
    one, other = (build_arrays(Corpus(bare_artists(), VOCABULARY, [source])) for _ in range(2))
    for name in one:
        np.testing.assert_array_equal(one[name], other[name])


def test_own_users_are_never_among_the_listeners_left_out_of_a_large_model(monkeypatch):
    monkeypatch.setattr(assemble, "TEACHERS", 30)
    monkeypatch.setattr(assemble, "QUICK_LIKES", 0)
    users = Source("users", likes_of([[1, 31, 61, 91, 121]] * 50, range(50)))
    model = model_of(bare_artists(121), Source("s", likes_of(scene_listeners(3000))), users)
    assert model.items.listeners[120] == 50
    assert model.items.listeners.sum() == 8 * (3000 - 30) + 5 * 50


def test_a_listener_who_likes_everything_adds_no_pairs():
    model = model_of(bare_artists(30_000), Source("s", likes_of([range(1, 30_001), [1, 2]])))
    assert set(model.items.pairs.items.tolist()) <= {0, 1}


def test_long_lists_are_sampled_fairly():
    model = model_of(bare_artists(600), Source("s", likes_of([range(1, 601)] * 20)))
    paired = np.bincount(model.items.pairs.items, minlength=600)
    assert paired[300:].sum() == pytest.approx(paired[:300].sum(), rel=0.4)
