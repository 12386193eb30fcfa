"""A draw as it is sent or typed: cards, or the faces of dice."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, cast

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from companion.rules.card_parser import CardError, parse_cards
from companion.rules.effects import Json
from companion.rules.games.ormrin.draws import DIE, Piece
from companion.schemas.fields import LONGEST_TEXT, Cards, Whole

_MOST_IN_DRAW = 20
_SEPARATORS = re.compile(r"[\s,;+/&|]+")
_DIE_FACES = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456", "\ufe0e\ufe0f")
_PACK = Cards(_MOST_IN_DRAW, tarot=True, any_joker=True)


def _words(typed: Any) -> list[Any]:
    """A list's items, or the words of a string."""
    if isinstance(typed, str) and len(typed) <= LONGEST_TEXT:
        return [word for word in _SEPARATORS.split(typed) if word]
    if not isinstance(typed, list):
        raise ValidationError('Write a draw as a list or as text, such as ["KS", "7S"] or "6 6 6 2".')
    return typed


def _digits(word: Any) -> str:
    whole = int(word) if isinstance(word, float) and word.is_integer() else word
    return unicodedata.normalize("NFKC", str(whole)).translate(_DIE_FACES).strip()


class Dice(fields.List[int]):
    """The faces of six-sided dice, as a list or as text: `6 6 6 2`, `6,6,6,2`, `6662`, `⚅⚅⚅⚁`."""

    def __init__(self, **options: Any) -> None:
        too_many = validate.Length(max=_MOST_IN_DRAW, error="More than {max} dice.")
        super().__init__(Whole(DIE[0], DIE[-1]), validate=too_many, **options)

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> list[Any]:
        words = _words(value)
        # Among other words, `12` is a mistake rather than two dice.
        faces = "[1-6]+" if isinstance(value, str) and len(words) == 1 else "[1-6]"
        for word in words:
            if not re.fullmatch(faces, _digits(word)):
                raise ValidationError(f'"{word}" is not a face of a die: write 1 to 6.')
        return [int(digit) for word in words for digit in _digits(word)]


class Drawn(Schema):
    cards = Cards(_MOST_IN_DRAW, tarot=True, any_joker=True)
    dice = Dice()

    @validates_schema
    def _one_method(self, drawn: Json, **options: Any) -> None:
        if "cards" in drawn and "dice" in drawn:
            raise ValidationError("A draw has cards or dice, not both.")


def read_pieces(typed: Any) -> list[Piece]:
    """Dice if the draw is mostly bare numbers, so that the odd one out is the word at fault; otherwise cards."""
    words = _words(typed)
    numbers = [word for word in words if re.fullmatch(r"[-.0-9]+", _digits(word))]
    if len(numbers) > len(words) / 2:
        return list(Dice().deserialize(typed))
    cards = _PACK.deserialize(typed if isinstance(typed, str) else [str(word) for word in words])
    return cast(list[Piece], cards)


def spellings_in(typed: Any) -> dict[str, str]:
    """For each card, the words that named it: `jd` and `jack of diamonds` alike."""
    words = [str(word) for word in _words(typed)]
    spellings: dict[str, str] = {}
    start = 0
    for end in range(1, len(words) + 1):
        phrase = " ".join(words[start:end])
        try:
            spellings = dict.fromkeys(parse_cards(phrase, any_joker=True), phrase) | spellings
        except CardError:
            continue
        start = end
    return spellings
