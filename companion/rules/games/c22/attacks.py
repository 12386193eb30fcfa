"""What a turn sets out to do, and what its two cards do, one given to the weapon and one to the maneuver."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, NotRequired, TypedDict, cast

from companion.rules.games.c22.scoring import Play, play, split
from companion.rules.games.c22.sheets import Needs, Sheet, Weapon, named
from companion.rules.games.c22.sides import Actor, Side, actor_of
from companion.rules.play.sheets import sheet_of
from companion.rules.shapes import Count, Key, Name
from companion.rules.state import State


class StatedAttack(Weapon, total=False):
    weapon: Annotated[Name, "An item on the sheet."]
    armor: Count
    avoidance: int


class StatedManeuver(Needs, total=False):
    name: Name
    resistance: int


class PlannedManeuver(StatedManeuver, total=False):
    effect: str
    better_effect: str


class AboutTurn(TypedDict):
    """Numbers in `attack` and `maneuver` stand in for those on the sheets."""

    a: Side
    opponent: NotRequired[Key]
    attack: NotRequired[StatedAttack]
    maneuver: NotRequired[StatedManeuver]


class Blow(TypedDict):
    """What an assignment of the cards comes to. Each answer is None where the numbers for it are missing."""

    accuracy: int
    hits: bool | None
    damage: int | None
    effect_accuracy: int
    is_better: bool | None
    lands: bool | None


@dataclass(frozen=True)
class Plan:
    """A turn with its numbers looked up. What nobody has typed in is None, and `opponent` is a name."""

    actor: Actor
    opponent: str | None
    weapon: str | None
    value: int | None
    weapon_accuracy: int
    armor: int
    avoidance: int | None
    maneuver: PlannedManeuver

    def assigned(self, weapon_card: int) -> tuple[Play, Play]:
        """The weapon's card and the maneuver's. A stored card goes to the maneuver, where suit counts."""
        actor, draws = self.actor, split(self.actor.cards, 2)
        return (
            play(draws[weapon_card], replace(actor.choices, spend=()), actor.skill.symbols, actor.ace_value),
            play(draws[1 - weapon_card], actor.choices, actor.skill.symbols, actor.ace_value),
        )

    def damage(self, *, in_full: bool) -> int | None:
        if self.value is None:
            return None
        through = max(0, self.value - self.armor)
        return through if in_full else (through + 1) // 2

    def strike(self, to_weapon: Play, to_maneuver: Play) -> Blow:
        skill, maneuver = self.actor.skill, self.maneuver
        accuracy = to_weapon.value + to_weapon.jacks + self.weapon_accuracy + skill.bonus + skill.modifier
        hits = None if self.avoidance is None else accuracy > self.avoidance
        effect_accuracy = to_maneuver.value + to_maneuver.jacks
        right_suit = "suit" not in maneuver or to_maneuver.has_suit(maneuver["suit"])
        high_enough = "least" not in maneuver or to_maneuver.value >= maneuver["least"]
        return {
            "accuracy": accuracy,
            "hits": hits,
            "damage": None if hits is None else self.damage(in_full=hits),
            "effect_accuracy": effect_accuracy,
            "is_better": (right_suit and high_enough) if "suit" in maneuver or "least" in maneuver else None,
            "lands": effect_accuracy > maneuver["resistance"] if "resistance" in maneuver else None,
        }


def best(blows: Sequence[Blow]) -> Blow:
    """The default assignment goes by full damage, the effect landing, its better form, and then Accuracy."""
    return max(blows, key=lambda x: (bool(x["hits"]), bool(x["lands"]), bool(x["is_better"]), x["accuracy"]))


def plan_of(state: State, turn: AboutTurn) -> Plan:
    actor, attack, stated = actor_of(state, turn["a"]), turn.get("attack", {}), turn.get("maneuver", {})
    own = sheet_of(state, actor.character, Sheet) if actor.character else None
    foe = sheet_of(state, turn["opponent"], Sheet) if "opponent" in turn else None
    item = named(own["items"], attack.get("weapon")) if own else None
    known = named(own["maneuvers"], stated.get("name")) if own else None
    maneuver = cast(PlannedManeuver, {**(known or {}), **stated})
    if foe and "resisted_by" in maneuver and maneuver["resisted_by"] < len(foe["resistances"]):
        maneuver.setdefault("resistance", foe["resistances"][maneuver["resisted_by"]]["value"])
    return Plan(
        actor,
        opponent=foe["name"] if foe else None,
        weapon=item["name"] if item else attack.get("weapon"),
        value=attack.get("value", item.get("value") if item else None),
        weapon_accuracy=attack.get("accuracy", item.get("accuracy", 0) if item else 0),
        armor=attack.get("armor", foe.get("armor", 0) if foe else 0),
        avoidance=attack.get("avoidance", foe.get("avoidance") if foe else None),
        maneuver=maneuver,
    )
