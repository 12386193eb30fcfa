"""C22's schemas."""

from collections.abc import Mapping
from typing import Any

import click
from marshmallow import Schema, ValidationError, fields, validate

from companion.rules.cards import SUIT_NAMES, Card
from companion.rules.effects import Json
from companion.rules.games.c22.decks import BALANCED_START, EVENT, MOST_STORED
from companion.rules.games.c22.draws import CHOICES, SYMBOLS
from companion.rules.games.c22.encounters import MOST_FIGHTERS
from companion.rules.games.c22.looks import CARDS_SEEN
from companion.rules.games.c22.scoring import SUITS_OF
from companion.rules.play.deck_actions import MOST_IN_DECK
from companion.rules.text import labels
from companion.schemas.actions import Action, OnCharacter, OnDeck
from companion.schemas.fields import MOST_IN_HAND, Cards, Choice, Key, Name, Text, Whole
from companion.schemas.games import GameSchemas, Typing

_MOST_ON_SHEET = 50
_LONGEST_REMARK = 200


class OneCard(fields.String):
    """A card, written any way that the parser knows."""

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> Card:
        return Card(str(Cards().deserialize([value])[0]))


class Symbols(Text):
    """Some of f, J, Q and K, in any order and any case."""

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **options: Any) -> str:
        text = super()._deserialize(value, attr, data, **options)
        letters = set(text.lower()) - set(" ,;")
        if letters - set(SYMBOLS.lower()):
            raise ValidationError(f'"{text[:64]}" holds something other than the symbols f, J, Q and K.')
        return "".join(symbol for symbol in SYMBOLS if symbol.lower() in letters)


def _only_faces(cards: list[Card]) -> None:
    if others := [card for card in cards if not card.is_face]:
        raise ValidationError(f"Only face cards are stored, not {labels(others)}.")


def _some(cards: list[Card]) -> None:
    if not cards:
        raise ValidationError("Name at least one card.")


def _cards(check: Any, most: int = MOST_IN_HAND, **options: Any) -> Cards:
    field = Cards(most, **options)
    field.validators.append(check)
    return field


def _named_once(items: list[Json]) -> None:
    names = [item["name"].casefold() for item in items]
    if twice := next((item["name"] for item in items if names.count(item["name"].casefold()) > 1), None):
        raise ValidationError(f'"{twice}" is there twice: give each a name of its own.')


def _list_of(schema: type[Schema], most: int = _MOST_ON_SHEET) -> "fields.List[Any]":
    def check(items: list[Json]) -> None:
        validate.Length(max=most, error="A sheet has at most {max} of these.")(items)
        _named_once(items)

    return fields.List(fields.Nested(schema), validate=check)


class Who(Schema):
    character = Key()
    name = Name()
    deck = Key(metadata={"description": "By default the character's own, or with no character the Guest deck."})


class Side(Who):
    skill = Name()
    color = Choice(SUITS_OF)
    bonus = Whole()
    symbols = Symbols()
    modifier = Whole()
    cards = Cards(metadata={"description": "In the order drawn. Left out while the side has not drawn."})
    faces = fields.Dict(OneCard(), Choice(CHOICES), validate=validate.Length(max=MOST_IN_HAND))
    suit_from = OneCard()
    spend = _cards(_only_faces, MOST_STORED, metadata={"description": "A stored card that is used."})
    swaps = fields.Dict(
        OneCard(), OneCard(validate=lambda card: _only_faces([card])), validate=validate.Length(max=MOST_IN_HAND)
    )


class Setup(Schema):
    contest = Key()
    label = Name()
    a = fields.Nested(Side)
    b = fields.Nested(Side, metadata={"description": "The other side of an opposed check."})
    target = Whole(allow_none=True)
    tie = Choice(("success", "failure"), metadata={"description": "The Dealer's call on a tie, for side a."})


class Check(Setup, Action):
    pass


class Initiative(Action):
    a = fields.Nested(Side, required=True)


class Pass(Action):
    a = fields.Nested(Who, required=True)


class Weapon(Schema):
    value = Whole(0, metadata={"description": "The attack's value, before Armor."})
    accuracy = Whole()


class Attack(Weapon):
    weapon = Name(metadata={"description": "An item on the sheet."})
    armor = Whole(0)
    avoidance = Whole()


class Needs(Schema):
    suit = Choice(SUIT_NAMES)
    least = Whole(0)
    resisted_by = Whole(0, 1, metadata={"description": "Which of the target's two Resistances, from 0."})


class Maneuvering(Needs):
    name = Name()
    resistance = Whole()


class Plan(Schema):
    a = fields.Nested(Side, required=True)
    opponent = Key()
    attack = fields.Nested(Attack)
    maneuver = fields.Nested(Maneuvering)


class Turn(Plan, Action):
    weapon_card = Whole(0, 1, metadata={"description": "Which number card goes to the weapon, from 0."})


class StartEncounter(Action):
    characters = fields.List(Key(), required=True, validate=validate.Length(1, MOST_FIGHTERS))


class Harm(OnCharacter):
    amount = Whole(1, required=True)


class Heal(OnCharacter):
    amount = Whole(0, required=True)
    recovery = Whole(0, load_default=0, metadata={"description": "Recovery points spent."})


class Look(OnDeck):
    power = Choice(CARDS_SEEN, required=True)
    cards = Cards(load_default=list, metadata={"description": "Left on top, the next card first."})
    under_cards = Cards(load_default=list)


class Upgrade(OnDeck):
    old = OneCard(metadata={"description": "Left out to add a Jack."})
    new = OneCard(required=True)
    in_clean_up = fields.Boolean(metadata={"description": "Made before the Black Joker's shuffle."})


class WithCards(OnDeck):
    cards = _cards(_some, MOST_IN_DECK, required=True)


class AddCards(OnDeck):
    cards = _cards(_some, required=True)
    until_used = fields.Boolean()


class ReturnCards(OnDeck):
    cards = Cards(MOST_IN_DECK, load_default=list, metadata={"description": "By default all the removed ones."})


class Event(Action):
    deck = Key(load_default=EVENT)
    cards = _cards(_some, required=True)


class Named(Schema):
    name = Name(required=True)


class Potential(Named):
    suit = Choice(SUIT_NAMES)
    rank = Whole()


class Skill(Named):
    potential = Name(metadata={"description": "If it has a suit, its colour is the skill's."})
    color = Choice(SUITS_OF)
    bonus = Whole(load_default=0)
    symbols = Symbols(load_default="")


class Resistance(Named):
    value = Whole(required=True)


class Item(Named, Weapon):
    note = Text(_LONGEST_REMARK)


class Maneuver(Named, Needs):
    effect = Text(_LONGEST_REMARK)
    better_effect = Text(_LONGEST_REMARK)


class Sheet(Schema):
    name = Name()
    dealer = fields.Boolean(metadata={"description": "One of the Dealer's, who draws from the Adventure Deck."})
    level = Whole(0)
    health = Whole()
    max_health = Whole(0, allow_none=True)
    armor = Whole(0, allow_none=True)
    avoidance = Whole(allow_none=True)
    recovery = Whole(0)
    upgrades = Whole(0)
    skill_points = Whole(0)
    potentials = _list_of(Potential)
    skills = _list_of(Skill)
    resistances = _list_of(Resistance, 2)
    items = _list_of(Item)
    maneuvers = _list_of(Maneuver)
    notes = Text()


class Character(OnCharacter):
    sheet = fields.Nested(Sheet, required=True)
    cards = _cards(_some, MOST_IN_DECK, metadata={"description": "A new deck's cards. By default the balanced start."})


class Nothing(Schema):
    pass


class AboutDeck(Schema):
    deck = Key(required=True)


class WithSkill(Schema):
    color = Choice(SUITS_OF, required=True)
    bonus = Whole(load_default=0)
    symbols = Symbols(load_default="")


class ScoreCase(WithSkill):
    cards = Cards(required=True)
    target = Whole(allow_none=True)


class OddsCase(WithSkill):
    pile = Cards(MOST_IN_DECK, load_default=lambda: list(BALANCED_START))
    top = Cards(MOST_IN_DECK, load_default=list)
    bottom = Cards(MOST_IN_DECK, load_default=list)
    discards = Cards(MOST_IN_DECK, load_default=list)
    stored = _cards(_only_faces, MOST_STORED, load_default=list)
    target = Whole(required=True)


def _typed_case(cards: tuple[str, ...], **skill: str | int | None) -> Json:
    return {"cards": " ".join(cards), **skill}


_TYPED = [
    click.Argument(["cards"], nargs=-1, required=True),
    click.Option(["--color", "--colour"], default="black", show_default=True, help="The skill's: red or black."),
    click.Option(["--bonus"], default=0, help="The skill's bonus."),
    click.Option(["--symbols"], default="", help="The skill's symbols, out of fJQK."),
    click.Option(["--target"], type=int, help="The number to beat. Without it, only the total is given."),
]

SCHEMAS = GameSchemas(
    actions={
        "character": Character,
        "level_up": OnCharacter,
        "check": Check,
        "look": Look,
        "upgrade": Upgrade,
        "start_encounter": StartEncounter,
        "end_encounter": Action,
        "initiative": Initiative,
        "turn": Turn,
        "pass": Pass,
        "harm": Harm,
        "heal": Heal,
        "edit_deck": WithCards,
        "add_cards": AddCards,
        "remove_cards": WithCards,
        "return_cards": ReturnCards,
        "event": Event,
    },
    questions={"odds": Setup, "turn_odds": Plan, "encounter": Nothing, "upgrades": AboutDeck, "owed": Nothing},
    score_case=ScoreCase,
    odds_case=OddsCase,
    typing=Typing(_TYPED, _typed_case),
)
