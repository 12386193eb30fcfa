"""The store on SQLite or PostgreSQL. It works within an app context, whose session holds the connection."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import fields, replace
from functools import cache, lru_cache
from threading import Lock, RLock
from typing import Any

import msgspec
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from companion.journal.models import Device, Table
from companion.journal.store import NO_TABLE, NOT_NULL, Found, NotFoundError, Record, TableCache, Version
from companion.storage.sql.database_errors import advised
from companion.storage.sql.models import Base, db
from companion.storage.sql.notifications import NOTIFY, Listeners

# Each field in a `where`, with how it is compared.
_Conditions = tuple[tuple[str, object], ...]

_TABLES_CACHED = 256
# Databases limit the number of values in one query.
_MOST_VALUES = 5000
# SQLite's own waiting is a poll with growing naps, so this process's writers queue here instead.
_sqlite_writer = Lock()


class SqlStore:
    id_prefix = ""

    def __init__(self, engine: sa.Engine) -> None:
        self.listeners = Listeners(engine)
        self._on_sqlite = engine.dialect.name == "sqlite"
        self._kept = lru_cache(_TABLES_CACHED)(lambda _table_id: (TableCache(), RLock()))

    def find(self, kind: type[Found], /, **where: object) -> list[Found]:
        return [kind(*row) for how, values in _bound(where) for row in _run(_select(kind, how), values)]

    def latest(self, kind: type[Found], limit: int, /, **where: object) -> list[Found]:
        return [kind(*row) for how, values in _bound(where) for row in _run(_select(kind, how, limit), values)]

    def seats(self, table_id: str) -> tuple[Table, list[Device]] | None:
        rows, split = _run(_SEATS, {"table": table_id}), len(_columns(Table))
        return (Table(*rows[0][:split]), [Device(*row[split:]) for row in rows]) if rows else None

    @contextmanager
    def writing(self) -> Iterator[None]:
        # The connection must not be held while waiting.
        db.session.close()
        with advised(), _sqlite_writer if self._on_sqlite else nullcontext():
            try:
                db.session.connection().exec_driver_sql("BEGIN IMMEDIATE" if self._on_sqlite else "BEGIN")
                yield
                db.session.commit()
            except BaseException:
                db.session.rollback()
                raise

    @contextmanager
    def locked(self, table_id: str) -> Iterator[Table]:
        with self.writing():
            if not (rows := _run(_LOCK, {"table": table_id})):
                raise NotFoundError(NO_TABLE)
            before = Table(*rows[0])
            yield (table := replace(before))
            version = Version.of(table)
            if table != before:
                _run(_UPDATE, {"table": table_id, **{name: getattr(table, name) for name in _CHANGING}})
            if version != Version.of(before) and not self._on_sqlite:
                _run(NOTIFY, {"payload": f"{table_id} {version.seq} {version.seating}"})
        if version != Version.of(before) and self._on_sqlite:
            self.listeners.notify(table_id, version)

    def add(self, records: Sequence[Record]) -> None:
        if records:
            _run(_insert(records[0].kept_in), [vars(record) for record in records])

    def put(self, records: Sequence[Record]) -> None:
        if records:
            _run(_upsert(records[0].kept_in, self._on_sqlite), [vars(record) for record in records])

    def delete(self, kind: type[Record], /, **where: object) -> None:
        for how, values in _bound(where):
            _run(_delete(kind.kept_in, how), values)

    @contextmanager
    def turn(self, table_id: str) -> Iterator[None]:
        _, lock = self._kept(table_id)
        if not lock.acquire(blocking=False):
            # Whoever has the turn may need this connection.
            db.session.close()
            lock.acquire()
        try:
            yield
        finally:
            lock.release()

    def cache(self, table_id: str) -> TableCache:
        return self._kept(table_id)[0]


def _run(statement: sa.Executable, values: Any) -> Sequence[Any]:
    with advised():
        result = db.session.connection().execute(statement, values)
        return result.all() if result.returns_rows else []


def _bound(where: dict[str, Any]) -> Iterator[tuple[_Conditions, dict[str, object]]]:
    """The conditions and their values, for each query that it takes: none where a set is empty."""
    how = tuple((name, each if each is NOT_NULL else type(each)) for name, each in where.items())
    values = dict(where)
    for name, each in where.items():
        if isinstance(each, range):
            values |= {name: each.start, f"{name}_stop": each.stop}
    name, many = next(((name, list(each)) for name, each in where.items() if isinstance(each, set)), ("", [None]))
    for start in range(0, len(many), _MOST_VALUES):
        yield how, values | {name: many[start : start + _MOST_VALUES]}


def _conditions(collection: str, how: _Conditions) -> Iterator[sa.ColumnElement[bool]]:
    for name, compared in how:
        column = Base.metadata.tables[collection].c[name]
        if compared is NOT_NULL:
            yield column.is_not(None)
        elif compared is range:
            yield (column >= sa.bindparam(name)) & (column < sa.bindparam(f"{name}_stop"))
        else:
            yield column.in_(sa.bindparam(name, expanding=True)) if compared is set else column == sa.bindparam(name)


# Each statement is built once, since building one costs as much as running it.


class _Undecoded(sa.TypeDecorator[msgspec.Raw]):
    impl = sa.Text
    cache_ok = True

    def process_result_value(self, value: Any, dialect: sa.Dialect) -> msgspec.Raw:
        return msgspec.Raw(value)


@cache
def _columns(kind: type[Record]) -> list[sa.ColumnElement[Any]]:
    stored = Base.metadata.tables[kind.kept_in].c
    return [
        stored[each.name].cast(_Undecoded) if each.type is msgspec.Raw else stored[each.name] for each in fields(kind)
    ]


@cache
def _select(kind: type[Record], how: _Conditions, limit: int | None = None) -> sa.Executable:
    query = sa.select(*_columns(kind)).where(*_conditions(kind.kept_in, how))
    return query if limit is None else query.order_by(sa.desc(Base.metadata.tables[kind.kept_in].c.seq)).limit(limit)


@cache
def _insert(collection: str) -> sa.Executable:
    return sa.insert(Base.metadata.tables[collection])


@cache
def _upsert(collection: str, on_sqlite: bool) -> sa.Executable:
    rows = Base.metadata.tables[collection]
    insert = sqlite.insert(rows) if on_sqlite else postgresql.insert(rows)
    changes = {column.name: insert.excluded[column.name] for column in rows.c if not column.primary_key}
    return insert.on_conflict_do_update(index_elements=list(rows.primary_key), set_=changes)


@cache
def _delete(collection: str, how: _Conditions) -> sa.Executable:
    return sa.delete(Base.metadata.tables[collection]).where(*_conditions(collection, how))


_TABLES = Base.metadata.tables[Table.kept_in]
_THIS_TABLE = _TABLES.c.id == sa.bindparam("table")
_SEATS = (
    sa.select(*_columns(Table), *_columns(Device))
    .join_from(_TABLES, Base.metadata.tables["devices"])
    .where(_THIS_TABLE)
)
_LOCK = sa.select(*_columns(Table)).where(_THIS_TABLE).with_for_update()
_UPDATE, _CHANGING = sa.update(_TABLES).where(_THIS_TABLE), ("last_seq", "seating", "join_code")
