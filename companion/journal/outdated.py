"""Release 0.1.0 wrote running totals into an entry's words. This finds those that a correction has made untrue."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from companion.journal.correction_status import Status, status_of
from companion.journal.models import Entry, EntryEffects, EntryHead
from companion.journal.reading import effects_heard, may_see
from companion.journal.viewers import Seat
from companion.rules.effects import Json

Counter = tuple[str, ...]


def outdated_among(seat: Seat, entries: Iterable[Entry], status: Status[Entry]) -> set[int]:
    """The seqs of the entries that add to a counter, where what came before on it was corrected afterwards."""
    old = [
        (entry.seq, in_force, counters)
        for entry in entries
        if "totals" not in (in_force := status.as_amended(entry)).outcome
        and status.is_in_force(in_force)
        and (counters := _counters(effects_heard(in_force, status, seat.viewer)))
    ]
    if not old:
        return set()
    first_written, last_position = min(each.seq for _, each, _ in old), max(each.position for _, each, _ in old)
    corrections = seat.find(EntryHead, kind={"undo", "amend"})
    positions = {each.position for each in corrections if each.position < last_position and each.seq > first_written}
    histories = defaultdict(list)
    for each in seat.find(EntryEffects, position=positions):
        histories[each.position].append(each)
    return {
        seq
        for seq, entry, counters in old
        for position, history in histories.items()
        if position < entry.position
        and history[-1].seq > entry.seq
        and _writes(seat, history, counters, entry.seq) != _writes(seat, history, counters, history[-1].seq)
    }


def _counters(effects: Iterable[Json]) -> set[Counter]:
    return {tuple(each["path"]) for each in effects if each["effect"] == "add" and each["path"][0] == "characters"}


def _writes(seat: Seat, history: Sequence[EntryEffects], counters: set[Counter], as_of: int) -> list[object]:
    """What an entry did to these counters, with its corrections up to seq `as_of`. Others' secrets do not count."""
    entry, status = history[0], status_of([each for each in history if each.seq <= as_of])
    if entry.id in status.undone or not may_see(entry, now := status_of(history), seat.viewer):
        return []
    writes = []
    for effect in effects_heard(status.as_amended(entry), now, seat.viewer):
        for counter in sorted(counters):
            if tuple(effect.get("path", ())) == counter:
                writes.append((counter, effect.get("amount"), effect.get("value")))
            elif tuple(effect.get("path", ())) == counter[:2] and effect["effect"] == "set":
                writes.append((counter, None, (effect["value"] or {}).get(counter[2])))
    return list(writes)
