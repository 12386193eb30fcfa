"""A table's state as it is sent to one device: whole, or as a patch to the one before."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, NotRequired, TypedDict, TypeVar, cast

from companion.journal.contests import contest_so_far
from companion.journal.permissions.reach import is_anothers_deck
from companion.journal.state_cache import has_heard_secrets
from companion.journal.undo_buttons import Undoable, undo_and_redo
from companion.journal.veil.states import Veil
from companion.journal.viewers import Seat
from companion.rules.effects import Json
from companion.rules.play.calls import Call
from companion.rules.play.fights import ShownFight
from companion.rules.play.sheets import Drawer
from companion.rules.state import State, Stray
from companion.schemas.json_schemas import AnySheet, AnyTable
from companion.service.common_parts import CommonPart, ShownDeck, common_part, common_part_before, common_part_now

Item = TypeVar("Item")


class You(TypedDict):
    """This device, and the characters that it plays."""

    device: str
    name: str
    role: str
    characters: list[str]
    decks: Annotated[list[str], "Those that it may draw from, shuffle and edit."]


class _AlwaysSent(TypedDict):
    id: str
    name: str
    game: str
    seq: int
    seating: Annotated[int, "Goes up when devices come, go or change characters."]
    table: AnyTable
    characters: dict[str, AnySheet]
    contests: Annotated[dict[str, Json], "The set-up of each contest that waits for a hand."]
    calls: Annotated[dict[str, Call], "Who each of those contests waits for."]
    fight: ShownFight | None
    decks: dict[str, ShownDeck]
    strays: list[Stray]
    you: You
    undo: NotRequired[Undoable | None]
    redo: NotRequired[Undoable | None]


class TableState(_AlwaysSent):
    drawers: list[Drawer]


class StatePatch(_AlwaysSent):
    """A state without the `characters`, `decks` and `drawers` that are as they were at seq `since`.

    It fits only the state that has that seq and the same `seating`.
    """

    since: int
    drawers: NotRequired[list[Drawer]]


def _with_audience(seat: Seat, contest: str, call: Call) -> Call:
    secrets = contest_so_far(seat, contest, seat.table.last_seq + 1).secrets if has_heard_secrets(seat) else []
    return replace(call, audience=secrets[-1]) if secrets else call


def shown_state(seat: Seat, past: State | None = None, *, with_undo: bool = True) -> TableState:
    """Finding what Undo and Redo would void takes several queries, so it can be left out."""
    common = common_part(Veil.of(seat), past) if past else common_part_now(seat)
    state, viewer = common.known, seat.viewer
    plays = [character for character in state.characters if viewer.plays(character)]
    decks = [key for key in state.decks if viewer.is_gm or not is_anothers_deck(seat, state, key)]
    shown: TableState = {
        "id": seat.table.id,
        "name": state.table["name"],
        "game": seat.table.game,
        "seq": seat.table.last_seq,
        "seating": viewer.seating,
        "table": state.table,
        "characters": state.characters,
        "contests": state.contests,
        "calls": {key: _with_audience(seat, key, call) for key, call in common.calls.items()},
        "drawers": common.drawers,
        "fight": common.fight,
        "decks": common.decks,
        "strays": state.strays,
        "you": {"device": viewer.device, "name": viewer.name, "role": viewer.role, "characters": plays, "decks": decks},
    }
    if with_undo:
        shown["undo"], shown["redo"] = undo_and_redo(seat)
    return shown


def as_patch(seat: Seat, state: TableState) -> StatePatch | TableState:
    """The seat's `state` now, as a patch to the one before the last entry where that can be made."""
    before = common_part_before(seat)
    return (before and patch_from(before, state["seq"] - 1, state)) or state


def patch_from(before: CommonPart, since: int, state: TableState) -> StatePatch | None:
    """A viewer's `state`, less what they were shown `before`. A patch only leaves out, so it tells no secret.

    None where a character or a deck has come or gone.
    """
    if ([*before.known.characters], [*before.decks]) != ([*state["characters"]], [*state["decks"]]):
        return None
    changed = {
        "characters": _changed(before.known.characters, state["characters"]),
        "decks": _changed(before.decks, state["decks"]),
    }
    patch = cast(StatePatch, {**state, **changed, "since": since})
    if state["drawers"] == before.drawers:
        del patch["drawers"]
    return patch


def _changed(before: Mapping[str, Item], now: Mapping[str, Item]) -> dict[str, Item]:
    return {key: item for key, item in now.items() if item is not before[key] and item != before[key]}
