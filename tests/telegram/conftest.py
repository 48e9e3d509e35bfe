"""Fixtures that run the real `tunekin run` against the loopback Bot API server."""

import shutil
from contextlib import ExitStack, contextmanager

import pytest
from filelock import FileLock

from tests.botapi.driver import Driver
from tests.botapi.process import BotProcess
from tests.botapi.server import BotApi

PLANTED = ("-m", "tests.telegram.planted")


@contextmanager
def running(starter_home, tmp_path_factory, **options):
    with FileLock(f"{starter_home}.lock"):
        home = shutil.copytree(starter_home, tmp_path_factory.mktemp("shared-bot") / "home")
    with BotApi() as api, BotProcess(api, home, **options) as process:
        yield Driver(process.wait_until_serving())


@pytest.fixture(scope="session")
def shared_bot(starter_home, tmp_path_factory):
    with running(starter_home, tmp_path_factory) as driver:
        yield driver


@pytest.fixture(scope="session")
def shared_planted_bot(starter_home, tmp_path_factory):
    with running(starter_home, tmp_path_factory, program=PLANTED) as driver:
        yield driver


@pytest.fixture
def planted(shared_planted_bot):
    """Like `bot`, with the extra commands of planted.py."""
    yield shared_planted_bot
    shared_planted_bot.api.faults.clear()
    assert not shared_planted_bot.api.violations


@pytest.fixture
def bot(shared_bot):
    """One process for all tests, so make new users and groups. Any broken rule fails the test."""
    logged = len(shared_bot.process.log)
    yield shared_bot
    violations, shared_bot.api.violations = shared_bot.api.violations, []
    shared_bot.api.faults.clear()
    assert not violations
    assert "Traceback" not in shared_bot.process.log[logged:]


@pytest.fixture
def api():
    with BotApi() as server:
        yield server
    assert not server.violations


@pytest.fixture
def start_bot(api, home):
    """Starts a process of the test's own. Takes what `BotProcess` takes after the home."""
    with ExitStack() as stack:

        def start(*arguments, **settings):
            process = stack.enter_context(BotProcess(api, home, *arguments, **settings))
            return Driver(process.wait_until_serving())

        yield start
