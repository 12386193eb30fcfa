"""A conflict, as the fight that every game has."""

from typing import cast

from companion.rules.effects import Json
from companion.rules.games.ormrin import resting, text
from companion.rules.games.ormrin.sheets import Conflict, Sheet
from companion.rules.outcomes import Outcome
from companion.rules.play.fights import Entrant, Fight


class ConflictFight(Fight):
    field = "conflict"
    shape = Conflict

    def initiative(self) -> list[Entrant]:
        order = cast(Conflict, self.progress)["order"] if self.is_on else []
        return [
            Entrant(x.get("character", x["key"]), x["name"], x.get("character"), str(x["total"]), True) for x in order
        ]

    def out(self, sheet: Json) -> str | None:
        own = cast(Sheet, sheet)
        return text.condition(own) if own["health"] <= 0 or own["stamina"] < 0 else None

    def closing(self) -> Outcome:
        fought = [each.character for each in self.fighters.values() if each.character]
        return resting.end_conflict(self.state, cast(resting.OnCharacters, {"characters": fought}))
