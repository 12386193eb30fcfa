"""Running totals, worked out for one viewer when an entry is shown."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from companion.rules.effects import Json, effect_from_json
from companion.rules.headlines import Headline, Part, figures
from companion.rules.state import State
from companion.rules.text import figure

Sheet = TypeVar("Sheet", bound=Mapping[str, Any])


@dataclass(frozen=True)
class Reading(Generic[Sheet]):
    """A character's sheet just `before` and `after` an entry, as one viewer knows it, and the counter to tell of."""

    before: Sheet
    after: Sheet
    counter: str
    reason: str = ""

    @property
    def name(self) -> str:
        return str(self.after["name"])

    @property
    def was(self) -> int:
        return int(self.before.get(self.counter) or 0)

    @property
    def now(self) -> int:
        return int(self.after.get(self.counter) or 0)

    @property
    def working(self) -> str:
        """`14 − 4 = 10`."""
        sign = "+" if self.now > self.was else "−"
        return f"{figure(self.was)} {sign} {abs(self.now - self.was)} = {figure(self.now)}"


# Returns a line or the end of a headline, or None where there is nothing to say. A Headline replaces the stored one.
Wording = Callable[[Reading[Any]], str | Headline | None]
SHARED_WORDINGS: dict[str, Wording] = {"now": lambda reading: f"{figure(reading.now)} now"}


def with_totals(outcome: Json, totals: Sequence[Json], before: State, wordings: Mapping[str, Wording]) -> Json:
    """An outcome with its stored `totals` in words. Its effects, and the state `before` it, must be the viewer's.

    No total is told of a character whom the viewer does not know.
    """
    sheets, after = before.characters, State()
    after.characters.update({key: deepcopy(sheets[key]) for each in totals if (key := each["character"]) in sheets})
    after.apply(effect_from_json(effect) for effect in outcome["effects"] if "path" in effect)
    shown, lines = dict(outcome), {part: list(outcome[part]) for part in ("explanation", "instructions")}
    for total in totals:
        key, wording = total["character"], {**SHARED_WORDINGS, **wordings}.get(total["wording"])
        text = None
        if wording and key in sheets and key in after.characters:
            text = wording(Reading(sheets[key], after.characters[key], total["counter"], total["reason"]))
        if total["part"] in lines:
            lines[total["part"]].insert(total["line"], str(text or ""))
        elif text:
            headline = text if isinstance(text, Headline) else _headline_ending_in(outcome, text)
            shown |= {"headline": str(headline), "sentences": headline.to_json()}
    return shown | {part: [line for line in told if line] for part, told in lines.items()}


def _headline_ending_in(outcome: Json, text: str) -> Headline:
    *first, last = outcome.get("sentences") or [[Part(text=outcome["headline"], kind="news")]]
    return Headline([*first, [*last, figures(text)]])
