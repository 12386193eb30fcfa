"""A check's total, and what it comes to against a target."""

from dataclasses import dataclass
from typing import Literal

from companion.rules.cards import BLACK_JOKER, RED_JOKER, Colour
from companion.rules.games.c22.draws import Play

Verdict = Literal["critical_success", "success", "tie", "failure", "critical_failure"]
SUITS_OF: dict[Colour, str] = {"red": "HD", "black": "SC"}


@dataclass(frozen=True)
class Skill:
    """What a check is made with. It has no `colour` until one is chosen; `modifier` is for this check alone."""

    name: str | None = None
    colour: Colour | None = None
    bonus: int = 0
    symbols: str = ""
    modifier: int = 0


def colour_modifier(played: Play, colour: Colour) -> int:
    return 1 if played.has_suit(SUITS_OF[colour]) else -1


def total_of(played: Play, skill: Skill, colour: Colour) -> int:
    return played.value + colour_modifier(played, colour) + skill.bonus + skill.modifier + played.jacks


def critical(played: Play) -> Verdict | None:
    if played.end == RED_JOKER:
        return "critical_success"
    return "critical_failure" if played.end == BLACK_JOKER else None


def compare(total: int | None, against: int | None) -> Verdict | None:
    if total is None or against is None:
        return None
    if total == against:
        return "tie"
    return "success" if total > against else "failure"


def verdict_of(played: Play, total: int | None, target: int | None) -> Verdict | None:
    """A Joker decides whatever the total. Otherwise there is no verdict without a total and a target."""
    return critical(played) or compare(total, target)


def succeeds(verdict: Verdict | None) -> bool | None:
    return None if verdict in (None, "tie") else verdict in ("success", "critical_success")
