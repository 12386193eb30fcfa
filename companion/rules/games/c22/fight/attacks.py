"""What a turn sets out to do, and what its two cards do, one given to the weapon and one to the maneuver."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, NotRequired, TypedDict, cast

from companion.rules.games.c22.scoring import Play, play, split
from companion.rules.games.c22.sheets import Needs, Sheet, Steps, Trait, TraitModifier, Weapon, named, steps_of, sum_of
from companion.rules.games.c22.sides import Actor, Side, actor_of
from companion.rules.play.sheets import sheet_of
from companion.rules.play.traits import Occasion, counting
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
    """Numbers in `attack` and `maneuver` stand in for those on the sheets. Traits are added to either."""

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
class Rating:
    """A number from a sheet, or one that `is_stated` for this turn, with what traits add to it."""

    base: int
    steps: Steps
    is_stated: bool

    @classmethod
    def of(
        cls, stated: int | None, on_sheet: int | None, traits: Mapping[str, Trait], modifier: TraitModifier
    ) -> "Rating | None":
        base = on_sheet if stated is None else stated
        return None if base is None else cls(base, steps_of(traits, modifier), stated is not None)

    @property
    def total(self) -> int:
        return self.base + sum_of(self.steps)


@dataclass(frozen=True)
class Defence:
    """Whoever is attacked, who needs no sheet. Their `traits` are those that count on this `occasion`."""

    name: str | None
    character: str | None
    is_dealers: bool
    occasion: Occasion
    traits: Mapping[str, Trait]
    avoidance: Rating | None
    armor: Rating | None
    resistance: Rating | None

    @property
    def ratings(self) -> dict[str, Rating]:
        """Those that are known, by name."""
        each = {"Avoidance": self.avoidance, "Armor": self.armor, "Resistance": self.resistance}
        return {name: rating for name, rating in each.items() if rating}


@dataclass(frozen=True)
class Plan:
    """A turn with its numbers looked up. What nobody has typed in is None."""

    actor: Actor
    defence: Defence
    weapon: str | None
    value: Rating | None
    weapon_accuracy: int
    maneuver: PlannedManeuver

    @property
    def has_better_effect(self) -> bool:
        return "suit" in self.maneuver or "least" in self.maneuver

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
        armor = max(0, self.defence.armor.total) if self.defence.armor else 0
        through = max(0, self.value.total - armor)
        return through if in_full else (through + 1) // 2

    def strike(self, to_weapon: Play, to_maneuver: Play) -> Blow:
        maneuver, avoidance, resistance = self.maneuver, self.defence.avoidance, self.defence.resistance
        accuracy = to_weapon.value + to_weapon.jacks + self.weapon_accuracy + self.actor.skill.added
        hits = accuracy > avoidance.total if avoidance else None
        effect_accuracy = to_maneuver.value + to_maneuver.jacks
        right_suit = "suit" not in maneuver or to_maneuver.has_suit(maneuver["suit"])
        high_enough = "least" not in maneuver or to_maneuver.value >= maneuver["least"]
        return {
            "accuracy": accuracy,
            "hits": hits,
            "damage": None if hits is None else self.damage(in_full=hits),
            "effect_accuracy": effect_accuracy,
            "is_better": (right_suit and high_enough) if self.has_better_effect else None,
            "lands": effect_accuracy > resistance.total if resistance else None,
        }


def best(blows: Sequence[Blow]) -> Blow:
    """The default assignment goes by full damage, the effect landing, its better form, and then Accuracy."""
    return max(blows, key=lambda x: (bool(x["hits"]), bool(x["lands"]), bool(x["is_better"]), x["accuracy"]))


def plan_of(state: State, turn: AboutTurn) -> Plan:
    attack, stated = turn.get("attack", {}), turn.get("maneuver", {})
    means = [name for name in (attack.get("weapon"), stated.get("name")) if name]
    actor = actor_of(state, turn["a"], Occasion(in_combat=True, skills=means, modifiers=["bonus", "damage"]))
    own = sheet_of(state, actor.character, Sheet) if actor.character else None
    item = named(own["items"], attack.get("weapon")) if own else None
    known = named(own["maneuvers"], stated.get("name")) if own else None
    maneuver = cast(PlannedManeuver, {**(known or {}), **stated})
    return Plan(
        actor,
        _defence(state, turn.get("opponent"), attack, maneuver),
        weapon=item["name"] if item else attack.get("weapon"),
        value=Rating.of(attack.get("value"), item.get("value") if item else None, actor.traits, "damage"),
        weapon_accuracy=attack.get("accuracy", item.get("accuracy", 0) if item else 0),
        maneuver=maneuver,
    )


def _defence(state: State, opponent: str | None, attack: StatedAttack, maneuver: PlannedManeuver) -> Defence:
    foe = sheet_of(state, opponent, Sheet) if opponent else cast(Sheet, {})
    resistances, which = foe.get("resistances", []), maneuver.get("resisted_by")
    resistance = resistances[which]["value"] if which is not None and which < len(resistances) else None
    is_resisted = resistance is not None or "resistance" in maneuver
    occasion = Occasion(in_combat=True, modifiers=["armor", "avoidance", *(["resistance"] if is_resisted else [])])
    traits = counting(foe.get("traits", {}), occasion)
    armor = foe.get("armor", 0 if steps_of(traits, "armor") else None)
    return Defence(
        foe.get("name"),
        opponent,
        foe.get("dealer", False),
        occasion,
        traits,
        Rating.of(attack.get("avoidance"), foe.get("avoidance"), traits, "avoidance"),
        Rating.of(attack.get("armor"), armor, traits, "armor"),
        Rating.of(maneuver.get("resistance"), resistance, traits, "resistance"),
    )
