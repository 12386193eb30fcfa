"""The shape of a campaign's story: game sessions, scenes, stars, and putting the table away.

Apart from archiving, these change nothing at the table. The review reads them from their actions.
"""

from typing import NotRequired, TypedDict

from companion.rules.effects import Json, Set
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.state import State

# Kinds that remark on play without being play: they start no session, and an archived table still takes them.
ASIDES = ("note", "star", "scene", "name_session", "settings", "archive")


class Beginning(TypedDict):
    name: NotRequired[str]


class Named(TypedDict):
    name: str


class Starring(TypedDict):
    starred: bool


class Archiving(TypedDict):
    archived: bool


def begin_session(state: State, action: Beginning) -> Outcome:
    return Outcome(f"A new session begins: {action['name']}" if "name" in action else "A new session begins")


def name_session(state: State, action: Named) -> Outcome:
    return Outcome(f"The session is called {action['name']}")


def begin_scene(state: State, action: Named) -> Outcome:
    return Outcome(f"Scene: {action['name']}")


def star(state: State, action: Starring) -> Outcome:
    """The headline does not quote the starred entry, which may be a secret."""
    return Outcome("A moment is starred" if action["starred"] else "A star is taken off")


def archive(state: State, action: Archiving) -> Outcome:
    if action["archived"]:
        return Outcome("The table is archived", [Set(("table", "archived"), True)])
    return Outcome("The table is back in play", [Set(("table", "archived"), None)])


def check_in_play(state: State, action: Json) -> None:
    if state.table.get("archived") and action["kind"] not in ASIDES:
        raise ActionError("This table is archived. To play on, the GM brings it back from the menu.")
