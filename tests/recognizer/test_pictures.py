"""Any picture that people have comes out as the same pixels, and anything else is refused by its cause."""

import struct
import sys
import zlib
from functools import partial
from io import BytesIO

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from recognizer import opening
from recognizer.opening import PictureError, PictureTooLargeError
from recognizer.pictures import read_file, read_picture
from recognizer.training.plain import draw_table

# pytest undoes the module's own filters.
pytestmark = pytest.mark.filterwarnings("ignore:::PIL.Image", "ignore:::PIL.TiffImagePlugin")

TABLE = draw_table(["KH", "5C", "10D"], size=(480, 360))
IMAGE = Image.fromarray(TABLE[..., ::-1])
GREY = cv2.cvtColor(TABLE, cv2.COLOR_BGR2GRAY)
# What a camera does to the pixels before it writes each orientation.
STORED_AS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def saved(image, format, **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def read(content):
    return read_picture(BytesIO(content))


def assert_shows(picture, expected=TABLE):
    assert (picture.dtype, picture.shape) == (np.uint8, (*expected.shape[:2], 3))
    assert np.abs(picture.astype(int) - np.atleast_3d(expected)).mean() < 4


def png_header(width, height):
    def chunk(kind, content):
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b"")


@pytest.mark.parametrize(
    ("mode", "format", "options"),
    [
        ("RGB", "JPEG", {"progressive": True}),
        ("CMYK", "JPEG", {}),
        ("RGB", "MPO", {"save_all": True, "append_images": [IMAGE.resize((48, 36))]}),
        ("RGBA", "PNG", {}),
        ("P", "PNG", {}),
        ("RGB", "WEBP", {}),
        ("RGB", "AVIF", {"speed": 10}),
        ("P", "GIF", {}),
        ("RGB", "BMP", {}),
        ("RGB", "TIFF", {}),
    ],
)
def test_every_format_gives_the_same_pixels(mode, format, options):
    assert_shows(read(saved(IMAGE.quantize() if mode == "P" else IMAGE.convert(mode), format, **options)))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
@pytest.mark.parametrize("orientation", STORED_AS)
def test_a_picture_is_turned_as_its_camera_says(format, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    assert_shows(read(saved(IMAGE.transpose(STORED_AS[orientation]), format, exif=exif, speed=10)))


def test_damaged_metadata_does_not_spoil_a_picture():
    assert_shows(read(saved(IMAGE, "JPEG", exif=b"Exif\0\0II*\0\xff\xff\xff\x7fnonsense")))


@pytest.mark.parametrize("picture", [TABLE, GREY], ids=["colour", "grey"])
def test_sixteen_bits_are_scaled_and_not_clipped(picture):
    assert_shows(read(cv2.imencode(".png", picture.astype(np.uint16) * 257)[1].tobytes()), picture)


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_what_is_transparent_is_white(mode):
    clear = Image.new("RGBA", (20, 10), (0, 0, 0, 0))
    assert read(saved(clear.quantize() if mode == "P" else clear.convert(mode), "PNG")).min() == 255


def test_a_file_is_known_by_its_content_and_not_its_name(tmp_path):
    (tmp_path / "hand.jpg").write_bytes(saved(IMAGE, "PNG"))
    assert_shows(read_file(tmp_path / "hand.jpg"))


@pytest.mark.parametrize("format", ["JPEG", "BMP", "WEBP"])
def test_a_large_picture_is_shrunk_as_it_is_read(format):
    picture = read(saved(IMAGE.resize((6001, 901), Image.Resampling.NEAREST), format, method=0))
    assert 1650 <= picture.shape[1] < 3300
    assert_shows(
        cv2.resize(picture, (120, 90), interpolation=cv2.INTER_AREA), TABLE.reshape(90, 4, 120, 4, 3).mean((1, 3))
    )


@pytest.mark.parametrize("size", [(8400, 8400), (60_000, 60_000), (1, 32_001), (60_000_000, 1)])
def test_too_many_pixels_are_refused_by_the_header_alone(size):
    with pytest.raises(PictureTooLargeError, match="up to 70 megapixels and 32,000 pixels a side"):
        read(png_header(*size))


@pytest.mark.parametrize(
    ("format", "options"),
    [("JPEG", {"progressive": True}), ("PNG", {}), ("GIF", {}), ("TIFF", {}), ("WEBP", {}), ("AVIF", {"speed": 10})],
)
def test_what_is_decoded_at_full_size_is_held_to_the_callers_limit(format, options):
    file = BytesIO(saved(Image.new("RGB", (4000, 500)), format, **options))
    assert read_picture(file, most_megapixels=2).shape == (250, 2000, 3)
    with pytest.raises(PictureTooLargeError, match=r"too much memory to read at 2 megapixels\. Shrink it to 1,"):
        read_picture(file, most_megapixels=1)


def test_a_plain_jpeg_is_decoded_small_and_so_passes_the_callers_limit():
    file = BytesIO(saved(Image.new("RGB", (4000, 500)), "JPEG"))
    assert read_picture(file, most_megapixels=1).shape == (250, 2000, 3)


def test_room_is_made_for_a_large_picture_but_not_for_a_phones_jpeg():
    large, asked = Image.new("RGB", (4032, 3024)), []
    for format in ("JPEG", "PNG"):
        read_picture(BytesIO(saved(large, format, compress_level=1)), make_room=partial(asked.append, format))
    assert asked == ["PNG"]


def test_a_jpeg_of_endless_passes_is_refused():
    content = saved(IMAGE.resize((40, 30)), "JPEG", progressive=True)
    last_pass = content[content.rindex(b"\xff\xda") : -2]
    # A motion photo's video follows the picture, and may hold any bytes.
    assert read(content + 200 * last_pass).shape == (30, 40, 3)
    with pytest.raises(PictureTooLargeError, match="100 passes"):
        read(content[:-2] + 200 * last_pass + content[-2:])


@pytest.mark.parametrize(
    ("part", "times"), [(b"\xff\xe5\0\2", 100_000), (b"\xff\xe5\xff\xff" + bytes(65_533), 300)], ids=["many", "long"]
)
def test_endless_metadata_is_refused(part, times):
    content = saved(IMAGE, "JPEG")
    assert_shows(read(content[:2] + part * (times // 10) + content[2:]))
    with pytest.raises(PictureTooLargeError, match="too much besides its picture"):
        read(content[:2] + part * times + content[2:])


@pytest.mark.parametrize("format", ["GIF", "PNG", "WEBP", "AVIF", "TIFF"])
def test_an_animation_gives_its_first_frame(format):
    assert_shows(read(saved(IMAGE, format, save_all=True, append_images=[IMAGE.rotate(180)], speed=10)))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF"])
def test_half_a_picture_is_said_to_be_cut_short(format):
    content = saved(IMAGE, format, speed=10)
    with pytest.raises(PictureError, match="cut short"):
        read(content[: len(content) // 2])


def test_heic_is_read_with_its_extra():
    heif = pytest.importorskip("pillow_heif")
    file = BytesIO()
    heif.from_pillow(IMAGE).save(file, quality=80)
    assert_shows(read(file.getvalue()))


def test_heic_without_its_extra_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    monkeypatch.setattr(opening, "_reads_heic", opening._reads_heic.__wrapped__)
    with pytest.raises(PictureError, match="heic extra: pip install pillow-heif"):
        read(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"KH 5C", "not a picture"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "not a picture"),
        (png_header(100, 100), "cut short"),
    ],
    ids=["empty", "text", "PostScript", "a header"],
)
def test_what_is_no_picture_is_refused_by_its_cause(content, cause):
    with pytest.raises(PictureError, match=cause):
        read(content)


@given(st.sampled_from(["JPEG", "PNG", "WEBP", "GIF", "TIFF"]), st.integers(0, 300), st.binary(min_size=1, max_size=4))
def test_a_damaged_file_is_read_or_refused_and_never_crashes(format, place, damage):
    content = saved(IMAGE.resize((40, 30)), format)
    try:
        assert read(content[:place] + damage + content[place + len(damage) :]).shape[2] == 3
    except PictureError as error:
        assert str(error).endswith(".")
