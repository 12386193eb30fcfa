"""What the recogniser reports about a picture. Places are fractions, 0 to 1, of its width and height."""

from dataclasses import dataclass
from typing import Literal

Point = tuple[float, float]
Outline = tuple[Point, ...]
"""A card's corners: top left, top right, bottom right and bottom left of the upright card."""
Advice = Literal["dark", "blurred", "far"]


@dataclass(frozen=True)
class FoundCard:
    """One physical card."""

    card: str
    confidence: float
    sure: bool
    """False where the player should check the reading."""
    outline: Outline
    choices: tuple[str, ...]
    """The likeliest other readings, best first."""
    index: Point
    """Where its best corner index lies, which shows even in a tight fan."""


@dataclass(frozen=True)
class Scan:
    """The cards in the order laid: left to right along a row or fan, and rows from top to bottom."""

    cards: tuple[FoundCard, ...]
    unread: tuple[Outline, ...]
    """Face-up cards that could not be named."""
    advice: tuple[Advice, ...]
    """What is wrong with the picture."""
