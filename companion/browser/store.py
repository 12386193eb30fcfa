"""The memory store in front of a browser's IndexedDB, which the worker's JavaScript reads and writes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import msgspec

from companion.journal.store import Found
from companion.storage.memory import MemoryStore, Row, Shelf, Write

# From a table's id, a collection and a key to a record's JSON.
Reader = Callable[[str, str, str], str]


@dataclass(frozen=True)
class Change:
    """A record to store, or with no `json`, to delete."""

    table: str
    collection: str
    key: str
    json: str | None


class DeviceStore(MemoryStore):
    """A stored record stays with the worker's JavaScript until it is read, so a long table opens quickly."""

    id_prefix = "my"

    def __init__(self, read: Reader) -> None:
        super().__init__()
        self._read_stored = read
        self._changed: dict[tuple[Shelf, str], None] = {}

    def load(self, table_id: str, collection: str, rows: Iterable[Row], deleted: Iterable[str] = ()) -> None:
        """Learn of stored records: all a table's at first, and then those that another tab has changed."""
        shelf = self._shelf(collection, table_id)
        for key in deleted:
            shelf.set(key, None, None)
        if shelf.rows:
            for row in rows:
                shelf.set(row[-1], row, None)
        else:
            self._shelves[collection][table_id] = Shelf(collection, table_id, rows)

    def unload(self, table_id: str) -> None:
        """Forget a table, with whatever could not be stored."""
        self._caches.pop(table_id, None)
        for shelves in self._shelves.values():
            shelves.pop(table_id, None)

    def changed_table(self) -> str | None:
        return next((shelf.table_id for shelf, _ in self._changed), None)

    def take_changes(self) -> list[Change]:
        """What was written since the last call. The caller must store it, or else unload its tables."""
        changed, self._changed = self._changed, {}
        return [Change(shelf.table_id, shelf.collection, key, _taken(shelf.json, key)) for shelf, key in changed]

    def _read(self, shelf: Shelf, key: str, kind: type[Found]) -> Found:
        json = shelf.json.get(key) or self._read_stored(shelf.table_id, shelf.collection, key)
        return msgspec.json.decode(json, type=kind)

    def _committed(self, writes: list[Write]) -> None:
        self._changed.update(((write.shelf, write.key), None) for write in writes)


def _taken(json: dict[str, bytes], key: str) -> str | None:
    return json.pop(key).decode() if key in json else None
