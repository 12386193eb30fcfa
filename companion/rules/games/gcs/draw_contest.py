"""What a contest of two sides and a skirmish share."""

from abc import abstractmethod
from typing import cast

from companion.rules.effects import Json
from companion.rules.games.gcs.decks import deck_for
from companion.rules.games.gcs.sheets import Trait
from companion.rules.games.gcs.sides import Draw, Side, Working
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play.contests import Contest, Fields, Setup
from companion.rules.play.traits import Occasion
from companion.rules.state import State


class DrawContest(Contest[Setup]):
    """After the draw, a contest may wait for a choice of how to share its totals."""

    trait_shape = Trait
    stakes = ("harm", "shooting", "spell")

    @classmethod
    def play(cls, state: State, action: Fields) -> Outcome:
        cls.of(state, action).check_choices(action)
        return super().play(state, action)

    @abstractmethod
    def check_choices(self, action: Fields) -> None:
        """Raise an ActionError if the shares that the action brings do not add up. No GM can overrule that."""

    @classmethod
    def merge_side(cls, state: State, earlier: Fields, later: Fields) -> Json:
        side = super().merge_side(state, earlier, later)
        # Cards that are already on the table go back to the deck that they came from.
        holder = earlier if "cards" in earlier and "cards" not in later else side
        return side | {"deck": deck_for(state, holder.get("character"), holder.get("deck"))}

    def draw(self, key: str, steps: Working) -> Draw:
        return Draw(cast(Side, self.sides_in(self.setup)[key]), steps, list(self.counting(key).values()))

    def check_veiled_draws(self) -> None:
        """For a question that heeds the veil. A veiled character's totals hold its gear, so its draw must be real."""
        if not (asked := self._veiled_draws):
            return
        keys = (key for key, setup in self.state.contests.items() if setup.get("kind", "contest") == self.kind)
        real = [draw for key in keys for draw in self.of(self.state, {"contest": key})._veiled_draws]
        if any(draw not in real for draw in asked):
            raise ActionError("Only the GM can work that out.")

    @property
    def _veiled_draws(self) -> list[tuple[str, Occasion]]:
        return [
            (side["character"], self.occasion(key))
            for key, side in self.hands_in(self.setup).items()
            if "veiled" in self.state.characters.get(side.get("character", ""), {})
        ]
