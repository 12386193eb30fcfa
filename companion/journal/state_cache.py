"""Each table's state now, kept in memory, since after every entry all its devices ask for it at once.

The state at a given `seq` never changes, so the cache needs no invalidation, and workers need not tell each other
anything: a fold that is behind goes on with the new entries, or is dropped if one of them corrects any effects.
No fold runs in a transaction.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from companion.journal import reading
from companion.journal.correction_status import corrects_effects
from companion.journal.folding import SNAPSHOT_GAP, Fold, Step, fold_from_snapshot, fold_to, fold_together
from companion.journal.models import Chances, Device, Entry, EntryEffects, EntryHead, Snapshot, Table
from companion.journal.store import Store, StoreError
from companion.journal.viewers import NEWCOMER, ONLOOKER, Seat, viewer_of
from companion.rules.state import State

_FOLDS_KEPT = 24
# Snapshots are saved once the last is this far behind.
_FAR_BEHIND = 3 * SNAPSHOT_GAP
# Recent entries are the ones that get corrected, so snapshots lie close there and far apart further back.
_RECENT, _FAR_GAP = 100, 500
_SAVED_AT_ONCE = 100


def current_state(seat: Seat) -> State:
    """The viewer's state now. It is shared, and must not be changed."""
    return current_fold(seat).state


def has_heard_secrets(seat: Seat) -> bool:
    return bool(current_fold(seat).heard)


def state_before(seat: Seat, position: int) -> State:
    """The viewer's state just before a position, which may be the next. It must not be changed."""
    return current_state(seat) if position > seat.table.last_seq else next(states_before(seat, [position]))[1]


def states_before(seat: Seat, positions: Iterable[int]) -> Iterator[tuple[int, State]]:
    """The viewer's state just before each position, in order. Read each before taking the next, and change none."""
    fold = None
    for position in sorted(set(positions)):
        # This also saves snapshots for a viewer who has none yet.
        if (before := current_fold(seat).before) and position == seat.table.last_seq:
            yield position, before
        else:
            fold = fold.finish(position - 1) if fold and position - fold.seq < _RECENT else fold_to(seat, position - 1)
            yield position, fold.state


def changed(seat: Seat, after: int) -> list[Entry]:
    """As `reading.changed_since`, with no query where the answer is only the entry just written or read."""
    cache, last = seat.store.cache(seat.table.id), seat.table.last_seq
    if (kept := cache.entry) and kept.target is None and kept.seq == after + 1 == last:
        return [kept]
    entries = reading.changed_since(seat, after) if after < last else []
    if entries:
        cache.entry = entries[-1]
    return entries


def forget_outdated(store: Store, table: Table, position: int) -> None:
    """Delete the snapshots and odds that a new correction at `position` outdates. The caller holds the table's lock."""
    if corrects_effects(store.find(EntryEffects, table_id=table.id, position=position)):
        for kind in (Snapshot, Chances):
            store.delete(kind, table_id=table.id, seq=range(position, table.last_seq))
    else:
        store.delete(Chances, table_id=table.id, seq=position)


def save_unless_outdated(seat: Seat, records: Sequence[Snapshot | Chances], thin_out: Iterable[int] = ()) -> None:
    """Save what was worked out with no lock, but for whatever lies at or after a correction that came meanwhile."""
    with seat.store.locked(seat.table.id) as table:
        since = seat.store.find(EntryHead, table_id=table.id, seq=range(seat.table.last_seq + 1, table.last_seq + 1))
        seat.store.put([each for each in records if all(each.seq < entry.position for entry in since)])
        seat.store.delete(Snapshot, table_id=table.id, seq=set(thin_out))


def current_fold(seat: Seat) -> Fold:
    """It is shared, and must not be changed."""
    last = seat.table.last_seq
    if (kept := _furthest_kept(seat)) and kept.seq == last:
        return kept
    with seat.store.turn(seat.table.id):
        if (kept := _furthest_kept(seat)) and kept.seq == last:
            return kept
        fold = (kept and _carried_on(seat, kept)) or fold_from_snapshot(seat, last)
        folds = [fold.finish(last)] if last - fold.saved_at <= _FAR_BEHIND else _fold_for_everyone(fold)
        # The viewer's own goes last, so that it is kept however many there are.
        folds.sort(key=lambda each: each.heard == seat.viewer.heard(each.secrets))
        cache, renewed = seat.store.cache(seat.table.id), {each.heard for each in folds}
        useful = [each for each in cache.folds if each.seq >= last - 1 or each.heard not in renewed]
        cache.folds = [*useful, *folds][-_FOLDS_KEPT:]
        return folds[-1]


def _furthest_kept(seat: Seat) -> Fold | None:
    """The furthest fold, up to the table's last seq, that knows just the secrets that this viewer does."""
    folds = sorted(seat.store.cache(seat.table.id).folds, key=lambda fold: -fold.seq)
    return next((f for f in folds if f.seq <= seat.table.last_seq and f.heard == seat.viewer.heard(f.secrets)), None)


def _carried_on(seat: Seat, kept: Fold) -> Fold | None:
    """A copy of a kept fold, brought up to now. None if it is outdated, or if snapshots are due."""
    if seat.table.last_seq - kept.saved_at > _FAR_BEHIND or corrects_effects(entries := changed(seat, kept.seq)):
        return None
    fold = replace(kept, seat=seat, state=kept.state.branch())
    for entry in entries:
        if entry.seq > kept.seq:
            fold.take(Step.of(entry.seq, entry.effects, entry.audience))
    fold.before = kept.state if fold.seq == kept.seq + 1 else None
    return fold


def _fold_for_everyone(start: Fold) -> list[Fold]:
    """Whoever is far behind is seldom alone in that, so one pass serves the table's devices and those yet to join."""
    seat, last = start.seat, start.seat.table.last_seq
    devices = seat.store.find(Device, table_id=seat.table.id)
    others = [ONLOOKER, NEWCOMER, *(viewer_of(device, devices, seat.table) for device in devices)]
    no_longer_recent = range(start.seq - _RECENT, min(start.seq, last - _RECENT) + 1)
    thin_out = [seq for seq in no_longer_recent if seq % SNAPSHOT_GAP == 0 and seq % _FAR_GAP]
    due: list[Snapshot] = []
    for folds in fold_together(start, others):
        seq = folds[0].seq
        if seq % (SNAPSHOT_GAP if last - seq < _RECENT else _FAR_GAP) == 0:
            for fold in folds:
                fold.saved_at = seq
                due.append(Snapshot(seq, fold.heard, sorted(fold.secrets), seat.table.id, fold.state.to_json()))
        if seq == last or len(due) >= _SAVED_AT_ONCE:
            # On a full or read-only disk the table can still be read.
            with suppress(StoreError):
                save_unless_outdated(seat, due, thin_out)
            due, thin_out = [], []
    return folds
