"""A table: its state, its game's questions, and its data."""

from typing import Annotated, TypedDict

from companion.journal.appending import delete_table
from companion.journal.scoring.corrections import state_for_amending
from companion.journal.state_cache import current_state
from companion.journal.store import NotFoundError
from companion.journal.veil.questions import answered
from companion.journal.veil.states import Veil
from companion.journal.viewers import Seat
from companion.rules.actions import Seq
from companion.rules.shapes import Default
from companion.schemas.deriving import load
from companion.schemas.json_schemas import AnyAnswer, AnyQuestion, SameAs
from companion.service.files import File, download
from companion.service.routing import Routes
from companion.service.states import TableState, shown_state
from companion.transfer.exporting import export_table
from companion.transfer.records import Export

routes = Routes()


class AsOf(TypedDict):
    amending: Annotated[Seq | None, Default(None), "An entry's seq: answer from the table that it is amended in."]


@routes.add("GET", "")
def state(seat: Seat, query: AsOf) -> TableState:
    """The table as this device may see it now."""
    return shown_state(seat, None if query["amending"] is None else state_for_amending(seat, query["amending"]))


@routes.add("POST", "/questions/<name>")
def ask(seat: Seat, name: str, query: AsOf, body: AnyQuestion) -> AnyAnswer:
    """Ask the game for hand sizes, odds and the like, from what this device may know. Records nothing."""
    if (question := seat.game.questions.get(name)) is None:
        raise NotFoundError(f'{seat.game.name} has no question "{name}".')
    seq, veil, asked = query["amending"], Veil.of(seat), load(question.shape, body)
    state = veil.on_stage(current_state(seat) if seq is None else state_for_amending(seat, seq))
    return answered(veil, state, question, asked)


@routes.add("GET", "/export", gm_only=True, media=["application/json"])
def export(seat: Seat) -> Annotated[File, SameAs(Export)]:
    """The whole table as one versioned JSON document, with its secrets and no tokens."""
    return download(export_table(seat), "application/json", current_state(seat).table["name"], "deckhand.json")


@routes.add("DELETE", "", 204, gm_only=True)
def delete(seat: Seat) -> None:
    """Delete the table for good, with its entries, seats and taught cards."""
    delete_table(seat.store, seat.table.id)
