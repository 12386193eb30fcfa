"""Stamina over time: the end of a conflict, rests, and a new game day."""

from collections.abc import Mapping
from typing import Annotated, Literal

from companion.rules.actions import Action
from companion.rules.effects import Add, Effect, Set
from companion.rules.games.ormrin import text
from companion.rules.games.ormrin.sheets import EFFORT, USES_A_DAY, Sheet, Table, adding, sheets_for
from companion.rules.outcomes import ActionError, Outcome, Total
from companion.rules.play.sheets import sheet_inputs, sheet_of, table_of
from companion.rules.play.traits import wear_off
from companion.rules.shapes import Key, Length
from companion.rules.state import State


class OnCharacters(Action, total=False):
    characters: Annotated[list[Key], Length(300)]


class Rest(OnCharacters):
    length: Literal["short", "long"]


class NewDay(OnCharacters, total=False):
    long_rest: bool


def end_conflict(state: State, action: OnCharacters) -> Outcome:
    """Those named, or else all who drew for initiative, lose 1 Stamina."""
    conflict = table_of(state, Table).get("conflict")
    if conflict is None and not action.get("characters"):
        raise ActionError("Nobody has drawn for initiative: say which characters were in the conflict.")
    fought = [x["character"] for x in (conflict["order"] if conflict else []) if x.get("character") in state.characters]
    sheets = {key: sheet_of(state, key, Sheet) for key in action.get("characters", fought)}
    tiring: list[Effect] = []
    for key in sheets:
        tiring += [*adding(key, {"stamina": -1}), Add(("characters", key, "strain"), 1, at_most=1)]
    return Outcome(
        text.CONFLICT_TIRES.format(names=text.names(sheets)) if sheets else text.CONFLICT_OVER,
        [Set(("table", "conflict"), None), *tiring],
        [Total("stamina", key, "stamina", "the conflict") for key in sheets],
        [text.TAKE_A_REST] if sheets else [],
        inputs=sheet_inputs(state, sheets),
    )


def _resting(state: State, action: OnCharacters) -> dict[str, Sheet]:
    """Those named, or else everyone but the objects."""
    everyone = [key for key, sheet in state.characters.items() if not sheet.get("object")]
    return sheets_for(state, action.get("characters", everyone))


def rest(state: State, action: Rest) -> Outcome:
    sheets = _resting(state, action)
    headline = text.RESTS[action["length"]].format(names=text.names(sheets))
    inputs = sheet_inputs(state, sheets, "stamina", "max_stamina")
    return Outcome(headline, *_rest(state, sheets, action["length"]), inputs=inputs)


def new_day(state: State, action: NewDay) -> Outcome:
    """The calendar stays where it is, so nobody heals."""
    sheets = _resting(state, action)
    effects, totals = wake(state, sheets, long_rest=action.get("long_rest", False))
    return Outcome(
        text.NEW_DAY_RESTED if action.get("long_rest") else text.NEW_DAY,
        effects,
        [text.REFRESHED, *totals],
        [Total("hurt", key, "health") for key in sheets],
        inputs=sheet_inputs(state, sheets, "max_stamina"),
    )


def wake(state: State, sheets: Mapping[str, Sheet], *, long_rest: bool) -> tuple[list[Effect], list[Total]]:
    """Effort and songs come back, and Stamina too after a `long_rest`."""
    effects, totals = _rest(state, sheets, "long") if long_rest else ([], [])
    daily = [Set(("characters", key, counter), USES_A_DAY) for key in sheets for counter in (*EFFORT.values(), "songs")]
    return [*effects, *daily], totals


def _rest(
    state: State, sheets: Mapping[str, Sheet], length: Literal["short", "long"]
) -> tuple[list[Effect], list[Total]]:
    """Neither rest takes Stamina past its maximum, whatever is later corrected before it."""
    effects, ended = wear_off(state, ["rest"], (key for key, sheet in sheets.items() if not sheet.get("offstage")))
    for key, sheet in sheets.items():
        effects.append(Set(("characters", key, "strain"), 0))
        if length == "long":
            effects.append(Set(("characters", key, "stamina"), sheet["max_stamina"]))
        elif sheet["stamina"] > 1:
            effects.append(Add(("characters", key, "stamina"), 1, at_most=sheet["max_stamina"]))
    return effects, [*(Total(f"{length}_rest", key, "stamina") for key in sheets), *ended]
