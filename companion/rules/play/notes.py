"""Notes, and keeping them at hand: pinned, or large on the shared screen.

A note's words stay in its action alone, so that erasing them there erases them everywhere. The table keeps only ids.
"""

from typing import Annotated, NotRequired, TypedDict

from companion.rules.actions import Action
from companion.rules.effects import Effect, Set
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.shapes import Check, EntryId, Name
from companion.rules.state import State
from companion.rules.text import check_not_blank


class Placing(TypedDict, total=False):
    pinned: Annotated[bool, "At hand on every device that may see the note."]
    on_screen: Annotated[bool, "Large on the shared screen, in place of any other. Only the GM may set it."]


class Note(Action, Placing):
    text: Annotated[str, Check(check_not_blank)]
    title: NotRequired[Name]
    about: NotRequired[Annotated[EntryId, "The entry that the note is on."]]
    copy_of: NotRequired[Annotated[EntryId, "The note that this shows to more people. They are erased together."]]


class Pin(Action, Placing):
    note: EntryId


def note(state: State, action: Note) -> Outcome:
    # A preview may have no id.
    return Outcome("Note", _placed(state, action.get("id", "note"), action))


def pin(state: State, action: Pin) -> Outcome:
    words = {
        "pinned": {True: "is pinned", False: "is unpinned"},
        "on_screen": {True: "goes up on the shared screen", False: "comes off the shared screen"},
    }
    if not (news := [told[bool(action.get(field))] for field, told in words.items() if field in action]):
        raise ActionError("Say whether the note is `pinned`, or whether it is `on_screen`.")
    return Outcome(f"A note {' and '.join(news)}", _placed(state, action["note"], action))


def _placed(state: State, key: str, placing: Placing) -> list[Effect]:
    effects: list[Effect] = []
    if placing.get("pinned") or ("pinned" in placing and key in state.table.get("pinned", {})):
        effects.append(Set(("table", "pinned", key), placing["pinned"] or None))
    if placing.get("on_screen") or ("on_screen" in placing and key == state.table.get("on_screen")):
        effects.append(Set(("table", "on_screen"), key if placing["on_screen"] else None))
    return effects
