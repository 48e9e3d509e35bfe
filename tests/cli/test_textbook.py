"""The textbook's right answers, through the command line and beside the starter."""

import csv

import pytest

from tests.cli.commands import answer, tunekin
from tests.shared import DATASETS, needs_shared

pytestmark = [needs_shared, pytest.mark.usefixtures("home")]


def classic(method, *likes, count=10):
    picks = answer("recommend", *likes, "--classic", "--method", method, "-n", count)
    return {pick["name"]: pick["score"] for pick in picks}


def surnames(scores):
    return [name.split()[-1] for name in scores]


def test_item_based():
    tunekin("data", "import", DATASETS / "lastfm-matrix-germany.csv")
    circle = {name.lower(): s for name, s in classic("item", "a perfect circle", count=3).items()}
    assert circle == pytest.approx(
        {"tool": 0.394709, "dredg": 0.347440, "deftones": 0.323669}, abs=1e-6
    )
    assert classic("item", "abba", count=1) == pytest.approx({"Madonna": 0.238455}, abs=1e-6)


def test_user_and_content_based():
    tunekin("data", "import", DATASETS / "doremus")
    with (DATASETS / "doremus" / "data.csv").open(encoding="utf-8") as file:
        row = list(csv.DictReader(file))[8]
    listener = [name for name, cell in row.items() if name and cell == "1"]

    votes = classic("user", *listener, count=9)
    assert dict(zip(surnames(votes), votes.values(), strict=True)) == {
        next(name for name in surnames(votes) if name in ("Strauss", "II")): 9,
        **dict.fromkeys(["Liszt", "Wagner", "Brahms"], 8),
        **dict.fromkeys(["Debussy", "Bach"], 7),
        **dict.fromkeys(["Cherubini", "Mahler", "Lully"], 6),
    }

    mozart = classic("content", "Wolfgang Amadeus Mozart", count=500)
    assert mozart["Franz Liszt"] == pytest.approx(0.977317, abs=1e-6)
    assert mozart["Joseph Haydn"] == pytest.approx(0.818705, abs=1e-6)
    haydn = classic("content", "Joseph Haydn", count=500)
    assert haydn["Wolfgang Amadeus Mozart"] == pytest.approx(0.994142, abs=1e-6)
    assert list(classic("content", "Antonio Vivaldi")) == [
        "Alessandro Scarlatti",
        "Johann Sebastian Bach",
        "Georg Friedrich Haendel",
        "François Couperin",
        "Henry Purcell",
        "Carl Philipp Emanuel Bach",
        "Domenico Scarlatti",
        "Georg Philipp Telemann",
        "Baldassare Galuppi",
        "André Campra",
    ]
    assert " ".join(surnames(classic("content", *listener))) == (
        "Brahms Debussy Schumann Smetana Franck Sibelius Weber Fauré Elgar Liszt"
    )


def test_hetrec_merges_with_the_starter_and_all_three_methods_work():
    tunekin("data", "import", DATASETS / "hetrec2011-lastfm-2k")
    assert answer("find", "Portishead")["suggestions"] == []
    chat = tunekin("chat", stdin="/like Radiohead, Portishead, Björk\n/recommend\n").stdout
    basis = next(line for line in chat.splitlines() if line.startswith("Based on"))
    assert all(part in basis for part in ("people like you", "liked together", "similar sound"))
