"""A small database of each released schema still opens whole."""

import shutil
from pathlib import Path

import pytest
from sqlalchemy import select

from bot.app import open_app
from bot.settings import Settings
from storage.schema import members, votes
from tests.talk import Talk

USER, GROUP = 2**52 - 1, -1001
RELEASED = sorted((Path(__file__).parent / "released").glob("*.db"))


def test_there_is_one():
    assert RELEASED


@pytest.mark.parametrize("released", RELEASED, ids=lambda path: path.stem)
def test_it_opens_whole(released, tmp_path):
    shutil.copyfile(released, tmp_path / "tunekin.db")
    with open_app(Settings(home=str(tmp_path), starter=False)) as app:
        talk = Talk(app, USER)
        assert (talk.rated(), talk.rated(False)) == (
            ["Blur", "Кино", "Garage Next Door"],
            ["Oasis"],
        )
        assert app.models.served.build.likes == 12 + 2
        assert "Deezer\nLists are: adventurous" in talk.say("/settings").text
        assert "Pulp · britpop" in talk.say("/similar Blur").text
        assert "Oasis" in talk.say("/undo").text
        assert talk.rated(False) == []
        with app.database.reading() as store:
            assert store.connection.execute(select(members.c["chat_id", "user_id"])).all() == [
                (GROUP, USER)
            ]
            assert store.connection.scalars(select(votes.c.user_id)).all() == [USER]
