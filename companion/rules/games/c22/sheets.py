"""What this game keeps: a character's sheet, and the table's house rules, loans and encounter."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict, TypeVar

from companion.rules.cards import Card, Colour
from companion.rules.play import fights, sheets, traits
from companion.rules.shapes import (
    Adjustable,
    Check,
    Clearable,
    Count,
    Default,
    Label,
    Length,
    Mark,
    Modifier,
    Name,
    Range,
    Read,
)
from companion.rules.state import State

SYMBOLS = "fJQK"
Suit = Literal["S", "H", "D", "C"]
Condition = Literal["dead", "unconscious"]


class Named(TypedDict):
    name: Name


NamedT = TypeVar("NamedT", bound=Named)


def _read_symbols(sent: object) -> str:
    """Some of f, J, Q and K, in any order and any case."""
    if not isinstance(sent, str):
        raise ValueError("Not a valid string.")
    if set(sent.lower()) - set(f"{SYMBOLS.lower()} ,;"):
        raise ValueError(f'"{sent[:64]}" holds something other than the symbols f, J, Q and K.')
    return "".join(symbol for symbol in SYMBOLS if symbol.lower() in sent.lower())


def _check_named_once(items: Sequence[Named]) -> None:
    names = Counter(item["name"].casefold() for item in items)
    if twice := next((item["name"] for item in items if names[item["name"].casefold()] > 1), None):
        raise ValueError(f'"{twice}" is there twice: give each a name of its own.')


Symbols = Annotated[str, Read(_read_symbols)]
_ShortText = Annotated[str, Length(200)]
_NamedList = Annotated[list[NamedT], Length(50), Check(_check_named_once), Default([])]


class Potential(Named, total=False):
    suit: Suit
    rank: int


class Skill(Named):
    potential: NotRequired[Annotated[Name, "If it has a suit, its colour is the skill's."]]
    color: Annotated[Colour, Mark.OMITTABLE]
    bonus: Annotated[int, Default(0)]
    symbols: Annotated[Symbols, Default("")]


class Resistance(Named):
    value: int


class Weapon(TypedDict, total=False):
    value: Annotated[Count, "The attack's value, before Armor."]
    accuracy: int


class Item(Named, Weapon, total=False):
    note: _ShortText


class Needs(TypedDict, total=False):
    """A maneuver's better effect needs a card of `suit`, of `least` or more."""

    suit: Suit
    least: Count
    resisted_by: Annotated[int, Range(0, 1), "Which of the target's two Resistances, from 0."]


class Maneuver(Named, Needs, total=False):
    effect: _ShortText
    better_effect: _ShortText


class Trait(traits.Trait, total=False):
    bonus: Annotated[int, Modifier("bonus"), "To a check's total, and to the Accuracy of a turn's attack."]
    damage: Annotated[int, Modifier("damage"), "To an attack's value."]
    armor: Annotated[int, Modifier("Armor")]
    avoidance: Annotated[int, Modifier("Avoidance")]
    resistance: Annotated[int, Modifier("Resistance"), "To both."]


TraitModifier = Literal["bonus", "damage", "armor", "avoidance", "resistance"]
# Amounts that are added to a number, each with the name of what adds it.
Steps = Sequence[tuple[int, str]]


class Sheet(sheets.Character):
    traits: NotRequired[traits.Traits[Trait]]
    dealer: Annotated[bool, Default(False), "One of the Dealer's, who draws from the Adventure Deck."]
    level: Annotated[Count, Default(1)]
    health: NotRequired[Annotated[int, Adjustable("Health", full="max_health")]]
    max_health: NotRequired[Clearable[Count]]
    armor: NotRequired[Clearable[Count]]
    avoidance: NotRequired[Clearable[int]]
    recovery: Annotated[Count, Default(0), Adjustable("Recovery")]
    upgrades: Annotated[Count, Default(0), Adjustable("upgrades owed")]
    skill_points: Annotated[Count, Default(0), Adjustable("skill points")]
    mortal_wounds: NotRequired[Annotated[int, Mark.READ_ONLY, Adjustable("mortal wound")]]
    potentials: _NamedList[Potential]
    skills: _NamedList[Skill]
    resistances: Annotated[_NamedList[Resistance], Length(2)]
    items: _NamedList[Item]
    maneuvers: _NamedList[Maneuver]
    notes: NotRequired[str]


class HouseRules(TypedDict):
    joker: Annotated[
        Literal["bottom", "shuffled"],
        Label("After its check, a Joker", ("Stays on the bottom", "Is shuffled in too")),
        Default("bottom"),
    ]
    ace_value: Annotated[int, Range(-20, 20), Label("An Ace is worth"), Default(0)]


class Loan(TypedDict):
    """A card that the Dealer has put in a deck only until it is used."""

    deck: str
    card: Card


class Fighter(TypedDict):
    """Someone who has drawn for initiative."""

    name: str
    character: str | None
    deck: str
    dealer: bool
    card: Card | None
    suit: Suit | None
    value: int


class Encounter(fights.Progress):
    called: list[str]
    initiative: dict[str, Fighter]
    turns: NotRequired[Annotated[dict[str, int], "How many rounds each fighter has acted in or missed."]]


class Table(sheets.Table):
    house_rules: HouseRules
    lent: dict[str, Loan]
    encounter: Encounter


def table_of(state: State) -> Table:
    return sheets.table_of(state, Table)


def named(items: Iterable[NamedT], name: str | None) -> NamedT | None:
    """The Potential, skill, item or maneuver of that name, in any case."""
    return next((item for item in items if name and item["name"].casefold() == name.casefold()), None)


def steps_of(counting: Mapping[str, Trait], modifier: TraitModifier) -> Steps:
    return [(trait[modifier], trait["name"]) for trait in counting.values() if trait.get(modifier)]


def sum_of(steps: Steps) -> int:
    return sum(amount for amount, _ in steps)


def condition(sheet: Sheet) -> Condition | None:
    """None for someone who can act."""
    if sheet.get("mortal_wounds", 0) > 0:
        return "dead"
    return "unconscious" if sheet.get("health", 1) <= 0 else None
