"""What a live stream brings its device, which saves the device a request for each entry."""

from dataclasses import replace

from companion.journal import state_cache
from companion.journal.viewers import Seat
from companion.rules.effects import Json
from companion.service.common_parts import CommonPart, common_part_now
from companion.service.entries import MOST_CHANGES, changes_with
from companion.service.states import patch_from


class Follower:
    """One stream's place in a table. It is of use only until the table's seats change."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._shown: CommonPart | None = None

    def move_to(self, seq: int) -> Json:
        """The `entries` since the last call, and the `state` as a patch.

        Neither, where the device sent one of them and has its answer, or where it takes more than a patch.
        """
        after, before = self._seat.table.last_seq, self._shown
        if before and seq == after:
            return {}
        seat = replace(self._seat, table=replace(self._seat.table, last_seq=seq))
        # All the table's streams come here at once. They take turns at the fold, so only the first reads the entry.
        self._seat, self._shown = seat, common_part_now(seat)
        if not before or seq - after > MOST_CHANGES:
            return {}
        entries = state_cache.changed(seat, after)
        if any(entry.target or entry.device == seat.viewer.device for entry in entries):
            return {}
        state, shown = changes_with(seat, entries)
        patch = patch_from(before, after, state)
        return {"entries": shown, "state": patch} if patch else {}
