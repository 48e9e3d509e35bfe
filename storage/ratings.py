"""Likes and dislikes, and the steps that undo them."""

import time
from collections.abc import Mapping
from itertools import chain

import msgspec
import numpy as np
from sqlalchemy import bindparam, delete, func, insert, select, update

from engine.corpus import Likes
from storage.backlog import BacklogStore
from storage.schema import artists, ratings, undo_steps
from storage.table_store import TableStore
from storage.users import UserStore

UNDO_DEPTH = 20

Rating = bool | None  # liked, disliked or neither
Changes = dict[int, Rating]

_OWN = ratings.c.user_id == bindparam("user")
_RATINGS = select(ratings.c.artist_id, ratings.c.liked).where(_OWN).order_by(ratings.c.rated_at)
_REMOVE = delete(ratings).where(_OWN, ratings.c.artist_id == bindparam("artist"))
_OWN_STEPS = undo_steps.c.user_id == bindparam("user")
_NEWEST_STEPS = select(undo_steps.c.id).where(_OWN_STEPS).order_by(undo_steps.c.id.desc())
_ADD_STEP = insert(undo_steps).returning(undo_steps.c.id)
_TRIM_STEPS = delete(undo_steps).where(
    _OWN_STEPS, undo_steps.c.id <= _NEWEST_STEPS.offset(UNDO_DEPTH).limit(1).scalar_subquery()
)


class Step(msgspec.Struct):
    """One change of ratings. Both sides are kept so that undoing it spares later changes."""

    before: Changes
    after: Changes


class RatingStore(TableStore):
    def of(self, user_id: int) -> dict[int, bool]:
        """Whether each rated artist is liked, oldest first."""
        return dict(self.connection.execute(_RATINGS, {"user": user_id}).all())

    def apply(self, user_id: int, step: Step) -> int:
        """Store a change, and return the id that undoes it."""
        UserStore(self.connection).ensure(user_id)
        self._write(user_id, step.after)
        row = {"user_id": user_id, "step": msgspec.json.encode(step).decode()}
        step_id: int = self.connection.execute(_ADD_STEP, row).scalar_one()
        self.connection.execute(_TRIM_STEPS, {"user": user_id})
        return step_id

    def undo(self, user_id: int, step_id: int | None = None) -> Step | None:
        """Reverse what still stands of a step, by default the newest that has any such part.

        Returns the change that this made. None if the step is gone or wholly overtaken.
        """
        steps = _NEWEST_STEPS.add_columns(undo_steps.c.step)
        if step_id is not None:
            steps = steps.where(undo_steps.c.id == step_id)
        now = self.of(user_id)
        for found, stored in self.connection.execute(steps, {"user": user_id}).all():
            step = msgspec.json.decode(stored, type=Step)
            standing = {each: new for each, new in step.after.items() if now.get(each) == new}
            if standing:
                reverse = Step(standing, {each: step.before[each] for each in standing})
                self.connection.execute(delete(undo_steps).where(undo_steps.c.id == found))
                self._write(user_id, reverse.after)
                return reverse
        return None

    def move(self, user_id: int, old_artist: int, new_artist: int) -> None:
        """Point a user's rating and undo steps at another id of the same artist."""
        rated, own = self.of(user_id), {"user": user_id}
        if old_artist in rated:
            moved = {} if new_artist in rated else {new_artist: rated[old_artist]}
            self._write(user_id, {old_artist: None, **moved})
        steps = select(undo_steps.c.id, undo_steps.c.step).where(_OWN_STEPS)
        for step_id, stored in self.connection.execute(steps, own).all():
            step = msgspec.json.decode(stored, type=Step)
            if old_artist in step.after:
                for side in (step.before, step.after):
                    rating = side.pop(old_artist)
                    if new_artist not in rated:
                        side[new_artist] = rating
                statement = update(undo_steps).where(undo_steps.c.id == step_id)
                self.connection.execute(statement.values(step=msgspec.json.encode(step).decode()))

    def count(self) -> int:
        return self.connection.execute(select(func.count()).select_from(ratings)).scalar_one()

    def public_artist_ids(self) -> list[int]:
        """Every rated artist, less the names that users kept as typed."""
        rated = select(ratings.c.artist_id).where(ratings.c.artist_id == artists.c.id).exists()
        query = select(artists.c.id).where(artists.c.owner_id.is_(None), rated)
        return list(self.connection.scalars(query))

    def all_likes(self) -> Likes:
        """Everyone's likes, less the names that they kept as typed."""
        typed = select(artists.c.id).where(artists.c.owner_id.is_not(None))
        query = (
            select(ratings.c.user_id, ratings.c.artist_id)
            .where(ratings.c.liked, ratings.c.artist_id.not_in(typed))
            .order_by(ratings.c.user_id, ratings.c.artist_id)
            .execution_options(yield_per=50_000)
        )
        cells = chain.from_iterable(self.connection.execute(query))
        pairs = np.fromiter(cells, np.int64).reshape(-1, 2)
        user_ids, starts = np.unique(pairs[:, 0], return_index=True)
        return Likes(np.append(starts, len(pairs)), pairs[:, 1].astype(np.int32), user_ids)

    def _write(self, user_id: int, changes: Mapping[int, Rating]) -> None:
        now = time.time()
        # A microsecond apart, so that names keep the order in which they were given.
        rows = [
            {"user_id": user_id, "artist_id": artist, "liked": liked, "rated_at": now + i * 1e-6}
            for i, (artist, liked) in enumerate(changes.items())
            if liked is not None
        ]
        self.upsert(ratings, rows)
        gone = [{"user": user_id, "artist": each} for each in changes if changes[each] is None]
        if gone:
            self.connection.execute(_REMOVE, gone)
        BacklogStore(self.connection).note("ratings", len(changes))
