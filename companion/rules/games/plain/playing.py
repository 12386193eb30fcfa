"""Drawing, and who draws. Discarding, removing and shuffling are every table's own actions."""

from typing import Annotated, NotRequired

from companion.rules.actions import OnCharacter, OnDeck
from companion.rules.cards import Card
from companion.rules.effects import Shuffle
from companion.rules.outcomes import ActionError, Hand, Line, Outcome, Total
from companion.rules.play.deck_actions import draw_to_table
from companion.rules.play.fights import FightingTable
from companion.rules.play.sheets import Character, PlainTable, name_of, sheet_inputs, sheet_news, write_sheet
from companion.rules.play.traits import OnTrait, Trait, Traits
from companion.rules.shapes import Changes, Key, Mark
from companion.rules.state import State
from companion.rules.text import count, labels

_MOST_NAMED = 6


class Sheet(Character):
    traits: NotRequired[Traits[Trait]]
    notes: NotRequired[str]
    npc: NotRequired[Annotated[bool, "The GM's own, whom no player may pick."]]


class Table(PlainTable, FightingTable):
    pass


class Draw(OnDeck):
    cards: Annotated[list[Card], Mark.TAROT]
    character: NotRequired[Key]


class WriteTrait(OnTrait):
    changes: Changes[Trait]


class WriteCharacter(OnCharacter):
    sheet: Changes[Sheet]


def draw(state: State, action: Draw) -> Outcome:
    """The cards stay on the table until they are moved. A pile that runs out takes its discards back."""
    deck, cards, character = action["deck"], action["cards"], action.get("character")
    if not cards:
        raise ActionError("Enter the cards that were drawn.")
    effects = draw_to_table(state, deck, cards)
    name = name_of(state, character) if character else "The table"
    what = labels(cards) if len(cards) <= _MOST_NAMED else count(len(cards), "card")
    explanation: list[Line] = [Total("left_to_draw", deck, "draw", root="decks")]
    if any(isinstance(effect, Shuffle) for effect in effects):
        explanation.insert(0, "The pile ran out, so its discards were shuffled back.")
    hands = [Hand(name, cards, character=character)]
    return Outcome(f"{name} draws {what}", effects, explanation, hands=hands, inputs=sheet_inputs(state, [character]))


def write_character(state: State, action: WriteCharacter) -> Outcome:
    key, changes = action["character"], action["sheet"]
    effects = write_sheet(state, key, changes, Sheet)
    return Outcome(sheet_news(state, key, changes, effects), effects)
