"""Changes that the current model does not hold yet."""

import time
from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select

from storage.schema import backlog
from storage.table_store import TableStore

Cause = Literal["ratings", "artists", "datasets", "forget"]

_NOTE = insert(backlog)


class Waiting(NamedTuple):
    size: int
    since: float


class BacklogStore(TableStore):
    def note(self, cause: Cause, size: int = 1) -> None:
        self.connection.execute(_NOTE, {"cause": cause, "size": size, "noted_at": time.time()})

    def has(self, cause: Cause) -> bool:
        query = select(backlog.c.id).where(backlog.c.cause == cause).limit(1)
        return self.connection.scalar(query) is not None

    def waiting(self) -> dict[Cause, Waiting]:
        query = select(backlog.c.cause, func.sum(backlog.c.size), func.min(backlog.c.noted_at))
        rows = self.connection.execute(query.group_by(backlog.c.cause))
        return {cause: Waiting(size, since) for cause, size, since in rows}

    def ids(self) -> Sequence[int]:
        return self.connection.scalars(select(backlog.c.id)).all()

    def clear(self, ids: Sequence[int]) -> None:
        """By id, not up to one: on PostgreSQL a lower id can be committed later."""
        if ids:
            statement = delete(backlog).where(backlog.c.id == bindparam("done"))
            self.connection.execute(statement, [{"done": each} for each in ids])
