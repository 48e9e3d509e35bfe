"""Store each update that is meant for the bot, once, before Telegram is told that it arrived."""

import asyncio
import hashlib
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from telegram import Update

from bot.app import App
from bot.chat.messages import ChatMoved, GroupEvent, InlineQuery, MemberLeft
from bot.english import transport as words
from bot.telegram.allow_list import AllowList
from bot.telegram.arrivals import Arrival
from bot.telegram.monitor import Monitor
from bot.telegram.pacing import Pace, lift
from bot.telegram.parcels import notice, pack, pack_aside
from bot.telegram.updates import Translator
from storage.errors import StorageError
from storage.inbox import Entry
from storage.outbox import Debt

log = logging.getLogger(__name__)

FLOOD_BURST = 30
FLOOD_GAP_SECONDS = 0.5
KEYSTROKE_GAP_SECONDS = 0.1  # inline queries come as people type
REFUSAL_GAP_SECONDS = 60


class Admitted(NamedTuple):
    fingerprint: int
    entry: Entry | None
    debts: Sequence[Debt] = ()


class Intake:
    def __init__(
        self, app: App, translator: Translator, monitor: Monitor, on_stored: Callable[[], None]
    ) -> None:
        self._database = app.database
        self._translator = translator
        self._monitor = monitor
        self._on_stored = on_stored
        self._thread = ThreadPoolExecutor(1, "intake")
        self._committing = asyncio.Lock()
        self._unsaved: list[Admitted] = []
        self._next_commit: asyncio.Task[None] | None = None
        self._allow_list = AllowList(app.database, app.settings.allowed)
        quicker = lift(app.settings.send_rate)
        self._senders = Pace(FLOOD_BURST, FLOOD_GAP_SECONDS / quicker)
        self._typists = Pace(FLOOD_BURST, KEYSTROKE_GAP_SECONDS / quicker)
        self._refusals = Pace(3, REFUSAL_GAP_SECONDS)
        self._warned: set[int] = set()

    async def admit(self, updates: Sequence[Any]) -> list[Admitted]:
        """What there is to store of these. The rest never reaches the disk."""
        return await asyncio.wrap_future(self._thread.submit(self._admit_all, updates))

    async def store(self, admitted: Sequence[Admitted]) -> None:
        """Returns once they are on disk. Callers that have to wait share the next commit."""
        if admitted:
            self._unsaved += admitted
            self._next_commit = self._next_commit or asyncio.create_task(self._commit())
            await asyncio.shield(self._next_commit)

    async def _commit(self) -> None:
        async with self._committing:
            admitted, self._unsaved, self._next_commit = self._unsaved, [], None
            await asyncio.wrap_future(self._thread.submit(self._store, admitted))
        self._on_stored()

    def _admit_all(self, updates: Sequence[Any]) -> list[Admitted]:
        admitted = []
        for raw in updates:
            try:
                update = Update.de_json(raw)
                arrival = self._translator.translate(update)
                if each := arrival and self._admit(_fingerprint(update), arrival):
                    admitted.append(each)
            except StorageError:
                raise
            except Exception:  # one unreadable update must not hold up those behind it
                log.exception("An update could not be read, and was passed over.")
        self._monitor.updates.labels("ignored").inc(len(updates) - len(admitted))
        return admitted

    def _store(self, admitted: Sequence[Admitted]) -> None:
        distinct = {each.fingerprint: each for each in admitted}
        with self._database.transaction() as store:
            unseen = store.inbox.unseen(list(distinct))
            fresh = [each for each in distinct.values() if each.fingerprint in unseen]
            store.inbox.add([each.entry for each in fresh if each.entry])
            store.outbox.add([debt for each in fresh for debt in each.debts])
        self._monitor.updates.labels("repeated").inc(len(admitted) - len(fresh))

    def _admit(self, fingerprint: int, arrival: Arrival) -> Admitted | None:
        now, lane, chat_id = time.monotonic(), _lane(arrival), arrival.route.chat_id
        if not self._allow_list.lets_in(arrival):
            if self._refusals.wait(chat_id, now):
                return None
            self._refusals.book(chat_id, now)
            self._monitor.updates.labels("refused").inc()
            refusal = notice(arrival, words.private_bot(chat_id))
            return Admitted(fingerprint, None, pack(arrival, refusal))
        wait, debts = 0.0, list[Debt]()
        if isinstance(arrival.content, InlineQuery):
            if self._typists.wait(lane, now):
                return None  # it changes nothing, and a late answer is of no use
            self._typists.book(lane, now)
        elif not isinstance(arrival.content, GroupEvent):
            wait, debts = self._slow_down(arrival, lane, now)
        entry = Entry(lane, chat_id, arrival.encode(), time.time() + wait)
        return Admitted(fingerprint, entry, debts)

    def _slow_down(self, arrival: Arrival, lane: int, now: float) -> tuple[float, list[Debt]]:
        """A flood is spread out, never dropped. Its sender is told once, until they have rested."""
        self._warned = {each for each in self._warned if not self._senders.is_rested(each, now)}
        wait = self._senders.book(lane, now)
        if wait < FLOOD_GAP_SECONDS or lane in self._warned:
            return wait, []
        self._warned.add(lane)
        return wait, pack_aside(arrival, words.SLOW_DOWN)


def _lane(arrival: Arrival) -> int:
    """Whose updates this one must stay in order with."""
    content = arrival.content
    if isinstance(content, MemberLeft):
        return content.user_id
    if isinstance(content, ChatMoved):
        return content.new_id
    if arrival.sender is None or isinstance(content, GroupEvent):
        return arrival.route.chat_id
    return arrival.sender.id


def _fingerprint(update: Update) -> int:
    """The id alone will not do: after an idle week, Telegram starts counting anew."""
    query = update.callback_query or update.inline_query
    event = update.message or update.my_chat_member
    place = (event.chat.id, event.date.timestamp(), getattr(event, "id", 0)) if event else None
    identity = repr((update.update_id, query.id if query else place))
    return int.from_bytes(hashlib.blake2b(identity.encode(), digest_size=8).digest(), signed=True)
