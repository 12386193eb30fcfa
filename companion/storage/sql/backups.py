"""Copies of the SQLite database, in the folder `backups` beside it. Only a copy that checks out is kept."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import Literal

from filelock import FileLock

Reason = Literal["start", "upgrade", "manual", "replaced"]

DAYS_KEPT = 30
_DAY = len("2026-12-31")
_NUMBERED = re.compile(r"-no(\d+)-")
# SQLite's files beside a database, which belong to it.
_SIDECARS = ("-journal", "-wal", "-shm")
_PAGES_A_STEP = 512
_MOST_RESTARTS = 10
_SECONDS_FOR_A_LOCK = 30


class BackupError(Exception):
    """No copy was made, and nothing was changed. The message says why."""


class DamagedError(BackupError):
    """The database that was to be copied fails its integrity check."""


class _TooBusyError(Exception):
    pass


def backups_of(database: Path) -> list[Path]:
    """Oldest first, by their numbers: the local time in their names changes with the time zone and the clock."""
    found = _folder(database).glob("????-??-??-*.sqlite")
    return sorted(found, key=lambda backup: (_number_of(backup), backup.stat().st_mtime, backup.name))


def back_up(database: Path, reason: Reason, to: Path | None = None) -> Path:
    """Copy the database, which may be in use, and return the copy. Raises BackupError."""
    if not database.is_file():
        raise BackupError(f'There is no database at "{database}".')
    if to is not None:
        # This writes nothing in the data folder, so it can rescue the tables from a full disk.
        return _copy(database, to)
    with _in_turn(database):
        return _copy(database, _new_name(database, reason))


def back_up_on_start(database: Path) -> None:
    """Keep each day's first and latest copy, for the last days on which there was one.

    So restarts never push out a good copy, and neither do months without play.
    """
    back_up(database, "start")
    starts = [backup for backup in backups_of(database) if backup.stem.endswith("-start")]
    days = [list(day) for _, day in groupby(starts, key=lambda backup: backup.name[:_DAY])]
    kept = {backup for day in days[-DAYS_KEPT:] for backup in (day[0], day[-1])}
    for backup in set(starts) - kept:
        backup.unlink()


def restore(database: Path, backup: Path) -> Path | None:
    """Put a backup in the place of the database, which nothing may have open. Return where the old one went."""
    with _in_turn(database):
        restored = _copy(backup, Path(f"{database}.restored"))
        try:
            aside = _set_aside(database)
            restored.replace(database)
        except OSError as error:
            raise BackupError(f'Cannot replace "{database}": {error.strerror}.') from error
    return aside


@contextmanager
def _in_turn(database: Path) -> Iterator[None]:
    """One copy at a time in a data folder. So any unfinished file there is from one that was killed, and can go."""
    data = database.parent
    try:
        with FileLock(data / "backups.lock"):
            for unfinished in (*_folder(database).glob("*.sqlite.partial*"), *data.glob(f"{database.name}.restored*")):
                unfinished.unlink()
            yield
    except OSError as error:
        raise BackupError(f'Cannot write in "{data}": {error.strerror}.') from error


def _set_aside(database: Path) -> Path | None:
    """Moved and not copied, since it may well be damaged. A journal left behind would be applied to its successor."""
    aside, existed = _new_name(database, "replaced"), database.exists()
    aside.parent.mkdir(exist_ok=True)
    for ending in ("", *_SIDECARS):
        if (file := Path(f"{database}{ending}")).exists():
            file.replace(f"{aside}{ending}")
    return aside if existed else None


def _folder(database: Path) -> Path:
    return database.parent / "backups"


def _new_name(database: Path, reason: Reason) -> Path:
    to_the_millisecond = f"{datetime.now():%Y-%m-%d-%H%M%S.%f}"[:-3]
    number = 1 + max(map(_number_of, _folder(database).glob("*.sqlite")), default=0)
    return _folder(database) / f"{to_the_millisecond}-no{number}-{reason}.sqlite"


def _number_of(backup: Path) -> int:
    """Release 0.1.0 gave no numbers, so its backups come first."""
    return int(match[1]) if (match := _NUMBERED.search(backup.name)) else 0


def _remove(copy: Path) -> None:
    for ending in ("", *_SIDECARS):
        Path(f"{copy}{ending}").unlink(missing_ok=True)


def _copy(source: Path, to: Path) -> Path:
    """The copy is what gets checked: it has the same pages, and checking it holds up no play."""
    partial = to.with_name(f"{to.name}.partial")
    if not source.is_file():
        raise BackupError(f'There is no database at "{source}".')
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        _remove(partial)
        try:
            with closing(sqlite3.connect(partial)) as copy:
                _copy_pages(source, copy)
                copy.execute("PRAGMA journal_mode=DELETE")
                _check(copy, source)
            with partial.open("r+b") as written:
                os.fsync(written.fileno())
            partial.replace(to)
        finally:
            _remove(partial)
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise DamagedError(f'"{source}" is damaged, or is no database: {error}.') from error
        raise BackupError(f'Cannot copy "{source}" to "{to}": {error}.') from error
    except OSError as error:
        raise BackupError(f'Cannot write "{to}": {error.strerror}.') from error
    return to


def _copy_pages(source: Path, copy: sqlite3.Connection) -> None:
    """In steps, since a step may keep writers waiting.

    SQLite begins again whenever someone writes between two steps, so a busy database is copied in one after all.
    """
    pages_done = restarts = 0

    def after_step(status: int, pages_left: int, pages: int) -> None:
        nonlocal pages_done, restarts
        # Python would go on trying for ever.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise BackupError(f'Another program has locked "{source}". Close it, and try again.')
        restarts += pages - pages_left <= pages_done
        pages_done = pages - pages_left
        if pages_left and restarts > _MOST_RESTARTS:
            raise _TooBusyError

    # Otherwise the last step would also wait for the whole copy to reach the disk.
    copy.execute("PRAGMA synchronous=OFF")
    with closing(sqlite3.connect(source, timeout=_SECONDS_FOR_A_LOCK)) as original:
        try:
            original.backup(copy, pages=_PAGES_A_STEP, progress=after_step)
        except _TooBusyError:
            original.backup(copy, progress=after_step)


def _check(copy: sqlite3.Connection, source: Path) -> None:
    (finding,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
    if finding != "ok":
        raise DamagedError(f'"{source}" is damaged: {finding.splitlines()[-1]}.')
    tables = {name for (name,) in copy.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if not {"alembic_version", "tables", "entries"} <= tables:
        raise BackupError(f'"{source}" is not a database of Deckhand’s.')
