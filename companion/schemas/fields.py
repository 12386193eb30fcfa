"""The marshmallow fields that all schemas are made of, with the limits on what they take."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import IO, Any

from marshmallow import ValidationError, fields, validate

from companion.rules.bidi import without_controls
from companion.rules.card_parser import CardError
from companion.rules.shapes import LARGEST_NUMBER, LONGEST_NAME, LONGEST_TEXT
from companion.rules.text import check_not_blank

_LONGEST_MESSAGE = 800
_UUID = re.compile(r"[0-9a-f]{8}(-?)(?:[0-9a-f]{4}\1){3}[0-9a-f]{12}", re.IGNORECASE)
_NOT_TEXT = re.compile(r"[\0\ud800-\udfff]")


def reporting(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """The rules raise ValueError for bad input, which marshmallow must get as its own error."""

    def report(value: Any) -> Any:
        try:
            return function(value)
        except ValueError as error:
            raise ValidationError(f"{error}." if isinstance(error, CardError) else str(error)) from error

    return report


class Text(fields.String):
    """Users' text, kept as it was written, that every database can hold."""

    def __init__(self, longest: int = LONGEST_TEXT, **options: Any) -> None:
        super().__init__(**options)
        self.validators.append(validate.Length(max=longest, error="Longer than {max} characters."))

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> str:
        text = super()._deserialize(value, attr, data, **options)
        if _NOT_TEXT.search(text):
            raise ValidationError("Holds a character that is not text.")
        return text


class Name(Text):
    """One line that is not empty, without the spaces around it."""

    def __init__(self, longest: int = LONGEST_NAME, **options: Any) -> None:
        super().__init__(longest, **options)
        self.validators.append(reporting(check_not_blank))

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> str:
        return " ".join(without_controls(super()._deserialize(value, attr, data, **options)).split())


class Key(fields.String):
    """The id of a character, a deck or a contest, made by the client."""

    def __init__(self, **options: Any) -> None:
        pattern = validate.Regexp(r"^[A-Za-z0-9_-]{1,64}$(?!\n)", error='"{input}" is not an id: use A-Z, 0-9, _ or -.')
        super().__init__(validate=pattern, **options)


class EntryId(fields.String):
    """A UUID, kept as the client spelled it."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.metadata = {"format": "uuid", **self.metadata}

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> str:
        text = super()._deserialize(value, attr, data, **options)
        if not _UUID.fullmatch(text):
            raise ValidationError(f'"{text[:64]}" is not a UUID.')
        return text


class Whole(fields.Integer):
    """A whole number in a range. `2.0` and `"2"` are 2, but `2.5` is not cut down to it."""

    def __init__(self, least: int = -LARGEST_NUMBER, most: int = LARGEST_NUMBER, **options: Any) -> None:
        in_range = validate.Range(least, most, error='"{input}" is not from {min} to {max}.')
        super().__init__(validate=in_range, error_messages={"invalid": '"{input}" is not a whole number.'}, **options)

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> int:
        if isinstance(value, float) and not value.is_integer():
            raise self.make_error("invalid", input=value)
        return super()._deserialize(value, attr, data, **options)


class Choice(fields.String):
    """One of some words, in any case."""

    def __init__(self, choices: Iterable[str], **options: Any) -> None:
        self.spellings = {choice.casefold(): choice for choice in choices}
        one_of = validate.OneOf(list(self.spellings.values()), error='"{input}" is not one of {choices}.')
        super().__init__(validate=one_of, **options)

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> str:
        text = super()._deserialize(value, attr, data, **options)
        return self.spellings.get(text.strip().casefold(), text)


class Upload(fields.Field[IO[bytes]]):
    """A file in a multipart form."""

    def __init__(self, **options: Any) -> None:
        problems: dict[str, Any] = dict.fromkeys(
            ("required", "invalid"), "Send the picture as a file, in a multipart form."
        )
        super().__init__(error_messages=problems, metadata={"type": "string", "format": "binary"}, **options)

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> Any:
        if isinstance(value, str):
            raise self.make_error("invalid")
        return value


class ReadText(fields.String):
    """Text in the API's document, which `read` makes of whatever was sent."""

    def __init__(self, read: Callable[[Any], Any], **options: Any) -> None:
        super().__init__(**options)
        self.read = reporting(read)

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> Any:
        return self.read(value)


class ReadList(fields.List[Any]):
    """A list of `items` in the API's document, which `read` makes of whatever was sent."""

    def __init__(self, read: Callable[[Any], Any], items: fields.Field[Any], **options: Any) -> None:
        super().__init__(items, **options)
        self.read = reporting(read)

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> Any:
        return self.read(value)


def first_problem(messages: Any, path: tuple[str, ...] = ()) -> str:
    """One line from marshmallow's tree of messages, led by the field at fault: `a.cards: "1X" is not a card…`."""
    if isinstance(messages, dict):
        key, inner = next(iter(messages.items()))
        return first_problem(inner, path if key in ("_schema", "value") else (*path, str(key)))
    if isinstance(messages, list):
        return first_problem(messages[0], path)
    problem = " ".join(str(messages).split())
    return f"{'.'.join(path)}: {problem}" if path else problem


def shortened(message: str) -> str:
    """A message quotes the word at fault, which may be as long as a whole body. Its start and end say the rest."""
    half = _LONGEST_MESSAGE // 2
    return message if len(message) <= _LONGEST_MESSAGE else f"{message[:half]}…{message[-half:]}"
