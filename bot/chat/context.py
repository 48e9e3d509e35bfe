"""What the conversation remembers of one user in one chat. It is stored as JSON."""

import time
import zlib

from msgspec import Struct

from bot.chat.buttons import Argument
from bot.chat.scripts import Habit
from engine.request import Condition

DAY = 24 * 3600
REST_SECONDS = 3 * DAY  # how long a shown and ignored artist stays out of new lists
LIST_SECONDS = 30 * DAY  # how long a list's buttons work
MAX_BATCHES = 500
DEFAULT_COUNT = 5
MAX_COUNT = 20


def now_ms() -> int:
    return time.time_ns() // 1_000_000


class Query(Struct, frozen=True, omit_defaults=True):
    """A request for a list, as the user put it."""

    seeds: tuple[int, ...] = ()
    avoid: tuple[int, ...] = ()
    conditions: tuple[Condition, ...] = ()
    count: int = DEFAULT_COUNT
    group: bool = False  # for all who joined the chat, rather than for the sender

    @property
    def topic(self) -> int:
        """The same for queries that ask the same, however they were worded."""
        wishes = sorted((each.kind, each.value, each.wanted) for each in self.conditions)
        return zlib.crc32(repr((self.seeds, wishes)).encode())


class Batch(Struct, array_like=True):
    at: int  # milliseconds
    topic: int
    artist_ids: list[int]


class Context(Struct, omit_defaults=True):
    asking: str = ""  # the command that is waiting for its argument
    asked_at: int = 0
    on_yes: tuple[Argument, ...] = ()  # the action and arguments that a typed "yes" stands for
    last_list: int | None = None  # a memo
    topic: int | None = None  # the one artist whom the last reply was about
    habit: Habit = Habit()
    shown: list[Batch] = []

    def note_shown(self, query: Query, artist_ids: list[int]) -> int:
        """Returns this batch's time, later than that of any earlier batch."""
        at = max(now_ms(), self.shown[-1].at + 1 if self.shown else 0)
        kept = [batch for batch in self.shown if batch.at > at - LIST_SECONDS * 1000]
        self.shown = [*kept[1 - MAX_BATCHES :], Batch(at, query.topic, artist_ids)]
        return at

    def left_out(self, query: Query, since: int | None) -> tuple[set[int], set[int]]:
        """Who must not be in this list, and who is only resting.

        A list that continues from `since` repeats nothing. Under conditions only those rest who
        were shown for the same wish, since a refinement should bring the best who fit. Nobody
        rests in a list about a seed.
        """
        barred, resting, topic = set(query.avoid), set(), query.topic
        awake_before = now_ms() - REST_SECONDS * 1000
        for batch in self.shown:
            if since and batch.at >= since:
                barred.update(batch.artist_ids)
            elif batch.at >= awake_before and (batch.topic == topic or not query.conditions):
                resting.update(batch.artist_ids)
        return barred, set() if query.seeds else resting - barred
