"""Reading and writing character sheets, whatever the game."""

from collections.abc import Iterable
from copy import deepcopy

from companion.rules.effects import Effect, Json, Set
from companion.rules.outcomes import ActionError
from companion.rules.state import State
from companion.rules.text import listed


def sheet_of(state: State, character: str) -> Json:
    if character not in state.characters:
        raise ActionError(f'This table has no character "{character}".')
    return state.characters[character]


def sheet_inputs(state: State, characters: Iterable[str | None], *names: str) -> Json:
    """The named fields of these characters' sheets, as an outcome's `inputs`."""
    sheets = {character: sheet_of(state, character) for character in characters if character is not None}
    used = {key: {name: sheet[name] for name in ("name", *names) if name in sheet} for key, sheet in sheets.items()}
    return {"characters": deepcopy(used)} if used else {}


def write_sheet(state: State, character: str, changes: Json, blank: Json) -> list[Effect]:
    """Make a character from `blank` and `changes`, or else set only the fields that differ."""
    if character not in state.characters:
        if not changes.get("name"):
            raise ActionError("A new character needs a name.")
        return [Set(("characters", character), blank | changes)]
    sheet = state.characters[character]
    return [Set(("characters", character, name), value) for name, value in changes.items() if sheet.get(name) != value]


def sheet_news(state: State, character: str, changes: Json, effects: Iterable[Effect]) -> str:
    """A headline for what `write_sheet` did."""
    name = changes.get("name") or state.characters[character]["name"]
    if character not in state.characters:
        return f"{name} joins the table"
    changed = [effect.path[2].replace("_", " ") for effect in effects if isinstance(effect, Set) and effect.path[2:]]
    return f"{name}’s sheet changes: {listed(changed)}" if changed else f"{name}’s sheet stays as it was"
