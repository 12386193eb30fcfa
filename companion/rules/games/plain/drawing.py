"""Drawing face up, and a journal's day. Most handling of decks is every table's own."""

from dataclasses import replace
from typing import Annotated, NotRequired

from companion.rules.actions import OnDeck
from companion.rules.effects import Move
from companion.rules.games.plain.parts import AnyCards
from companion.rules.games.plain.sheets import parts_of
from companion.rules.outcomes import ActionError, Hand, Line, Outcome, Total
from companion.rules.play import deck_actions
from companion.rules.play.contests import Contest
from companion.rules.play.sheets import name_of, sheet_inputs
from companion.rules.prompts.actions import with_prompts
from companion.rules.shapes import Key
from companion.rules.state import State
from companion.rules.text import count, labels

_MOST_NAMED = 6


class Draw(OnDeck):
    cards: AnyCards
    character: NotRequired[Key]


class MoveOwnCards(deck_actions.MoveCards, total=False):
    character: Annotated[Key, "Whose cards in play these are, where another has the same."]


def draw(state: State, action: Draw) -> Outcome:
    """The cards stay on the table until they are moved. A pile that runs out takes its discards back."""
    return with_prompts(_drawing(state, action, "The table"), state, action["deck"], action["cards"])


def day(state: State, action: Draw) -> Outcome:
    """A draw for the journal. Its cards are discarded, but for those that are set aside and counted."""
    deck, cards, rules = action["deck"], action["cards"], parts_of(state).get("prompts")
    aside = [card for card in cards if rules and card in rules["set_aside"]]
    moves = [Move(deck, aside, "table", "stored"), Move(deck, [x for x in cards if x not in aside], "table", "discard")]
    drawn = _drawing(state, action, "The writer")
    counting: list[Line] = (
        [f"Set {labels(aside)} aside.", Total("set_aside", deck, "stored", root="decks")] if aside else []
    )
    effects = [*drawn.effects, *(move for move in moves if move.cards)]
    return with_prompts(replace(drawn, effects=effects, instructions=counting), state, deck, cards, always=True)


def _drawing(state: State, action: Draw, unnamed: str) -> Outcome:
    deck, cards, character = action["deck"], action["cards"], action.get("character")
    if not cards:
        raise ActionError("Enter the cards that were drawn.")
    effects, reshuffled = Contest.lay(state, {deck: cards})
    name = name_of(state, character) if character else unnamed
    what = labels(cards) if len(cards) <= _MOST_NAMED else count(len(cards), "card")
    explanation: list[Line] = [*reshuffled, Total("left_to_draw", deck, "draw", root="decks")]
    hands = [Hand(name, cards, character=character)]
    return Outcome(f"{name} draws {what}", effects, explanation, hands=hands, inputs=sheet_inputs(state, [character]))
