"""Whoever draws: their deck, their skill, their cards, and what they chose to do with them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, TypedDict

from companion.rules.cards import BLACK_JOKER, Card, Colour
from companion.rules.games.c22 import decks, scoring
from companion.rules.games.c22.scoring import SUITS_OF, Choice, Choices, Play, UsedSkill
from companion.rules.games.c22.sheets import Sheet, Symbols, Trait, condition, named, steps_of, table_of
from companion.rules.outcomes import ActionError, RuleError
from companion.rules.play.deck_actions import deck_of
from companion.rules.play.sheets import Drawer, sheet_of, sheets_of
from companion.rules.play.traits import Occasion, counting
from companion.rules.shapes import MOST_IN_HAND, Check, Key, Length, Name
from companion.rules.state import State

GUEST_NAME, DEALER_NAME = "Guest", "The Dealer"
_CHECK = Occasion(modifiers=["bonus"])
_Face = Annotated[Card, Check(lambda card: decks.check_faces([card]))]


class Who(TypedDict, total=False):
    character: Key
    name: Name
    deck: Annotated[Key, "By default the character's own, or with no character the Guest deck."]


class Side(Who, total=False):
    """`color`, `bonus` and `symbols` stand in for those of the `skill` on the sheet."""

    skill: Name
    color: Colour
    bonus: int
    symbols: Symbols
    modifier: int
    cards: Annotated[list[Card], "In the order drawn. Left out while the side has not drawn."]
    faces: Annotated[dict[Card, Choice], Length(MOST_IN_HAND)]
    suit_from: Card
    spend: Annotated[decks.StoredCards, "A stored card that is used."]
    swaps: Annotated[dict[Card, _Face], Length(MOST_IN_HAND), "For a newly stored card, the one that makes way."]


@dataclass(frozen=True)
class Actor:
    """A side with all that the table knows of it filled in. `stored` is what its deck had stored before the draw.

    Its `traits` are those that count on this `occasion`.
    """

    name: str
    character: str | None
    deck: str
    is_dealers: bool
    skill: UsedSkill
    cards: tuple[Card, ...]
    choices: Choices
    swaps: dict[Card, Card]
    stored: tuple[Card, ...]
    ace_value: int
    occasion: Occasion
    traits: Mapping[str, Trait]

    @property
    def key(self) -> str:
        """In an encounter."""
        return self.character or f"{self.deck}:{self.name}"

    @property
    def public_skill(self) -> str | None:
        """For a headline, which everyone reads. The sheets of the Dealer's characters may be veiled."""
        return None if self.is_dealers and self.character else self.skill.name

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
        totals = {scoring.total_of(self.play(), self.skill, colour) for colour in colours}
        return totals.pop() if len(totals) == 1 else None

    def play(self) -> Play:
        """The hand as a single draw."""
        return scoring.play(scoring.split(self.cards, 1)[0], self.choices, self.skill.symbols, self.ace_value)


def drawers(state: State) -> list[Drawer]:
    """The players' characters, the Dealer's, and then the Guest and the Dealer, who have no sheets."""
    found, owned = [], decks.own_decks(state)
    for key, sheet in sorted(sheets_of(state, Sheet).items(), key=lambda each: each[1]["dealer"]):
        deck, out = _default_deck(owned, key, sheet), condition(sheet)
        found.append(Drawer(key, sheet["name"], deck, sheet["dealer"], out.title() if out else None))
    sheetless = Drawer(None, GUEST_NAME, decks.GUEST), Drawer(None, DEALER_NAME, decks.ADVENTURE, npc=True)
    return [*found, *(each for each in sheetless if each.deck in state.decks)]


def _default_deck(owned: Mapping[str | None, str], character: str, sheet: Sheet) -> str | None:
    return decks.ADVENTURE if sheet["dealer"] else owned.get(character)


def actor_of(state: State, side: Side, occasion: Occasion = _CHECK) -> Actor:
    """Raises an ActionError if the side names something that the table does not have."""
    if character := side.get("character"):
        sheet = sheet_of(state, character, Sheet)
        name, is_dealers, known = sheet["name"], sheet["dealer"], named(sheet["skills"], side.get("skill"))
        deck = side.get("deck") or _default_deck(decks.own_decks(state), character, sheet)
        worn = sheet.get("traits", {})
        if deck is None:
            raise ActionError(f"{name} has no deck: give them one, or say which deck they draw from.")
    else:
        deck, known, worn = side.get("deck", decks.GUEST), None, {}
        is_dealers = deck in decks.DEALER_DECKS
        name = side.get("name", DEALER_NAME if is_dealers else GUEST_NAME)
    used = side.get("skill"), known.get("potential") if known else None
    occasion = replace(occasion, skills=[*occasion.skills, *filter(None, used)])
    traits = counting(worn, occasion)
    skill = UsedSkill(
        known["name"] if known else side.get("skill"),
        side.get("color", known["color"] if known else None),
        side.get("bonus", known["bonus"] if known else 0),
        side.get("symbols", known["symbols"] if known else ""),
        side.get("modifier", 0),
        steps_of(traits, "bonus"),
    )
    # An open contest comes back from storage with plain strings for cards.
    cards = tuple(map(Card, side.get("cards", ())))
    choices = Choices(
        {Card(card): choice for card, choice in side.get("faces", {}).items()},
        [Card(card) for card in side.get("spend", ())],
        Card(side["suit_from"]) if "suit_from" in side else None,
    )
    swaps = {Card(new): Card(old) for new, old in side.get("swaps", {}).items()}
    stored, ace_value = tuple(deck_of(state, deck).cards("stored")), table_of(state)["house_rules"]["ace_value"]
    return Actor(name, character, deck, is_dealers, skill, cards, choices, swaps, stored, ace_value, occasion, traits)


def check_hand(actor: Actor, needed: int) -> None:
    """Raise a RuleError that says what to do next, if the hand is incomplete or a choice is not allowed."""
    scoring.check_drawn(actor.cards, needed)
    choices, symbols = actor.choices, actor.skill.symbols
    if choices.spend and "f" not in symbols:
        raise RuleError(f"Only a skill with the f symbol can use a stored card: keep {choices.spend[0].label} stored.")
    if len(choices.spend) > 1:
        raise RuleError(f"One stored card can be used at a time: keep {choices.spend[-1].label} stored.")
    for face in (*actor.cards, *choices.spend):
        if face.is_face and choices.of(face) == "jack" and "J" not in symbols:
            raise RuleError(f"{face.label} counts as a Jack only with the J symbol: use, store or discard it.")
    if actor.storing and actor.free_slots < 0:
        new = actor.storing[-1].label
        raise RuleError(f"Only {decks.MOST_STORED} face cards can be stored: swap one out, or discard {new}.")
