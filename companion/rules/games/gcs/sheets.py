"""What this game keeps: a character's sheet, and the table's house rules."""

from collections.abc import Mapping
from typing import Annotated, Literal, NotRequired, TypedDict, get_args

from companion.rules.play import fights, sheets, traits
from companion.rules.shapes import MOST_IN_HAND, Adjustable, Count, Default, Label, Length, Modifier, Name, Range
from companion.rules.state import State

Ability = Literal["Power", "Nimbleness", "Charm", "Smarts"]
ABILITIES: tuple[Ability, ...] = get_args(Ability)
Rank = Annotated[int, Range(0, 30)]
CardCount = Annotated[int, Range(0, MOST_IN_HAND)]


class Trait(traits.Trait, total=False):
    extra_cards: Annotated[int, Range(-MOST_IN_HAND, MOST_IN_HAND), Modifier("cards")]
    red: Annotated[int, Modifier("red")]
    black: Annotated[int, Modifier("black")]


class Sheet(sheets.Character):
    traits: NotRequired[traits.Traits[Trait]]
    abilities: Annotated[dict[Ability, Rank], Default({})]
    skills: Annotated[dict[Name, Rank], Length(200), Default({})]
    life: NotRequired[Annotated[int, Adjustable("life", full="max_life")]]
    max_life: NotRequired[Count]
    background: NotRequired[str]
    castings: NotRequired[CardCount]
    npc: NotRequired[Annotated[bool, "The GM's own, whom no player may pick."]]


class HouseRules(TypedDict):
    reshuffle: Annotated[
        Literal["when_empty", "every_contest", "after_joker"],
        Label("Reshuffle", ("When the pile is empty", "After every contest", "After a Joker")),
        Default("when_empty"),
    ]
    spell_skills: Annotated[
        Literal["sum", "lowest", "highest"],
        Label("A caster draws for", ("All skills used", "The lowest", "The highest")),
        Default("sum"),
    ]
    skill_budget: Annotated[int, Range(4, 15), Label("Skill points for a new character"), Default(10)]


class Rounds(fights.Progress, total=False):
    drawn: Annotated[dict[str, int], Default({}), "The last round in which each fighter drew."]


class Table(sheets.Table):
    house_rules: HouseRules
    fight: NotRequired[Rounds]


def house_rules(state: State) -> HouseRules:
    return sheets.table_of(state, Table)["house_rules"]


def is_down(sheet: Sheet) -> bool:
    return sheet.get("life", 1) <= 0 or sheet.get("veiled") == "down"


def rank_in(skills: Mapping[str, int], name: str) -> int:
    """A skill's rank, whatever the case of its name. Untrained is 0."""
    return next((rank for known, rank in skills.items() if known.casefold() == name.casefold()), 0)
