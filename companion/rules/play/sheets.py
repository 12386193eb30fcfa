"""Reading and writing character sheets and the table's own fields, whatever the game."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired, TypedDict, TypeVar, cast

from companion.rules.actions import Nothing
from companion.rules.effects import Add, Effect, Json, Set
from companion.rules.outcomes import ActionError
from companion.rules.shapes import Clearable, Default, Key, Length, Mark, Name, with_defaults
from companion.rules.state import State
from companion.rules.text import listed

Shape = TypeVar("Shape")


MOST_COUNTERS = 20

TokenColour = Literal["red", "orange", "yellow", "green", "teal", "blue", "indigo", "violet", "pink", "brown"]


class NamedCounter(TypedDict):
    """With a `most`, it is shown as a clock."""

    name: Name
    value: Annotated[int, Default(0)]
    least: NotRequired[Clearable[int]]
    most: NotRequired[Clearable[int]]


Counters = Annotated[dict[Key, NamedCounter], Length(MOST_COUNTERS)]


class Character(TypedDict):
    """The base of every game's sheet, which adds its own `traits`."""

    name: Annotated[Name, Mark.PUBLIC]
    colour: NotRequired[Annotated[TokenColour, Mark.PUBLIC]]
    counters: NotRequired[Counters]
    group: NotRequired[Annotated[Clearable[Name], "Those of one group are brought on together."]]
    offstage: NotRequired[Annotated[bool, "Nothing of the character reaches a player or a shared screen."]]
    gm_notes: NotRequired[Annotated[str, "Only the GM reads these."]]
    veiled: NotRequired[
        Annotated[Literal["unhurt", "hurt", "down"], Mark.READ_ONLY, "In place of what the viewer may not know."]
    ]


class Table(TypedDict):
    """The base of every game's table."""

    name: str
    odds: bool
    archived: NotRequired[bool]
    pinned: NotRequired[Annotated[dict[Key, bool], "By the notes' ids."]]
    on_screen: NotRequired[Annotated[Key, "The id of the note on the shared screen."]]
    veil: NotRequired[Annotated[bool, "Players see only a name, a colour and `veiled` of the GM's characters."]]
    counters: NotRequired[Counters]


class PlainTable(Table):
    """The table of a game that has no house rules."""

    house_rules: Nothing


@dataclass(frozen=True)
class Drawer:
    """Someone who can draw, with the deck that they use by default. `condition` is a word for someone who is out."""

    character: str | None
    name: str
    deck: str | None = None
    npc: bool = False
    condition: str | None = None


def drawers_without_decks(state: State) -> list[Drawer]:
    return [Drawer(key, sheet["name"], npc=sheet.get("npc", False)) for key, sheet in state.characters.items()]


def table_of(state: State, _shape: type[Shape]) -> Shape:
    return cast(Shape, state.table)


def sheets_of(state: State, _shape: type[Shape]) -> Mapping[str, Shape]:
    return cast(Mapping[str, Shape], state.characters)


def sheet_of(state: State, character: str, shape: type[Shape]) -> Shape:
    if character not in state.characters:
        raise ActionError(f'This table has no character "{character}".')
    return sheets_of(state, shape)[character]


def name_of(state: State, character: str) -> str:
    return sheet_of(state, character, Character)["name"]


def sheet_inputs(state: State, characters: Iterable[str | None], *names: str) -> Json:
    """The named fields of these characters' sheets, as an outcome's `inputs`."""
    sheets = {character: sheet_of(state, character, Json) for character in characters if character is not None}
    used = {key: {name: sheet[name] for name in ("name", *names) if name in sheet} for key, sheet in sheets.items()}
    return {"characters": deepcopy(used)} if used else {}


def write_sheet(state: State, character: str, changes: Mapping[str, object], shape: type) -> list[Effect]:
    """Make a character from `changes` and the shape's defaults, or else set only the fields that differ."""
    if character not in state.characters:
        if not changes.get("name"):
            raise ActionError("A new character needs a name.")
        given = {name: value for name, value in changes.items() if value is not None}
        return [Set(("characters", character), with_defaults(shape, given))]
    sheet = state.characters[character]
    return [Set(("characters", character, name), value) for name, value in changes.items() if sheet.get(name) != value]


def cut_to_full(
    state: State, character: str, changes: Mapping[str, object], counter: str, label: str
) -> tuple[list[Effect], list[str]]:
    """Bring a counter down with its `max_` field, and say so, unless `changes` give it a new value too."""
    sheet, full = state.characters.get(character, {}), changes.get(f"max_{counter}")
    now = sheet.get(counter)
    if now is None or not isinstance(full, int) or changes.get(counter, now) != now:
        return [], []
    was = sheet.get(f"max_{counter}") or now
    if full >= was:
        return [], []
    # Not a Set, so that it holds for a viewer who misses a secret wound, and after a wound is corrected.
    cut = Add(("characters", character, counter), full - max(was, now), at_least=full)
    return [cut], [f"Any {label} above {full} is lost."]


def sheet_news(state: State, character: str, changes: Mapping[str, object], effects: Iterable[Effect]) -> str:
    """A headline for what `write_sheet` did."""
    name = changes.get("name") or name_of(state, character)
    if character not in state.characters:
        return f"{name} joins the table"
    fields = [effect.path[2] for effect in effects if isinstance(effect, Set) and effect.path[2:]]
    if "offstage" in fields and bool(changes["offstage"]) != bool(state.characters[character].get("offstage")):
        return f"{name} {'goes offstage' if changes['offstage'] else 'comes on stage'}"
    if fields == ["gm_notes"]:
        return f"The GM’s notes on {name} change"
    changed = [field.replace("_", " ") for field in fields if field not in ("gm_notes", "offstage")]
    return f"{name}’s sheet changes: {listed(changed)}" if changed else f"{name}’s sheet stays as it was"
