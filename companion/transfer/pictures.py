"""Two ways to measure a taught card's picture. Each gives None for anything but a whole, baseline JPEG."""

from collections.abc import Callable
from io import BytesIO

PICTURE_SIDES = range(32, 2001)

Measure = Callable[[bytes], tuple[int, int] | None]

_START, _END, _BASELINE = b"\xff\xd8", b"\xff\xd9", (b"\xff\xc0", b"\xff\xc1")


def decoded_size(picture: bytes) -> tuple[int, int] | None:
    # Imported here, since most servers never need it.
    from PIL import Image

    try:
        with Image.open(BytesIO(picture), formats=["JPEG"]) as image:
            # Deckhand writes no progressive JPEG, and one of thousands of passes takes a minute to decode.
            if image.info.get("progressive") or not all(side in PICTURE_SIDES for side in image.size):
                return None
            image.load()
            return image.size
    except (OSError, Image.DecompressionBombError):
        return None


def declared_size(picture: bytes) -> tuple[int, int] | None:
    """From the picture's header, for a browser, whose Python has no Pillow."""
    if not (picture.startswith(_START) and picture.endswith(_END)):
        return None
    at = len(_START)
    while (segment := picture[at : at + 9]).startswith(b"\xff"):
        if segment.startswith(_BASELINE):
            return int.from_bytes(segment[7:9]), int.from_bytes(segment[5:7])
        at += 2 + int.from_bytes(segment[2:4])
    return None
