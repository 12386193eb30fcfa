"""Copying characters from one table to another."""

from typing import Annotated, NotRequired, TypedDict
from uuid import uuid4

from marshmallow import ValidationError

from companion.journal.permissions import ForbiddenError
from companion.journal.store import NotFoundError
from companion.journal.veil.states import known_state
from companion.journal.viewers import Seat
from companion.rules.effects import Json
from companion.rules.shapes import EntryId, Length, Name
from companion.schemas.fields import first_problem
from companion.schemas.json_schemas import SameAs
from companion.schemas.wording import problem_in_words
from companion.service import entries
from companion.service.files import File, download
from companion.service.routing import Reply, Routes
from companion.transfer.characters import CharacterFile, read_characters, write_characters
from companion.transfer.records import NEWER, BadFileError

routes = Routes()


class Chosen(TypedDict):
    ids: Annotated[Name, Length(4000), "The characters' ids, with commas between them."]


class Once(TypedDict):
    id: NotRequired[Annotated[EntryId, "The entry's id: sending it twice adds them once."]]


@routes.add("GET", "/characters", media=["application/json"])
def copy_out(seat: Seat, query: Chosen) -> Annotated[File, SameAs(CharacterFile)]:
    """Characters with their decks, as a versioned file. A player gets only their own, without the GM's notes."""
    viewer, state, ids = seat.viewer, known_state(seat), list(dict.fromkeys(query["ids"].split(",")))
    if not (viewer.is_gm or all(map(viewer.plays, ids))):
        raise ForbiddenError("You can copy only the characters that you play.")
    if missing := [key for key in ids if key not in state.characters]:
        raise NotFoundError(f'This table has no character "{missing[0]}".')
    written = write_characters(seat.table.game, state, ids)
    first = state.characters[ids[0]]
    title = first.get("group", "Characters") if len(ids) > 1 else first["name"]
    return download(written, "application/json", title, "characters.json")


@routes.add("POST", "/characters", 201, 200, gm_only=True)
def copy_in(seat: Seat, query: Once, body: Annotated[Json, SameAs(CharacterFile)]) -> Reply[entries.Receipt]:
    """Add the characters in such a file, as one entry. They get new ids, so nobody is overwritten."""
    entry, characters = query.get("id") or str(uuid4()), read_characters(seat.table.game, body)
    try:
        return entries.send(
            seat, {"patch": False}, {"id": entry, "kind": "add_characters", "batch": entry, "characters": characters}
        )
    except ValidationError as error:
        field, _, problem = first_problem(error.messages).partition(": ")
        if problem == "Unknown field.":
            name = field.rpartition(".")[2]
            raise BadFileError(f'This file has the unknown field "{name}": it is damaged, or from {NEWER}') from error
        raise BadFileError(f"This file is damaged. {problem_in_words(error.messages)}") from error
