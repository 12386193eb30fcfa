"""Cards that characters hold unseen.

They stay in their deck's draw pile, for every viewer alike. A sheet's `holds` counts them by deck, which everyone
knows. Its `hand` counts each `DECK:CARD`, and is written only by secret entries. Neither goes below 0, so they part
when a card is played that the record lacks, as after a correction. The holder's screen then asks for a recount.
"""

from collections import Counter
from collections.abc import Iterable
from typing import TypeGuard

from companion.rules.effects import Add, Effect, Set
from companion.rules.state import State


def held_by_deck(state: State) -> Counter[str]:
    held: Counter[str] = Counter()
    for sheet in state.characters.values():
        held.update(sheet.get("holds"))
    return held


def left_in(state: State, deck: str) -> int:
    """How many cards can be drawn before the pile runs out."""
    return max(0, state.decks[deck].left - held_by_deck(state)[deck])


def counts_a_hand(effect: Effect) -> TypeGuard[Add | Set]:
    return isinstance(effect, Add | Set) and effect.path[0] == "characters" and "holds" in effect.path[2:3]


def as_overheard(count: Add | Set) -> list[Effect]:
    """Once a card has left a hand unseen, whoever knew some of its cards cannot tell which are still there."""
    only_grows = isinstance(count, Add) and count.amount > 0
    return [count] if only_grows else [count, Set((*count.path[:2], "hand"), None)]


def net_taken(effects: Iterable[Effect], deck: str) -> int:
    """By how many of this deck's cards all hands together grow."""
    return sum(each.amount for each in effects if isinstance(each, Add) and tuple(each.path[2:]) == ("holds", deck))


def gives_a_card(effect: Effect) -> bool:
    if not isinstance(effect, Add) or effect.path[0] != "characters":
        return False
    return effect.path[2] in ("hand", "holds") and effect.amount > 0
