from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from storage import datasets
from storage.artists import NewEntry
from storage.database import Database
from storage.errors import UnavailableError
from storage.ratings import UNDO_DEPTH, Step
from storage.schema import metadata

USER = 2**52 - 1


def like(store, artist_id, user_id=USER):
    return store.ratings.apply(user_id, Step({artist_id: None}, {artist_id: True}))


def test_the_migrations_give_the_schema(database):
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_processes_that_start_together_migrate_once(url, tmp_path):
    def start(_):
        with closing(Database(url, tmp_path)) as database:
            database.prepare()
            with database.reading() as store:
                return store.meta.get("button_secret")

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(start, range(4)))) == 1


def test_a_failed_transaction_leaves_nothing(database):
    with pytest.raises(KeyError), database.transaction() as store:
        like(store, store.artists.add([NewEntry("Blur")])[0])
        raise KeyError
    with database.reading() as store:
        assert (store.artists.entries(), store.ratings.of(USER), store.users.count()) == ([], {}, 0)


def test_ids_come_back_in_the_order_given(database):
    names = [f"artist {number}" for number in range(3000)]
    with database.transaction() as store:
        ids = store.artists.add([NewEntry(name) for name in names])
        assert {e.id: e.name for e in store.artists.entries()} == dict(zip(ids, names, strict=True))


def test_concurrent_likes_are_all_kept(database):
    with database.transaction() as store:
        ids = store.artists.add([NewEntry(str(number)) for number in range(40)])

    def save(artist_id):
        with database.transaction() as store:
            like(store, artist_id, artist_id % 3)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(save, ids))
    with database.reading() as store:
        likes = store.ratings.all_likes()
    assert (likes.user_ids.tolist(), sorted(likes.artist_ids)) == ([0, 1, 2], ids)


def test_only_the_newest_steps_can_be_undone(database):
    with database.transaction() as store:
        ids = store.artists.add([NewEntry(str(number)) for number in range(UNDO_DEPTH + 2)])
        for artist_id in ids:
            like(store, artist_id)
        while store.ratings.undo(USER):
            pass
        assert list(store.ratings.of(USER)) == ids[:2]


def test_a_confirmed_name_keeps_its_like_and_its_undo(database):
    with database.transaction() as store:
        like(store, store.artists.keep_as_typed(USER, "blur"))
        assert len(store.ratings.all_likes().artist_ids) == 0
        (real,) = store.artists.add([NewEntry("Blur")])
        store.artists.confirm(store.artists.typed_names()[0], real)
        assert (store.ratings.of(USER), store.artists.typed_names()) == ({real: True}, [])
        assert store.ratings.undo(USER).after == {real: None}


def test_arrays_come_back_whole_from_their_parts(database, monkeypatch):
    monkeypatch.setattr(datasets, "PART_BYTES", 100)
    table = np.arange(600.0).reshape(20, 30)
    with database.transaction() as store:
        store.arrays.put("owner", {"table": table})
        assert np.array_equal(store.arrays.get("owner")["table"], table)


def test_a_full_disk_is_an_error_and_not_a_save(tmp_path):
    with closing(Database("", tmp_path)) as database:
        database.prepare()
        with pytest.raises(UnavailableError, match="full"), database.transaction() as store:
            store.connection.exec_driver_sql("PRAGMA max_page_count = 1")
            store.artists.add([NewEntry("x" * 100_000)])
