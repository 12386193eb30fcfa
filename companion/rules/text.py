"""Small pieces of English that every game's explanations need."""

from collections.abc import Iterable

from companion.rules.cards import Card
from companion.rules.decks import Place

PLACE_NAMES: dict[Place, str] = {
    "draw": "the draw pile",
    "table": "the table",
    "discard": "the discards",
    "removed": "the removed cards",
    "stored": "the stored cards",
}


def count(number: int, noun: str) -> str:
    """`1 card`, `3 cards`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Iterable[str]) -> str:
    """`a`, `a and b`, `a, b and c`."""
    *first, last = list(items) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def labels(cards: Iterable[Card]) -> str:
    """`K♥, 5♣ and Red Joker`."""
    return listed(Card(card).label for card in cards)


def signed(number: int) -> str:
    """`+ 2` or `− 1`, as a step in a sum."""
    return f"− {-number}" if number < 0 else f"+ {number}"


def figure(number: int) -> str:
    """A number with a true minus sign."""
    return str(number).replace("-", "−")


def check_not_blank(text: str) -> None:
    if not text.strip():
        raise ValueError("Must not be empty.")
