"""Any picture that people have, as upright BGR pixels of a size that is quick to scan."""

import warnings
from functools import cache
from pathlib import Path
from typing import IO

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

MOST_MEGAPIXELS = 70
SUFFIXES = frozenset(
    (".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".avif", ".heic", ".heif", ".gif", ".bmp", ".tif", ".tiff")
)

# Pillow knows many more, but nobody photographs cards in them, and some run other programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
# A picture is shrunk by whole factors, for as long as its longer side keeps this many pixels.
_ENOUGH = 2000
_BAND_PIXELS = 1_000_000
_TOO_LARGE = f"Deckhand reads pictures of up to {MOST_MEGAPIXELS} megapixels"

# Our own limit is the lower one, and damaged metadata does the pixels no harm.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")


class PictureError(ValueError):
    """A file cannot be read as a picture. The message says why, in a sentence."""


class PictureTooLargeError(PictureError):
    """The header promises more pixels than the limit."""


def read_picture(source: Path | IO[bytes]) -> NDArray[np.uint8]:
    """Decode a file by its content, whatever its name, with anything transparent laid on white.

    The longer side comes out under 4,000 pixels. Raises a PictureError.
    """
    if isinstance(source, Path):
        try:
            with source.open("rb") as file:
                return read_picture(file)
        except OSError as error:
            raise PictureError(f"The file cannot be opened: {error.strerror}.") from error
    try:
        with _open(source) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise PictureTooLargeError(f"{_TOO_LARGE}, and this one is {image.width} × {image.height}.")
            shown = _upright(_shrunk_by_opencv(image, source) or _shrunk(image), _orientation(image))
    except PictureError:
        raise
    except Image.DecompressionBombError as error:
        raise PictureTooLargeError(f"{_TOO_LARGE}, and this one is far larger.") from error
    except Exception as error:  # Each decoder has its own ways to fail on a damaged file.
        raise PictureError("The picture is damaged or cut short.") from error
    return np.frombuffer(bytearray(shown.tobytes("raw", "BGR")), np.uint8).reshape(shown.height, shown.width, 3)


def as_jpeg(picture: NDArray[np.uint8]) -> bytes:
    """A JPEG file of BGR pixels, with no metadata."""
    return cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, 90))[1].tobytes()


def _open(file: IO[bytes]) -> Image.Image:
    start = file.read(32)
    file.seek(0)
    if not start:
        raise PictureError("The file is empty.")
    is_heic = start[4:8] == b"ftyp" and start[8:12] in _HEIC_BRANDS and b"avif" not in start
    if is_heic and not _reads_heic():
        raise PictureError("This is a HEIC picture. Save it as JPEG, or add the heic extra: pip install pillow-heif")
    try:
        return Image.open(file, formats=("HEIF",) if is_heic else _FORMATS)
    except UnidentifiedImageError as error:
        raise PictureError("The file is not a picture: use JPEG, PNG, WebP, AVIF or HEIC.") from error


@cache
def _reads_heic() -> bool:
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        return False
    register_heif_opener(thumbnails=False)
    return True


def _shrunk_by_opencv(image: Image.Image, file: IO[bytes]) -> Image.Image | None:
    """A large, opaque WebP, of which Pillow would hold four copies at once. None for any other picture."""
    factor = max(image.size) // _ENOUGH
    if image.format != "WEBP" or image.mode != "RGB" or factor < 2 or min(image.size) < factor:
        return None
    file.seek(0)
    whole = cv2.imdecode(np.frombuffer(file.read(), np.uint8), cv2.IMREAD_COLOR_RGB | cv2.IMREAD_IGNORE_ORIENTATION)
    if whole is None:
        return None
    return Image.fromarray(cv2.resize(whole, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA))


def _shrunk(image: Image.Image) -> Image.Image:
    """The picture in RGB. A JPEG is decoded small; any other is converted in bands, so that it is never held twice."""
    factor = max(1, max(image.size) // _ENOUGH)
    image.draft("RGB", (max(1, image.width // factor), max(1, image.height // factor)))
    image.load()
    width, height = image.size
    factor = max(1, max(image.size) // _ENOUGH)
    if factor == 1 and image.mode == "RGB" and not image.has_transparency_data:
        return image.copy()
    shrunk = Image.new("RGB", (-(-width // factor), -(-height // factor)))
    rows = factor * max(1, _BAND_PIXELS // (width * factor))
    white = _white_level(image)
    for top in range(0, height, rows):
        band = image.crop((0, top, width, min(height, top + rows)))
        shrunk.paste(_in_rgb(band, white).reduce(factor), (0, top // factor))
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


def _orientation(image: Image.Image) -> int | None:
    try:
        return image.getexif().get(ExifTags.Base.Orientation)
    except Exception:  # Cards are read any way up, so a damaged tag is no reason to refuse the picture.
        return None


def _upright(image: Image.Image, orientation: int | None) -> Image.Image:
    image.info.clear()
    image.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(image, in_place=True)
    return image
