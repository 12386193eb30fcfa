"""The queue for work on pictures.

One thread does it all, so that only one photo is ever decoded at a time, and the other requests keep a core.
OpenCV and the models load with the first picture, and not when the server starts.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from io import BytesIO
from threading import Lock
from typing import IO, TYPE_CHECKING, TypeVar

from flask import abort
from werkzeug.exceptions import ServiceUnavailable

from companion.journal.models import db
from companion.journal.taught import taught_cards

if TYPE_CHECKING:
    from recognizer import Outline, Recognizer, Scan
    from recognizer.likeness import Pixels
    from recognizer.taught import TaughtDeck

Result = TypeVar("Result")
_Taught = tuple[tuple[str, str], ...]

# Each waiting picture holds one of the server's threads. Video gives way first, since its next frame will do as well.
MOST_WAITING, MOST_WAITING_FOR_VIDEO = 16, 4
_DECKS_KEPT = 3


class _Queue:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "scanner")
        self._counting = Lock()
        self._waiting = 0

    def run(self, job: Callable[[], Result], most_waiting: int = MOST_WAITING) -> Result:
        """Wait for a job, with no database connection. A full queue is a 503, and a bad picture a 413 or 422."""
        db.session.close()
        with self._counting:
            if self._waiting >= most_waiting:
                raise ServiceUnavailable("Deckhand is busy with other pictures. Try again in a moment.", retry_after=1)
            self._waiting += 1
        try:
            return self._worker.submit(_refusing_bad_pictures, job).result()
        finally:
            with self._counting:
                self._waiting -= 1


_queue = _Queue()
# The most recently used, last. Only the queue's thread changes it.
_decks: dict[_Taught, "TaughtDeck"] = {}


def scan_photo(table_id: str, photo: IO[bytes], *, quick: bool) -> "Scan":
    """The cards in a photo, with those that the table has taught."""
    cards = taught_cards(table_id)
    taught = tuple((card.id, card.card) for card in cards)
    ready = _decks.get(taught)
    pictures = [] if ready else [(card.card, card.picture) for card in cards]

    def job() -> "Scan":
        from recognizer.pictures import read_picture

        picture = read_picture(photo)
        scan = _recognizer().scan(picture, quick=quick)
        return _deck(taught, ready, pictures).improve(scan, picture, quick=quick) if taught else scan

    return _queue.run(job, MOST_WAITING_FOR_VIDEO if quick else MOST_WAITING)


def picture_of_card(photo: IO[bytes], outline: "Outline | None") -> bytes:
    """The JPEG to keep of a card that is being taught: the card alone, with none of the photo's metadata."""

    def job() -> bytes:
        from recognizer.cutout import cut_out
        from recognizer.pictures import as_jpeg, read_picture

        return as_jpeg(cut_out(read_picture(photo), outline, recognizer=_recognizer()))

    return _queue.run(job)


@cache
def _recognizer() -> "Recognizer":
    from recognizer import Recognizer

    return Recognizer()


def _deck(taught: _Taught, ready: "TaughtDeck | None", pictures: list[tuple[str, bytes]]) -> "TaughtDeck":
    from recognizer.taught import TaughtDeck

    deck = _decks.pop(taught, ready) or TaughtDeck(_decoded(pictures))
    _decks[taught] = deck
    if len(_decks) > _DECKS_KEPT:
        del _decks[next(iter(_decks))]
    return deck


def _decoded(pictures: list[tuple[str, bytes]]) -> Iterator[tuple[str, "Pixels"]]:
    """An imported table may bring a damaged picture, which must not stop its camera."""
    from recognizer.pictures import PictureError, read_picture

    for card, jpeg in pictures:
        with suppress(PictureError):
            yield card, read_picture(BytesIO(jpeg))


def _refusing_bad_pictures(job: Callable[[], Result]) -> Result:
    from recognizer.pictures import PictureError, PictureTooLargeError

    try:
        return job()
    except PictureError as error:
        abort(413 if isinstance(error, PictureTooLargeError) else 422, str(error))
