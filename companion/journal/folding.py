"""From entries to each viewer's state, with snapshots so that the cost does not grow with the campaign."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import cast

from sqlalchemy import bindparam, delete, select

from companion.journal.models import OPENING_SEQ, Chances, Entry, Snapshot, Table, db
from companion.journal.standing import standing_of
from companion.journal.viewers import Viewer, overheard
from companion.rules.effects import Json, effect_from_json
from companion.rules.state import State

# Recent entries are the ones that get corrected, so snapshots lie close there and far apart further back.
SNAPSHOT_GAP, _FAR = 10, 500
_RECENT = 100
# Bounds the memory of a fold that starts far back.
_READ_AT_ONCE = 2000
# A viewer whose latest snapshot is behind more of other viewers' than this starts from the beginning.
_SNAPSHOTS_TRIED = 500

# Built once, since every action runs these and building a query costs as much as running it.
_STEPS = select(Entry.seq, Entry.id, Entry.kind, Entry.position, Entry.target, Entry.audience, Entry.effects).where(
    Entry.table_id == bindparam("table"), Entry.position.between(bindparam("first"), bindparam("last"))
)
_SNAPSHOTS = (
    select(Snapshot.seq, Snapshot.heard, Snapshot.secrets)
    .where(Snapshot.table_id == bindparam("table"), Snapshot.seq <= bindparam("last"))
    .order_by(Snapshot.seq.desc())
    .limit(_SNAPSHOTS_TRIED)
)
_SNAPSHOT = select(Snapshot.state).where(
    Snapshot.table_id == bindparam("table"), Snapshot.seq == bindparam("seq"), Snapshot.heard == bindparam("heard")
)


@dataclass
class Fold:
    """A viewer's state after position `seq`, with the audiences met so far. Its last snapshot is `saved_at`."""

    table: Table
    viewer: Viewer
    state: State = field(default_factory=State)
    seq: int = OPENING_SEQ - 1
    secrets: set[str] = field(default_factory=set)
    saved_at: int = OPENING_SEQ - 1

    def steps(self, through: int) -> Iterator[int]:
        """Fold on to position `through`, yielding each position just after it is applied."""
        while self.seq < through:
            yield from self._steps_read_at_once(min(through, self.seq + _READ_AT_ONCE))

    def _steps_read_at_once(self, through: int) -> Iterator[int]:
        found = db.session.execute(_STEPS, {"table": self.table.id, "first": self.seq + 1, "last": through})
        # Corrections that arrived after the table's row was read belong to a later state.
        rows = {row.seq: cast(Entry, row) for row in found if row.seq <= self.table.last_seq}
        standing = standing_of([rows[seq] for seq in sorted(rows)])
        for seq in range(self.seq + 1, through + 1):
            row = rows.get(seq)
            if row is not None and row.target is None and row.id not in standing.undone:
                effects = standing.amended.get(seq, row).effects
                self._apply(seq, effects, row.audience, revealed=seq in standing.revealed)
            self.seq = seq
            yield seq

    def finish(self, through: int) -> State:
        for _ in self.steps(through):
            pass
        return self.state

    def take(self, entry: Entry) -> None:
        """Go on with the next entry, which is no correction and has none."""
        self._apply(entry.seq, entry.effects, entry.audience, revealed=False)
        self.seq = entry.seq

    def _apply(self, seq: int, effects: list[Json], audience: list[str] | None, *, revealed: bool) -> None:
        for effect in map(effect_from_json, effects):
            if not revealed:
                self.secrets.update(audience or (), effect.audience or ())
            if revealed or (self.viewer.is_in(audience) and self.viewer.is_in(effect.audience)):
                self.state.apply([effect], seq)
            elif noticed := overheard(effect, self.state):
                self.state.apply([noticed], seq)


def fold_from_snapshot(table: Table, viewer: Viewer, through: int) -> Fold:
    """Start from the latest snapshot at or before `through` that has just the secrets that this viewer knows."""
    with db.session.execute(_SNAPSHOTS, {"table": table.id, "last": through}) as found:
        match = next((row for row in found if viewer.heard(row.secrets) == row.heard), None)
    stored = match and db.session.scalar(_SNAPSHOT, {"table": table.id, "seq": match.seq, "heard": match.heard})
    # A correction may have deleted it just now.
    if match is None or stored is None:
        return Fold(table, viewer)
    return Fold(table, viewer, State.from_json(stored), match.seq, set(match.secrets), match.seq)


def state_at(table: Table, viewer: Viewer, through: int) -> State:
    """The viewer's state after position `through`, with every correction made since in force."""
    return fold_from_snapshot(table, viewer, through).finish(through)


def fold_under_lock(table: Table, viewer: Viewer) -> Fold:
    """The viewer's state now, saving snapshots on the way. The caller holds the table's lock."""
    fold = fold_from_snapshot(table, viewer, table.last_seq)
    for seq in fold.steps(table.last_seq):
        if seq % (SNAPSHOT_GAP if table.last_seq - seq < _RECENT else _FAR) == 0:
            _save(fold)
    return fold


def forget_snapshots(table: Table, position: int) -> None:
    """A correction at `position` outdates every snapshot from there on, and the odds worked out from them."""
    for kept in (Snapshot, Chances):
        db.session.execute(delete(kept).where(kept.table_id == table.id, kept.seq >= position))


def _save(fold: Fold) -> None:
    table_id, heard = fold.table.id, fold.viewer.heard(fold.secrets)
    db.session.merge(
        Snapshot(table_id=table_id, seq=fold.seq, heard=heard, secrets=sorted(fold.secrets), state=fold.state.to_json())
    )
    fold.saved_at = fold.seq
    no_longer_recent = Snapshot.seq.between(fold.seq - _RECENT - _FAR, fold.seq - _RECENT)
    db.session.execute(
        delete(Snapshot).where(
            Snapshot.table_id == table_id, Snapshot.heard == heard, no_longer_recent, Snapshot.seq % _FAR != 0
        ),
        execution_options={"synchronize_session": False},
    )
