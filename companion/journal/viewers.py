"""Who is looking, and what they may know."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from companion.rules.effects import Audience, Effect, Move, Set, Shuffle
from companion.rules.state import State


@dataclass(frozen=True)
class Viewer:
    """A device at a table, with the characters that it plays.

    The GM plays every character that is not `claimed` by a player, so that one device can run a whole table.
    All this held at the table's count of `seating`.
    """

    device: str
    name: str
    role: str
    characters: frozenset[str] = frozenset()
    claimed: frozenset[str] = frozenset()
    seating: int = 0

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    def plays(self, character: str) -> bool:
        return character in self.characters or (self.is_gm and character not in self.claimed)

    def is_in(self, audience: Audience | None) -> bool:
        """An audience lists roles, `character:ID` and `device:ID`. With none, everyone is in it."""
        return audience is None or any(map(self._answers_to, audience))

    def heard(self, secrets: Iterable[str]) -> str:
        """Those of these audiences that the viewer is in. Viewers who heard the same ones share a state."""
        return " ".join(sorted(filter(self._answers_to, secrets)))

    def _answers_to(self, label: str) -> bool:
        kind, _, key = label.partition(":")
        if kind == "character":
            return self.plays(key)
        return key == self.device if kind == "device" else label == self.role


def overheard(effect: Effect, state: State) -> Effect | None:
    """What anyone at the table would notice of a secret: a shuffle, a contest ending, face-up cards cleared away.

    Cards drawn in secret stay in the pile for everyone else.
    """
    if isinstance(effect, Shuffle):
        return effect
    if isinstance(effect, Set) and effect.path[0] == "contests" and len(effect.path) == 2 and effect.value is None:
        return effect
    if isinstance(effect, Move) and effect.source == "table" and effect.deck in state.decks:
        face_up = Counter(effect.cards) & state.decks[effect.deck].places["table"]
        return replace(effect, cards=list(face_up.elements()))
    return None
