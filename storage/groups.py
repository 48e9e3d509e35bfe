"""Group chats and the members who joined them."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from sqlalchemy import BigInteger, Text, bindparam, case, cast, delete, func, select, update

from engine.arrays import Array
from engine.groups import Member
from storage.schema import ballots, contexts, groups, members, memos, ratings, votes
from storage.table_store import TableStore, upsert_statement
from storage.users import UserStore

_OF_CHAT = members.c.chat_id == bindparam("chat")
_SHOWN = select(groups.c.shown).where(groups.c.chat_id == bindparam("chat")).with_for_update()
_SET_OWED = update(members).where(_OF_CHAT, members.c.user_id == bindparam("user"))
# One row for each member: reading a row for each rating takes several times as long.
_SIGNED_ID = case((ratings.c.liked, ratings.c.artist_id), else_=-ratings.c.artist_id)
_RATED_AT = cast(ratings.c.rated_at, BigInteger)
_MEMBERS = (
    select(
        members.c.user_id,
        func.min(members.c.name),
        func.min(members.c.owed),
        func.aggregate_strings(cast(_SIGNED_ID, Text), " "),
        func.aggregate_strings(cast(_RATED_AT, Text), " "),
    )
    .outerjoin_from(members, ratings, members.c.user_id == ratings.c.user_id)
    .where(_OF_CHAT)
    .group_by(members.c.user_id)
    .order_by(members.c.user_id)
)


class Joined(NamedTuple):
    name: str
    taste: Member


class GroupStore(TableStore):
    def add(self, chat_id: int) -> bool:
        """Whether the group is new."""
        statement = upsert_statement(self.connection.dialect.name, groups, ("chat_id",))
        added = self.connection.execute(statement.returning(groups.c.chat_id), {"chat_id": chat_id})
        return added.first() is not None

    def hold(self, chat_id: int) -> str | None:
        """What the group was shown, if it is known. Other turns on it wait until this one ends."""
        return self.connection.execute(_SHOWN, {"chat": chat_id}).scalar()

    def note_list(self, chat_id: int, shown: str, owed: Mapping[int, float]) -> None:
        self.upsert(groups, [{"chat_id": chat_id, "shown": shown}])
        if owed:
            rows = [{"chat": chat_id, "user": user, "owed": due} for user, due in owed.items()]
            self.connection.execute(_SET_OWED, rows)

    def join(self, chat_id: int, user_id: int, name: str) -> bool:
        """Whether they are new. Joining again only updates the name."""
        UserStore(self.connection).ensure(user_id)
        own = select(members.c.user_id).where(_OF_CHAT, members.c.user_id == user_id)
        new = self.connection.execute(own, {"chat": chat_id}).first() is None
        self.upsert(members, [{"chat_id": chat_id, "user_id": user_id, "name": name}])
        return new

    def leave(self, chat_id: int, user_id: int) -> bool:
        """Whether they had joined."""
        statement = delete(members).where(_OF_CHAT, members.c.user_id == user_id)
        return self.connection.execute(statement, {"chat": chat_id}).rowcount > 0

    def members(self, chat_id: int) -> dict[int, Joined]:
        """By user id, each with all of their ratings."""
        found = {}
        for user_id, name, owed, ids, times in self.connection.execute(_MEMBERS, {"chat": chat_id}):
            rated = _numbers(ids).take(_numbers(times).argsort(kind="stable"))
            taste = Member(rated[rated > 0], -rated[rated < 0], user_id, owed)
            found[user_id] = Joined(name, taste)
        return found

    def forget_member(self, chat_id: int, user_id: int) -> None:
        """Delete all that ties a user to this chat."""
        for table in (members, contexts, memos):
            own = (table.c.chat_id == chat_id, table.c.user_id == user_id)
            self.connection.execute(delete(table).where(*own))
        here = ballots.c.chat_id == chat_id
        cast_here = votes.c.ballot_id.in_(select(ballots.c.id).where(here))
        self.connection.execute(delete(votes).where(cast_here, votes.c.user_id == user_id))
        started = update(ballots).where(here, ballots.c.starter_id == user_id)
        self.connection.execute(started.values(starter_id=None))

    def remove(self, chat_id: int) -> None:
        """Delete all that is stored about a chat. Members and votes go with its row."""
        for table in (groups, contexts, memos):
            self.connection.execute(delete(table).where(table.c.chat_id == chat_id))

    def move(self, old_id: int, new_id: int) -> None:
        """Give a chat's rows its new id. Where both ids have one already, the newer stays."""
        shown = self.hold(old_id)
        if shown is not None:
            self.add(new_id)
            blank = update(groups).where(groups.c.chat_id == new_id, groups.c.shown == "{}")
            self.connection.execute(blank.values(shown=shown))
        for table in (members, contexts):
            there = select(table.c.user_id).where(table.c.chat_id == new_id).correlate(None)
            rest = update(table).where(table.c.chat_id == old_id, table.c.user_id.not_in(there))
            self.connection.execute(rest.values(chat_id=new_id))
        for table in (ballots, memos):
            rows = update(table).where(table.c.chat_id == old_id)
            self.connection.execute(rows.values(chat_id=new_id))
        self.remove(old_id)


def _numbers(text: str | None) -> Array:
    return np.fromstring(text or "", np.int64, sep=" ")
