"""The schemas of a sheet: written by hand, or made in the book's five steps."""

from marshmallow import Schema, fields, validate

from companion.rules.games.ormrin.beings import ATTRIBUTES, BEINGS, EFFORT
from companion.rules.games.ormrin.sheets import MOST_LISTED
from companion.rules.games.ormrin.skills import WORTH
from companion.schemas.actions import OnCharacter
from companion.schemas.fields import Choice, Key, Name, Text, Whole
from companion.schemas.games.ormrin.draws import Drawn

LISTED = validate.Length(max=MOST_LISTED, error="More than {max}.")


class Perk(Schema):
    name = Name(required=True)
    split = Choice(ATTRIBUTES, metadata={"description": "The attribute that takes 1 of the perk's 5."})


class Skill(Schema):
    tier = Choice(WORTH, load_default="specialised")
    value = Whole(0, required=True)
    attribute = Choice(ATTRIBUTES)


class BoughtSkill(Skill):
    name = Name(required=True)


class DrawnSkill(Drawn):
    name = Name()
    value = Whole(0)


class Item(Schema):
    name = Name(required=True)
    modifier = Whole(load_default=0)
    damage = Whole(0, load_default=0)
    description = Text(500)


class Described(Schema):
    name = Name()
    background = Text()
    being = Choice(BEINGS)
    canine = fields.Boolean(metadata={"description": "Whether a higher being is of the Canine People, as by default."})
    age = Whole(0)
    background_mark = Whole(1, 5, metadata={"description": "From 1 for the best."})
    perks = fields.List(fields.Nested(Perk), validate=LISTED)
    gear = fields.List(fields.Nested(Item), validate=LISTED)


class Draft(Described):
    attribute_draws = fields.List(fields.Nested(Drawn), validate=LISTED)
    attribute_order = fields.List(Choice(ATTRIBUTES), validate=LISTED, metadata={"description": "Best draw first."})
    drawn_skills = fields.List(fields.Nested(DrawnSkill), validate=LISTED)
    bought_skills = fields.List(fields.Nested(BoughtSkill), validate=LISTED)
    extra_points = fields.Boolean()


class CreateCharacter(Draft, OnCharacter):
    pass


_COUNTERS = (
    *("health", "max_health", "stamina", "max_stamina", "strain", "songs", *EFFORT.values(), "money"),
    *("level", "experience", "skill_points", "perk_choices", "free_subordinates"),
)


class Sheet(Described):
    npc = fields.Boolean(metadata={"description": "The GM's, and so owed nothing."})
    attributes = fields.Dict(Choice(ATTRIBUTES), Whole())
    skills = fields.Dict(Name(), fields.Nested(Skill), validate=LISTED)
    armour = Whole(0)
    extra_actions = Whole(0)
    followers = Text()

    class Meta:
        include = {counter: Whole() for counter in _COUNTERS}  # noqa: RUF012


class Character(OnCharacter):
    sheet = fields.Nested(Sheet, required=True)


class WhoseSheet(Schema):
    character = Key(required=True)
