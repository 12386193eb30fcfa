"""Whose deck is whose, and what decks start with."""

from collections import Counter
from collections.abc import Sequence

from companion.rules.cards import BLACK_JOKER, PACK, RED_JOKER, SUIT_NAMES, Card, in_order
from companion.rules.effects import Effect, Set
from companion.rules.play.deck_actions import new_deck
from companion.rules.state import State
from companion.rules.text import labels, listed

ADVENTURE, EVENT, GUEST = "adventure", "event", "guest"
DEALER_DECKS = (ADVENTURE, EVENT)
JOKERS = (RED_JOKER, BLACK_JOKER)
MOST_STORED = 3


def _cut(*numbers: int) -> tuple[Card, ...]:
    return tuple(card for card in PACK if card.is_joker or card.number in numbers)


BALANCED_START = _cut(2, 4, 5, 6, 8)
ADVENTURE_START = _cut(3, 5, 6, 7, 9)

OPENING: Sequence[Effect] = (
    *new_deck(GUEST, "Guest deck", BALANCED_START),
    *new_deck(ADVENTURE, "Adventure Deck", ADVENTURE_START),
    *new_deck(EVENT, "Event Deck", PACK),
    Set(("table", "lent"), {}),
)


def owner_of(state: State, deck: str) -> str | None:
    """The deck's character, if that one is still at the table."""
    owner = state.fields["decks"][deck].get("owner")
    return owner if owner in state.characters else None


def decks_of(state: State, character: str) -> list[str]:
    """The decks that a character owns, the one made with the sheet first."""
    owned = [deck for deck, label in state.fields["decks"].items() if label.get("owner") == character]
    return sorted(owned, key=lambda deck: (deck != character, deck))


def pull_list(cards: Sequence[Card]) -> str:
    """The cards to pull from a pack: `the 2, 4 and 5 of each suit, J♠ and both Jokers`."""
    rest = Counter(cards)
    parts = []
    ranks = [card[:-1] for card in PACK if card.suit == "S" and all(rest[Card(card[:-1] + s)] for s in SUIT_NAMES)]
    if ranks:
        parts.append(f"the {listed(ranks)} of each suit")
        rest -= Counter(Card(rank + suit) for rank in ranks for suit in SUIT_NAMES)
    both_jokers = all(rest[joker] for joker in JOKERS)
    if both_jokers:
        rest -= Counter(JOKERS)
    if rest:
        parts.append(labels(in_order(rest.elements())))
    return ", and ".join([*parts, "both Jokers"] if both_jokers else parts)
