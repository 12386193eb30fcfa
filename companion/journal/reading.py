"""Finding entries, and what a viewer may know of them."""

from collections.abc import Iterator
from textwrap import shorten
from typing import TypedDict

from companion.journal.correction_status import Status, WithEffects, status_at
from companion.journal.models import OPENING_SEQ, Entry, EntryHead
from companion.journal.viewers import Read, Seat, Viewer
from companion.rules.effects import Json

# How far back a device's Undo button reaches. Older entries are undone from the log.
_UNDO_REACH = 40
_MOST_READ_AT_ONCE = 512


class Author(TypedDict):
    device: str
    name: str
    role: str


class Undoable(TypedDict):
    """`id` is the entry to void, and `seq` and `headline` are of the entry that this undoes or brings back."""

    id: str
    seq: int
    headline: str


def entry_with_id(seat: Seat, entry_id: str) -> Entry | None:
    return next(iter(seat.find(Entry, id=entry_id)), None)


def contest_entries(seat: Seat, contest: str) -> list[Entry]:
    """The entries of a contest that are not undone, oldest first."""
    entries = seat.find(Entry, contest=contest)
    undone = status_at(seat, (entry.seq for entry in entries)).undone
    return [entry for entry in entries if entry.id not in undone]


def backwards(seat: Seat, kind: type[Read]) -> Iterator[Read]:
    """All the entries, newest first. Callers seldom go far, so the first reads are small."""
    end, size = seat.table.last_seq + 1, 2
    while end > OPENING_SEQ:
        yield from reversed(seat.find(kind, seq=range(end - size, end)))
        end, size = end - size, min(4 * size, _MOST_READ_AT_ONCE)


def changed(seat: Seat, after: int) -> list[Entry]:
    """The entries after this seq, and all the earlier ones at the positions that they correct, oldest first."""
    entries = seat.find(Entry, seq=range(after + 1, seat.table.last_seq + 1))
    earlier = seat.find(Entry, position={entry.position for entry in entries if entry.position <= after})
    return [entry for entry in earlier if entry.seq <= after] + entries


def may_see(entry: WithEffects, status: Status[WithEffects], viewer: Viewer) -> bool:
    return entry.position in status.revealed or viewer.is_in(entry.audience)


def effects_heard(entry: WithEffects, status: Status[WithEffects], viewer: Viewer) -> list[Json]:
    """Of an entry that the viewer may see."""
    return [each for each in entry.effects if entry.position in status.revealed or viewer.is_in(each.get("audience"))]


def author_of(entry: Entry) -> Author:
    return {"device": entry.device, "name": entry.author["name"], "role": entry.author["role"]}


def undo_and_redo(seat: Seat) -> tuple[Undoable | None, Undoable | None]:
    """What this device's Undo and Redo would void: its latest entry that is not undone, and its latest undo since."""
    own = seat.store.latest(EntryHead, _UNDO_REACH, table_id=seat.table.id, device=seat.viewer.device)
    own = [entry for entry in own if OPENING_SEQ < entry.seq <= seat.table.last_seq]
    status = status_at(seat, (entry.position for entry in own))
    undos = {entry.id for entry in own if entry.kind == "undo"}
    latest_action = next((entry.seq for entry in own if entry.kind != "undo"), OPENING_SEQ)
    in_force = [entry for entry in own if entry.id not in status.undone]
    undo = next((entry for entry in in_force if entry.kind not in ("undo", "erase")), None)
    if undo and undo.contest and any(entry.seq > undo.seq for entry in contest_entries(seat, undo.contest)):
        # Somebody has answered this hand, and their result would be left without it.
        undo = None
    redo = next((entry for entry in in_force if entry.seq > latest_action and entry.target not in undos), None)

    def button(target: EntryHead, about: str | None) -> Undoable | None:
        entry = entry_with_id(seat, about or "")
        return undoable(target.id, entry, status) if entry and may_see(entry, status, seat.viewer) else None

    return button(undo, undo.id) if undo else None, button(redo, redo.target) if redo else None


def undoable(target: str, entry: Entry, status: Status[Entry]) -> Undoable:
    """What a button says that voids `target`, and so undoes or brings back this entry."""
    action, headline = status.action_of(entry), status.amended.get(entry.seq, entry).outcome["headline"]
    if action["kind"] == "note" and action["text"]:
        headline = f"{headline}: {shorten(action['text'], 80, placeholder='…')}"
    return {"id": target, "seq": entry.seq, "headline": headline}
