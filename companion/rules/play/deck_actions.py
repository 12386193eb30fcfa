"""Handling decks: the actions and helpers that every game shares."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, NotRequired

from companion.rules.actions import OnDeck, Seq
from companion.rules.cards import PACK, Card
from companion.rules.decks import PLACES, Deck, End, Place
from companion.rules.effects import Effect, Move, Recount, Set, Shuffle
from companion.rules.outcomes import ActionError, Outcome, RuleError, Total
from companion.rules.play.held import left_in
from companion.rules.play.sheets import name_of
from companion.rules.shapes import MOST_IN_DECK, DeckOfCards, Default, Key, Length, Mark, Name, Range
from companion.rules.state import State, path_of
from companion.rules.text import PLACE_NAMES, count, labels, listed

_AnyCards = Annotated[DeckOfCards, Mark.TAROT]


class NameDeck(OnDeck):
    name: Name
    owner: NotRequired[Key | None]
    cards: NotRequired[_AnyCards]


class ShuffleDeck(OnDeck):
    places: Annotated[list[Place], Length(len(PLACES)), Default(["discard"])]


class RecountDeck(OnDeck):
    place: Place
    cards: _AnyCards


class MoveCards(OnDeck):
    cards: Annotated[_AnyCards, Default([])]
    source: Place | None
    to: Place | None
    at: NotRequired[End | None]
    unseen: NotRequired[Annotated[int, Range(0, MOST_IN_DECK)]]


class AcceptStray(OnDeck):
    seq: Seq
    card: Annotated[Card, Mark.TAROT]


def deck_of(state: State, deck: str) -> Deck:
    if deck not in state.decks:
        raise ActionError(f'This table has no deck "{deck}".')
    return state.decks[deck]


def decks_by_owner(state: State) -> dict[str | None, list[str]]:
    """Each character's decks, oldest first. The table's own are under None."""
    owned: dict[str | None, list[str]] = {}
    for deck, label in state.fields["decks"].items():
        owned.setdefault(label.get("owner"), []).append(deck)
    return owned


def new_deck(deck: str, name: str, cards: Sequence[Card], owner: str | None = None) -> list[Effect]:
    return [Set(("decks", deck), {"name": name, "owner": owner}), Move(deck, cards, None, "draw")]


def draw_to_table(state: State, deck: str, cards: Sequence[Card]) -> list[Effect]:
    """Draw cards, shuffling the discards back if the pile runs out on the way.

    The cards may come in any order, as from a photo: those that the pile still held count as drawn first.
    """
    pile = deck_of(state, deck)
    if len(cards) <= left_in(state, deck):
        return [Move(deck, cards, "draw", "table")] if cards else []
    early = Counter(cards) & pile.places["draw"]
    late = Counter(cards) - early
    return [
        Move(deck, list(early.elements()), "draw", "table"),
        Shuffle(deck),
        Move(deck, list(late.elements()), "draw", "table"),
    ]


def check_deck_sizes(state: State, effects: Sequence[Effect]) -> None:
    """A card that a deck lacks is added to it, so any hand, move or recount may make it grow."""
    handled: Counter[str] = Counter()
    for effect in effects:
        if isinstance(effect, Move | Recount):
            handled[effect.deck] += len(effect.cards)
    nearly_full = [deck for deck, cards in handled.items() if _size(state, deck) + cards > MOST_IN_DECK]
    after = state.after(effects) if nearly_full else state
    if any(_size(after, deck) > max(_size(state, deck), MOST_IN_DECK) for deck in nearly_full):
        raise ActionError(f"A deck holds at most {MOST_IN_DECK} cards.")


def check_removals(state: State, effects: Sequence[Effect]) -> None:
    """A card that is drawn is in somebody's hand, but one that is named for removal may be a slip."""
    for move in (each for each in effects if isinstance(each, Move) and each.source and each.to == "removed"):
        if lacking := Counter(move.cards) - Counter(deck_of(state, move.deck).cards()):
            name, cards = state.deck_name(move.deck), labels(lacking.elements())
            raise RuleError(f"{name} has no {cards} to remove. If it really has, recount it or add the card first.")


def _size(state: State, deck: str) -> int:
    return sum(place.total() for place in state.decks[deck].places.values()) if deck in state.decks else 0


def name_deck(state: State, action: NameDeck) -> Outcome:
    deck, name, owner = action["deck"], action["name"], action.get("owner")
    if owner is not None:
        name_of(state, owner)
    if deck not in state.decks:
        cards = action.get("cards", list(PACK))
        return Outcome(f"New deck: {name}, {count(len(cards), 'card')}", new_deck(deck, name, cards, owner))
    if "cards" in action:
        raise ActionError(f"{state.deck_name(deck)} already exists: change its cards with a move or a recount.")
    effects = [Set(("decks", deck, "name"), name)]
    if "owner" in action:
        effects.append(Set(("decks", deck, "owner"), owner))
    return Outcome(f"{state.deck_name(deck)} is now called {name}", effects)


def drop_deck(state: State, action: OnDeck) -> Outcome:
    deck_of(state, action["deck"])
    return Outcome(f"{state.deck_name(action['deck'])} is put away", [Set(("decks", action["deck"]), None)])


def shuffle(state: State, action: ShuffleDeck) -> Outcome:
    deck = action["deck"]
    deck_of(state, deck)
    effect = Shuffle(deck, action["places"])
    places = listed(PLACE_NAMES[place] for place in action["places"] if place != "draw")
    return Outcome(
        f"{state.deck_name(deck)} is shuffled",
        [effect],
        instructions=[f"Shuffle {places} into the draw pile." if places else "Shuffle the draw pile."],
        headline_total=Total("to_draw", deck, "draw", root="decks"),
    )


def recount(state: State, action: RecountDeck) -> Outcome:
    deck, place, cards = action["deck"], action["place"], action["cards"]
    deck_of(state, deck)
    return Outcome(
        f"{state.deck_name(deck)} is recounted: {count(len(cards), 'card')} in {PLACE_NAMES[place]}",
        [Recount(deck, place, cards)],
        [Total(wording, deck, place, root="decks") for wording in ("found", "lost", "right")],
    )


def accept_stray(state: State, action: AcceptStray) -> Outcome:
    """The card really came up, whatever the record had, so no device need ask about it again."""
    path = ("strays", str(action["seq"]), action["deck"], action["card"])
    if path not in map(path_of, state.strays):
        raise ActionError(f"Nothing is amiss with {action['card'].label} in entry {action['seq']} any more.")
    return Outcome(f"{action['card'].label} is accepted as drawn in entry {action['seq']}", [Set(path, None)])


def move(state: State, action: MoveCards) -> Outcome:
    deck, cards, source, to = action["deck"], action["cards"], action["source"], action["to"]
    deck_of(state, deck)
    end, unseen = action.get("at"), action.get("unseen", 0)
    if not (cards or unseen) or source is to is None:
        raise ActionError("A move needs cards, and a place to take them from or put them in.")
    if unseen and (source, to) != ("draw", "discard"):
        raise ActionError("Unseen cards can only go from the draw pile to the discards.")
    effect = Move(deck, cards, source, to, end, unseen)
    what = listed([card.label for card in cards] + ([count(unseen, "unseen card")] if unseen else []))
    origin = f" from {PLACE_NAMES[source]}" if source else " added"
    if to is None:
        destination = "out of the deck for good"
    else:
        destination = f"to the {end} of the draw pile" if end and to == "draw" else f"to {PLACE_NAMES[to]}"
    return Outcome(f"{state.deck_name(deck)}: {what}{origin} {destination}", [effect])
