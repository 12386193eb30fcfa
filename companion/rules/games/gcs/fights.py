"""A fight has no initiative here, so its rounds follow from who has drawn."""

from collections.abc import Iterable, Sequence
from typing import cast

from companion.rules.effects import Effect, Json, Set
from companion.rules.games.gcs.sheets import Rounds, Sheet, is_down
from companion.rules.outcomes import Line
from companion.rules.play.fights import Fight


class GcsFight(Fight):
    shape = Rounds

    def out(self, sheet: Json) -> str | None:
        return "Down" if is_down(cast(Sheet, sheet)) else None

    @property
    def _drawn(self) -> set[str]:
        """A mark may be of a later round, once the draw that ended this one is undone."""
        return {key for key, last in cast(Rounds, self.progress).get("drawn", {}).items() if last >= self.round}

    def begins_round(self, characters: Iterable[str | None]) -> bool:
        """A draw among only those who have already drawn in this round is the first of the next."""
        keys = self.fighters.keys() & characters
        return bool(keys) and keys <= self._drawn

    def note_draw(self, characters: Sequence[str | None], done: Sequence[Effect]) -> tuple[list[Effect], list[Line]]:
        """These have fought, with the effects `done`. The round is over when everyone left standing has drawn in it."""
        keys = [key for key in self.fighters if key in characters]
        if not keys:
            return [], []
        is_next = self.begins_round(keys)
        marks: list[Effect] = [Set((*self.path, "drawn", key), self.round + is_next) for key in keys]
        standing = {key for key, each in GcsFight(self.state.after(done)).fighters.items() if not each.out}
        if not is_next and standing - self._drawn - set(keys):
            return marks, []
        ending, ended = self.end_round()
        return [*marks, *ending], ["This begins a new round." if is_next else "The round is over.", *ended]
