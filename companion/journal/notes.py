"""Finding, pinning and erasing notes."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.journal.correction_status import status_at
from companion.journal.models import Entry
from companion.journal.permissions import ForbiddenError
from companion.journal.reading import may_see
from companion.journal.viewers import ONLOOKER, Seat
from companion.rules.effects import Json
from companion.rules.outcomes import ActionError
from companion.rules.state import State

MOST_PINNED = 30


@dataclass(frozen=True)
class StandingNote:
    """A note as corrected. `audience` is set while it is a secret."""

    id: str
    seq: int
    author: str
    title: str | None
    text: str
    audience: list[str] | None
    copy_of: str | None


def standing_notes(seat: Seat, ids: Iterable[str]) -> list[StandingNote]:
    """Those of these notes that the viewer may read and that are neither undone nor erased, oldest first."""
    entries = [entry for entry in seat.find(Entry, id=set(ids)) if entry.kind == "note"]
    status = status_at(seat, (entry.seq for entry in entries))
    return [
        StandingNote(
            *(entry.id, entry.seq, entry.author["name"], action.get("title"), action["text"]),
            *(None if entry.seq in status.revealed else entry.audience, entry.action.get("copy_of")),
        )
        for entry in entries
        if may_see(entry, status, seat.viewer) and entry.id not in status.undone
        if (action := status.action_of(entry))["text"]
    ]


def checked_placing(seat: Seat, state: State, action: Json) -> Json:
    """The action as it is stored: a `pin` is exactly as secret as its note. Raises ActionError or ForbiddenError."""
    if action["kind"] not in ("note", "pin"):
        return action
    if action["kind"] == "pin":
        if not (found := standing_notes(seat, [action["note"]])):
            raise ActionError("That note is not at this table, or is undone or erased.")
        action = {**action, "audience": found[0].audience}
        if action.get("pinned") is False and not (seat.viewer.is_gm or _may_unpin(seat, found[0])):
            raise ForbiddenError("Only the GM, or whoever wrote or pinned this note, can unpin it.")
    if action.get("on_screen") and not ONLOOKER.is_in(action.get("audience")):
        raise ActionError("A secret note cannot go on the shared screen: show it to all.")
    others = state.table.get("pinned", {}).keys() - {action.get("note")}
    if action.get("pinned") and len(standing_notes(seat, others)) >= MOST_PINNED:
        raise ActionError(f"At most {MOST_PINNED} notes can be pinned: unpin one first.")
    return action


def _may_unpin(seat: Seat, note: StandingNote) -> bool:
    """A player may unpin a note that they wrote or pinned, or that was handed to them in secret."""
    [written] = seat.find(Entry, seq=note.seq)
    if note.audience or written.device == seat.viewer.device:
        return True
    entries = [written, *(entry for entry in seat.find(Entry, kind="pin") if entry.action["note"] == note.id)]
    status, pinner = status_at(seat, (entry.seq for entry in entries)), None
    for entry in entries:
        if entry.id not in status.undone and (pinned := status.action_of(entry).get("pinned")) is not None:
            pinner = (pinner or entry.device) if pinned else None
    return pinner in (None, seat.viewer.device)


def erase_note(seat: Seat, position: int) -> None:
    """The journal's one edit in place: blank a note's words, in its amendments too, and wherever it was shown.

    A player erases only their own of those.
    """
    [named] = seat.find(Entry, seq=position)
    first = named.action.get("copy_of", named.id)
    alike = [
        entry.seq
        for entry in seat.find(Entry, kind="note")
        if first in (entry.id, entry.action.get("copy_of"))
        if seat.viewer.is_gm or entry.device == seat.viewer.device
    ]
    for entry in seat.find(Entry, position={position, *alike}):
        if (action := entry.effective_action)["kind"] == "note":
            action.update(text="", erased=True)
            action.pop("title", None)
            seat.store.put([entry])
