"""The conversation in a terminal. Buttons become numbered choices."""

import contextlib
import re
import shlex
import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import count
from pathlib import Path

from rich.console import Console
from rich.style import Style
from rich.text import Text as RichText

from bot.app import App
from bot.chat.messages import (
    Attachment,
    Button,
    Document,
    Incoming,
    Keyboard,
    Person,
    Reply,
    Tap,
    Text,
)
from bot.english import terminal as words
from data.errors import DataError
from storage.errors import StorageError

USER = Person(0, "you")  # no Telegram user has this id
_STYLES = {"b": Style(bold=True), "i": Style(italic=True), "code": Style(color="cyan")}
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Terminal:
    def __init__(self, app: App, console: Console | None = None) -> None:
        self._app = app
        self._console = console or Console(soft_wrap=True, highlight=False, markup=False)
        self._keyboards: list[Keyboard] = []
        self._last_line = ""

    def run(self) -> None:
        for line in self._lines():
            if line.strip().lower() in words.QUIT:
                break
            if line.strip():
                self.enter(line.strip())

    def enter(self, line: str) -> None:
        choices = self._choices()
        number = int(line) if re.fullmatch(r"\d{1,3}", line) else 0
        content: Text | Tap | Document
        tapped = None
        if 0 < number <= len(choices):
            tapped, button = choices[number - 1]
            content = Tap(button.data)
        else:
            answering = self._last_line.lower() == "/import"
            content = _document(f"/import {line}" if answering else line) or Text(line)
        self._last_line = line
        try:
            reply = self._app.answer(Incoming(USER, USER.id, content))
        except StorageError as error:
            self._console.print(words.NOT_SAVED.format(cause=error))
        else:
            self._show(reply, tapped)

    def _lines(self) -> Iterator[str]:
        if not sys.stdin.isatty():
            for line in sys.stdin.buffer:
                text = line.decode("utf-8-sig", errors="replace")
                self._console.print(f"> {_CONTROL.sub('', text.strip())}")
                yield text
            return
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 (gives input() editing and history)
        self._console.print(words.GREETING)
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            while True:
                yield input("> ")

    def _choices(self) -> list[tuple[int, Button]]:
        return [
            (index, button)
            for index, keyboard in enumerate(self._keyboards)
            for row in keyboard
            for button in row
            if button.data
        ]

    def _show(self, reply: Reply, tapped: int | None) -> None:
        if reply.toast:
            self._console.print(_CONTROL.sub("", reply.toast))
        shown = [each for each in reply.messages if each.replaces != "buttons"]
        for message in reply.messages:
            if message.replaces == "buttons" and tapped is not None:
                self._keyboards[tapped] = message.buttons
        # The numbers on screen stay good until new ones are printed, or an answer is expected.
        if any(each.buttons or each.asks or each.replaces for each in shown):
            self._keyboards = []
        for message in shown:
            self._console.print(to_rich(message.text))
            if message.attachment:
                self._console.print(_save(message.attachment))
            self._show_buttons(message.buttons)
        self._console.print()

    def _show_buttons(self, keyboard: Keyboard) -> None:
        numbers = count(len(self._choices()) + 1)
        self._keyboards.append(keyboard)
        for row in keyboard:
            labels = [
                f"[{next(numbers)}] {each.label}" if each.data else f"{each.label}: {each.url}"
                for each in row
            ]
            self._console.print(_CONTROL.sub("", f"  {'   '.join(labels)}"), style="cyan")


class _HtmlReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text = RichText()
        self._styles = [Style()]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._styles.append(
            self._styles[-1] + _STYLES.get(tag, Style(link=dict(attrs).get("href")))
        )

    def handle_endtag(self, tag: str) -> None:
        self._styles.pop()

    def handle_data(self, data: str) -> None:
        self.text.append(_CONTROL.sub("", data), self._styles[-1])


def to_rich(html: str) -> RichText:
    reader = _HtmlReader()
    reader.feed(html)
    reader.close()
    return reader.text


def _document(line: str) -> Document | None:
    """The file of "/import PATH", quoted or escaped as a terminal pastes it."""
    command, _, argument = line.partition(" ")
    if command.lower() != "/import" or not argument:
        return None
    spellings = [argument.strip()]
    with contextlib.suppress(ValueError):
        spellings.append(" ".join(shlex.split(argument)))
    for spelling in spellings:
        with contextlib.suppress(OSError, RuntimeError, ValueError):
            if (path := Path(spelling).expanduser()).is_file():
                return Document(path.name, path.stat().st_size, lambda: _read(path))
    return None


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise DataError(words.UNREADABLE.format(name=path.name, cause=error.strerror)) from None


def _save(attachment: Attachment) -> str:
    """Into the working folder, never over an existing file."""
    first = Path(attachment.name)
    numbered = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
    path = next(each for each in numbered if not each.exists())
    try:
        path.write_bytes(attachment.content)
    except OSError as error:
        return words.UNWRITABLE.format(name=path, cause=error.strerror)
    return words.SAVED.format(name=path)
