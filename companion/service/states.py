"""A table's state as it is sent to one device."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, NotRequired, TypedDict, cast

from companion.journal.contests import contest_so_far
from companion.journal.permissions.reach import is_anothers_deck
from companion.journal.state_cache import current_state, has_heard_secrets
from companion.journal.undo_buttons import Undoable, undo_and_redo
from companion.journal.veil.states import Veil
from companion.journal.viewers import Seat
from companion.rules.decks import DeckJson
from companion.rules.effects import Json
from companion.rules.play.calls import Call
from companion.rules.play.fights import ShownFight
from companion.rules.play.held import held_by_deck
from companion.rules.play.sheets import Drawer
from companion.rules.resolving import calls_in
from companion.rules.state import State, Stray
from companion.schemas.json_schemas import AnySheet, AnyTable


class ShownDeck(DeckJson):
    name: str
    owner: NotRequired[str | None]
    held: NotRequired[Annotated[int, "How many cards of its draw pile are in characters' hands."]]
    prompt_count: NotRequired[Annotated[int, "The texts are too long to send with every state."]]


class You(TypedDict):
    """This device, and the characters that it plays."""

    device: str
    name: str
    role: str
    characters: list[str]
    decks: Annotated[list[str], "Those that it may draw from, shuffle and edit."]


class TableState(TypedDict):
    id: str
    name: str
    game: str
    seq: int
    seating: Annotated[int, "Goes up when devices come, go or change characters."]
    table: AnyTable
    characters: dict[str, AnySheet]
    contests: Annotated[dict[str, Json], "The set-up of each contest that waits for a hand."]
    calls: Annotated[dict[str, Call], "Who each of those contests waits for."]
    drawers: list[Drawer]
    fight: ShownFight | None
    decks: dict[str, ShownDeck]
    strays: list[Stray]
    you: You
    undo: NotRequired[Undoable | None]
    redo: NotRequired[Undoable | None]


def shown_decks(state: State) -> dict[str, ShownDeck]:
    shown, held = {}, held_by_deck(state)
    for key, deck in state.decks.items():
        label = {**state.fields["decks"][key], **deck.to_json()}
        counts = {"held": held[key], "prompt_count": len(label.pop("prompts", ()))}
        shown[key] = cast(ShownDeck, label | {name: number for name, number in counts.items() if number})
    return shown


def _with_audience(seat: Seat, contest: str, call: Call) -> Call:
    secrets = contest_so_far(seat, contest, seat.table.last_seq + 1).secrets if has_heard_secrets(seat) else []
    return replace(call, audience=secrets[-1]) if secrets else call


def _without_sizes(call: Call, veiled: Collection[str]) -> Call:
    """A player could call for a draw on any ability or skill, and read its rank from the size of the hand."""
    return replace(call, sides=[replace(x, hand_size=None) if x.character in veiled else x for x in call.sides])


def shown_state(seat: Seat, past: State | None = None, *, with_undo: bool = True) -> TableState:
    """Finding what Undo and Redo would void takes several queries, so it can be left out."""
    whole, viewer, veil = past or current_state(seat), seat.viewer, Veil.of(seat)
    true, state = veil.on_stage(whole), veil.known(whole)
    running = seat.game.fight(true)
    words = {key: running.out_as_known(sheet) for key, sheet in state.characters.items() if "veiled" in sheet}
    fight = running.shown()
    if fight and words:
        fight = replace(fight, fighters=[replace(x, out=words.get(x.character or "", x.out)) for x in fight.fighters])
    calls = calls_in(seat.game, true)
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
        "calls": {key: _with_audience(seat, key, _without_sizes(call, words)) for key, call in calls.items()},
        "drawers": [replace(x, condition=words.get(x.character or "", x.condition)) for x in seat.game.drawers(true)],
        "fight": fight,
        "decks": shown_decks(state),
        "strays": state.strays,
        "you": {"device": viewer.device, "name": viewer.name, "role": viewer.role, "characters": plays, "decks": decks},
    }
    if with_undo:
        shown["undo"], shown["redo"] = undo_and_redo(seat)
    return shown
