"""Datasets as the bot holds them after `tunekin data import`."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import environ
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import App, open_app
from bot.library.corpus import gather_corpus
from bot.settings import Settings
from engine.corpus import Corpus


@contextmanager
def installed(paths: Sequence[Path], *, starter: bool) -> Iterator[App]:
    """A throwaway home into which the real command has imported these files."""
    with TemporaryDirectory() as home:
        settings = {"TUNEKIN_HOME": home, "TUNEKIN_STARTER": str(int(starter))}
        inherited = {name: value for name, value in environ.items() if "TUNEKIN_" not in name}
        command = [sys.executable, "-m", "bot.cli", "data", "import"]
        # Run in the new home, where no `.env` can point it at a real database.
        subprocess.run(
            [*command, *(str(path.resolve()) for path in paths)],
            env=inherited | settings,
            cwd=home,
            stdout=sys.stderr,
            check=True,
        )
        with open_app(Settings(home=home, starter=starter)) as app:
            yield app


def imported_corpus(path: Path, *, starter: bool) -> Corpus:
    with installed([path], starter=starter) as app, app.database.lock("build"):
        return gather_corpus(app.database, starter=starter)
