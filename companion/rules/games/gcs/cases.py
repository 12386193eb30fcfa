"""Contests and odds away from any table, for the command line."""

from collections import Counter
from dataclasses import asdict
from typing import Annotated, TypedDict, cast

from companion.rules.cards import Card
from companion.rules.decks import Deck
from companion.rules.games.gcs import sides, text
from companion.rules.games.gcs.odds import Drawing, odds
from companion.rules.games.gcs.scoring import Score, score
from companion.rules.games.gcs.sheets import CardCount
from companion.rules.games.gcs.sides import Bonuses, Draw, Side
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.shapes import DeckOfCards, Default, Mark
from companion.rules.text import count


class Held(Bonuses):
    cards: Annotated[list[Card], Mark.ANY_JOKER]


class ToDraw(Bonuses):
    draws: CardCount


class ScoreCase(TypedDict):
    a: Held
    b: Held


class OddsCase(TypedDict):
    pile: Annotated[DeckOfCards, Mark.ANY_JOKER]
    discards: Annotated[DeckOfCards, Mark.ANY_JOKER, Default([])]
    a: ToDraw
    b: ToDraw


def _scored(case: ScoreCase) -> tuple[list[Draw], tuple[Score, Score]]:
    a, b = (Draw(cast(Side, side), []) for side in (case["a"], case["b"]))
    return [a, b], score(a.force, b.force)


def explain_case(case: ScoreCase) -> Outcome:
    both, scores = _scored(case)
    a, b = map(text.Told, "AB", scores)
    explanation = [*map(text.arithmetic, "AB", both), *text.aces(a, b, both[0].force.aces + both[1].force.aces)]
    jokers = sides.count_jokers(draw.side for draw in both)
    return Outcome(text.headline(a, b), (), explanation, text.unexpected(jokers))


def score_case(case: ScoreCase) -> dict[str, object]:
    both, scores = _scored(case)
    a, b = ({name: value for name, value in scored.items() if name != "live_ace"} for scored in scores)
    return {"a": a, "b": b, "jokers": sides.count_jokers(draw.side for draw in both)}


def odds_case(case: OddsCase) -> dict[str, object]:
    deck = Deck()
    deck.places["draw"], deck.places["discard"] = Counter(case["pile"]), Counter(case["discards"])
    a, b = (
        Drawing("pile", side["draws"], (), side.get("red_bonus", 0), side.get("black_bonus", 0))
        for side in (case["a"], case["b"])
    )
    if a.draws + b.draws > len(deck.cards()):
        raise ActionError(f"The sides draw {a.draws + b.draws} from a pile of {count(len(deck.cards()), 'card')}.")
    return asdict(odds({"pile": deck}, a, b))
