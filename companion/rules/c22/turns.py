"""A turn in an encounter: two number cards, an attack and a maneuver."""

from dataclasses import dataclass, replace
from typing import NotRequired

from companion.rules.c22 import cleanup, encounters, health, telling
from companion.rules.c22.attacks import Attack, Blow, Maneuver, strike
from companion.rules.c22.draws import Play, play, split
from companion.rules.c22.scoring import Verdict
from companion.rules.c22.sides import Drawer, check_hand, drawer_of, follow_ups, named
from companion.rules.cards import SUIT_NAMES
from companion.rules.effects import Json
from companion.rules.outcomes import Outcome
from companion.rules.sheets import sheet_inputs, sheet_of
from companion.rules.state import State
from companion.rules.words import figure

_USED_FIELDS = ("skills", "dealer", "items", "maneuvers", "armor", "avoidance", "resistances")


class Turn(encounters.Acting):
    """Numbers in `attack` and `maneuver` stand in for the sheets'. `weapon_card` is 0 for the first card, or 1."""

    opponent: NotRequired[str]
    attack: NotRequired[Json]
    maneuver: NotRequired[Json]
    weapon_card: NotRequired[int]


@dataclass(frozen=True)
class Plan:
    """A turn with its numbers looked up on the sheets."""

    drawer: Drawer
    attack: Attack
    maneuver: Maneuver
    weapon_accuracy: int
    opponent: str | None


def plan(state: State, action: Turn) -> Plan:
    drawer = drawer_of(state, action["a"])
    own = sheet_of(state, drawer.character) if drawer.character else {}
    foe = sheet_of(state, action["opponent"]) if "opponent" in action else {}
    stated, move = action.get("attack", {}), action.get("maneuver", {})
    weapon = (named(own.get("items", ()), stated.get("weapon")) or {}) | stated
    attack = Attack(
        weapon.get("name", weapon.get("weapon")),
        weapon.get("value"),
        weapon.get("accuracy", 0) + drawer.skill.bonus + drawer.skill.modifier,
        (foe | stated).get("armor", 0),
        (foe | stated).get("avoidance"),
    )
    move = (named(own.get("maneuvers", ()), move.get("name")) or {}) | move
    resistances = {place: each["value"] for place, each in enumerate(foe.get("resistances", ()))}
    maneuver = Maneuver(
        move.get("name"),
        move.get("suit"),
        move.get("least"),
        move.get("resistance", resistances.get(move.get("resisted_by", -1))),
        move.get("effect", ""),
        move.get("better", ""),
    )
    return Plan(drawer, attack, maneuver, weapon.get("accuracy", 0), foe.get("name"))


def _assigned(drawer: Drawer, weapon_card: int) -> tuple[Play, Play]:
    """The weapon's card and the maneuver's. A stored card goes to the maneuver, since only there does suit count."""
    draws, symbols = split(drawer.cards, 2), drawer.skill.symbols
    return (
        play(draws[weapon_card], replace(drawer.choices, spend=()), symbols, drawer.ace_value),
        play(draws[1 - weapon_card], drawer.choices, symbols, drawer.ace_value),
    )


def turn(state: State, action: Turn) -> Outcome:
    """Both cards are drawn and resolved before anything is cleaned up, and a Joker is only its number."""
    planned = plan(state, action)
    drawer, attack = planned.drawer, planned.attack
    if not action.get("overrule"):
        check_hand(drawer, 2)
    ways = [_assigned(drawer, weapon_card) for weapon_card in (0, 1)]
    blows = [strike(attack, planned.maneuver, *way) for way in ways]
    chosen = action.get("weapon_card", int(blows[1].worth > blows[0].worth))
    (weapon, move), blow = ways[chosen], blows[chosen]
    damage = None if blow.hits is None else attack.damage(in_full=blow.hits)
    wounds, wound_lines = health.wound(state, action["opponent"], damage or 0) if "opponent" in action else ([], [])
    laying, ran_out = cleanup.lay(state, [drawer])
    done = cleanup.clean_up(state, [drawer], [weapon.looks + move.looks])
    verdict: Verdict | None = None if blow.hits is None else "success" if blow.hits else "failure"
    offered = [
        {"weapon": way[0].end, "maneuver": way[1].end, "summary": _summary(planned, each)}
        for way, each in zip(ways, blows, strict=True)
    ]
    return Outcome(
        _headline(planned, blow),
        [*laying, *wounds, *done.effects, *encounters.take_turn(state, drawer)],
        [*_attack_lines(planned, weapon, blow), *wound_lines, *_maneuver_lines(planned, move, blow), *ran_out],
        done.instructions,
        [telling.hand(drawer, verdict, drawer.skill.name or attack.weapon or "Attack")],
        {
            "a": follow_ups(drawer, [weapon, move]) | {"upgrade": cleanup.upgrades_earned(drawer)},
            **blow._asdict(),
            "damage": damage,
            "weapon_card": chosen,
            "assignments": offered,
        },
        sheet_inputs(state, [drawer.character, action.get("opponent")], *_USED_FIELDS),
    )


def _maneuver_result(maneuver: Maneuver, blow: Blow) -> str | None:
    name = maneuver.name or "the maneuver"
    if blow.lands is False:
        return f"{name} is resisted"
    if blow.is_better:
        return f"{name} {'lands with' if blow.lands else 'has'} its better effect"
    if blow.lands:
        return f"{name} lands"
    return None if blow.is_better is None else f"{name} has its plain effect"


def _summary(planned: Plan, blow: Blow) -> str:
    damage = None if blow.hits is None else planned.attack.damage(in_full=blow.hits)
    attack = f"Accuracy {figure(blow.accuracy)}" if damage is None else f"{damage} damage"
    return "; ".join(filter(None, [attack, _maneuver_result(planned.maneuver, blow)]))


def _headline(planned: Plan, blow: Blow) -> str:
    attack, accuracy = planned.attack, f"Accuracy {figure(blow.accuracy)}"
    whom = f" {planned.opponent}" if planned.opponent else ""
    if blow.hits is None or attack.avoidance is None:
        deed = f"attacks{whom} with {accuracy}"
    else:
        damage = attack.damage(in_full=blow.hits)
        amount = damage if damage is not None else "full damage" if blow.hits else "half damage"
        deed = f"{'hits' if blow.hits else 'grazes'}{whom} for {amount}"
        deed += f" ({accuracy} against {figure(attack.avoidance)})"
    return "; ".join(filter(None, [f"{planned.drawer.name} {deed}", _maneuver_result(planned.maneuver, blow)]))


def _attack_lines(planned: Plan, card: Play, blow: Blow) -> list[str]:
    attack = planned.attack
    steps = [(planned.weapon_accuracy, "for the weapon"), *telling.skill_steps(planned.drawer.skill)]
    label = card.end.label if card.end else "No card"
    lines = [f"{label} to {attack.weapon or 'the weapon'}: Accuracy {telling.sum_of(card, steps, blow.accuracy)}."]
    if attack.value is None:
        unharmed = f"{planned.opponent}’s Health stays as it is until the attack has a value."
        return [*lines, unharmed] if planned.opponent else lines
    full, half = attack.damage(in_full=True), attack.damage(in_full=False)
    through = f"{attack.value} less {attack.armor} Armor is {full}" if attack.armor else str(full)
    if blow.hits is None:
        return [*lines, f"Full damage, if that is above their Avoidance: {through}. Otherwise {half}."]
    return [*lines, f"Full damage: {through}." if blow.hits else f"Half damage: {through}, halved to {half}."]


def _maneuver_lines(planned: Plan, card: Play, blow: Blow) -> list[str]:
    maneuver = planned.maneuver
    line = f"{telling.card_of(card)} {f'to {maneuver.name}' if maneuver.name else 'for a maneuver'}"
    if blow.lands is not None:
        above = "above" if blow.lands else "not above"
        line += f": Accuracy {telling.sum_of(card, [], blow.effect_accuracy)}, {above} Resistance {maneuver.resistance}"
    lines = [*telling.suit_lines(card), f"{line}."]
    if blow.lands is False:
        return lines
    effect = (blow.is_better and maneuver.better) or maneuver.effect
    if blow.is_better is None:
        return [*lines, f"Effect: {effect}"] if effect else lines
    suit = SUIT_NAMES[maneuver.suit] if maneuver.suit else "any suit"
    needs = suit if maneuver.least is None else f"{suit}, {maneuver.least} or more"
    which = f"Better effect, for {needs}" if blow.is_better else f"Plain effect, as the better needs {needs}"
    return [*lines, f"{which}: {effect}" if effect else f"{which}."]
