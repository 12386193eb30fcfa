"""Game sessions. Each begins with a `session` entry that stands; the first begins with the table.

After a long gap the server writes that entry itself, ahead of the first thing played. Since it is an entry of its
own, undoing the first hand leaves it be, and the GM can undo it to join two sessions.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from uuid import uuid4

from sqlalchemy import and_, bindparam, select

from companion.journal.drafts import Draft
from companion.journal.models import OPENING_SEQ, Entry, Table, db
from companion.journal.standing import CORRECTIONS, standing_at
from companion.journal.viewers import Viewer
from companion.rules.effects import Json
from companion.rules.play.story_actions import ASIDES, begin_session
from companion.rules.state import State

LONG_GAP = timedelta(hours=6)
NOT_PLAY = ("open", "session", *ASIDES, *CORRECTIONS)
# The author of what the server writes by itself. No device has this id, so no Undo button reaches it.
SERVER = Viewer("deckhand", "Deckhand", "gm")

_TIMES = select(Entry.seq, Entry.at).where(Entry.table_id == bindparam("table"))
_LAST_PLAYED = _TIMES.where(and_(*(Entry.kind != kind for kind in NOT_PLAY))).order_by(Entry.seq.desc()).limit(1)


@dataclass(frozen=True)
class Session:
    """Positions `first` to `last`. `id` and `at` are those of the entry that began it."""

    number: int
    id: str
    name: str | None
    at: str
    first: int
    last: int

    @property
    def title(self) -> str:
        return f"Session {self.number}: {self.name}" if self.name else f"Session {self.number}"


def sessions_of(table: Table) -> list[Session]:
    """The table's sessions, oldest first. There is always one."""
    marks = _standing_marks(table, ("open", "session", "name_session"), after=OPENING_SEQ - 1)
    names = {action.get("about", entry.id): action.get("name") for entry, action in marks if entry.kind != "open"}
    beginnings = [entry for entry, _ in marks if entry.kind != "name_session"]
    firsts = [entry.outcome.get("reaches_back_to", entry.seq) for entry in beginnings]
    # A session that was undone and brought back may lie inside what a later one reached back over.
    firsts[1:] = [max(first, earlier.seq + 1) for first, earlier in zip(firsts[1:], beginnings, strict=False)]
    spans = zip(beginnings, firsts, [*firsts[1:], table.last_seq + 1], strict=True)
    return [
        Session(number, entry.id, names.get(entry.id), entry.at, first, following - 1)
        for number, (entry, first, following) in enumerate(spans, 1)
    ]


def session_due(table: Table, kind: str, at: str) -> Draft | None:
    """The entry that must begin a new session, before an action of this kind is stored at this time.

    It reaches back to the end of the gap, so that a note that opens the evening is part of it.
    """
    first = None if kind in NOT_PLAY else after_long_gap(table, at)
    if first is None:
        return None
    action = {"id": str(uuid4()), "kind": "session"}
    return Draft(action, begin_session(State(), {}), remarks={"reaches_back_to": first})


def after_long_gap(table: Table, at: str) -> int | None:
    """The seq that follows the latest long gap since anything was played, or None if the session goes on."""
    played = db.session.execute(_LAST_PLAYED, {"table": table.id}).first()
    if played is None or not _is_long(played.at, at) or _standing_marks(table, ("session",), after=played.seq):
        return None
    rest = _TIMES.where(Entry.seq >= played.seq).order_by(Entry.seq)
    since = [(row.seq, row.at) for row in db.session.execute(rest, {"table": table.id})]
    steps = pairwise([*since, (table.last_seq + 1, at)])
    return max((seq for (_, earlier), (seq, later) in steps if _is_long(earlier, later)), default=None)


def _is_long(earlier: str, later: str) -> bool:
    return datetime.fromisoformat(later) - datetime.fromisoformat(earlier) >= LONG_GAP


def _standing_marks(table: Table, kinds: tuple[str, ...], *, after: int) -> list[tuple[Entry, Json]]:
    """The entries of these kinds that are not undone, oldest first, each with its action as amended."""
    query = select(Entry).where(Entry.table_id == table.id, Entry.kind.in_(kinds))
    # Filtered and sorted here, since a condition on seq tempts SQLite into walking the whole table.
    found = [entry for entry in db.session.scalars(query) if after < entry.seq <= table.last_seq]
    standing = standing_at(table.id, (entry.seq for entry in found))
    return [
        (entry, standing.amended[entry.seq].action["action"] if entry.seq in standing.amended else entry.action)
        for entry in sorted(found, key=lambda entry: entry.seq)
        if entry.id not in standing.undone
    ]
