"""Making a table, from nothing or from an export."""

from collections.abc import Callable
from threading import Lock
from typing import IO, Annotated, TypedDict

from flask import abort

from companion.journal.devices import create_table
from companion.rules.games import GameKey
from companion.rules.shapes import Default, Name
from companion.service.routing import Routes
from companion.storage.sql.database import current_store
from companion.transfer.importing import import_table
from companion.web.access import require_owner_key

routes = Routes()

# A file is held in memory while it is checked, so imports take turns. A file that is still arriving has none.
_importing = Lock()
_SECONDS_IN_LINE = 20


class NewTable(TypedDict):
    name: Name
    game: GameKey
    veil: Annotated[bool, Default(False), "Keep the sheets of the GM's characters from players and shared screens."]


class Admission(TypedDict):
    id: Annotated[str, "The table's id."]
    token: str


@routes.add("POST", "/api/tables", 201)
def create(body: NewTable) -> Admission:
    """Make a table, and get its GM's token."""
    require_owner_key()
    seat, token = create_table(current_store(), body["name"], body["game"], veil=body["veil"])
    return {"id": seat.table.id, "token": token}


@routes.add("POST", "/api/import", 201)
def import_(file: Callable[[], IO[bytes]]) -> Admission:
    """Make a table from an export, sent as the body or as a form's file, and get its GM's token."""
    require_owner_key()
    with file() as whole:
        if not _importing.acquire(timeout=_SECONDS_IN_LINE):
            abort(429, "Another table is being imported. Try again when that is done.")
        try:
            seat, token = import_table(current_store(), whole)
        finally:
            _importing.release()
    return {"id": seat.table.id, "token": token}
