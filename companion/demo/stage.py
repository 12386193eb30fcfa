"""A table that a script plays at: real rules, shuffled cards, and a clock that began last week."""

from datetime import UTC, datetime, timedelta
from random import Random
from uuid import uuid4

from companion.journal.appending import append
from companion.journal.devices import create_table
from companion.journal.models import Entry, stamp
from companion.journal.sessions import sessions_of
from companion.journal.state_cache import current_state
from companion.journal.store import Store
from companion.rules.cards import Card
from companion.rules.piles import stretches
from companion.rules.state import State
from companion.schemas.actions import load_action


class Stage:
    """The seed decides the cards, and the cards decide the story."""

    def __init__(self, store: Store, name: str, game: str, seed: int) -> None:
        self.name, self.random, self._time = name, Random(seed), _evening(days_ago=8)
        self.seat, self.token = create_table(store, name, game, stamp(self._time), veil=True)

    @property
    def state(self) -> State:
        return current_state(self.seat)

    def send(self, kind: str, **fields: object) -> Entry:
        self._time += timedelta(seconds=100 + 37 * (self.seat.table.last_seq % 5))
        action = load_action(self.seat.table.game, {"id": str(uuid4()), "kind": kind, **fields})
        self.seat, entry, _ = append(self.seat, action, stamp(self._time))
        return entry

    def contest(self, kind: str, **fields: object) -> Entry:
        return self.send(kind, contest=f"c{self.seat.table.last_seq}", **fields)

    def pile(self, deck: str) -> list[Card]:
        """The deck's cards in the order in which they will come up."""
        parts = stretches(self.state.decks[deck])
        return [card for part in parts for card in self.random.sample(part.cards, part.length)]

    def scene(self, name: str, text: str) -> None:
        self.send("scene", name=name)
        self.send("note", text=text)

    def tell(self, entry: Entry, success: str, failure: str, *, star: bool = False) -> None:
        """Write what came of a draw."""
        self.send("note", about=entry.id, text=success if won(entry) else failure)
        if star:
            self.send("star", about=entry.id)

    def name_session(self, name: str) -> None:
        self.send("name_session", about=sessions_of(self.seat)[-1].id, name=name)

    def next_week(self) -> None:
        self._time = _evening(days_ago=1)


def won(entry: Entry) -> bool:
    return entry.outcome["hands"][0]["success"] is True


def _evening(days_ago: int) -> datetime:
    """A quarter past six by this machine's clock, and earlier still if that would end within the last few hours."""
    day = datetime.now() - timedelta(days=days_ago, hours=6)
    return day.replace(hour=18, minute=15).astimezone(UTC)
