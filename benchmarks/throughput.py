"""Updates answered a second, against stock echo bots, with 50 ms for each Bot API call.

python -m benchmarks.throughput [--home FOLDER]
"""

import argparse
import shutil
import statistics
import tempfile
import time
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from benchmarks.crowd import clear_names, mixed_messages
from bot.app import open_app
from bot.settings import Settings
from tests.botapi import updates
from tests.botapi.process import BotProcess, wait_for
from tests.botapi.server import BotApi

LATENCY_SECONDS = 0.05
USERS = 1000
UPDATES = 3000
SLOW_PEER_UPDATES = 150
ECHO = ("-m", "benchmarks.echo_bot")


def rate(home: Path, messages: Sequence[dict], **options: Any) -> float:
    """From when the backlog appears until its last answer is in. Each message gets one."""
    with (
        BotApi(latency=LATENCY_SECONDS, checks_spec=False) as api,
        BotProcess(api, home, **options) as process,
    ):
        wait_for(lambda: api.calls["getUpdates"])
        started = time.monotonic()
        api.push(*messages)
        wait_for(lambda: len(api.sent) >= len(messages), 600)
        if "program" not in options:
            process.settle()
        assert len(api.sent) == len(messages) and not api.violations
        assert "Traceback" not in process.log, process.log
        return len(messages) / (api.sent[-1].at - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--home", type=Path, help="work on a copy of this, not on the starter")
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder) / "home"
        if given.home:
            shutil.copytree(given.home, home)
        with open_app(Settings(home=str(home))) as app:
            names = list(clear_names(app.models.served.model).values())
        users = [updates.new_user() for _ in range(USERS)]
        messages = list(islice(mixed_messages(users, names), UPDATES))
        print(f"{'tunekin':>8} {'echo':>8} {'echo ×24':>8}")
        ratios = []
        for number in range(given.rounds):
            ours = rate(shutil.copytree(home, home.with_name(f"round{number}")), messages)
            plain = rate(home, messages[:SLOW_PEER_UPDATES], program=ECHO, UPDATES_AT_ONCE="1")
            concurrent = rate(home, messages, program=ECHO, UPDATES_AT_ONCE="24")
            print(f"{ours:8.0f} {plain:8.1f} {concurrent:8.0f}", flush=True)
            ratios.append((ours / plain, ours / concurrent))
    to_plain, to_concurrent = map(statistics.median, zip(*ratios, strict=True))
    print(f"median ratio to the default echo bot: {to_plain:.1f}")
    print(f"median ratio to the echo bot with 24 concurrent updates: {to_concurrent:.2f}")


if __name__ == "__main__":
    main()
