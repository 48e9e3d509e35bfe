"""Imported datasets. They live in the database, so that backups and replicas have them."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import delete, insert, select

from engine.arrays import Array, Arrays, pack, unpack
from engine.artist import Artist
from engine.corpus import Features, Likes, Source, Tags
from storage.backlog import BacklogStore
from storage.schema import array_parts, datasets
from storage.table_store import TableStore

PART_BYTES = 16 << 20
_TABLES = {"likes": Likes, "tags": Tags, "features": Features}


class Summary(NamedTuple):
    name: str
    checksum: str
    origin: str
    listeners: int
    artists: int
    likes: int
    tags: int


@dataclass(frozen=True)
class Dataset:
    source: Source
    artist_ids: Array  # every artist that it names
    described: Sequence[Artist] = ()  # those of whom it tells more than the name


class ArrayStore(TableStore):
    def put(self, owner: str, arrays: Arrays) -> None:
        self.drop(owner)
        for name, array in arrays.items():
            file = io.BytesIO()
            np.save(file, array, allow_pickle=False)
            file.seek(0)
            for part, content in enumerate(iter(lambda: file.read(PART_BYTES), b"")):  # noqa: B023
                row = {"owner": owner, "name": name, "part": part, "content": content}
                self.connection.execute(insert(array_parts), row)

    def get(self, owner: str, only: str | None = None) -> Arrays:
        query = select(array_parts.c.name, array_parts.c.content).filter_by(owner=owner)
        query = query.filter_by(name=only) if only else query
        query = query.order_by(array_parts.c.name, array_parts.c.part)
        parts: dict[str, list[bytes]] = {}
        for name, content in self.connection.execute(query.execution_options(yield_per=1)):
            parts.setdefault(name, []).append(content)
        return {name: np.load(io.BytesIO(b"".join(parts.pop(name)))) for name in list(parts)}

    def drop(self, owner: str) -> None:
        self.connection.execute(delete(array_parts).filter_by(owner=owner))


class DatasetStore(TableStore):
    def summaries(self) -> list[Summary]:
        rows = self.connection.execute(select(datasets).order_by(datasets.c.name))
        return list(map(Summary._make, rows))

    def put(self, dataset: Dataset, checksum: str, origin: str = "") -> None:
        """Add a dataset, or replace the one of the same name."""
        source = dataset.source
        arrays = {"artist_ids": dataset.artist_ids, "described": pack(dataset.described)}
        for table in _TABLES:
            content = getattr(source, table)
            for field in fields(content) if content else ():
                value = getattr(content, field.name)
                if value is not None:
                    stored = pack(list(value)) if field.name == "words" else value
                    arrays[f"{table}.{field.name}"] = stored
        ArrayStore(self.connection).put(f"dataset:{source.name}", arrays)
        summary = Summary(
            source.name,
            checksum,
            origin,
            listeners=len(source.likes.starts) - 1 if source.likes else 0,
            artists=len(dataset.artist_ids),
            likes=len(source.likes.artist_ids) if source.likes else 0,
            tags=len(source.tags.artist_ids) if source.tags else 0,
        )
        self.upsert(datasets, [summary._asdict()])
        BacklogStore(self.connection).note("datasets")

    def get(self, name: str) -> Dataset:
        arrays = ArrayStore(self.connection).get(f"dataset:{name}")
        columns: dict[str, dict[str, Any]] = {}
        for key, array in arrays.items():
            table, _, field = key.partition(".")
            if field:
                value = unpack(array, list[str]) if field == "words" else array
                columns.setdefault(table, {})[field] = value
        source = Source(name, **{table: _TABLES[table](**columns[table]) for table in columns})
        return Dataset(source, arrays["artist_ids"], unpack(arrays["described"], list[Artist]))

    def described(self, name: str) -> list[Artist]:
        arrays = ArrayStore(self.connection).get(f"dataset:{name}", only="described")
        return unpack(arrays["described"], list[Artist])

    def remove(self, name: str) -> bool:
        """Artist ids stay registered, so that users' likes of them stay whole."""
        if not self.connection.execute(delete(datasets).filter_by(name=name)).rowcount:
            return False
        ArrayStore(self.connection).drop(f"dataset:{name}")
        BacklogStore(self.connection).note("datasets")
        return True
