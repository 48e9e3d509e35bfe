"""The time of each command as a whole process, beside a bare import of its main libraries."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from benchmarks.crowd import clear_names
from bot.app import open_app
from bot.settings import Settings

TUNEKIN = str(Path(sys.executable).with_name("tunekin"))
BARE = [sys.executable, "-c", "import numpy, scipy.sparse, sqlalchemy"]


def time_commands(home: Path, chance: random.Random, rounds: int) -> dict[str, float]:
    """Median seconds. Commands that rebuild or read everything run once."""
    with open_app(Settings(home=str(home))) as app:
        model = app.models.served.model
        names = list(clear_names(model).values())
        has_listeners = bool(app.models.served.build.likes > 1_000_000)
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("TUNEKIN_", "TELEGRAM_"))}
    times = defaultdict(list)

    def run(label: str, command: list[str], home: Path = home, stdin: str = "") -> None:
        began, settings = time.monotonic(), inherited | {"TUNEKIN_HOME": str(home)}
        done = subprocess.run(
            command, input=stdin, env=settings, cwd=folder, capture_output=True, text=True
        )
        times[label].append(time.monotonic() - began)
        assert done.returncode == 0, (command, done.stderr)

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "list.txt").write_text("\n".join(chance.choices(names, k=500)))
        for number in range(rounds):
            one, *twenty = chance.sample(names, 21)
            run("bare imports", BARE)
            run("--help", [TUNEKIN, "--help"])
            run("similar", [TUNEKIN, "similar", one])
            run("recommend, 20 likes", [TUNEKIN, "recommend", *twenty])
            run("find, misspelt", [TUNEKIN, "find", one[:2] + one[3:]])
            run("ask", [TUNEKIN, "ask", f"like {one} but calmer"])
            run("inspect, 500 names", [TUNEKIN, "inspect", "list.txt"])
            run("data list", [TUNEKIN, "data", "list"])
            run("chat, one list", [TUNEKIN, "chat"], stdin=f"/similar {one}\n")
            if not has_listeners:
                empty = folder / f"empty{number}"
                run("chat, one list, first start", [TUNEKIN, "chat"], empty, f"/similar {one}\n")
        rows = (f'{user},"{name}"\n' for user in range(100) for name in chance.sample(names, 20))
        (folder / "small.csv").write_text("user,artist\n" + "".join(rows))
        run("doctor", [TUNEKIN, "doctor"])
        run("backup", [TUNEKIN, "backup", "saved.db"])
        run("restore", [TUNEKIN, "restore", "saved.db"], folder / "restored")
        run("data import, 2,000 likes", [TUNEKIN, "data", "import", "small.csv"])
        run("evaluate", [TUNEKIN, "evaluate"])
        run("data remove", [TUNEKIN, "data", "remove", "small"])
    return {label: statistics.median(each) for label, each in times.items()}
