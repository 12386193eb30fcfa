"""The heart of the Generic Card System: red against black, and the Aces."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypedDict

from companion.rules.cards import Card, Colour


@dataclass(frozen=True)
class Totals:
    red: int = 0
    black: int = 0

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(self.red + other.red, self.black + other.black)


@dataclass(frozen=True)
class Force:
    """What a side brings to a contest: its totals, what a live Ace would leave of them, and its own Aces."""

    totals: Totals = Totals()
    flat: Totals = Totals()
    aces: tuple[Card, ...] = ()

    def __add__(self, ally: "Force") -> "Force":
        return Force(self.totals + ally.totals, self.flat + ally.flat, self.aces + ally.aces)


class Score(TypedDict):
    red: int
    black: int
    success: bool
    margin: int
    live_ace: bool


def counted(cards: Iterable[Card], colour: Colour) -> list[Card]:
    """The cards that add to this colour's total."""
    return [card for card in cards if card.colour == colour and not card.is_ace]


def points(cards: Iterable[Card], colour: Colour) -> int:
    return sum(card.number for card in counted(cards, colour))


def count_aces(cards: Iterable[Card]) -> Totals:
    colours = [card.colour for card in cards if card.is_ace]
    return Totals(colours.count("red"), colours.count("black"))


def force_of(cards: Sequence[Card], red_bonus: int = 0, black_bonus: int = 0) -> Force:
    return Force(
        Totals(max(0, points(cards, "red") + red_bonus), max(0, points(cards, "black") + black_bonus)),
        Totals(max(0, red_bonus), max(0, black_bonus)),
        tuple(card for card in cards if card.is_ace),
    )


def has_live_ace(own: Totals, other: Totals) -> bool:
    """Given each side's count of Aces: those of opposite colours cancel one for one."""
    return own.red > other.black or own.black > other.red


def score(a: Force, b: Force) -> tuple[Score, Score]:
    a_aces, b_aces = count_aces(a.aces), count_aces(b.aces)
    a_live, b_live = has_live_ace(a_aces, b_aces), has_live_ace(b_aces, a_aces)
    a_totals, b_totals = (a.flat if b_live else a.totals), (b.flat if a_live else b.totals)
    return _side(a_totals, b_totals, a_live, b_live), _side(b_totals, a_totals, b_live, a_live)


def _side(own: Totals, other: Totals, live: bool, faces_live: bool) -> Score:
    success = live or (not faces_live and own.red > other.black)
    margin = max(0, own.red - other.black) if success else 0
    return Score(red=own.red, black=own.black, success=success, margin=margin, live_ace=live)
