"""Give the starter catalogue's artists their stable ids."""

from collections import defaultdict

from data.starter.tables import Row, read_audiences, read_rows, split, to_artist
from engine.artist import Artist
from engine.corpus import Audience
from engine.names.fold import fold
from storage.artists import Entry, NewEntry
from storage.database import Database


def read_starter(database: Database) -> tuple[list[Artist], list[Audience]]:
    """Registers any of the starter's artists that this install has not seen before."""
    rows = read_rows()
    with database.reading() as store:
        entries = store.artists.entries()
    ids = {entry.starter_key: entry.id for entry in entries if entry.starter_key}
    new = [row for row in rows if row["key"] not in ids]
    if new:
        keys = {row["key"] for row in rows}
        adopted = _adopt(new, [entry for entry in entries if entry.starter_key not in keys])
        ids |= {key: entry.id for key, entry in adopted.items()}
        unseen = [NewEntry(row["name"], row["key"]) for row in new if row["key"] not in ids]
        with database.transaction() as store:
            store.artists.amend([entry._replace(starter_key=key) for key, entry in adopted.items()])
            added = store.artists.add(unseen)
        ids |= {str(entry.starter_key): id_ for entry, id_ in zip(unseen, added, strict=True)}
    current = {row["key"]: ids[row["key"]] for row in rows}
    return [to_artist(row, current) for row in rows], read_audiences(current)


def _adopt(rows: list[Row], others: list[Entry]) -> dict[str, Entry]:
    """A new starter artist takes over the id, and so the likes, of the one artist of that name."""
    if not others:
        return {}
    by_name: dict[str, list[Entry]] = defaultdict(list)
    for entry in others:
        by_name[fold(entry.name)].append(entry)
    adopted: dict[str, Entry] = {}
    rows = sorted(rows, key=lambda row: -int(row["fame"] or 0))
    names = [(row["key"], row["name"]) for row in rows]
    aliases = [(row["key"], alias) for row in rows for alias in split(row["aliases"])]
    for key, name in names + aliases:
        if key not in adopted and len(by_name.get(fold(name), ())) == 1:
            adopted[key] = by_name.pop(fold(name))[0]
    return adopted
