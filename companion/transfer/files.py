"""From a file's bytes to its parts, telling a foreign, cut or newer file from a table that Deckhand exported."""

import codecs
import json
from functools import partial
from itertools import chain, count
from typing import IO, Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from companion.journal.taught import LARGEST_PICTURE, MOST_TAUGHT
from companion.rules.games import GAME_KEYS
from companion.transfer.pictures import PICTURE_SIDES, Measure
from companion.transfer.records import (
    FILE_KIND,
    NEWER,
    VERSION,
    BadFileError,
    DamagedFileError,
    Picture,
    read_card,
    read_time,
)

LARGEST_FILE = 400 * 2**20
TOO_LARGE = f"This file is larger than {LARGEST_FILE // 2**20} MB, the most that Deckhand imports."
MOST_ENTRIES = 250_000
_PIECE = 2**20
_GZIP_OR_ZIP = (b"\x1f\x8b", b"PK\x03\x04")


class Document(Struct):
    """The entries and pictures stay unread until their turn, so that a long campaign is never in memory twice."""

    game: Annotated[str, Meta(max_length=64)]
    entries: list[Raw]
    taught: list[Raw]


class _Heading(Struct):
    """What every version of the file has. Any JSON object fits this."""

    format: Raw = Raw(b"null")
    version: Raw = Raw(b"null")


def read_document(file: IO[bytes], measure: Measure) -> Document:
    """Raises BadFileError. The entries are not yet checked."""
    text = _read_as_utf8(file)
    _check_heading(text)
    try:
        _check_lengths(text)
        document = msgspec.json.decode(text, type=Document)
        for raw in document.taught:
            _check_picture(read_taught(raw), measure)
    except (ValueError, RecursionError) as error:
        # msgspec's own messages are in the terms of JSON, unless it passes on one of ours.
        if isinstance(error, msgspec.ValidationError) and not error.__cause__:
            raise DamagedFileError("This file cannot be used", error) from error
        raise BadFileError(f"This file cannot be used: {str(error).partition(' - at `')[0][:300]}.") from error
    if document.game not in GAME_KEYS:
        raise BadFileError(f'This table plays "{document.game}", which is known only to {NEWER}')
    if not document.entries:
        raise BadFileError("This file has no entries.")
    return document


def read_taught(raw: Raw) -> Picture:
    """Raises ValueError."""
    if len(raw) > 2 * LARGEST_PICTURE:
        raise ValueError(f"a taught card is larger than {LARGEST_PICTURE // 1000} KB")
    taught = msgspec.json.decode(raw, type=Picture, dec_hook=read_card)
    taught.at = read_time(taught.at)
    return taught


def _read_as_utf8(file: IO[bytes]) -> bytearray:
    """In pieces, so that it is held only once. Editors add a byte-order mark, or save as UTF-16."""
    rest = iter(partial(file.read, _PIECE), b"")
    start = next(rest, b"") + next(rest, b"")
    if start.startswith(_GZIP_OR_ZIP):
        raise BadFileError("This file is compressed. Unpack it, and import the JSON file that is in it.")
    encoding, pieces, text = json.detect_encoding(start), chain([start], rest), bytearray()
    _check_start(start.decode(encoding, errors="ignore"))
    try:
        for piece in pieces if encoding == "utf-8" else map(str.encode, codecs.iterdecode(pieces, encoding)):
            text += piece
            if len(text) > LARGEST_FILE:
                raise BadFileError(TOO_LARGE)
    except UnicodeError as error:
        raise BadFileError(f"This file is cut short or damaged: its {encoding.upper()} text breaks off.") from error
    return text


def _check_start(start: str) -> None:
    """A video or a disk image that was chosen by mistake is not read to its end."""
    if not start.strip():
        raise BadFileError("This file is empty.")
    if not start.lstrip().startswith("{"):
        raise BadFileError("This is not a table that Deckhand exported, which is JSON and starts with “{”.")


def _check_heading(text: bytearray) -> None:
    try:
        heading = msgspec.json.decode(text, type=_Heading)
    except RecursionError as error:
        raise BadFileError("This file is nested too deeply to be a table that Deckhand exported.") from error
    except ValueError as error:
        if "truncated" in str(error):
            raise BadFileError("This file is cut short. Export or copy it again.") from error
        raise BadFileError(f"This file is damaged: {error}.") from error
    if memoryview(heading.format) != f'"{FILE_KIND}"'.encode():
        raise BadFileError("This is JSON, but not a table that Deckhand exported.")
    version = bytes(memoryview(heading.version)[:9])
    if not version.isdigit() or int(version) < 1:
        raise BadFileError("This file is damaged: its version is not a whole number from 1.")
    if int(version) > VERSION:
        raise BadFileError(f"This file is of version {int(version)}, from {NEWER}")


def _check_lengths(text: bytearray) -> None:
    """Counted while they are read, since a list of tiny items takes many times the file's size in memory."""
    lists = [("entries", _counted(MOST_ENTRIES, "entries")), ("taught", _counted(MOST_TAUGHT, "taught cards"))]
    msgspec.json.decode(text, type=msgspec.defstruct("Lists", lists))


def _counted(most: int, noun: str) -> type:
    numbers = count(1)

    class Item(Struct):
        def __post_init__(self) -> None:
            if next(numbers) > most:
                raise ValueError(f"it has more than {most:,} {noun}, the most that Deckhand imports")

    return list[Item]


def _check_picture(taught: Picture, measure: Measure) -> None:
    size = measure(taught.picture) if len(taught.picture) <= LARGEST_PICTURE else None
    if size is None or not all(side in PICTURE_SIDES for side in size):
        raise ValueError(f"the picture of {taught.card.label} is not a small, plain JPEG")
