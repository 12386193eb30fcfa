"""The counters that a set-up gives to the table and to each player's character."""

from collections.abc import Mapping

from companion.rules.effects import Effect, Set
from companion.rules.games.plain.parts import CounterRule
from companion.rules.games.plain.sheets import Sheet, Table, parts_of
from companion.rules.outcomes import ActionError
from companion.rules.play.sheets import MOST_COUNTERS, NamedCounter, sheets_of, table_of
from companion.rules.state import State


def changed(state: State, new: Mapping[str, CounterRule]) -> list[Effect]:
    """The effects of changing the set-up's counters to these. Those that were added in play stay."""
    old = parts_of(state).get("counters", {})
    rules = {key: rule for key, rule in new.items() if rule != old.get(key)}
    gone = {key: rule["on"] for key, rule in old.items() if key not in new or new[key]["on"] != rule["on"]}
    holders: dict[tuple[str, ...], Mapping[str, NamedCounter]] = {
        ("table",): table_of(state, Table).get("counters", {})
    }
    for character, sheet in sheets_of(state, Sheet).items():
        if not sheet.get("npc"):
            holders["characters", character] = sheet.get("counters", {})
    effects: list[Effect] = []
    for path, has in holders.items():
        kept = {key: counter for key, counter in has.items() if gone.get(key) != path[0]}
        effects += [Set((*path, "counters", key), None) for key in has if key not in kept]
        effects += given(path, kept, rules)
    return effects


def given(path: tuple[str, ...], has: Mapping[str, NamedCounter], rules: Mapping[str, CounterRule]) -> list[Effect]:
    """Give the table or a character these counters. One that it has already keeps its value, within the new limits."""
    own = {key: rule for key, rule in rules.items() if rule["on"] == path[0]}
    if len({*has, *own}) > MOST_COUNTERS:
        raise ActionError(f"A sheet or a table holds at most {MOST_COUNTERS} counters: take one off first.")
    return [Set((*path, "counters", key), _counter(rule, has.get(key, rule)["value"])) for key, rule in own.items()]


def _counter(rule: CounterRule, value: int) -> dict[str, object]:
    if _within_limits(rule, rule["value"]) != rule["value"]:
        raise ActionError(f"{rule['name']} must start between its least and its most.")
    limits = {name: limit for name in ("least", "most") if (limit := rule.get(name)) is not None}
    return {"name": rule["name"], "value": _within_limits(rule, value), **limits}


def _within_limits(rule: CounterRule, value: int) -> int:
    least, most = rule.get("least"), rule.get("most")
    if least is not None and value < least:
        return least
    return value if most is None else min(value, most)
