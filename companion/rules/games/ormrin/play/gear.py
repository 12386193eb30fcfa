"""Gear and conditions. The pieces in a sheet's `gear` list are read as traits, and become traits once one changes."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Annotated, Any, NotRequired, TypedDict, TypeVar, cast

from companion.rules.effects import Effect, Json, Set
from companion.rules.games.ormrin.draws import CARDS_OR_DICE, DRAWS, Draw, Drawn, pieces_of
from companion.rules.games.ormrin.play import text
from companion.rules.games.ormrin.play.sides import hand
from companion.rules.games.ormrin.sheets import BEINGS, Attribute, Item, Sheet, Trait, house_rules
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play import traits
from companion.rules.play.contests import without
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
    draw: NotRequired[Annotated[Drawn, CARDS_OR_DICE, "The draw for its efficiency."]]


class EfficiencyDraw(TypedDict):
    character: Key
    draw: Annotated[Drawn, CARDS_OR_DICE]


class Efficiency(TypedDict):
    efficiency: int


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
    """Powered gear has as many uses as its efficiency, unless the action gives a `length` and no `draw`."""
    sheet = sheet_of(state, action["character"], Sheet)
    old = cast(Json, sheet.get("traits", {}).get(action["trait"], {}))
    changes: dict[str, Any] = {name: value for name, value in action["changes"].items() if old or value is not None}
    if "draw" in action:
        draw, pieces = _efficiency_draw(state, sheet, action["draw"]), pieces_of(action["draw"])
        changes = {**without(changes, ["length", "left"]), "efficiency": draw.read(pieces).natural}
    new = {**old, **changes}
    if new.get("lasts") == "uses" and "efficiency" in new and changes.keys() & {"lasts", "efficiency"}:
        # Ruling: a wide draw of 0 still gives one use.
        changes.setdefault("length", max(1, new["efficiency"]))
    outcome = traits.write_trait(state, {**action, "changes": changes})
    if "draw" in action:
        working = text.EFFICIENCY.format(sum=draw.in_words(pieces))
        # An entry with a hand is public, and this one holds a piece of the sheet.
        hands = [] if sheet.get("npc") else [hand(sheet["name"], action["character"], action["draw"])]
        return replace(outcome, explanation=[working], hands=hands)
    if changes.keys() == {"left"} and old["lasts"] == "uses" and changes["left"] == old.get("length", 1):
        return replace(outcome, headline=text.RECHARGES.format(name=sheet["name"], gear=old["name"]))
    return outcome


def efficiency(state: State, question: EfficiencyDraw) -> Efficiency:
    draw = _efficiency_draw(state, sheet_of(state, question["character"], Sheet), question["draw"])
    return Efficiency(efficiency=draw.read(pieces_of(question["draw"])).natural)


def _efficiency_draw(state: State, sheet: Sheet, drawn: Drawn) -> Draw:
    """A higher being draws tight for a piece's efficiency, and anyone else wide."""
    draw = DRAWS[house_rules(state)["method"], BEINGS[sheet["being"]].width]
    draw.check(pieces_of(drawn))
    return draw
