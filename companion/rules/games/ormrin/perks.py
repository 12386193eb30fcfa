"""Perks: what each adds, and how often it may be taken."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from companion.rules.games.ormrin.sheets import ADULT_FROM, ELDER_AFTER, Attribute, Sheet, TakenPerk

GENETIC = "Genetic modification"
SOCIALIZING = "Socializing"
SUBORDINATES = "Subordinates"
GEARED = "Geared"
GEARED_PIECES = 3
AGAINST_ILLNESS = "Healthy against illness"
_BOOST = 5


@dataclass(frozen=True)
class Perk:
    """`attribute` gains 5, and `gains` holds what the sheet's counters do."""

    effect: str
    attribute: Attribute | None = None
    gains: Mapping[Literal["health", "max_health", "skill_points", "money"], int] = field(default_factory=dict)


def _boost(attribute: Attribute) -> Perk:
    return Perk(f"+{_BOOST} {attribute}", attribute)


PERKS = {
    "Tough (Health)": Perk("+1 Health", gains={"health": 1, "max_health": 1}),
    "Tough (Strength)": _boost("Strength"),
    "Weak": Perk("−1 Health, +40 skill points", gains={"health": -1, "max_health": -1, "skill_points": 40}),
    "Skilled": Perk("+20 skill points", gains={"skill_points": 20}),
    "Wise": _boost("Dexterity"),
    "Speedy": _boost("Dexterity"),
    "Dextrous": _boost("Dexterity"),
    "Motivated": _boost("Motivation"),
    "Intelligent": _boost("Motivation"),
    "Strong": _boost("Strength"),
    SOCIALIZING: _boost("Socialization"),
    "Healthy": Perk("+5 Strength and +1 Health, against illness only"),
    GEARED: Perk(f"{GEARED_PIECES} more pieces of gear, worth 3 EE in all"),
    "Wealthy": Perk("+3 EE", gains={"money": 3}),
    GENETIC: Perk("Free, and allows one more perk"),
    SUBORDINATES: Perk("Followers, each a level lower"),
}


def as_in_the_book(taken: TakenPerk) -> TakenPerk:
    """The perk under the book's spelling of its name, where it is one of the book's."""
    name = next((name for name in PERKS if name.casefold() == taken["name"].casefold()), taken["name"])
    return {**taken, "name": name}


def perk_of(taken: TakenPerk) -> Perk:
    """One of the GM's own adds nothing."""
    return PERKS.get(taken["name"], Perk(""))


def times(perks: Sequence[TakenPerk], name: str) -> int:
    return sum(taken["name"] == name for taken in perks)


def boosts(earlier: Sequence[TakenPerk], taken: TakenPerk) -> Counter[Attribute]:
    """What taking one more perk adds to each attribute."""
    attribute = perk_of(taken).attribute
    # Every second Socializing counts only with humans, so it is a switch on a check and not a number.
    if attribute is None or (taken["name"] == SOCIALIZING and times(earlier, SOCIALIZING) % 2 == 1):
        return Counter()
    return Counter({attribute: _BOOST - 1}) + Counter([taken.get("split", attribute)])


def left_to_choose(sheet: Sheet) -> int:
    """How many more perks a new character takes. A Genetic modification is free, and allows one more."""
    by_age = 1 + sum(sheet["age"] >= age for age in (ADULT_FROM, 28, ELDER_AFTER))
    return (0 if sheet["being"] == "lower" else by_age) + 2 * times(sheet["perks"], GENETIC) - len(sheet["perks"])


def may_take_points(sheet: Sheet) -> bool:
    """Only a tenth level's perk can be swapped for points, and not one that is left from the start."""
    return sheet["level"] >= 10 or sheet["perk_choices"] > left_to_choose(sheet)


def most_times(sheet: Sheet, name: str, allowance: int, *, at_start: bool) -> int | None:
    """How often someone may have a perk, or None for no limit. `allowance` is 7 − d."""
    if name == SUBORDINATES:
        return None
    if name == SOCIALIZING and sheet["canine"]:
        return allowance
    if name == GENETIC and sheet["being"] == "higher":
        return 3
    return 2 if name == GENETIC and sheet["being"] == "human" and not at_start else 1


def sometimes(sheet: Sheet, attribute: Attribute | None) -> dict[str, int]:
    """What the perks that count only sometimes would add to an attribute, by the name of each one's switch."""
    social = times(sheet["perks"], SOCIALIZING)
    switches = [
        ("Strength", AGAINST_ILLNESS, times(sheet["perks"], "Healthy")),
        ("Socialization", "Socializing with humans", social // 2),
        ("Socialization", "Socializing with dogs", social // 3),
    ]
    return {name: _BOOST * taken for own, name, taken in switches if own == attribute and taken}
