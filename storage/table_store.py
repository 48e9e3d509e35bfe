"""What the stores of all tables share."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, Insert, Table, func, select
from sqlalchemy.dialects import sqlite

Values = Mapping[str, Any]

LIMIT_SILENCE = func.set_config("idle_in_transaction_session_timeout", "20s", True)


class TableStore:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    def limit_silence(self) -> None:
        """Have PostgreSQL end this transaction if its replica hangs, to free it for the others."""
        if self.connection.dialect.name != "sqlite":
            self.connection.execute(select(LIMIT_SILENCE))

    def upsert(self, table: Table, rows: Sequence[Values]) -> None:
        """Insert rows. Where the primary key exists, set the other columns given, if any."""
        if rows:
            statement = upsert_statement(self.connection.dialect.name, table, tuple(rows[0]))
            self.connection.execute(statement, rows)


@cache
def upsert_statement(dialect: str, table: Table, columns: tuple[str, ...]) -> Insert:
    if dialect == "sqlite":
        statement: Any = sqlite.insert(table)
    else:
        from sqlalchemy.dialects import postgresql

        statement = postgresql.insert(table)
    keys = table.primary_key.columns.keys()
    others = {name: statement.excluded[name] for name in columns if name not in keys}
    result: Insert = (
        statement.on_conflict_do_update(index_elements=keys, set_=others)
        if others
        else statement.on_conflict_do_nothing(index_elements=keys)
    )
    return result
