"""What a check looks like before the draw: each side's sum so far, and its exact chances."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import NotRequired, TypedDict

from companion.rules.games.ormrin.draws import pieces_of
from companion.rules.games.ormrin.play import scoring
from companion.rules.games.ormrin.play.checks import AboutCheck, Check
from companion.rules.games.ormrin.play.contestants import Contestant
from companion.rules.games.ormrin.play.scoring import Odds, Spread
from companion.rules.games.ormrin.sheets import EFFORT, Attribute
from companion.rules.games.ormrin.text import summed
from companion.rules.play.contests import Fields, SideKey, has_drawn
from companion.rules.play.odds import ForSide, Whose, whose
from companion.rules.state import State


class Sum(TypedDict):
    bonus: int
    working: str


class Sums(TypedDict):
    a: Sum
    b: NotRequired[Sum]


class More(TypedDict):
    """What one more point, or effort on each attribute that has some left, would make the asked side's chance."""

    point: float | None
    effort: dict[Attribute, float | None]


class AboutOdds(AboutCheck, ForSide):
    pass


class OddsAnswer(Whose):
    """The chances of a fatal failure and of total success are those of the side that was asked for."""

    a: float | None
    b: float | None
    tie: float | None
    fatal_failure: float
    total_success: float
    exact: bool
    more: More


def sums(state: State, question: AboutCheck) -> dict[str, Sum]:
    """What each side that draws will add."""
    drawers = Check.of(state, question).drawers
    return {key: Sum(bonus=contestant.bonus, working=summed(contestant.working)) for key, contestant in drawers.items()}


def ask_odds(state: State, question: AboutOdds) -> OddsAnswer:
    """The chances, given the draws that are in and any in the question, which may be part of a draw."""
    check, brought = Check.of(state, question), Check.hands_in(question)
    spreads = {key: _spread(contestant, may_go_on=key in brought) for key, contestant in check.drawers.items()}
    asked = question.get("side", "a") if "b" in check.drawers else "a"
    own = check.drawers[asked]
    more = More(point=_odds(check, spreads, asked, own.bonus + 1)["a"], effort={})
    for attribute, counter in EFFORT.items():
        if "character" in own.side and own.sheet[counter] > 0:
            perks = own.side.get("perks", []) if attribute == own.side.get("attribute") else []
            trying = replace(own, side={**own.side, "attribute": attribute, "effort": True, "perks": perks})
            more["effort"][attribute] = _odds(check, spreads, asked, trying.bonus)["a"]
    odds = _odds(check, spreads, asked, own.bonus)
    if any("veiled" in each.sheet and not has_drawn(each.side) for each in check.drawers.values()):
        # The GM has yet to choose its skill, so even a sheet that adds nothing so far gives no odds.
        unknown = More(point=None, effort=dict.fromkeys(more["effort"]))
        return {**odds, "a": None, "b": None, "tie": None, "exact": True, "more": unknown, **whose(check, question, {})}
    if asked == "b":
        odds["a"], odds["b"] = odds["b"], odds["a"]
    return {**odds, "exact": True, "more": more, **whose(check, question, {"a": odds["a"], "b": odds["b"]})}


def chances(state: State, action: Fields) -> list[float | None]:
    """Each hand's chance before anything was drawn. Only a finished check has any."""
    if action["kind"] != Check.kind or (check := Check.of(state, action)).awaited:
        return []
    odds = _odds(check, {key: x.draw.results for key, x in check.drawers.items()}, "a", check.contestants["a"].bonus)
    return [odds[key] for key in check.drawers]


def _spread(contestant: Contestant, *, may_go_on: bool) -> Spread:
    draw, pieces = contestant.draw, pieces_of(contestant.side)
    if not has_drawn(contestant.side) or (may_go_on and not pieces):
        return draw.results
    rest = product(draw.faces, repeat=max(0, draw.size - len(pieces)) * may_go_on)
    return Counter(draw.read([*pieces, *more]) for more in rest)


def _odds(check: Check, spreads: Mapping[SideKey, Spread], key: SideKey, bonus: int) -> Odds:
    """With this side in the place of `a`."""
    for other, contestant in check.drawers.items():
        if other != key:
            return scoring.odds_against_draw(spreads[key], bonus, spreads[other], contestant.bonus)
    return scoring.odds_against_target(spreads[key], bonus, check.target)
