"""The live stream, which tells devices that something changed. What it does not bring, they fetch from `/changes`."""

import random
from collections.abc import Iterator
from contextlib import suppress
from time import monotonic

import msgspec
from flask import Flask, Response, current_app
from werkzeug.exceptions import ServiceUnavailable

from companion.journal.devices import mark_seen
from companion.journal.store import StoreError, Version
from companion.journal.viewers import ONLOOKER, Seat
from companion.rules.effects import Json
from companion.service.entries import Patching
from companion.service.following import Follower
from companion.service.routing import Routes, as_json
from companion.storage.sql.database import current_store
from companion.storage.sql.notifications import Listener

routes = Routes()

# In seconds. A stream holds a thread, and a phone that has gone to sleep says nothing, so none lasts long.
LONGEST_STREAM = 60
_HEARTBEAT = 10


@routes.add("GET", "/stream", media=["text/event-stream"])
def stream(seat: Seat, query: Patching) -> Response:
    """Server-sent events of `{seq, seating}`: at once, on each change and every ten seconds, for a minute at most.

    With `patch`, an event may also have the `entries` since the last event, and a `state` that is a patch.
    """
    listeners = current_store().listeners
    listener = listeners.listen(seat.table.id, seat.viewer.device, most=current_app.config["MOST_STREAMS"])
    if listener is None:
        raise ServiceUnavailable("The server has no live stream to spare. Ask for changes instead.", retry_after=5)
    try:
        if seat.viewer.device != ONLOOKER.device:
            # A table that cannot be written can still be watched.
            with suppress(StoreError):
                mark_seen(seat)
        # Read only now, so that no commit can fall between reading and listening.
        listener.tell(Version.of(seat.refreshed().table))
    except BaseException:
        listeners.leave(listener)
        raise
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    app: Flask = current_app._get_current_object()  # type: ignore[attr-defined]
    events = _events(app, listener, seat.table.seating, Follower(seat) if query["patch"] else None)
    response = Response(events, mimetype="text/event-stream", headers=headers)
    response.call_on_close(lambda: listeners.leave(listener))
    return response


def _events(app: Flask, listener: Listener, seating: int, follower: Follower | None) -> Iterator[bytes]:
    """This runs after the request has given back its database connection.

    It ends when the seats change. So one seat holds for all that it sends, and a removed device hears no more.
    """
    # Spread out, so that devices which connected together do not all come back together.
    ends = monotonic() + LONGEST_STREAM * random.uniform(0.5, 1)
    while not listener.ended and (left := ends - monotonic()) > 0:
        version = listener.wait(min(left, _HEARTBEAT))
        news: Json = version._asdict()
        if follower and version.seating == seating:
            # If the store fails, the device asks for the changes, and is told why.
            with app.app_context(), suppress(StoreError):
                news |= follower.move_to(version.seq)
        # With a space after each colon and comma, as release 0.1.0 wrote its events.
        yield b"data: %b\n\n" % msgspec.json.format(as_json(news), indent=0)
        if version.seating != seating:
            return
