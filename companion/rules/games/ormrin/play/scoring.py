"""Who wins a check, by how much, and how likely that was."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypedDict

from companion.rules.games.ormrin.draws import Luck, Result

Verdict = Literal["fatal_failure", "failure", "tie", "success", "total_success"]
# The results that a side may still get, each with its number of ways.
Spread = Mapping[Result, int]

USUAL_TARGET = 20
MARGIN_PER_HARM = 10
_STANDING: dict[Luck | None, int] = {"fatal_failure": -1, None: 0, "total_success": 1}


class Summary(TypedDict):
    natural: int
    total: int
    outcome: Verdict | None


class Odds(TypedDict):
    """Each side's chance to win, the chance that neither does, and a's luck. With nothing to beat, `a` is None."""

    a: float | None
    b: float | None
    tie: float
    fatal_failure: float
    total_success: float


@dataclass(frozen=True)
class Score:
    """`success` is None where there was no target and luck did not decide. `margin` is never below 0."""

    natural: int
    total: int
    luck: Luck | None
    success: bool | None
    margin: int = 0
    tied: bool = False

    @property
    def outcome(self) -> Verdict | None:
        if self.luck is not None or self.success is None:
            return self.luck
        if self.tied:
            return "tie"
        return "success" if self.success else "failure"

    @property
    def summary(self) -> Summary:
        return {"natural": self.natural, "total": self.total, "outcome": self.outcome}


def against_target(result: Result, bonus: int, target: int | None) -> Score:
    """Meeting the target succeeds, unless luck has already decided."""
    total = result.natural + bonus
    success = None if target is None else total >= target
    if result.luck is not None:
        success = result.luck == "total_success"
    margin = max(0, total - target) if success and target is not None else 0
    return Score(result.natural, total, result.luck, success, margin)


def against_draw(result: Result, bonus: int, other: Result, other_bonus: int) -> Score:
    """Luck decides first and the totals second. Two fatal failures both fail."""
    total, other_total = result.natural + bonus, other.natural + other_bonus
    own, theirs = (_STANDING[result.luck], total), (_STANDING[other.luck], other_total)
    fatal = result.luck == "fatal_failure"
    success = own > theirs and not fatal
    margin = max(0, total - other_total) if success else 0
    return Score(result.natural, total, result.luck, success, margin, tied=own == theirs and not fatal)


def harm(damage: int, margin: int) -> int:
    return damage + margin // MARGIN_PER_HARM


def odds_against_target(spread: Spread, bonus: int, target: int | None) -> Odds:
    ways = sum(ways for result, ways in spread.items() if against_target(result, bonus, target).success)
    return _odds(spread, None if target is None else ways / sum(spread.values()), None, 0.0)


def odds_against_draw(spread: Spread, bonus: int, other_spread: Spread, other_bonus: int) -> Odds:
    wins: Counter[str] = Counter()
    for result, ways in spread.items():
        for other, other_ways in other_spread.items():
            if against_draw(result, bonus, other, other_bonus).success:
                wins["a"] += ways * other_ways
            else:
                wins["b" if against_draw(other, other_bonus, result, bonus).success else "tie"] += ways * other_ways
    return _odds(spread, *(wins[winner] / wins.total() for winner in ("a", "b", "tie")))


def _odds(spread: Spread, a: float | None, b: float | None, tie: float) -> Odds:
    def chance(luck: Luck) -> float:
        return sum(ways for result, ways in spread.items() if result.luck == luck) / sum(spread.values())

    return Odds(a=a, b=b, tie=tie, fatal_failure=chance("fatal_failure"), total_success=chance("total_success"))
