"""Keep the current model: open it, build it, and pick up one that another process built."""

import secrets
import time
import zlib
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec

import engine
from data.starter.tables import table_files
from engine.model import Model
from storage.database import Database
from storage.snapshots import MODEL_KEY, Snapshots
from storage.store import Store


class Build(msgspec.Struct, frozen=True):
    """The database's record of the current model."""

    id: str
    recipe: str
    started_at: float
    seconds: float
    likes: int


class Served(NamedTuple):
    model: Model
    build: Build


def current_build(store: Store) -> Build | None:
    stored = store.meta.get(MODEL_KEY)
    return msgspec.json.decode(stored, type=Build) if stored else None


class Models:
    def __init__(self, database: Database, *, starter: bool) -> None:
        self.database = database
        self.starter = starter
        self.snapshots = Snapshots(database.home / "models")
        self._served: Served | None = None

    @cached_property
    def recipe(self) -> str:
        """A model is stale once the engine's code or the starter differs from its builder's."""
        code = sorted(Path(engine.__file__).parent.rglob("*.py"))
        checksum = 0
        for path in [*code, *table_files()]:
            checksum = zlib.crc32(path.read_bytes(), checksum)
        return f"{checksum:08x}-{'starter' if self.starter else 'bare'}"

    @property
    def served(self) -> Served:
        """The model in use; on first use it is opened, or built if there is no sound one."""
        return self._served or self.open()

    def open(self, *, verify: bool = False) -> Served:
        served = self.pick_up(verify=verify)
        if served is None:
            with self.database.lock("build"):
                served = self.pick_up(verify=verify) or self.build()
        return served

    def pick_up(self, *, verify: bool = False) -> Served | None:
        """Switch to the newest model. None if that is missing, damaged or stale."""
        with self.database.reading() as store:
            build = current_build(store)
            if build is None or build.recipe != self.recipe or store.backlog.has("datasets"):
                return None
            if self._served and self._served.build == build and not verify:
                return self._served
            arrays = self.snapshots.load(build.id, verify=verify)
            shared = None if arrays or self.database.is_sqlite else store.arrays.get(MODEL_KEY)
        if shared:
            self.snapshots.save(build.id, shared)
            self.snapshots.keep_only(build.id)
            arrays = self.snapshots.load(build.id)
        if arrays is None:
            return None
        self._served = Served(Model(arrays), build)
        return self._served

    def build(self) -> Served:
        """Build a model and put it in use everywhere. The caller holds the "build" lock."""
        from bot.library.corpus import gather_corpus
        from engine.build import build_arrays

        started_at = time.time()
        with self.database.reading() as store:
            backlog = store.backlog.ids()
        corpus = gather_corpus(self.database, starter=self.starter)
        likes = sum(len(source.likes.artist_ids) for source in corpus.sources if source.likes)
        arrays, model_id = build_arrays(corpus), secrets.token_hex(8)
        self.snapshots.save(model_id, arrays)
        model = Model(self.snapshots.load(model_id) or arrays)
        build = Build(model_id, self.recipe, started_at, time.time() - started_at, likes)
        with self.database.transaction() as store:
            if not self.database.is_sqlite:  # replicas need share no disk
                store.arrays.put(MODEL_KEY, arrays)
            store.meta.set(MODEL_KEY, msgspec.json.encode(build).decode())
            store.backlog.clear(backlog)
            for typed in store.artists.typed_names():
                # An artist who was there before the name was kept is a namesake, not its owner.
                if len(found := model.names.exact(typed.name)) == 1 and found[0] > typed.id:
                    store.artists.confirm(typed, found[0])
        self.snapshots.keep_only(model_id)
        self._served = Served(model, build)
        return self._served
