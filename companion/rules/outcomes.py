"""What comes of an action."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Literal

from companion.rules.cards import Card
from companion.rules.effects import Audience, Effect, Json, Path, effect_to_json
from companion.rules.headlines import Headline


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
class Total:
    """The place of a running total in an outcome, such as "14 − 4 = 10" or "is down".

    Its figures differ between viewers and change with corrections, so only this is stored. The game's function of
    the name `wording` puts it into words each time the entry is shown. `reason` is words that stay true.
    `key` is the id of a character, or of a deck, whose `counter` is one of its places.
    A character's `counter` may also be the id of a trait or a named counter, and the table's is always the latter.
    """

    wording: str
    key: str
    counter: str
    reason: str = ""
    root: Literal["characters", "decks", "table"] = "characters"


class FromSheet(str):
    """A line that quotes a character's sheet. Whoever may not read that sheet is not shown it."""

    character: str | None

    def __new__(cls, character: str | None, text: str) -> "FromSheet":
        line = super().__new__(cls, text)
        line.character = character
        return line

    def __reduce__(self) -> tuple[type["FromSheet"], tuple[str | None, str]]:
        return FromSheet, (self.character, str(self))


Line = str | Total


@dataclass(frozen=True)
class Outcome:
    """The result of an action, stored with it for good. Its words must stay true, and suit its whole audience.

    explanation: the arithmetic.
    instructions: what the players' hands must do.
    inputs: the part of the state's fields that the result rests on, in the same tree. An amendment is scored from it.
    audience: makes the entry a secret, whatever the action asked for.
    headline_total: a running total that ends the headline, or words it anew.
    repeats_label: the explanation's first line only repeats the contest's label, so the review leaves it out.
    is_discreet: its words were written as if the offstage characters were not there.
    quoted_results: by character, the fields of `result` that give its sheet away, as a `FromSheet` line would.
    """

    headline: str | Headline
    effects: Sequence[Effect] = ()
    explanation: Sequence[Line] = ()
    instructions: Sequence[Line] = ()
    hands: Sequence[Hand] = ()
    result: Mapping[str, object] = field(default_factory=dict)
    inputs: Json = field(default_factory=dict)
    audience: Audience | None = None
    headline_total: Total | None = None
    repeats_label: bool = False
    is_discreet: bool = False
    quoted_results: Mapping[str, Sequence[Path]] = field(default_factory=dict)

    def to_json(self) -> Json:
        """Each of the `totals` has the `part` that it is in, and its `line` there, with the other totals counted.

        The lines that are `quoted` from a sheet are counted without them.
        """
        parts: dict[str, Sequence[Line | None]] = {
            "headline": [self.headline_total],
            "explanation": self.explanation,
            "instructions": self.instructions,
        }
        totals = [
            asdict(total) | {"part": part, "line": line}
            for part, lines in parts.items()
            for line, total in enumerate(lines)
            if isinstance(total, Total)
        ]
        texts = {part: [line for line in lines if isinstance(line, str)] for part, lines in parts.items()}
        quoted = [
            {"character": text.character, "part": part, "line": line}
            for part, lines in texts.items()
            for line, text in enumerate(lines)
            if isinstance(text, FromSheet) and text.character
        ]
        return {
            "headline": str(self.headline),
            **({"sentences": self.headline.to_json()} if isinstance(self.headline, Headline) else {}),
            "explanation": [str(line) for line in self.explanation if isinstance(line, str)],
            **({"repeats_label": True} if self.repeats_label else {}),
            "totals": totals,
            **({"quoted": quoted} if quoted else {}),
            **({"quoted_results": dict(self.quoted_results)} if self.quoted_results else {}),
            "instructions": [str(line) for line in self.instructions if isinstance(line, str)],
            "hands": [asdict(hand) for hand in self.hands],
            "result": self.result,
            "inputs": self.inputs,
            "effects": [effect_to_json(effect) for effect in self.effects],
        }
