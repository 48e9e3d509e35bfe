"""Backups. One is always a single SQLite file, whichever database it comes from or goes to."""

import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, delete, func, insert, select

from storage.database import Database
from storage.errors import StorageError
from storage.health import check_integrity
from storage.schema import array_parts, memos, meta, metadata
from storage.snapshots import MODEL_KEY
from storage.store import Store
from storage.versions import stored_version

BATCH_ROWS = 5_000


def write_backup(database: Database, target: Path) -> None:
    """From one consistent view, while the bot runs. The file appears whole or not at all."""
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch) / target.name
        with closing(_open(draft)) as backup:
            backup.prepare()
            with database.reading() as source, backup.transaction() as copy:
                _copy(source.connection, copy.connection)
        draft.chmod(0o600)
        draft.rename(target)


@contextmanager
def checked_backup(path: Path, scratch_folder: Path) -> Iterator[Database]:
    """A sound, up-to-date copy of a backup. The file itself is only read."""
    with tempfile.TemporaryDirectory(dir=scratch_folder) as scratch:
        copy = Path(scratch) / "backup.db"
        shutil.copyfile(path, copy)
        # A database file that was in use has its newest changes in a log beside it.
        if (log := Path(f"{path}-wal")).exists():
            shutil.copyfile(log, f"{copy}-wal")
        with closing(_open(copy)) as backup:
            try:
                check_integrity(backup)
                with backup.connect() as connection:
                    version = stored_version(connection)
            except StorageError:
                version = None
            if version is None:
                raise StorageError(f"{path} is damaged, or is no tunekin backup. Nothing changed.")
            backup.prepare()
            yield backup


def restore(backup: Database, database: Database) -> None:
    """Replace everything in `database`, in one transaction."""
    with backup.reading() as source, database.transaction() as store:
        _copy(source.connection, store.connection)
        if not database.is_sqlite:
            _continue_sequences(store.connection)
        # Ids handed out after the backup will be used again, so buttons that hold them must die.
        store.meta.set("button_secret", secrets.token_hex(16))
        store.connection.execute(delete(memos))


def holds_data(store: Store) -> bool:
    return bool(store.users.count() or store.datasets.summaries())


def _open(path: Path) -> Database:
    return Database(URL.create("sqlite", database=str(path)).render_as_string(), path.parent)


def _copy(source: Connection, target: Connection) -> None:
    """Every table, less the model, which is only a cache."""
    wanted = {array_parts: array_parts.c.owner != MODEL_KEY, meta: meta.c.key != MODEL_KEY}
    for table in reversed(metadata.sorted_tables):
        target.execute(delete(table))
    for table in metadata.sorted_tables:
        query = select(table).where(wanted[table]) if table in wanted else select(table)
        batch = 1 if table is array_parts else BATCH_ROWS
        for rows in source.execute(query.execution_options(yield_per=batch)).partitions():
            target.execute(insert(table), [row._asdict() for row in rows])


def _continue_sequences(connection: Connection) -> None:
    for table in metadata.sorted_tables:
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            connection.execute(select(func.setval(sequence, func.max(column))))
