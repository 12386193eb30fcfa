"""What a turn's two cards do, one given to the weapon and one to the maneuver."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.rules.games.c22.draws import Play


@dataclass(frozen=True)
class Attack:
    """What nobody has typed in is None."""

    weapon: str | None = None
    value: int | None = None
    weapon_accuracy: int = 0
    other_accuracy: int = 0
    armor: int = 0
    avoidance: int | None = None

    def damage(self, *, in_full: bool) -> int | None:
        if self.value is None:
            return None
        through = max(0, self.value - self.armor)
        return through if in_full else (through + 1) // 2


@dataclass(frozen=True)
class Maneuver:
    """The better effect needs a card of `suit`, of `least` or more. An effect must beat the `resistance`."""

    name: str | None = None
    suit: str | None = None
    least: int | None = None
    can_be_resisted: bool = False
    resistance: int | None = None
    effect: str = ""
    better_effect: str = ""


class Blow(NamedTuple):
    """What an assignment of the cards comes to. Each answer is None where the numbers for it are missing."""

    accuracy: int
    hits: bool | None
    damage: int | None
    effect_accuracy: int
    is_better: bool | None
    lands: bool | None


def best(blows: Sequence[Blow]) -> Blow:
    """The default assignment goes by full damage, the effect landing, its better form, and then Accuracy."""
    return max(blows, key=lambda blow: (bool(blow.hits), bool(blow.lands), bool(blow.is_better), blow.accuracy))


def strike(attack: Attack, maneuver: Maneuver, weapon_card: Play, maneuver_card: Play) -> Blow:
    accuracy = weapon_card.value + weapon_card.jacks + attack.weapon_accuracy + attack.other_accuracy
    effect_accuracy = maneuver_card.value + maneuver_card.jacks
    hits = None if attack.avoidance is None else accuracy > attack.avoidance
    is_better = None
    if maneuver.suit is not None or maneuver.least is not None:
        right_suit = maneuver.suit is None or maneuver_card.has_suit(maneuver.suit)
        is_better = right_suit and (maneuver.least is None or maneuver_card.value >= maneuver.least)
    return Blow(
        accuracy,
        hits,
        None if hits is None else attack.damage(in_full=hits),
        effect_accuracy,
        is_better,
        None if maneuver.resistance is None else effect_accuracy > maneuver.resistance,
    )
