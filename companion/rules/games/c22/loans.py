"""The cards that the Dealer has put in a deck only until they are used."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from companion.rules.cards import Card, in_order
from companion.rules.effects import Effect, Set
from companion.rules.outcomes import ActionError
from companion.rules.state import State

MOST_LENT = 500


def lend(state: State, deck: str, cards: Sequence[Card]) -> list[Effect]:
    """Mark cards as lent. Each has a field of its own, so that undoing one loan leaves the others as they are."""
    taken = set(state.table["lent"])
    if len(taken) + len(cards) > MOST_LENT:
        raise ActionError(f"At most {MOST_LENT} cards can be in decks until used: add these for good.")
    effects: list[Effect] = []
    for card in cards:
        keys = (f"{deck}:{card}:{copy}" for copy in count())
        key = next(key for key in keys if key not in taken)
        taken.add(key)
        effects.append(Set(("table", "lent", key), {"deck": deck, "card": card}))
    return effects


def _loans(state: State, deck: str) -> dict[str, Card]:
    return {key: Card(loan["card"]) for key, loan in sorted(state.table["lent"].items()) if loan["deck"] == deck}


def lent_to(state: State, deck: str) -> list[Card]:
    return in_order((Counter(_loans(state, deck).values()) & Counter(state.decks[deck].cards())).elements())


def end(state: State, deck: str, cards: Iterable[Card]) -> tuple[list[Card], list[Effect]]:
    """Those of these cards that were only lent, and the effects that end their loans. Of twins, the lent one goes."""
    wanted = Counter(cards)
    ended: dict[str, Card] = {}
    for key, card in _loans(state, deck).items():
        if wanted[card]:
            wanted[card] -= 1
            ended[key] = card
    return list(ended.values()), [Set(("table", "lent", key), None) for key in ended]
