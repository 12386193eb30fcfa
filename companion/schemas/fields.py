"""The marshmallow fields that all schemas are made of, with the limits on what they take."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any
from uuid import UUID

from marshmallow import ValidationError, fields, validate

from companion.rules.bidi import without_controls
from companion.rules.card_parser import CardError, parse_card, parse_cards
from companion.rules.cards import Card

MOST_IN_HAND = 100
LONGEST_NAME = 100
LONGEST_TEXT = 20_000
LARGEST_NUMBER = 9_999

_LETTERS_A_CARD = 30
_LONGEST_MESSAGE = 800


class Text(fields.String):
    """Users' text, kept as it was written, that every database can hold."""

    def __init__(self, longest: int = LONGEST_TEXT, **options: Any) -> None:
        super().__init__(**options)
        self.validators.append(validate.Length(max=longest, error="Longer than {max} characters."))

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> str:
        text = super()._deserialize(value, attr, data, **options)
        if any(character == "\0" or unicodedata.category(character) == "Cs" for character in set(text)):
            raise ValidationError("Holds a character that is not text.")
        return text


def not_blank(text: str) -> None:
    if not text.strip():
        raise ValidationError("Must not be empty.")


class Name(Text):
    """One line that is not empty, without the spaces around it."""

    def __init__(self, longest: int = LONGEST_NAME, **options: Any) -> None:
        super().__init__(longest, **options)
        self.validators.append(not_blank)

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
        try:
            if text.lower() in (str(parsed := UUID(text)), parsed.hex):
                return text
        except ValueError:
            pass
        raise ValidationError(f'"{text[:64]}" is not a UUID.')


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


class Cards(fields.List[Card]):
    """A list of cards, or one string of them, each written any way that the parser knows.

    Tarot cards are refused unless `tarot` is set. `any_joker` is for where a Joker's colour does not matter.
    """

    def __init__(self, most: int = MOST_IN_HAND, *, tarot: bool = False, any_joker: bool = False, **options: Any):
        too_many = validate.Length(max=most, error="More than {max} cards.")
        super().__init__(fields.String(), validate=too_many, **options)  # type: ignore[arg-type]
        self.most, self.tarot, self.any_joker = most, tarot, any_joker

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> list[Any]:
        words = [value] if isinstance(value, str) else value
        if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
            raise ValidationError('Write cards as text, such as ["KH", "5C"] or "KH 5C".')
        if sum(map(len, words)) > _LETTERS_A_CARD * max(self.most, MOST_IN_HAND):
            raise ValidationError(f"Too long for a list of cards, of which there may be {self.most}.")
        try:
            if isinstance(value, str):
                cards = parse_cards(value, any_joker=self.any_joker)
            else:
                cards = [parse_card(word, any_joker=self.any_joker) for word in words]
        except CardError as error:
            raise ValidationError(f"{error}.") from error
        if not self.tarot and (card := next((card for card in cards if card.is_tarot), None)):
            typed = next((word for word in words if parse_cards(word, any_joker=True).count(card)), card)
            raise ValidationError(f'"{typed.strip()}" names a tarot card, {card.label}, and these are playing cards.')
        return cards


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
