"""Losing and regaining Health."""

from typing import Annotated

from companion.rules.actions import OnCharacter
from companion.rules.effects import Add, Effect
from companion.rules.games.c22.fight.encounters import EncounterFight
from companion.rules.games.c22.sheets import Sheet, condition
from companion.rules.outcomes import ActionError, Outcome, RuleError, Total
from companion.rules.play.sheets import sheet_of
from companion.rules.shapes import Count, Default, Range
from companion.rules.state import State
from companion.rules.text import count


class Harm(OnCharacter):
    amount: Annotated[int, Range(1)]


class Heal(OnCharacter):
    amount: Count
    recovery: Annotated[Count, Default(0), "Recovery points spent."]


def wound(state: State, character: str, damage: int) -> tuple[list[Effect], list[Total]]:
    """Take damage off a sheet that has Health. A blow stops at 0 Health; the next one kills."""
    sheet, told = sheet_of(state, character, Sheet), [Total("wound", character, "health")]
    if "health" not in sheet:
        return [], []
    path = ("characters", character)
    # If the blow that knocked them out is undone or corrected, this one is an ordinary wound.
    kills = [Add((*path, "mortal_wounds"), 1, at_most=1, only_at_zero="health")] if condition(sheet) else []
    return [*kills, Add((*path, "health"), -damage, at_least=0)], told


def _with_health(state: State, character: str) -> Sheet:
    sheet = sheet_of(state, character, Sheet)
    if "health" not in sheet:
        raise ActionError(f"{sheet['name']}’s sheet has no Health yet: fill it in first.")
    return sheet


def harm(state: State, action: Harm) -> Outcome:
    """Damage from outside a turn, such as a fall or a spell. Armor is not taken off."""
    name = _with_health(state, action["character"])["name"]
    wounds, health = wound(state, action["character"], action["amount"])
    moving_on, worn_off = EncounterFight(state).move_on(wounds)
    return Outcome(f"{name} takes {action['amount']} damage", [*wounds, *moving_on], [*health, *worn_off])


def heal(state: State, action: Heal) -> Outcome:
    """Any amount, counted from 0 at the lowest, and up to full Health."""
    key, amount, points = action["character"], action["amount"], action["recovery"]
    sheet, path = _with_health(state, key), ("characters", key)
    name, recovery = sheet["name"], sheet["recovery"]
    if not action.get("overrule"):
        if condition(sheet) == "dead":
            raise RuleError(f"{name} is dead, and only the Dealer can undo that.")
        if points > recovery:
            raise RuleError(f"{name} has {count(recovery, 'Recovery point')} left: heal without spending any.")
    changes = [
        Add((*path, "health"), max(0, -sheet["health"]), at_most=0),
        Add((*path, "health"), amount, at_most=sheet.get("max_health")),
        Add((*path, "recovery"), -points, at_least=0),
        Add((*path, "mortal_wounds"), -sheet.get("mortal_wounds", 0), at_least=0),
    ]
    return Outcome(
        f"{name} heals up to {amount}",
        [change for change in changes if change.amount],
        [Total("recovery", key, "recovery", f"{count(points, 'Recovery point')} spent")] if points else [],
        headline_total=Total("healing", key, "health"),
    )
