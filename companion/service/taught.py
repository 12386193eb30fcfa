"""The cards that a table has taught the camera."""

from typing import TypedDict

from companion.journal.models import TaughtCard
from companion.journal.permissions import refuse_displays
from companion.journal.store import NotFoundError
from companion.journal.taught import picture_of, taught_cards
from companion.journal.viewers import Seat
from companion.service.files import File
from companion.service.routing import Routes

routes = Routes()


class TaughtList(TypedDict):
    cards: list[TaughtCard]


@routes.add("GET", "/taught")
def listed(seat: Seat) -> TaughtList:
    """The cards that this table has taught, oldest first."""
    return {"cards": taught_cards(seat.store, seat.table.id)}


@routes.add("GET", "/taught/<picture_id>", media=["image/jpeg"])
def picture(seat: Seat, picture_id: str) -> File:
    """A taught card's picture."""
    return File(_picture(seat, picture_id), "image/jpeg", {"Cache-Control": "private, max-age=86400"})


@routes.add("DELETE", "/taught/<picture_id>", 204)
def forget(seat: Seat, picture_id: str) -> None:
    """Forget one picture."""
    refuse_displays(seat.viewer)
    with seat.store.locked(seat.table.id):
        _picture(seat, picture_id)
        seat.store.delete(TaughtCard, table_id=seat.table.id, id=picture_id)


@routes.add("DELETE", "/taught", 204, gm_only=True)
def forget_all(seat: Seat) -> None:
    """Forget every taught card."""
    with seat.store.locked(seat.table.id):
        seat.store.delete(TaughtCard, table_id=seat.table.id)


def _picture(seat: Seat, picture_id: str) -> bytes:
    if (found := picture_of(seat.store, seat.table.id, picture_id)) is None:
        raise NotFoundError("This table has no such taught card.")
    return found
