"""A table's entries: sending actions and reading the log."""

from flask import Response, abort, jsonify
from marshmallow import Schema, fields

from companion.journal import appending, reading
from companion.journal.models import OPENING_SEQ, Entry, db
from companion.journal.standing import Standing
from companion.rules.effects import Json
from companion.schemas.actions import LARGEST_SEQ
from companion.schemas.fields import Whole
from companion.schemas.games import load_action
from companion.web.access import seat, seat_again
from companion.web.answers import ShownEntry, TableState, state_in_view, undoable
from companion.web.blueprints import Blueprint, json_body
from companion.web.openapi import action_body

blueprint = Blueprint("entries", __name__, url_prefix="/api/tables/<table_id>", description="The journal")


class Paging(Schema):
    after = Whole(OPENING_SEQ - 1, LARGEST_SEQ, load_default=OPENING_SEQ)
    before = Whole(0, LARGEST_SEQ, load_default=None, metadata={"description": "Gives the newest page under this."})
    limit = Whole(1, 1000, load_default=200)


class Page(Schema):
    entries = fields.List(fields.Nested(ShownEntry), required=True)
    more = fields.Boolean(required=True)


class Receipt(Schema):
    seq = fields.Integer(required=True)
    entry = fields.Nested(ShownEntry, required=True)
    state = fields.Nested(TableState, required=True)


class Preview(Schema):
    outcome = fields.Raw(required=True, metadata={"type": "object"})


@blueprint.post("/entries")
@blueprint.doc(requestBody=action_body())
@blueprint.response(201, Receipt)
@blueprint.alt_response(200, schema=Receipt, description="This id was stored before", success=True)
def send() -> tuple[Response, int]:
    """Record an action. The answer comes only once it is on disk."""
    viewer, action = seat().viewer, load_action(seat().table.game, json_body())
    table, entry, is_new = appending.append(seat().table.id, viewer, action)
    if table.seating != viewer.seating:
        # A player who has just made a character plays it from this answer on.
        viewer = seat_again().viewer
    if is_new and entry.target is None:
        # Nothing can have corrected it yet, and it is what Undo would void.
        shown = reading.show(entry, Standing(), viewer)
        buttons = {"undo": reading.as_undoable(entry.id, shown), "redo": None}
    else:
        [shown], buttons = reading.shown(table.id, [entry], viewer), undoable(table, viewer)
    state = state_in_view(table, viewer) | buttons
    return jsonify(seq=entry.seq, entry=shown, state=state), 201 if is_new else 200


@blueprint.post("/preview")
@blueprint.doc(requestBody=action_body())
@blueprint.response(200, Preview)
def preview() -> Json:
    """What an action would lead to. It needs no id, and nothing is recorded."""
    action = load_action(seat().table.game, json_body(), needs_id=False)
    return {"outcome": appending.preview(seat().table, seat().viewer, action)}


@blueprint.get("/entries")
@blueprint.arguments(Paging, location="query")
@blueprint.response(200, Page)
def page(paging: Json) -> Json:
    """A page of the log, oldest first."""
    entries, more = reading.page(seat().table.id, **paging)
    return {"entries": reading.shown(seat().table.id, entries, seat().viewer), "more": more}


@blueprint.get(f"/entries/<int(max={LARGEST_SEQ}):seq>")
@blueprint.response(200, ShownEntry)
def one(seq: int) -> Json:
    """One entry."""
    entry = db.session.get(Entry, (seat().table.id, seq)) or abort(404, f"This table has no entry {seq}.")
    return reading.shown(seat().table.id, [entry], seat().viewer)[0]
