import gzip
import json

import pytest
from typer.testing import CliRunner

from bot.cli.main import cli
from data.errors import DataError
from tests.data.exports.layouts import BANNED, LAYOUTS, LIKED, UNKNOWN


def inspect(path, content, *options):
    path.write_bytes(content)
    return CliRunner().invoke(cli, ["inspect", str(path), *options], catch_exceptions=False).stdout


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_its_likes_whatever_the_file_is_called(app, tmp_path, layout):
    for name, content in (("a.xml", LAYOUTS[layout]), ("b", gzip.compress(LAYOUTS[layout]))):
        answer = json.loads(inspect(tmp_path / name, content, "--json"))
        assert sorted(each["name"] for each in answer["likes"]) == sorted(LIKED)
        assert answer["unknown"] == [UNKNOWN]
    with app.database.reading() as store:
        assert store.ratings.count() == 0 and store.artists.typed_names() == []


def test_the_text_answer_has_a_section_for_each_outcome(home, tmp_path):
    text = inspect(tmp_path / "a.json", LAYOUTS["spotify-library.json"])
    assert text.startswith("Likes (4)\n")
    assert text.endswith(f"Dislikes (1)\n  {BANNED}\nNot recognised (1)\n  {UNKNOWN}\n")


def test_a_file_with_no_artists_is_an_error(home, tmp_path):
    with pytest.raises(DataError, match=r"no artists in photo\.png"):
        inspect(tmp_path / "photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\r")
