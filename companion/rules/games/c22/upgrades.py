"""Card Upgrades, made at once or owed until later."""

from typing import Annotated, NotRequired, TypedDict

from companion.rules.actions import OnDeck
from companion.rules.cards import BLACK_JOKER, PACK, Card
from companion.rules.decks import Place
from companion.rules.effects import Add, Effect, Move, Shuffle
from companion.rules.games.c22 import decks
from companion.rules.games.c22.scoring import JACK, KING
from companion.rules.games.c22.sheets import Sheet
from companion.rules.outcomes import Line, Outcome, RuleError, Total
from companion.rules.play.sheets import sheet_of
from companion.rules.shapes import Key
from companion.rules.state import State
from companion.rules.text import PLACE_NAMES

_HIGHEST_NUMBER = 10
_SEARCHED: tuple[Place, ...] = ("discard", "draw", "stored", "removed", "table")


class Upgrade(OnDeck):
    old: NotRequired[Annotated[Card, "Left out to add a Jack."]]
    new: Card
    in_clean_up: NotRequired[Annotated[bool, "Made before the Black Joker's shuffle."]]


class AboutDeck(TypedDict):
    deck: Key


class NewCard(TypedDict):
    card: Card
    in_pack: bool


class Swap(TypedDict):
    old: Card | None
    new: list[NewCard]


class Upgrades(TypedDict):
    upgrades: list[Swap]


def _upgrades_of(old: Card | None) -> list[Card]:
    """The cards that may take this one's place, or with None, be added."""
    if old is not None and (old.is_joker or old.is_ace or old.number in (_HIGHEST_NUMBER, KING)):
        return []
    number = JACK if old is None else old.number + 1
    return [card for card in PACK if card.number == number]


def options(state: State, question: AboutDeck) -> Upgrades:
    """Every upgrade that the deck allows, and for each new card whether the pack still has it."""
    own = decks.own_cards(state, question["deck"])
    swaps: list[Swap] = [
        {"old": old, "new": [{"card": card, "in_pack": card not in own} for card in new]}
        for old in (None, *sorted(dict.fromkeys(own), key=lambda card: card.number))
        if (new := _upgrades_of(old))
    ]
    return {"upgrades": swaps}


def upgrade(state: State, action: Upgrade) -> Outcome:
    """The new card takes the old one's place. A Jack that is added joins the draw pile."""
    deck, old, new = action["deck"], action.get("old"), action["new"]
    own, owner = decks.own_cards(state, deck), decks.owner_of(state, deck)
    sheet = sheet_of(state, owner, Sheet) if owner else None
    if not action.get("overrule"):
        _check(deck, sheet, old, new)
    place: Place = next((place for place in _SEARCHED if old and state.decks[deck].places[place][old]), "draw")
    effects: list[Effect] = [Move(deck, [old], place, None)] if old else []
    effects.append(Move(deck, [new], None, place))
    explanation: list[Line] = []
    if new in own:
        explanation.append(f"The pack has no {new.label} left, as it is in the deck already: take one from another.")
    if owner and sheet and sheet["upgrades"] > 0:
        effects.append(Add(("characters", owner, "upgrades"), -1))
        explanation.append(Total("upgrades", owner, "upgrades"))
    # The record shuffles with the Black Joker's draw, but the hands do so only after the upgrade.
    unshuffled = state.decks[deck].shuffled_in if action.get("in_clean_up") else ()
    is_shuffle_due = BLACK_JOKER in unshuffled
    is_still_discarded = is_shuffle_due and old in unshuffled
    where = PLACE_NAMES["discard" if is_still_discarded else place]
    swap = f"Take {old.label} out of {where}, and put {new.label} there." if old else f"Add {new.label} to {where}."
    instructions = [swap]
    if is_still_discarded:
        instructions.append("If you have shuffled already, it is in the draw pile.")
    if place == "draw" and not is_shuffle_due:
        effects.append(Shuffle(deck, ("draw",)))
        instructions.append("Shuffle the draw pile.")
    what = f"upgrades {old.label} to {new.label}" if old else f"adds {new.label} as an upgrade"
    return Outcome(f"{sheet['name'] if sheet else state.deck_name(deck)} {what}", effects, explanation, instructions)


def _check(deck: str, sheet: Sheet | None, old: Card | None, new: Card) -> None:
    if deck in decks.DEALER_DECKS:
        raise RuleError("The Dealer earns no upgrades: edit the deck between sessions instead.")
    allowed = _upgrades_of(old)
    if old is None and new not in allowed:
        raise RuleError(f"Only a Jack can be added: say which card {new.label} replaces.")
    if old is not None and not allowed:
        raise RuleError(f"{old.label} cannot be upgraded: choose a number card below 10, a Jack or a Queen.")
    if old is not None and new not in allowed:
        raise RuleError(f"{old.label} goes up by one step: swap it for a {allowed[0][:-1]} of any suit.")
    if sheet and sheet["upgrades"] < 1:
        raise RuleError(f"{sheet['name']} is owed no upgrade: one comes with the Black Joker, or with a level.")
