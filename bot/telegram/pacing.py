"""Telegram's flood limits, and the like for those who write to the bot."""

import asyncio
import time
from collections import deque

USUAL_SEND_RATE = 30
CHAT_BURST = 5
CHAT_GAP_SECONDS = 1.0
GROUP_MESSAGES_A_MINUTE = 20
SAFETY = 1.03  # calls that leave evenly do not arrive evenly


def lift(send_rate: float) -> float:
    """By how much a send rate above Telegram's usual one quickens the pace of a private chat."""
    return max(1.0, send_rate / USUAL_SEND_RATE)


class Pace:
    """For each key: `burst` turns at once, then one every `gap` seconds."""

    def __init__(self, burst: int, gap: float) -> None:
        self.gap = gap
        self._slack = (burst - 1) * gap
        self._rested_at: dict[int, float] = {}

    def wait(self, key: int, now: float) -> float:
        """The seconds until the next turn."""
        return max(0.0, self._rested_at.get(key, now) - self._slack - now)

    def book(self, key: int, now: float) -> float:
        """Take the next turn, and return the seconds until it."""
        wait = self.wait(key, now)
        self._rested_at[key] = max(self._rested_at.pop(key, now), now) + self.gap
        for _ in range(2):  # forget the rested as fast as new keys come
            oldest = next(iter(self._rested_at))
            if oldest != key and (rested_at := self._rested_at.pop(oldest)) > now:
                self._rested_at[oldest] = rested_at
        return wait

    def is_rested(self, key: int, now: float) -> bool:
        return self._rested_at.get(key, now) <= now


class SendLimits:
    """A chat's calls must be made one at a time."""

    def __init__(self, send_rate: float) -> None:
        self._overall = Pace(1, SAFETY / send_rate)
        self._private = Pace(CHAT_BURST, CHAT_GAP_SECONDS / lift(send_rate))
        self._group_turns: dict[int, deque[float]] = {}

    async def turn(self, chat_id: int) -> None:
        await asyncio.sleep(self.book_chat(chat_id, time.monotonic()))
        # Booked only now, so that a waiting chat takes no turn from the others.
        await asyncio.sleep(self._overall.book(0, time.monotonic()))
        if chat_id < 0:
            self.note_group_turn(chat_id, time.monotonic())

    def book_chat(self, chat_id: int, now: float) -> float:
        wait = self._private.book(chat_id, now)
        turns = self._group_turns.get(chat_id, ())
        if len(turns) == GROUP_MESSAGES_A_MINUTE:
            return max(wait, next(iter(turns)) + 60 * SAFETY - now)
        return wait

    def note_group_turn(self, chat_id: int, now: float) -> None:
        turns = self._group_turns.pop(chat_id, deque(maxlen=GROUP_MESSAGES_A_MINUTE))
        turns.append(now)
        self._group_turns[chat_id] = turns
        while self._group_turns[oldest := next(iter(self._group_turns))][-1] < now - 60 * SAFETY:
            del self._group_turns[oldest]
