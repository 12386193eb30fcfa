"""How a shape is declared: as a TypedDict whose fields carry these marks in `Annotated`.

The rules are typed with the shape itself. Its validation, its OpenAPI schema, its TypeScript type and the defaults
that fill in older data are all derived from it. A plain string among the marks is the field's description.
"""

import builtins
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from types import UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    NotRequired,
    Required,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from companion.rules.cards import Card

T = TypeVar("T")

MOST_IN_HAND = 100
MOST_IN_DECK = 500
LARGEST_NUMBER = 9_999
LONGEST_NAME = 100
LONGEST_TEXT = 20_000


@dataclass(frozen=True)
class Range:
    """The limits of a whole number that is sent."""

    least: int = -LARGEST_NUMBER
    most: int = LARGEST_NUMBER


@dataclass(frozen=True)
class Length:
    """The limits of a text, a list or a dictionary that is sent."""

    most: int
    least: int = 0


@dataclass(frozen=True, eq=False)
class Default:
    """The value of a field that was not sent, or that an older release did not store. Never change a released one."""

    value: object


@dataclass(frozen=True)
class Check:
    """A test of a value that is sent. It raises a ValueError that says what is wrong."""

    test: Callable[[Any], object]


@dataclass(frozen=True)
class Read:
    """Turns whatever was sent into the field's value, or raises a ValueError that says what is wrong."""

    read: Callable[[Any], object]


@dataclass(frozen=True)
class Adjustable:
    """A number on a sheet that the `adjust` action may change. `full` names the field that holds its maximum."""

    name: str
    full: str | None = None


@dataclass(frozen=True)
class Modifier:
    """A number on a trait that changes a draw, and what it is called."""

    name: str


@dataclass(frozen=True)
class Label:
    """What a house rule is called on screen, and each of its choices in order."""

    name: str
    choices: tuple[str, ...] = ()


class Mark(Enum):
    ONE_LINE = auto()  # Text that is trimmed, and not empty.
    KEY = auto()  # The id of a character, a deck or a contest.
    UUID = auto()
    TAROT = auto()  # Tarot cards are allowed.
    ANY_JOKER = auto()  # A Joker's colour need not be said.
    CLEARABLE = auto()  # Null may be sent, to take the field off an open contest.
    OMITTABLE = auto()  # Always stored, but need not be sent: the rules fill it in.
    READ_ONLY = auto()  # Only the rules write it.
    PUBLIC = auto()  # A field of a sheet that is shown even where the sheet is veiled.
    CHANGES = auto()  # Any of the shape's fields may be left out, and none gets its default.


Name = Annotated[str, Mark.ONE_LINE]
Remark = Annotated[Name, Length(500)]
Key = Annotated[str, Mark.KEY]
EntryId = Annotated[str, Mark.UUID]
Count = Annotated[int, Range(0)]
DeckOfCards = Annotated[list[Card], Length(MOST_IN_DECK)]
Clearable = Annotated[T, Mark.CLEARABLE]
Changes = Annotated[T, Mark.CHANGES]


@dataclass(frozen=True)
class Field:
    """A type, taken apart from the marks on it."""

    type: Any
    marks: tuple[object, ...]
    required: bool = True

    @classmethod
    def of(cls, hint: Any, *, required: bool = True) -> "Field":
        marks: tuple[object, ...] = ()
        while get_origin(hint) in (Annotated, Required, NotRequired):
            hint, *more = get_args(hint)
            marks = (*more, *marks)
        return cls(hint, marks, required)

    def mark(self, kind: builtins.type[T]) -> T | None:
        """The outermost mark of this class."""
        return next((mark for mark in reversed(self.marks) if isinstance(mark, kind)), None)


@cache
def fields_of(shape: Any) -> dict[str, Field]:
    """The fields of a TypedDict or a dataclass."""
    hints = get_type_hints(shape, include_extras=True)
    required = getattr(shape, "__required_keys__", hints)
    return {name: Field.of(hint, required=name in required) for name, hint in hints.items() if not _is_constant(hint)}


def _is_constant(hint: Any) -> bool:
    return ClassVar in (hint, get_origin(hint))


def copied(tree: Any) -> Any:
    """As `deepcopy` for plain values, and several times faster."""
    if isinstance(tree, dict):
        return {key: copied(value) for key, value in tree.items()}
    return [copied(each) for each in tree] if isinstance(tree, list) else tree


def fill_defaults(shape: Any, value: object) -> None:
    """Give a stored value, in place and at any depth, the defaults of the fields that it lacks."""
    if is_typeddict(shape) and isinstance(value, dict):
        defaults, inner = _places_for_defaults(shape)
        value.update({name: copied(default) for name, default in defaults.items() if name not in value})
        for name in inner.keys() & value.keys():
            fill_defaults(inner[name], value[name])
    elif isinstance(value, dict | list) and get_origin(shape) is type(value):
        item = Field.of(get_args(shape)[-1]).type
        for each in value.values() if isinstance(value, dict) else value:
            fill_defaults(item, each)


@cache
def _places_for_defaults(shape: Any) -> tuple[dict[str, object], dict[str, Any]]:
    """A TypedDict's own defaults, and the types of the fields that may hold more."""
    fields = fields_of(shape).items()
    return (
        {name: default.value for name, field in fields if (default := field.mark(Default))},
        {name: field.type for name, field in fields if Mark.CHANGES not in field.marks and _holds_shapes(field.type)},
    )


def _holds_shapes(hint: Any) -> bool:
    is_container = get_origin(hint) in (dict, list)
    return is_typeddict(hint) or (is_container and _holds_shapes(Field.of(get_args(hint)[-1]).type))


def keys_in(hint: Any, value: object) -> Iterator[str]:
    """The ids that a value of this shape holds, at any depth."""
    field = hint if isinstance(hint, Field) else Field.of(hint)
    if isinstance(value, str) and Mark.KEY in field.marks:
        yield value
    elif is_typeddict(field.type) and isinstance(value, dict):
        for name, each in fields_of(field.type).items():
            if name in value:
                yield from keys_in(each, value[name])
    elif get_origin(field.type) is list and isinstance(value, list):
        for item in value:
            yield from keys_in(get_args(field.type)[0], item)
    elif get_origin(field.type) is dict and isinstance(value, dict):
        for pair in value.items():
            for part, item in zip(get_args(field.type), pair, strict=True):
                yield from keys_in(part, item)
    elif get_origin(field.type) in (Union, UnionType):
        for option in get_args(field.type):
            yield from keys_in(option, value)


def with_defaults(shape: type[T], value: object) -> T:
    filled = copied(value)
    fill_defaults(shape, filled)
    return cast(T, filled)
