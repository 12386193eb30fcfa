"""Private hands: taking cards, playing them and passing them. `play/held.py` says how they are kept."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Annotated, Literal, NotRequired

from companion.rules.actions import OnCharacter
from companion.rules.cards import Card
from companion.rules.effects import Add, Effect, Move, Set, Shuffle
from companion.rules.games.plain.parts import AnyCards
from companion.rules.games.plain.sheets import Sheet, drawers, parts_of
from companion.rules.outcomes import ActionError, Hand, Outcome, RuleError
from companion.rules.play import deck_actions
from companion.rules.play.deck_actions import deck_of
from companion.rules.play.held import held_by_deck, left_in
from companion.rules.play.sheets import name_of, sheet_inputs, sheet_of, sheets_of
from companion.rules.shapes import MOST_IN_HAND, Default, Key
from companion.rules.state import State
from companion.rules.text import count, labels


class OnHand(OnCharacter):
    deck: NotRequired[Annotated[Key, "By default the one that the character's hand comes from."]]
    cards: AnyCards


class Take(OnHand, total=False):
    whole: Annotated[bool, "These cards are the whole hand, whatever the record has."]


class Play(OnHand):
    to: Annotated[Literal["table", "discard"], Default("table")]


class Pass(OnHand):
    to: Key


def hand_deck(state: State, character: str, named: str | None = None) -> str:
    name = name_of(state, character)
    if not (deck := named or next(each.deck for each in drawers(state) if each.character == character)):
        raise ActionError(f"{name} has no deck to take a hand from: set up hands, and choose the deck.")
    deck_of(state, deck)
    return deck


def known_cards(state: State, deck: str) -> Counter[Card]:
    """The deck's cards that this viewer knows to be in somebody's hand."""
    known: Counter[Card] = Counter()
    for sheet in sheets_of(state, Sheet).values():
        for key, copies in sheet.get("hand", {}).items():
            if key.startswith(f"{deck}:"):
                known[Card(key.partition(":")[2])] += copies
    return known


def with_their_decks(state: State, character: str, deck: str, cards: Iterable[Card]) -> dict[str, list[Card]]:
    """A card that is in the hand keeps the deck that it came from. Any other is of `deck`."""
    sheet = sheet_of(state, character, Sheet)
    hand, by_deck = Counter(sheet.get("hand", {})), defaultdict(list)
    decks = [deck, *(key for key, held in sheet.get("holds", {}).items() if held and key in state.decks)]
    for card in cards:
        holding = (key for key in decks if hand[f"{key}:{card}"] > 0)
        # For whoever enters a hand that they cannot see.
        having = (key for key in decks if card in state.decks[key].cards())
        own = next(chain(holding, having), deck)
        hand[f"{own}:{card}"] -= 1
        by_deck[own].append(card)
    return by_deck


def changed(character: str, deck: str, gained: Iterable[Card] = (), lost: Iterable[Card] = ()) -> list[Effect]:
    """A card that the record lacks may still be played, so no count goes below 0."""
    copies, path = Counter(gained), ("characters", character)
    copies.subtract(lost)
    amounts = {("hand", f"{deck}:{card}"): amount for card, amount in copies.items()} | {
        ("holds", deck): copies.total()
    }
    return [Add((*path, *field), amount, at_least=0) for field, amount in amounts.items() if amount]


def take(state: State, action: Take) -> Outcome:
    character, cards = action["character"], action["cards"]
    deck, name = hand_deck(state, character, action.get("deck")), name_of(state, character)
    effects: list[Effect]
    if action.get("whole"):
        headline, path = f"{name}’s hand is recounted: {count(len(cards), 'card')}", ("characters", character)
        by_deck = with_their_decks(state, character, deck, cards)
        hand = Counter(f"{key}:{card}" for key, some in by_deck.items() for card in some)
        holds = {key: len(some) for key, some in by_deck.items()}
        effects = [Set((*path, "hand"), dict(hand)), Set((*path, "holds"), holds)]
    else:
        _check_room(state, character, cards)
        headline, by_deck = f"{name} takes {count(len(cards), 'card')}", {deck: cards}
        effects = [*[Shuffle(deck)] * (len(cards) > left_in(state, deck)), *changed(character, deck, cards)]
    pile = state.after(effects).decks[deck].places["draw"]
    if strays := [card for card in by_deck.get(deck, ()) if not pile[card]]:
        # Held cards count as a part of the pile. Fetching these back there flags them, for those who see the hand.
        effects.append(Move(deck, strays, "draw", "draw"))
    return Outcome(
        headline,
        effects,
        ["The pile ran out, so its discards were shuffled back."] if Shuffle(deck) in effects else [],
        hands=[Hand(name, cards, character=character)],
        inputs=sheet_inputs(state, [character]),
        audience=_audience(state, character),
    )


def play(state: State, action: Play) -> Outcome:
    character, cards, to = action["character"], _some(action["cards"]), action["to"]
    deck, name = hand_deck(state, character, action.get("deck")), name_of(state, character)
    effects: list[Effect] = []
    for own, some in with_their_decks(state, character, deck, cards).items():
        effects += [*changed(character, own, lost=some), Move(own, some, "draw", to)]
    return Outcome(
        f"{name} {'plays' if to == 'table' else 'discards'} {labels(cards)}",
        effects,
        hands=[Hand(name, cards, character=character)] if to == "table" else [],
        inputs=sheet_inputs(state, [character]),
    )


def pass_on(state: State, action: Pass) -> Outcome:
    giver, taker, cards = action["character"], action["to"], action["cards"]
    deck = hand_deck(state, giver, action.get("deck"))
    if giver == taker:
        raise ActionError("Say who else gets the cards.")
    _check_room(state, taker, cards)
    effects: list[Effect] = []
    for own, some in with_their_decks(state, giver, deck, cards).items():
        effects += [*changed(giver, own, lost=some), *changed(taker, own, some)]
    return Outcome(
        f"{name_of(state, giver)} passes {count(len(cards), 'card')} to {name_of(state, taker)}",
        effects,
        [f"It is {labels(cards)}." if len(cards) == 1 else f"They are {labels(cards)}."],
        inputs=sheet_inputs(state, [giver, taker]),
        audience=_audience(state, giver, taker),
    )


def recount(state: State, action: deck_actions.RecountDeck) -> Outcome:
    """Cards in hands count as a part of the pile, so recounting that would send them to the discards."""
    held = held_by_deck(state)[action["deck"]]
    if held and action["place"] == "draw" and not action.get("overrule"):
        raise RuleError(f"With {count(held, 'card')} of this deck in hands, recount the discards instead of the pile.")
    return deck_actions.recount(state, action)


def _some(cards: Sequence[Card]) -> Sequence[Card]:
    if not cards:
        raise ActionError("Enter the cards.")
    return cards


def _check_room(state: State, character: str, cards: Sequence[Card]) -> None:
    if sum(sheet_of(state, character, Sheet).get("holds", {}).values()) + len(_some(cards)) > MOST_IN_HAND:
        raise ActionError(f"A hand holds at most {MOST_IN_HAND} cards.")


def _audience(state: State, *characters: str) -> list[str]:
    rules = parts_of(state).get("hands")
    return [*(f"character:{key}" for key in characters), *["gm"] * bool(rules and rules["gm_sees"])]
