"""The plain table's schemas."""

from marshmallow import Schema, fields

from companion.web.actions import OnCharacter, OnDeck
from companion.web.fields import Cards, Key, Name, Text
from companion.web.games import GameSchemas


class Draw(OnDeck):
    cards = Cards(tarot=True, required=True)
    character = Key()


class Sheet(Schema):
    name = Name()
    notes = Text()


class Character(OnCharacter):
    sheet = fields.Nested(Sheet, required=True)


SCHEMAS = GameSchemas(actions={"draw": Draw, "character": Character})
