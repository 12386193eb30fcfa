"""What decoding a picture would cost, told from its header. Only a plain JPEG can be decoded small."""

from typing import IO

from PIL import ExifTags, Image, JpegImagePlugin

_HEAD = 64 * 1024
# The bytes for each pixel that a decoder holds at its peak, as measured. Transparency, more than 8 bits and colour at
# full resolution each add to those of WebP, AVIF and HEIC.
_PLAIN = {"WEBP": 4, "AVIF": 9, "HEIF": 8}
_LOSSLESS_WEBP, _RICH = 8, 16
# An AVIF's flags for more than 8 bits and for halved colour.
_AV1_DEEP, _AV1_HALVED = 0x40, 0x0C


def memory_to_decode(image: Image.Image, file: IO[bytes]) -> int:
    """In bytes, at full size or that of a JPEG's draft. It moves the file's position."""
    length = file.seek(0, 2)
    file.seek(0)
    pixels = _bytes_a_pixel(image, file.read(_HEAD)) * image.width * image.height
    if image.format == "TIFF":
        return pixels + _besides_a_tiff(image, pixels, length)
    # These decoders also hold the file, up to three times.
    return pixels + (3 * length if image.format in _PLAIN else 0)


def memory_for_passes(image: Image.Image) -> int:
    """A progressive JPEG holds two bytes for each sample of the whole picture. Ask before its draft."""
    if not isinstance(image, JpegImagePlugin.JpegImageFile) or not image.info.get("progressive"):
        return 0
    samples = [across * down for _, across, down, _ in image.layer]
    return 2 * image.width * image.height * sum(samples) // max(samples)


def passes_of(image: Image.Image, file: IO[bytes]) -> int:
    """How often a progressive JPEG goes over the whole picture, which takes it only a few bytes to ask for.

    The file stands where opening it left it, within the first pass.
    """
    passes = 1
    while image.info.get("progressive") and (piece := file.read(_HEAD)):
        before_the_end, end, _ = piece.partition(b"\xff\xd9")
        passes += before_the_end.count(b"\xff\xda")
        if end:
            break
    return passes


def is_plain_webp(image: Image.Image) -> bool:
    return image.format == "WEBP" and image.mode == "RGB" and not getattr(image, "is_animated", False)


def _bytes_a_pixel(image: Image.Image, head: bytes) -> int:
    if is_plain_webp(image):
        return _PLAIN["WEBP"] if b"VP8 " in head else _LOSSLESS_WEBP
    if image.format in _PLAIN:
        return _PLAIN[image.format] if image.mode == "RGB" and _is_plain_video_frame(image, head) else _RICH
    held = 1 if image.mode in ("1", "L", "P") else 4
    # An animated PNG keeps what lay under its frame.
    return 2 * held if image.info.get("disposal") else held


def _besides_a_tiff(image: Image.Image, pixels: int, length: int) -> int:
    """A second picture if it has to be turned. If it is compressed, its file and one strip, which may be all of it."""
    tags = image.getexif()
    turning = pixels if tags.get(ExifTags.Base.Orientation, 1) != 1 else 0
    if image.info.get("compression") == "raw":
        return turning
    rows = min(image.height, int(tags.get(ExifTags.Base.RowsPerStrip, image.height)))
    return length + max(turning, pixels * rows // image.height)


def _is_plain_video_frame(image: Image.Image, head: bytes) -> bool:
    """AVIF and HEIC are frames of video. A plain one has 8 bits, and its colour at half the resolution."""
    if image.format == "HEIF":
        return (image.info.get("bit_depth"), image.info.get("chroma")) == (8, 420)
    flags = head.partition(b"av1C")[2][2:3]
    return bool(flags) and flags[0] & (_AV1_DEEP | _AV1_HALVED) == _AV1_HALVED
