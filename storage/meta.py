"""Single values that belong to the whole install."""

from sqlalchemy import select

from storage.schema import meta
from storage.table_store import TableStore


class MetaStore(TableStore):
    def get(self, key: str) -> str | None:
        return self.connection.execute(select(meta.c.value).where(meta.c.key == key)).scalar()

    def set(self, key: str, value: str) -> None:
        self.upsert(meta, [{"key": key, "value": value}])
