"""Running totals, worked out for one viewer when an entry is shown."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from companion.rules.decks import PLACES, Deck, Place
from companion.rules.effects import Json, effect_from_json
from companion.rules.headlines import Headline, Part, figures
from companion.rules.play.changes import Lead
from companion.rules.play.held import held_by_deck
from companion.rules.play.traits import is_active
from companion.rules.state import State
from companion.rules.text import PLACE_NAMES, count, figure, labels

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


def _counted(reading: Reading[Any]) -> str | None:
    counter = reading.after.get("counters", {}).get(reading.counter)
    return counter and f"{figure(counter['value'])} now"


def _uses_left(reading: Reading[Any]) -> str | None:
    trait = reading.after.get("traits", {}).get(reading.counter)
    return trait and f"{reading.name}’s {trait['name']} has {count(trait.get('left', 0), 'use')} left."


def _worn_off(reading: Reading[Any]) -> str | None:
    was, now = (sheet.get("traits", {}).get(reading.counter) for sheet in (reading.before, reading.after))
    return f"{reading.name}: {now['name']} ends." if was and now and is_active(was) and not is_active(now) else None


_SHARED_WORDINGS: dict[str, Wording] = {
    "now": lambda reading: f"{figure(reading.now)} now",
    "counted": _counted,
    "uses_left": _uses_left,
    "worn_off": _worn_off,
}


def _deck_wordings(name: str, before: Deck, after: Deck, place: Place, held: int) -> dict[str, str | None]:
    left = count(max(0, after.left - held), "card")
    found, lost = after.places[place] - before.places[place], before.places[place] - after.places[place]
    elsewhere = PLACE_NAMES["discard" if place == "draw" else "draw"]
    return {
        "to_draw": f"{left} to draw",
        "left_to_draw": f"{name}: {left} left to draw.",
        "set_aside": f"That makes {after.places[place].total()} set aside.",
        "found": f"Found there after all: {labels(found.elements())}." if found else None,
        "lost": f"Not there, so now counted in {elsewhere}: {labels(lost.elements())}." if lost else None,
        "shuffle_in": f"Shuffle {labels(lost.elements())} into the draw pile." if lost else None,
        "right": None if found or lost else "The record was right.",
    }


def with_totals(
    outcome: Json,
    totals: Sequence[Json],
    before: State,
    wordings: Mapping[str, Wording],
    lead_of: Callable[[State, State], Lead | None],
) -> Json:
    """An outcome with its stored `totals` in words, and the `lead` that tells what changed for those whom they name.

    Its effects, and the state `before` it, must be the viewer's. No total is told of a character or a deck that the
    viewer does not know.
    """
    keys, after = {total["key"] for total in totals}, State()
    after.characters.update({key: deepcopy(sheet) for key, sheet in before.characters.items() if key in keys})
    after.decks.update({key: deepcopy(before.decks[key]) for key in keys & before.decks.keys()})
    after.table["counters"] = deepcopy(before.table.get("counters", {}))
    after.apply(map(effect_from_json, outcome["effects"]))

    def in_words(key: str, root: str, wording: str, counter: Any, reason: str, **_: object) -> str | Headline | None:
        if root == "decks" and key in before.decks and key in after.decks and counter in PLACES:
            name, held = before.deck_name(key), held_by_deck(before)[key]
            return _deck_wordings(name, before.decks[key], after.decks[key], counter, held).get(wording)
        if root == "table":
            return _counted(Reading(before.table, after.table, counter))
        words = {**_SHARED_WORDINGS, **wordings}.get(wording)
        if words and root == "characters" and key in before.characters and key in after.characters:
            return words(Reading(before.characters[key], after.characters[key], counter, reason))
        return None

    shown, lines = dict(outcome), {part: list(outcome[part]) for part in ("explanation", "instructions")}
    for total in totals:
        text = in_words(**total)
        if total["part"] in lines:
            lines[total["part"]].insert(total["line"], str(text or ""))
        elif text:
            headline = text if isinstance(text, Headline) else _headline_ending_in(outcome, text)
            shown |= {"headline": str(headline), "sentences": headline.to_json()}
    if lead := lead_of(before, after):
        shown["lead"] = lead
    return shown | {part: [line for line in told if line] for part, told in lines.items()}


def _headline_ending_in(outcome: Json, text: str) -> Headline:
    *first, last = outcome.get("sentences") or [[Part(text=outcome["headline"], kind="news")]]
    return Headline([*first, [*last, figures(text)]])
