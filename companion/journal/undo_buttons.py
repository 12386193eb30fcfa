"""What a device's Undo and Redo would void, and what they say."""

from textwrap import shorten
from typing import TypedDict

from companion.journal.contests import contest_so_far
from companion.journal.correction_status import Status, status_at
from companion.journal.models import OPENING_SEQ, Entry, EntryHead
from companion.journal.permissions import ForbiddenError
from companion.journal.permissions.corrections import check_correction
from companion.journal.reading import entry_with_id, may_see
from companion.journal.state_cache import current_state
from companion.journal.veil.entries import is_hidden
from companion.journal.viewers import Seat

# How far back a device's Undo button reaches. Older entries are undone from the log.
_UNDO_REACH = 40


class Undoable(TypedDict):
    """`id` is the entry to void, and `seq` and `headline` are of the entry that this undoes or brings back."""

    id: str
    seq: int
    headline: str


def undo_and_redo(seat: Seat) -> tuple[Undoable | None, Undoable | None]:
    """This device's latest entry that is not undone, and its latest undo since. Neither, if it would be refused."""
    own = seat.store.latest(EntryHead, _UNDO_REACH, table_id=seat.table.id, device=seat.viewer.device)
    own = [entry for entry in own if OPENING_SEQ < entry.seq <= seat.table.last_seq]
    status = status_at(seat, (entry.position for entry in own))
    undos = {entry.id for entry in own if entry.kind == "undo"}
    latest_action = next((entry.seq for entry in own if entry.kind != "undo"), OPENING_SEQ)
    in_force = [entry for entry in own if entry.id not in status.undone]
    undo = next((entry for entry in in_force if entry.kind not in ("undo", "erase")), None)
    if undo and contest_so_far(seat, undo.contest, undo.seq).went_on_in:
        # Somebody has answered this hand, and their result would be left without it.
        undo = None
    if undo and undo.kind == "amend" and status.amended[undo.position].seq > undo.seq:
        # Somebody has built on this correction, so undoing it would change nothing.
        undo = None
    redo = next((entry for entry in in_force if entry.seq > latest_action and entry.target not in undos), None)

    def button(target: EntryHead, about: str | None) -> Undoable | None:
        entry = entry_with_id(seat, about or "")
        if entry is None or not may_see(entry, status, seat.viewer) or is_hidden(seat, entry, status):
            return None
        try:
            check_correction(seat, current_state(seat), status.amended.get(entry.position, entry), [entry])
        except ForbiddenError:
            return None
        return undoable(target.id, entry, status)

    return button(undo, undo.id) if undo else None, button(redo, redo.target) if redo else None


def undoable(target: str, entry: Entry, status: Status[Entry]) -> Undoable:
    """What a button says that voids `target`, and so undoes or brings back this entry."""
    headline = what_is_voided(entry, status)
    action = status.as_amended(entry).effective_action
    if action["kind"] == "note" and action["text"]:
        headline = f"{headline}: {shorten(action.get('title') or action['text'], 80, placeholder='…')}"
    return {"id": target, "seq": entry.seq, "headline": headline}


def what_is_voided(entry: Entry, status: Status[Entry]) -> str:
    headline: str = status.as_amended(entry).outcome["headline"]
    if entry.kind != "amend":
        return headline
    return f"the {'choice in' if entry.action.get('follow_up') else 'correction to'} “{headline}”"
