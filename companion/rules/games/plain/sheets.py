"""A plain table's characters, its own fields, and the deck that each part uses."""

from collections.abc import Mapping
from typing import Annotated, Literal, NotRequired, TypedDict

from companion.rules.cards import Card
from companion.rules.games.plain.parts import AnyCards, Extra, Parts
from companion.rules.outcomes import ActionError
from companion.rules.play import fights, traits
from companion.rules.play.deck_actions import decks_by_owner
from companion.rules.play.sheets import Character, Drawer, PlainTable, sheets_of, table_of
from companion.rules.shapes import Default, Key, Mark, Modifier, Name
from companion.rules.state import State


class Trait(traits.Trait, total=False):
    bonus: Annotated[int, Modifier("flips")]
    extra: Annotated[Extra, Modifier("cards")]


class Sheet(Character, total=False):
    traits: traits.Traits[Trait]
    notes: str
    npc: Annotated[bool, "The GM's own, whom no player may pick."]
    initiative_extra: Extra
    holds: Annotated[dict[Key, int], Mark.READ_ONLY, Mark.PUBLIC, "How many cards of each deck are in the hand."]
    hand: Annotated[dict[str, int], Mark.READ_ONLY, "How many of each `DECK:CARD`, as far as the viewer may know."]


class Dealt(TypedDict):
    """A fighter's cards, and the `card` that counts. Those who share them have one `leader`."""

    deck: Key
    cards: AnyCards
    card: Annotated[Card, Mark.TAROT]
    leader: Key
    group: NotRequired[Name]


class Progress(fights.Progress):
    dealt: Annotated[dict[Key, Dealt], Default({})]
    acted: Annotated[dict[Key, Literal["done", "holding"]], Default({}), "By leader."]
    shuffled_for: NotRequired[Annotated[int, "The last round that began with a reshuffle."]]


class Table(PlainTable, total=False):
    parts: Parts
    fight: Progress


def parts_of(state: State) -> Parts:
    return table_of(state, Table).get("parts", {})


def deck_for(state: State, rules: Mapping[str, object]) -> str:
    """The deck in a part's settings, or else the table's first."""
    for deck in (str(rules.get("deck")), *decks_by_owner(state).get(None, ())):
        if deck in state.decks:
            return deck
    raise ActionError("There is no shared deck to draw from: add one under Decks.")


def drawers(state: State) -> list[Drawer]:
    """A character's deck is the one that their hand comes from."""
    rules, owned = parts_of(state).get("hands"), decks_by_owner(state)
    shared = deck_for(state, rules) if rules and None in owned else None

    def deck(character: str) -> str | None:
        return next(iter(owned.get(character, ())), None) if rules and rules["own_decks"] else shared

    return [Drawer(key, x["name"], deck(key), x.get("npc", False)) for key, x in sheets_of(state, Sheet).items()]
