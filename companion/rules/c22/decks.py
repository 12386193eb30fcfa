"""Whose deck is whose, what decks start with, and the cards that are in one only until they are used."""

from collections import Counter
from collections.abc import Iterable, Sequence

from companion.rules.cards import BLACK_JOKER, PACK, RED_JOKER, SUIT_NAMES, Card, in_order
from companion.rules.decks import Deck, Place
from companion.rules.effects import Effect, Set
from companion.rules.handling import new_deck
from companion.rules.state import State
from companion.rules.words import labels, listed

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


def place_of(deck: Deck, card: Card, places: Iterable[Place]) -> Place | None:
    return next((place for place in places if deck.places[place][card]), None)


def lend(state: State, deck: str, cards: Sequence[Card]) -> list[Effect]:
    """Mark cards as lent. Each has a field of its own, so that undoing one loan leaves the others as they are."""
    taken = set(state.table["lent"])
    effects: list[Effect] = []
    for card in cards:
        key = next(key for copy in range(len(taken) + 1) if (key := f"{deck}:{card}:{copy}") not in taken)
        taken.add(key)
        effects.append(Set(("table", "lent", key), {"deck": deck, "card": card}))
    return effects


def _loans(state: State, deck: str) -> dict[str, Card]:
    return {key: Card(loan["card"]) for key, loan in sorted(state.table["lent"].items()) if loan["deck"] == deck}


def lent_to(state: State, deck: str) -> list[Card]:
    return in_order((Counter(_loans(state, deck).values()) & Counter(state.decks[deck].cards())).elements())


def end_loans(state: State, deck: str, cards: Iterable[Card]) -> tuple[list[Card], list[Effect]]:
    """Those of these cards that were only lent, and the effects that end their loans. Of twins, the lent one goes."""
    wanted = Counter(cards)
    ended: dict[str, Card] = {}
    for key, card in _loans(state, deck).items():
        if wanted[card]:
            wanted[card] -= 1
            ended[key] = card
    return list(ended.values()), [Set(("table", "lent", key), None) for key in ended]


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
