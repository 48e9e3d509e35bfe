"""Add datasets to the library, and take them out. Either returns once the new model is in use."""

import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Literal, NamedTuple

import numpy as np
from msgspec.structs import replace

from bot.library.joining import UNSAVED, Joined, Register
from bot.library.models import Models
from bot.library.starter import read_starter
from data.datasets.finding import Found
from data.datasets.musicbrainz import read_profiles, to_dataset
from data.datasets.raw import RawDataset
from data.errors import DataError
from engine.arrays import Array
from storage.artists import NewEntry
from storage.database import Database
from storage.datasets import Dataset, Summary

BATCH = 30_000  # artists a transaction, so that a running bot's likes get their turn
PAUSE_SECONDS = 0.11  # a waiting SQLite writer tries again every 0.1 s


Change = Literal["added", "replaced", "unchanged"]


class Outcome(NamedTuple):
    change: Change
    summary: Summary


class _Pending(NamedTuple):
    name: str
    origin: str
    checksum: str
    raw: RawDataset
    joined: Joined


def import_datasets(
    models: Models, found: list[Found], say: Callable[[str], None]
) -> list[Outcome]:
    """All of them or none. `found` is emptied, to leave the memory to the model's build."""
    database = models.database
    with database.lock("build"):
        say("Joining names to the catalogue")
        changes = _store(models, found)
        if models.pick_up() is None:
            say("Building the model")
            models.build()
        with database.reading() as store:
            summaries = {summary.name: summary for summary in store.datasets.summaries()}
    return [Outcome(change, summaries[name]) for name, change in sorted(changes.items())]


def remove_datasets(models: Models, names: Sequence[str]) -> None:
    with models.database.lock("build"):
        with models.database.transaction() as store:
            for name in names:
                store.datasets.remove(name)
        models.build()


def _store(models: Models, found: list[Found]) -> dict[str, Change]:
    database = models.database
    register = _open_register(models)
    with database.reading() as store:
        stored = store.datasets.summaries()
    by_checksum = {summary.checksum: summary.name for summary in stored}
    by_origin = {summary.origin: summary.name for summary in stored}
    changes: dict[str, Change] = {}
    pending: list[_Pending] = []
    for wished, origin, raw in _in_joining_order(found, register):
        checksum = raw.checksum()
        if checksum in by_checksum:
            changes.setdefault(by_checksum[checksum], "unchanged")
            continue
        name = by_origin.get(origin) or _free_name(wished, set(by_origin.values()))
        if any(each.name == name for each in pending):
            raise DataError(f"Two of these files are editions of {name}. Import just one.")
        changes[name] = "replaced" if origin in by_origin else "added"
        by_checksum = {key: other for key, other in by_checksum.items() if other != name}
        by_checksum[checksum] = by_origin[origin] = name
        pending.append(_Pending(name, origin, checksum, raw, register.join(raw)))
    for each in pending:
        if each.joined.places.max() < 0:
            raise DataError(
                f"{each.origin} names no artist, only placeholders such as Various Artists."
            )
    if pending:
        ids = _save_artists(database, register)
        datasets = [_to_dataset(each, ids) for each in pending]
        with database.transaction() as store:
            for each, dataset in zip(pending, datasets, strict=True):
                store.datasets.put(dataset, each.checksum, each.origin)
    return changes


def _open_register(models: Models) -> Register:
    known, _ = read_starter(models.database) if models.starter else ([], [])
    with models.database.reading() as store:
        known += store.artists.described()
        for summary in store.datasets.summaries():
            known += store.datasets.described(summary.name)
        return Register(store.artists.entries(), known)


def _in_joining_order(
    found: list[Found], register: Register
) -> Iterator[tuple[str, str, RawDataset]]:
    """Likes tell best who is who, and MusicBrainz is read for the artists of all the others."""
    found.sort(key=lambda f: not f.content.plays if isinstance(f.content, RawDataset) else 2)
    while found:
        name, origin, content = found.pop(0)
        if not isinstance(content, RawDataset):
            content = to_dataset(register.recognise(read_profiles(content, *register.wanted())))
        yield name, origin, content


def _free_name(wished: str, taken: set[str]) -> str:
    names = (wished if number == 1 else f"{wished}-{number}" for number in count(1))
    return next(name for name in names if name not in taken)


def _save_artists(database: Database, register: Register) -> Array:
    """Each place's id. Until a dataset names them, new artists are seen by nobody."""
    entries = register.entries
    ids = np.array([*(entry.id for entry in entries), -1], np.int32)
    unsaved = sorted(register.changed.union(np.flatnonzero(ids == UNSAVED).tolist()))
    for start in range(0, len(unsaved), BATCH):
        time.sleep(PAUSE_SECONDS if start else 0)
        batch = unsaved[start : start + BATCH]
        with database.transaction() as store:
            # A user may have looked one of them up since the register was read.
            holders = store.artists.by_mbids([m for at in batch if (m := entries[at].mbid)])
            free = [place for place in batch if entries[place].mbid not in holders]
            new = [place for place in free if ids[place] == UNSAVED]
            store.artists.amend([entries[place] for place in free if ids[place] != UNSAVED])
            added = [NewEntry(entries[place].name, mbid=entries[place].mbid) for place in new]
            ids[new] = store.artists.add(added)
        for place in set(batch).difference(free):
            ids[place] = holders[str(entries[place].mbid)]
    return ids


def _to_dataset(pending: _Pending, ids: Array) -> Dataset:
    places, described = pending.joined
    credited = ids[places]  # the last id is the -1 of placeholders
    return Dataset(
        pending.raw.to_source(pending.name, credited),
        np.unique(credited[credited >= 0]),
        [replace(artist, id=int(ids[place])) for place, artist in described.items()],
    )
