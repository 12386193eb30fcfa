"""The schemas of checks, initiative, rests and growth."""

from marshmallow import Schema, fields, validate

from companion.rules.games.ormrin.beings import ATTRIBUTES, BEINGS
from companion.rules.games.ormrin.experience import SOURCES
from companion.rules.games.ormrin.initiative import MOST_FIGHTERS
from companion.rules.games.ormrin.sheets import USES_A_DAY
from companion.schemas.actions import Action, OnCharacter
from companion.schemas.fields import Choice, Key, Name, Whole
from companion.schemas.games.ormrin.draws import Drawn
from companion.schemas.games.ormrin.sheets import LISTED, Perk


class Someone(Drawn):
    character = Key(allow_none=True)
    name = Name(allow_none=True)
    being = Choice(BEINGS, allow_none=True, metadata={"description": "For someone with no sheet. A human by default."})
    bonus = Whole(allow_none=True)


class Side(Someone):
    skill = Name(allow_none=True)
    attribute = Choice(ATTRIBUTES, allow_none=True)
    effort = fields.Boolean(allow_none=True)
    songs = Whole(0, USES_A_DAY, allow_none=True)
    situation = Whole(allow_none=True)
    gear = fields.List(Name(), validate=LISTED, allow_none=True, metadata={"description": "Pieces on the sheet."})
    other_gear = Whole(allow_none=True, metadata={"description": "The modifier of gear that is not on the sheet."})
    defence = Whole(0, allow_none=True, metadata={"description": "By default, the armour of someone attacked."})
    damage = Whole(0, allow_none=True, metadata={"description": "By default, the best of the gear used."})
    tiring = fields.Boolean(allow_none=True, metadata={"description": "The check costs 1 Stamina."})
    easy = fields.Boolean(allow_none=True, metadata={"description": "It costs no more for want of a short rest."})
    resists = fields.Boolean(allow_none=True, metadata={"description": "False for a b that does not draw."})
    armour = Whole(0, allow_none=True)


class Setup(Schema):
    contest = Key()
    label = Name(allow_none=True)
    a = fields.Nested(Side)
    b = fields.Nested(Side, allow_none=True)
    target = Whole(allow_none=True)
    harm = Choice(("a", "b", "both"), allow_none=True, metadata={"description": "Whose win does harm."})


class Check(Setup, Action):
    contest = Key(required=True)


class Fighter(Someone):
    key = Key(required=True, metadata={"description": "Tells the fighters of one contest apart."})
    age = Whole(0)
    second_draw = fields.Nested(Drawn, metadata={"description": "The draw that settles a tie."})


class Initiative(Action):
    contest = Key(required=True)
    fighters = fields.List(fields.Nested(Fighter), required=True, validate=validate.Length(1, MOST_FIGHTERS))


class OnCharacters(Action):
    characters = fields.List(Key(), validate=validate.Length(max=300))


class Rest(OnCharacters):
    length = Choice(("short", "long"), required=True)


class NewDay(OnCharacters):
    long_rest = fields.Boolean()


class Award(OnCharacters):
    source = Choice(SOURCES, required=True)
    amount = Whole(1)
    mark = Whole(1, 5)
    reason = Name(500)


class LoseLevel(OnCharacter):
    levels = Whole(1, 100, load_default=1)


class Train(OnCharacter):
    skill = Name(required=True)
    by = Whole()
    tier = Choice(("specialised", "concentrated"), metadata={"description": "For a new skill."})


class MergeSkills(OnCharacter):
    skill = Name(required=True)
    parts = fields.List(Name(), required=True, validate=validate.Length(equal=2))
    attribute = Choice(ATTRIBUTES, required=True)


class TakePerk(OnCharacter):
    perk = fields.Nested(Perk, metadata={"description": "Left out to take skill points instead."})
