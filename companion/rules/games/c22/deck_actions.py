"""This game's actions on a deck: the editor, the Dealer's additions and removals, events and private looks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, NotRequired

from companion.rules.actions import Action, OnDeck
from companion.rules.cards import Card, in_order
from companion.rules.decks import Deck, Place
from companion.rules.effects import Effect, Move, Shuffle
from companion.rules.games.c22 import decks, text
from companion.rules.games.c22.scoring import CARDS_SEEN, Power
from companion.rules.games.c22.sides import DEALER_NAME
from companion.rules.outcomes import ActionError, Hand, Outcome, RuleError, Total
from companion.rules.play import deck_actions
from companion.rules.play.deck_actions import MoveCards, deck_of
from companion.rules.play.sheets import name_of
from companion.rules.prompts.actions import with_prompts
from companion.rules.shapes import MOST_IN_DECK, DeckOfCards, Default, Key, Length
from companion.rules.state import State
from companion.rules.text import PLACE_NAMES, count, labels

_IN_PLAY: tuple[Place, ...] = ("discard", "draw", "stored", "table")


class WithCards(OnDeck):
    cards: Annotated[decks.SomeCards, Length(MOST_IN_DECK)]


class AddCards(OnDeck):
    cards: decks.SomeCards
    until_used: NotRequired[bool]


class ReturnCards(OnDeck):
    cards: Annotated[DeckOfCards, Default([]), "By default all the removed ones."]


class Event(Action):
    deck: Annotated[Key, Default(decks.EVENT)]
    cards: decks.SomeCards


class Look(OnDeck):
    power: Power
    cards: Annotated[list[Card], Default([]), "Left on top, the next card first."]
    under_cards: Annotated[list[Card], Default([]), "Sent under the pile, in the order that they will be drawn."]


def _keep_jokers(cards: Iterable[Card], action: Action) -> None:
    joker = next((card for card in cards if card.is_joker), None)
    if joker and not action.get("overrule"):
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
    return effects, [f"Shuffle {text.pull_list(cards)} into the draw pile."]


def edit_deck(state: State, action: WithCards) -> Outcome:
    """Make the deck hold exactly these cards. Those that stay are left where they lie."""
    key, deck = action["deck"], deck_of(state, action["deck"])
    wanted, held = Counter(action["cards"]), Counter(deck.cards())
    joining, leaving = in_order((wanted - held).elements()), in_order((held - wanted).elements())
    if not (joining or leaving):
        raise ActionError(f"{state.deck_name(key)} holds just these cards already.")
    _keep_jokers((card for card in leaving if not wanted[card]), action)
    found = _find(deck, leaving, ("removed", *_IN_PLAY))
    effects: list[Effect] = [Move(key, cards, place, None) for place, cards in found.items()]
    effects += decks.end_loans(state, key, leaving)[1]
    adding, told = _shuffle_in(key, joining, None) if joining else ([], [])
    changes = [f"{name}: {labels(cards)}." for name, cards in (("In", joining), ("Out", leaving)) if cards]
    headline = f"{state.deck_name(key)} now has {count(wanted.total(), 'card')}"
    return Outcome(headline, effects + adding, changes, _take_out(found) + told)


def add_cards(state: State, action: AddCards) -> Outcome:
    deck, cards, until_used = action["deck"], action["cards"], action.get("until_used")
    deck_of(state, deck)
    effects, instructions = _shuffle_in(deck, cards, None)
    if until_used:
        effects += decks.lend(state, deck, cards)
    how_long = "until used" if until_used else "for good"
    return Outcome(f"{state.deck_name(deck)} gains {labels(cards)}, {how_long}", effects, instructions=instructions)


def remove_cards(state: State, action: WithCards) -> Outcome:
    deck, cards = action["deck"], action["cards"]
    _keep_jokers(cards, action)
    found = _find(deck_of(state, deck), cards, _IN_PLAY)
    effects = [Move(deck, there, place, "removed") for place, there in found.items()]
    return Outcome(f"{state.deck_name(deck)} loses {labels(cards)} for now", effects, instructions=_take_out(found))


def return_cards(state: State, action: ReturnCards) -> Outcome:
    """With no cards given, it names none, since some may have been removed in secret."""
    deck, cards = action["deck"], action["cards"]
    removed, name = deck_of(state, deck).cards("removed"), state.deck_name(deck)
    if cards:
        effects, instructions = _shuffle_in(deck, cards, "removed")
        return Outcome(f"{name} gets {labels(cards)} back", effects, instructions=instructions)
    if not removed:
        raise ActionError(f"{name} has no removed cards.")
    which = Total("shuffle_in", deck, "removed", root="decks")
    return Outcome(f"{name} gets its removed cards back", [Shuffle(deck, ("removed",))], instructions=[which])


def move(state: State, action: MoveCards) -> Outcome:
    """Every table's `move`, except that it leaves the Jokers in."""
    if action["to"] in ("removed", None):
        _keep_jokers(action["cards"], action)
    return deck_actions.move(state, action)


def event(state: State, action: Event) -> Outcome:
    """No Event card is special: each is turned up and discarded, and means what its prompts or the Dealer say."""
    deck, cards = action["deck"], action["cards"]
    deck_of(state, deck)
    outcome = Outcome(
        f"An event: {labels(cards)}",
        [Move(deck, cards, "draw", "discard")],
        instructions=[f"Discard {labels(cards)}."],
        hands=[Hand(DEALER_NAME, cards, skill="Event")],
    )
    return with_prompts(outcome, state, deck, cards)


def look(state: State, action: Look) -> Outcome:
    """Record what was seen. Only the deck's character knows it, or the Dealer where the deck has none."""
    deck, power, top, under = action["deck"], action["power"], action["cards"], action["under_cards"]
    size = min(CARDS_SEEN[power], deck_of(state, deck).left)
    if not action.get("overrule"):
        if power == "queen" and under:
            raise RuleError("A Queen only rearranges: put all the cards back on top.")
        if len(top) + len(under) not in (size, CARDS_SEEN[power]):
            raise RuleError(f"A {power.title()} looks at {count(size, 'card')}: enter just those.")
    owner = decks.owner_of(state, deck)
    who = name_of(state, owner) if owner else state.deck_name(deck)
    explanation = [f"On top, first card first: {labels(top)}."] if top else []
    if under:
        explanation.append(f"Sent under the pile: {labels(under)}.")
    # The cards sent under go first, so that those kept are laid on what is then the top.
    moves = [Move(deck, under, "draw", "draw", "bottom"), Move(deck, top, "draw", "draw", "top")]
    return Outcome(
        f"{who}: a {power.title()}’s look at {count(len(top) + len(under), 'card')}",
        [move for move in moves if move.cards],
        [*explanation, "The odds use this until the next shuffle."],
        audience=[f"character:{owner}" if owner else "gm"],
    )
