"""Checks on a database that change no data."""

from storage.database import Database
from storage.errors import DamagedError, UnavailableError

_OTHER_CLIENTS = """
SELECT count(*) FROM pg_stat_activity
WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()
"""


def check_integrity(database: Database) -> None:
    with database.connect() as connection:
        if database.is_sqlite:
            verdict = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar()
            if verdict != "ok":
                raise DamagedError


def in_use_elsewhere(database: Database) -> bool:
    """Whether another process, such as a running bot, has the database open."""
    database.close()
    with database.connect() as connection:
        if not database.is_sqlite:
            return bool(connection.exec_driver_sql(_OTHER_CLIENTS).scalar())
    try:
        with database.connect() as connection:
            # SQLite leaves WAL mode only for the last connection.
            connection.exec_driver_sql("PRAGMA busy_timeout = 0")
            connection.exec_driver_sql("PRAGMA journal_mode = DELETE").close()
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
    except UnavailableError:
        return True
    finally:
        database.close()
    return False
