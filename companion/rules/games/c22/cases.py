"""Checks and odds away from any table, for the command line."""

from collections import Counter
from typing import NotRequired, TypedDict

from companion.rules.cards import Card, Colour
from companion.rules.decks import Deck
from companion.rules.effects import Json, Move, Set, Shuffle
from companion.rules.games.c22 import checks, decks, odds
from companion.rules.games.c22.draws import check_drawn
from companion.rules.games.c22.scoring import Skill
from companion.rules.games.c22.settings import HOUSE_RULES
from companion.rules.games.c22.sides import Side
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.state import State
from companion.rules.text import labels

_DEFAULTS = {key: rule.default for key, rule in HOUSE_RULES.items()}


class WithSkill(TypedDict):
    color: Colour
    bonus: int
    symbols: str


class Case(WithSkill):
    cards: list[Card]
    target: NotRequired[int | None]


class OddsCase(WithSkill):
    """`top` and `bottom` are cards of the `pile` whose places are known, each in drawing order."""

    pile: list[Card]
    top: list[Card]
    bottom: list[Card]
    discards: list[Card]
    stored: list[Card]
    target: int


def explain_case(case: Case) -> Outcome:
    """A check at a new table, with every face card used."""
    cards = case["cards"]
    check_drawn(cards, 1, in_order=True)
    state = State()
    state.apply([Set(("table", "house_rules"), _DEFAULTS), *decks.OPENING, Move(decks.GUEST, cards, None, "draw")])
    side: Side = {"name": "Player", "cards": cards}
    side |= {"color": case["color"], "bonus": case["bonus"], "symbols": case["symbols"]}
    return checks.check(state, {"a": side, "target": case.get("target")})


def score_case(case: Case) -> Json:
    outcome = explain_case(case)
    moves = [effect for effect in outcome.effects if isinstance(effect, Move)]
    return {
        "total": outcome.result["a"]["total"],
        "outcome": outcome.result["a"]["verdict"],
        "shuffle": any(isinstance(effect, Shuffle) for effect in outcome.effects),
        "upgrade": bool(outcome.result["a"]["upgrades"]),
        "removed": [card for move in moves if move.to == "removed" for card in move.cards],
    }


def odds_case(case: OddsCase) -> Json:
    if strangers := Counter(case["top"] + case["bottom"]) - Counter(case["pile"]):
        raise ActionError(f"The top and bottom cards are part of the pile, which lacks {labels(strangers)}.")
    if all(card.is_face for card in case["pile"] + case["discards"]):
        raise ActionError("The pile has no number card, Ace or Joker to end a draw.")
    deck = Deck(top=case["top"], bottom=case["bottom"])
    deck.put(case["pile"], "draw")
    deck.put(case["discards"], "discard")
    deck.put(case["stored"], "stored")
    skill = Skill(None, case["color"], case["bonus"], case["symbols"])
    return odds.check_odds(deck, skill, case["color"], case["target"], int(_DEFAULTS["ace_value"]))
