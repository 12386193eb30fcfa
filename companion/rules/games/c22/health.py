"""Damage, healing and Recovery."""

from typing import NotRequired, TypedDict

from companion.rules.effects import Add, Effect, Json
from companion.rules.outcomes import ActionError, Outcome, RuleError
from companion.rules.play.sheets import sheet_of
from companion.rules.state import State
from companion.rules.text import count


class Harm(TypedDict):
    character: str
    amount: int


class Healing(Harm):
    """`recovery` is how many Recovery points it costs."""

    recovery: int
    overrule: NotRequired[bool]


def condition(sheet: Json) -> str | None:
    """`dead`, `unconscious`, or None for someone who can act."""
    if sheet.get("mortal_wounds", 0) > 0:
        return "dead"
    return "unconscious" if sheet.get("health", 1) <= 0 else None


def wound(state: State, character: str, damage: int) -> tuple[list[Effect], list[str]]:
    """Take damage off a sheet that has Health. A blow stops at 0 Health; the next one kills."""
    sheet = sheet_of(state, character)
    if "health" not in sheet:
        return [], []
    name, health = sheet["name"], sheet["health"]
    if condition(sheet) == "dead":
        return [], [f"{name} is already dead."]
    if health <= 0:
        return [Add(("characters", character, "mortal_wounds"), 1)], [f"{name} was at 0 Health, and dies."]
    lost = min(damage, health)
    left = health - lost
    falls = f" {name} is unconscious, and any more damage kills." if not left else ""
    # Players read this too, and are not told how much the Dealer's characters have left.
    loss = f"{name} loses {lost} Health" if sheet.get("dealer") else f"{name}’s Health goes from {health} to {left}"
    return [Add(("characters", character, "health"), -lost)], [f"{loss}.{falls}"]


def _with_health(state: State, character: str) -> Json:
    sheet = sheet_of(state, character)
    if "health" not in sheet:
        raise ActionError(f"{sheet['name']}’s sheet has no Health yet: fill it in first.")
    return sheet


def harm(state: State, action: Harm) -> Outcome:
    """Damage from outside a turn, such as a fall or a spell. Armor is not taken off."""
    sheet = _with_health(state, action["character"])
    effects, lines = wound(state, action["character"], action["amount"])
    return Outcome(f"{sheet['name']} takes {action['amount']} damage", effects, lines)


def heal(state: State, action: Healing) -> Outcome:
    """Any amount, up to full Health."""
    character, points = action["character"], action["recovery"]
    sheet = _with_health(state, character)
    name, health, recovery = sheet["name"], sheet["health"], sheet.get("recovery", 0)
    if not action.get("overrule"):
        if condition(sheet) == "dead":
            raise RuleError(f"{name} is dead, and only the Dealer can undo that.")
        if points > recovery:
            raise RuleError(f"{name} has {count(recovery, 'Recovery point')} left: heal without spending any.")
    start = max(0, health)
    gain = action["amount"]
    if "max_health" in sheet:
        gain = min(gain, max(0, sheet["max_health"] - start))
    changes = {
        "health": start + gain - health,
        "recovery": -min(points, max(0, recovery)),
        "mortal_wounds": -sheet.get("mortal_wounds", 0),
    }
    effects = [Add(("characters", character, counter), amount) for counter, amount in changes.items() if amount]
    lines = [f"{count(points, 'Recovery point')} spent: {max(0, recovery - points)} left."] if points else []
    now = "" if sheet.get("dealer") else f": {start + gain} Health now"
    return Outcome(f"{name} heals {gain}{now}", effects, lines)
