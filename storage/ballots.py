"""Open votes in groups. A vote that has ended leaves nothing behind."""

import time
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from storage.schema import ballots, votes
from storage.table_store import TableStore
from storage.users import UserStore

OPEN_SECONDS = 30 * 24 * 3600

_VOTES = select(votes.c.user_id, votes.c.choice).where(votes.c.ballot_id == bindparam("id"))


class Ballot(NamedTuple):
    id: int
    starter_id: int | None  # None once they have left
    started_at: float
    content: str


class BallotStore(TableStore):
    def start(self, chat_id: int, starter_id: int, content: str) -> int:
        UserStore(self.connection).ensure(starter_id)
        statement = insert(ballots).values(
            chat_id=chat_id, starter_id=starter_id, started_at=time.time(), content=content
        )
        return int(self.connection.execute(statement.returning(ballots.c.id)).scalar_one())

    def hold(self, ballot_id: int, chat_id: int) -> Ballot | None:
        """Other turns on this ballot wait until this one ends, so that every tally is whole."""
        query = select(*ballots.c[Ballot._fields]).where(
            ballots.c.id == ballot_id, ballots.c.chat_id == chat_id
        )
        row = self.connection.execute(query.with_for_update()).first()
        return Ballot._make(row) if row else None

    def votes(self, ballot_id: int) -> dict[int, int]:
        """Each voter's choice, as a place among the options."""
        return dict(self.connection.execute(_VOTES, {"id": ballot_id}).all())

    def cast(self, ballot_id: int, user_id: int, choice: int) -> None:
        UserStore(self.connection).ensure(user_id)
        self.upsert(votes, [{"ballot_id": ballot_id, "user_id": user_id, "choice": choice}])

    def end(self, ballot_id: int) -> None:
        self.connection.execute(delete(ballots).where(ballots.c.id == ballot_id))

    def drop_abandoned(self) -> None:
        abandoned = ballots.c.started_at <= time.time() - OPEN_SECONDS
        self.connection.execute(delete(ballots).where(abandoned))
