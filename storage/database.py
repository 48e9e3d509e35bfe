"""Open the database, and hand out transactions and locks."""

import sqlite3
import threading
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, func, make_url, select

from storage.errors import DamagedError, StorageError, UnavailableError
from storage.store import Store
from storage.versions import is_current, migrate

SQLITE_FILE = "tunekin.db"
SQLITE_WAIT_SECONDS = 15
POSTGRES_POOL = 12


class Database:
    def __init__(self, url: str, home: Path) -> None:
        """An empty `url` means SQLite in the home folder. Nothing is opened yet."""
        self.home = home
        self.engine = _create_engine(url, home)
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        # SQLite has one writer. Threads queue here, rather than sleeping in its busy handler.
        self._writer: AbstractContextManager[object] = (
            threading.Lock() if self.is_sqlite else nullcontext()
        )

    def prepare(self) -> None:
        """Create or upgrade the tables. A newer release's database is refused untouched."""
        with self.connect() as connection:
            current = is_current(connection)
            connection.rollback()
            if current and self.is_sqlite:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        if not current:
            with self.lock("migrate"):
                with self.transaction() as store:
                    migrate(store.connection)
                self.prepare()

    @contextmanager
    def transaction(self, *, durable: bool = True) -> Iterator[Store]:
        """All or nothing: committed, durably, when the block ends without an error.

        One that need not be `durable` may not wait for the disk, and a power cut can undo it.
        """
        with self._writer, self.connect() as connection, connection.begin():
            if self.is_sqlite:
                waiting = "FULL" if durable else "NORMAL"
                connection.exec_driver_sql(f"PRAGMA synchronous = {waiting}")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield Store(connection)

    @contextmanager
    def reading(self) -> Iterator[Store]:
        """One consistent view, which holds up no writer."""
        with self.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield Store(connection)

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError) as error:
            raise UnavailableError(f"The database cannot be used now: {_cause(error)}") from None
        except exc.DatabaseError as error:
            if error.connection_invalidated:
                raise UnavailableError(f"The database hung up: {_cause(error)}") from None
            if type(error) is not exc.DatabaseError:
                raise
            raise DamagedError from None

    @contextmanager
    def lock(self, name: str) -> Iterator[None]:
        """Wait to be the only process with this lock. It ends with the process at the latest."""
        if self.is_sqlite:
            from filelock import FileLock

            with FileLock(self.home / f"{name}.lock", mode=0o600):
                yield
        else:
            with self.connect() as connection, connection.begin():
                connection.execute(select(func.pg_advisory_xact_lock(lock_key(name))))
                yield

    def scrub(self) -> bool:
        """Empty SQLite's log, where deleted rows linger. False if a reader is in the way."""
        if not self.is_sqlite:
            return True
        with self._writer, self.connect() as connection:
            connection.exec_driver_sql("PRAGMA busy_timeout = 0")
            try:
                return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {SQLITE_WAIT_SECONDS * 1000}")

    @property
    def file(self) -> Path | None:
        return Path(str(self.engine.url.database)) if self.is_sqlite else None

    def close(self) -> None:
        self.engine.dispose()


def lock_key(name: str) -> int:
    return zlib.crc32(f"tunekin {name}".encode())


def _create_engine(url: str, home: Path) -> Engine:
    try:
        address = make_url(url or URL.create("sqlite", database=str(home / SQLITE_FILE)))
    except (exc.ArgumentError, ValueError):
        raise StorageError("TUNEKIN_DATABASE_URL is not a SQLAlchemy URL.") from None
    backend = address.get_backend_name()
    if backend == "sqlite" and address.database not in (None, "", ":memory:"):
        engine = create_engine(
            address.set(drivername="sqlite"),
            connect_args={"timeout": SQLITE_WAIT_SECONDS, "isolation_level": None},
            max_overflow=-1,
            hide_parameters=True,
        )
        event.listen(engine, "connect", _configure_sqlite)
        return engine
    if backend not in ("postgresql", "postgres"):
        raise StorageError("TUNEKIN_DATABASE_URL must name a SQLite file or PostgreSQL.")
    try:
        engine = create_engine(
            address.set(drivername="postgresql+psycopg"),
            connect_args={"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 30_000},
            pool_size=POSTGRES_POOL,
            pool_pre_ping=True,
            hide_parameters=True,
        )
    except ImportError:
        raise StorageError("PostgreSQL needs its driver: install tunekin[postgres].") from None
    event.listen(engine, "connect", _configure_postgres)
    return engine


def _configure_postgres(connection: Any, _record: object) -> None:
    """Have the server free the locks of a vanished machine in half a minute, not in hours."""
    connection.execute("SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5")
    connection.execute("SET tcp_user_timeout = 30000")
    connection.commit()


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")  # a commit survives a power cut
    connection.execute("PRAGMA secure_delete = ON")  # deleted text does not linger in the file


def _cause(error: exc.SQLAlchemyError) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0]
