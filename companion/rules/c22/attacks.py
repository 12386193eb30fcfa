"""What a turn's two cards do, one given to the weapon and one to the maneuver."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.rules.c22.draws import Play


@dataclass(frozen=True)
class Attack:
    """`accuracy` is all the modifiers on the weapon card. What nobody has typed in is None."""

    weapon: str | None = None
    value: int | None = None
    accuracy: int = 0
    armor: int = 0
    avoidance: int | None = None

    def damage(self, *, in_full: bool) -> int | None:
        if self.value is None:
            return None
        through = max(0, self.value - self.armor)
        return through if in_full else (through + 1) // 2


@dataclass(frozen=True)
class Maneuver:
    """The `better` effect needs a card of `suit`, of `least` or more. An effect must beat the `resistance`."""

    name: str | None = None
    suit: str | None = None
    least: int | None = None
    resistance: int | None = None
    effect: str = ""
    better: str = ""


class Blow(NamedTuple):
    """What an assignment of the cards comes to. Each answer is None where the numbers for it are missing."""

    accuracy: int
    hits: bool | None
    effect_accuracy: int
    is_better: bool | None
    lands: bool | None

    @property
    def worth(self) -> tuple[bool, bool, bool, int]:
        """What the default assignment goes by: full damage, the effect landing, its better form, then Accuracy."""
        return bool(self.hits), bool(self.lands), bool(self.is_better), self.accuracy


def strike(attack: Attack, maneuver: Maneuver, weapon_card: Play, maneuver_card: Play) -> Blow:
    accuracy = weapon_card.value + weapon_card.jacks + attack.accuracy
    effect_accuracy = maneuver_card.value + maneuver_card.jacks
    is_better = None
    if maneuver.suit is not None or maneuver.least is not None:
        right_suit = maneuver.suit is None or maneuver_card.has_suit(maneuver.suit)
        is_better = right_suit and (maneuver.least is None or maneuver_card.value >= maneuver.least)
    return Blow(
        accuracy,
        None if attack.avoidance is None else accuracy > attack.avoidance,
        effect_accuracy,
        is_better,
        None if maneuver.resistance is None else effect_accuracy > maneuver.resistance,
    )
