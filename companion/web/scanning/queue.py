"""The queue for work on pictures.

One thread does it all, so that only one photo is ever in memory. OpenCV and the models load with the first picture,
and not when the server starts.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from flask import abort, current_app
from flask.ctx import AppContext
from werkzeug.exceptions import ServiceUnavailable

from companion.storage.sql.models import db

if TYPE_CHECKING:
    from companion.web.scanning.scanner import Scanner

Result = TypeVar("Result")

# Each waiting picture holds one of the server's threads. Video gives way first, since its next frame will do as well.
MOST_WAITING, MOST_WAITING_FOR_VIDEO = 16, 4

_worker = ThreadPoolExecutor(1, "scanner")
_counting = Lock()
_waiting = 0


def in_turn(job: Callable[["Scanner"], Result], *, is_video: bool = False) -> Result:
    """Wait for a job, with no database connection. A full queue is a 503, and a bad picture a 413 or 422."""
    global _waiting
    db.session.close()
    with _counting:
        if _waiting >= (MOST_WAITING_FOR_VIDEO if is_video else MOST_WAITING):
            raise ServiceUnavailable("Deckhand is busy with other pictures. Try again in a moment.", retry_after=1)
        _waiting += 1
    try:
        return _worker.submit(_run, job, current_app.app_context()).result()
    finally:
        with _counting:
            _waiting -= 1


def _run(job: Callable[["Scanner"], Result], context: AppContext) -> Result:
    from recognizer.opening import PictureError, PictureTooLargeError

    try:
        with context:
            return job(_scanner())
    except PictureError as error:
        abort(413 if isinstance(error, PictureTooLargeError) else 422, str(error))


@cache
def _scanner() -> "Scanner":
    from companion.web.scanning.scanner import Scanner

    return Scanner()
