"""The plain table's schemas."""

from marshmallow import Schema, fields

from companion.schemas.actions import OnCharacter, OnDeck
from companion.schemas.fields import Cards, Key, Name, Text
from companion.schemas.games import GameSchemas


class Draw(OnDeck):
    cards = Cards(tarot=True, required=True)
    character = Key()


class Sheet(Schema):
    name = Name()
    notes = Text()


class Character(OnCharacter):
    sheet = fields.Nested(Sheet, required=True)


SCHEMAS = GameSchemas(actions={"draw": Draw, "character": Character})
