"""The register of artist ids."""

import time
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Row, bindparam, delete, insert, select, union, update

from engine.artist import Artist
from storage.backlog import BacklogStore
from storage.ratings import RatingStore
from storage.schema import artists
from storage.table_store import TableStore
from storage.users import UserStore

_MOST_PARAMETERS = 10_000  # databases limit how many one statement takes
_FACTS = select(artists.c.id, artists.c.name, artists.c.facts)
_DESCRIBED_SINCE = artists.c.described_at > bindparam("since")
_RECENT = union(
    _FACTS.where(_DESCRIBED_SINCE), _FACTS.where(artists.c.owner_id == bindparam("user"))
)


class Entry(NamedTuple):
    id: int
    name: str
    starter_key: str | None
    mbid: str | None


class NewEntry(NamedTuple):
    name: str
    starter_key: str | None = None
    mbid: str | None = None


class TypedName(NamedTuple):
    id: int
    name: str
    owner_id: int


class ArtistStore(TableStore):
    def entries(self) -> list[Entry]:
        """Every artist but the names that users kept as typed, by ascending id."""
        query = select(*artists.c[Entry._fields]).where(artists.c.owner_id.is_(None))
        return list(map(Entry._make, self.connection.execute(query.order_by(artists.c.id))))

    def add(self, entries: Sequence[NewEntry]) -> list[int]:
        """Register artists, and return their ids in the same order."""
        if not entries:
            return []
        statement = insert(artists).returning(artists.c.id)
        rows = [entry._asdict() for entry in entries]
        # Ids rise in the order of insertion. Asking for that order costs SQLite a query a row.
        return sorted(self.connection.scalars(statement, rows))

    def amend(self, entries: Sequence[Entry]) -> None:
        self.upsert(artists, [entry._asdict() for entry in entries])

    def by_mbid(self, mbid: str) -> int | None:
        return self.connection.execute(select(artists.c.id).where(artists.c.mbid == mbid)).scalar()

    def by_mbids(self, mbids: Sequence[str]) -> dict[str, int]:
        return {mbid: artist_id for artist_id, mbid in self._with_mbid("mbid", mbids)}

    def mbids(self, artist_ids: Sequence[int]) -> dict[int, str]:
        """Of those artists that have one."""
        return dict(self._with_mbid("id", artist_ids))

    def _with_mbid(self, column: str, values: Sequence[object]) -> Iterator[tuple[int, str]]:
        query = select(artists.c.id, artists.c.mbid).where(artists.c.mbid.is_not(None))
        for start in range(0, len(values), _MOST_PARAMETERS):
            wanted = artists.c[column].in_(values[start : start + _MOST_PARAMETERS])
            yield from self.connection.execute(query.where(wanted)).all()

    def get(self, artist_id: int) -> Artist | None:
        found = _to_artists(self.connection.execute(_FACTS.where(artists.c.id == artist_id)))
        return found[0] if found else None

    def described(self) -> list[Artist]:
        """Every artist that was looked up."""
        return _to_artists(self.connection.execute(_FACTS.where(_DESCRIBED_SINCE), {"since": 0}))

    def recent(self, user_id: int, since: float) -> list[Artist]:
        """What an older model lacks: artists looked up since, and this user's typed names."""
        return _to_artists(self.connection.execute(_RECENT, {"user": user_id, "since": since}))

    def describe(self, artist: Artist, mbid: str) -> None:
        facts = msgspec.json.encode(artist).decode()
        statement = update(artists).where(artists.c.id == artist.id)
        self.connection.execute(statement.values(facts=facts, mbid=mbid, described_at=time.time()))
        BacklogStore(self.connection).note("artists")

    def keep_as_typed(self, user_id: int, name: str) -> int:
        UserStore(self.connection).ensure(user_id)
        statement = insert(artists).values(name=name, owner_id=user_id).returning(artists.c.id)
        return int(self.connection.execute(statement).scalar_one())

    def typed_names(self, user_id: int | None = None) -> list[TypedName]:
        """One user's, or everyone's."""
        owner = artists.c.owner_id
        owned = owner.is_not(None) if user_id is None else owner == user_id
        rows = self.connection.execute(select(*artists.c[TypedName._fields]).where(owned))
        return list(map(TypedName._make, rows))

    def confirm(self, typed: TypedName, artist_id: int) -> None:
        """Replace a name kept as typed by the real artist."""
        RatingStore(self.connection).move(typed.owner_id, typed.id, artist_id)
        self.connection.execute(delete(artists).where(artists.c.id == typed.id))


def _to_artists(rows: Iterable[Row[Any, Any, Any]]) -> list[Artist]:
    return [
        msgspec.json.decode(facts, type=Artist) if facts else Artist(artist_id, name)
        for artist_id, name, facts in rows
    ]
