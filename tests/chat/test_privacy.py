from sqlalchemy import select

from storage.schema import metadata
from tests.talk import Talk

USER = 2**52 - 1


def test_forget_asks_once_and_leaves_nothing_of_the_user(app):
    leaving, staying = Talk(app, USER), Talk(app, 8)
    staying.say("/like Blur")
    leaving.say("/like Pulp, Suede, Qzxwv Jjkk")
    leaving.tap("Keep as typed")
    leaving.say("/recommend")
    with app.database.lock("build"):
        app.models.build()
    question = leaving.say("/forget")
    assert len(leaving.rated()) == 3
    assert "deleted" in leaving.tap("Yes, delete").text
    with app.database.reading() as store:
        assert store.backlog.has("forget")
        dump = repr([store.connection.execute(select(t)).all() for t in metadata.sorted_tables])
    assert str(USER) not in dump
    assert "Qzxwv" not in dump
    assert staying.rated() == ["Blur"]
    with app.database.lock("build"):
        assert app.models.build().build.likes == 1

    leaving.say("/like Pulp")
    assert "no longer works" in leaving.tap("Yes, delete", question).toast
    assert leaving.rated() == ["Pulp"]


def test_a_cancelled_forget_cannot_be_confirmed(talk):
    talk.say("/like Blur")
    question = talk.say("/forget")
    talk.tap("Cancel")
    talk.tap("Yes, delete", question)
    assert talk.rated() == ["Blur"]


def test_forget_with_a_name_deletes_nothing(talk):
    assert not talk.say("/forget Blur").buttons


def test_privacy_says_what_is_stored(talk):
    assert "Your Telegram id, likes, dislikes" in talk.say("/privacy").text
