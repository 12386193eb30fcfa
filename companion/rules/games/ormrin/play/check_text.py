"""The words for what counts in a check, for turns and for gear."""

from collections.abc import Sequence

from companion.rules.games.ormrin.sheets import Sheet
from companion.rules.text import count, listed

RECHARGES = "{name} recharges {gear}"
EFFICIENCY = "Its efficiency is a draw: {sum}."
TAKES_EASY_ACTION = "{name} takes an easy action"
ACTS_AT_ONCE = "{name} acts at the same time, and still has this turn."
HEALTHY_SAVES = "Healthy takes 1 off the harm."
JOIN_THE_ORDER = "Joining the order: {names}"
OVER_THE_LIMIT = "over the gear limit"
_ACTIONS = {1: "Easy action", 2: "Full action"}


def actions_taken(cost: int, left: int) -> tuple[str, str]:
    """A factor's name and effect."""
    if cost > left:
        return "Too few actions", f"this takes {cost}, with {left} left"
    return _ACTIONS.get(cost, count(cost, "easy action")), f"takes {cost} of {left}"


def too_few_actions(name: str, cost: int, left: int) -> str:
    return f"{name} has {count(left, 'easy action')} left, and this takes {cost}: wait for the next round."


def is_down(sheet: Sheet) -> str:
    """Why someone neither acts nor resists."""
    if sheet.get("object"):
        return f"{sheet['name']} is an object"
    return f"{sheet['name']} has no Health left" if sheet["health"] <= 0 else f"{sheet['name']} is unconscious"


def also_counted(name: str, damage: Sequence[str], armour: Sequence[str]) -> list[str]:
    """The traits that a side's sum does not name."""
    parts = [("damage", damage), ("armour", armour)]
    return [f"{name}’s {what} counts {listed(names)}." for what, names in parts if names]
