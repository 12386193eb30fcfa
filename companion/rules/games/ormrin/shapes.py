"""What this game keeps in a table's fields and its results. An imported table is checked against these."""

from typing import Literal, NotRequired, Required, TypedDict

from companion.rules.games.ormrin.initiative import Fighter
from companion.rules.games.ormrin.setups import Check
from companion.rules.games.ormrin.sides import Side

_Attribute = Literal["Motivation", "Dexterity", "Socialization", "Strength"]


class _Attributes(TypedDict):
    Motivation: int
    Dexterity: int
    Socialization: int
    Strength: int


class _Skill(TypedDict):
    tier: Literal["specialised", "concentrated", "full"]
    value: int
    attribute: NotRequired[_Attribute]


class _Perk(TypedDict):
    name: str
    split: NotRequired[_Attribute]


class _Item(TypedDict):
    name: str
    modifier: int
    damage: int
    description: NotRequired[str]


class _Sheet(TypedDict):
    being: Literal["lower", "human", "higher"]
    canine: bool
    age: int
    attributes: _Attributes
    skills: dict[str, _Skill]
    perks: list[_Perk]
    gear: list[_Item]
    health: int
    max_health: int
    stamina: int
    max_stamina: int
    motivation_effort: int
    dexterity_effort: int
    socialization_effort: int
    strength_effort: int
    songs: int
    strain: int
    armour: int
    extra_actions: int
    money: int
    level: int
    experience: int
    skill_points: int
    perk_choices: int
    free_subordinates: int
    modified_in_play: NotRequired[int]
    background_mark: NotRequired[int]
    background: NotRequired[str]
    followers: NotRequired[str]


class _Placed(Fighter):
    name: str  # type: ignore[misc]
    total: int
    acts: int
    declares: int
    easy_actions: int


class _Conflict(TypedDict):
    order: list[_Placed]


class _Table(TypedDict, total=False):
    conflict: _Conflict


class _Setup(Check):
    a: Side  # type: ignore[misc]


class _OpenCheck(_Setup):
    kind: Literal["check"]


class _Fighters(TypedDict):
    fighters: list[Fighter]


class _OpenInitiative(_Fighters):
    kind: Literal["initiative"]
    waiting: list[str]


class _SungAt(TypedDict):
    name: str
    levels: int
    character: str | None


class _Checked(TypedDict, total=False):
    setup: Required[_Setup]
    sung_at: list[_SungAt]


class _Ordered(TypedDict):
    setup: _Fighters
    order: NotRequired[list[_Placed]]


FIELDS = {"table": _Table, "characters": _Sheet, "contests": _OpenCheck | _OpenInitiative}
RESULTS = {"check": _Checked, "initiative": _Ordered}
