"""Drawing, and who draws. Discarding, removing and shuffling are every table's own actions."""

from typing import NotRequired, TypedDict

from companion.rules.cards import Card
from companion.rules.effects import Json, Shuffle
from companion.rules.outcomes import ActionError, Hand, Outcome
from companion.rules.play.deck_actions import OnDeck, draw_to_table
from companion.rules.play.sheets import sheet_inputs, sheet_news, sheet_of, write_sheet
from companion.rules.state import State
from companion.rules.text import count, labels

_MOST_NAMED = 6


class Drawing(OnDeck):
    cards: list[Card]
    character: NotRequired[str]


class Writing(TypedDict):
    character: str
    sheet: Json


def draw(state: State, action: Drawing) -> Outcome:
    """The cards stay on the table until they are moved. A pile that runs out takes its discards back."""
    deck, cards, character = action["deck"], action["cards"], action.get("character")
    if not cards:
        raise ActionError("Enter the cards that were drawn.")
    effects = draw_to_table(state, deck, cards)
    name = sheet_of(state, character)["name"] if character else "The table"
    what = labels(cards) if len(cards) <= _MOST_NAMED else count(len(cards), "card")
    explanation = [f"{state.deck_name(deck)}: {count(state.after(effects).decks[deck].left, 'card')} left to draw."]
    if any(isinstance(effect, Shuffle) for effect in effects):
        explanation.insert(0, "The pile ran out, so its discards were shuffled back.")
    hands = [Hand(name, cards, character=character)]
    return Outcome(f"{name} draws {what}", effects, explanation, hands=hands, inputs=sheet_inputs(state, [character]))


def write_character(state: State, action: Writing) -> Outcome:
    key, changes = action["character"], action["sheet"]
    effects = write_sheet(state, key, changes, {})
    return Outcome(sheet_news(state, key, changes, effects), effects)
