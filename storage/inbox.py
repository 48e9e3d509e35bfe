"""Updates waiting to be handled. Those of one lane come out one at a time, in order."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, delete, func, insert, select, update

from storage.schema import inbox, seen_updates
from storage.table_store import LIMIT_SILENCE, TableStore, upsert_statement

# Telegram gives up on an update after a day.
REMEMBER_SECONDS = 2 * 24 * 3600


class Entry(NamedTuple):
    lane: int
    chat_id: int
    content: bytes
    due_at: float


class Waiting(NamedTuple):
    id: int
    lane: int
    chat_id: int
    content: bytes
    received_at: float
    attempts: int


_earlier = inbox.alias("earlier")
_ROWS = select(*(inbox.c[name] for name in Waiting._fields))
# An update also waits for its group's own events, such as a move to a supergroup.
_HELD_UP = select(_earlier.c.id).where(_earlier.c.id < inbox.c.id)
_READY = _ROWS.where(
    inbox.c.slow == bindparam("slow"),
    inbox.c.due_at <= bindparam("now"),
    ~_HELD_UP.where(_earlier.c.lane == inbox.c.lane).exists(),
    ~_HELD_UP.where(_earlier.c.lane == inbox.c.chat_id).exists(),
).order_by(inbox.c.due_at, inbox.c.id)
_NEXT = _READY.limit(1).with_for_update(skip_locked=True, of=inbox)
_THIS = inbox.c.id == bindparam("row")
_TAKE = _ROWS.where(_THIS).with_for_update()
_ADD = insert(inbox)
_REMOVE = delete(inbox).where(_THIS)


class InboxStore(TableStore):
    def unseen(self, fingerprints: Sequence[int]) -> set[int]:
        """Note these updates as seen, and return those that were not yet."""
        self.limit_silence()
        now = time.time()
        rows = [{"fingerprint": each, "seen_at": now} for each in fingerprints]
        statement = upsert_statement(self.connection.dialect.name, seen_updates, ("fingerprint",))
        return set(self.connection.scalars(statement.returning(seen_updates.c.fingerprint), rows))

    def add(self, entries: Sequence[Entry]) -> None:
        fresh = {"received_at": time.time(), "slow": False, "attempts": 0}
        if entries:
            self.connection.execute(_ADD, [entry._asdict() | fresh for entry in entries])

    def take_next(self) -> Waiting | None:
        """The first update that is due and that no other transaction has, held until commit."""
        return self._take(_NEXT, {"slow": False, "now": time.time()})

    def take(self, row_id: int) -> Waiting | None:
        """Hold this update until commit. None if it has been handled."""
        return self._take(_TAKE, {"row": row_id})

    def slow_ids(self, limit: int) -> Sequence[int]:
        query = _READY.with_only_columns(inbox.c.id).limit(limit)
        return self.connection.scalars(query, {"slow": True, "now": time.time()}).all()

    def change(self, row_id: int, **values: float) -> None:
        self.connection.execute(update(inbox).where(_THIS).values(values), {"row": row_id})

    def remove(self, row_id: int) -> None:
        self.connection.execute(_REMOVE, {"row": row_id})

    def count(self) -> int:
        return self.connection.execute(select(func.count()).select_from(inbox)).scalar_one()

    def prune(self) -> None:
        old = seen_updates.c.seen_at < time.time() - REMEMBER_SECONDS
        self.connection.execute(delete(seen_updates).where(old))

    def _take(self, query: Select[*tuple[Any, ...]], values: dict[str, Any]) -> Waiting | None:
        row = self.connection.execute(query, values).first()
        if row is None:
            return None
        if self.connection.dialect.name != "sqlite":
            # As under SQLite's one writer, no two transactions work on one user or group.
            # Keys in two halves are apart from those of `Database.lock`.
            keys = (divmod(owner, 2**31) for owner in sorted({row.lane, row.chat_id}))
            locks = [func.pg_advisory_xact_lock(*key) for key in keys]
            self.connection.execute(select(LIMIT_SILENCE, *locks))
        return Waiting(*row)
