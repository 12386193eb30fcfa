"""Reading a photo, and teaching a card from one."""

import json
from typing import IO, Annotated, Any, TypedDict

from companion.journal.models import TaughtCard
from companion.journal.permissions import refuse_displays
from companion.journal.taught import teach
from companion.journal.viewers import Seat
from companion.rules.card_parser import parse_card
from companion.rules.shapes import Default, Name, Read
from companion.service.routing import Routes
from companion.web.scanning.queue import in_turn
from recognizer.scan import Outline, Scan

routes = Routes()

_OUTLINE = "Four [x, y] corners, clockwise from the card's top left, as fractions of the picture's width and height."


def _read_outline(typed: Any) -> Outline:
    """JSON in a form's field. Corners may lie a little outside the picture."""
    try:
        corners = tuple((float(x), float(y)) for x, y in json.loads(typed[:400]))
    except (TypeError, ValueError, OverflowError):
        corners = ()
    if len(corners) != 4 or not all(-1 <= number <= 2 for corner in corners for number in corner):
        raise ValueError(_OUTLINE)
    return corners


class Photo(TypedDict):
    photo: IO[bytes]


class Teaching(Photo):
    card: Annotated[Name, "Written any way that cards are typed."]
    outline: Annotated[Outline | None, Read(_read_outline), Default(None), f"{_OUTLINE} By default, the largest card."]


class ScanOptions(TypedDict):
    quick: Annotated[bool, Default(False), "For video: faster, but may miss small cards."]
    taught: Annotated[bool, Default(True), "Whether to look for the cards that the table has taught."]


@routes.add("POST", "/scan")
def scan(seat: Seat, query: ScanOptions, form: Photo) -> Scan:
    """Read the cards in a photo. Nothing is recorded, and the photo is not kept. Status 503 if too many are waiting."""
    quick, teacher = query["quick"], seat.table.id if query["taught"] else None
    return in_turn(lambda scanner: scanner.scan(teacher, form["photo"], quick=quick), is_video=quick)


@routes.add("POST", "/taught", 201)
def learn(seat: Seat, form: Teaching) -> TaughtCard:
    """Teach a card from a picture. Only the card is kept, cut out and small."""
    refuse_displays(seat.viewer)
    card = parse_card(form["card"])
    picture = in_turn(lambda scanner: scanner.picture_of_card(form["photo"], form["outline"]))
    with seat.store.locked(seat.table.id):
        return teach(seat.store, seat.table.id, card, picture)
