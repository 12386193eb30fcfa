"""Whose deck is whose, what decks start with, and the cards that are in one only until used."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Annotated

from companion.rules.cards import BLACK_JOKER, PACK, RED_JOKER, Card, in_order
from companion.rules.effects import Effect, Set
from companion.rules.games.c22.sheets import Loan, table_of
from companion.rules.outcomes import ActionError
from companion.rules.play.deck_actions import deck_of, decks_by_owner, new_deck
from companion.rules.shapes import Check, Length
from companion.rules.state import State
from companion.rules.text import labels

ADVENTURE, EVENT, GUEST = "adventure", "event", "guest"
DEALER_DECKS = (ADVENTURE, EVENT)
JOKERS = (RED_JOKER, BLACK_JOKER)
MOST_STORED = 3
MOST_LENT = 500
BALANCED_START = tuple(card for card in PACK if card.is_joker or card.number in (2, 4, 5, 6, 8))
ADVENTURE_START = tuple(card for card in PACK if card.is_joker or card.number in (3, 5, 6, 7, 9))

OPENING: Sequence[Effect] = (
    *new_deck(GUEST, "Guest deck", BALANCED_START),
    *new_deck(ADVENTURE, "Adventure Deck", ADVENTURE_START),
    *new_deck(EVENT, "Event Deck", PACK),
    Set(("table", "lent"), {}),
)


def check_faces(cards: Sequence[Card]) -> None:
    if others := [card for card in cards if not card.is_face]:
        raise ValueError(f"Only face cards are stored, not {labels(others)}.")


def _check_some(cards: Sequence[Card]) -> None:
    if not cards:
        raise ValueError("Name at least one card.")


StoredCards = Annotated[list[Card], Length(MOST_STORED), Check(check_faces)]
SomeCards = Annotated[list[Card], Check(_check_some)]


def owner_of(state: State, deck: str) -> str | None:
    """The deck's character, if that one is still at the table."""
    owner = state.fields["decks"][deck].get("owner")
    return owner if owner in state.characters else None


def own_decks(state: State) -> dict[str | None, str]:
    """By character. Of several decks, it is the one that was made with the sheet."""
    return {owner: owner if owner in owned else min(owned) for owner, owned in decks_by_owner(state).items()}


def lend(state: State, deck: str, cards: Sequence[Card]) -> list[Effect]:
    """Mark cards as lent. Each has a field of its own, so that undoing one loan leaves the others as they are."""
    taken = set(table_of(state)["lent"])
    if len(taken) + len(cards) > MOST_LENT:
        raise ActionError(f"At most {MOST_LENT} cards can be in decks until used: add these for good.")
    effects: list[Effect] = []
    for card in cards:
        key = next(each for copy in count() if (each := f"{deck}:{card}:{copy}") not in taken)
        taken.add(key)
        effects.append(Set(("table", "lent", key), Loan(deck=deck, card=card)))
    return effects


def _loans(state: State, deck: str) -> dict[str, Card]:
    return {key: Card(loan["card"]) for key, loan in sorted(table_of(state)["lent"].items()) if loan["deck"] == deck}


def lent_to(state: State, deck: str) -> list[Card]:
    return in_order((Counter(_loans(state, deck).values()) & Counter(state.decks[deck].cards())).elements())


def own_cards(state: State, deck: str) -> list[Card]:
    """The deck's cards that came from its own pack."""
    return in_order((Counter(deck_of(state, deck).cards()) - Counter(lent_to(state, deck))).elements())


def end_loans(state: State, deck: str, cards: Iterable[Card]) -> tuple[list[Card], list[Effect]]:
    """Those of these cards that were only lent, and the effects that end their loans. Of twins, the lent one goes."""
    wanted = Counter(cards)
    ended: dict[str, Card] = {}
    for key, card in _loans(state, deck).items():
        if wanted[card]:
            wanted[card] -= 1
            ended[key] = card
    return list(ended.values()), [Set(("table", "lent", key), None) for key in ended]
