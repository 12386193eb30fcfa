"""The actions that structure a campaign's story: sessions, scenes, stars, and archiving the table.

Apart from archiving and the traits that a scene ends, these change nothing at the table.
The review reads them from their actions.
"""

from typing import Annotated, NotRequired

from companion.rules.actions import Sent
from companion.rules.effects import Json, Set
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play.traits import wear_off
from companion.rules.shapes import Default, EntryId, Name
from companion.rules.state import State

# These kinds are not play: they start no session, and an archived table still takes them.
ASIDES = ("note", "pin", "star", "scene", "name_session", "settings", "archive", "accept")


class BeginSession(Sent, total=False):
    name: Name


class NameSession(Sent):
    about: Annotated[EntryId, "The session's id."]
    name: Name


class BeginScene(Sent):
    name: Name
    about: NotRequired[Annotated[EntryId, "The earlier entry that the scene began with. By default it begins now."]]


class Star(Sent):
    about: EntryId
    starred: Annotated[bool, Default(True)]


class Archive(Sent):
    archived: Annotated[bool, Default(True)]


def begin_session(state: State, action: BeginSession) -> Outcome:
    return Outcome(f"A new session begins: {action['name']}" if "name" in action else "A new session begins")


def name_session(state: State, action: NameSession) -> Outcome:
    return Outcome(f"The session is called {action['name']}")


def begin_scene(state: State, action: BeginScene) -> Outcome:
    """A scene that is marked afterwards ends no trait."""
    return Outcome(f"Scene: {action['name']}", *wear_off(state, [] if "about" in action else ["scene"]))


def star(state: State, action: Star) -> Outcome:
    """The headline does not quote the starred entry, which may be a secret."""
    return Outcome("A moment is starred" if action["starred"] else "A star is taken off")


def archive(state: State, action: Archive) -> Outcome:
    if action["archived"]:
        return Outcome("The table is archived", [Set(("table", "archived"), True)])
    return Outcome("The table is back in play", [Set(("table", "archived"), None)])


def check_in_play(state: State, action: Json) -> None:
    if state.table.get("archived") and action["kind"] not in ASIDES:
        raise ActionError("This table is archived. To play on, the GM brings it back from the menu.")
