"""The chances of a check or a turn, from the cards that are really left.

Unless a figure says "best", every face card is used and the last gives the suit, as when nobody chooses otherwise.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NotRequired, TypedDict, cast, get_args

from companion.rules.cards import SUIT_NAMES, Card, Colour
from companion.rules.decks import Deck
from companion.rules.effects import Move
from companion.rules.games.c22 import scoring
from companion.rules.games.c22.checks import AboutCheck, CheckContest
from companion.rules.games.c22.fight.attacks import AboutTurn, best, plan_of
from companion.rules.games.c22.odds.counting import Dealt, Want, deals
from companion.rules.games.c22.scoring import SUITS_OF, Choices, Draw, Play, UsedSkill, Verdict, play
from companion.rules.games.c22.sides import Actor
from companion.rules.play.contests import Fields, SideKey
from companion.rules.play.odds import ForSide, Whose, whose, with_hands_laid
from companion.rules.state import State

# Rounding takes off what floating point adds, so that a certainty is 1.
_DIGITS = 12


class More(TypedDict):
    point: float | None


class CheckOdds(TypedDict):
    """`success` is None until there is a colour and something to beat. It and `failure` include their criticals."""

    success: float | None
    tie: NotRequired[float]
    failure: NotRequired[float]
    critical_success: NotRequired[float]
    critical_failure: NotRequired[float]
    best: NotRequired[float]
    more: NotRequired[More]
    exact: NotRequired[bool]


class AboutOdds(AboutCheck, ForSide):
    pass


class OddsAnswer(CheckOdds, Whose):
    """Every figure is for the side that was asked for."""


class TurnOdds(TypedDict):
    """With the cards assigned as by default. `success` is full damage, and None stands for what is not known."""

    success: float | None
    better: float | None
    lands: float | None
    more: More
    exact: bool


def _want(skill: UsedSkill, colour: Colour) -> Want:
    return Want(SUITS_OF[colour], "J" in skill.symbols)


def _draw_like(dealt: Dealt, want: Want) -> Draw:
    """A real draw that is worth the same, so that the odds are scored by the rules themselves."""
    jacks, wanted = dealt.faces
    if wanted is None:
        return Draw((), dealt.end)
    suit = next(suit for suit in SUIT_NAMES if (suit in want.suits) == wanted)
    return Draw((*[Card(f"J{suit}")] * jacks, Card(f"Q{suit}")), dealt.end)


def _played(dealt: Dealt, want: Want, ace_value: int) -> Play:
    return play(_draw_like(dealt, want), Choices(), "J" * want.jacks_count, ace_value)


def _ways_to_play(dealt: Dealt, want: Want, spendable: Sequence[Card], ace_value: int) -> Iterator[Play]:
    """All the drawn face cards or none of them, with any one stored card or none: the best is among these."""
    symbols = "J" * want.jacks_count
    for draw in (_draw_like(dealt, want), Draw((), dealt.end)):
        yield play(draw, Choices(), symbols, ace_value)
        for card in spendable:
            choices = Choices({card: "jack"} if want.jacks_count else {}, [card])
            with_stored = play(draw, choices, symbols, ace_value)
            yield with_stored
            if draw.faces:
                yield replace(with_stored, suit=play(draw, Choices(), symbols, ace_value).suit)


def check_odds(deck: Deck, skill: UsedSkill, colour: Colour, target: int, ace_value: int) -> CheckOdds:
    want = _want(skill, colour)
    found = deals(deck, [want])
    shares: dict[Verdict | None, float] = dict.fromkeys(get_args(Verdict), 0.0)
    with_a_point = 0.0
    for (dealt,), chance in found.chances.items():
        played = _played(dealt, want, ace_value)
        total = scoring.total_of(played, skill, colour)
        shares[scoring.verdict_of(played, total, target)] += chance
        with_a_point += chance * bool(scoring.succeeds(scoring.verdict_of(played, total + 1, target)))

    def wins(played: Play) -> bool | None:
        return scoring.succeeds(scoring.verdict_of(played, scoring.total_of(played, skill, colour), target))

    freely = replace(want, at_best=True)
    spendable = sorted(set(deck.cards("stored"))) if "f" in skill.symbols else []
    at_best = deals(deck, [freely])
    with_best_choices = sum(
        chance
        for (dealt,), chance in at_best.chances.items()
        if any(map(wins, _ways_to_play(dealt, freely, spendable, ace_value)))
    )
    return {
        "success": round(shares["success"] + shares["critical_success"], _DIGITS),
        "tie": round(shares["tie"], _DIGITS),
        "failure": round(shares["failure"] + shares["critical_failure"], _DIGITS),
        "critical_success": round(shares["critical_success"], _DIGITS),
        "critical_failure": round(shares["critical_failure"], _DIGITS),
        "best": round(float(with_best_choices), _DIGITS),
        "more": {"point": round(with_a_point, _DIGITS)},
        "exact": found.exact and at_best.exact,
    }


def _opposed_odds(
    decks: Mapping[str, Deck], actors: Mapping[SideKey, Actor], asked: SideKey, finished: Sequence[str] = ()
) -> CheckOdds:
    """From the chance of each lead of the `asked` side's total. The `finished` hands are on the table."""
    margins: dict[int, float] = {0: 1.0}
    to_draw: dict[str, list[tuple[int, Actor, Colour]]] = defaultdict(list)
    for key, actor in actors.items():
        sign = 1 if key == asked else -1
        if key in finished and (total := actor.total) is not None:
            margins = {margin + sign * total: chance for margin, chance in margins.items()}
        elif actor.skill.colour is None:
            return {"success": None}
        else:
            to_draw[actor.deck].append((sign, actor, actor.skill.colour))
    exact = True
    for deck, drawing in to_draw.items():
        leads, counted = _leads(decks[deck], drawing)
        exact = exact and counted
        combined: dict[int, float] = defaultdict(float)
        for margin, chance in margins.items():
            for lead, share in leads.items():
                combined[margin + lead] += chance * share
        margins = combined
    ahead = sum((chance for margin, chance in margins.items() if margin > 0), 0.0)
    behind = sum((chance for margin, chance in margins.items() if margin < 0), 0.0)
    tie = margins.get(0, 0.0)
    return {"success": ahead, "tie": tie, "failure": behind, "more": {"point": ahead + tie}, "exact": exact}


def _leads(deck: Deck, drawing: Sequence[tuple[int, Actor, Colour]]) -> tuple[dict[int, float], bool]:
    """What those who draw from one deck, in this order, add to the margin."""
    wants = [_want(actor.skill, colour) for _, actor, colour in drawing]

    @cache
    def lead(place: int, dealt: Dealt) -> int:
        sign, actor, colour = drawing[place]
        return sign * scoring.total_of(_played(dealt, wants[place], actor.ace_value), actor.skill, colour)

    found = deals(deck, wants)
    leads: dict[int, float] = defaultdict(float)
    for dealt, chance in found.chances.items():
        leads[sum(lead(place, each) for place, each in enumerate(dealt))] += chance
    return leads, found.exact


def _odds_of(
    check: CheckContest, state: State, actors: Mapping[SideKey, Actor], asked: SideKey, finished: Sequence[str] = ()
) -> CheckOdds:
    a, target = actors["a"], check.target
    if "b" in actors:
        return _opposed_odds(state.decks, actors, asked, finished)
    if a.skill.colour is None or target is None or asked == "b":
        return {"success": None}
    return check_odds(state.decks[a.deck], a.skill, a.skill.colour, target, a.ace_value)


def ask_check(state: State, question: AboutOdds) -> OddsAnswer:
    """The chances, given the hands on the table and any cards in the question, which may be part of a hand."""
    check, asked = CheckContest.of(state, question), question.get("side", "a")
    over = [x for x in check.participants if "b" in check.actors and not all(card.is_face for card in x.cards)]
    state = with_hands_laid(check, question, over)
    # The cards of a draw that is still going on are the next to come, so that side draws first.
    state.apply(Move(x.deck, x.cards, "draw", "draw", "top") for x in check.participants if x.deck and x not in over)
    actors = dict(sorted(check.actors.items(), key=lambda each: not each[1].cards))
    found = _odds_of(check, state, actors, asked, [each.key for each in over])
    return {**found, **whose(check, question, {asked: found["success"]})}


def ask_turn(state: State, question: AboutTurn) -> TurnOdds:
    plan = plan_of(state, question)
    actor, maneuver, avoidance = plan.actor, plan.maneuver, plan.defence.avoidance
    want = Want(maneuver.get("suit", ""), "J" in actor.skill.symbols)
    found = deals(state.decks[actor.deck], [want, want])

    @cache
    def played(dealt: Dealt) -> Play:
        return _played(dealt, want, actor.ace_value)

    sums = dict.fromkeys(("success", "better", "lands", "point"), 0.0)
    for (first, second), chance in found.chances.items():
        one, other = played(first), played(second)
        blows = plan.strike(one, other), plan.strike(other, one)
        blow = best(blows)
        sums["success"] += chance * bool(blow["hits"])
        sums["better"] += chance * (bool(blow["is_better"]) and blow["lands"] is not False)
        sums["lands"] += chance * bool(blow["lands"])
        if avoidance:
            sums["point"] += chance * (max(blows[0]["accuracy"], blows[1]["accuracy"]) + 1 > avoidance.total)
    return {
        "success": sums["success"] if avoidance else None,
        "better": sums["better"] if plan.has_better_effect else None,
        "lands": sums["lands"] if plan.defence.resistance else None,
        "more": {"point": sums["point"] if avoidance else None},
        "exact": found.exact,
    }


def chances(state: State, action: Fields) -> Sequence[float | None]:
    """Once the Dealer has called a tie for a side, ties count towards its chance."""
    if action["kind"] == "turn":
        return [ask_turn(state, cast(AboutTurn, action))["success"]]
    if action["kind"] != "check" or (check := CheckContest.of(state, action)).awaited:
        return []
    found = _odds_of(check, state, check.actors, "a")
    if found["success"] is None:
        return []
    called, shares = check.setup.get("tie"), {"success": found["success"], "failure": found["failure"]}
    return [share + found["tie"] * (verdict == called) for verdict, share in shares.items()][: len(check.actors)]
