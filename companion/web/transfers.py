"""Owning a table's data: export, import, and deleting it for good."""

from io import BytesIO
from threading import Lock
from typing import IO

from flask import Response, abort, request, stream_with_context
from marshmallow import ValidationError
from werkzeug.exceptions import RequestEntityTooLarge

from companion.journal.appending import delete_table
from companion.journal.devices import new_gm
from companion.journal.exporting import export_table
from companion.journal.files import LARGEST_FILE, TOO_LARGE
from companion.journal.importing import import_table
from companion.journal.present import current_state
from companion.rules.effects import Json
from companion.schemas.fields import first_problem
from companion.schemas.games import load_action
from companion.schemas.sent_json import check_extent
from companion.web.access import gm_only, require_owner_key, seat
from companion.web.answers import Admission
from companion.web.blueprints import Blueprint, sent_files
from companion.web.downloads import as_download

blueprint = Blueprint("transfers", __name__, url_prefix="/api", description="Export, import and delete")

# A file is held in memory while it is checked, so imports take turns.
_importing = Lock()
_SECONDS_IN_LINE = 20
_DOCUMENT = {"application/json": {"schema": {"type": "object", "description": "See docs/data.md."}}}


@blueprint.get("/tables/<table_id>/export")
@gm_only
@blueprint.response(200, description="The whole table, secrets included")
def export() -> Response:
    """The whole table as one versioned JSON document, with no tokens."""
    table, state = current_state(seat().table, seat().viewer)
    document = Response(stream_with_context(export_table(table)), mimetype="application/json")
    return as_download(document, state.table["name"], "deckhand.json")


@blueprint.post("/import")
@blueprint.doc(security=[], requestBody={"required": True, "content": _DOCUMENT})
@blueprint.response(201, Admission)
def import_() -> Json:
    """Make a table from an export, sent as the body or as a form's file, and get its GM's token."""
    require_owner_key()
    if not _importing.acquire(timeout=_SECONDS_IN_LINE):
        abort(429, "Another table is being imported. Try again when that is done.")
    try:
        table, token = import_table(_sent_file(), new_gm(), read_action)
    except RequestEntityTooLarge:
        abort(413, TOO_LARGE)
    finally:
        _importing.release()
    return {"id": table.id, "token": token}


@blueprint.delete("/tables/<table_id>")
@gm_only
@blueprint.response(204)
def delete() -> None:
    """Delete the table for good, with its entries, seats and taught cards."""
    delete_table(seat().table.id)


def read_action(game: str, action: Json) -> Json:
    """An imported action must pass the same schema as one that is sent."""
    check_extent(action)
    try:
        return load_action(game, action)
    except ValidationError as error:
        raise ValueError(f"action.{first_problem(error.messages)}") from error


def _sent_file() -> IO[bytes]:
    request.max_content_length = LARGEST_FILE
    if request.mimetype == "multipart/form-data":
        return next((file.stream for file in sent_files().values()), BytesIO())
    return request.stream
