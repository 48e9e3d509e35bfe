"""The tables. Times are seconds since 1970; Telegram's ids need 64 bits."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)

# SQLite numbers rows by itself only in a column declared as INTEGER.
Serial = BigInteger().with_variant(Integer, "sqlite")


def _user_column(name: str = "user_id", **options: bool) -> Column[int]:
    """Forgetting a user deletes every row that has such a column."""
    return Column(name, BigInteger, ForeignKey("users.id", ondelete="CASCADE"), **options)  # type: ignore[arg-type]


def _group_column(**options: bool) -> Column[int]:
    key = ForeignKey("groups.chat_id", ondelete="CASCADE")
    return Column("chat_id", BigInteger, key, **options)  # type: ignore[arg-type]


meta = Table(
    "meta",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

users = Table(
    "users",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("service", Text),
    Column("adventure", Integer, nullable=False, server_default="0"),
)

# Hands out the stable ids. What is known about an artist comes from the starter and datasets.
artists = Table(
    "artists",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("starter_key", Text, unique=True),
    Column("mbid", Text, unique=True),
    _user_column("owner_id", index=True),  # a name kept as typed, seen by its author alone
    Column("facts", Text),  # from a lookup, as JSON
    Column("described_at", Double, index=True),
    sqlite_autoincrement=True,
)

ratings = Table(
    "ratings",
    metadata,
    _user_column(primary_key=True),
    Column("artist_id", Integer, ForeignKey("artists.id"), primary_key=True, index=True),
    Column("liked", Boolean, nullable=False),
    Column("rated_at", Double, nullable=False),
    sqlite_with_rowid=False,
)

undo_steps = Table(
    "undo_steps",
    metadata,
    Column("id", Serial, primary_key=True),
    _user_column(nullable=False, index=True),
    Column("step", Text, nullable=False),  # JSON: the ratings before and after one change
    sqlite_autoincrement=True,
)

contexts = Table(
    "contexts",
    metadata,
    _user_column(primary_key=True),
    Column("chat_id", BigInteger, primary_key=True, index=True),
    Column("state", Text, nullable=False),
)

# What a button refers to when that does not fit in its 64 bytes.
memos = Table(
    "memos",
    metadata,
    Column("id", Serial, primary_key=True),
    _user_column(nullable=False, index=True),
    Column("chat_id", BigInteger, nullable=False, index=True),
    Column("content", Text, nullable=False),
    Column("expires_at", Double, nullable=False, index=True),
    sqlite_autoincrement=True,
)

groups = Table(
    "groups",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("shown", Text, nullable=False, server_default="{}"),  # JSON: its recent lists
)

members = Table(
    "members",
    metadata,
    _group_column(primary_key=True),
    _user_column(primary_key=True, index=True),
    Column("name", Text, nullable=False),
    Column("owed", Double, nullable=False, server_default="0"),  # see engine.groups.Member
)

ballots = Table(
    "ballots",
    metadata,
    Column("id", Serial, primary_key=True),
    _group_column(nullable=False, index=True),
    # The others' votes outlive a starter who is forgotten.
    Column("starter_id", BigInteger, ForeignKey("users.id", ondelete="SET NULL"), index=True),
    Column("started_at", Double, nullable=False),
    Column("content", Text, nullable=False),  # JSON: the options
    sqlite_autoincrement=True,
)

votes = Table(
    "votes",
    metadata,
    Column("ballot_id", BigInteger, ForeignKey("ballots.id", ondelete="CASCADE"), primary_key=True),
    _user_column(primary_key=True, index=True),
    Column("choice", Integer, nullable=False),
)

datasets = Table(
    "datasets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("checksum", Text, nullable=False),
    Column("origin", Text, nullable=False),  # a newer dataset from there replaces this one
    Column("listeners", BigInteger, nullable=False),
    Column("artists", BigInteger, nullable=False),
    Column("likes", BigInteger, nullable=False),
    Column("tags", BigInteger, nullable=False),
)

# The arrays of datasets, and on PostgreSQL of the current model, as .npy files in parts.
array_parts = Table(
    "array_parts",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("part", Integer, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

# Changes that the current model does not hold yet.
backlog = Table(
    "backlog",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("cause", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("noted_at", Double, nullable=False),
    Index(None, "cause"),
    sqlite_autoincrement=True,
)

# Fingerprints of recent updates, so that one delivered again is passed over.
seen_updates = Table(
    "seen_updates",
    metadata,
    Column("fingerprint", BigInteger, primary_key=True, autoincrement=False),
    Column("seen_at", Double, nullable=False, index=True),
    sqlite_with_rowid=False,
)

# Updates that are confirmed to Telegram and not yet handled.
inbox = Table(
    "inbox",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("lane", BigInteger, nullable=False),  # a user, or a group for its own events
    Column("chat_id", BigInteger, nullable=False),
    Column("content", LargeBinary, nullable=False),
    Column("received_at", Double, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("slow", Boolean, nullable=False),  # waits for the errand workers
    Column("attempts", Integer, nullable=False),
    Index(None, "lane", "id"),
    Index(None, "slow", "due_at", "id"),
    sqlite_autoincrement=True,
)

# What is owed to Telegram, one call a row.
outbox = Table(
    "outbox",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("chat_id", BigInteger),  # none for answers to queries, which keep no order
    Column("asker", BigInteger),  # in groups only
    Column("turn", BigInteger, nullable=False),
    Column("rewrites", BigInteger),  # the message it replaces, if a later rewrite makes it moot
    Column("content", LargeBinary, nullable=False),
    Index(None, "chat_id", "turn", "id"),
    sqlite_autoincrement=True,
)
