"""The backup that the home server makes when it starts, which is also its check of the database."""

import signal
from _thread import interrupt_main
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Event

import click
from flask import Flask

from companion.journal.models import Table
from companion.storage.sql.backups import BackupError, DamagedError, back_up_on_start
from companion.storage.sql.database import sqlite_file, store_of

# A database of up to this many bytes is copied and checked too quickly to be noticed.
_SMALL = 10_000_000


@contextmanager
def backed_up(app: Flask) -> Iterator[None]:
    """Back a small database up before the block, and a large one during it. If it is damaged, the block is ended."""
    database = _worth_a_backup(app)
    if database is None or database.stat().st_size <= _SMALL:
        if database is not None:
            _back_up(database)
        yield
        return
    ended = Event()
    with ThreadPoolExecutor(1, "backup") as beside:
        backup = beside.submit(_back_up, database)
        try:
            backup.add_done_callback(lambda _: _stop_if_failed(backup, ended))
            yield
        finally:
            ended.set()
            backup.result()


def _stop_if_failed(backup: Future[None], ended: Event) -> None:
    """Once the block has ended, an interrupt would only take the place of the backup's own message."""
    if backup.exception() and not ended.is_set():
        interrupt_main(signal.SIGTERM)


def _worth_a_backup(app: Flask) -> Path | None:
    """A copy of nothing must not become the latest backup, after the database was lost."""
    with app.app_context():
        return sqlite_file() if any(table.is_whole for table in store_of(app).find(Table)) else None


def _back_up(database: Path) -> None:
    """A full disk only brings a warning, since the tables can still be read."""
    try:
        back_up_on_start(database)
    except DamagedError as error:
        raise click.ClickException(f'{error} Run "deckhand restore" to go back to the latest backup.') from error
    except (BackupError, OSError) as error:
        click.echo(f"deckhand: no backup was made. {error}", err=True)
