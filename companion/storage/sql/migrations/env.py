"""Alembic runs this to migrate the app's database, in one transaction that other processes wait for."""

from alembic import context
from sqlalchemy import text

from companion.storage.sql.database import is_sqlite
from companion.storage.sql.models import Base, db

# SQLite alters a table by copying and dropping it, and with foreign keys on, the drop would cascade to the entries.
_ON_SQLITE = ("PRAGMA foreign_keys=OFF", "BEGIN IMMEDIATE")
_ON_POSTGRES = ("BEGIN", f"SELECT pg_advisory_xact_lock({0xDECC})")

with db.engine.begin() as connection:
    # Never handed out again, with its foreign keys off.
    connection.detach()
    for statement in _ON_SQLITE if is_sqlite() else _ON_POSTGRES:
        connection.execute(text(statement))
    context.configure(connection, target_metadata=Base.metadata, render_as_batch=True, transactional_ddl=True)
    context.run_migrations()
