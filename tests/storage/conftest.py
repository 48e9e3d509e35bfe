from contextlib import closing

import pytest

from storage.database import Database


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request):
    return request.getfixturevalue("postgres_url") if request.param == "postgresql" else ""


@pytest.fixture
def database(url, tmp_path):
    with closing(Database(url, tmp_path)) as opened:
        opened.prepare()
        yield opened
