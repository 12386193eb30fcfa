"""Playing cards and tarot cards, known by their codes."""

from collections.abc import Iterable
from typing import Literal, Self

Colour = Literal["red", "black"]

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
TAROT_SUITS = ("wands", "cups", "swords", "pentacles")
TAROT_RANKS = (
    *("Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"),
    *("Page", "Knight", "Queen", "King"),
)
# In the Rider-Waite-Smith order, where Strength is 8 and Justice 11.
MAJOR_ARCANA = (
    *("The Fool", "The Magician", "The High Priestess", "The Empress", "The Emperor", "The Hierophant"),
    *("The Lovers", "The Chariot", "Strength", "The Hermit", "Wheel of Fortune", "Justice", "The Hanged Man"),
    *("Death", "Temperance", "The Devil", "The Tower", "The Star", "The Moon", "The Sun", "Judgement", "The World"),
)

# Each code's suit, number and label, in the order of a sorted pack.
_FACES: dict[str, tuple[str | None, int, str]] = {
    **{
        rank + suit: (suit, number, rank + sign)
        for suit, sign in SUIT_SIGNS.items()
        for number, rank in enumerate(RANKS, 1)
    },
    "RJ": (None, 0, "Red Joker"),
    "BJ": (None, 0, "Black Joker"),
    **{f"M{number}": (None, number, name) for number, name in enumerate(MAJOR_ARCANA)},
    **{
        f"{suit}-{number}": (suit, number, f"{rank} of {suit.title()}")
        for suit in TAROT_SUITS
        for number, rank in enumerate(TAROT_RANKS, 1)
    },
}
_ORDER = {code: place for place, code in enumerate(_FACES)}


class Card(str):
    """A card's exact code, such as `10H`, `RJ`, `M16` or `cups-12`. Being a string, it is stored as one.

    Any other text raises ValueError; `parse_cards` reads what people type.
    """

    __slots__ = ()

    def __new__(cls, code: str) -> Self:
        if code not in _FACES:
            raise ValueError(f"{code!r} is not a card's code")
        return super().__new__(cls, code)

    @property
    def suit(self) -> str | None:
        """`S`, `H`, `D`, `C` or a tarot suit; None for Jokers and the major arcana."""
        return _FACES[self][0]

    @property
    def number(self) -> int:
        """Ace 1 to King 13 (14 in tarot), a major arcanum's own number, and 0 for a Joker."""
        return _FACES[self][1]

    @property
    def label(self) -> str:
        """The card as it is written in a sentence: `10♥`, `Red Joker`, `The Tower`."""
        return _FACES[self][2]

    @property
    def colour(self) -> Colour | None:
        """The colour of the card's suit; None for Jokers and tarot."""
        return suit_colour(self.suit)

    @property
    def is_joker(self) -> bool:
        return self in ("RJ", "BJ")

    @property
    def is_ace(self) -> bool:
        return self.suit in SUIT_SIGNS and self.number == 1

    @property
    def is_face(self) -> bool:
        return self.suit in SUIT_SIGNS and self.number > 10

    @property
    def is_major(self) -> bool:
        return self.startswith("M")

    @property
    def is_tarot(self) -> bool:
        return self.is_major or self.suit in TAROT_SUITS


RED_JOKER = Card("RJ")
BLACK_JOKER = Card("BJ")
PACK = tuple(card for card in map(Card, _FACES) if not card.is_tarot)
TAROT_PACK = tuple(card for card in map(Card, _FACES) if card.is_tarot)


def suit_colour(suit: str | None) -> Colour | None:
    if suit in ("H", "D"):
        return "red"
    return "black" if suit in ("S", "C") else None


def in_order(cards: Iterable[Card]) -> list[Card]:
    """Sort cards as in a new pack, so that a list never gives away the order of a pile."""
    return sorted(cards, key=_ORDER.__getitem__)
