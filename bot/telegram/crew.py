"""The loops that work off the inbox and the outbox, and how they stop."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from telegram import Bot

from bot.app import App
from bot.telegram.api import download
from bot.telegram.courier import Courier
from bot.telegram.handling import Handler
from bot.telegram.monitor import Monitor

POSTGRES_HANDLERS = 6  # SQLite has one writer, so there a second would only wait
ERRAND_RUNNERS = 4
# Nothing rings for work that falls due later, or that another replica has left.
LOOK_SECONDS = 0.25
ERRAND_LOOK_SECONDS = 1
REPLICA_REPLY_SECONDS = 0.05
TROUBLE_SECONDS = 1
SCRUB_SECONDS = 2
PRUNE_SECONDS = 600
GRACE_SECONDS = 4  # once for handling and once for sending, within the 10 that Docker allows


class Crew:
    def __init__(self, app: App, bot: Bot, monitor: Monitor) -> None:
        loop = asyncio.get_running_loop()

        def fetch(file_id: str) -> bytes:
            return asyncio.run_coroutine_threadsafe(download(bot, file_id), loop).result()

        self._database = app.database
        self._monitor = monitor
        self._updates, self._errands, self._replies = (asyncio.Event() for _ in range(3))
        self._handler = Handler(
            app, monitor, bot.username, fetch, lambda: loop.call_soon_threadsafe(self._errands.set)
        )
        self._courier = Courier(app, bot, monitor, self._replies.set)
        self._handlers = 1 if app.database.is_sqlite else POSTGRES_HANDLERS
        self._stop_by: float | None = None
        self._handling_is_over = False

    def wake(self) -> None:
        self._updates.set()
        self._replies.set()

    def stop(self) -> None:
        """Finish what is under way, and for a few seconds more what is due. The rest keeps."""
        self._stop_by = time.monotonic() + GRACE_SECONDS
        self._errands.set()
        self.wake()

    async def run(self) -> None:
        """Returns some time after `stop`."""
        sending, tidying = asyncio.create_task(self._send()), asyncio.create_task(self._tidy())
        quick = (self._handler.handle_next, self._updates, LOOK_SECONDS)
        slow = (self._handler.run_next_errand, self._errands, ERRAND_LOOK_SECONDS)
        jobs = [quick] * self._handlers + [slow] * ERRAND_RUNNERS
        await asyncio.gather(*(self._work(*job) for job in jobs))
        self._handling_is_over = True
        self._replies.set()
        with suppress(TimeoutError):
            await asyncio.wait_for(sending, GRACE_SECONDS)
        tidying.cancel()
        await self._courier.close()
        await self._try("tidying", asyncio.to_thread(self._database.scrub))

    async def _work(self, step: Callable[[], bool], bell: asyncio.Event, patience: float) -> None:
        thread = ThreadPoolExecutor(1, step.__name__)
        while self._stop_by is None or time.monotonic() < self._stop_by:
            bell.clear()
            if await self._try(step.__name__, asyncio.wrap_future(thread.submit(step))):
                self.wake()
            elif self._stop_by is None:
                await _wait(bell, patience)
            else:
                return

    async def _send(self) -> None:
        patience = LOOK_SECONDS if self._database.is_sqlite else REPLICA_REPLY_SECONDS
        while True:
            last_round = self._handling_is_over
            self._replies.clear()
            await self._try("dispatching", self._courier.dispatch())
            if last_round and not self._courier.is_busy:
                return
            await _wait(self._replies, patience)

    async def _tidy(self) -> None:
        prune_at = 0.0
        while True:
            await asyncio.sleep(SCRUB_SECONDS)
            if time.monotonic() >= prune_at:
                prune_at = time.monotonic() + PRUNE_SECONDS
                await self._try("tidying", asyncio.to_thread(self._prune))
            await self._try("tidying", asyncio.to_thread(self._database.scrub))

    def _prune(self) -> None:
        with self._database.transaction() as store:
            store.inbox.prune()

    async def _try(self, part: str, work: Awaitable[object]) -> object:
        try:
            result = await work
        except Exception as error:  # whatever it is, the loops must go on
            self._monitor.trouble(part, error)
            await asyncio.sleep(TROUBLE_SECONDS)
            return None
        self._monitor.fine(part)
        return result


async def _wait(bell: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await bell.wait()
