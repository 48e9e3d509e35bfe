"""Background work of a running bot: rebuild the model when it is worth it, and tidy up."""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from bot.library.models import Build, Models, current_build
from bot.settings import Settings
from storage.backlog import Cause, Waiting
from storage.database import Database
from storage.errors import StorageError

log = logging.getLogger(__name__)

CHECK_SECONDS = 2
TIDY_SECONDS = 600
RETRY_SECONDS = 60
MIN_REST_SECONDS = 10
REST_FACTOR = 10  # rebuilding takes at most a tenth of the time
WORTHWHILE_SHARE = 0.002  # of the model's likes; fewer changes wait
LONGEST_WAIT_SECONDS = 24 * 3600


def rebuild_is_due(build: Build | None, waiting: Mapping[Cause, Waiting], now: float) -> bool:
    if build is None or "datasets" in waiting:
        return True
    rested = now - build.started_at - build.seconds
    if "forget" in waiting:
        return rested >= build.seconds
    if not waiting or rested < max(MIN_REST_SECONDS, REST_FACTOR * build.seconds):
        return False
    changes = sum(each.size for each in waiting.values())
    waited = now - min(each.since for each in waiting.values())
    return changes >= WORTHWHILE_SHARE * build.likes or waited >= LONGEST_WAIT_SECONDS


@contextmanager
def upkeep(settings: Settings, models: Models) -> Iterator[None]:
    stopping = threading.Event()
    thread = threading.Thread(target=_keep, args=(settings, models, stopping), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def _keep(settings: Settings, models: Models, stopping: threading.Event) -> None:
    tidy_at = 0.0
    while not stopping.wait(CHECK_SECONDS):
        try:
            if _needs_build(models) and not _build_apart(settings, stopping):
                stopping.wait(RETRY_SECONDS)
            models.pick_up()
            if time.time() >= tidy_at:
                with models.database.transaction() as store:
                    store.conversations.drop_expired_memos()
                    store.ballots.drop_abandoned()
                tidy_at = time.time() + TIDY_SECONDS
        except (StorageError, OSError) as error:
            log.warning("Upkeep will try again: %s", error)
        except Exception:  # were this thread to end, the model would never be rebuilt again
            log.exception("Upkeep failed, and will try again")
            stopping.wait(RETRY_SECONDS)


def _needs_build(models: Models) -> bool:
    with models.database.reading() as store:
        build, waiting = current_build(store), store.backlog.waiting()
    # Another release's model is left alone, or replicas would fight during an upgrade.
    damaged = build is not None and build.recipe == models.recipe and models.pick_up() is None
    return damaged or rebuild_is_due(build, waiting, time.time())


def _build_apart(settings: Settings, stopping: threading.Event) -> bool:
    """In a process of its own, a build neither holds the GIL nor leaves memory behind."""
    process = multiprocessing.get_context("spawn").Process(target=_build, args=(settings,))
    process.start()
    while process.is_alive():
        if stopping.wait(0.1):
            process.kill()
    if process.exitcode and not stopping.is_set():
        log.warning("The model was not rebuilt; the old one stays in use. Run `tunekin doctor`.")
    return not process.exitcode


def _build(settings: Settings) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C stops
    if hasattr(os, "nice"):
        os.nice(10)
    models = Models(Database(settings.database_url, settings.folder), starter=settings.starter)
    try:
        with models.database.lock("build"):
            if _needs_build(models):  # another replica may have built meanwhile
                models.build()
    except (StorageError, OSError) as error:
        raise SystemExit(str(error)) from None
