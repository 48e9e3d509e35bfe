"""Users and their settings."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, select

from storage.backlog import BacklogStore
from storage.schema import ratings, users
from storage.table_store import TableStore

_PREFERENCES = select(users.c.service, users.c.adventure).where(users.c.id == bindparam("id"))


class Preferences(NamedTuple):
    service: str | None = None
    adventure: int = 0


class UserStore(TableStore):
    def ensure(self, user_id: int) -> None:
        """Rows that belong to a user need this first."""
        self.upsert(users, [{"id": user_id}])

    def count(self) -> int:
        return self.connection.execute(select(func.count()).select_from(users)).scalar_one()

    def preferences(self, user_id: int) -> Preferences:
        return Preferences(*self.connection.execute(_PREFERENCES, {"id": user_id}).first() or ())

    def set_preferences(self, user_id: int, preferences: Preferences) -> None:
        self.upsert(users, [{"id": user_id, **preferences._asdict()}])

    def forget(self, user_id: int) -> None:
        """Delete all that is stored about a user, and have the model rebuilt without them."""
        # Ratings go first, as they may point at names that only this user kept.
        self.connection.execute(delete(ratings).where(ratings.c.user_id == user_id))
        self.connection.execute(delete(users).where(users.c.id == user_id))
        BacklogStore(self.connection).note("forget")
