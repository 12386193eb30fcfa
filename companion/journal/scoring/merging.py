"""An amendment replaces a whole action, so one made without knowing of another would wipe that one out."""

from companion.journal.correction_status import status_of
from companion.journal.models import Entry
from companion.journal.viewers import Seat
from companion.rules.effects import Json
from companion.rules.play.contests import without


def with_unseen_amendments(seat: Seat, root: Entry, in_force: Entry, replacement: Json, seen: int | None) -> Json:
    """Each field that the sender left as it was at `seen` is taken as it stands now."""
    if seen is None:
        return replacement
    known = status_of([each for each in seat.find(Entry, position=root.seq) if each.seq <= seen]).as_amended(root)
    return _merged(replacement, _as_played(known), _as_played(in_force))


def _as_played(entry: Entry) -> Json:
    return without(entry.whole_action, ("id", "seen", "audience"))


def _merged(sent: Json, then: Json, now: Json) -> Json:
    merged = dict(sent)
    for name in (name for name in then | now if then.get(name) != now.get(name)):
        if all(isinstance(each.get(name), dict) for each in (sent, then, now)):
            merged[name] = _merged(sent[name], then[name], now[name])
        elif name not in sent or sent[name] == then.get(name):
            merged = merged | {name: now[name]} if name in now else without(merged, [name])
    return merged
