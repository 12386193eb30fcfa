"""A contest's entries: those that lead up to an action, and how it ended if the action comes too late.

An id may be used again, so a contest is a run of entries of which all but the last leave it open.
"""

from dataclasses import dataclass, field
from itertools import takewhile

from companion.journal.correction_status import Status, status_at, status_of
from companion.journal.models import Entry
from companion.journal.reading import may_see
from companion.journal.store import NOT_NULL
from companion.journal.viewers import Seat
from companion.rules.effects import Json, writes_under
from companion.rules.play.calls import Ending, refuse_if_deserted, refuse_if_late
from companion.rules.state import State


@dataclass(frozen=True)
class ContestSoFar:
    """All the `entries` that have its id, and of those that lead up to some position:

    versions: each that the viewer may see, oldest first, followed by its amendment in force.
    unseen: the others.
    secrets: the audiences of the `versions` that are still secret.
    kept_from: the audiences of all in it that the viewer has not heard.
    is_amended: the position is that of the last of them, and not a new one.
    went_on_in: the seq of the contest's last entry, if that is later.
    """

    entries: list[Entry] = field(default_factory=list)
    status: Status[Entry] = field(default_factory=Status)
    versions: list[Entry] = field(default_factory=list)
    unseen: list[Entry] = field(default_factory=list)
    secrets: list[list[str]] = field(default_factory=list)
    kept_from: list[list[str]] = field(default_factory=list)
    is_amended: bool = False
    went_on_in: int | None = None


def contest_so_far(seat: Seat, contest: str | None, position: int) -> ContestSoFar:
    if not (entries := seat.find(Entry, contest=contest) if contest else []):
        return ContestSoFar()
    status = status_at(seat, (entry.seq for entry in entries))

    def leaves_open(entry: Entry) -> bool:
        return any(_setups_stored(status.as_amended(entry)))

    standing = [entry for entry in entries if entry.id not in status.undone]
    own = [entry for entry in entries if entry.seq == position]
    run = [*takewhile(leaves_open, (entry for entry in reversed(standing) if entry.seq < position))][::-1] + own
    later = [*own, *(entry for entry in standing if entry.seq > position)]
    last = next((entry for entry in later if not leaves_open(entry)), later[-1]) if own else None
    seen = [entry for entry in run if may_see(entry, status, seat.viewer)]
    unseen = [entry for entry in run if entry not in seen]
    kept_from = [entry.audience or [] for entry in unseen]
    if earlier := [entry for entry in run if entry.seq < position]:
        # A hand that is revealed late is still missing from what the entries after it told everyone.
        is_behind = any(entry.seq in status.revealed for entry in earlier) and earlier[-1].seq not in status.revealed
        audiences = (effect.get("audience") for effect in status.as_amended(earlier[-1]).effects)
        kept_from += [each for each in audiences if is_behind and each and not seat.viewer.is_in(each)]
    return ContestSoFar(
        entries,
        status,
        [each for entry in seen for each in (entry, status.amended.get(entry.seq)) if each],
        unseen,
        [entry.audience for entry in seen if entry.audience and entry.seq not in status.revealed],
        kept_from,
        is_amended=bool(own),
        went_on_in=last.seq if last and last.seq > position else None,
    )


def check_not_late(seat: Seat, state: State, action: Json, contest: ContestSoFar) -> None:
    """Raise a LateHandError if the action belongs to a contest that is over, or that somebody has left."""
    if not (kind := seat.game.contest_for(action)):
        return
    if action.get("contest") not in state.contests and (ending := _ending(seat, kind.kind, contest)):
        refuse_if_late(kind, state, action, ending)
    refuse_if_deserted(seat.game, kind, state, action)


def was_played_again(seat: Seat, entry: Entry, undo: Entry) -> int | None:
    """The seq of an entry that took the place of this one in its contest, after this `undo` of it."""
    if not (entry.contest and _setups_stored(entry)):
        return None
    later = [each for each in seat.find(Entry, contest=entry.contest) if each.seq > undo.seq]
    status = status_at(seat, (each.seq for each in later))
    return next((x.seq for x in later if x.id not in status.undone and may_see(x, status, seat.viewer)), None)


def was_corrected_meanwhile(seat: Seat, entry: Entry, undo: Entry) -> int | None:
    """The seq of an earlier entry of its contest that is not as it was at this `undo` of it."""
    earlier = {each.seq for each in contest_so_far(seat, entry.contest, entry.seq).versions if each.seq < entry.seq}
    corrections = seat.find(Entry, position=earlier, target=NOT_NULL)
    then, now = status_of([each for each in corrections if each.seq < undo.seq]), status_of(corrections)
    return next((seq for seq in sorted(earlier) if then.amended.get(seq) != now.amended.get(seq)), None)


def _ending(seat: Seat, kind: str, contest: ContestSoFar) -> Ending | None:
    """None if the viewer knows of no contest with this id, or took it back themselves."""
    status = contest.status
    seen = [entry for entry in contest.entries if may_see(entry, status, seat.viewer)]
    standing = [entry for entry in contest.entries if entry.id not in status.undone]
    results = [status.as_amended(each).outcome["result"] for each in seen if each.kind == kind]
    setup = results[-1].get("setup", {}) if results else {}
    # Whatever was undone after the last entry that stands was a new contest under the same id.
    if call := next((x for x in seen if _setups_stored(x) and (not standing or x.seq > standing[-1].seq)), None):
        undo = status.undone[call.id]
        return None if undo.device == seat.viewer.device else Ending("undone", undo.seq, undo.author["name"], setup)
    if not seen or not standing:
        return None
    last = standing[-1]
    was_open = bool(_setups_stored(status.as_amended(last)))
    if not may_see(last, status, seat.viewer):
        return Ending("in_secret", last.seq, None, setup, was_open)
    return Ending(
        "called_off" if last.kind == "abandon" else "finished", last.seq, last.author["name"], setup, was_open
    )


def _setups_stored(entry: Entry) -> list[Json | None]:
    """What the entry writes under `contests`: a set-up to keep one open, or None to close it."""
    return [effect["value"] for effect in entry.effects if writes_under(effect, "contests")]
