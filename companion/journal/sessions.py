"""Game sessions. Each begins with a `session` entry that is not undone; the first begins with the table.

After a long gap the server writes that entry itself, ahead of the first thing played. Since it is an entry of its
own, undoing the first hand leaves it be, and the GM can undo it to join two sessions.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from uuid import uuid4

from companion.journal.correction_status import CORRECTIONS, status_at
from companion.journal.models import OPENING_SEQ, Entry, EntryHead
from companion.journal.reading import backwards
from companion.journal.scoring.drafts import Draft
from companion.journal.viewers import Seat
from companion.rules.effects import Json
from companion.rules.play.story_actions import ASIDES, BeginSession, begin_session
from companion.rules.state import State

LONG_GAP = timedelta(hours=6)
NOT_PLAY = ("open", "session", *ASIDES, *CORRECTIONS)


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


def sessions_of(seat: Seat) -> list[Session]:
    """The table's sessions, oldest first. There is always one."""
    marks = _marks_in_force(seat, ("open", "session", "name_session"), after=OPENING_SEQ - 1)
    names = {action.get("about", entry.id): action.get("name") for entry, action in marks if entry.kind != "open"}
    beginnings = [entry for entry, _ in marks if entry.kind != "name_session"]
    firsts = [entry.outcome.get("reaches_back_to", entry.seq) for entry in beginnings]
    # A session that was undone and brought back may lie inside what a later one reached back over.
    firsts[1:] = [max(first, earlier.seq + 1) for first, earlier in zip(firsts[1:], beginnings, strict=False)]
    spans = zip(beginnings, firsts, [*firsts[1:], seat.table.last_seq + 1], strict=True)
    return [
        Session(number, entry.id, names.get(entry.id), entry.at, first, following - 1)
        for number, (entry, first, following) in enumerate(spans, 1)
    ]


def session_due(seat: Seat, kind: str, at: str) -> Draft | None:
    """The entry that must begin a new session, before an action of this kind is stored at this time.

    It reaches back to the end of the gap, so that a note that opens the evening is part of it.
    """
    first = None if kind in NOT_PLAY else after_long_gap(seat, at)
    if first is None:
        return None
    action = BeginSession(id=str(uuid4()), kind="session")
    return Draft(dict(action), begin_session(State(), action), remarks={"reaches_back_to": first})


def after_long_gap(seat: Seat, at: str) -> int | None:
    """The seq that follows the latest long gap since anything was played, or None if the session goes on."""
    played = next((entry for entry in backwards(seat, EntryHead) if entry.kind not in NOT_PLAY), None)
    if played is None or not is_long_gap(played.at, at) or _marks_in_force(seat, ("session",), after=played.seq):
        return None
    since = seat.find(EntryHead, seq=range(played.seq, seat.table.last_seq + 1))
    steps = pairwise([*((entry.seq, entry.at) for entry in since), (seat.table.last_seq + 1, at)])
    return max((seq for (_, earlier), (seq, later) in steps if is_long_gap(earlier, later)), default=None)


def is_long_gap(earlier: str, later: str) -> bool:
    """A clock that was never set, as on a laptop with a flat battery, says nothing about a gap."""
    return earlier > "2000" and datetime.fromisoformat(later) - datetime.fromisoformat(earlier) >= LONG_GAP


def _marks_in_force(seat: Seat, kinds: tuple[str, ...], *, after: int) -> list[tuple[Entry, Json]]:
    """The entries of these kinds that are not undone, oldest first, each with its action as amended."""
    found = [entry for entry in seat.find(Entry, kind=set(kinds)) if entry.seq > after]
    status = status_at(seat, (entry.seq for entry in found))
    return [(entry, status.action_of(entry)) for entry in found if entry.id not in status.undone]
