"""Accuracy and speed of name matching.

python -m benchmarks.names [FILE]

Each line of FILE has a typed name, a tab, and the artist meant or nothing if nobody is.
"""

import csv
import gzip
import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz, process

from data.starter import tables
from engine.arrays import Array
from engine.artist import Artist
from engine.names.fold import fold
from engine.names.index import NameIndex, name_arrays

SHARED = Path(__file__).resolve().parents[2] / "shared"
LARGE = 300_000
QUERIES = 300


def starter() -> list[Artist]:
    rows = tables.read_rows()
    ids = {row["key"]: number for number, row in enumerate(rows, 1)}
    return [tables.to_artist(row, ids) for row in rows]


def popularity_of(artists: Sequence[Artist]) -> Array:
    return np.array([(each.fame or 40 * 0.99998**each.id) / 100 for each in artists])


def build(artists: Sequence[Artist]) -> NameIndex:
    popularity = popularity_of(artists)
    started = time.process_time()
    arrays = name_arrays(artists, popularity)
    size = sum(array.nbytes for array in arrays.values()) / 1e6
    print(
        f"{len(artists):,} artists: built in {time.process_time() - started:.2f} s, {size:.0f} MB"
    )
    return NameIndex(arrays)


def accuracy(index: NameIndex, artists: Sequence[Artist], path: Path) -> None:
    names = {artist.id: artist.name for artist in artists}
    counts: Counter[str] = Counter()
    for line in filter(None, path.read_text(encoding="utf-8").splitlines()):
        typed, meant, *_ = [*line.split("\t"), ""]
        found, right = index.resolve(typed), set(index.exact(meant) or index.exact(f"The {meant}"))
        if found.match:
            outcome = "matched" if found.match in right else "matched wrongly"
        elif right:
            outcome = "offered" if right & set(found.suggestions[:3]) else "missed"
        else:
            outcome = "not in the catalogue" if meant else "rightly unmatched"
        counts[outcome] += 1
        if outcome in ("matched wrongly", "missed", "not in the catalogue"):
            given = [names[each] for each in (found.match, *found.suggestions) if each]
            print(f"  {outcome}: {typed} ({meant}) -> {given}")
    good = counts["matched"] + counts["offered"] + counts["rightly unmatched"]
    print(f"{path.name}: {good} of {counts.total()} ({good / counts.total():.1%}), {dict(counts)}")


def strangers(index: NameIndex, artists: Sequence[Artist]) -> None:
    """Real names that are not exactly in the catalogue. Some of the matches are right."""
    folder = SHARED / "datasets"
    with gzip.open(folder / "facebook-likes/likes.csv.gz", "rt", encoding="utf-8") as file:
        real = {row["artist"] for row in csv.DictReader(file)}
    with (folder / "hetrec2011-lastfm-2k/artists.dat").open(encoding="utf-8") as file:
        real.update(line.split("\t")[1] for line in file)
    names = {artist.id: artist.name for artist in artists}
    lacking = sorted(name for name in real if not index.exact(name) and "(" not in name)
    matched = [each for each in map(index.resolve, lacking) if each.match]
    print(f"Of {len(lacking):,} real names not in the starter, {len(matched)} were matched:")
    print("  " + "; ".join(f"{each.typed} = {names[each.match or 0]}" for each in matched))


def left_out(artists: Sequence[Artist]) -> None:
    """Take a tenth of the starter out at a time, so that any match of those names is wrong."""
    names = {artist.id: artist.name for artist in artists}
    wrong = []
    for tenth in range(10):
        rest = [artist for artist in artists if artist.id % 10 != tenth]
        index = NameIndex(name_arrays(rest, popularity_of(rest)))
        gone = [each.name for each in artists if each.id % 10 == tenth]
        found = (index.resolve(name) for name in gone if not index.exact(name))
        wrong += [f"{each.typed} = {names[each.match]}" for each in found if each.match]
    print(f"Of {len(artists):,} artists left out in turn, {len(wrong)} were taken for another:")
    print("  " + "; ".join(wrong))


def grown(artists: list[Artist], chance: random.Random) -> list[Artist]:
    """More names, of the starter's words and of halves of them put together."""
    words = [word for each in artists for word in each.name.split()]

    def word() -> str:
        one, other = chance.choices(words, k=2)
        return one if chance.random() < 0.5 else one[: len(one) // 2 + 1] + other[len(other) // 2 :]

    sizes = chance.choices([1, 2, 3, 4], [25, 55, 15, 5], k=LARGE - len(artists))
    names = (" ".join(word() for _ in range(size)) for size in sizes)
    return artists + [Artist(number, name) for number, name in enumerate(names, len(artists) + 1)]


def misspell(name: str, chance: random.Random) -> str:
    at, letter = chance.randrange(len(name) - 1), chance.choice("abcdefghiklmnoprstuy")
    slips = [name[at + 1], letter + name[at + 1], letter + name[at : at + 2]]
    return name[:at] + chance.choice([*slips, name[at + 1] + name[at]]) + name[at + 2 :]


def milliseconds(work: Callable[[str], object], texts: Sequence[str]) -> float:
    started = time.process_time()
    for text in texts:
        work(text)
    return 1000 * (time.process_time() - started) / len(texts)


def speed(artists: list[Artist]) -> None:
    chance = random.Random(1)
    everyone = grown(artists, chance)
    index = build(everyone)
    keys = [fold(name) for each in everyone for name in (each.name, *each.aliases)]
    meant = chance.sample([each for each in artists if len(each.name) > 5], QUERIES)
    typos = [misspell(each.name.lower(), chance) for each in meant]
    ours = milliseconds(index.resolve, typos)
    scan = milliseconds(lambda typo: process.extractOne(typo, keys, scorer=fuzz.ratio), typos)
    found = sum(
        artist.id in (each.match, *each.suggestions[:3])
        for artist, each in zip(meant, map(index.resolve, typos), strict=True)
    )
    print(f"A misspelt name: {ours:.2f} ms, RapidFuzz scan {scan:.2f} ms ({scan / ours:.0f} times)")
    print(f"  matched or in the first three: {found / QUERIES:.1%}")
    listed = [each.name for each in chance.sample(artists, 500)]
    misspelt = [misspell(f"{name} ", chance) for name in listed]
    lists = {"lines": "\n".join(listed), "commas": ", ".join(listed), "spaces": " ".join(listed)}
    for label, text in (lists | {"commas, all misspelt": ", ".join(misspelt)}).items():
        taken = milliseconds(index.split, [text])
        print(f"500 names, {label}: {taken:.0f} ms, {len(index.split(text))} parts")


def main(path: str | None = None) -> None:
    artists = starter()
    index = build(artists)
    accuracy(index, artists, Path(path) if path else SHARED / "cases/names.tsv")
    if path is None:
        strangers(index, artists)
        left_out(artists)
        speed(artists)


if __name__ == "__main__":
    main(*sys.argv[1:])
