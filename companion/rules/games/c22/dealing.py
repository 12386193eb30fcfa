"""Changing what a deck holds: the editor, the Dealer's additions and removals, and the Event Deck."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NotRequired

from companion.rules.cards import Card, in_order
from companion.rules.decks import Deck, Place
from companion.rules.effects import Effect, Move, Shuffle
from companion.rules.games.c22 import decks, loans
from companion.rules.outcomes import ActionError, Hand, Outcome, RuleError
from companion.rules.play import deck_actions
from companion.rules.play.deck_actions import Moving, OnDeck, deck_of
from companion.rules.state import State
from companion.rules.text import PLACE_NAMES, count, labels

_IN_PLAY: tuple[Place, ...] = ("discard", "draw", "stored", "table")


class WithCards(OnDeck):
    cards: list[Card]
    until_used: NotRequired[bool]
    overrule: NotRequired[bool]


class MovingOrOverruled(Moving):
    overrule: NotRequired[bool]


def _keep_jokers(cards: Iterable[Card], *, overruled: bool) -> None:
    joker = next((card for card in cards if card.is_joker), None)
    if joker and not overruled:
        raise RuleError(f"Neither Joker can ever be removed from a deck: leave the {joker.label} in.")


def _find(deck: Deck, cards: Sequence[Card], places: Sequence[Place]) -> dict[Place, list[Card]]:
    """Where the record has each card. One that it has in none of these places is looked for in the draw pile."""
    found: dict[Place, list[Card]] = {}
    wanted = Counter(cards)
    for place in places:
        if there := wanted & deck.places[place]:
            found[place] = list(there.elements())
            wanted -= there
    if wanted:
        found.setdefault("draw", []).extend(wanted.elements())
    return found


def _take_out(found: dict[Place, list[Card]]) -> list[str]:
    return [f"Take {labels(cards)} out of {PLACE_NAMES[place]}." for place, cards in found.items()]


def _shuffle_in(deck: str, cards: Sequence[Card], source: Place | None) -> tuple[list[Effect], list[str]]:
    effects: list[Effect] = [Move(deck, cards, source, "draw"), Shuffle(deck, ("draw",))]
    return effects, [f"Shuffle {decks.pull_list(cards)} into the draw pile."]


def edit_deck(state: State, action: WithCards) -> Outcome:
    """Make the deck hold exactly these cards. Those that stay are left where they lie."""
    key, deck = action["deck"], deck_of(state, action["deck"])
    wanted, held = Counter(action["cards"]), Counter(deck.cards())
    joining, leaving = in_order((wanted - held).elements()), in_order((held - wanted).elements())
    if not (joining or leaving):
        raise ActionError(f"{state.deck_name(key)} holds just these cards already.")
    _keep_jokers((card for card in leaving if not wanted[card]), overruled=action.get("overrule", False))
    found = _find(deck, leaving, ("removed", *_IN_PLAY))
    effects: list[Effect] = [Move(key, cards, place, None) for place, cards in found.items()]
    effects += loans.end(state, key, leaving)[1]
    adding, told = _shuffle_in(key, joining, None) if joining else ([], [])
    changes = [f"{name}: {labels(cards)}." for name, cards in (("In", joining), ("Out", leaving)) if cards]
    headline = f"{state.deck_name(key)} now has {count(wanted.total(), 'card')}"
    return Outcome(headline, effects + adding, changes, _take_out(found) + told)


def add_cards(state: State, action: WithCards) -> Outcome:
    deck, cards, until_used = action["deck"], action["cards"], action.get("until_used")
    deck_of(state, deck)
    effects, instructions = _shuffle_in(deck, cards, None)
    if until_used:
        effects += loans.lend(state, deck, cards)
    how_long = "until used" if until_used else "for good"
    return Outcome(f"{state.deck_name(deck)} gains {labels(cards)}, {how_long}", effects, instructions=instructions)


def remove_cards(state: State, action: WithCards) -> Outcome:
    deck, cards = action["deck"], action["cards"]
    _keep_jokers(cards, overruled=action.get("overrule", False))
    found = _find(deck_of(state, deck), cards, _IN_PLAY)
    effects = [Move(deck, there, place, "removed") for place, there in found.items()]
    return Outcome(f"{state.deck_name(deck)} loses {labels(cards)} for now", effects, instructions=_take_out(found))


def return_cards(state: State, action: WithCards) -> Outcome:
    """With no cards named, all the removed ones come back."""
    deck = action["deck"]
    removed = deck_of(state, deck).cards("removed")
    cards = action["cards"] or removed
    if not cards:
        raise ActionError(f"{state.deck_name(deck)} has no removed cards.")
    effects, instructions = _shuffle_in(deck, cards, "removed")
    return Outcome(f"{state.deck_name(deck)} gets {labels(cards)} back", effects, instructions=instructions)


def move(state: State, action: MovingOrOverruled) -> Outcome:
    """Every table's `move`, except that it leaves the Jokers in."""
    if action["to"] in ("removed", None):
        _keep_jokers(action["cards"], overruled=action.get("overrule", False))
    return deck_actions.move(state, action)


def event(state: State, action: WithCards) -> Outcome:
    """No Event card is special: each is turned up and discarded, and the Dealer says what it means."""
    deck, cards = action["deck"], action["cards"]
    deck_of(state, deck)
    return Outcome(
        f"An event: {labels(cards)}",
        [Move(deck, cards, "draw", "discard")],
        instructions=[f"Discard {labels(cards)}."],
        hands=[Hand("The Dealer", cards, skill="Event")],
    )
