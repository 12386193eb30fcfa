"""What a turn sets out to do, with its numbers looked up on the sheets."""

from dataclasses import dataclass
from typing import NotRequired

from companion.rules.effects import Json
from companion.rules.games.c22.attacks import Attack, Maneuver
from companion.rules.games.c22.encounters import Acting
from companion.rules.games.c22.sides import Drawer, drawer_of, named
from companion.rules.play.sheets import sheet_of
from companion.rules.state import State

SHEET_FIELDS = ("skills", "dealer", "items", "maneuvers", "armor", "avoidance", "resistances")


class Turn(Acting):
    """Numbers in `attack` and `maneuver` stand in for the sheets'. `weapon_card` is 0 for the first card, or 1."""

    opponent: NotRequired[str]
    attack: NotRequired[Json]
    maneuver: NotRequired[Json]
    weapon_card: NotRequired[int]


@dataclass(frozen=True)
class Plan:
    """`opponent` is a name."""

    drawer: Drawer
    attack: Attack
    maneuver: Maneuver
    opponent: str | None


def plan_of(state: State, action: Turn) -> Plan:
    drawer = drawer_of(state, action["a"])
    own = sheet_of(state, drawer.character) if drawer.character else {}
    foe = sheet_of(state, action["opponent"]) if "opponent" in action else {}
    attack = _attack(action.get("attack", {}), drawer, own, foe)
    return Plan(drawer, attack, _maneuver(action.get("maneuver", {}), own, foe), foe.get("name"))


def _attack(stated: Json, drawer: Drawer, own: Json, foe: Json) -> Attack:
    weapon = (named(own.get("items", ()), stated.get("weapon")) or {}) | stated
    defence = foe | stated
    return Attack(
        weapon=weapon.get("name", stated.get("weapon")),
        value=weapon.get("value"),
        weapon_accuracy=weapon.get("accuracy", 0),
        other_accuracy=drawer.skill.bonus + drawer.skill.modifier,
        armor=defence.get("armor", 0),
        avoidance=defence.get("avoidance"),
    )


def _maneuver(stated: Json, own: Json, foe: Json) -> Maneuver:
    maneuver = (named(own.get("maneuvers", ()), stated.get("name")) or {}) | stated
    resistances = {place: each["value"] for place, each in enumerate(foe.get("resistances", ()))}
    return Maneuver(
        name=maneuver.get("name"),
        suit=maneuver.get("suit"),
        least=maneuver.get("least"),
        can_be_resisted="resisted_by" in maneuver,
        resistance=maneuver.get("resistance", resistances.get(maneuver.get("resisted_by", -1))),
        effect=maneuver.get("effect", ""),
        better_effect=maneuver.get("better_effect", ""),
    )
