"""Give stored updates to the conversation.

One transaction holds an update's effect, its removal from the inbox and the reply it is owed.
So wherever the process dies, the effect happens exactly once.
"""

import logging
import time
from collections.abc import Callable
from contextlib import closing, suppress

import msgspec

from bot.app import App
from bot.chat.messages import Errand, GroupEvent, Reply
from bot.english import transport as words
from bot.telegram.arrivals import Arrival
from bot.telegram.monitor import Monitor
from bot.telegram.parcels import notice, pack
from storage.claims import Claim
from storage.errors import StorageError
from storage.inbox import Waiting
from storage.store import Store

log = logging.getLogger(__name__)

ATTEMPTS = 3
RETRY_SECONDS = 0.2
STORAGE_RETRY_SECONDS = 2
STORAGE_PATIENCE_SECONDS = 3600
ERRAND_CLAIMS = 64
BATCH_SECONDS = 0.015


class Handler:
    """Its methods block, may run in many threads and processes, and say if they found work."""

    def __init__(
        self,
        app: App,
        monitor: Monitor,
        bot_name: str,
        download: Callable[[str], bytes],
        on_errand: Callable[[], object],
    ) -> None:
        self._database = app.database
        self._conversation = app.conversation
        self._monitor = monitor
        self._bot_name = bot_name
        self._download = download
        self._on_errand = on_errand
        # On PostgreSQL transactions overlap instead, and holding several users could deadlock.
        self._batch_seconds = BATCH_SECONDS if app.database.is_sqlite else 0

    def handle_next(self) -> bool:
        """Handle the next update, and on SQLite a few more, which share one wait for the disk."""
        row, errands = None, []
        try:
            with self._database.transaction() as store:
                commit_at = time.monotonic() + self._batch_seconds
                while following := store.inbox.take_next():
                    row = following
                    with self._monitor.handling.time():
                        errands.append(self._handle(store, row))
                    if errands[-1]:
                        store.inbox.change(row.id, slow=True)
                    if time.monotonic() >= commit_at:
                        break
        except Exception as error:
            if row is None:
                raise
            self._note_failure(row, error)  # those before it are rolled back, and come again
            return True
        if row:
            self._monitor.fine("saving")
            self._monitor.updates.labels("handled").inc(errands.count(None))
        if any(errands):
            self._on_errand()
        return row is not None

    def run_next_errand(self) -> bool:
        with self._database.reading() as store:
            row_ids = store.inbox.slow_ids(ERRAND_CLAIMS)
        for row_id in row_ids:
            with closing(Claim(self._database, f"errand-{row_id % ERRAND_CLAIMS}")) as claim:
                if claim.acquire():
                    self._run_errand(row_id)
                    return True
        return False

    def _run_errand(self, row_id: int) -> None:
        """An errand cannot be stored, so the conversation is asked for it again."""
        row = None
        try:
            with self._database.transaction() as store:
                row = store.inbox.take(row_id)
                if row is None or not (errand := self._handle(store, row)):
                    return
                # Counted beforehand, in case this very errand is what brings the process down.
                store.inbox.change(row_id, attempts=row.attempts + 1)
            conclude = errand.run()
            with self._database.transaction() as store:
                if store.inbox.take(row_id):
                    self._finish(store, row, Arrival.decode(row.content), conclude(store))
            self._monitor.updates.labels("handled").inc()
        except Exception as error:
            if row is None:
                raise
            self._note_failure(row, error)

    def _handle(self, store: Store, row: Waiting) -> Errand | None:
        if row.attempts >= ATTEMPTS:
            self._set_aside(store, row)
            return None
        arrival = Arrival.decode(row.content)
        outcome = self._conversation.handle(store, arrival.incoming(self._bot_name, self._download))
        if isinstance(outcome, Errand):
            return outcome
        self._finish(store, row, arrival, outcome)
        return None

    def _finish(self, store: Store, row: Waiting, arrival: Arrival, reply: Reply) -> None:
        store.inbox.remove(row.id)
        store.outbox.add(pack(arrival, reply))

    def _set_aside(self, store: Store, row: Waiting) -> None:
        store.inbox.remove(row.id)
        with suppress(msgspec.DecodeError, KeyError):  # unreadable, so there is nobody to tell
            arrival = Arrival.decode(row.content)
            if not isinstance(arrival.content, GroupEvent):
                store.outbox.add(pack(arrival, notice(arrival, words.APOLOGY)))
        self._monitor.updates.labels("set_aside").inc()
        log.error("An update failed %d times, and was set aside with an apology.", ATTEMPTS)

    def _note_failure(self, row: Waiting, error: Exception) -> None:
        now = time.time()
        if isinstance(error, StorageError) and now < row.received_at + STORAGE_PATIENCE_SECONDS:
            # Hardly this update's fault, so it costs no attempt.
            with self._database.transaction() as store:
                store.inbox.change(
                    row.id, attempts=row.attempts, due_at=now + STORAGE_RETRY_SECONDS
                )
            self._monitor.trouble("saving", error)
            return
        with self._database.transaction() as store:
            store.inbox.change(row.id, attempts=row.attempts + 1, due_at=now + RETRY_SECONDS)
        if row.attempts == 0:
            log.error("Handling an update failed.", exc_info=error)
