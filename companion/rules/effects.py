"""The closed list of things that an entry can do to a table.

No game owns these, and their meanings never change: stored campaigns are replayed through them.
An effect with an `audience` is applied only for the viewers in it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any

from companion.rules.cards import Card
from companion.rules.decks import End, Place

Json = dict[str, Any]
Audience = Sequence[str]
Path = Sequence[str]


@dataclass(frozen=True)
class _Effect:
    audience: Audience | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Move(_Effect):
    """Move cards between places. With no `source` they join the deck, and with no `to` they leave it for good.

    `at` puts them at a known end of the draw pile. `unseen` counts cards that left the pile face down.
    Cards that were `never_drawn` were entered by mistake: one that was a stray goes back to where the record had it.
    """

    deck: str
    cards: Sequence[Card]
    source: Place | None
    to: Place | None
    at: End | None = None
    unseen: int = 0
    never_drawn: bool = False


@dataclass(frozen=True)
class Shuffle(_Effect):
    """Shuffle whatever lies in these places into the draw pile."""

    deck: str
    places: Sequence[Place] = ("discard",)


@dataclass(frozen=True)
class Recount(_Effect):
    """A place holds exactly these cards."""

    deck: str
    place: Place
    cards: Sequence[Card]


@dataclass(frozen=True)
class Add(_Effect):
    """Add to the counter at `path`, such as `("characters", id, "life")`. A missing counter counts as 0.

    The amount does not take the counter past `at_least` or `at_most`, though it may lie past them already.
    With `only_at_zero`, nothing is added while the counter of that name beside it is above 0.
    """

    path: Path
    amount: int
    at_least: int | None = None
    at_most: int | None = None
    only_at_zero: str | None = None

    def added_to(self, count: int) -> int:
        total = count + self.amount
        if self.at_least is not None:
            total = max(total, min(count, self.at_least))
        if self.at_most is not None:
            total = min(total, max(count, self.at_most))
        return total


@dataclass(frozen=True)
class Set(_Effect):
    """Set the field at `path`, or delete it with None. Setting `("decks", id)` makes an empty deck.

    Deleting `("strays", seq, deck, card)` accepts that stray.
    """

    path: Path
    value: Any


Effect = Move | Shuffle | Recount | Add | Set
EFFECTS: dict[str, type[Effect]] = {"move": Move, "shuffle": Shuffle, "recount": Recount, "add": Add, "set": Set}
# A fold reads the same few cards again and again.
_card = cache(Card)


def effect_to_json(effect: Effect) -> Json:
    """The effect as it is stored, without the options that it does not use."""
    stored = {"effect": type(effect).__name__.lower()}
    for part in fields(effect):
        value = getattr(effect, part.name)
        if value != part.default or part.name == "places":
            stored[part.name] = value
    return stored


def effect_from_json(stored: Json) -> Effect:
    parts = {name: value for name, value in stored.items() if name != "effect"}
    if "cards" in parts:
        parts["cards"] = list(map(_card, parts["cards"]))
    return EFFECTS[stored["effect"]](**parts)


def writes_under(stored: Json, root: str) -> bool:
    """Whether a stored effect is a `Set` or an `Add` under this root of the state's fields."""
    return "path" in stored and stored["path"][0] == root


def subject_of(effect: Effect) -> tuple[str, str]:
    """The root and the id of what an effect is on."""
    if not isinstance(effect, Set | Add):
        return "decks", effect.deck
    return ("decks", effect.path[2]) if effect.path[0] == "strays" else (effect.path[0], effect.path[1])
