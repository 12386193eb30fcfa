"""Keeping a table: notes, settings, counters and leaving, whatever the game."""

from typing import NotRequired, TypedDict

from companion.rules.effects import Add, Effect, Json, Move, Set
from companion.rules.game import Game
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play.sheets import sheet_of
from companion.rules.state import State
from companion.rules.text import listed


class Settings(TypedDict, total=False):
    name: str
    house_rules: dict[str, str | int]
    odds: bool


class OnCharacter(TypedDict):
    character: str


class Adjusting(OnCharacter):
    counter: str
    amount: int
    reason: NotRequired[str]


class Abandoning(TypedDict):
    contest: str


def open_table(game: Game, name: str) -> Outcome:
    """A table's opening entry. It stores today's defaults, so that a later release cannot change them."""
    house_rules = {key: rule.default for key, rule in game.house_rules.items()}
    settings = {"name": name, "house_rules": house_rules, "odds": True}
    effects = [Set(("table", key), value) for key, value in settings.items()]
    return Outcome(f"{name} opens, playing {game.name}", [*effects, *game.opening])


def note(state: State, action: Json) -> Outcome:
    """The text stays in the action alone, so that erasing it there erases it everywhere."""
    return Outcome("Note")


def change_settings(game: Game, state: State, action: Settings) -> Outcome:
    effects, changes = [], []
    if "name" in action:
        effects.append(Set(("table", "name"), action["name"]))
        changes.append(f"the table is called {action['name']}")
    if "odds" in action:
        effects.append(Set(("table", "odds"), action["odds"]))
        changes.append("odds are shown" if action["odds"] else "odds are hidden")
    for key, value in action.get("house_rules", {}).items():
        effects.append(Set(("table", "house_rules", key), value))
        changes.append(_house_rule_in_words(game, key, value))
    if not effects:
        raise ActionError("Give a name, house rules or odds to change.")
    return Outcome(f"Settings: {listed(changes)}", effects)


def _house_rule_in_words(game: Game, key: str, value: str | int) -> str:
    if key not in game.house_rules:
        raise ActionError(f'{game.name} has no house rule "{key}".')
    rule = game.house_rules[key]
    if isinstance(value, str) and value in rule.choices:
        return f"{rule.name}: {rule.choices[value]}".lower()
    if type(value) is int and value in rule.span:
        return f"{rule.name}: {value}".lower()
    allowed = ", ".join(rule.choices) or f"a whole number from {rule.span[0]} to {rule.span[-1]}"
    raise ActionError(f'"{value}" is no value for the house rule "{key}": use {allowed}.')


def adjust(game: Game, state: State, action: Adjusting) -> Outcome:
    sheet, counter, amount = sheet_of(state, action["character"]), action["counter"], action["amount"]
    if counter not in game.counters:
        raise ActionError(f'"{counter}" is not a counter in {game.name}.')
    change = f"{'loses' if amount < 0 else 'gains'} {abs(amount)} {game.counters[counter]}"
    return Outcome(
        f"{sheet['name']} {change}: {sheet.get(counter, 0) + amount} now",
        [Add(("characters", action["character"], counter), amount)],
        [action["reason"]] if action.get("reason") else [],
    )


def retire(state: State, action: OnCharacter) -> Outcome:
    """Decks exist apart from characters, so the character's stay."""
    name = sheet_of(state, action["character"])["name"]
    return Outcome(f"{name} leaves the table", [Set(("characters", action["character"]), None)])


def abandon(state: State, action: Abandoning) -> Outcome:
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
