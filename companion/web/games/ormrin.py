"""The schemas of Ormrin's Cards TTRPG."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, cast

import click
from marshmallow import Schema, ValidationError, fields, post_load, validate, validates_schema

from companion.rules.effects import Json
from companion.rules.ormrin.beings import ATTRIBUTES, BEINGS, EFFORT, USES_A_DAY
from companion.rules.ormrin.draws import DIE, METHODS, WIDTHS, Piece, method_of
from companion.rules.ormrin.growth import SOURCES
from companion.rules.ormrin.skills import WORTH
from companion.rules.parser import CardError, parse_cards
from companion.web.actions import Action, OnCharacter
from companion.web.fields import LONGEST_TEXT, Cards, Choice, Key, Name, Text, Whole
from companion.web.games import GameSchemas, Typing

_MOST_IN_DRAW = 20
_MOST_LISTED = 100
_LIST = validate.Length(max=_MOST_LISTED)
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


def _pieces(typed: Any) -> list[Piece]:
    """Dice if the draw is mostly bare numbers, so that the odd one out is the word at fault; otherwise cards."""
    words = _words(typed)
    numbers = [word for word in words if re.fullmatch(r"[-.0-9]+", _digits(word))]
    if len(numbers) > len(words) / 2:
        return list(Dice().deserialize(typed))
    cards = _PACK.deserialize(typed if isinstance(typed, str) else [str(word) for word in words])
    return cast(list[Piece], cards)


def _spellings(typed: Any) -> dict[str, str]:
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


class Drawn(Schema):
    cards = Cards(_MOST_IN_DRAW, tarot=True, any_joker=True)
    dice = Dice()

    @validates_schema
    def _one_method(self, drawn: Json, **options: Any) -> None:
        if "cards" in drawn and "dice" in drawn:
            raise ValidationError("A draw has cards or dice, not both.")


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
    items = fields.List(Name(), validate=_LIST, allow_none=True, metadata={"description": "Gear on the sheet."})
    gear = Whole(allow_none=True)
    defence = Whole(0, allow_none=True, metadata={"description": "By default, the armour of someone attacked."})
    damage = Whole(0, allow_none=True, metadata={"description": "By default, the best of the items used."})
    tiring = fields.Boolean(allow_none=True)
    easy = fields.Boolean(allow_none=True)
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
    second = fields.Nested(Drawn, metadata={"description": "The draw that settles a tie."})


class Initiative(Action):
    contest = Key(required=True)
    fighters = fields.List(fields.Nested(Fighter), required=True, validate=validate.Length(1, _MOST_LISTED))


class OnCharacters(Action):
    characters = fields.List(Key(), validate=_LIST)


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


class Perk(Schema):
    name = Name(required=True)
    split = Choice(ATTRIBUTES, metadata={"description": "The attribute that takes 1 of the perk's 5."})


class ChoosePerk(OnCharacter):
    perk = fields.Nested(Perk, metadata={"description": "Left out to take skill points instead."})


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
    mark = Whole(1, 5, metadata={"description": "The background's, from 1 for the best."})
    perks = fields.List(fields.Nested(Perk), validate=_LIST)
    gear = fields.List(fields.Nested(Item), validate=_LIST)


class Draft(Described):
    attribute_draws = fields.List(fields.Nested(Drawn), validate=_LIST)
    order = fields.List(Choice(ATTRIBUTES), validate=_LIST, metadata={"description": "Best draw first."})
    drawn_skills = fields.List(fields.Nested(DrawnSkill), validate=_LIST)
    bought_skills = fields.List(fields.Nested(BoughtSkill), validate=_LIST)
    extra_points = fields.Boolean()


class Create(Draft, OnCharacter):
    pass


_COUNTERS = (
    *("health", "max_health", "stamina", "max_stamina", "strain", "songs", *EFFORT.values(), "money"),
    *("level", "experience", "skill_points", "perk_choices", "free_subordinates"),
)


class Sheet(Described):
    npc = fields.Boolean(metadata={"description": "The GM's, and so owed nothing."})
    attributes = fields.Dict(Choice(ATTRIBUTES), Whole())
    skills = fields.Dict(Name(), fields.Nested(Skill), validate=_LIST)
    armour = Whole(0)
    extra_actions = Whole(0)
    followers = Text()

    class Meta:
        include = {counter: Whole() for counter in _COUNTERS}  # noqa: RUF012


class Character(OnCharacter):
    sheet = fields.Nested(Sheet, required=True)


class WhoseSheet(Schema):
    character = Key(required=True)


class Drawing(Schema):
    width = Choice(WIDTHS)
    bonus = Whole()


class Held(Drawing):
    draw = fields.Function(deserialize=_pieces, required=True)

    @post_load(pass_original=True)
    def _spell(self, held: Json, typed: Json, **options: Any) -> Json:
        return held | {"spellings": _spellings(typed["draw"])}


class OddsCase(Drawing):
    method = Choice(METHODS)
    target = Whole(allow_none=True)
    against = fields.Nested(Drawing)


class ScoreCase(Held, OddsCase):
    against = fields.Nested(Held)


def _typed_case(draw: tuple[str, ...], **options: Any) -> Json:
    """Two arguments that are each a whole draw make an opposed check; any others are the pieces of one."""
    opposed = len(draw) == 2 and all(len(held) > 1 or method_of(held) == "tarot" for held in map(_pieces, draw))
    given = {name: value for name, value in options.items() if value is not None}
    against = {name.removeprefix("b_"): given.pop(name) for name in ("b_bonus", "b_width") if name in given}
    if against and not opposed:
        raise ValidationError('An opposed check takes two draws, such as "KS 7S" "9H 3H".')
    return given | ({"draw": draw[0], "against": against | {"draw": draw[1]}} if opposed else {"draw": " ".join(draw)})


_PARAMETERS = [
    click.Argument(["draw"], nargs=-1, required=True),
    click.Option(["--bonus"], type=int, help="All that is added to the draw."),
    click.Option(["--target"], type=int, help="What an unopposed check must meet."),
    click.Option(["--method"], help="cards, dice or tarot. By default, that of the draw."),
    click.Option(["--width"], help="wide or tight. By default wide, unless the draw only fits tight."),
    click.Option(["--b-bonus"], type=int, help="What a second, opposing draw adds."),
    click.Option(["--b-width"], help="The opposing draw's width."),
]

SCHEMAS = GameSchemas(
    actions={
        "check": Check,
        "initiative": Initiative,
        "end_conflict": OnCharacters,
        "rest": Rest,
        "new_day": NewDay,
        "create": Create,
        "character": Character,
        "award": Award,
        "lose_level": LoseLevel,
        "train": Train,
        "merge_skills": MergeSkills,
        "perk": ChoosePerk,
    },
    questions={"check": Setup, "odds": Setup, "creation": Draft, "sheet": WhoseSheet, "owed": Schema},
    score_case=ScoreCase,
    odds_case=OddsCase,
    typing=Typing(_PARAMETERS, _typed_case),
)
