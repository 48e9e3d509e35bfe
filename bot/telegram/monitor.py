"""How the running bot is doing: its troubles and counters, and the endpoints that show them."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from telegram.error import Conflict, InvalidToken, TelegramError

from bot.errors import WorkError
from bot.telegram.api import WRONG_TOKEN, Backoff, cause
from storage.database import Database
from storage.errors import StorageError

log = logging.getLogger(__name__)

Result = TypeVar("Result")

REPEAT_SECONDS = 600
CONFLICT = (
    "Another program is taking this bot's updates (409 Conflict). "
    "Stop it, or give each its own token. Several replicas need --webhook."
)


class Monitor:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._troubles: dict[str, str] = {}
        self._logged_at: dict[str, float] = {}
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        self.updates = self._counter("updates", "Updates, by what became of them")
        self.calls = self._counter("calls", "Calls that deliver replies, by how they ended")
        self.handling = Histogram(
            "tunekin_handling_seconds", "Time to handle an update", registry=self._registry
        )
        self._inbox = self._gauge("updates_waiting", "Updates stored and not yet handled")
        self._outbox = self._gauge("replies_waiting", "Calls owed to Telegram")
        self._healthy = self._gauge("healthy", "1 while /healthz answers 200")

    def trouble(self, part: str, error: Exception) -> None:
        """Note that a part of the bot is failing. A lasting trouble is logged now and then."""
        line = self._troubles[part] = _describe(error)
        now = time.monotonic()
        if now >= self._logged_at.get(line, -REPEAT_SECONDS) + REPEAT_SECONDS:
            recent = self._logged_at.items()
            self._logged_at = {old: at for old, at in recent if at > now - REPEAT_SECONDS}
            self._logged_at[line] = now
            foreseen = isinstance(error, TelegramError | StorageError | OSError)
            log.warning("%s", line, exc_info=None if foreseen else error)

    def fine(self, part: str) -> None:
        self._troubles.pop(part, None)

    async def insist(self, part: str, attempt: Callable[[], Awaitable[Result]]) -> Result:
        """Try until it works, for as long as Telegram or the database is at fault."""
        backoff = Backoff()
        while True:
            try:
                result = await attempt()
            except InvalidToken:
                raise WorkError(WRONG_TOKEN) from None
            except (TelegramError, StorageError) as error:
                self.trouble(part, error)
                await backoff.pause(error)
            else:
                self.fine(part)
                return result

    def endpoints(self) -> web.Application:
        app = web.Application()
        app.add_routes([web.get("/healthz", self._health), web.get("/metrics", self._metrics)])
        return app

    async def _health(self, _request: web.Request) -> web.Response:
        await self._look()
        lines = "\n".join(sorted(set(self._troubles.values())))
        return web.Response(text=f"{lines or 'ok'}\n", status=503 if lines else 200)

    async def _metrics(self, _request: web.Request) -> web.Response:
        await self._look()
        body = generate_latest(self._registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _look(self) -> None:
        try:
            await asyncio.to_thread(self._count_waiting)
            self.fine("database")
        except StorageError as error:
            self.trouble("database", error)
            self._inbox.set(float("nan"))
            self._outbox.set(float("nan"))
        self._healthy.set(not self._troubles)

    def _count_waiting(self) -> None:
        with self._database.reading() as store:
            self._inbox.set(store.inbox.count())
            self._outbox.set(store.outbox.count())

    def _counter(self, name: str, meaning: str) -> Counter:
        return Counter(f"tunekin_{name}", meaning, ["outcome"], registry=self._registry)

    def _gauge(self, name: str, meaning: str) -> Gauge:
        return Gauge(f"tunekin_{name}", meaning, registry=self._registry)


def _describe(error: Exception) -> str:
    if isinstance(error, Conflict):
        return CONFLICT
    if isinstance(error, InvalidToken):
        return WRONG_TOKEN
    if isinstance(error, TelegramError):
        return f"Telegram is not answering as it should: {cause(error)}. Trying again."
    if isinstance(error, StorageError | OSError):
        return f"{str(error).rstrip('.')}. Trying again."
    return f"Unexpected {type(error).__name__}. Trying again."
