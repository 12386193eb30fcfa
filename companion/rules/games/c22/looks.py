"""The private looks at the draw pile that a Queen or a King earns."""

from typing import Literal, NotRequired, TypedDict

from companion.rules.cards import Card
from companion.rules.effects import Move
from companion.rules.games.c22 import decks
from companion.rules.games.c22.draws import QUEEN
from companion.rules.outcomes import Outcome, RuleError
from companion.rules.play.deck_actions import deck_of
from companion.rules.state import State
from companion.rules.text import count, labels

Power = Literal["queen", "king"]
CARDS_SEEN: dict[Power, int] = {"queen": 3, "king": 2}


class Look(TypedDict):
    """`cards` go back on top and `under_cards` under the pile, each in the order that they will be drawn."""

    deck: str
    power: Power
    cards: list[Card]
    under_cards: list[Card]
    overrule: NotRequired[bool]


def power_of(face: Card) -> Power:
    return "queen" if face.number == QUEEN else "king"


def instruction(face: Card) -> str:
    if power_of(face) == "queen":
        return f"For {face.label}, look in private at the next three cards, and put them back in any order."
    return f"For {face.label}, look in private at the next two cards; keep each on top or send it under the pile."


def look(state: State, action: Look) -> Outcome:
    """Record what was seen. Only the deck's character knows it, or the Dealer where the deck has none."""
    deck, power, top, under = action["deck"], action["power"], action["cards"], action["under_cards"]
    size = min(CARDS_SEEN[power], deck_of(state, deck).left)
    if not action.get("overrule"):
        if power == "queen" and under:
            raise RuleError("A Queen only rearranges: put all the cards back on top.")
        if len(top) + len(under) not in (size, CARDS_SEEN[power]):
            raise RuleError(f"A {power.title()} looks at {count(size, 'card')}: enter just those.")
    owner = decks.owner_of(state, deck)
    who = state.characters[owner]["name"] if owner else state.deck_name(deck)
    explanation = [f"On top, first card first: {labels(top)}."] if top else []
    if under:
        explanation.append(f"Sent under the pile: {labels(under)}.")
    # The cards sent under go first, so that those kept are laid on what is then the top.
    moves = [Move(deck, under, "draw", "draw", "bottom"), Move(deck, top, "draw", "draw", "top")]
    return Outcome(
        f"{who}: a {power.title()}’s look at {count(len(top) + len(under), 'card')}",
        [move for move in moves if move.cards],
        [*explanation, "The odds use this until the next shuffle."],
        audience=[f"character:{owner}" if owner else "gm"],
    )
