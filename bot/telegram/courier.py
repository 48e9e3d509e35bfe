"""Send what the outbox holds: each chat in order, and no chat waiting for another.

Among replicas only the holder of a claim sends, since the flood limits count the bot as a whole.
"""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from telegram import Bot
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    RetryAfter,
    TelegramError,
)

from bot.app import App
from bot.telegram.api import Backoff, cause
from bot.telegram.monitor import Monitor
from bot.telegram.pacing import SendLimits
from bot.telegram.parcels import AnyParcel, Post, unpack
from bot.telegram.sending import moved, next_best, send
from storage.claims import Claim
from storage.errors import StorageError
from storage.outbox import Owed
from storage.receipts import Receipts

log = logging.getLogger(__name__)

PARCELS_AT_ONCE = 500  # most of them waiting for their turn
CLAIM_SECONDS = 1
ANSWER_SECONDS = 150  # by then Telegram has forgotten the query
FAILURES_WHILE_OTHERS_ARRIVE = 12


class Courier:
    def __init__(self, app: App, bot: Bot, monitor: Monitor, on_sent: Callable[[], None]) -> None:
        self._database = app.database
        self._bot = bot
        self._monitor = monitor
        self._on_sent = on_sent
        self._limits = SendLimits(app.settings.send_rate)
        self._thread = ThreadPoolExecutor(1, "courier")
        self._claim = Claim(app.database, "courier")
        self._is_sender = False
        self._claimed_at = -math.inf
        self._under_way: dict[Owed, asyncio.Task[None]] = {}
        self._sent = Receipts(app.database)
        self._last_arrival = 0.0

    @property
    def is_busy(self) -> bool:
        return bool(self._under_way or self._sent.ids)

    async def dispatch(self) -> None:
        """Strike off what has been sent, and start on what is next."""
        if time.monotonic() >= self._claimed_at + CLAIM_SECONDS:
            await self._keep_claim()
        sent, taken = list(self._sent.ids), list(self._under_way)
        fresh = await asyncio.wrap_future(self._thread.submit(self._exchange, sent, taken))
        self._sent.drop_first(len(sent))
        for owed in fresh:
            self._under_way[owed] = asyncio.create_task(self._carry(owed))

    async def close(self) -> None:
        self._abandon()
        await asyncio.wrap_future(self._thread.submit(self._close))

    def _abandon(self) -> None:
        while self._under_way:
            self._under_way.popitem()[1].cancel()

    def _close(self) -> None:
        with suppress(StorageError), closing(self._claim):  # at worst they are sent again
            self._strike_off(self._sent.ids)
            self._sent.drop_first(len(self._sent.ids))

    def _exchange(self, sent: list[int], taken: list[Owed]) -> list[Owed]:
        self._strike_off(sent)
        if not self._is_sender:
            return []
        answer_ids = [each.id for each in taken if each.chat_id is None]
        chats = [each.chat_id for each in taken if each.chat_id is not None]
        with self._database.reading() as store:
            answers = store.outbox.answers(answer_ids, PARCELS_AT_ONCE - len(answer_ids))
            posts = store.outbox.first_of_each_chat(chats, PARCELS_AT_ONCE - len(chats))
        return answers + posts

    def _strike_off(self, sent: list[int]) -> None:
        if sent:
            with self._database.transaction(durable=False) as store:
                store.outbox.remove(sent)

    async def _keep_claim(self) -> None:
        was_sender, self._is_sender = self._is_sender, False
        try:
            self._is_sender = await asyncio.wrap_future(self._thread.submit(self._hold, was_sender))
        finally:
            if not self._is_sender:
                self._abandon()
        self._claimed_at = time.monotonic()

    def _hold(self, was_sender: bool) -> bool:
        if not was_sender:
            if not self._claim.acquire():
                return False
            self._sent.recover()
        self._claim.renew()
        return True

    async def _carry(self, owed: Owed) -> None:
        try:
            await self._deliver(unpack(owed.content))
        except Exception:
            log.exception("A reply could not be sent, and was dropped.")
        del self._under_way[owed]
        self._sent.add(owed.id)
        self._on_sent()

    async def _deliver(self, parcel: AnyParcel | None) -> None:
        while parcel:
            try:
                await self._persist(parcel)
                return
            except ChatMigrated as error:
                parcel = moved(parcel, error.new_chat_id) if isinstance(parcel, Post) else None
            except BadRequest as error:
                self._monitor.calls.labels("refused").inc()
                if isinstance(parcel, Post) and not parcel.message.replaces:
                    log.warning("Telegram refused a message: %s.", cause(error))
                parcel = next_best(parcel, error.message) if isinstance(parcel, Post) else None
            except Forbidden:  # blocked by the user, or removed from the group
                self._monitor.calls.labels("blocked").inc()
                return

    async def _persist(self, parcel: AnyParcel) -> None:
        """Outlast any outage, but give up on a parcel that fails while others get through."""
        backoff, failures, failed_at = Backoff(), 0, math.inf
        while failures < FAILURES_WHILE_OTHERS_ARRIVE:
            if isinstance(parcel, Post):
                await self._limits.turn(parcel.route.chat_id)
            elif time.time() > parcel.packed_at + ANSWER_SECONDS:
                return
            try:
                await send(self._bot, parcel)
            except (BadRequest, ChatMigrated, Forbidden):
                raise
            except RetryAfter as error:
                self._monitor.calls.labels("throttled").inc()
                await backoff.pause(error)
            except TelegramError as error:
                self._monitor.calls.labels("failed").inc()
                self._monitor.trouble("sending", error)
                failures += self._last_arrival > failed_at
                failed_at = time.monotonic()
                await backoff.pause(error)
            else:
                self._monitor.calls.labels("sent").inc()
                self._monitor.fine("sending")
                self._last_arrival = time.monotonic()
                return
        log.error("Telegram keeps failing on one reply, which was dropped.")
