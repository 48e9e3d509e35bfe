"""Logs that hold no token, key or message text."""

import logging
import traceback
from collections.abc import Iterator
from typing import Any

from bot.settings import Settings


class DiscreetFormatter(logging.Formatter):
    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[secret]")
        return line

    def formatException(self, ei: Any) -> str:  # noqa: N802
        """An exception's own text may quote what a user wrote, so only its type is shown."""
        return "\nwhich came from\n".join(
            f"Traceback:\n{''.join(traceback.format_tb(each.__traceback__))}{type(each).__name__}"
            for each in _chain(ei[1])
        )


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    secrets = [settings.token.rpartition(":")[2], settings.lastfm_key, settings.webhook_secret]
    handler.setFormatter(DiscreetFormatter(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.INFO)
    logging.getLogger("telegram").setLevel(logging.CRITICAL)  # it quotes whole answers
