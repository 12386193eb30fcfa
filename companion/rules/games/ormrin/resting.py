"""Stamina over time: the end of a conflict, rests, and a new game day."""

from typing import Literal

from companion.rules.effects import Add, Effect, Json, Set
from companion.rules.games.ormrin import reminders
from companion.rules.games.ormrin.beings import person_of
from companion.rules.games.ormrin.costs import tire
from companion.rules.games.ormrin.sheets import USES_A_DAY, OnCharacters, fresh_day, sheets_for
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play.sheets import sheet_inputs, sheet_of
from companion.rules.state import State
from companion.rules.text import figure, listed


class Resting(OnCharacters):
    length: Literal["short", "long"]


class Waking(OnCharacters, total=False):
    long_rest: bool


def end_conflict(state: State, action: OnCharacters) -> Outcome:
    """Those named, or else all who drew for initiative, lose 1 Stamina."""
    conflict = state.table.get("conflict")
    if conflict is None and not action.get("characters"):
        raise ActionError("Nobody has drawn for initiative: say which characters were in the conflict.")
    order = conflict["order"] if conflict else []
    fought = [each["character"] for each in order if each.get("character") in state.characters]
    characters = list(dict.fromkeys(action.get("characters", fought)))
    effects: list[Effect] = [Set(("table", "conflict"), None)]
    explanation = []
    for character in characters:
        tiring, lines = tire(character, sheet_of(state, character), ["the conflict"], strained=True)
        effects += tiring
        explanation += lines
    names = listed(state.characters[character]["name"] for character in characters)
    return Outcome(
        "The conflict is over" + (f": 1 Stamina less for {names}" if characters else ""),
        effects,
        explanation,
        ["Take a short rest, or the next action that is not easy costs 1 more."] if characters else [],
        inputs=sheet_inputs(state, characters, "stamina", "strain"),
    )


def rest(state: State, action: Resting) -> Outcome:
    sheets = sheets_for(state, action)
    effects, explanation = _rest(sheets, action["length"])
    return Outcome(
        f"A {action['length']} rest for {listed(sheet['name'] for sheet in sheets.values())}",
        effects,
        explanation,
        inputs=sheet_inputs(state, sheets, "stamina", "max_stamina"),
    )


def new_day(state: State, action: Waking) -> Outcome:
    """Effort and songs come back, and Stamina too after a `long_rest`. Healing is left to the table."""
    sheets = sheets_for(state, action)
    effects, explanation = _rest(sheets, "long") if action.get("long_rest") else ([], [])
    effects += [Set(("characters", key, counter), uses) for key in sheets for counter, uses in fresh_day().items()]
    hurt = [sheet for sheet in sheets.values() if sheet["health"] < sheet["max_health"]]
    return Outcome(
        "A new day, after a long rest" if action.get("long_rest") else "A new day",
        effects,
        [f"Effort is back to {USES_A_DAY} on each attribute, and songs to {USES_A_DAY}.", *explanation],
        [f"{sheet['name']} is hurt. {reminders.healing(person_of(sheet))}" for sheet in hurt],
        inputs=sheet_inputs(state, sheets, "stamina", "max_stamina", "health", "max_health", "being", "canine"),
    )


def _rest(sheets: dict[str, Json], length: str) -> tuple[list[Effect], list[str]]:
    effects: list[Effect] = []
    lines = []
    for key, sheet in sheets.items():
        name, stamina, full = sheet["name"], sheet["stamina"], sheet["max_stamina"]
        effects.append(Set(("characters", key, "strain"), 0))
        if length == "long":
            # Not a difference: it is full afterwards, whatever is later corrected before it.
            effects.append(Set(("characters", key, "stamina"), full))
            if stamina != full:
                lines.append(f"{name}’s Stamina is back to {full}.")
        elif stamina <= 1:
            lines.append(f"{name}’s Stamina stays at {figure(stamina)}: at 1 or less, only a long rest helps.")
        elif stamina < full:
            effects.append(Add(("characters", key, "stamina"), 1))
            lines.append(f"{name}’s Stamina: {stamina} + 1 = {stamina + 1}.")
    return effects, lines
