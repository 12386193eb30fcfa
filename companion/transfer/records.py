"""The export file's format, as the types that an import is checked against. docs/data.md tells it in words."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Annotated, Any, Literal, TypedDict, TypeVar

import msgspec
from msgspec import Meta, Struct

from companion.journal.models import stamp
from companion.rules.cards import Card
from companion.rules.decks import End, Place
from companion.rules.effects import Json
from companion.schemas.outcomes import Cards, Count, Key, Outcome

FILE_KIND = "deckhand-table"
VERSION = 1
NEWER = "a newer Deckhand than this one. Update Deckhand, then import it again."

# A server's clock may have read anything. Only the calendar's ends are out, where a change of zone would overflow.
_YEARS = range(2, 9999)
_DEEPEST = 20
_LARGEST_NUMBER = 2**31 - 1

Shape = TypeVar("Shape")
_Listener = Annotated[str, Meta(pattern=r"\A(gm|player|display|(character|device):[A-Za-z0-9_-]{1,64})\Z")]
_Audience = Annotated[list[_Listener], Meta(min_length=1, max_length=100)]
_Path = Annotated[list[str], Meta(min_length=2, max_length=10)]


class BadFileError(ValueError):
    """A file cannot be imported. The message names the cause."""


class DamagedFileError(BadFileError):
    """The message has the detail, which may name a field by its path. `words` is for people."""

    def __init__(self, what: str, cause: Exception) -> None:
        super().__init__(f"{what}: {str(cause)[:300].rstrip('.')}.")
        self.words = f"{what}. Export the table again, or use another copy of the file."


class _Effect(Struct, tag_field="effect", forbid_unknown_fields=True, kw_only=True):
    audience: _Audience | None = None


class _Move(_Effect, tag="move"):
    deck: Key
    cards: Cards
    source: Place | None
    to: Place | None
    at: End | None = None
    unseen: Count = 0
    never_drawn: bool = False


class _Shuffle(_Effect, tag="shuffle"):
    deck: Key
    places: list[Place]


class _Recount(_Effect, tag="recount"):
    deck: Key
    place: Place
    cards: Cards


class _Add(_Effect, tag="add"):
    path: _Path
    amount: int
    at_least: int | None = None
    at_most: int | None = None
    only_at_zero: Key | None = None


class _Set(_Effect, tag="set"):
    path: _Path
    value: Any


class Effects(Struct):
    """An outcome's effects. msgspec prepares a class once, but a bare list's type at every use."""

    effects: list[_Move | _Shuffle | _Recount | _Add | _Set]


class Undoing(Struct):
    """The result of an undo, which undoing that undo reads."""

    about: str
    restores: bool


class RecordAuthor(TypedDict):
    device: Annotated[Key, Meta(max_length=32)]
    name: str
    role: Literal["gm", "player", "display"]


class Record(TypedDict):
    """An entry in a file."""

    seq: Count
    id: Key
    kind: str
    format: Annotated[int, Meta(ge=1)]
    at: str
    author: RecordAuthor
    target: Key | None
    audience: _Audience | None
    action: Json
    outcome: Outcome


@dataclass
class Picture:
    """A taught card in a file, where its JPEG is in base64."""

    card: Card
    at: str
    picture: bytes


class Export(TypedDict):
    """A whole table. docs/data.md describes each field."""

    format: str
    version: int
    game: str
    entries: list[Record]
    taught: list[Picture]


def conform(value: Any, shape: type[Shape]) -> Shape:
    """Read plain JSON as `shape`. Raises msgspec.ValidationError, which says where it differs."""
    return msgspec.convert(value, shape, dec_hook=read_card)


# Card is the one class in these shapes that msgspec does not know.
read_card: Callable[[Any, Any], Card] = cache(lambda _shape, code: Card(code))


def read_time(text: str) -> str:
    """A time as it is stored, from any ISO 8601 with an offset, since some tools write dates their own way."""
    time = datetime.fromisoformat(text)
    if time.tzinfo is None or time.year not in _YEARS:
        raise ValueError(f'its time, "{text}", needs an offset from UTC and a year from 2 to 9998')
    return stamp(time.astimezone(UTC))


def read_plain(raw: msgspec.Raw) -> Any:
    """Refuse what JSON can say but a database, a copy or a browser cannot hold. Raises ValueError."""
    value = msgspec.json.decode(raw)
    # This is JSON's only way to write a NUL.
    if b"\\u0000" in bytes(raw).replace(b"\\\\", b""):
        raise ValueError("it holds a character that is not text")
    level, depth = [value], 0
    while level:
        inner: list[Any] = []
        for each in level:
            if (kind := type(each)) is str:
                continue
            if kind is dict or kind is list:
                if depth > _DEEPEST:
                    raise ValueError("it is nested too deeply")
                inner += each.values() if kind is dict else each
            elif each and abs(each) > _LARGEST_NUMBER:
                raise ValueError("it holds a number that is too large")
        level, depth = inner, depth + 1
    return value
