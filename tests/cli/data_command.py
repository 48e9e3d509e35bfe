"""Run `tunekin data` in this process, and look at what it left."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from bot.app import open_app
from bot.cli.main import main
from bot.library.models import current_build


class Result(NamedTuple):
    status: int
    out: str
    err: str


def data(*arguments):
    with (
        patch("sys.argv", ["tunekin", "data", *arguments]),
        patch("os.umask"),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return Result(ended.value.code, out.getvalue(), err.getvalue())


def library():
    with open_app() as app, app.database.reading() as store:
        return store.datasets.summaries(), store.artists.entries(), current_build(store)


def served(name):
    """The artist of that name in the model that is in use, with no build."""
    with open_app() as app:
        model = app.models.pick_up().model
        return next((model.catalogue[found] for found in model.names.exact(name)), None)
