"""Attributes, and what a character's kind of being and age decide."""

from dataclasses import dataclass
from typing import Literal

from companion.rules.effects import Json
from companion.rules.games.ormrin.draws import Width

Stage = Literal["child", "adult", "elder", "ageless"]

# Each attribute with the suit that stands for it, and the book's other names for it.
ATTRIBUTES = {
    "Motivation": {"suit": "C", "also": "Intelligence"},
    "Dexterity": {"suit": "S", "also": "Speed, Wisdom"},
    "Socialization": {"suit": "H", "also": ""},
    "Strength": {"suit": "D", "also": "Toughness, Health, Possessiveness"},
}
# The counter of each attribute's effort that is left today.
EFFORT = {attribute: f"{attribute.lower()}_effort" for attribute in ATTRIBUTES}
ADULT_FROM = 18
ELDER_AFTER = 38
USUAL_AGE = 25
SINGING = "Singing"
AGE_BONUS: dict[Stage, int] = {"child": 1, "adult": 2, "elder": 1, "ageless": 0}


@dataclass(frozen=True)
class Being:
    name: str
    width: Width
    health: int
    gear_limit: int
    gear_pieces: int
    attribute_draws: int


BEINGS = {
    # Ruling: the book gives a lower being no Health and no gear.
    "lower": Being("Lower being", "wide", health=5, gear_limit=5, gear_pieces=0, attribute_draws=4),
    "human": Being("Human", "wide", health=5, gear_limit=5, gear_pieces=5, attribute_draws=5),
    "higher": Being("Higher being", "tight", health=9, gear_limit=10, gear_pieces=3, attribute_draws=6),
}


@dataclass(frozen=True)
class Person:
    """What the rules ask of anyone, with a sheet or without."""

    kind: str = "human"
    age: int = USUAL_AGE
    is_canine: bool = False

    @property
    def being(self) -> Being:
        return BEINGS[self.kind]

    @property
    def stage(self) -> Stage:
        if self.kind == "lower":
            return "ageless"
        if self.age < ADULT_FROM:
            return "child"
        return "elder" if self.age > ELDER_AFTER else "adult"

    @property
    def health(self) -> int:
        return self.being.health - (self.stage == "child")


def person_of(sheet: Json) -> Person:
    """A higher being is one of the Canine People unless the sheet says otherwise."""
    kind = sheet.get("being", "human")
    return Person(kind, sheet.get("age", USUAL_AGE), kind == "higher" and sheet.get("canine", True))
