"""The store in memory, for one thread. It needs no database, so it also runs in a browser."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, NamedTuple

import msgspec

from companion.journal.models import Device, Table
from companion.journal.store import NO_TABLE, NOT_NULL, Found, NotFoundError, Notifier, Record, TableCache, Version

# The fields that a collection's records can be found by, and how many of them, from the first, make the key.
_COLLECTIONS = {
    "tables": (("id", "join_code"), 1),
    "devices": (("id", "rejoin_hash"), 1),
    "entries": (("seq", "id", "kind", "position", "contest", "about", "device", "target"), 1),
    "snapshots": (("seq", "heard"), 2),
    "chances": (("seq", "heard"), 2),
    "taught_cards": (("id",), 1),
}


class _Address(NamedTuple):
    collection: str
    table_id: str
    key: tuple[object, ...]


class _Row(NamedTuple):
    """As JSON, a record takes little memory and cannot be changed by those who read it."""

    fields: dict[str, Any]
    json: bytes


class MemoryStore:
    def __init__(self, notifier: Notifier | None = None) -> None:
        self._notifier = notifier
        self._rows: defaultdict[str, dict[str, dict[_Address, _Row]]] = defaultdict(dict)
        # Only entries grow without end, so only they are indexed: by table, field and value.
        self._index: defaultdict[tuple[str, str, object], list[_Address]] = defaultdict(list)
        self._caches: defaultdict[str, TableCache] = defaultdict(TableCache)
        # What the open transaction has replaced, oldest first.
        self._replaced: list[tuple[_Address, _Row | None]] | None = None

    def find(self, kind: type[Found], /, **where: object) -> list[Found]:
        return [msgspec.json.decode(row.json, type=kind) for _, row in self._matching(kind.kept_in, where)]

    def latest(self, kind: type[Found], limit: int, /, **where: object) -> list[Found]:
        rows = sorted((row for _, row in self._matching(kind.kept_in, where)), key=lambda row: -row.fields["seq"])
        return [msgspec.json.decode(row.json, type=kind) for row in rows[:limit]]

    def seats(self, table_id: str) -> tuple[Table, list[Device]] | None:
        devices = self.find(Device, table_id=table_id)
        return (self.find(Table, id=table_id)[0], devices) if devices else None

    @contextmanager
    def writing(self) -> Iterator[None]:
        replaced = self._replaced = []
        try:
            yield
        except BaseException:
            for address, row in replaced[::-1]:
                self._set(address, row)
            raise
        finally:
            self._replaced = None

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
        for address, row in map(_encoded, records):
            if self._set(address, row):
                raise ValueError(f"{address} is taken")

    def put(self, records: Sequence[Record]) -> None:
        for record in records:
            self._set(*_encoded(record))

    def delete(self, kind: type[Record], /, **where: object) -> None:
        for address, _ in self._matching(kind.kept_in, where):
            self._set(address, None)
            if kind is Table:
                self._caches.pop(address.table_id, None)
                for own in [own for tables in self._rows.values() for own in tables.get(address.table_id, ())]:
                    self._set(own, None)

    def turn(self, table_id: str) -> AbstractContextManager[None]:
        return nullcontext()

    def cache(self, table_id: str) -> TableCache:
        return self._caches[table_id]

    def _matching(self, collection: str, where: dict[str, Any]) -> list[tuple[_Address, _Row]]:
        tables, table_id = self._rows[collection], where.pop("table_id", None)
        if collection == "entries" and table_id and where:
            name, wanted = next(iter(where.items()))
            values = wanted if isinstance(wanted, range | set) else [wanted]
            addresses = (address for value in values for address in self._index.get((table_id, name, value), ()))
            rows = [(address, tables[table_id][address]) for address in addresses]
        else:
            rows = [each for key in ([table_id] if table_id else tables) for each in tables.get(key, {}).items()]
        return [each for each in rows if all(_fits(each[1].fields[name], wanted) for name, wanted in where.items())]

    def _set(self, address: _Address, row: _Row | None) -> _Row | None:
        """Return the row that was there."""
        if self._replaced is None:
            raise RuntimeError("A write needs a transaction.")
        rows = self._rows[address.collection].setdefault(address.table_id, {})
        old = rows.pop(address, None)
        self._replaced.append((address, old))
        if row:
            rows[address] = row
        if address.collection == "entries":
            for name, value in old.fields.items() if old else ():
                self._index[address.table_id, name, value].remove(address)
            for name, value in row.fields.items() if row else ():
                self._index[address.table_id, name, value].append(address)
        return old


def _encoded(record: Any) -> tuple[_Address, _Row]:
    names, in_key = _COLLECTIONS[record.kept_in]
    fields = {name: getattr(record, name) for name in names}
    table_id = record.id if isinstance(record, Table) else record.table_id
    address = _Address(record.kept_in, table_id, tuple(fields.values())[:in_key])
    return address, _Row(fields, msgspec.json.encode(record, enc_hook=str))


def _fits(value: object, wanted: object) -> bool:
    if wanted is NOT_NULL:
        return value is not None
    return value in wanted if isinstance(wanted, range | set) else value == wanted
