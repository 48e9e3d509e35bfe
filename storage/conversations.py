"""Conversation state: each user's context in each chat, and what buttons refer to."""

import time

from sqlalchemy import bindparam, delete, insert, select, update

from storage.schema import contexts, memos
from storage.table_store import TableStore
from storage.users import UserStore

_CONTEXT = select(contexts.c.state).where(
    contexts.c.user_id == bindparam("user"), contexts.c.chat_id == bindparam("chat")
)
_ADD_MEMO = insert(memos).returning(memos.c.id)
_MEMO = select(memos.c.content).where(
    memos.c.id == bindparam("id"), memos.c.expires_at > bindparam("now")
)


class ConversationStore(TableStore):
    def context(self, user_id: int, chat_id: int) -> str | None:
        return self.connection.execute(_CONTEXT, {"user": user_id, "chat": chat_id}).scalar()

    def set_context(self, user_id: int, chat_id: int, state: str) -> None:
        UserStore(self.connection).ensure(user_id)
        self.upsert(contexts, [{"user_id": user_id, "chat_id": chat_id, "state": state}])

    def add_memo(self, user_id: int, chat_id: int, content: str, seconds: float) -> int:
        UserStore(self.connection).ensure(user_id)
        row = {"user_id": user_id, "chat_id": chat_id, "content": content}
        row["expires_at"] = time.time() + seconds
        return int(self.connection.execute(_ADD_MEMO, row).scalar_one())

    def memo(self, memo_id: int) -> str | None:
        return self.connection.execute(_MEMO, {"id": memo_id, "now": time.time()}).scalar()

    def set_memo(self, memo_id: int, content: str) -> None:
        self.connection.execute(update(memos).where(memos.c.id == memo_id).values(content=content))

    def drop_memo(self, memo_id: int) -> None:
        self.connection.execute(delete(memos).where(memos.c.id == memo_id))

    def drop_expired_memos(self) -> None:
        self.connection.execute(delete(memos).where(memos.c.expires_at <= time.time()))
