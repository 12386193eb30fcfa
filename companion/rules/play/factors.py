"""What counts in a draw and why. The rules answer this, and the pad shows it by name."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypedDict

from companion.rules.play.traits import Occasion, Trait, effect_of, is_active, is_used_up


@dataclass(frozen=True)
class Factor:
    """Something with a `name`, such as "Power", and its `effect`, such as "3 cards".

    A `trait` that is within its scope is listed even if it is off and so does not count, for its switch.
    `field` is the side's field that chooses it. One that does not count may be chosen by adding its name to that list.
    """

    name: str
    effect: str
    source: Literal["sheet", "trait", "rule", "choice"]
    trait: str | None = None
    counts: bool = True
    field: str | None = None


class DrawSetUp(TypedDict):
    key: str
    name: str
    character: str | None
    hand_size: int | None
    factors: list[Factor]


class SetUp(TypedDict):
    sides: list[DrawSetUp]


def trait_factors(traits: Mapping[str, Trait], occasion: Occasion, shape: type) -> list[Factor]:
    """A trait with no effect on a draw is left out, and so are an ended condition and gear that is used up.

    One that runs out as this draw begins a round is named, so that it does not look forgotten.
    """
    before = replace(occasion, begins_round=False)
    ending = [
        Factor(trait["name"], "ends: new round", "rule")
        for trait in traits.values()
        if is_active(trait) and before.is_within(trait) and not occasion.is_within(trait)
        if effect_of(trait, shape, occasion.modifiers)
    ]
    return ending + [
        Factor(trait["name"], effect, "trait", key, is_active(trait))
        for key, trait in traits.items()
        if occasion.is_within(trait) and (is_active(trait) or (trait["kind"] == "gear" and not is_used_up(trait)))
        if (effect := effect_of(trait, shape, occasion.modifiers))
    ]
