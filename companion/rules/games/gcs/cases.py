"""Contests and odds away from any table, for the command line."""

from collections import Counter
from dataclasses import asdict
from typing import TypedDict

from companion.rules.cards import Card
from companion.rules.decks import Deck
from companion.rules.effects import Json
from companion.rules.games.gcs import sides, telling
from companion.rules.games.gcs.odds import Drawer, odds
from companion.rules.games.gcs.scoring import score
from companion.rules.games.gcs.sides import Side
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.text import count


class Case(TypedDict):
    a: Side
    b: Side


class OddsCase(Case):
    pile: list[Card]
    discards: list[Card]


def explain_case(case: Case) -> Outcome:
    both = case["a"], case["b"]
    forces = [sides.force_of_side(side) for side in both]
    a, b = (telling.Told(name, scored) for name, scored in zip("AB", score(*forces), strict=True))
    jokers = sides.count_jokers(both)
    sums = [telling.arithmetic("A", case["a"]), telling.arithmetic("B", case["b"])]
    return Outcome(
        telling.headline(a, b),
        explanation=[*sums, *telling.aces(a, b, forces[0].aces + forces[1].aces)],
        instructions=telling.unexpected(jokers),
        result={"a": asdict(a.score), "b": asdict(b.score), "jokers": jokers},
    )


def score_case(case: Case) -> Json:
    result = explain_case(case).result
    for letter in "ab":
        del result[letter]["live_ace"]
    return result


def odds_case(case: OddsCase) -> Json:
    deck = Deck()
    deck.places["draw"], deck.places["discard"] = Counter(case["pile"]), Counter(case["discards"])
    a, b = (
        Drawer("pile", side["draws"], (), side.get("red_bonus", 0), side.get("black_bonus", 0))
        for side in (case["a"], case["b"])
    )
    if a.draws + b.draws > len(deck.cards()):
        raise ActionError(f"The sides draw {a.draws + b.draws} from a pile of {count(len(deck.cards()), 'card')}.")
    return asdict(odds({"pile": deck}, a, b))
