"""The notes that are at hand, however old."""

from typing import Annotated, TypedDict

from companion.journal.notes import StandingNote, standing_notes
from companion.journal.state_cache import current_state
from companion.journal.viewers import Seat
from companion.service.routing import Routes

routes = Routes()


class NotesAtHand(TypedDict):
    pinned: Annotated[list[StandingNote], "Oldest first."]
    on_screen: StandingNote | None


@routes.add("GET", "/notes")
def at_hand(seat: Seat) -> NotesAtHand:
    """The pinned notes that this device may read, and the one on the shared screen."""
    table = current_state(seat).table
    pinned, on_screen = table.get("pinned", {}), table.get("on_screen")
    notes = standing_notes(seat, filter(None, [*pinned, on_screen]))
    return {
        "pinned": [note for note in notes if note.id in pinned],
        "on_screen": next((note for note in notes if note.id == on_screen), None),
    }
