"""The store in memory, for one thread. It needs no database, so it also runs in a browser."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from operator import itemgetter
from typing import Any, NamedTuple

import msgspec

from companion.journal.models import Device, Table
from companion.journal.store import NO_TABLE, NOT_NULL, Found, NotFoundError, Notifier, Record, TableCache, Version

# The fields that a collection's records can be found by, and how many of them, from the first, make the key.
COLLECTIONS = {
    "tables": (("id", "join_code"), 1),
    "devices": (("id", "rejoin_hash"), 1),
    "entries": (("seq", "id", "kind", "position", "contest", "about", "device", "target"), 1),
    "snapshots": (("seq", "heard"), 2),
    "chances": (("seq", "heard"), 2),
    "taught_cards": (("id",), 1),
}

# The values of a record's fields in `COLLECTIONS`, and then its key.
Row = Sequence[Any]


class Shelf:
    """One table's records of one collection. As JSON they take little memory, and their readers cannot change them."""

    def __init__(self, collection: str, table_id: str, rows: Iterable[Row] = ()) -> None:
        self.collection, self.table_id = collection, table_id
        self.rows: dict[str, Row] = {row[-1]: row for row in rows}
        self.json: dict[str, bytes] = {}
        self._names = COLLECTIONS[collection][0]
        # By column and value. Each is built when first used, so that a long table opens quickly.
        self._indexes: dict[int, dict[object, list[Row]]] = {}

    def matching(self, where: dict[str, Any]) -> list[Row]:
        tests = [(self._names.index(name), wanted) for name, wanted in where.items()]
        if tests and (values := _listed(tests[0][1], most=len(self.rows))) is not None:
            index = self._index(tests.pop(0)[0])
            rows = [row for value in values for row in index.get(value, ())]
        else:
            rows = list(self.rows.values())
        for column, wanted in tests:
            rows = [row for row in rows if _fits(row[column], wanted)]
        return rows

    def set(self, key: str, row: Row | None, json: bytes | None) -> None:
        """With no row, this deletes."""
        old = self.rows.pop(key, None)
        self.json.pop(key, None)
        if row:
            self.rows[key] = row
        if json:
            self.json[key] = json
        for column, index in self._indexes.items():
            if old:
                index[old[column]].remove(old)
            if row:
                index[row[column]].append(row)

    def _index(self, column: int) -> dict[object, list[Row]]:
        if column not in self._indexes:
            index = self._indexes[column] = defaultdict(list)
            for row in self.rows.values():
                index[row[column]].append(row)
        return self._indexes[column]


class Write(NamedTuple):
    """A key that a transaction wrote, with what was there before."""

    shelf: Shelf
    key: str
    row: Row | None
    json: bytes | None


class MemoryStore:
    id_prefix = ""

    def __init__(self, notifier: Notifier | None = None) -> None:
        self._notifier = notifier
        # By collection and table.
        self._shelves: dict[str, dict[str, Shelf]] = {collection: {} for collection in COLLECTIONS}
        self._caches: defaultdict[str, TableCache] = defaultdict(TableCache)
        # The open transaction's writes, oldest first.
        self._writes: list[Write] | None = None

    def find(self, kind: type[Found], /, **where: object) -> list[Found]:
        texts = [text for shelf in self._within(kind, where) for text in self._json(shelf, shelf.matching(where))]
        return [msgspec.json.decode(text, type=kind) for text in texts]

    def latest(self, kind: type[Found], limit: int, /, **where: object) -> list[Found]:
        [shelf] = self._within(kind, where)
        rows = sorted(shelf.matching(where), key=itemgetter(0), reverse=True)
        return [msgspec.json.decode(text, type=kind) for text in self._json(shelf, rows[:limit])]

    def seats(self, table_id: str) -> tuple[Table, list[Device]] | None:
        devices = self.find(Device, table_id=table_id)
        return (self.find(Table, id=table_id)[0], devices) if devices else None

    @contextmanager
    def writing(self) -> Iterator[None]:
        writes = self._writes = []
        try:
            yield
        except BaseException:
            for shelf, key, row, json in writes[::-1]:
                shelf.set(key, row, json)
            raise
        finally:
            self._writes = None
        self._committed(writes)

    @contextmanager
    def locked(self, table_id: str) -> Iterator[Table]:
        with self.writing():
            if not (found := self.find(Table, id=table_id)):
                raise NotFoundError(NO_TABLE)
            table, before = found[0], Version.of(found[0])
            yield table
            if self.find(Table, id=table_id):
                self.put([table])
        if self._notifier and Version.of(table) != before:
            self._notifier.notify(table_id, Version.of(table))

    def add(self, records: Sequence[Record]) -> None:
        for record in records:
            if (write := self._put(record)).row:
                raise ValueError(f"{write.key} is taken in {record.kept_in}")

    def put(self, records: Sequence[Record]) -> None:
        for record in records:
            self._put(record)

    def delete(self, kind: type[Record], /, **where: object) -> None:
        for shelf in self._within(kind, where):
            for row in shelf.matching(where):
                self._write(shelf, row[-1])
                if kind is Table:
                    self._caches.pop(shelf.table_id, None)
                    for own in (self._shelf(collection, shelf.table_id) for collection in COLLECTIONS):
                        for key in list(own.rows):
                            self._write(own, key)

    def turn(self, table_id: str) -> AbstractContextManager[None]:
        return nullcontext()

    def cache(self, table_id: str) -> TableCache:
        return self._caches[table_id]

    def _json(self, shelf: Shelf, rows: list[Row]) -> Sequence[bytes | str]:
        return [shelf.json[row[-1]] for row in rows]

    def _committed(self, writes: list[Write]) -> None:
        """For a store that also keeps its records elsewhere."""

    def _shelf(self, collection: str, table_id: str) -> Shelf:
        shelves = self._shelves[collection]
        return shelves.get(table_id) or shelves.setdefault(table_id, Shelf(collection, table_id))

    def _within(self, kind: type[Record], where: dict[str, Any]) -> list[Shelf]:
        """The shelves to look in. This takes `table_id` out of `where`."""
        if "table_id" in where:
            return [self._shelf(kind.kept_in, where.pop("table_id"))]
        return list(self._shelves[kind.kept_in].values())

    def _put(self, record: Any) -> Write:
        names, in_key = COLLECTIONS[record.kept_in]
        values = [getattr(record, name) for name in names]
        key = " ".join(map(str, values[:in_key]))
        shelf = self._shelf(record.kept_in, record.id if isinstance(record, Table) else record.table_id)
        return self._write(shelf, key, (*values, key), msgspec.json.encode(record, enc_hook=str))

    def _write(self, shelf: Shelf, key: str, row: Row | None = None, json: bytes | None = None) -> Write:
        if self._writes is None:
            raise RuntimeError("A write needs a transaction.")
        self._writes.append(write := Write(shelf, key, shelf.rows.get(key), shelf.json.get(key)))
        shelf.set(key, row, json)
        return write


def _listed(wanted: object, most: int) -> Collection[object] | None:
    """The values to look up, or None where it is quicker to look at every row."""
    values = wanted if isinstance(wanted, range | set) else [wanted]
    return None if wanted is NOT_NULL or len(values) >= most else values


def _fits(value: object, wanted: object) -> bool:
    if wanted is NOT_NULL:
        return value is not None
    return value in wanted if isinstance(wanted, range | set) else value == wanted
