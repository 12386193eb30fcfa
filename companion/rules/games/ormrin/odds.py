"""What a check looks like before the draw: each side's sum so far, and its exact chances."""

from dataclasses import replace
from typing import cast

from companion.rules.effects import Json
from companion.rules.games.ormrin import scoring, telling
from companion.rules.games.ormrin.beings import EFFORT
from companion.rules.games.ormrin.draws import has_drawn
from companion.rules.games.ormrin.scoring import Spread
from companion.rules.games.ormrin.setups import Check, Setup, set_up
from companion.rules.games.ormrin.sides import Party
from companion.rules.play.letters import Letter
from companion.rules.state import State


def survey(state: State, question: Check) -> Json:
    """What each side that draws will add: its `bonus`, and the `working` of that in words."""
    return {
        letter: {"bonus": party.bonus, "working": telling.summed(party.working)}
        for letter, party in set_up(state, question).drawers.items()
    }


def ask_odds(state: State, question: Check) -> Json:
    """The chances, given any draw that is already in, and under `more` what a point or effort would make a's."""
    setup = set_up(state, question)
    spreads = {letter: _spread(party) for letter, party in setup.drawers.items()}
    a = setup.parties["a"]
    more = {"point": _odds(setup, spreads, a.bonus + 1)["a"], "effort": {}}
    for attribute, counter in EFFORT.items():
        if a.sheet.get(counter, 0) > 0:
            trying = replace(a, side={**a.side, "attribute": attribute, "effort": True})
            more["effort"][attribute] = _odds(setup, spreads, trying.bonus)["a"]
    return {**_odds(setup, spreads, a.bonus), "exact": True, "more": more}


def chances(state: State, action: Json) -> list[float | None]:
    """Each hand's chance before anything was drawn. Only a finished check has any."""
    if action["kind"] != "check":
        return []
    setup = set_up(state, cast(Check, action))
    if not setup.is_complete:
        return []
    spreads: dict[Letter, Spread] = {letter: party.draw.results for letter, party in setup.drawers.items()}
    odds = _odds(setup, spreads, setup.parties["a"].bonus)
    return [odds[letter] for letter in setup.drawers]


def _spread(party: Party) -> Spread:
    return {party.result: 1} if has_drawn(party.side) else party.draw.results


def _odds(setup: Setup, spreads: dict[Letter, Spread], bonus: int) -> Json:
    if setup.is_opposed:
        return scoring.odds_against_draw(spreads["a"], bonus, spreads["b"], setup.parties["b"].bonus)
    return scoring.odds_against_target(spreads["a"], bonus, setup.target)
