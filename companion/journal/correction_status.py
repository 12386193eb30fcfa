"""Which entries are undone, amended or revealed, after all the corrections made to them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from companion.journal.models import Entry, EntryEffects
from companion.journal.store import NOT_NULL
from companion.journal.viewers import Seat
from companion.rules.effects import Json

CORRECTIONS = ("undo", "amend", "reveal", "erase")

WithEffects = TypeVar("WithEffects", bound=EntryEffects)


@dataclass
class Status(Generic[WithEffects]):
    """The corrections in force: each undone entry's undo by id, and by position the amendments and the reveals."""

    undone: dict[str, WithEffects] = field(default_factory=dict)
    amended: dict[int, WithEffects] = field(default_factory=dict)
    revealed: set[int] = field(default_factory=set)

    def is_in_force(self, entry: WithEffects) -> bool:
        """Whether its effects count: it is an action, or the amendment of one, that is neither undone nor replaced."""
        if entry.id in self.undone or entry.target in self.undone:
            return False
        return entry.seq == (self.amended[entry.position].seq if entry.position in self.amended else entry.position)

    def as_amended(self, entry: WithEffects) -> WithEffects:
        """The entry's amendment in force, or else the entry itself."""
        return self.amended.get(entry.seq, entry)

    def action_of(self: "Status[Entry]", entry: Entry) -> Json:
        """The entry's action, as amended."""
        return self.amended[entry.seq].effective_action if entry.seq in self.amended else entry.action


def status_of(entries: Sequence[WithEffects]) -> Status[WithEffects]:
    """`entries`, oldest first, must hold every correction at the positions of interest."""
    status = Status[WithEffects]()
    # A correction always comes after its target, so going backwards meets each undo before what it voids.
    for entry in reversed(entries):
        if entry.target is None or entry.id in status.undone:
            continue
        if entry.kind == "undo":
            status.undone.setdefault(entry.target, entry)
        elif entry.kind == "amend":
            status.amended.setdefault(entry.position, entry)
        elif entry.kind == "reveal":
            status.revealed.add(entry.position)
    return status


def status_at(seat: Seat, positions: Iterable[int]) -> Status[Entry]:
    return status_of(seat.find(Entry, position=set(positions), target=NOT_NULL))


def corrects_effects(entries: Sequence[EntryEffects]) -> bool:
    """Whether a correction among these can change a state. They must hold every entry at its position."""
    corrected = {entry.position for entry in entries if entry.target}
    return any(entry.effects for entry in entries if entry.position in corrected)
