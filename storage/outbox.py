"""Calls owed to Telegram. Those of one chat come out one at a time, in order.

In a group the askers take turns, so that one who asks a lot does not use up its allowance.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select, tuple_

from storage.schema import outbox
from storage.table_store import TableStore

_other = outbox.alias("other")
_ROWS = (
    select(outbox.c.id, outbox.c.chat_id, outbox.c.content)
    .order_by(outbox.c.id)
    .limit(bindparam("most"))
)
_ANSWERS = _ROWS.where(outbox.c.chat_id.is_(None), outbox.c.id.not_in(bindparam("taken")))
_AHEAD = select(_other.c.id).where(
    _other.c.chat_id == outbox.c.chat_id,
    tuple_(_other.c.turn, _other.c.id) < tuple_(outbox.c.turn, outbox.c.id),
)
_FIRST_OF_EACH_CHAT = _ROWS.where(
    outbox.c.chat_id.is_not(None), outbox.c.chat_id.not_in(bindparam("taken")), ~_AHEAD.exists()
)
_IN_CHAT = outbox.c.chat_id == bindparam("chat")
_TURNS = select(
    func.min(outbox.c.turn), func.max(outbox.c.turn).filter(outbox.c.asker == bindparam("asker"))
).where(_IN_CHAT)
_DROP_MOOT = delete(outbox).where(_IN_CHAT, outbox.c.rewrites == bindparam("message"))
_ADD = insert(outbox)
_REMOVE = delete(outbox).where(outbox.c.id.in_(bindparam("ids")))


class Debt(NamedTuple):
    chat_id: int | None
    content: bytes
    asker: int | None = None
    rewrites: int | None = None


class Owed(NamedTuple):
    id: int
    chat_id: int | None
    content: bytes


class OutboxStore(TableStore):
    def add(self, debts: Sequence[Debt]) -> None:
        rows = []
        for debt in debts:
            if debt.rewrites:
                moot = {"chat": debt.chat_id, "message": debt.rewrites}
                self.connection.execute(_DROP_MOOT, moot)
            rows.append({**debt._asdict(), "turn": self._turn(debt)})
        if rows:
            self.connection.execute(_ADD, rows)

    def answers(self, taken_ids: Collection[int], most: int) -> list[Owed]:
        rows = self.connection.execute(_ANSWERS, {"taken": list(taken_ids), "most": most})
        return [Owed(*row) for row in rows]

    def first_of_each_chat(self, taken_chats: Collection[int], most: int) -> list[Owed]:
        wanted = {"taken": list(taken_chats), "most": most}
        return [Owed(*row) for row in self.connection.execute(_FIRST_OF_EACH_CHAT, wanted)]

    def remove(self, ids: Sequence[int]) -> None:
        self.limit_silence()
        self.connection.execute(_REMOVE, {"ids": ids})

    def count(self) -> int:
        return self.connection.execute(select(func.count()).select_from(outbox)).scalar_one()

    def _turn(self, debt: Debt) -> int:
        if debt.asker is None:
            return 0
        whose = {"chat": debt.chat_id, "asker": debt.asker}
        current, own_last = self.connection.execute(_TURNS, whose).one()
        return int(current or 0) if own_last is None else int(own_last) + 1
