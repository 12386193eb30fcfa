"""The memory store in front of a browser's IndexedDB, which the worker's JavaScript reads and writes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from companion.storage.memory import MemoryStore, Row, Shelf, Write

# From a table's id, a collection and a key to a record's JSON, or to "" for an entry that is not yet read.
Reader = Callable[[str, str, str], str]


class NotReadError(Exception):
    """Python cannot wait for IndexedDB, so the worker must read these entries and then ask again."""

    def __init__(self, keys: list[str]) -> None:
        self.keys = keys


@dataclass(frozen=True)
class Change:
    """A record to store, or with no `json`, to delete."""

    table: str
    collection: str
    key: str
    json: str | None


class DeviceStore(MemoryStore):
    """It knows every record's row, but gets its JSON only when that is wanted, so a long table opens quickly."""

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
        self._changed.clear()
        self._caches.pop(table_id, None)
        for shelves in self._shelves.values():
            shelves.pop(table_id, None)

    def changed_table(self) -> str | None:
        return next((shelf.table_id for shelf, _ in self._changed), None)

    def take_changes(self) -> list[Change]:
        """What was written since the last call. The caller must store it, or else unload its tables."""
        changed, self._changed = self._changed, {}
        return [Change(shelf.table_id, shelf.collection, key, _taken(shelf.json, key)) for shelf, key in changed]

    def _json(self, shelf: Shelf, rows: list[Row]) -> Sequence[bytes | str]:
        keys = [row[-1] for row in rows]
        texts = [shelf.json.get(key) or self._read_stored(shelf.table_id, shelf.collection, key) for key in keys]
        if not all(texts):
            raise NotReadError([key for key, text in zip(keys, texts, strict=True) if not text])
        return texts

    def _committed(self, writes: list[Write]) -> None:
        self._changed.update(((write.shelf, write.key), None) for write in writes)


def _taken(json: dict[str, bytes], key: str) -> str | None:
    return json.pop(key).decode() if key in json else None
