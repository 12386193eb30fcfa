"""What to tell people when the database fails them. No such failure touches an entry that was acknowledged."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError, OperationalError, SQLAlchemyError, TimeoutError

from companion.journal.store import StoreError

_FULL = "The server’s disk is full, so nothing more can be saved. Free some space on it."
_READ_ONLY = "The database is read-only, so nothing can be saved. Make the data folder and its files writable."
_DAMAGED = "The database is damaged. Stop Deckhand, keep a copy of the data folder, and restore the latest backup."
_BUSY = "The database is busy. If this lasts, close any other program that has it open."
_OVERLOADED = "The server has more to do than it can keep up with. If this lasts, it needs more cores and workers."
_UNREADABLE = "The database cannot be read or written. Check that its disk is attached, has room and is writable."
_UNREACHABLE = "The database cannot be reached. Check that it runs, and that DECKHAND_DATABASE_URL is right."

_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_CANTOPEN: _UNREADABLE,
    sqlite3.SQLITE_IOERR: _UNREADABLE,
}
_BY_SQLSTATE = {
    "53100": _FULL,
    "25006": "The database is read-only, so nothing can be saved. Point DECKHAND_DATABASE_URL at the primary.",
    "XX001": _DAMAGED,
    "XX002": _DAMAGED,
}


@contextmanager
def advised() -> Iterator[None]:
    """Turn the database's failures in the block into a StoreError."""
    try:
        yield
    except SQLAlchemyError as error:
        if advice := _advice_on(error):
            raise StoreError(advice) from error
        raise


def _advice_on(error: SQLAlchemyError) -> str | None:
    """What went wrong and what to do about it, or None where the fault is the program's own."""
    if isinstance(error, TimeoutError):
        return _OVERLOADED
    if not isinstance(error, DBAPIError):
        return None
    if isinstance(error.orig, sqlite3.Error):
        # The low byte of an extended code is its primary code.
        return _BY_SQLITE_CODE.get(getattr(error.orig, "sqlite_errorcode", 0) & 0xFF)
    unreachable = _UNREACHABLE if isinstance(error, OperationalError) else None
    return _BY_SQLSTATE.get(getattr(error.orig, "sqlstate", None) or "", unreachable)
