"""Whether the bot stays the same size over many updates, and as quick with many users.

python -m benchmarks.endurance memory
python -m benchmarks.endurance users
"""

import argparse
import random
import statistics
import tempfile
import time
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from benchmarks.crowd import clear_names, mixed_messages
from bot.app import open_app
from bot.settings import Settings
from storage.ratings import Step
from tests.botapi import updates
from tests.botapi.process import BotProcess, wait_for
from tests.botapi.server import BotApi

BATCH = 1000
ACTIVE_USERS = 10_000
LIKES_A_USER = 15
TIMED_USERS = 200


def memory(home: Path, count: int, users: int = ACTIVE_USERS, batch: int = BATCH) -> list[float]:
    """Resident megabytes after each batch of updates."""
    with open_app(Settings(home=str(home))) as app:
        names = list(clear_names(app.models.served.model).values())
    messages = mixed_messages([updates.new_user() for _ in range(users)], names)
    sizes = []
    with BotApi(checks_spec=False) as api, BotProcess(api, home) as process:
        for _ in range(count // batch):
            api.push(*islice(messages, batch))
            wait_for(lambda: len(api.sent) >= batch, 600)
            api.sent.clear()
            api.messages.clear()
            sizes.append(process.metrics()["process_resident_memory_bytes"] / 2**20)
        assert not api.violations and "Traceback" not in process.log
    return sizes


def populate(home: Path, count: int) -> tuple[list[dict], list[str]]:
    """Store users whose likes lean to the well known, and build the model from them."""
    chance, users = random.Random(0), [updates.new_user() for _ in range(count)]
    with open_app(Settings(home=str(home))) as app:
        model = app.models.served.model
        ids, names = model.catalogue.ids[model.by_popularity].tolist(), clear_names(model)
        with app.database.transaction() as store:
            for user in users:
                liked = {ids[int(len(ids) * chance.random() ** 3)] for _ in range(LIKES_A_USER)}
                store.ratings.apply(
                    user["id"], Step(dict.fromkeys(liked), dict.fromkeys(liked, True))
                )
                store.conversations.set_context(user["id"], user["id"], "{}")
        app.models.build()
    return chance.sample(users, min(count, TIMED_USERS)), list(names.values())


def reply_times(folder: Path, sizes: tuple[int, ...]) -> dict[int, tuple[float, float]]:
    """Milliseconds for each size: the median until the reply arrives, and the mean of handling.

    The bots take turns, so that both meet the same noise.
    """
    with ExitStack() as stack:
        bots, waits = {}, {size: [] for size in sizes}
        for size in sizes:
            users, names = populate(folder / str(size), size)
            api = stack.enter_context(BotApi(checks_spec=False))
            process = stack.enter_context(BotProcess(api, folder / str(size)))
            bots[size] = process.wait_until_serving(), mixed_messages(users, names)
        for _ in range(3 * min(*sizes, TIMED_USERS)):
            for size, (process, messages) in bots.items():
                process.api.sent.clear()
                started = time.monotonic()
                process.api.push(next(messages))
                waits[size].append(wait_for(process.api.sent.copy)[0].at - started)
                process.settle()
        figures = {}
        for size, (process, _) in bots.items():
            seen = process.metrics()
            handling = seen["tunekin_handling_seconds_sum"] / seen["tunekin_handling_seconds_count"]
            figures[size] = 1000 * statistics.median(waits[size]), 1000 * handling
        return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=["memory", "users"])
    parser.add_argument("--count", type=int, default=100_000)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if given.what == "memory":
            sizes = memory(Path(folder) / "home", given.count)
            for done in range(len(sizes) // 10, len(sizes) + 1, len(sizes) // 10):
                print(f"after {done * BATCH:7} updates: {sizes[done - 1]:.1f} MB")
        else:
            figures = reply_times(Path(folder), (1000, given.count))
            for size, (wait, handling) in figures.items():
                print(f"{size:7} users: reply in {wait:.1f} ms, handling in {handling:.2f} ms")
            few, many = figures.values()
            print(f"ratios: reply {many[0] / few[0]:.2f}, handling {many[1] / few[1]:.2f}")


if __name__ == "__main__":
    main()
