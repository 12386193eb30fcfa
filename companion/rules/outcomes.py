"""What comes of an action."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

from companion.rules.cards import Card
from companion.rules.effects import Audience, Effect, Json, effect_to_json


class ActionError(ValueError):
    """An action cannot be recorded, because it names something that the table does not have or makes no sense."""


class RuleError(ActionError):
    """A hand is incomplete or breaks a rule. The message says what to draw or do next; the GM may overrule it."""


@dataclass(frozen=True)
class Hand:
    """One person's draw, in the terms that the log and the review use for every game.

    `success` is None where nothing was attempted or nothing is decided yet.
    `highlight` names what made the draw special, such as "critical success".
    """

    name: str
    cards: Sequence[Card] = ()
    dice: Sequence[int] = ()
    character: str | None = None
    skill: str | None = None
    success: bool | None = None
    highlight: str | None = None


@dataclass(frozen=True)
class Outcome:
    """The result of an action, stored with it for good.

    `explanation` is the arithmetic and `instructions` what the players' hands must do. `inputs` is the part of the
    state's fields that the result rests on, in the same tree; an amendment is scored from it. `audience` makes the
    entry a secret, whatever the action asked for.
    """

    headline: str
    effects: Sequence[Effect] = ()
    explanation: Sequence[str] = ()
    instructions: Sequence[str] = ()
    hands: Sequence[Hand] = ()
    result: Json = field(default_factory=dict)
    inputs: Json = field(default_factory=dict)
    audience: Audience | None = None

    def to_json(self) -> Json:
        return {
            "headline": self.headline,
            "explanation": list(self.explanation),
            "instructions": list(self.instructions),
            "hands": [asdict(hand) for hand in self.hands],
            "result": self.result,
            "inputs": self.inputs,
            "effects": [effect_to_json(effect) for effect in self.effects],
        }
