"""Small pieces of English that every game's explanations need."""

import re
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
_NUMBERED = re.compile(r"(.+) ([0-9]{1,4})")
# More in a row than this are told as "Goblin 1 to 5".
_LONGEST_RUN = 3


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


def plus(number: int) -> str:
    """`+2` or `−1`, as a modifier."""
    return figure(number) if number < 0 else f"+{number}"


def figure(number: int) -> str:
    """A number with a true minus sign."""
    return str(number).replace("-", "−")


def check_not_blank(text: str) -> None:
    if not text.strip():
        raise ValueError("Must not be empty.")


def stem_and_number(name: str) -> tuple[str, int]:
    """`Goblin 3` is ("Goblin", 3), and a lone `Goblin` counts as the first."""
    match = _NUMBERED.fullmatch(name)
    return (match[1], int(match[2])) if match else (name, 1)


def together(names: Iterable[str]) -> str:
    """`Goblin 1, 3 and Ogre`, or `Goblin 1 to 5`: a numbered name is said once."""
    runs: list[list[str]] = []
    last = ("", 0)
    for name in names:
        stem, number = stem_and_number(name)
        if (stem, number - 1) != last or stem == name:
            runs.append([])
        runs[-1].append(str(number) if stem == last[0] and stem != name else name)
        last = (stem, number) if stem != name else ("", 0)
    return listed(x for run in runs for x in ([f"{run[0]} to {run[-1]}"] if len(run) > _LONGEST_RUN else run))
