"""Keeping devices up to date: the live stream says that something changed, and one request fetches what."""

import json
import logging
import random
from collections.abc import Iterator
from time import monotonic

from flask import Response, current_app, jsonify
from marshmallow import Schema, fields
from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import ServiceUnavailable

from companion.journal import present, reading
from companion.journal.devices import ONLOOKER, mark_seen
from companion.journal.models import Entry, Table, db
from companion.journal.news import Listener, News, newsroom_of
from companion.journal.standing import standing_of
from companion.rules.effects import Json
from companion.schemas.actions import LARGEST_SEQ
from companion.schemas.fields import Whole
from companion.web.access import seat
from companion.web.answers import ShownEntry, TableState, state_in_view, undoable
from companion.web.blueprints import Blueprint

blueprint = Blueprint("stream", __name__, url_prefix="/api/tables/<table_id>", description="Live play")

# In seconds. A stream holds a thread, and a phone that has gone to sleep says nothing, so none lasts long.
LONGEST_STREAM = 60
_HEARTBEAT = 10
_MOST_CHANGES = 100
_log = logging.getLogger(__name__)


class Since(Schema):
    after = Whole(0, LARGEST_SEQ, required=True, metadata={"description": "The last seq that the device has."})


class Changes(Schema):
    state = fields.Nested(TableState, required=True)
    entries = fields.List(fields.Nested(ShownEntry), metadata={"description": "The new and the newly corrected."})
    complete = fields.Boolean(metadata={"description": "False, with no entries, if the device is too far behind."})


@blueprint.get("/stream")
@blueprint.response(200, content_type="text/event-stream", schema={"type": "string"})
def stream() -> Response:
    """Server-sent events of `{seq, seating}`: at once, on each change and every ten seconds, for a minute at most."""
    table, newsroom = seat().table, newsroom_of(current_app)
    listener = newsroom.listen(table.id, seat().viewer.device, most=current_app.config["MOST_STREAMS"])
    if listener is None:
        raise ServiceUnavailable("The server has no live stream to spare. Ask for changes instead.", retry_after=5)
    try:
        _note_presence()
        # Read only now, so that no commit can fall between reading and listening.
        for row in db.session.execute(select(Table.last_seq, Table.seating).where(Table.id == table.id)):
            listener.tell(News(*row))
    except BaseException:
        newsroom.leave(listener)
        raise
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    response = Response(_events(listener, table.seating), mimetype="text/event-stream", headers=headers)
    response.call_on_close(lambda: newsroom.leave(listener))
    return response


@blueprint.get("/changes")
@blueprint.arguments(Since, location="query")
@blueprint.response(200, Changes)
def changes(since: Json) -> Response:
    """The state, with each entry up to its seq that is new or was corrected since `after`.

    The state's `undo` and `redo` are left out where these entries cannot have changed them.
    """
    table, viewer = seat().table, seat().viewer
    state = state_in_view(table, viewer)
    complete = 0 <= state["seq"] - since["after"] <= _MOST_CHANGES
    entries = present.changed(table.id, since["after"], state["seq"]) if complete else []
    # Every device makes this request for every entry, so it reads no more than it must.
    if any(entry.device == viewer.device or entry.target or _answers_a_hand(entry) for entry in entries):
        state |= undoable(table, viewer)
    standing = standing_of(entries)
    shown = [reading.show(entry, standing, viewer) for entry in entries]
    return jsonify(state=state, entries=shown, complete=complete)


def _answers_a_hand(entry: Entry) -> bool:
    return any(effect.get("path", [None])[0] == "contests" for effect in entry.effects)


def _note_presence() -> None:
    if seat().viewer.device == ONLOOKER.device:
        return
    try:
        mark_seen(seat().viewer.device)
    except SQLAlchemyError as error:
        _log.debug("A table that cannot be written can still be watched: %s", error)


def _events(listener: Listener, seating: int) -> Iterator[str]:
    """This runs after the request has given back its database connection.

    It ends when the seats change, so that a device that was removed hears no more.
    """
    # Spread out, so that devices which connected together do not all come back together.
    ends = monotonic() + LONGEST_STREAM * random.uniform(0.5, 1)
    while not listener.ended and (left := ends - monotonic()) > 0:
        news = listener.wait(min(left, _HEARTBEAT))
        yield f"data: {json.dumps(news._asdict())}\n\n"
        if news.seating != seating:
            return
