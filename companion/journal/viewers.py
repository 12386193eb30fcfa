"""A device's seat at a table, and the audiences that it is in."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from companion.journal.models import Device, EntryHead, Table
from companion.journal.store import NO_TABLE, NotFoundError, Store
from companion.rules.effects import Audience, Effect, Move, Set, Shuffle
from companion.rules.game import Game
from companion.rules.games import game_for
from companion.rules.play.held import as_overheard, counts_a_hand
from companion.rules.state import State

Read = TypeVar("Read", bound=EntryHead)


@dataclass(frozen=True)
class Viewer:
    """A device at a table, with the characters that it plays.

    The GM plays every character that is not `claimed` by a player, so that one device can run a whole table.
    `seating` is the table's seat counter when this viewer was loaded.
    """

    device: str
    name: str
    role: str
    characters: frozenset[str] = frozenset()
    claimed: frozenset[str] = frozenset()
    seating: int = 0

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    def plays(self, character: str) -> bool:
        return character in self.characters or (self.is_gm and character not in self.claimed)

    def is_in(self, audience: Audience | None) -> bool:
        """An audience lists roles, `character:ID` and `device:ID`. With none, everyone is in it."""
        return audience is None or any(map(self._answers_to, audience))

    def heard(self, secrets: Iterable[str]) -> str:
        """The audiences that the viewer is in, each joined by commas. Those who heard the same share a state."""
        return " ".join(sorted(audience for audience in secrets if self.is_in(audience.split(","))))

    def _answers_to(self, label: str) -> bool:
        kind, _, key = label.partition(":")
        if kind == "character":
            return self.plays(key)
        return key == self.device if kind == "device" else label == self.role


# Someone who has no seat knows what a shared screen may show.
ONLOOKER = Viewer("", "Onlooker", "display")
NEWCOMER = Viewer("", "Newcomer", "player")
# Somebody who is in no secret at all.
EVERYONE = Viewer("", "Everyone", "everyone")
# The author of what the server writes by itself. No device has this id, so no Undo button reaches it.
SERVER = Viewer("deckhand", "Deckhand", "gm")


@dataclass(frozen=True)
class Seat:
    """A viewer at a table. It sees the journal up to `table.last_seq`, whatever is written meanwhile."""

    store: Store
    table: Table
    viewer: Viewer

    @property
    def game(self) -> Game:
        return game_for(self.table.game)

    def find(self, kind: type[Read], /, **where: object) -> list[Read]:
        """The table's matching entries, oldest first."""
        # Filtered and sorted here, since a condition on seq tempts SQLite into walking the whole table.
        found = self.store.find(kind, table_id=self.table.id, **where)
        return sorted((entry for entry in found if entry.seq <= self.table.last_seq), key=lambda entry: entry.seq)

    def refreshed(self) -> "Seat":
        for table in self.store.find(Table, id=self.table.id):
            return replace(self, table=table)
        raise NotFoundError(NO_TABLE)


def viewer_of(device: Device, devices: Sequence[Device], table: Table) -> Viewer:
    claimed = claimed_by(devices)
    return Viewer(device.id, device.name, device.role, frozenset(device.characters), claimed, table.seating)


def claimed_by(devices: Sequence[Device]) -> frozenset[str]:
    return frozenset(character for device in devices if device.role == "player" for character in device.characters)


def overheard(effect: Effect, state: State) -> list[Effect]:
    """What anyone at the table would notice of a secret: a shuffle, a contest ending, face-up cards cleared away,
    somebody going offstage.

    Cards drawn in secret stay in the pile for everyone else, who see only how many a character holds.
    """
    if counts_a_hand(effect):
        return as_overheard(effect)
    if isinstance(effect, Shuffle):
        return [effect]
    if isinstance(effect, Set) and effect.path[0] == "contests" and len(effect.path) == 2 and effect.value is None:
        return [effect]
    if isinstance(effect, Set) and effect.path[0] == "characters" and list(effect.path[2:]) == ["offstage"]:
        return [effect] if effect.value else []
    if isinstance(effect, Move) and effect.source == "table" and effect.deck in state.decks:
        face_up = Counter(effect.cards) & state.decks[effect.deck].places["table"]
        return [replace(effect, cards=list(face_up.elements()))]
    return []
