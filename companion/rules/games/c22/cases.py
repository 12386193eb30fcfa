"""Checks and odds away from any table, for the command line."""

from collections import Counter
from typing import Annotated, NotRequired, TypedDict

from companion.rules.cards import Card, Colour
from companion.rules.decks import Deck
from companion.rules.effects import Move, Set, Shuffle
from companion.rules.games.c22 import decks, odds
from companion.rules.games.c22.checks import CheckContest
from companion.rules.games.c22.scoring import UsedSkill, check_drawn
from companion.rules.games.c22.sheets import HouseRules, Symbols
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.shapes import DeckOfCards, Default, with_defaults
from companion.rules.state import State
from companion.rules.text import labels

_HOUSE_RULES = with_defaults(HouseRules, {})


class WithSkill(TypedDict):
    color: Colour
    bonus: Annotated[int, Default(0)]
    symbols: Annotated[Symbols, Default("")]


class ScoreCase(WithSkill):
    cards: list[Card]
    target: NotRequired[int | None]


class OddsCase(WithSkill):
    """`top` and `bottom` are cards of the `pile` whose places are known, each in drawing order."""

    pile: Annotated[DeckOfCards, Default(list(decks.BALANCED_START))]
    top: Annotated[DeckOfCards, Default([])]
    bottom: Annotated[DeckOfCards, Default([])]
    discards: Annotated[DeckOfCards, Default([])]
    stored: Annotated[decks.StoredCards, Default([])]
    target: int


def _check_of(case: ScoreCase) -> CheckContest:
    """A check at a new table, with every face card used."""
    check_drawn(case["cards"], 1, in_order=True)
    state = State()
    state.apply([Set(("table", "house_rules"), _HOUSE_RULES), *decks.OPENING])
    return CheckContest.of(state, {"a": {"name": "Player", **case}, "target": case.get("target")})


def explain_case(case: ScoreCase) -> Outcome:
    return _check_of(case).score()


def score_case(case: ScoreCase) -> dict[str, object]:
    check = _check_of(case)
    actor, effects, (verdicts, _) = check.actors["a"], check.score().effects, check.verdicts
    return {
        "total": actor.total,
        "outcome": verdicts["a"],
        "shuffle": any(isinstance(effect, Shuffle) for effect in effects),
        "upgrade": bool(actor.upgrades),
        "removed": [card for move in effects if isinstance(move, Move) and move.to == "removed" for card in move.cards],
    }


def odds_case(case: OddsCase) -> odds.CheckOdds:
    if strangers := Counter(case["top"] + case["bottom"]) - Counter(case["pile"]):
        raise ActionError(f"The top and bottom cards are part of the pile, which lacks {labels(strangers)}.")
    if all(card.is_face for card in case["pile"] + case["discards"]):
        raise ActionError("The pile has no number card, Ace or Joker to end a draw.")
    deck = Deck(top=case["top"], bottom=case["bottom"])
    deck.put(case["pile"], "draw")
    deck.put(case["discards"], "discard")
    deck.put(case["stored"], "stored")
    skill = UsedSkill(None, case["color"], case["bonus"], case["symbols"])
    return odds.check_odds(deck, skill, case["color"], case["target"], _HOUSE_RULES["ace_value"])
