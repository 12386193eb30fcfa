"""The Generic Card System's schemas."""

from collections import Counter

import click
from marshmallow import Schema, ValidationError, fields, validate

from companion.rules.effects import Json
from companion.rules.games.gcs.characters import ABILITIES
from companion.rules.games.gcs.magic import ABILITY_SKILLS, AREA_SKILLS
from companion.rules.play.deck_actions import MOST_IN_DECK
from companion.schemas.actions import Action, OnCharacter
from companion.schemas.fields import MOST_IN_HAND, Cards, Choice, Key, Name, Text, Whole
from companion.schemas.games import GameSchemas, Typing

_MOST_IN_MELEE = 20
_BAND = validate.Length(1, _MOST_IN_MELEE, error="Takes from {min} to {max}.")
_HIGHEST_RANK = 30
_MOST_SKILLS = 200


def _each_once(skills: list[str]) -> None:
    for skill, times in Counter(skills).items():
        if times > 1:
            raise ValidationError(f'"{skill}" is named more than once.')


def _few_enough(pairings: list[Json]) -> None:
    if sum(len(pairing["opponents"]) for pairing in pairings) > _MOST_IN_MELEE:
        raise ValidationError(f"More than {_MOST_IN_MELEE} opponents in all.")


class Bonuses(Schema):
    red_bonus = Whole()
    black_bonus = Whole()


class Side(Bonuses):
    character = Key()
    name = Name()
    ability = Choice(ABILITIES)
    skill = Name(allow_none=True, metadata={"description": "Null drops the skill that an open contest has."})
    difficulty = Whole(0, MOST_IN_HAND)
    draws = Whole(0, MOST_IN_HAND, metadata={"description": "A stated hand size, for someone with no sheet."})
    card_modifier = Whole(-MOST_IN_HAND, MOST_IN_HAND)
    deck = Key()
    cards = Cards(metadata={"description": "Left out while the side has not drawn."})


class Spell(Schema):
    skills = fields.List(Choice(AREA_SKILLS + ABILITY_SKILLS), required=True, validate=_each_once)
    base = Whole(0, MOST_IN_HAND, required=True)


class Setup(Schema):
    contest = Key()
    label = Name()
    a = fields.Nested(Side)
    b = fields.Nested(Side)
    harm = fields.Boolean(metadata={"description": "Damage comes off life points. By default, with no difficulty."})
    shooting = Choice(("a", "b", "both"))
    declared = Name(200)
    spell = fields.Nested(Spell)


class Contest(Setup, Action):
    contest = Key(required=True)


class Pairing(Schema):
    opponents = fields.List(fields.Nested(Side), required=True, validate=_BAND)
    red = Whole(0)
    black = Whole(0)
    aces = Cards()
    opponent_hit = Whole(0, _MOST_IN_MELEE, metadata={"description": "Which opponent takes the damage, from 0."})
    ally_hit = Whole(0, _MOST_IN_MELEE, metadata={"description": "Which ally takes the damage, from 0."})


class Bands(Schema):
    allies = fields.List(fields.Nested(Side), required=True, validate=_BAND)
    pairings = fields.List(fields.Nested(Pairing), required=True, validate=[_BAND, _few_enough])
    harm = fields.Boolean()


class Melee(Bands, Action):
    pass


class Sheet(Schema):
    name = Name()
    background = Text()
    abilities = fields.Dict(Choice(ABILITIES), Whole(0, _HIGHEST_RANK))
    skills = fields.Dict(Name(), Whole(0, _HIGHEST_RANK), validate=validate.Length(max=_MOST_SKILLS))
    life = Whole()
    max_life = Whole(0)
    castings = Whole(0, MOST_IN_HAND)
    npc = fields.Boolean(metadata={"description": "The GM's own, whom no player may pick."})


class Draft(Schema):
    sheet = fields.Nested(Sheet, required=True)
    life_cards = Cards()


class Character(Draft, OnCharacter):
    deck = Key()


class Held(Bonuses):
    cards = Cards(any_joker=True, required=True)


class Drawing(Bonuses):
    draws = Whole(0, MOST_IN_HAND, required=True)


class ScoreCase(Schema):
    a = fields.Nested(Held, required=True)
    b = fields.Nested(Held, required=True)


class OddsCase(Schema):
    pile = Cards(MOST_IN_DECK, any_joker=True, required=True)
    discards = Cards(MOST_IN_DECK, any_joker=True, load_default=list)
    a = fields.Nested(Drawing, required=True)
    b = fields.Nested(Drawing, required=True)


def _typed_case(a: str, b: str, a_red: int, a_black: int, b_red: int, b_black: int) -> Json:
    return {
        "a": {"cards": a, "red_bonus": a_red, "black_bonus": a_black},
        "b": {"cards": b, "red_bonus": b_red, "black_bonus": b_black},
    }


_FLAT_MODIFIERS = [
    click.Option([f"--{side}-{colour}"], default=0, help=f"Flat modifier on {side.upper()}'s {colour} total.")
    for side in "ab"
    for colour in ("red", "black")
]

SCHEMAS = GameSchemas(
    actions={"character": Character, "contest": Contest, "melee": Melee, "rest": OnCharacter},
    questions={"draws": Setup, "odds": Setup, "melee": Bands, "sheet": Draft},
    score_case=ScoreCase,
    odds_case=OddsCase,
    typing=Typing([click.Argument(["a"]), click.Argument(["b"], default=""), *_FLAT_MODIFIERS], _typed_case),
)
