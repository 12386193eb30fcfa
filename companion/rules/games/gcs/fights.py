"""A fight has no initiative here: everyone draws at once."""

from typing import cast

from companion.rules.effects import Json
from companion.rules.games.gcs.sheets import Sheet, is_down
from companion.rules.play.fights import Fight


class GcsFight(Fight):
    def out(self, sheet: Json) -> str | None:
        return "Down" if is_down(cast(Sheet, sheet)) else None
