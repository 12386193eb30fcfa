"""One fold for a burst of readers: after each entry, every device at the table asks for the state at once."""

from threading import Lock
from time import monotonic

from companion.journal.folding import Fold, fold_from_snapshot, is_far_behind
from companion.journal.models import Table, db
from companion.journal.viewers import Viewer
from companion.rules.state import State

# Long enough for a burst, and short enough that nothing need ever be invalidated or counted.
_KEPT_SECONDS = 2


class _Burst:
    def __init__(self) -> None:
        self.began = monotonic()
        self.folding = Lock()
        self.folds: list[Fold] = []

    def known_to(self, viewer: Viewer) -> State | None:
        alike = (fold for fold in self.folds if viewer.heard(fold.secrets) == fold.viewer.heard(fold.secrets))
        return next((fold.state for fold in alike), None)


_bursts: dict[tuple[str, int], _Burst] = {}
_listing = Lock()


def shared_state(table: Table, viewer: Viewer) -> State | None:
    """The viewer's state at a committed `last_seq`, shared with all who know the same secrets. It must not be changed.

    None where the viewer needs snapshots of its own first.
    """
    burst = _burst_at(table)
    if state := burst.known_to(viewer):
        return state
    # Taken before the lock, so that whoever folds never waits for a connection that those behind it hold.
    db.session.connection()
    with burst.folding:
        if state := burst.known_to(viewer):
            return state
        fold = fold_from_snapshot(table, viewer, table.last_seq)
        if is_far_behind(fold):
            return None
        state = fold.finish(table.last_seq)
        burst.folds.append(fold)
        return state


def share(fold: Fold) -> None:
    """Offer the fold of the entry that was just committed, so that its readers need not make it again."""
    _burst_at(fold.table).folds.append(fold)


def _burst_at(table: Table) -> _Burst:
    with _listing:
        for key in [key for key, burst in _bursts.items() if monotonic() - burst.began > _KEPT_SECONDS]:
            del _bursts[key]
        return _bursts.setdefault((table.id, table.last_seq), _Burst())
