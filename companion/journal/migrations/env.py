"""Alembic runs this to migrate the app's database, in one transaction that other processes wait for."""

from alembic import context
from sqlalchemy import text

from companion.journal.database import is_sqlite
from companion.journal.models import Base, db

_POSTGRES_LOCK = 0xDECC

with db.engine.begin() as connection:
    connection.execute(text("BEGIN IMMEDIATE" if is_sqlite() else "BEGIN"))
    if not is_sqlite():
        connection.execute(text(f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})"))
    context.configure(connection, target_metadata=Base.metadata, render_as_batch=True, transactional_ddl=True)
    context.run_migrations()
