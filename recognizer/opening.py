"""Opens a picture and checks its header against the limits, before any pixels are decoded."""

import warnings
from functools import cache
from io import BufferedIOBase
from typing import IO, cast

from PIL import Image, UnidentifiedImageError

MOST_MEGAPIXELS = 70
LONGEST_SIDE = 32_000
LARGEST_FILE = 200_000_000
"""In bytes, for a file that has to be held in memory whole."""

# Pillow knows many more, but nobody photographs cards in them, and some run other programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"II*\0", b"MM\0*")
_MOST_PASSES = 100
_MOST_READS = 200_000
_LARGEST_HEADER = 16 * 2**20
_TOO_LARGE = f"Deckhand reads pictures of up to {MOST_MEGAPIXELS} megapixels and {LONGEST_SIDE:,} pixels a side"
DAMAGED = "The picture is damaged or cut short."

# Our own limit is the lower one, and damaged metadata does the pixels no harm.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")


class PictureError(Exception):
    """A file cannot be read as a picture. The message says why, in a sentence."""


class PictureTooLargeError(PictureError):
    """The picture is past a limit."""


class _LimitedFile(BufferedIOBase):
    """Limits reads and bytes. Pillow parses and keeps each metadata block, so millions of them would take minutes."""

    def __init__(self, file: IO[bytes], bytes_left: float) -> None:
        self._file, self._reads_left, self.bytes_left = file, _MOST_READS, bytes_left

    def read(self, size: int | None = -1) -> bytes:
        piece = self._file.read(-1 if size is None else size)
        self._reads_left -= 1
        self.bytes_left -= len(piece)
        if self._reads_left < 0 or self.bytes_left < 0:
            raise PictureTooLargeError("The file holds too much besides its picture. Save it again as a JPEG.")
        return piece

    def seek(self, offset: int, whence: int = 0) -> int:
        return self._file.seek(offset, whence)


def open_picture(file: IO[bytes]) -> Image.Image:
    """The picture, not yet decoded. Raises a PictureError, or whatever a decoder does."""
    length = file.seek(0, 2)
    file.seek(0)
    start = file.read(32)
    if not start:
        raise PictureError("The file is empty.")
    is_read_whole = start[8:12] in (b"WEBP", b"avif", b"avis", *_HEIC_BRANDS)
    if is_read_whole and length > LARGEST_FILE:
        raise PictureTooLargeError(f"A file of this kind may take {LARGEST_FILE // 10**6} MB. Save it as a JPEG.")
    limited = _LimitedFile(file, float("inf") if is_read_whole else _LARGEST_HEADER)
    try:
        image = Image.open(cast(IO[bytes], limited), formats=_formats_for(start))
    except Image.DecompressionBombError as error:
        raise PictureTooLargeError(f"{_TOO_LARGE}, and this one is far larger.") from error
    except UnidentifiedImageError as error:
        if is_read_whole or start.startswith(_SIGNATURES):
            raise PictureError(DAMAGED) from error
        raise PictureError("The file is not a picture: use JPEG, PNG, WebP, AVIF or HEIC.") from error
    if image.width * image.height > MOST_MEGAPIXELS * 10**6 or max(image.size) > LONGEST_SIDE:
        raise PictureTooLargeError(f"{_TOO_LARGE}, and this one is {image.width} × {image.height}.")
    if image.info.get("progressive") and _count_passes(file) > _MOST_PASSES:
        raise PictureTooLargeError(f"This JPEG is in more than {_MOST_PASSES} passes. Save it again.")
    limited.bytes_left = float("inf")
    return image


def _count_passes(file: IO[bytes]) -> int:
    """Of a progressive JPEG that was just opened. A pass may be a few bytes long, yet goes over the whole picture."""
    passes = 1
    while piece := file.read(2**16):
        before_the_end, end, _ = piece.partition(b"\xff\xd9")
        passes += before_the_end.count(b"\xff\xda")
        if end:
            break
    return passes


def _formats_for(start: bytes) -> tuple[str, ...]:
    if start[4:8] != b"ftyp" or start[8:12] not in _HEIC_BRANDS or b"avif" in start:
        return _FORMATS
    if not _reads_heic():
        raise PictureError("This is a HEIC picture. Save it as JPEG, or add the heic extra: pip install pillow-heif")
    return ("HEIF",)


@cache
def _reads_heic() -> bool:
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        return False
    register_heif_opener(thumbnails=False)
    return True
