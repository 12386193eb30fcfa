"""Whoever draws: their deck, their skill, their cards and what they choose to do with them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict

from companion.rules.cards import BLACK_JOKER, Card, Colour
from companion.rules.effects import Json
from companion.rules.games.c22 import decks
from companion.rules.games.c22.draws import Choice, Choices, Play, check_drawn, play, split
from companion.rules.games.c22.scoring import SUITS_OF, Skill, total_of
from companion.rules.outcomes import ActionError, RuleError
from companion.rules.play.deck_actions import deck_of
from companion.rules.play.sheets import sheet_of
from companion.rules.state import State


class Side(TypedDict, total=False):
    """`color`, `bonus` and `symbols` stand in for those of the `skill` on the sheet. No `cards` until it has drawn.

    `spend` is a stored card that is used, and `swaps` says which stored card makes way for a newly stored one.
    """

    character: str
    name: str
    deck: str
    skill: str
    color: Colour
    bonus: int
    symbols: str
    modifier: int
    cards: list[Card]
    faces: dict[Card, Choice]
    suit_from: Card
    spend: list[Card]
    swaps: dict[Card, Card]


@dataclass(frozen=True)
class Drawer:
    """A side with all that the table knows of it filled in. `stored` is what its deck had stored before the draw."""

    name: str
    character: str | None
    deck: str
    is_dealers: bool
    skill: Skill
    cards: tuple[Card, ...]
    choices: Choices
    swaps: dict[Card, Card]
    stored: tuple[Card, ...]
    ace_value: int

    @property
    def storing(self) -> list[Card]:
        return [card for card in self.cards if card.is_face and self.choices.of(card) == "store"]

    @property
    def swapped_out(self) -> list[Card]:
        return [self.swaps[card] for card in dict.fromkeys(self.storing) if card in self.swaps]

    @property
    def free_slots(self) -> int:
        """On the sheet, after this draw."""
        kept = Counter(self.stored) - Counter([*self.choices.spend, *self.swapped_out])
        return decks.MOST_STORED - kept.total() - len(self.storing)

    @property
    def upgrades(self) -> int:
        """How many Card Upgrades the hand earns."""
        return 0 if self.is_dealers or self.deck in decks.DEALER_DECKS else self.cards.count(BLACK_JOKER)

    @property
    def total(self) -> int | None:
        """In a check. None while the skill's colour is not chosen, unless the total is the same for both."""
        colours = [self.skill.colour] if self.skill.colour else SUITS_OF
        totals = {total_of(self.play(), self.skill, colour) for colour in colours}
        return totals.pop() if len(totals) == 1 else None

    def play(self) -> Play:
        """The hand as a single draw."""
        return play(split(self.cards, 1)[0], self.choices, self.skill.symbols, self.ace_value)


def named(items: Iterable[Json], name: str | None) -> Json | None:
    """The skill, item or maneuver of that name, in any case."""
    return next((item for item in items if name and item["name"].casefold() == name.casefold()), None)


def drawer_of(state: State, side: Side) -> Drawer:
    """Raises an ActionError if the side names something that the table does not have."""
    character = side.get("character")
    sheet = sheet_of(state, character) if character else {}
    deck = _deck_for(state, side, sheet)
    is_dealers = sheet.get("dealer", False) if character else deck in decks.DEALER_DECKS
    # An open contest comes back from storage with plain strings for cards.
    choices = Choices(
        {Card(card): choice for card, choice in side.get("faces", {}).items()},
        [Card(card) for card in side.get("spend", ())],
        Card(side["suit_from"]) if "suit_from" in side else None,
    )
    return Drawer(
        name=sheet.get("name") or side.get("name") or ("The Dealer" if is_dealers else "Guest"),
        character=character,
        deck=deck,
        is_dealers=is_dealers,
        skill=_skill_of(side, sheet),
        cards=tuple(Card(card) for card in side.get("cards", ())),
        choices=choices,
        swaps={Card(new): Card(old) for new, old in side.get("swaps", {}).items()},
        stored=tuple(deck_of(state, deck).cards("stored")),
        ace_value=state.table["house_rules"]["ace_value"],
    )


def _deck_for(state: State, side: Side, sheet: Json) -> str:
    if "deck" in side:
        return side["deck"]
    if "character" not in side:
        return decks.GUEST
    if sheet.get("dealer"):
        return decks.ADVENTURE
    owned = decks.decks_of(state, side["character"])
    if not owned:
        raise ActionError(f"{sheet['name']} has no deck: give them one, or say which deck they draw from.")
    return owned[0]


def _skill_of(side: Side, sheet: Json) -> Skill:
    known = named(sheet.get("skills", ()), side.get("skill")) or {}
    return Skill(
        known.get("name", side.get("skill")),
        side.get("color", known.get("color")),
        side.get("bonus", known.get("bonus", 0)),
        side.get("symbols", known.get("symbols", "")),
        side.get("modifier", 0),
    )


def check_hand(drawer: Drawer, needed: int) -> None:
    """Raise a RuleError that says what to do next, if the hand is incomplete or a choice is not allowed."""
    check_drawn(drawer.cards, needed)
    choices, symbols = drawer.choices, drawer.skill.symbols
    if choices.spend and "f" not in symbols:
        raise RuleError(f"Only a skill with the f symbol can use a stored card: keep {choices.spend[0].label} stored.")
    if len(choices.spend) > 1:
        raise RuleError(f"One stored card can be used at a time: keep {choices.spend[-1].label} stored.")
    for face in (*drawer.cards, *choices.spend):
        if face.is_face and choices.of(face) == "jack" and "J" not in symbols:
            raise RuleError(f"{face.label} counts as a Jack only with the J symbol: use, store or discard it.")
    if drawer.storing and drawer.free_slots < 0:
        new = drawer.storing[-1].label
        raise RuleError(f"Only {decks.MOST_STORED} face cards can be stored: swap one out, or discard {new}.")
