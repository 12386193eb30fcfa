"""A turn in words."""

from companion.rules.cards import SUIT_NAMES
from companion.rules.games.c22 import telling
from companion.rules.games.c22.attacks import Blow, Maneuver
from companion.rules.games.c22.draws import Play
from companion.rules.games.c22.plans import Plan
from companion.rules.text import figure


def headline(plan: Plan, blow: Blow) -> str:
    accuracy, avoidance = f"Accuracy {figure(blow.accuracy)}", plan.attack.avoidance
    whom = f" {plan.opponent}" if plan.opponent else ""
    if avoidance is None:
        deed = f"attacks{whom} with {accuracy}"
    else:
        verb, share = ("hits", "full damage") if blow.hits else ("grazes", "half damage")
        amount = share if blow.damage is None else blow.damage
        deed = f"{verb}{whom} for {amount} ({accuracy} against {figure(avoidance)})"
    return f"{plan.drawer.name} {deed}{_and_maneuver(plan.maneuver, blow)}"


def summary(plan: Plan, blow: Blow) -> str:
    """What one assignment of the cards would come to."""
    attack = f"Accuracy {figure(blow.accuracy)}" if blow.damage is None else f"{blow.damage} damage"
    return attack + _and_maneuver(plan.maneuver, blow)


def _and_maneuver(maneuver: Maneuver, blow: Blow) -> str:
    name = maneuver.name or "the maneuver"
    if blow.lands is False:
        return f"; {name} is resisted"
    if blow.lands:
        return f"; {name} lands with its better effect" if blow.is_better else f"; {name} lands"
    if blow.is_better is None:
        return ""
    unless = " unless resisted" if maneuver.can_be_resisted else ""
    return f"; {name} has its {'better' if blow.is_better else 'plain'} effect{unless}"


def attack_lines(plan: Plan, card: Play, blow: Blow) -> list[str]:
    attack = plan.attack
    steps = [(attack.weapon_accuracy, "for the weapon"), *telling.skill_steps(plan.drawer.skill)]
    label = card.end.label if card.end else "No card"
    lines = [f"{label} to {attack.weapon or 'the weapon'}: Accuracy {telling.sum_of(card, steps, blow.accuracy)}."]
    if attack.value is not None:
        full, half = attack.damage(in_full=True), attack.damage(in_full=False)
        through = f"{attack.value} less {attack.armor} Armor is {full}" if attack.armor else str(full)
        if blow.hits is None:
            lines.append(f"Full damage, if that is above their Avoidance: {through}. Otherwise {half}.")
        else:
            lines.append(f"Full damage: {through}." if blow.hits else f"Half damage: {through}, halved to {half}.")
    if plan.opponent and blow.damage is None:
        missing = "the attack has a value" if attack.value is None else "their Avoidance is given"
        lines.append(f"{plan.opponent}’s Health stays as it is until {missing}.")
    return lines


def maneuver_lines(maneuver: Maneuver, card: Play, blow: Blow) -> list[str]:
    line = f"{telling.card_of(card)} {f'to {maneuver.name}' if maneuver.name else 'for a maneuver'}"
    accuracy = f"Accuracy {telling.sum_of(card, [], blow.effect_accuracy)}"
    if maneuver.resistance is not None:
        line += f": {accuracy}, {'above' if blow.lands else 'not above'} Resistance {figure(maneuver.resistance)}"
    elif maneuver.can_be_resisted:
        line += f": {accuracy}, which must be above their Resistance"
    return [*telling.suit_lines(card), f"{line}.", *([] if blow.lands is False else _effect_lines(maneuver, blow))]


def _effect_lines(maneuver: Maneuver, blow: Blow) -> list[str]:
    effect = (blow.is_better and maneuver.better_effect) or maneuver.effect
    if blow.is_better is None:
        return [f"Effect: {effect}"] if effect else []
    suit = SUIT_NAMES[maneuver.suit] if maneuver.suit else "any suit"
    needs = suit if maneuver.least is None else f"{suit}, {maneuver.least} or more"
    which = f"Better effect, for {needs}" if blow.is_better else f"Plain effect, as the better needs {needs}"
    return [f"{which}: {effect}" if effect else f"{which}."]
