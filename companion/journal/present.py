"""Each table's state now, kept in memory, since after every entry all its devices ask for it at once.

A fold through some seq stays true of that seq for good. So nothing here is ever invalidated, and workers need not
tell each other anything: a fold that is behind goes on with the new entries, or is dropped if one is a correction.
"""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from threading import Lock

from sqlalchemy import Engine
from sqlalchemy.exc import OperationalError

from companion.journal import reading
from companion.journal.database import locked
from companion.journal.folding import SNAPSHOT_GAP, Fold, fold_from_snapshot, fold_under_lock
from companion.journal.models import Entry, Table, db
from companion.journal.viewers import Viewer
from companion.rules.state import State

_TABLES_KEPT, _FOLDS_KEPT = 256, 8
# Only a writer saves snapshots as it goes. A reader takes the table's lock for that once it is this far past its last.
_FAR_BEHIND = 3 * SNAPSHOT_GAP


@dataclass
class _Present:
    """What a process keeps of one table. Threads share the folds and the entry, so neither may be changed."""

    folds: deque[Fold] = field(default_factory=lambda: deque(maxlen=_FOLDS_KEPT))
    entry: Entry | None = None
    folding: Lock = field(default_factory=Lock)

    def fold_for(self, table: Table, viewer: Viewer) -> Fold | None:
        """The furthest fold, up to the table's last seq, that knows just the secrets that this viewer does."""
        alike = (fold for fold in self.folds.copy() if viewer.heard(fold.secrets) == fold.viewer.heard(fold.secrets))
        return max((fold for fold in alike if fold.seq <= table.last_seq), key=lambda fold: fold.seq, default=None)

    def state_for(self, table: Table, viewer: Viewer) -> State | None:
        fold = self.fold_for(table, viewer)
        return fold.state if fold and fold.seq == table.last_seq else None


@lru_cache(maxsize=_TABLES_KEPT)
def _present_of(_database: Engine, _table_id: str) -> _Present:
    return _Present()


def current_state(table: Table, viewer: Viewer) -> tuple[Table, State]:
    """The viewer's state now, which must not be changed, and the table's row as of that state."""
    present = _present_of(db.engine, table.id)
    if state := present.state_for(table, viewer):
        return table, state
    # Taken before the lock, so that whoever folds never waits for a connection that those behind it hold.
    db.session.connection()
    with present.folding:
        if state := present.state_for(table, viewer):
            return table, state
        fold = _carried_on(table, viewer, _FAR_BEHIND) or fold_from_snapshot(table, viewer, table.last_seq)
        if table.last_seq - fold.saved_at <= _FAR_BEHIND:
            return table, _finished(fold)
    # On a full or read-only disk the table can still be read, only more slowly.
    with suppress(OperationalError):
        with locked(table.id) as latest:
            saving = fold_under_lock(latest, viewer)
        return latest, _finished(saving)
    return table, _finished(fold)


def fold_to_write_on(table: Table, viewer: Viewer) -> Fold:
    """The viewer's state now, in a fold of the caller's own. The caller holds the table's lock."""
    return _carried_on(table, viewer, SNAPSHOT_GAP - 1) or fold_under_lock(table, viewer)


def written(fold: Fold, entries: Sequence[Entry]) -> None:
    """Keep a writer's fold, with the entries that it has just committed, for those who are about to ask."""
    for entry in entries:
        fold.take(entry)
    _keep_entry(entries[-1])
    _finished(fold)


def changed(table_id: str, after: int, through: int) -> list[Entry]:
    """As `reading.changed`, but with no query where the answer is only the entry that was just written or read."""
    if after == through:
        return []
    kept = _present_of(db.engine, table_id).entry
    if kept and kept.seq == after + 1 == through:
        return [kept]
    entries = reading.changed(table_id, after, through)
    if entries and entries[-1].target is None:
        _keep_entry(entries[-1])
    return entries


def _carried_on(table: Table, viewer: Viewer, furthest: int) -> Fold | None:
    """A copy of a kept fold, brought up to now. None after a correction, or `furthest` entries past its snapshot."""
    kept = _present_of(db.engine, table.id).fold_for(table, viewer)
    if kept is None or table.last_seq - kept.saved_at > furthest:
        return None
    entries = changed(table.id, kept.seq, table.last_seq)
    if any(entry.target for entry in entries):
        return None
    fold = replace(kept, table=table, viewer=viewer, state=deepcopy(kept.state), secrets=set(kept.secrets))
    for entry in entries:
        fold.take(entry)
    return fold


def _finished(fold: Fold) -> State:
    state = fold.finish(fold.table.last_seq)
    _present_of(db.engine, fold.table.id).folds.append(fold)
    return state


def _keep_entry(entry: Entry) -> None:
    # Out of its session, whose rollback would expire it under other threads.
    db.session.expunge(entry)
    _present_of(db.engine, entry.table_id).entry = entry
