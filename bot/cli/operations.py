"""Commands for whoever hosts the bot."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.errors import WorkError

if TYPE_CHECKING:
    from bot.app import App
    from storage.database import Database


def doctor() -> None:
    """Check the token, database, model and disk, and say how to mend each."""
    from bot.app import open_app
    from bot.checkup import checkup

    failed = False
    with open_app(prepare=False) as app:
        for subject, finding in checkup(app):
            print(f"{finding.state:<5} {subject}: {finding.text}", flush=True)
            failed |= finding.state == "FAIL"
    raise typer.Exit(int(failed))


def backup(
    file: Annotated[
        Path | None, typer.Argument(help="A new file, or a folder. Default: this folder.")
    ] = None,
) -> None:
    """Save likes, settings, groups and datasets to one file. The bot can keep running."""
    from bot.app import open_app
    from storage.backups import write_backup

    target = file or Path()
    if target.is_dir():
        target /= _stamped("tunekin")
    if target.exists():
        raise WorkError(f"{target} exists already, and was left alone. Choose another name.")
    if not target.parent.is_dir():
        raise WorkError(f"The folder {target.parent} does not exist.")
    with open_app(prepare=False) as app:
        if app.database.file and not app.database.file.exists():
            raise WorkError(f"There is no database at {app.database.file}. Check TUNEKIN_HOME.")
        app.database.prepare()
        write_backup(app.database, target)
    print(target)


def restore(
    file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="A file from `tunekin backup`.")
    ],
    force: Annotated[
        bool, typer.Option("--force", "--yes", help="Replace existing data without asking.")
    ] = False,
) -> None:
    """Check a backup and load it, into SQLite or PostgreSQL. Stop the bot first."""
    from bot.app import open_app
    from storage import backups

    with open_app(prepare=False) as app:
        with backups.checked_backup(file, app.settings.folder) as source:
            _make_way(app, force=force)
            with app.database.lock("build"):
                backups.restore(source, app.database)
                app.models.build()
        print(f"Restored {_contents(app.database)}.")


def _make_way(app: "App", *, force: bool) -> None:
    """Whatever a restore replaces is kept in the home folder."""
    from storage.backups import holds_data, write_backup
    from storage.errors import DamagedError
    from storage.health import check_integrity, in_use_elsewhere

    database, kept = app.database, app.settings.folder / _stamped("before-restore")
    try:
        check_integrity(database)
        database.prepare()
    except DamagedError:
        _confirm("The database is damaged.", force=force)
        database.close()
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{database.file}{suffix}")).exists():
                part.rename(f"{database.file}.{kept.stem}{suffix}")
        typer.echo(f"The damaged file is kept as {database.file}.{kept.stem}", err=True)
        database.prepare()
    if in_use_elsewhere(database):
        raise WorkError("Another program has the database open. Stop the bot, then restore.")
    with database.reading() as store:
        occupied = holds_data(store)
    if occupied:
        _confirm(f"The database holds {_contents(database)}.", force=force)
        write_backup(database, kept)
        typer.echo(f"What was there is kept as {kept}", err=True)


def _confirm(situation: str, *, force: bool) -> None:
    if not (force or (sys.stdin.isatty() and typer.confirm(f"{situation} Replace it?", err=True))):
        raise WorkError(f"{situation} Nothing changed; add --force to replace it.")


def _contents(database: "Database") -> str:
    with database.reading() as store:
        users, ratings = store.users.count(), store.ratings.count()
        datasets = len(store.datasets.summaries())
    return f"{users:,} user(s), {ratings:,} like(s) and dislike(s), and {datasets} dataset(s)"


def _stamped(stem: str) -> str:
    return f"{stem}-{time.strftime('%Y%m%d-%H%M%S')}.db"
