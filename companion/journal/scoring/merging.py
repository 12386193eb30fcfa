"""An amendment replaces a whole action, so one made without knowing of another would wipe that one out."""

from companion.journal.correction_status import status_of
from companion.journal.models import Entry
from companion.journal.viewers import Seat
from companion.rules.effects import Json
from companion.rules.play.contests import SIDES


def with_unseen_amendments(seat: Seat, root: Entry, in_force: Entry, replacement: Json, seen: int | None) -> Json:
    """Each side that the sender left as it was at `seen` is taken as it stands now."""
    if seen is None or in_force is root or in_force.seq <= seen:
        return replacement
    known = status_of([each for each in seat.find(Entry, position=root.seq) if each.seq <= seen]).as_amended(root)
    then, now = _sides_of(known), _sides_of(in_force)
    return replacement | {key: now[key] for key in then.keys() & now.keys() if replacement.get(key) == then[key]}


def _sides_of(entry: Entry) -> Json:
    whole = entry.effective_action | entry.outcome["result"].get("setup", {})
    return {key: whole[key] for key in SIDES if key in whole}
