"""What the conversation remembers of one user in one chat. It is stored as JSON."""

import time

from msgspec import Struct

from bot.chat.buttons import Argument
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


class Context(Struct, omit_defaults=True):
    asking: str = ""  # the command that is waiting for its argument
    asked_at: int = 0
    on_yes: tuple[Argument, ...] = ()  # the action and arguments that a typed "yes" stands for
    last_list: int | None = None  # a memo
    script: str = ""  # the script in which this user last typed, unless Latin
    shown: list[tuple[int, list[int]]] = []

    def note_shown(self, artist_ids: list[int]) -> int:
        """Returns this batch's time in milliseconds, later than that of any earlier batch."""
        at = max(now_ms(), self.shown[-1][0] + 1 if self.shown else 0)
        kept = [batch for batch in self.shown if batch[0] > at - LIST_SECONDS * 1000]
        self.shown = [*kept[1 - MAX_BATCHES :], (at, artist_ids)]
        return at

    def shown_since(self, since: int) -> set[int]:
        return {artist for at, batch in self.shown if at >= since for artist in batch}

    def resting(self) -> set[int]:
        return self.shown_since(now_ms() - REST_SECONDS * 1000)
