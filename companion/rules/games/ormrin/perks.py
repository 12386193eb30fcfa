"""Perks: what each adds, and how often it may be taken."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from companion.rules.games.ormrin.beings import ADULT_FROM, ELDER_AFTER, Person
from companion.rules.text import count

GENETIC = "Genetic modification"
SOCIALIZING = "Socializing"
SUBORDINATES = "Subordinates"
GEARED = "Geared"
GEARED_PIECES = 3
_BOOST = 5


class Taken(TypedDict):
    """A perk on a sheet: one of the book's, or the GM's own. `split` takes 1 of its +5 to another attribute."""

    name: str
    split: NotRequired[str]


@dataclass(frozen=True)
class Perk:
    """`attribute` gains 5, and `gains` holds what the sheet's counters do."""

    effect: str
    attribute: str | None = None
    gains: Mapping[str, int] = field(default_factory=dict)


def _boost(attribute: str) -> Perk:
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


def as_in_the_book(taken: Taken) -> Taken:
    """The perk under the book's spelling of its name, where it is one of the book's."""
    name = next((name for name in PERKS if name.casefold() == taken["name"].casefold()), taken["name"])
    return {**taken, "name": name}


def times(perks: Sequence[Taken], name: str) -> int:
    return sum(taken["name"] == name for taken in perks)


def gains(earlier: Sequence[Taken], taken: Taken) -> Counter[str]:
    """What taking one more perk adds, by attribute or counter."""
    perk = PERKS.get(taken["name"], Perk(""))
    added = Counter(perk.gains)
    # Every second Socializing counts only with humans, so it is a reminder and not a number.
    only_with_humans = taken["name"] == SOCIALIZING and times(earlier, SOCIALIZING) % 2 == 1
    if perk.attribute is not None and not only_with_humans:
        added[perk.attribute] += _BOOST - 1
        added[taken.get("split", perk.attribute)] += 1
    return added


def starting_count(person: Person, perks: Sequence[Taken]) -> int:
    """How many perks a new character takes, not counting the Genetic modifications that each allow one more."""
    by_age = 0 if person.kind == "lower" else 1 + sum(person.age >= age for age in (ADULT_FROM, 28, ELDER_AFTER))
    return by_age + times(perks, GENETIC)


def most_times(person: Person, name: str, allowance: int, *, at_start: bool) -> int | None:
    """How often someone may have a perk, or None for no limit. `allowance` is 7 − d."""
    if name == SUBORDINATES:
        return None
    if name == SOCIALIZING and person.is_canine:
        return allowance
    if name == GENETIC and person.kind == "higher":
        return 3
    return 2 if name == GENETIC and person.kind == "human" and not at_start else 1


def too_often(person: Person, perks: Sequence[Taken], allowance: int, *, at_start: bool) -> dict[str, str]:
    """A sentence for each perk that is taken more often than it may be."""
    objections = {}
    for name, taken in Counter(perk["name"] for perk in perks).items():
        most = most_times(person, name, allowance, at_start=at_start)
        if most is not None and taken > most:
            often = "only once" if most == 1 else count(most, "time")
            objections[name] = f"{name} can be taken {often}{' at the start' if at_start else ''}."
    return objections
