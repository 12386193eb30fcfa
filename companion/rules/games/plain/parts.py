"""The five parts that a plain table switches on, and their settings."""

from typing import Annotated, Literal, NotRequired, TypedDict

from companion.rules.cards import Card
from companion.rules.play.sheets import MOST_COUNTERS, NamedCounter
from companion.rules.shapes import Check, Default, Key, Length, Mark, Range

MOST_EXTRA = 4
Extra = Annotated[
    int,
    Range(-MOST_EXTRA, MOST_EXTRA),
    "This many more cards are drawn. Above 0 the best is kept, and below the worst.",
]
Suit = Literal["S", "H", "D", "C", "wands", "cups", "swords", "pentacles"]
AnyCards = Annotated[list[Card], Mark.TAROT]
_Value = Annotated[int, Range(-99, 99)]
_Deck = Annotated[Key, Default("shared"), "If the table lacks it, its first deck is used."]


def _check_each_once(suits: list[str]) -> None:
    if sorted(suits) != sorted("SHDC"):
        raise ValueError("Name S, H, D and C once each.")


class HandRules(TypedDict):
    deck: _Deck
    size: Annotated[int, Range(1, 20), Default(4)]
    gm_sees: Annotated[bool, Default(False)]
    own_decks: Annotated[bool, Default(False), "Each hand comes from its character's own deck."]


class InitiativeRules(TypedDict):
    deck: _Deck
    ranks: Annotated[Literal["ace_down", "king_down", "ace_up", "two_up"], Default("ace_down")]
    suits: Annotated[list[Suit], Check(_check_each_once), Default(["S", "H", "D", "C"]), "The first wins a tie."]
    jokers: Annotated[Literal["first", "last", "any_time"], Default("any_time")]
    reshuffle: Annotated[Literal["after_joker", "every_round", "when_empty"], Default("after_joker")]
    groups: Annotated[bool, Default(True), "The characters of one `group` share a card."]
    extra: Annotated[Extra, Default(0)]


class FlipRules(TypedDict):
    deck: _Deck
    source: Annotated[Literal["deck", "hand"], Default("deck"), "Cards that are played from a hand are added up."]
    ace: Annotated[_Value, Default(1)]
    jack: Annotated[_Value, Default(11)]
    queen: Annotated[_Value, Default(12)]
    king: Annotated[_Value, Default(13)]
    red_joker: Annotated[_Value, Default(14)]
    black_joker: Annotated[_Value, Default(0)]
    ties: Annotated[Literal["succeed", "fail"], Default("succeed"), "For side a."]
    extra: Annotated[Extra, Default(0)]
    replace: Annotated[bool, Default(True), "A card from the hand may replace a flip."]
    needs_suit: Annotated[bool, Default(False), "A flip may name a suit that it needs."]
    favoured: Annotated[
        Literal["none", "adds", "only"],
        Default("none"),
        "A flip's favoured suit adds the `suit_bonus`, or is the only one whose cards count more than 1.",
    ]
    suit_bonus: Annotated[_Value, Default(2)]


class PromptRules(TypedDict):
    deck: _Deck
    set_aside: Annotated[AnyCards, Default([]), "These are stored and counted when they come up."]


class CounterRule(NamedCounter):
    """`value` is where it starts."""

    on: Annotated[Literal["characters", "table"], Default("characters")]


class Parts(TypedDict):
    """A part that is left out is off."""

    hands: NotRequired[HandRules]
    initiative: NotRequired[InitiativeRules]
    flips: NotRequired[FlipRules]
    prompts: NotRequired[PromptRules]
    counters: NotRequired[Annotated[dict[Key, CounterRule], Length(MOST_COUNTERS)]]
