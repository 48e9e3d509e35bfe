"""Calls owed to Telegram. Those of one chat come out one at a time, in order."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select

from storage.schema import outbox
from storage.table_store import TableStore

_earlier = outbox.alias("earlier")
_OTHERS = (
    select(outbox.c.id, outbox.c.chat_id, outbox.c.content)
    .where(outbox.c.id.not_in(bindparam("taken")))
    .order_by(outbox.c.id)
    .limit(bindparam("most"))
)
_ANSWERS = _OTHERS.where(outbox.c.chat_id.is_(None))
_FIRST_OF_EACH_CHAT = _OTHERS.where(
    outbox.c.chat_id.is_not(None),
    ~select(_earlier.c.id)
    .where(_earlier.c.chat_id == outbox.c.chat_id, _earlier.c.id < outbox.c.id)
    .exists(),
)
_ADD = insert(outbox)
_REMOVE = delete(outbox).where(outbox.c.id.in_(bindparam("ids")))
_same_chat = _earlier.c.chat_id == bindparam("chat")
# The first of a chat may be on its way, and holds back the rest until it has arrived.
_DROP_MOOT = delete(outbox).where(
    outbox.c.chat_id == bindparam("chat"),
    outbox.c.rewrites == bindparam("message"),
    outbox.c.id > select(func.min(_earlier.c.id)).where(_same_chat).scalar_subquery(),
)


class Debt(NamedTuple):
    chat_id: int | None
    content: bytes
    rewrites: int | None = None


class Owed(NamedTuple):
    id: int
    chat_id: int | None
    content: bytes


class OutboxStore(TableStore):
    def add(self, debts: Sequence[Debt]) -> None:
        for debt in debts:
            if debt.rewrites:
                moot = {"chat": debt.chat_id, "message": debt.rewrites}
                self.connection.execute(_DROP_MOOT, moot)
            self.connection.execute(_ADD, debt._asdict())

    def answers(self, taken: Collection[int], most: int) -> list[Owed]:
        rows = self.connection.execute(_ANSWERS, {"taken": list(taken), "most": most})
        return [Owed(*row) for row in rows]

    def first_of_each_chat(self, taken: Collection[int], most: int) -> list[Owed]:
        rows = self.connection.execute(_FIRST_OF_EACH_CHAT, {"taken": list(taken), "most": most})
        return [Owed(*row) for row in rows]

    def remove(self, ids: Sequence[int]) -> None:
        self.connection.execute(_REMOVE, {"ids": ids})

    def count(self) -> int:
        return self.connection.execute(select(func.count()).select_from(outbox)).scalar_one()
