"""A marshmallow schema from each shape that the rules declare."""

from collections.abc import Callable
from copy import deepcopy
from functools import cache, partial
from types import NoneType, UnionType
from typing import IO, Any, Literal, Union, get_args, get_origin, is_typeddict

from marshmallow import Schema, ValidationError, fields, validate
from marshmallow.types import UnknownOption

from companion.rules.card_parser import read_cards
from companion.rules.cards import Card
from companion.rules.effects import Json
from companion.rules.shapes import (
    LONGEST_NAME,
    LONGEST_TEXT,
    MOST_IN_HAND,
    Check,
    Default,
    Field,
    Length,
    Mark,
    Range,
    Read,
    fields_of,
)
from companion.schemas.fields import Choice, EntryId, Key, Name, ReadList, ReadText, Text, Upload, Whole, reporting


def load(shape: type, sent: Any, *, optional: tuple[str, ...] = (), unknown: UnknownOption | None = None) -> Json:
    """Check what was sent and return it in plain form. Raises ValidationError."""
    if not isinstance(sent, dict):
        raise ValidationError("Expected a JSON object.")
    loaded: Json = schema_instance(shape).load(sent, partial=optional or None, unknown=unknown)
    return loaded


@cache
def schema_instance(shape: type) -> Schema:
    """Making a schema copies all its fields, which costs more than loading with it."""
    return schema_for(shape)()


def schema_for(shape: type, *, changes: bool = False) -> type[Schema]:
    """With `changes`, every field may be left out and none gets its default."""
    return _schema(shape, changes)


def name_of_shape(shape: type) -> str:
    """Its name in the OpenAPI document. Games name their shapes alike, so each gets its game's key in front."""
    game = shape.__module__.partition(".games.")[2].partition(".")[0].title()
    return game + shape.__name__.lstrip("_").removeprefix(game)


@cache
def _schema(shape: type, changes: bool) -> type[Schema]:
    name = name_of_shape(shape) + ("Changes" if changes else "")
    made = {key: _field(field, **_presence(field, changes)) for key, field in fields_of(shape).items()}
    return Schema.from_dict(made, name=name)


def _presence(field: Field, changes: bool) -> Json:
    if Mark.READ_ONLY in field.marks:
        return {"dump_only": True}
    if changes:
        return {}
    if default := field.mark(Default):
        is_mutable = isinstance(default.value, list | dict)
        return {"load_default": partial(deepcopy, default.value) if is_mutable else default.value}
    return {"required": field.required and Mark.OMITTABLE not in field.marks}


def _field(declared: Field, **options: Any) -> fields.Field[Any]:
    field, options["allow_none"] = declared, Mark.CLEARABLE in declared.marks
    if get_origin(field.type) in (Union, UnionType):
        [inner] = (Field.of(each) for each in get_args(field.type) if each is not NoneType)
        field, options["allow_none"] = Field(inner.type, (*inner.marks, *field.marks)), True
    if description := field.mark(str):
        options["metadata"] = {"description": description}
    made = _by_type(field, options)
    made.validators += [reporting(mark.test) for mark in field.marks if isinstance(mark, Check)]
    return made


def _by_type(field: Field, options: Json) -> fields.Field[Any]:
    kind, parts, length = get_origin(field.type) or field.type, get_args(field.type), field.mark(Length)
    if read := _reader(field):
        return ReadList(read, _field(Field.of(parts[0])), **options) if kind is list else ReadText(read, **options)
    if kind in (list, dict):
        inner = [_field(Field.of(part)) for part in parts]
        container = fields.List if kind is list else fields.Dict
        return container(*inner, validate=_of_length(length) if length else None, **options)
    if is_typeddict(kind):
        return fields.Nested(schema_for(kind, changes=Mark.CHANGES in field.marks), **options)
    if kind is IO:
        return Upload(**options)
    if kind is Literal:
        return Choice(parts, **options)
    if kind is int:
        limits = field.mark(Range) or Range()
        return Whole(limits.least, limits.most, **options)
    if kind is str:
        return _text(field, options)
    if kind in (object, Any):
        options["allow_none"] = kind is Any
        return fields.Raw(**options)
    plain: fields.Field[Any] = {bool: fields.Boolean, float: fields.Float}[kind](**options)
    return plain


def _reader(field: Field) -> Callable[[Any], object] | None:
    if mark := field.mark(Read):
        return mark.read
    most = (field.mark(Length) or Length(MOST_IN_HAND)).most
    read = partial(read_cards, most=most, tarot=Mark.TAROT in field.marks, any_joker=Mark.ANY_JOKER in field.marks)
    if field.type is Card:
        return lambda sent: read([sent])[0]
    return read if field.type == list[Card] else None


def _text(field: Field, options: Json) -> fields.String:
    if Mark.KEY in field.marks:
        return Key(**options)
    if Mark.UUID in field.marks:
        return EntryId(**options)
    kind, longest = (Name, LONGEST_NAME) if Mark.ONE_LINE in field.marks else (Text, LONGEST_TEXT)
    return kind((field.mark(Length) or Length(longest)).most, **options)


def _of_length(length: Length) -> validate.Length:
    if length.least == length.most:
        return validate.Length(equal=length.most, error="Takes exactly {equal}.")
    if length.least:
        return validate.Length(length.least, length.most, error="Takes from {min} to {max}.")
    return validate.Length(max=length.most, error="More than {max}: this takes at most {max}.")
