"""The routes that a device answers differently from a server, or that only a device has. It needs no tokens."""

from io import BytesIO
from typing import Annotated, TypedDict

from companion.journal.devices import create_table
from companion.journal.models import TaughtCard
from companion.journal.store import NotFoundError, Store
from companion.journal.taught import teach
from companion.journal.viewers import Seat
from companion.rules.card_parser import parse_card
from companion.rules.games import GameKey
from companion.rules.shapes import Default, Name
from companion.service.routing import Routes

routes = Routes()


class NewTable(TypedDict):
    name: Name
    game: GameKey
    veil: Annotated[bool, Default(False), "Keep the sheets of the GM's characters from players and shared screens."]


class Evening(TypedDict):
    game: GameKey


class Teaching(TypedDict):
    card: Name


class Made(TypedDict):
    id: str


@routes.add("POST", "/api/tables", 201)
def create(store: Store, body: NewTable) -> Made:
    """Make a table on this device."""
    return {"id": create_table(store, body["name"], body["game"], veil=body["veil"])[0].table.id}


@routes.add("POST", "/api/import", 201)
def import_(store: Store, file: BytesIO) -> Made:
    """Make a table on this device from an export."""
    # Imported here, as in the next route, to keep it out of the time that a table takes to open.
    from companion.transfer.importing import import_table
    from companion.transfer.pictures import declared_size

    return {"id": import_table(store, file, declared_size)[0].table.id}


@routes.add("POST", "/api/demo", 201)
def demo(store: Store, body: Evening) -> Made:
    """Play a game's demo evening at a new table."""
    from companion.demo import games_with_evenings, play

    if body["game"] not in games_with_evenings():
        raise NotFoundError("This game has no played evening.")
    return {"id": play(store, body["game"]).seat.table.id}


@routes.add("POST", "/taught", 201)
def learn(seat: Seat, query: Teaching, file: BytesIO) -> TaughtCard:
    """Teach a card from the JPEG that the page's reader has cut out."""
    with seat.store.locked(seat.table.id):
        return teach(seat.store, seat.table.id, parse_card(query["card"]), file.getvalue())
