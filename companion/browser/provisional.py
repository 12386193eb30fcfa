"""A server's table while the server is away: what a device last knew of it, with its waiting actions on top."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypedDict

from companion.journal import reading
from companion.journal.appending import append
from companion.journal.devices import seat_again
from companion.journal.models import FORMAT, Device, Entry, Snapshot, Table
from companion.journal.showing import SecretEntry, ShownEntry, shown_entries
from companion.journal.state_cache import current_state
from companion.journal.store import StoreError
from companion.journal.veil.marks import texts_in
from companion.journal.viewers import Seat, Viewer
from companion.rules.decks import DeckJson
from companion.rules.effects import Json
from companion.rules.game import Question
from companion.rules.play.factors import SetUp
from companion.rules.state import State
from companion.schemas.actions import load_action
from companion.service.errors import STATUSES
from companion.service.routing import Routes
from companion.service.states import TableState, shown_state
from companion.storage.memory import MemoryStore

routes = Routes()

_NEEDS_SERVER = "Only the server can work that out, and it cannot be reached."
# Of somebody else's secret, only its place is known.
_SECRET: Json = {"author": {"device": "", "name": "", "role": "player"}, "audience": ["others"], "action": {}}


class Known(TypedDict):
    """The `state` and the latest `entries` as the server last showed them, and the actions that it has not taken."""

    state: Json
    entries: list[Json]
    waiting: list[Json]


class Provisional(TypedDict):
    state: TableState
    entries: list[ShownEntry | SecretEntry]


class StandIn:
    """Its store has the known state as a snapshot, and of the entries before that only the latest."""

    def __init__(self, known: Known) -> None:
        state, you = known["state"], known["state"]["you"]
        self.seq, self._basis, self._tried = state["seq"], _basis(known), list[Json]()
        table = Table(state["id"], state["game"], state["seq"], state["seating"])
        self._seat = Seat(store := MemoryStore(), table, Viewer(you["device"], you["name"], you["role"]))
        others = [character for character in state["characters"] if character not in you["characters"]]
        with store.writing():
            store.add([table])
            store.add([Device(you["device"], table.id, "", you["role"], you["name"], you["characters"])])
            store.add([Device("others", table.id, "", "player", "Others", others)])
            store.add([Snapshot(self.seq, "", [], table.id, _stored_state(state))])
            store.add(list(_stored_entries(table.id, known["entries"])))

    def leads_to(self, known: Known) -> bool:
        return self._basis == _basis(known) and self._tried == known["waiting"][: len(self._tried)]

    def seat_after(self, waiting: list[Json]) -> Seat:
        """An action that cannot be scored here is passed over, for the server to judge."""
        for action in waiting[len(self._tried) :]:
            self._tried.append(action)
            with suppress(*STATUSES):
                seat, loaded = seat_again(self._seat), load_action(self._seat.table.game, action)
                self.check_reach(seat, loaded)
                append(seat, loaded)
        return seat_again(self._seat)

    def check_reach(self, seat: Seat, sent: object, amending: str = "", question: Question[Any] | None = None) -> None:
        """Raise StoreError for a correction of what the server has, which takes a state from before the known one,
        and for whatever takes a sheet that this device does not have.
        """
        target = sent.get("target") if isinstance(sent, dict) else None
        entry = reading.entry_with_id(seat, target) if isinstance(target, str) else None
        if (entry and entry.position <= self.seq) or (amending.isdecimal() and int(amending) <= self.seq):
            raise StoreError(_NEEDS_SERVER)
        # The pad needs a draw's set-up, in which a veiled side simply has no factors.
        is_set_up = question is not None and question.result is SetUp
        if (
            isinstance(sent, dict)
            and not is_set_up
            and _names_the_veiled(current_state(seat), sent.get("action") or sent)
        ):
            raise StoreError(_NEEDS_SERVER)


@routes.add("POST", "/provisional")
def provisional(seat: Seat, stand_in: StandIn) -> Provisional:
    """The state after the waiting actions, and their entries."""
    entries = seat.find(Entry, seq=range(stand_in.seq + 1, seat.table.last_seq + 1))
    return {"state": shown_state(seat), "entries": shown_entries(seat, entries)}


def _names_the_veiled(state: State, sent: Json) -> bool:
    veiled = {key for key, sheet in state.characters.items() if "veiled" in sheet}
    return not veiled.isdisjoint(texts_in([sent, state.contests.get(str(sent.get("contest")))]))


def _basis(known: Known) -> tuple[object, ...]:
    return tuple(known["state"][name] for name in ("id", "seq", "seating", "you"))


def _stored_state(shown: Json) -> Json:
    piles = {*DeckJson.__annotations__, "held"}
    labels = {key: {name: deck[name] for name in deck.keys() - piles} for key, deck in shown["decks"].items()}
    fields = {name: shown[name] for name in ("table", "characters", "contests")} | {"decks": labels}
    return {"fields": fields, "decks": shown["decks"], "strays": shown["strays"]}


def _stored_entries(table_id: str, shown: list[Json]) -> Iterator[Entry]:
    for each in shown:
        entry = _SECRET | {"position": each["seq"]} | each
        outcome = dict(entry.get("outcome", {}))
        yield Entry(
            **{name: entry[name] for name in ("seq", "id", "kind", "at", "audience", "author", "action")},
            table_id=table_id,
            format=FORMAT,
            device=entry["author"]["device"],
            position=entry["position"],
            target=entry["action"]["target"] if entry["position"] != entry["seq"] else None,
            contest=entry.get("contest"),
            about=entry["action"].get("about"),
            effects=outcome.pop("effects", []),
            outcome=outcome | {"totals": []},
        )
