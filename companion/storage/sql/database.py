"""Opening the database."""

import json
import sqlite3
from pathlib import Path
from typing import Any

import msgspec
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from flask import Flask, current_app
from flask_migrate import Migrate
from sqlalchemy import event

from companion.storage.sql.backups import back_up
from companion.storage.sql.models import db
from companion.storage.sql.store import SqlStore

MIGRATIONS = Path(__file__).with_name("migrations")

# Reads need no transaction, which would cost each request two more trips; `writing` begins its own. Few connections
# make requests take turns, since threads that all run at once only fight over the interpreter. They are
# replaced before a firewall forgets them, which saves testing each before use.
_POSTGRES = {"isolation_level": "AUTOCOMMIT", "pool_size": 8, "max_overflow": 0, "pool_recycle": 240}


def open_database(app: Flask) -> None:
    """Connect the app to its database and bring that up to this release's schema."""
    on_sqlite = app.config["SQLALCHEMY_DATABASE_URI"].startswith("sqlite")
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        "json_serializer": json.JSONEncoder(separators=(",", ":"), check_circular=False).encode,
        "json_deserializer": msgspec.json.decode,
        # A connection to SQLite costs next to nothing, so no request need wait for one.
        **({"max_overflow": -1} if on_sqlite else _POSTGRES),
        **app.config.get("SQLALCHEMY_ENGINE_OPTIONS", {}),
    }
    db.init_app(app)
    migrate = Migrate(app, db, directory=str(MIGRATIONS))
    with app.app_context():
        if is_sqlite():
            event.listen(db.engine, "connect", _make_durable)
        _back_up_if_outdated(migrate.get_config())
        command.upgrade(migrate.get_config(), "head")
        app.extensions["store"] = SqlStore(db.engine)


def store_of(app: Flask) -> SqlStore:
    store: SqlStore = app.extensions["store"]
    return store


def current_store() -> SqlStore:
    return store_of(current_app)


def is_sqlite() -> bool:
    return db.engine.dialect.name == "sqlite"


def sqlite_file() -> Path | None:
    return Path(db.engine.url.database) if is_sqlite() and db.engine.url.database else None


def _back_up_if_outdated(config: Config) -> None:
    """No migration runs without a copy to go back to. Raises BackupError."""
    with db.engine.connect() as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
    _head, *older = (script.revision for script in ScriptDirectory.from_config(config).walk_revisions())
    if revision in older and (file := sqlite_file()):
        back_up(file, "upgrade")


def _make_durable(connection: sqlite3.Connection, _record: Any) -> None:
    # The driver would begin transactions only at the first write, which loses updates.
    connection.isolation_level = None
    # `secure_delete` makes an erased note leave the file too.
    for pragma in ("busy_timeout=10000", "foreign_keys=ON", "fullfsync=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
    journal, synchronous = ("WAL", "FULL") if _wal_is_safe(sqlite3.sqlite_version_info) else ("DELETE", "EXTRA")
    connection.execute(f"PRAGMA journal_mode={journal}")
    connection.execute(f"PRAGMA synchronous={synchronous}")


def _wal_is_safe(version: tuple[int, int, int]) -> bool:
    """Older releases have a rare race that corrupts a database in WAL mode."""
    mended_in = {(3, 44): 6, (3, 50): 7, (3, 51): 3}
    return version >= (3, 53, 0) or (version[:2] in mended_in and version[2] >= mended_in[version[:2]])
