"""What this game keeps: a character's sheet, with what its being and age decide, and the table's own fields."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired, TypedDict, TypeVar, get_args

from companion.rules.effects import Add, Effect
from companion.rules.games.ormrin.draws import Method, Width
from companion.rules.outcomes import ActionError
from companion.rules.play import fights, sheets, traits
from companion.rules.shapes import (
    Adjustable,
    Clearable,
    Count,
    Default,
    Key,
    Label,
    Length,
    Mark,
    Modifier,
    Name,
    Range,
    with_defaults,
)
from companion.rules.state import State

Attribute = Literal["Motivation", "Dexterity", "Socialization", "Strength"]
Effort = Literal["motivation_effort", "dexterity_effort", "socialization_effort", "strength_effort"]
Kind = Literal["lower", "human", "higher"]
Stage = Literal["child", "adult", "elder", "ageless"]
Tier = Literal["specialised", "concentrated", "full"]
Named = TypeVar("Named", bound=str)

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
# The counter of each attribute's effort that is left today.
EFFORT: dict[Attribute, Effort] = dict(zip(ATTRIBUTES, get_args(Effort), strict=True))
ADULT_FROM = 18
ELDER_AFTER = 38
USUAL_AGE = 25
AGE_BONUS: dict[Stage, int] = {"child": 1, "adult": 2, "elder": 1, "ageless": 0}
USES_A_DAY = 3
# In days. Ruling: a month is four weeks, and a year twelve months.
WEEK, MONTH, YEAR = 7, 28, 336
MOST_POSTS = 100
SINGING = "Singing"
# What one point of a skill costs in skill points.
WORTH: dict[Tier, int] = {"specialised": 1, "concentrated": 2, "full": 4}
# Where a concentrated or a full skill starts.
BROAD_START = 5
_WORTH_PER_ATTRIBUTE_POINT = 10
_MOST_ATTRIBUTE_POINTS = 5
# Of skills, of perks and of gear. Not a rule of the game: every device is sent every sheet.
LISTED = Length(50)


@dataclass(frozen=True)
class Being:
    name: str
    width: Width
    health: int
    gear_limit: int
    gear_pieces: int
    attribute_draws: int


BEINGS: dict[Kind, Being] = {
    # Ruling: the book gives a lower being no Health and no gear.
    "lower": Being("Lower being", "wide", health=5, gear_limit=5, gear_pieces=0, attribute_draws=4),
    "human": Being("Human", "wide", health=5, gear_limit=5, gear_pieces=5, attribute_draws=5),
    "higher": Being("Higher being", "tight", health=9, gear_limit=10, gear_pieces=3, attribute_draws=6),
}


class Skill(TypedDict):
    tier: Annotated[Tier, Default("specialised")]
    value: Count
    attribute: NotRequired[Attribute]


class TakenPerk(TypedDict):
    """One of the book's perks, or the GM's own."""

    name: Name
    split: NotRequired[Annotated[Attribute, "The attribute that takes 1 of the perk's 5."]]


class Item(TypedDict):
    name: Name
    modifier: Annotated[int, Default(0)]
    damage: Annotated[Count, Default(0)]
    description: NotRequired[Annotated[str, Length(500)]]


class Whom(TypedDict):
    character: Key


class Post(TypedDict):
    """A place for one subordinate. One that was `traded` cannot go to another kind again."""

    being: Kind
    level: Count
    traded: NotRequired[bool]
    holder: NotRequired[Key]


class Ageing(TypedDict):
    """The `lives` that an elder began with, and the `years` that were drawn until each is lost."""

    lives: Annotated[int, Range(1)]
    years: Annotated[list[Annotated[int, Range(1)]], LISTED]


Canine = Annotated[bool, "Whether a higher being is of the Canine People, as by default."]
SchoolMark = Annotated[int, Range(1, 5), "From 1 for the best."]
_Counter = Annotated[int, Default(0)]
_Daily = Annotated[int, Default(USES_A_DAY)]


class Background(TypedDict, total=False):
    background: str
    background_mark: SchoolMark


class Trait(traits.Trait, total=False):
    modifier: Annotated[int, Modifier("check")]
    damage: Annotated[Count, Modifier("damage")]
    armour: Annotated[int, Modifier("armour")]
    actions: Annotated[int, Modifier("easy actions"), "In each turn, which takes one of its uses as energy."]
    attribute: Annotated[Clearable[Attribute], "It adds 1 to this attribute."]
    type: Annotated[Clearable[Name], "Such as matter, plasma or antimatter."]
    level: Annotated[int, Range(1, 10), "Of its type."]
    efficiency: Annotated[Count, "A draw. Gear that lasts some `uses` has this many between recharges."]
    ailment: Annotated[bool, "An illness, a poison or an addiction."]


class Life(TypedDict, total=False):
    """What the calendar, treatments and subordinates keep on a sheet."""

    student: bool
    birthday: Annotated[Clearable[int], Range(1, YEAR), "The day of the calendar's year. By default its last."]
    ageing: Ageing
    days_mending: Annotated[int, "Towards the week that heavy harm takes to heal."]
    days_at_base: Annotated[int, "Of work that has not yet been paid."]
    days_elsewhere: int
    attempts: Annotated[dict[Key, Count], Length(300), "Each healer's treatments since the last harm."]
    levels_lost: Annotated[Count, "To songs and brain damage, ever."]
    times_recruited: Annotated[Count, "How many takings of Subordinates have had their draws."]
    posts: Annotated[dict[Key, Post], Length(MOST_POSTS)]
    serves_as: Annotated[Key, "The id in their leader's post, by which copies of the two find each other."]


class Sheet(sheets.Character, Background, Life):
    traits: NotRequired[traits.Traits[Trait]]
    being: Annotated[Kind, Default("human")]
    canine: Annotated[Canine, Default(False)]
    age: Annotated[Count, Default(USUAL_AGE)]
    perks: Annotated[list[TakenPerk], LISTED, Default([])]
    gear: Annotated[list[Item], LISTED, Default([])]
    npc: NotRequired[Annotated[bool, "The GM's, and so owed nothing."]]
    object: NotRequired[
        Annotated[bool, Mark.PUBLIC, "It neither acts nor resists, and its Health is its structure points."]
    ]
    attack_skill: NotRequired[Annotated[Clearable[Name], "The skill that the screen offers first in an attack."]]
    defence_skill: NotRequired[Annotated[Clearable[Name], "The same against an attack."]]
    attributes: Annotated[dict[Attribute, int], Default(dict.fromkeys(ATTRIBUTES, 0))]
    skills: Annotated[dict[Name, Skill], LISTED, Default({})]
    armour: Annotated[Count, Default(0)]
    extra_actions: Annotated[Count, Default(0)]
    followers: NotRequired[str]
    health: Annotated[int, Default(5), Adjustable("Health", full="max_health")]
    max_health: Annotated[int, Default(5)]
    stamina: Annotated[int, Default(5), Adjustable("Stamina", full="max_stamina")]
    max_stamina: Annotated[int, Default(5)]
    strain: Annotated[_Counter, "Above 0 from a loss of Stamina until a rest or the next action that is not easy."]
    songs: _Daily
    motivation_effort: Annotated[_Daily, Adjustable("Motivation effort")]
    dexterity_effort: Annotated[_Daily, Adjustable("Dexterity effort")]
    socialization_effort: Annotated[_Daily, Adjustable("Socialization effort")]
    strength_effort: Annotated[_Daily, Adjustable("Strength effort")]
    level: _Counter
    experience: _Counter
    skill_points: Annotated[_Counter, Adjustable("skill points")]
    money: Annotated[_Counter, Adjustable("EE")]
    perk_choices: _Counter
    free_subordinates: _Counter
    modified_in_play: NotRequired[Annotated[int, Mark.READ_ONLY]]


class HouseRules(TypedDict):
    method: Annotated[Method, Label("Draw with", ("Playing cards", "Dice", "Tarot")), Default("cards")]
    difficulty: Annotated[int, Range(1, 5), Label("Campaign difficulty"), Default(3)]
    unskilled: Annotated[
        Literal["effort", "free"],
        Label("With no skill, the attribute", ("Needs effort too", "Is free")),
        Default("effort"),
    ]


class Placed(TypedDict):
    """A fighter, with the place that they act and declare in. Equal places act at once."""

    key: Key
    character: NotRequired[Key]
    being: NotRequired[Kind]
    name: str
    total: int
    acts: int
    declares: int
    may_change: bool
    easy_actions: NotRequired[Annotated[int, "Left out for a veiled character."]]


class Turn(TypedDict):
    """A fighter's latest turn, with the easy actions that were `spent` in it."""

    round: int
    spent: int
    over: bool
    given_up: NotRequired[Annotated[bool, "They ended it, and so cannot use what was left."]]
    at_once: NotRequired[Annotated[bool, "They were felled by someone who acts at the same time."]]


class Conflict(fights.Progress):
    order: Annotated[list[Placed], Default([])]
    turns: NotRequired[dict[str, Turn]]


class Table(sheets.Table):
    house_rules: HouseRules
    conflict: NotRequired[Conflict]
    day: NotRequired[Annotated[int, "How many days the calendar has moved on."]]


def house_rules(state: State) -> HouseRules:
    return sheets.table_of(state, Table)["house_rules"]


def allowance_at(state: State) -> int:
    """7 − d, which the book uses wherever an easier campaign gives more."""
    return 7 - house_rules(state)["difficulty"]


def new_sheet(name: str, being: Kind | None = None, age: int | None = None, canine: bool = True) -> Sheet:
    """By default a human of the usual age. Only a higher being can be of the Canine People."""
    sheet = with_defaults(Sheet, {"name": name, "canine": canine and being == "higher"})
    sheet["being"], sheet["age"] = being or sheet["being"], sheet["age"] if age is None else age
    sheet["health"] = sheet["max_health"] = BEINGS[sheet["being"]].health - (stage_of(sheet) == "child")
    return sheet


def is_grown(sheet: Sheet) -> bool:
    """Ruling: an elder is an adult too, for upkeep and first aid."""
    return stage_of(sheet) in ("adult", "elder")


def stage_of(sheet: Sheet) -> Stage:
    if sheet["being"] == "lower":
        return "ageless"
    if sheet["age"] < ADULT_FROM:
        return "child"
    return "elder" if sheet["age"] > ELDER_AFTER else "adult"


def is_down(sheet: Sheet) -> bool:
    """Whether someone takes no turn and does not resist."""
    return sheet["health"] <= 0 or sheet["stamina"] < 0 or sheet.get("object", False)


def worth(skill: Skill) -> int:
    return skill["value"] * WORTH[skill["tier"]]


def attribute_bonus(skill: Skill) -> int:
    """What a full skill adds to its attribute."""
    if skill["tier"] != "full" or "attribute" not in skill:
        return 0
    return max(0, min(_MOST_ATTRIBUTE_POINTS, worth(skill) // _WORTH_PER_ATTRIBUTE_POINT))


def known_as(sheet: Sheet, name: str) -> str | None:
    """The sheet's own spelling of a skill, or None if the character lacks it."""
    return next((known for known in sheet["skills"] if known.casefold() == name.casefold()), None)


def sheets_for(state: State, characters: list[str] | None) -> dict[str, Sheet]:
    """The sheets of these characters, or with None everyone's."""
    found = {
        key: sheets.sheet_of(state, key, Sheet) for key in (state.characters if characters is None else characters)
    }
    if not found:
        raise ActionError("Say which characters this is for.")
    return found


def adding(character: str, amounts: Mapping[Named, int]) -> list[Effect]:
    """Add to a sheet's counters and attributes, by name."""
    return [
        Add(("characters", character, *(("attributes", name) if name in ATTRIBUTES else (name,))), amount)
        for name, amount in amounts.items()
        if amount
    ]


def check_length(what: str, length: int) -> None:
    if length > LISTED.most:
        raise ActionError(f"A sheet holds at most {LISTED.most} {what}: take one off first.")
