"""Read and match a 20 MB history in each bulky layout, beside the standard library's bare parse."""

import csv
import io
import json
import plistlib
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from bot.app import App, open_app
from bot.chat.imports.matching import Matcher
from bot.chat.imports.plan import make_plan
from bot.settings import Settings
from data.exports.reading import read_export

SIZE = 20 << 20
STRANGERS = 3000


def as_json(names: list[str]) -> bytes:
    plays = [
        {
            "endTime": "2026-03-01 10:00",
            "artistName": name,
            "trackName": "A song",
            "msPlayed": 10**5,
        }
        for name in names
    ]
    return json.dumps(plays, indent=2).encode()


def as_csv(names: list[str]) -> bytes:
    text = io.StringIO()
    rows = ([name, "An album", "A song", "22 Mar 2026 16:55"] for name in names)
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def as_plist(names: list[str]) -> bytes:
    tracks = {str(n): {"Name": "A song", "Artist": a, "Play Count": 3} for n, a in enumerate(names)}
    return plistlib.dumps({"Tracks": tracks})


def parse_csv(content: bytes) -> list[list[str]]:
    return list(csv.reader(io.StringIO(content.decode())))


LAYOUTS: dict[str, tuple[Callable[[list[str]], bytes], Callable[[bytes], Any]]] = {
    "Spotify JSON": (as_json, json.loads),
    "Last.fm CSV": (as_csv, parse_csv),
    "Apple XML": (as_plist, plistlib.loads),
}


def inspect(app: App, content: bytes) -> None:
    with app.database.reading() as store:
        make_plan(store, Matcher(store, app.models.served).match(read_export("history", content)))


def timings(work: Callable[[], Any]) -> Iterator[float]:
    for _ in range(3):
        start = time.process_time()
        work()
        yield time.process_time() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as home, open_app(Settings(home=home)) as app:
        catalogue, chance = app.models.served.model.catalogue, random.Random(0)
        names = [catalogue.at(position).name for position in range(len(catalogue))]
        names += [f"Unheard {number} & Guest" for number in range(STRANGERS)]
        chance.shuffle(names)
        draw = partial(chance.choices, names, [1 / rank for rank in range(1, len(names) + 1)])
        for layout, (write, parse) in LAYOUTS.items():
            count = SIZE * 10_000 // len(write(draw(k=10_000)))
            content = write(draw(k=count))
            ours = min(timings(partial(inspect, app, content)))
            bare = min(timings(partial(parse, content)))
            print(f"{layout}: {count:,} entries in {ours:.2f} s, {ours / bare:.1f} x a bare parse")


if __name__ == "__main__":
    main()
