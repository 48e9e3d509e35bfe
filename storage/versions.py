"""Which schema a database has, and bringing it up to date."""

from pathlib import Path

from sqlalchemy import Connection, inspect

from storage.errors import StorageError

MIGRATIONS = Path(__file__).parent / "migrations"


def stored_version(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def is_current(connection: Connection) -> bool:
    """Answers without importing Alembic, which would slow every start."""
    version = stored_version(connection)
    known = sorted(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))
    if version is not None and version not in known:
        raise StorageError(
            f"This database is from a newer tunekin (schema {version}) and was left untouched. "
            "Upgrade tunekin."
        )
    return version == known[-1]


def migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
