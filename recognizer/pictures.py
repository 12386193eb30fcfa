"""Any picture that people have, as upright BGR pixels of a size that is quick to scan."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import IO

import cv2
import numpy as np
from PIL import ExifTags, Image

from recognizer.opening import DAMAGED, LARGEST_FILE, MOST_MEGAPIXELS, PictureError, PictureTooLargeError, open_picture
from recognizer.pixels import Pixels

SUFFIXES = frozenset(
    (".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".avif", ".heic", ".heif", ".gif", ".bmp", ".tif", ".tiff")
)

# Decoding up to this much needs no room made for it. A 12-megapixel JPEG is decoded at 3 megapixels.
_SMALL_FILE, _FEW_PIXELS = 10_000_000, 4_300_000
_BAND_PIXELS = 250_000
# What sets each EXIF orientation upright: whether to transpose, and then OpenCV's code for a flip.
_TURNS = {2: (False, 1), 3: (False, -1), 4: (False, 0), 5: (True, None), 6: (True, 1), 7: (True, -1), 8: (True, 0)}


def read_file(path: Path) -> Pixels:
    """As `read_picture`."""
    try:
        with path.open("rb") as file:
            # A decoder has to go back and forth, which a pipe cannot.
            return read_picture(file if file.seekable() else BytesIO(file.read(LARGEST_FILE)))
    except OSError as error:
        raise PictureError(f"The file cannot be opened: {error.strerror}.") from error


def read_picture(
    file: IO[bytes], most_megapixels: int = MOST_MEGAPIXELS, make_room: Callable[[], None] = lambda: None
) -> Pixels:
    """Decode a file by its content, with anything transparent laid on white, and under 3,300 pixels long.

    `most_megapixels` limits what must be decoded at full size, which is everything but a JPEG that is not progressive.
    `make_room` is called before any step that takes more memory than a phone's JPEG does. Raises a PictureError.
    """
    try:
        if file.seek(0, 2) > _SMALL_FILE:
            make_room()
        return _upright(*_decoded(file, most_megapixels, make_room))
    except PictureError:
        raise
    except MemoryError as error:
        raise PictureTooLargeError("There is too little memory free to read this picture. Shrink it.") from error
    except Exception as error:  # Each decoder has its own ways to fail on a damaged file.
        raise PictureError(DAMAGED) from error


def as_jpeg(picture: Pixels) -> bytes:
    """A JPEG file with no metadata."""
    return cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, 90))[1].tobytes()


def _decoded(file: IO[bytes], most_megapixels: int, make_room: Callable[[], None]) -> tuple[Pixels, int]:
    """The pixels as they are stored, and their EXIF orientation."""
    image = open_picture(file)
    full_size, factor = image.width * image.height, _shrink_factor(image)
    image.draft("RGB", (max(1, image.width // factor), max(1, image.height // factor)))  # only a JPEG shrinks here
    decoded_size = full_size if image.info.get("progressive") else image.width * image.height
    if decoded_size > most_megapixels * 10**6:
        raise PictureTooLargeError(
            f"A picture of this kind takes too much memory to read at {full_size / 10**6:.0f} megapixels."
            f" Shrink it to {most_megapixels}, or save it as a JPEG that is not progressive."
        )
    if decoded_size > _FEW_PIXELS:
        make_room()
    if factor > 1 and (image.format, image.mode) == ("WEBP", "RGB") and not getattr(image, "is_animated", False):
        orientation = _orientation(image)
        del image  # Its decoder has reserved two whole pictures.
        return _shrunk(_halved_webp(file)), orientation
    return _shrunk(image), _orientation(image)


def _shrink_factor(image: Image.Image) -> int:
    """The whole factor that brings the longer side to about 2,000 pixels, and no fewer than 1,650."""
    return max(1, (max(image.size) + 700) // 2000)


def _halved_webp(file: IO[bytes]) -> Image.Image:
    """OpenCV holds the whole picture once, where Pillow would hold it four times."""
    file.seek(0)
    flags = cv2.IMREAD_REDUCED_COLOR_2 | cv2.IMREAD_IGNORE_ORIENTATION
    half = cv2.imdecode(np.frombuffer(file.read(), np.uint8), flags)
    if half is None:
        raise PictureError(DAMAGED)
    return Image.frombuffer("RGB", (half.shape[1], half.shape[0]), half, "raw", "BGR", 0, 1)


def _shrunk(image: Image.Image) -> Pixels:
    """Converted in bands, so that the picture is never held twice."""
    image.load()
    (width, height), factor, white = image.size, _shrink_factor(image), _white_level(image)
    shrunk = np.empty((-(-height // factor), -(-width // factor), 3), np.uint8)
    rows = factor * max(1, _BAND_PIXELS // (width * factor))
    for top in range(0, height, rows):
        band = _in_rgb(image.crop((0, top, width, min(height, top + rows))), white).reduce(factor)
        in_bgr = np.frombuffer(band.tobytes("raw", "BGR"), np.uint8).reshape(band.height, band.width, 3)
        shrunk[top // factor :][: band.height] = in_bgr
    return shrunk


def _white_level(image: Image.Image) -> float | None:
    """The brightest value of a grey picture deeper than 8 bits, which Pillow would clip and not scale."""
    if not image.mode.startswith(("I", "F")):
        return None
    return float(np.asarray(image.resize((256, 256), Image.Resampling.NEAREST)).max()) or 1


def _in_rgb(band: Image.Image, white: float | None) -> Image.Image:
    if white is not None:
        band = Image.fromarray(np.clip(np.asarray(band, np.float32) * (255 / white), 0, 255).astype(np.uint8))
    if band.has_transparency_data:
        band = Image.alpha_composite(Image.new("RGBA", band.size, "white"), band.convert("RGBA"))
    return band.convert("RGB")


def _orientation(image: Image.Image) -> int:
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # Cards are read any way up, so a damaged tag is no reason to refuse the picture.
        return 1


def _upright(picture: Pixels, orientation: int) -> Pixels:
    transposed, flip = _TURNS.get(orientation, (False, None))
    turned = cv2.transpose(picture) if transposed else picture
    return np.asarray(turned if flip is None else cv2.flip(turned, flip, turned), np.uint8)
