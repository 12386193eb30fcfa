"""The chances of a check or a turn, from the cards that are really left.

Unless a figure says "best", every face card is used and the last gives the suit, as when nobody chooses otherwise.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import cast, get_args

from companion.rules.cards import SUIT_NAMES, Card, Colour
from companion.rules.decks import Deck
from companion.rules.effects import Json
from companion.rules.games.c22 import scoring
from companion.rules.games.c22.attacks import best, strike
from companion.rules.games.c22.counting import Dealt, Want, deals
from companion.rules.games.c22.draws import Choices, Draw, Play, play
from companion.rules.games.c22.plans import Turn, plan_of
from companion.rules.games.c22.scoring import SUITS_OF, Skill, Verdict
from companion.rules.games.c22.setups import Check, Setup, set_up
from companion.rules.games.c22.sides import Drawer
from companion.rules.play.letters import Letter
from companion.rules.resolving import unlogged_shuffles
from companion.rules.state import State

_DIGITS = 12
_UNKNOWN: Json = {"success": None}


def _want(skill: Skill, colour: Colour) -> Want:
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


def check_odds(deck: Deck, skill: Skill, colour: Colour, target: int, ace_value: int) -> Json:
    """The chance of each verdict. `success` and `failure` include their criticals."""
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
    figures = {
        "success": shares["success"] + shares["critical_success"],
        "tie": shares["tie"],
        "failure": shares["failure"] + shares["critical_failure"],
        "critical_success": shares["critical_success"],
        "critical_failure": shares["critical_failure"],
        "best": float(with_best_choices),
    }
    # Rounding takes off what floating point adds, so that a certainty is 1.
    return {name: round(chance, _DIGITS) for name, chance in figures.items()} | {
        "more": {"point": round(with_a_point, _DIGITS)},
        "exact": found.exact and at_best.exact,
    }


def _margins(state: State, setup: Setup, laid: Sequence[Letter]) -> tuple[dict[int, float], bool] | None:
    """The chance of each lead of a's total over b's, and whether it is exact. `laid` hands are on the table."""
    margins: dict[int, float] = {0: 1.0}
    to_draw: dict[str, list[tuple[int, Drawer, Colour]]] = defaultdict(list)
    for sign, (letter, drawer) in zip((1, -1), setup.drawers.items(), strict=True):
        if letter in laid and (total := drawer.total) is not None:
            margins = {margin + sign * total: chance for margin, chance in margins.items()}
        elif drawer.skill.colour is None:
            return None
        else:
            to_draw[drawer.deck].append((sign, drawer, drawer.skill.colour))
    exact = True
    for deck, drawing in to_draw.items():
        leads, counted = _leads(state.decks[deck], drawing)
        exact = exact and counted
        combined: dict[int, float] = defaultdict(float)
        for margin, chance in margins.items():
            for lead, share in leads.items():
                combined[margin + lead] += chance * share
        margins = combined
    return margins, exact


def _leads(deck: Deck, drawing: Sequence[tuple[int, Drawer, Colour]]) -> tuple[dict[int, float], bool]:
    """What those who draw from one deck, in this order, add to the margin."""
    wants = [_want(drawer.skill, colour) for _, drawer, colour in drawing]

    @cache
    def lead(place: int, dealt: Dealt) -> int:
        sign, drawer, colour = drawing[place]
        return sign * scoring.total_of(_played(dealt, wants[place], drawer.ace_value), drawer.skill, colour)

    found = deals(deck, wants)
    leads: dict[int, float] = defaultdict(float)
    for dealt, chance in found.chances.items():
        leads[sum(lead(place, each) for place, each in enumerate(dealt))] += chance
    return leads, found.exact


def ask_check(state: State, question: Check) -> Json:
    """`success` is None until there is a colour and something to beat."""
    setup = set_up(state, question)
    a = setup.drawers["a"]
    if not setup.is_opposed:
        if a.skill.colour is None or setup.target is None:
            return _UNKNOWN
        return check_odds(state.decks[a.deck], a.skill, a.skill.colour, setup.target, a.ace_value)
    earlier = state.contests.get(question.get("contest", ""), {})
    found = _margins(state, setup, [letter for letter in setup.drawers if "cards" in earlier.get(letter, {})])
    if found is None:
        return _UNKNOWN
    margins, exact = found
    ahead = sum((chance for margin, chance in margins.items() if margin > 0), 0.0)
    behind = sum((chance for margin, chance in margins.items() if margin < 0), 0.0)
    tie = margins.get(0, 0.0)
    return {"success": ahead, "tie": tie, "failure": behind, "more": {"point": ahead + tie}, "exact": exact}


def ask_turn(state: State, question: Turn) -> Json:
    """With the cards assigned as by default: `success` is full damage, and None stands for what is not known."""
    plan = plan_of(state, question)
    drawer, attack, maneuver = plan.drawer, plan.attack, plan.maneuver
    want = Want(maneuver.suit or "", "J" in drawer.skill.symbols)
    found = deals(state.decks[drawer.deck], [want, want])

    @cache
    def played(dealt: Dealt) -> Play:
        return _played(dealt, want, drawer.ace_value)

    sums = dict.fromkeys(("success", "better", "lands", "point"), 0.0)
    for (first, second), chance in found.chances.items():
        one, other = played(first), played(second)
        blows = strike(attack, maneuver, one, other), strike(attack, maneuver, other, one)
        blow = best(blows)
        sums["success"] += chance * bool(blow.hits)
        sums["better"] += chance * (bool(blow.is_better) and blow.lands is not False)
        sums["lands"] += chance * bool(blow.lands)
        if attack.avoidance is not None:
            sums["point"] += chance * (max(blows[0].accuracy, blows[1].accuracy) + 1 > attack.avoidance)
    return {
        "success": None if attack.avoidance is None else sums["success"],
        "better": None if maneuver.suit is None and maneuver.least is None else sums["better"],
        "lands": None if maneuver.resistance is None else sums["lands"],
        "more": {"point": None if attack.avoidance is None else sums["point"]},
        "exact": found.exact,
    }


def chances(state: State, action: Json) -> list[float | None]:
    state = state.after(unlogged_shuffles(action)) if action.get("shuffled_first") else state
    if action["kind"] == "turn":
        return [ask_turn(state, cast(Turn, action))["success"]]
    if action["kind"] != "check":
        return []
    setup = set_up(state, cast(Check, action))
    if not all(map(setup.has_drawn, setup.drawers)):
        return []
    found = ask_check(state, cast(Check, action))
    return [found["success"], found.get("failure")][: len(setup.drawers)]
