"""Checks, initiative, turns and gear in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from companion.rules.games.ormrin.draws import TOWER, Draw, Luck, Piece, Working
from companion.rules.games.ormrin.play.scoring import Score
from companion.rules.games.ormrin.sheets import Placed, Sheet
from companion.rules.games.ormrin.text import steps_of, summed
from companion.rules.headlines import Headline, Part, figures, highlight, sentence
from companion.rules.text import count, figure, listed

PLAYER, OPPONENT = "Player", "Opponent"
LUCK_NAMES = {"fatal_failure": "fatal failure", "total_success": "total success"}
SINGING_TAKES = {1: "an easy action", 2: "a full action", 3: "a full action and an easy one"}
LABEL = "The check: {label}."
HIGHER_FIRST = "On a tie, a higher being goes first."
FOR_THE_TIE = "For the tie, {sum}"
RECHARGES = "{name} recharges {gear}"
EFFICIENCY = "Its efficiency is a draw: {sum}."
TAKES_EASY_ACTION = "{name} takes an easy action"
ACTS_AT_ONCE = "{name} acts at the same time, and still has this turn."
HEALTHY_SAVES = "Healthy takes 1 off the harm."
JOIN_THE_ORDER = "Joining the order: {names}"
OVER_THE_LIMIT = "over the gear limit"
_ACTIONS = {1: "Easy action", 2: "Full action"}


@dataclass(frozen=True)
class Told:
    """A scored side. `harm` is what it does to the other, or None if it does not attack or did not win."""

    name: str
    score: Score
    harm: int | None = None


def luck_cry(luck: Luck | None) -> Part | str:
    """`Total success! `, to open a headline."""
    return highlight(f"{LUCK_NAMES[luck].capitalize()}! ") if luck else ""


def called(sides: Sequence[str], target: int | None, label: str | None, *, first_has_drawn: bool) -> str:
    if len(sides) > 1:
        call = f"{sides[0]} has drawn against {sides[1]}" if first_has_drawn else f"{sides[0]} faces {sides[1]}"
    else:
        call = f"{sides[0]} must make a check" + ("" if target is None else f" against {figure(target)}")
    return f"{call}: {label}" if label else call


def to_draw(name: str, draw: Draw) -> str:
    return f"{name} draws {draw.width}: {draw.recipe}."


def unopposed(side: Told, target: int | None, victim: str | None = None) -> Headline:
    """`Rex succeeds by 3: total 23 against 20`."""
    score = side.score
    totals = figures(f"total {figure(score.total)}" + ("" if target is None else f" against {figure(target)}"))
    if score.luck == "fatal_failure":
        return sentence(highlight(f"Fatal failure! {side.name} fails"), totals)
    if score.success is None:
        return sentence(f"{side.name} gets {figure(score.total)}")
    if not score.success:
        return sentence(f"{side.name} fails by {(target or 0) - score.total}", totals)
    return sentence(luck_cry(score.luck), _wins(side, victim, "succeeds"), totals)


def against_unknown_armour(side: Told, victim: str) -> Headline:
    """`Rex hits Guard for 2: total 23`. A margin would give the armour away."""
    score = side.score
    verdict = f"{side.name} {'succeeds' if score.success else 'fails'}"
    news = verdict if side.harm is None else _wins(side, victim, "succeeds")
    return sentence(luck_cry(score.luck), news, figures(f"total {figure(score.total)}"))


def opposed(a: Told, b: Told) -> Headline:
    """`Rex hits Guard for 2: total 31 against 18`."""
    winner, loser = (b, a) if b.score.success else (a, b)
    totals = figures(f"total {figure(winner.score.total)} against {figure(loser.score.total)}")
    if winner.score.tied:
        return sentence("A tie, and nothing changes", totals)
    if not winner.score.success:
        return sentence(f"Two fatal failures! {a.name} and {b.name} both fail")
    luck = "Total success! " if winner.score.luck else ""
    if loser.score.luck == "fatal_failure":
        luck += f"Fatal failure for {loser.name}! "
    return sentence(luck and highlight(luck), _wins(winner, loser.name, "wins"), totals)


def _wins(side: Told, victim: str | None, verb: str) -> str:
    if side.harm is not None:
        hits = f"{side.name} hits {victim}" if victim else f"{side.name} hits"
        return f"{hits} for {side.harm}" if side.harm else f"{hits} but does no harm"
    return f"{side.name} {verb} by {side.score.margin}" if side.score.margin else f"{side.name} {verb}"


def sum_of(name: str, draw: Draw, pieces: Sequence[Piece], working: Working) -> str:
    """`Rex draws wide: K♠ (13) + 7♠ − 2 = 18; 18 + Pilot 12 = 30.`"""
    natural = draw.read(pieces).natural
    total = natural + sum(amount for _, amount in working)
    added = f"; {figure(natural)} {steps_of(working)} = {figure(total)}" if working else ""
    return f"{name} {'rolls' if draw.method == 'dice' else 'draws'} {draw.width}: {draw.in_words(pieces)}{added}."


def arithmetic(name: str, draw: Draw, pieces: Sequence[Piece], working: Working) -> list[str]:
    """A side's sum, and what made its draw special."""
    line, luck = sum_of(name, draw, pieces, working), draw.read(pieces).luck
    if luck is None:
        return [line]
    what = "The Tower" if TOWER in pieces else "The lowest draw" if luck == "fatal_failure" else "The highest draw"
    return [line, f"{what} is a {LUCK_NAMES[luck]}, whatever is added."]


def unresisted(name: str, armour: int, situation: int) -> str:
    working = [("armour", armour), ("situation", situation)] if situation else [("armour", armour)]
    return f"{name} does not resist, so the margin is over {summed(working)}."


def harm_done(weapon: int, margin: int, harm: int) -> str:
    return f"Harm: weapon {weapon} + {harm - weapon} (for a margin of {margin}) = {harm}."


def songs_cost(sung_at: Sequence[tuple[str, int]]) -> list[str]:
    losses = listed(f"{count(levels, 'level')} from {name}" for name, levels in sung_at)
    return [f"Singing takes {losses}: the GM applies it."] if sung_at else []


def initiative_called(awaited: Sequence[str], *, tie: bool) -> str:
    return f"A tie for initiative: {listed(awaited)} to draw again" if tie else f"Initiative: {listed(awaited)} to draw"


def order_of_play(order: Sequence[Placed]) -> tuple[str, list[str]]:
    """The headline and the instructions."""
    groups = [[each["name"] for each in group] for _, group in groupby(order, key=lambda each: each["acts"])]
    places, first = [f"{listed(group)} at once" if len(group) > 1 else group[0] for group in groups], order[0]
    may_change = f"{first['name']} may change their action on hearing the others."
    acts = "acts" if len(groups[0]) == 1 else "act"
    return f"{listed(groups[0])} {acts} first, with initiative {figure(first['total'])}", [
        f"Declare in this order: {', then '.join(reversed(places))}.",
        may_change if first["may_change"] else "It took a second draw, so nobody may change their action.",
        f"Act in this order: {', then '.join(places)}.",
    ]


def actions_taken(cost: int, left: int) -> tuple[str, str]:
    """A factor's name and effect."""
    if cost > left:
        return "Too few actions", f"this takes {cost}, with {left} left"
    return _ACTIONS.get(cost, count(cost, "easy action")), f"takes {cost} of {left}"


def too_few_actions(name: str, cost: int, left: int) -> str:
    return f"{name} has {count(left, 'easy action')} left, and this takes {cost}: wait for the next round."


def is_down(sheet: Sheet) -> str:
    """Why someone neither acts nor resists."""
    if sheet.get("object"):
        return f"{sheet['name']} is an object"
    return f"{sheet['name']} has no Health left" if sheet["health"] <= 0 else f"{sheet['name']} is unconscious"


def also_counted(name: str, damage: Sequence[str], armour: Sequence[str]) -> list[str]:
    """The traits that a side's sum does not name."""
    parts = [("damage", damage), ("armour", armour)]
    return [f"{name}’s {what} counts {listed(names)}." for what, names in parts if names]
