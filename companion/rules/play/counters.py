"""Named counters, on a character or on the table."""

from collections.abc import Mapping
from typing import NotRequired

from companion.rules.actions import Action
from companion.rules.effects import Add, Set
from companion.rules.outcomes import ActionError, Outcome, Total
from companion.rules.play.sheets import MOST_COUNTERS, Character, NamedCounter, Table, sheet_of, table_of
from companion.rules.shapes import LARGEST_NUMBER, Changes, Key, Remark
from companion.rules.state import State
from companion.rules.text import figure


class OnCounter(Action):
    """With no `character`, the counter is the table's."""

    character: NotRequired[Key]
    counter: Key


class WriteCounter(OnCounter):
    changes: Changes[NamedCounter]


class CountUp(OnCounter):
    amount: int
    reason: NotRequired[Remark]


def write_counter(state: State, action: WriteCounter) -> Outcome:
    """Make a counter, or change the fields given."""
    whose, counters, path = _holder(state, action)
    old, changes = counters.get(action["counter"]), action["changes"]
    new = old | changes if old else changes
    if "name" not in new:
        raise ActionError("A new counter needs a name.")
    if not old and len(counters) >= MOST_COUNTERS:
        raise ActionError(f"A sheet or a table holds at most {MOST_COUNTERS} counters: take one off first.")
    for direction in (-1, 1):
        _check_limit(new, new.get("value", 0), direction)
    if not old:
        given = {field: value for field, value in changes.items() if value is not None}
        return Outcome(f"{whose} {new['name']} starts at {figure(new.get('value', 0))}", [Set(path, given)])
    effects = [Set((*path, field), value) for field, value in changes.items() if old.get(field) != value]
    if new["value"] != old["value"]:
        return Outcome(f"{whose} {new['name']} is set to {figure(new['value'])}", effects)
    return Outcome(f"{whose} {new['name']} {'changes' if effects else 'stays as it was'}", effects)


def count_up(state: State, action: CountUp) -> Outcome:
    whose, counter, path = _named_counter(state, action)
    amount = action["amount"]
    if not amount:
        raise ActionError("Give an amount other than 0.")
    _check_limit(counter, counter["value"] + amount, amount)
    character = action.get("character")
    return Outcome(
        f"{whose} {counter['name']} goes {'down' if amount < 0 else 'up'} by {abs(amount)}",
        [Add((*path, "value"), amount, counter.get("least"), counter.get("most"))],
        [action["reason"]] if "reason" in action else [],
        headline_total=Total("counted", character or "table", path[-1], root="characters" if character else "table"),
    )


def drop_counter(state: State, action: OnCounter) -> Outcome:
    whose, counter, path = _named_counter(state, action)
    return Outcome(f"{whose} {counter['name']} is no longer counted", [Set(path, None)])


def _check_limit(counter: NamedCounter, value: int, direction: int) -> None:
    """Only the limit ahead is checked: a correction may have left the counter past the other one."""
    least, most = counter.get("least"), counter.get("most")
    least, most = -LARGEST_NUMBER if least is None else least, LARGEST_NUMBER if most is None else most
    if direction < 0 and value < least:
        raise ActionError(f"{counter['name']} cannot go below {figure(least)}.")
    if direction > 0 and value > most:
        raise ActionError(f"{counter['name']} cannot go above {figure(most)}.")


def _holder(state: State, action: OnCounter) -> tuple[str, Mapping[str, NamedCounter], tuple[str, ...]]:
    if "character" not in action:
        return "The table’s", table_of(state, Table).get("counters", {}), ("table", "counters", action["counter"])
    sheet = sheet_of(state, action["character"], Character)
    return (
        f"{sheet['name']}’s",
        sheet.get("counters", {}),
        ("characters", action["character"], "counters", action["counter"]),
    )


def _named_counter(state: State, action: OnCounter) -> tuple[str, NamedCounter, tuple[str, ...]]:
    whose, counters, path = _holder(state, action)
    if action["counter"] not in counters:
        raise ActionError(f'There is no counter "{action["counter"]}".')
    return whose, counters[action["counter"]], path
