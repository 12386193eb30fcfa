"""Finding entries, and what a viewer may know of them."""

from collections.abc import Iterator
from typing import TypedDict

from companion.journal.correction_status import Status, WithEffects
from companion.journal.models import OPENING_SEQ, Entry
from companion.journal.viewers import Read, Seat, Viewer
from companion.rules.effects import Json

_MOST_READ_AT_ONCE = 512


class Author(TypedDict):
    device: str
    name: str
    role: str


def entry_with_id(seat: Seat, entry_id: str) -> Entry | None:
    return next(iter(seat.find(Entry, id=entry_id)), None)


def backwards(seat: Seat, kind: type[Read]) -> Iterator[Read]:
    """All the entries, newest first. Callers seldom go far, so the first reads are small."""
    end, size = seat.table.last_seq + 1, 2
    while end > OPENING_SEQ:
        yield from reversed(seat.find(kind, seq=range(end - size, end)))
        end, size = end - size, min(4 * size, _MOST_READ_AT_ONCE)


def changed_since(seat: Seat, after: int) -> list[Entry]:
    """The entries after this seq, and all the earlier ones at the positions that they correct, oldest first."""
    entries = seat.find(Entry, seq=range(after + 1, seat.table.last_seq + 1))
    positions = {entry.position for entry in entries}
    if any(entry.kind == "erase" for entry in entries):
        # A note is erased together with the copies that were shown.
        positions |= {note.seq for note in seat.find(Entry, kind="note") if note.action.get("erased")}
    earlier = seat.find(Entry, position={position for position in positions if position <= after})
    return [entry for entry in earlier if entry.seq <= after] + entries


def may_see(entry: WithEffects, status: Status[WithEffects], viewer: Viewer) -> bool:
    return entry.position in status.revealed or viewer.is_in(entry.audience)


def effects_heard(entry: WithEffects, status: Status[WithEffects], viewer: Viewer) -> list[Json]:
    """Of an entry that the viewer may see."""
    return [each for each in entry.effects if entry.position in status.revealed or viewer.is_in(each.get("audience"))]


def inputs_shown(entry: Entry, viewer: Viewer) -> Json:
    """The sheets in an outcome's inputs are as its author knew them, secrets and all."""
    inputs: Json = entry.outcome["inputs"]
    if not (viewer.is_gm or entry.device == viewer.device):
        return {root: used for root, used in inputs.items() if root != "characters"}
    if viewer.is_gm or entry.kind != "amend" or "characters" not in inputs:
        return dict(inputs)
    # An amendment takes over the sheets of an entry that may be the GM's, so a player gets only their names.
    return inputs | {"characters": {key: {"name": sheet["name"]} for key, sheet in inputs["characters"].items()}}


def author_of(entry: Entry) -> Author:
    return {"device": entry.device, "name": entry.author["name"], "role": entry.author["role"]}
