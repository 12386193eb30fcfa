"""How an entry stands after all the corrections made to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from sqlalchemy import select

from companion.journal.models import Entry, db

CORRECTIONS = ("undo", "amend", "reveal", "erase")


@dataclass
class Standing:
    """The corrections in force: each undone entry's undo by id, and by position the amendments and the reveals."""

    undone: dict[str, Entry] = field(default_factory=dict)
    amended: dict[int, Entry] = field(default_factory=dict)
    revealed: set[int] = field(default_factory=set)


def standing_of(entries: Sequence[Entry]) -> Standing:
    """`entries`, oldest first, must hold every correction at the positions of interest."""
    standing = Standing()
    # A correction always comes after its target, so going backwards meets each undo before what it voids.
    for entry in reversed(entries):
        if entry.target is None or entry.id in standing.undone:
            continue
        if entry.kind == "undo":
            standing.undone.setdefault(entry.target, entry)
        elif entry.kind == "amend":
            standing.amended.setdefault(entry.position, entry)
        elif entry.kind == "reveal":
            standing.revealed.add(entry.position)
    return standing


def standing_at(table_id: str, positions: Iterable[int]) -> Standing:
    """How the entries at these positions, and their corrections, stand now."""
    corrections = db.session.scalars(
        select(Entry).where(Entry.table_id == table_id, Entry.position.in_(set(positions)), Entry.target.is_not(None))
    )
    # Sorted here, since ORDER BY tempts SQLite into walking the whole table by seq.
    return standing_of(sorted(corrections, key=lambda entry: entry.seq))
