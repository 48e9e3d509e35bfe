"""Ids of outbox rows that have been sent, kept until they are removed."""

from array import array
from contextlib import suppress

from storage.database import Database


class Receipts:
    """Removing a row must wait for SQLite's writer, and a kill meanwhile would repeat its reply.

    So there the ids also go to a file, which takes no wait. At worst that fails, and they repeat.
    """

    def __init__(self, database: Database) -> None:
        self.ids: list[int] = []
        self._path = database.home / "receipts" if database.is_sqlite else None

    def recover(self) -> None:
        """Take up those that the last sender left."""
        if self._path:
            with suppress(OSError, ValueError):
                self.ids = list(array("q", self._path.read_bytes()))

    def add(self, row_id: int) -> None:
        self.ids.append(row_id)
        if self._path:
            with suppress(OSError), self._path.open("ab") as file:
                file.write(array("q", [row_id]))

    def drop_first(self, count: int) -> None:
        del self.ids[:count]
        if self._path and count:
            with suppress(OSError), self._path.open("r+b") as file:
                file.write(array("q", self.ids))
                file.truncate()
