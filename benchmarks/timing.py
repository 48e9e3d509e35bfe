"""Time every chat feature through the Bot API, and every command as a whole process.

python -m benchmarks.timing [--only chat|cli] [--seed N] [--keep FOLDER]
"""

import argparse
import dataclasses
import random
import shutil
import tempfile
from pathlib import Path

from benchmarks.generated_listeners import generate
from benchmarks.installed import installed
from benchmarks.timing_chat import LIKES, time_chat
from benchmarks.timing_cli import time_commands
from bot.app import open_app
from bot.settings import Settings
from data.starter.tables import read_rows

LARGE_ARTISTS = 300_000
LARGE_SCALE = 100_000 / 360_000  # about as many listeners as ListenBrainz has


def prepare(folder: Path) -> dict[str, Path]:
    """A home with the starter alone, and one in which it leads 300,000 artists with listeners."""
    homes = {"starter": folder / "starter", "300,000": folder / "large"}
    if not homes["300,000"].exists():
        generated = generate(LARGE_SCALE, LARGE_ARTISTS)
        known = [row["name"] for row in sorted(read_rows(), key=lambda row: -int(row["fame"]))]
        known = list(dict.fromkeys(known))
        names = known + generated.names[len(known) :]
        dataclasses.replace(generated, names=names).write(folder / "generated", tags=True)
        with installed([folder / "generated"], starter=True) as app:
            app.database.close()
            shutil.copytree(app.settings.folder, homes["300,000"])
    for home in homes.values():
        with open_app(Settings(home=str(home))) as app:
            app.models.open()
    return homes


def print_table(corner: str, columns: dict[str, dict[str, float]], baseline: str) -> None:
    """Milliseconds, each with its ratio to the column's baseline."""
    print(f"\n| {corner} | {' | '.join(columns)} |\n|---|{'---:|' * len(columns)}")
    for row in dict.fromkeys(row for times in columns.values() for row in times):
        cells = [
            f"{1000 * times[row]:,.{int(times[row] < 0.1)}f} ({times[row] / times[baseline]:.1f})"
            if row in times
            else ""
            for times in columns.values()
        ]
        print(f"| {row} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=["chat", "cli"])
    parser.add_argument("--seed", type=int, default=0, help="draws other names")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--keep", type=Path, help="keep the prepared homes here for another run")
    given = parser.parse_args()
    chance = random.Random(given.seed)
    with tempfile.TemporaryDirectory() as scratch:
        homes = prepare(given.keep or Path(scratch))
        copies = {
            size: shutil.copytree(homes[size], Path(scratch) / f"{size} copy") for size in homes
        }
        if given.only != "cli":
            columns = {
                f"{size}, {likes:,}": times
                for size, home in copies.items()
                for likes, times in zip(LIKES, time_chat(home, chance, given.rounds), strict=True)
            }
            print_table("Artists, likes", columns, "/help")
        if given.only != "chat":
            rounds = max(1, given.rounds // 2)
            columns = {size: time_commands(home, chance, rounds) for size, home in copies.items()}
            print_table("Artists", columns, "bare imports")


if __name__ == "__main__":
    main()
