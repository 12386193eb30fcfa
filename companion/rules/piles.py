"""The order in which a deck will give up its cards, as far as it is known."""

from collections import Counter
from dataclasses import dataclass

from companion.rules.cards import Card, in_order
from companion.rules.decks import Deck


@dataclass(frozen=True)
class Stretch:
    """`length` cards in a row, each as likely as any other to come from `cards`."""

    cards: tuple[Card, ...]
    length: int


def stretches(deck: Deck) -> list[Stretch]:
    """The known top cards, the shuffled middle, the known bottom cards, and then the discards shuffled back.

    Where cards were drawn unseen, the middle is shorter than its cards, and the last stretch lacks them.
    """
    middle = tuple(in_order((deck.places["draw"] - Counter(deck.top + deck.bottom)).elements()))
    discards = tuple(deck.cards("discard"))
    return [
        *(Stretch((card,), 1) for card in deck.top),
        Stretch(middle, max(0, len(middle) - deck.unseen)),
        *(Stretch((card,), 1) for card in deck.bottom),
        Stretch(discards, len(discards)),
    ]
