"""The journal: sending actions, reading the log, and catching up."""

from dataclasses import replace
from typing import Annotated, TypedDict

from companion.journal import appending, state_cache
from companion.journal.correction_status import Status, status_of
from companion.journal.devices import seat_again
from companion.journal.models import OPENING_SEQ, Entry
from companion.journal.showing import SecretEntry, ShownEntry, shown_entries
from companion.journal.store import NotFoundError
from companion.journal.undo_buttons import undoable
from companion.journal.viewers import Seat
from companion.rules.actions import LARGEST_SEQ, Seq
from companion.rules.effects import writes_under
from companion.rules.shapes import Default, Range
from companion.schemas.actions import load_action
from companion.schemas.json_schemas import AnyAction
from companion.schemas.outcomes import OutcomeJson
from companion.service.routing import Reply, Routes
from companion.service.states import StatePatch, TableState, as_patch, shown_state

routes = Routes()

MOST_CHANGES = 100


class Patching(TypedDict):
    patch: Annotated[bool, Default(False), "Lets the answer's `state` be a patch to the one before it."]


class Receipt(TypedDict):
    seq: int
    entry: ShownEntry | SecretEntry
    state: TableState | StatePatch


class Preview(TypedDict):
    outcome: OutcomeJson


class Paging(TypedDict):
    after: Annotated[int, Range(OPENING_SEQ - 1, LARGEST_SEQ), Default(OPENING_SEQ)]
    before: Annotated[Seq | None, Default(None), "Gives the newest page under this."]
    limit: Annotated[int, Range(1, 1000), Default(200)]


class Page(TypedDict):
    entries: list[ShownEntry | SecretEntry]
    more: Annotated[bool, "Whether there are later entries, or with `before`, earlier ones."]


class Since(Patching):
    after: Annotated[Seq, "The last seq that the device has."]


class Changes(TypedDict):
    state: TableState | StatePatch
    entries: Annotated[list[ShownEntry | SecretEntry], "The new and the newly corrected."]
    complete: Annotated[bool, "False, with no entries, if the device is too far behind."]


@routes.add("POST", "/entries", 201, 200)
def send(seat: Seat, query: Patching, body: AnyAction) -> Reply[Receipt]:
    """Record an action. The answer comes once it is stored, with status 200 if its id was stored before."""
    seat, entry, is_new = appending.append(seat, load_action(seat.table.game, body))
    if seat.table.seating != seat.viewer.seating:
        # A player who has just made a character plays it from this answer on.
        seat = replace(seat, viewer=seat_again(seat).viewer)
    if is_new and entry.target is None and entry.seq == seat.table.last_seq:
        # Nothing can have corrected or answered it yet, and it is what Undo would void.
        state, [shown] = shown_state(seat, with_undo=False), shown_entries(seat, [entry], Status())
        state["undo"], state["redo"] = undoable(entry.id, entry, Status()), None
    else:
        state, [shown] = shown_state(seat), shown_entries(seat, [entry])
    sent = as_patch(seat, state) if query["patch"] else state
    return Reply(201 if is_new else 200, {"seq": entry.seq, "entry": shown, "state": sent})


@routes.add("POST", "/preview")
def preview(seat: Seat, body: AnyAction) -> Preview:
    """What an action would lead to. It needs no id, and nothing is recorded."""
    return {"outcome": appending.preview(seat, load_action(seat.table.game, body, needs_id=False))}


@routes.add("GET", "/entries")
def page(seat: Seat, query: Paging) -> Page:
    """A page of the log, oldest first."""
    before, limit, end = query["before"], query["limit"], seat.table.last_seq + 1
    seqs = range(query["after"] + 1, end if before is None else min(before, end))
    entries = seat.find(Entry, seq=seqs[:limit] if before is None else seqs[-limit:])
    return {"entries": shown_entries(seat, entries), "more": len(seqs) > limit}


@routes.add("GET", "/entries/<seq>")
def one(seat: Seat, seq: int) -> ShownEntry | SecretEntry:
    """One entry."""
    for shown in shown_entries(seat, seat.find(Entry, seq=seq)):
        return shown
    raise NotFoundError(f"This table has no entry {seq}.")


@routes.add("GET", "/changes")
def changes(seat: Seat, query: Since) -> Changes:
    """The state, with each entry up to its seq that is new or was corrected since `after`.

    The state's `undo` and `redo` are left out where these entries cannot have changed them.
    """
    complete = 0 <= seat.table.last_seq - query["after"] <= MOST_CHANGES
    entries = state_cache.changed(seat, query["after"]) if complete else []
    state, shown = changes_with(seat, entries)
    sent = as_patch(seat, state) if query["patch"] and query["after"] == state["seq"] - 1 else state
    return {"state": sent, "entries": shown, "complete": complete}


def changes_with(seat: Seat, entries: list[Entry]) -> tuple[TableState, list[ShownEntry | SecretEntry]]:
    """This runs for every device after every entry, so it reads no more than it must."""
    with_undo = any(entry.device == seat.viewer.device or entry.target or _is_in_a_call(entry) for entry in entries)
    return shown_state(seat, with_undo=with_undo), shown_entries(seat, entries, status_of(entries))


def _is_in_a_call(entry: Entry) -> bool:
    return any(writes_under(effect, "contests") for effect in entry.effects)
