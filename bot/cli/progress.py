"""Show long work on standard error: as a bar on a terminal, else as a few lines."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

LINE_SECONDS = 10


class Steps:
    def __init__(self, bar: Progress) -> None:
        self._bar = bar
        self._task = bar.add_task("", total=None)
        self._step = ""
        self._next_line_at = 0.0

    def __call__(self, step: str, done: int = 0, total: int | None = None) -> None:
        if step != self._step:
            self._bar.remove_task(self._task)
            self._task = self._bar.add_task(step, total=total)
        self._bar.update(self._task, completed=done)
        if self._bar.disable and (step != self._step or time.monotonic() >= self._next_line_at):
            share = f": {min(done / total, 1):.0%}" if total and step == self._step else ""
            print(f"{step}{share}", file=sys.stderr)
            self._next_line_at = time.monotonic() + LINE_SECONDS
        self._step = step


@contextmanager
def show_progress() -> Iterator[Steps]:
    console = Console(stderr=True)
    text = TextColumn("{task.description}", markup=False)
    columns = (text, BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        yield Steps(bar)
