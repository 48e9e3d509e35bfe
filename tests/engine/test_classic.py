"""The textbook settings give the textbook's numbers."""

import csv
from functools import cache

import numpy as np
import pytest

from engine.artist import Artist
from engine.corpus import Features, Source
from engine.names.fold import fold
from engine.recommend import recommend
from engine.request import Request
from tests.engine.worlds import bare_artists, likes_of, model_of, scene_listeners, scene_model
from tests.shared import DATASETS, needs_shared


def rows_of(path):
    with (DATASETS / path).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


@cache
def tutorial(likes_path, features_path=None):
    header, *rows = rows_of(likes_path)
    ids = {name: number for number, name in enumerate(header[1:], 1)}
    listeners = [[i for i in ids.values() if row[i] == "1"] for row in rows]
    features = None
    if features_path:
        described = rows_of(features_path)[1:]
        values = np.array([row[2:] for row in described], float)
        positions = np.array([ids[row[1]] for row in described])
        features = Features(positions, np.where(values == -2, np.nan, values))
    # As in the starter catalogue, there are famous artists of the same genre without features.
    names = [*ids, *(f"Composer {n}" for n in range(300))]
    artists = [Artist(i, name, genres=("baroque",), fame=90) for i, name in enumerate(names, 1)]
    source = Source("tutorial", likes_of(listeners), features=features)
    return model_of(artists, source), ids, listeners


def doremus():
    return tutorial("doremus/data.csv", "doremus/artists.csv")


def scores(model, likes, method, count=10):
    picks = recommend(model, Request(likes, method=method, classic=True, count=count)).picks
    return {model.catalogue[pick.artist_id].name: pick.score for pick in picks}


@needs_shared
def test_ten_nearest_listeners_vote_and_the_asker_is_not_one_of_them():
    model, _, listeners = doremus()
    votes = scores(model, listeners[8], "user", 9)
    assert list(votes.values()) == [9, 8, 8, 8, 7, 7, 6, 6, 6]
    expected = {"Johann Strauss": 9, "Liszt": 8, "Wagner": 8, "Brahms": 8, "Debussy": 7}
    expected |= {"Sebastian Bach": 7, "Cherubini": 6, "Mahler": 6, "Lully": 6}
    for part, count in expected.items():
        assert [votes[name] for name in votes if part in name] == [count]


@needs_shared
@pytest.mark.parametrize(
    ("liked", "expected"),
    [
        ("a perfect circle", {"tool": 0.394709, "dredg": 0.347440, "deftones": 0.323669}),
        ("abba", {"madonna": 0.238455}),
    ],
)
def test_item_scores_are_cosines(liked, expected):
    model, ids, _ = tutorial("lastfm-matrix-germany.csv")
    assert scores(model, [ids[liked]], "item", len(expected)) == pytest.approx(expected, abs=1e-6)


@needs_shared
@pytest.mark.parametrize(
    ("liked", "other", "expected"),
    [
        ("Wolfgang Amadeus Mozart", "Franz Liszt", 0.977317),
        ("Wolfgang Amadeus Mozart", "Joseph Haydn", 0.818705),
        ("Joseph Haydn", "Wolfgang Amadeus Mozart", 0.994142),
    ],
)
def test_content_scores_allow_for_missing_features(liked, other, expected):
    model, ids, _ = doremus()
    assert scores(model, [ids[liked]], "content", 100)[other] == pytest.approx(expected, abs=1e-6)


@needs_shared
@pytest.mark.parametrize(
    ("listener", "expected"),
    [
        (
            None,
            "Alessandro Scarlatti, Sebastian Bach, Haendel, François Couperin, Purcell, "
            "Emanuel Bach, Domenico Scarlatti, Telemann, Galuppi, Campra",
        ),
        (8, "Brahms, Debussy, Schumann, Smetana, Franck, Sibelius, Weber, Fauré, Elgar, Liszt"),
    ],
)
def test_content_lists_for_vivaldi_and_a_listener(listener, expected):
    model, ids, listeners = doremus()
    found = scores(model, listeners[listener] if listener else [ids["Antonio Vivaldi"]], "content")
    for name, part in zip(found, expected.split(", "), strict=True):
        assert fold(part) in fold(name)


def test_item_scores_match_dense_arithmetic():
    table = np.zeros((100, 121))
    for row, likes in zip(table, scene_listeners(), strict=True):
        row[likes] = 1
    unit = table / np.maximum(np.linalg.norm(table, axis=0), 1)
    expected = (unit.T @ unit)[[1, 2, 31]].sum(0)
    request = Request([1, 2, 31], method="item", classic=True, count=500)
    found = {pick.artist_id: pick.score for pick in recommend(scene_model(), request).picks}
    assert found == pytest.approx({i: expected[i] for i in expected.nonzero()[0][2:] if i != 31})


def test_the_blend_adds_the_three_methods():
    pick = recommend(scene_model(), Request([1, 2, 3], classic=True)).picks[0]
    assert set(pick.shares) == {"user", "item", "content"}
    assert 2 < pick.score <= 3


def test_a_method_without_data_falls_back_on_popularity():
    model = model_of(bare_artists(3), Source("likes", likes_of([[1, 2], [2, 3]])))
    ranking = recommend(model, Request([1], method="content", classic=True))
    assert (ranking.basis, [pick.artist_id for pick in ranking.picks]) == ("popular", [2, 3])
