"""`tunekin evaluate`, on listeners imported through the command line."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.main import cli
from bot.errors import CallError, WorkError
from tests.engine.worlds import scene_listeners


def run(*arguments):
    return CliRunner().invoke(cli, arguments, catch_exceptions=False).stdout


@pytest.fixture(autouse=True)
def without_starter(monkeypatch):
    monkeypatch.setenv("TUNEKIN_STARTER", "0")


@pytest.fixture
def listeners(without_starter):
    rows = [f"u{u},Band {i}" for u, likes in enumerate(scene_listeners(60, 16)) for i in likes]
    Path("likes.csv").write_text("\n".join(["user,artist", *rows]))
    run("data", "import", "likes.csv")


def test_json_holds_every_method_and_size_with_intervals(listeners):
    answer = json.loads(run("evaluate", "--json"))
    ndcg = {(row["method"], row["likes"]): row["ndcg"] for row in answer["results"]}
    assert (answer["listeners"], len(ndcg)) == (12, 15)
    assert ndcg["blend", 3]["low"] <= ndcg["blend", 3]["value"] <= ndcg["blend", 3]["high"]
    assert ndcg["blend", 3]["value"] > ndcg["popular", 3]["value"]


def test_the_table_and_the_plot(listeners):
    lines = run("evaluate", "--plot", "chart.png").splitlines()
    assert lines[0].split()[:3] == ["Likes", "Method", "NDCG@10"]
    assert lines[1].split()[:2] == ["1", "blend"]
    assert Path("chart.png").read_bytes().startswith(b"\x89PNG")


def test_without_listeners_it_says_how_to_get_some():
    with pytest.raises(WorkError, match=r"there are 0.*data import"):
        run("evaluate")


@pytest.mark.parametrize("name", ["chart.txt", "missing/chart.png"])
def test_a_plot_that_cannot_be_saved_is_refused_before_the_work(name):
    with pytest.raises(CallError):
        run("evaluate", "--plot", name)
