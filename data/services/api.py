"""Ask a service's JSON API while a user waits: politely paced, and never for long."""

import logging
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib.metadata import version
from time import monotonic, sleep
from typing import NamedTuple, TypeVar

import httpx
import msgspec

from data.errors import DataError

T = TypeVar("T")

PATIENCE = 12.0  # seconds for one question, with its queueing and retries
TRIES = 3
LONGEST_ANSWER = 8 << 20

# httpx logs every address that it asks, and addresses hold keys and users' names.
logging.getLogger("httpx").setLevel(logging.WARNING)


class Answer(NamedTuple):
    status: int
    body: bytes
    asked_wait: float


def is_busy(answer: Answer) -> bool:
    return answer.status in (408, 429) or answer.status >= 500


@dataclass
class Service:
    """One for the whole process, so that all threads share its pace."""

    name: str
    interval: float  # seconds from one request to the next
    _free_at: float = 0.0
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def get(
        self,
        url: str,
        parameters: Mapping[str, str | int],
        contact: str = "",
        should_retry: Callable[[Answer], bool] = is_busy,
    ) -> Answer:
        deadline = monotonic() + PATIENCE
        agent = f"tunekin/{version('tunekin')}" + (f" ( {contact} )" if contact else "")
        with httpx.Client(headers={"User-Agent": agent}, follow_redirects=True) as client:
            for _ in range(TRIES):
                if not self._take_turn(deadline):
                    break
                try:
                    answer = _fetch(client, url, parameters, deadline)
                except httpx.RequestError:  # its text can hold the address
                    continue
                if not should_retry(answer):
                    return answer
                self._hold_off(answer.asked_wait)
        raise self.down()

    def decode(self, answer: Answer, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(answer.body, type=kind, strict=False)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise self.down() from None

    def down(self) -> DataError:
        return DataError(f"{self.name} is down or busy just now. Try again in a few minutes.")

    def _take_turn(self, deadline: float) -> bool:
        """Wait for the next free moment, unless that leaves no time for an answer."""
        with self._lock:
            start = max(self._free_at, monotonic())
            if start > deadline - PATIENCE / 4:
                return False
            self._free_at = start + self.interval
        sleep(max(0, start - monotonic()))
        return True

    def _hold_off(self, seconds: float) -> None:
        with self._lock:
            self._free_at = max(self._free_at, monotonic() + seconds)


def _fetch(
    client: httpx.Client, url: str, parameters: Mapping[str, str | int], deadline: float
) -> Answer:
    timeout = max(deadline - monotonic(), 0.01)
    with client.stream("GET", url, params=parameters, timeout=timeout) as response:
        body = bytearray()
        for block in response.iter_bytes():
            body += block
            if len(body) > LONGEST_ANSWER or monotonic() > deadline:
                raise httpx.ReadError("The answer does not end")
    return Answer(response.status_code, bytes(body), asked_wait(response))


def asked_wait(response: httpx.Response) -> int:
    """Seconds, up to ten minutes."""
    asked = response.headers.get("Retry-After") or response.headers.get("X-RateLimit-Reset-In", "")
    return min(int(asked[:9]), 600) if asked.isdecimal() else 0
