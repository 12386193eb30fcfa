"""What a check looks like before the draw: each side's sum so far, and its exact chances."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NotRequired, TypedDict

from companion.rules.games.ormrin import scoring, text
from companion.rules.games.ormrin.checks import AboutCheck, Check
from companion.rules.games.ormrin.scoring import Odds, Spread
from companion.rules.games.ormrin.sheets import EFFORT, Attribute
from companion.rules.play.contests import Fields, has_drawn
from companion.rules.state import State


class Sum(TypedDict):
    bonus: int
    working: str


class Sums(TypedDict):
    a: Sum
    b: NotRequired[Sum]


class More(TypedDict):
    """What one more point, or effort on each attribute that has some left, would make a's chance."""

    point: float | None
    effort: dict[Attribute, float | None]


class OddsAnswer(Odds):
    exact: bool
    more: More


def sums(state: State, question: AboutCheck) -> dict[str, Sum]:
    """What each side that draws will add."""
    drawers = Check.of(state, question).drawers
    return {key: Sum(bonus=party.bonus, working=text.summed(party.working)) for key, party in drawers.items()}


def ask_odds(state: State, question: AboutCheck) -> OddsAnswer:
    """The chances, given any draw that is already in."""
    check = Check.of(state, question)
    spreads = [{x.result: 1} if has_drawn(x.side) else x.draw.results for x in check.drawers.values()]
    a = check.parties["a"]
    more = More(point=_odds(check, spreads, a.bonus + 1)["a"], effort={})
    for attribute, counter in EFFORT.items():
        if "character" in a.side and a.sheet[counter] > 0:
            trying = replace(a, side={**a.side, "attribute": attribute, "effort": True})
            more["effort"][attribute] = _odds(check, spreads, trying.bonus)["a"]
    return {**_odds(check, spreads, a.bonus), "exact": True, "more": more}


def chances(state: State, action: Fields) -> list[float | None]:
    """Each hand's chance before anything was drawn. Only a finished check has any."""
    if action["kind"] != Check.kind or (check := Check.of(state, action)).awaited:
        return []
    odds = _odds(check, [party.draw.results for party in check.drawers.values()], check.parties["a"].bonus)
    return [odds[key] for key in check.drawers]


def _odds(check: Check, spreads: Sequence[Spread], bonus: int) -> Odds:
    if "b" in check.drawers:
        return scoring.odds_against_draw(spreads[0], bonus, spreads[1], check.drawers["b"].bonus)
    return scoring.odds_against_target(spreads[0], bonus, check.target)
