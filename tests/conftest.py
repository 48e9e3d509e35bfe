import os
import shutil

import pytest
from filelock import FileLock
from hypothesis import settings as hypothesis_settings

from bot.app import open_app
from bot.settings import Settings
from tests.talk import Talk

pytest_plugins = ["tests.postgres"]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_make_parametrize_id(val, argname):
    """Archives hold the time of their making, and all workers must collect the same ids."""
    return argname if isinstance(val, bytes) else None


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the developer's settings, `.env` or data."""
    for name in list(os.environ):
        if name.startswith(("TUNEKIN_", "TELEGRAM_")) and not name.startswith("TUNEKIN_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("TUNEKIN_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def starter_home(tmp_path_factory, worker_id):
    """A home with the starter's model built, shared by all workers. Copy it before writing."""
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "starter-home"
    with FileLock(f"{folder}.lock"), open_app(Settings(home=str(folder))) as app:
        app.models.open()
    return folder


@pytest.fixture(scope="session")
def starter_model(starter_home):
    with FileLock(f"{starter_home}.lock"), open_app(Settings(home=str(starter_home))) as app:
        return app.models.served.model


@pytest.fixture
def home(starter_home, tmp_path):
    """This test's TUNEKIN_HOME, ready to answer from the starter."""
    with FileLock(f"{starter_home}.lock"):
        return shutil.copytree(starter_home, tmp_path / "home")


@pytest.fixture
def app(home):
    with open_app(Settings(home=str(home))) as opened:
        yield opened


@pytest.fixture
def talk(app):
    return Talk(app)
