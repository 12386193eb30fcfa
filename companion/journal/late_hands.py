"""Finding out how a contest ended, when an action still arrives for it."""

from companion.journal.correction_status import status_at
from companion.journal.models import Entry
from companion.journal.reading import may_see
from companion.journal.viewers import Seat
from companion.rules.effects import Json
from companion.rules.play.calls import Ending, refuse_if_late
from companion.rules.state import State


def check_not_late(seat: Seat, state: State, action: Json) -> None:
    """Raise a LateHandError if the action belongs to a contest that is over."""
    kind = next((each for each in seat.game.contests if each.kind == action["kind"]), None)
    if kind and "contest" in action and action["contest"] not in state.contests and (ending := _ending(seat, action)):
        refuse_if_late(kind, state, action, ending)


def _ending(seat: Seat, action: Json) -> Ending | None:
    """None if the viewer knows of no contest with the action's id, or took it back themselves."""
    entries = seat.find(Entry, contest=action["contest"])
    status = status_at(seat, (entry.seq for entry in entries))
    seen = [entry for entry in entries if may_see(entry, status, seat.viewer)]
    if not seen:
        return None
    standing = [entry for entry in entries if entry.id not in status.undone]
    # Whatever was undone after the last entry that stands was a new contest under the same id.
    undone_since = [entry for entry in seen if not standing or entry.seq > standing[-1].seq]
    call = next((entry for entry in undone_since if _opens_or_closes(entry)), None)
    setups = [status.amended.get(each.seq, each).outcome["result"] for each in seen if each.kind == action["kind"]]
    setup = setups[-1].get("setup", {}) if setups else {}
    if call:
        undo = status.undone[call.id]
        return None if undo.device == seat.viewer.device else Ending("undone", undo.seq, undo.author["name"], setup)
    if not standing:
        return None
    last = standing[-1]
    was_open = _opens_or_closes(status.amended.get(last.seq, last))
    if not may_see(last, status, seat.viewer):
        return Ending("in_secret", last.seq, None, setup, was_open)
    return Ending(
        "called_off" if last.kind == "abandon" else "finished", last.seq, last.author["name"], setup, was_open
    )


def _opens_or_closes(entry: Entry) -> bool:
    return any(effect.get("path") == ["contests", entry.contest] for effect in entry.effects)
