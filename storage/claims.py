"""Jobs that one process at a time may have. A claim ends with its process at the latest."""

from contextlib import ExitStack, suppress

from filelock import FileLock, Timeout
from sqlalchemy import Connection, func, select

from storage.database import Database, lock_key
from storage.errors import UnavailableError
from storage.table_store import LIMIT_SILENCE


class Claim:
    """A lock that is tried, never waited for: on a file for SQLite, else in PostgreSQL."""

    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        self._name = name
        self._held = ExitStack()
        self._connection: Connection | None = None

    def acquire(self) -> bool:
        with ExitStack() as stack:
            if self._database.is_sqlite:
                path = self._database.home / "locks" / self._name
                try:
                    stack.enter_context(FileLock(path, timeout=0, mode=0o600, thread_local=False))
                except Timeout:
                    return False
            else:
                connection = stack.enter_context(self._database.connect())
                attempt = select(func.pg_try_advisory_xact_lock(lock_key(self._name)))
                if not connection.scalar(attempt):
                    return False
                self._connection = connection
            self._held = stack.pop_all()
        return True

    def renew(self) -> None:
        """Raises if the claim is lost. Once renewed, it lapses unless it is renewed often."""
        if self._connection is not None:
            with self._held:  # releases the claim on an error, and says what the error means
                self._connection.execute(select(LIMIT_SILENCE))
                self._held = self._held.pop_all()

    def close(self) -> None:
        self._connection = None
        with suppress(UnavailableError):  # a lost connection holds no lock
            self._held.close()
