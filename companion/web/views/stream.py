"""The live stream, which tells devices that something changed. They then fetch it from `/changes`."""

import json
import random
from collections.abc import Iterator
from contextlib import suppress
from time import monotonic

from flask import Response, current_app
from werkzeug.exceptions import ServiceUnavailable

from companion.journal.devices import mark_seen
from companion.journal.store import StoreError, Version
from companion.journal.viewers import ONLOOKER, Seat
from companion.service.routing import Routes
from companion.storage.sql.database import current_store
from companion.storage.sql.notifications import Listener

routes = Routes()

# In seconds. A stream holds a thread, and a phone that has gone to sleep says nothing, so none lasts long.
LONGEST_STREAM = 60
_HEARTBEAT = 10


@routes.add("GET", "/stream", media=["text/event-stream"])
def stream(seat: Seat) -> Response:
    """Server-sent events of `{seq, seating}`: at once, on each change and every ten seconds, for a minute at most."""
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
    response = Response(_events(listener, seat.table.seating), mimetype="text/event-stream", headers=headers)
    response.call_on_close(lambda: listeners.leave(listener))
    return response


def _events(listener: Listener, seating: int) -> Iterator[str]:
    """This runs after the request has given back its database connection.

    It ends when the seats change, so that a device that was removed hears no more.
    """
    # Spread out, so that devices which connected together do not all come back together.
    ends = monotonic() + LONGEST_STREAM * random.uniform(0.5, 1)
    while not listener.ended and (left := ends - monotonic()) > 0:
        version = listener.wait(min(left, _HEARTBEAT))
        yield f"data: {json.dumps(version._asdict())}\n\n"
        if version.seating != seating:
            return
