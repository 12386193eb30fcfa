"""The work on pictures, arranged so that phones' photos keep the server under 300 MB.

Decoding a large picture, running the networks and searching for taught cards each take about all that there is to
spare, so each first unloads what the others keep. One thread uses all of this.
"""

from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import IO

import cv2

from companion.journal.taught import picture_of, taught_cards
from companion.storage.sql.database import current_store
from companion.storage.sql.models import db
from companion.web.scanning.allocator import return_free_memory, return_large_blocks
from recognizer import Outline, Recognizer, Scan
from recognizer.opening import PictureError
from recognizer.pictures import as_jpeg, read_picture
from recognizer.pixels import Pixels
from recognizer.taught.cutout import cut_out
from recognizer.taught.taught import TaughtDeck

# The id and the card of each picture that a table has taught.
_Taught = tuple[tuple[str, str], ...]

# Enough for a phone's 50-megapixel photo in any format. Only such files take more than 300 MB, briefly.
_MOST_MEGAPIXELS = 52
# Learning a deck takes seconds, so others stay beside the one in use while all have no more pictures than two tarots.
_PICTURES_KEPT = 160
# OpenCV would take every core, and each of its threads keeps buffers.
_MOST_THREADS = 4


class Scanner:
    def __init__(self) -> None:
        return_large_blocks()
        cv2.setNumThreads(min(cv2.getNumThreads(), _MOST_THREADS))
        self._recognizer = Recognizer()
        # The most recently used, last.
        self._decks: dict[_Taught, TaughtDeck] = {}

    def scan(self, table_id: str | None, photo: IO[bytes], *, quick: bool) -> Scan:
        """The cards in a photo, with those that the table, if one is given, has taught. Raises a PictureError."""
        taught = tuple((card.id, card.card) for card in taught_cards(current_store(), table_id)) if table_id else ()
        db.session.close()
        picture = self._read(photo)
        scan = self._recognizer.scan(picture, quick=quick, make_room=self._unload_all)
        if not (table_id and taught):
            return scan
        if not quick or taught not in self._decks:
            self._recognizer.unload()
            return_free_memory()
        return self._deck(table_id, taught).improve(scan, picture, quick=quick)

    def picture_of_card(self, photo: IO[bytes], outline: Outline | None) -> bytes:
        """The card alone, as a JPEG with none of the photo's metadata. Raises a PictureError."""
        return as_jpeg(cut_out(self._read(photo), outline, recognizer=self._recognizer))

    def _read(self, photo: IO[bytes]) -> Pixels:
        return read_picture(photo, _MOST_MEGAPIXELS, self._unload_all)

    def _unload_all(self) -> None:
        self._recognizer.unload()
        for deck in self._decks.values():
            deck.unload()
        return_free_memory()

    def _deck(self, table_id: str, taught: _Taught) -> TaughtDeck:
        deck = self._decks.pop(taught, None)
        while self._decks and len(taught) + sum(map(len, self._decks)) > _PICTURES_KEPT:
            del self._decks[next(iter(self._decks))]
        for other in self._decks.values():
            other.unload()
        self._decks[taught] = deck or TaughtDeck(_pictures(table_id, taught))
        return self._decks[taught]


def _pictures(table_id: str, taught: _Taught) -> Iterator[tuple[str, Pixels]]:
    """One at a time. One that was forgotten just now, or came damaged in an import, must not stop the camera."""
    for key, card in taught:
        jpeg = picture_of(current_store(), table_id, key)
        db.session.close()
        with suppress(PictureError):
            yield card, read_picture(BytesIO(jpeg or b""))
