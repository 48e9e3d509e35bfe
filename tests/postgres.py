"""A real PostgreSQL of the tests' own, where TUNEKIN_TEST_POSTGRES_BIN names its programs."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.botapi.process import free_port

PROGRAMS = os.environ.get("TUNEKIN_TEST_POSTGRES_BIN")


class Cluster:
    """Runs on loopback inside a `with` block, and leaves nothing behind."""

    def __init__(self, programs):
        self.programs, self.port = Path(programs), free_port()
        self.owner = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self.numbers = itertools.count()

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="tunekin-postgres-"))
        if self.owner:
            shutil.chown(self.folder, self.owner)
        self._run("initdb", "--no-sync", "--no-locale", "-E", "UTF8", "-A", "trust")
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
        self._run("pg_ctl", "start", "-o", options, "-l", self.folder / "log")

    def stop(self):
        """As a crash does: connections are cut, and the next start recovers."""
        self._run("pg_ctl", "stop", "-m", "immediate")

    def restart(self):
        self.stop()
        self.start()

    def new_database(self):
        """The URL of an empty database."""
        name = f"tunekin{next(self.numbers)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), name)
        return f"postgresql://{self.folder.owner()}@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self.programs / program, *arguments],
            env={"PGDATA": str(self.folder / "data")},
            cwd=self.folder,
            user=self.owner,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr


@pytest.fixture(scope="session")
def postgres():
    if not PROGRAMS:
        pytest.skip("TUNEKIN_TEST_POSTGRES_BIN is not set")
    with Cluster(PROGRAMS) as cluster:
        yield cluster


@pytest.fixture
def postgres_url(postgres):
    return postgres.new_database()
