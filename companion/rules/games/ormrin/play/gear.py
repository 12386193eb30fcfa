"""Gear and conditions. The pieces in a sheet's `gear` list are read as traits, and become traits once one changes."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Annotated, Any, TypedDict, TypeVar, cast

from companion.rules.effects import Effect, Json, Set
from companion.rules.games.ormrin.draws import CARDS_OR_DICE, DRAWS, Drawn, pieces_of
from companion.rules.games.ormrin.play import check_text
from companion.rules.games.ormrin.sheets import BEINGS, Attribute, Item, Sheet, Trait, house_rules
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play import traits
from companion.rules.play.sheets import sheet_of
from companion.rules.shapes import Changes, Key, with_defaults
from companion.rules.state import State

OnTrait = TypeVar("OnTrait", bound=traits.OnTrait)

_WEAPON: Json = {"kind": "gear", "in_combat": True}
_AILMENT: Json = {"kind": "condition", "ailment": True}
# The book gives the weapons' damage. The other numbers are only a start.
USUAL_TRAITS: list[Json] = [
    {"name": "Poisoned", "modifier": -2, **_AILMENT},
    {"name": "Ill", "modifier": -2, **_AILMENT},
    {"name": "Addicted", "modifier": -1, **_AILMENT},
    {"name": "Stunned", "kind": "condition", "actions": -2, "lasts": "rounds", "length": 2},
    {"name": "In cover", "kind": "condition", "armour": 2, "in_combat": True, "lasts": "scene"},
    {"name": "Stick", "damage": 1, **_WEAPON},
    {"name": "Pistol", "damage": 2, **_WEAPON},
    {"name": "Plasma cutter", "damage": 4, "type": "plasma", "level": 8, **_WEAPON},
    {"name": "Cyberware", "actions": 1, "lasts": "uses", "length": 5},
]


class WriteTrait(traits.OnTrait):
    changes: Changes[Trait]


class EfficiencyDraw(TypedDict):
    character: Key
    draw: Annotated[Drawn, CARDS_OR_DICE]


class Efficiency(TypedDict):
    """`length` is the uses of a powered piece between recharges."""

    efficiency: int
    length: int


def listed_pieces(sheet: Sheet) -> dict[str, Trait]:
    """The `gear` list as traits that are off, under the first free ids from `gear-0`."""
    free = (key for number in count() if (key := f"gear-{number}") not in sheet.get("traits", {}))
    return {key: _as_trait(item) for item, key in zip(sheet["gear"], free, strict=False)}


def _as_trait(item: Item) -> Trait:
    note = {"note": item["description"]} if item.get("description") else {}
    numbers = {"modifier": item["modifier"], "damage": item["damage"]}
    return with_defaults(Trait, {"name": item["name"], "on": False, "in_combat": item["damage"] > 0, **numbers, **note})


def all_traits(sheet: Sheet) -> dict[str, Trait]:
    return {**sheet.get("traits", {}), **listed_pieces(sheet)}


def raising(sheet: Sheet, attribute: Attribute) -> list[str]:
    """The names of the traits that each add 1 to an attribute now."""
    own = sheet.get("traits", {}).values()
    return [each["name"] for each in own if each.get("attribute") == attribute and traits.is_active(each)]


def also_for_listed(verb: Callable[[State, OnTrait], Outcome]) -> Callable[[State, OnTrait], Outcome]:
    """A verb on traits that also takes a listed piece. The whole list moves at once, so that no piece's id changes."""

    def resolve(state: State, action: OnTrait) -> Outcome:
        sheet, path = sheet_of(state, action["character"], Sheet), ("characters", action["character"])
        pieces = listed_pieces(sheet)
        if action["trait"] not in pieces:
            return verb(state, action)
        if len(all_traits(sheet)) > traits.MOST_TRAITS:
            raise ActionError(
                f"A sheet holds at most {traits.MOST_TRAITS} pieces of gear and conditions: take one off."
            )
        moving: list[Effect] = [Set((*path, "traits", key), piece) for key, piece in pieces.items()]
        moving.append(Set((*path, "gear"), []))
        outcome = verb(state.after(moving), action)
        return replace(outcome, effects=[*moving, *outcome.effects])

    return resolve


def write_trait(state: State, action: WriteTrait) -> Outcome:
    """Powered gear has as many uses as its efficiency, unless the action gives a `length`."""
    sheet = sheet_of(state, action["character"], Sheet)
    old = cast(Json, sheet.get("traits", {}).get(action["trait"], {}))
    changes: dict[str, Any] = {name: value for name, value in action["changes"].items() if old or value is not None}
    new = {**old, **changes}
    if new.get("lasts") == "uses" and "efficiency" in new and changes.keys() & {"lasts", "efficiency"}:
        changes.setdefault("length", _uses(new["efficiency"]))
    outcome = traits.write_trait(state, {**action, "changes": changes})
    if changes.keys() == {"left"} and old["lasts"] == "uses" and changes["left"] == old.get("length", 1):
        return replace(outcome, headline=check_text.RECHARGES.format(name=sheet["name"], gear=old["name"]))
    return outcome


def efficiency(state: State, question: EfficiencyDraw) -> Efficiency:
    """A higher being draws tight for a piece's efficiency, and anyone else wide."""
    being = BEINGS[sheet_of(state, question["character"], Sheet)["being"]]
    draw, pieces = DRAWS[house_rules(state)["method"], being.width], pieces_of(question["draw"])
    draw.check(pieces)
    natural = draw.read(pieces).natural
    return Efficiency(efficiency=natural, length=_uses(natural))


def _uses(efficiency: int) -> int:
    """Ruling: a wide draw of 0 still gives one use."""
    return max(1, efficiency)
