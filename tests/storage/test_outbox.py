import pytest

from storage.outbox import Debt
from storage.receipts import Receipts


@pytest.fixture
def outbox(database):
    with database.transaction() as store:
        yield store.outbox


def drain(outbox):
    sent = []
    while owed := outbox.first_of_each_chat([], 10):
        sent += [each.content.decode() for each in owed]
        outbox.remove([each.id for each in owed])
    return sent


def test_each_chat_gives_one_at_a_time_and_answers_do_not_queue(outbox):
    outbox.add([Debt(1, b"a"), Debt(1, b"b"), Debt(2, b"c"), Debt(None, b"d"), Debt(None, b"e")])
    assert [each.content for each in outbox.first_of_each_chat([], 10)] == [b"a", b"c"]
    assert [each.content for each in outbox.first_of_each_chat([1], 10)] == [b"c"]
    first, second = outbox.answers([], 10)
    assert outbox.answers([first.id], 10) == [second]


def test_a_groups_askers_take_turns(outbox):
    for number in range(3):
        outbox.add([Debt(-1, f"ann{number}".encode(), asker=1)])
    outbox.add([Debt(-1, b"bob0", asker=2), Debt(-1, b"bob0, continued", asker=2)])
    outbox.add([Debt(-1, b"bob1", asker=2)])
    assert drain(outbox) == ["ann0", "bob0", "bob0, continued", "ann1", "bob1", "ann2"]


def test_only_the_newest_rewrite_of_a_message_is_kept(outbox):
    for chat, message, text in [(-1, 5, b"1 vote"), (-1, 6, b"other"), (-2, 5, b"elsewhere")]:
        outbox.add([Debt(chat, text, asker=chat, rewrites=message)])
    outbox.add([Debt(-1, b"2 votes", asker=-1, rewrites=5)])
    assert drain(outbox) == ["other", "elsewhere", "2 votes"]


def test_receipts_on_sqlite_outlive_their_process(database):
    receipts = Receipts(database)
    for row_id in (7, 8, 2**40):
        receipts.add(row_id)
    receipts.drop_first(1)
    receipts.add(9)
    successor = Receipts(database)
    successor.recover()
    assert receipts.ids == [8, 2**40, 9]
    assert successor.ids == (receipts.ids if database.is_sqlite else [])
