"""What `tunekin doctor` checks. Every fault comes with its remedy."""

import os
import shutil
import stat
from collections.abc import Iterator
from typing import Literal, NamedTuple

from bot.app import App
from bot.errors import WorkError
from bot.library.models import current_build
from storage.errors import StorageError, UnavailableError
from storage.health import check_integrity
from storage.versions import is_current

MEGABYTE = 1 << 20
SPARE_BYTES = 200 * MEGABYTE


class Finding(NamedTuple):
    state: Literal["ok", "note", "FAIL"]
    text: str


def checkup(app: App) -> Iterator[tuple[str, Finding]]:
    yield "Token", _token(app)
    database = _database(app)
    yield "Database", database
    yield "Model", _model(app) if database.state == "ok" else Finding("note", "needs the database.")
    yield "Disk", _disk(app)


def _token(app: App) -> Finding:
    if not app.settings.token:
        return Finding("note", "none. For Telegram, set TELEGRAM_BOT_TOKEN to one from @BotFather.")
    from bot.telegram.diagnosis import describe_bot

    try:
        return Finding("ok", describe_bot(app.settings))
    except WorkError as error:
        return Finding("FAIL", str(error))


def _database(app: App) -> Finding:
    database = app.database
    if database.file and not database.file.exists():
        return Finding("note", f"none yet at {database.file}. The first start makes it.")
    try:
        check_integrity(database)
        with database.reading() as store:
            if not is_current(store.connection):
                return Finding(
                    "note", "empty, or from an older release. The next start sets it up."
                )
            users, ratings = store.users.count(), store.ratings.count()
    except UnavailableError as error:
        return Finding("FAIL", f"{error}. Check TUNEKIN_DATABASE_URL, and that its server is up.")
    except StorageError as error:
        return Finding("FAIL", str(error))
    place = database.file or "PostgreSQL"
    return Finding("ok", f"{place}; users: {users:,}; likes and dislikes: {ratings:,}.")


def _model(app: App) -> Finding:
    with app.database.reading() as store:
        build = current_build(store)
    served = app.models.pick_up(verify=True)
    if served is None:
        remedy = "The next start builds it, and no like is lost."
        if build and build.recipe == app.models.recipe:
            return Finding("FAIL", f"damaged, missing or behind the datasets. {remedy}")
        return Finding("note", f"not built for this release and these settings. {remedy}")
    if not len(served.model.catalogue):
        return Finding("FAIL", "no artists. Unset TUNEKIN_STARTER, or run `tunekin data fetch`.")
    return Finding(
        "ok", f"artists: {len(served.model.catalogue):,}; likes: {served.build.likes:,}."
    )


def _disk(app: App) -> Finding:
    folder = app.settings.folder
    if not os.access(folder, os.W_OK):
        return Finding("FAIL", f"cannot write to {folder}. Mend its owner, or set TUNEKIN_HOME.")
    files = [path.stat() for path in folder.rglob("*") if path.is_file()]
    # A rebuild writes a whole new model before it deletes the old one.
    needed, free = SPARE_BYTES + sum(each.st_size for each in files), shutil.disk_usage(folder).free
    if free < needed:
        advice = f"Free at least {needed // MEGABYTE:,} MB, or move TUNEKIN_HOME."
        return Finding("FAIL", f"only {free // MEGABYTE:,} MB free in {folder}. {advice}")
    if os.name == "posix" and any(each.st_mode & (stat.S_IRGRP | stat.S_IROTH) for each in files):
        return Finding("note", f"others may be able to read the data. Run: chmod -R go= {folder}")
    return Finding("ok", f"{free // MEGABYTE:,} MB free in {folder}.")
