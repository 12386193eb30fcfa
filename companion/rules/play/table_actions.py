"""The actions that every table takes: settings, adjusting a sheet, retiring a character and calling off a contest."""

from typing import Annotated, NotRequired

from companion.rules.actions import Action, OnCharacter
from companion.rules.effects import Add, Effect, Json, Move, Set
from companion.rules.game import Game
from companion.rules.outcomes import ActionError, Outcome, Total
from companion.rules.play.sheets import name_of, sheet_of
from companion.rules.shapes import Key, Name, Remark
from companion.rules.state import State
from companion.rules.text import listed


class Settings(Action, total=False):
    name: Name
    house_rules: dict[Key, object]
    odds: bool
    veil: Annotated[bool, "Keep the sheets of the GM's characters from players and shared screens."]


class Adjust(OnCharacter):
    counter: Key
    amount: NotRequired[int]
    to_full: NotRequired[Annotated[bool, "In place of an amount. It stays full whatever is corrected before it."]]
    reason: NotRequired[Remark]


class Abandon(Action):
    contest: Key


def open_table(game: Game, name: str, *, veil: bool = False) -> Outcome:
    """A table's opening entry. It stores today's defaults, so that a later release cannot change them."""
    house_rules = {key: rule.default for key, rule in game.house_rules.items()}
    settings = {"name": name, "house_rules": house_rules, "odds": True} | ({"veil": True} if veil else {})
    effects = [Set(("table", key), value) for key, value in settings.items()]
    return Outcome(f"{name} opens, playing {game.name}", [*effects, *game.opening])


def change_settings(game: Game, state: State, action: Settings) -> Outcome:
    effects, changes = [], []
    if "name" in action:
        effects.append(Set(("table", "name"), action["name"]))
        changes.append(f"the table is called {action['name']}")
    if "odds" in action:
        effects.append(Set(("table", "odds"), action["odds"]))
        changes.append("odds are shown" if action["odds"] else "odds are hidden")
    if "veil" in action:
        effects.append(Set(("table", "veil"), action["veil"]))
        changes.append(f"the GM’s sheets are {'hidden' if action['veil'] else 'shown'}")
    for key, value in action.get("house_rules", {}).items():
        effects.append(Set(("table", "house_rules", key), value))
        changes.append(_house_rule_in_words(game, key, value))
    if not effects:
        raise ActionError("Give a name, house rules, odds or the veil to change.")
    return Outcome(f"Settings: {listed(changes)}", effects)


def _house_rule_in_words(game: Game, key: str, value: object) -> str:
    if key not in game.house_rules:
        raise ActionError(f'{game.name} has no house rule "{key}".')
    rule = game.house_rules[key]
    rule.check(value)
    return f"{rule.name}: {rule.choices.get(str(value), value)}".lower()


def adjust(game: Game, state: State, action: Adjust) -> Outcome:
    character, key = action["character"], action["counter"]
    sheet, path = sheet_of(state, character, Json), ("characters", character, key)
    if key not in game.adjustable:
        raise ActionError(f'"{key}" is not a counter in {game.name}.')
    if ("amount" in action) == action.get("to_full", False):
        raise ActionError("Either give an amount or restore it to full.")
    counter, reason = game.adjustable[key], [action["reason"]] if "reason" in action else []
    full = sheet.get(counter.full or "")
    effect: Effect
    if "amount" in action:
        amount = action["amount"]
        # Healing that did not pass the maximum must not pass it once an earlier wound is corrected.
        effect = Add(path, amount, at_most=full if full and amount > 0 and sheet.get(key, 0) + amount <= full else None)
        headline = f"{sheet['name']} {'loses' if amount < 0 else 'gains'} {abs(amount)} {counter.name}"
    elif full is None:
        raise ActionError(f"{sheet['name']} has no maximum for {counter.name}: give an amount.")
    else:
        effect, headline = Set(path, full), f"{sheet['name']} is back to full {counter.name}"
    return Outcome(headline, [effect], reason, headline_total=Total("now", character, key))


def retire(state: State, action: OnCharacter) -> Outcome:
    """The character's decks stay at the table."""
    name = name_of(state, action["character"])
    return Outcome(f"{name} leaves the table", [Set(("characters", action["character"]), None)])


def abandon(state: State, action: Abandon) -> Outcome:
    """Call off an open contest. Its `laid` field, from deck to cards, says what it has on the table."""
    if action["contest"] not in state.contests:
        raise ActionError("That contest is no longer open.")
    laid = state.contests[action["contest"]].get("laid", {})
    effects: list[Effect] = [Move(deck, cards, "table", "discard") for deck, cards in laid.items() if cards]
    return Outcome(
        "The contest is called off",
        [*effects, Set(("contests", action["contest"]), None)],
        instructions=["Discard the cards that were drawn for it."] if effects else [],
    )
