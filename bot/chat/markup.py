"""Build message text in which anything that is not markup stays text."""

from collections.abc import Iterable
from typing import Any

from markupsafe import Markup

from bot.chat.messages import Message, Reply

NAME_WIDTH = 80


def message(*lines: str | None, **options: Any) -> Message:
    """Plain strings are escaped, Markup is not, and None is left out."""
    return Message(str(join(lines, "\n")), **options)


def say(*lines: str | None, **options: Any) -> Reply:
    return Reply([message(*lines, **options)])


def join(parts: Iterable[str | None], separator: str = ", ") -> Markup:
    return Markup.escape(separator).join(part for part in parts if part is not None)


def plain(text: str) -> str:
    """For buttons, toasts and the command line, which take no markup."""
    return text.striptags() if isinstance(text, Markup) else text


def shorten(text: str, width: int = NAME_WIDTH) -> str:
    """One line of at most `width` characters."""
    line = " ".join(text.split())
    return line if len(line) <= width else f"{line[: width - 1]}…"


def rows(items: list[Any], width: int) -> list[list[Any]]:
    return [items[start : start + width] for start in range(0, len(items), width)]
