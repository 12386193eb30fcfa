"""Initiative: who declares first and who acts first. The draws may come in over several entries."""

from dataclasses import dataclass
from itertools import groupby
from typing import Required, TypedDict

from companion.rules.effects import Effect, Json, Set
from companion.rules.games.ormrin import telling
from companion.rules.games.ormrin.beings import AGE_BONUS, Person
from companion.rules.games.ormrin.contests import merged, open_contest
from companion.rules.games.ormrin.draws import DRAWS, Drawn, Method, draw_made, has_drawn, pieces_of, result_of
from companion.rules.games.ormrin.house_rules import method_at
from companion.rules.games.ormrin.sides import Someone, Working, identify
from companion.rules.outcomes import ActionError, Hand, Outcome
from companion.rules.play.sheets import sheet_inputs
from companion.rules.state import State
from companion.rules.text import figure, listed

EASY_ACTIONS = 3
MOST_FIGHTERS = 50
_QUICKNESS = ("Dexterity", "Motivation")


class Fighter(Someone, total=False):
    """`key` tells the fighters of one contest apart. `second_draw` is the draw that settles a tie."""

    key: Required[str]
    age: int
    second_draw: Drawn


class Initiative(TypedDict, total=False):
    contest: Required[str]
    fighters: Required[list[Fighter]]
    overrule: bool


@dataclass(frozen=True)
class _Entrant:
    fighter: Fighter
    name: str
    sheet: Json
    person: Person
    method: Method

    @property
    def working(self) -> Working:
        attributes = [(name, self.sheet.get("attributes", {}).get(name, 0)) for name in _QUICKNESS]
        steps = [("age bonus", AGE_BONUS[self.person.stage]), *attributes, ("bonus", self.fighter.get("bonus", 0))]
        return [(name, amount) for name, amount in steps if amount]

    @property
    def total(self) -> int:
        return result_of(self.fighter, self.method, "wide").natural + sum(amount for _, amount in self.working)

    @property
    def standing(self) -> tuple[int, bool]:
        """On a tie, a higher being goes first."""
        return self.total, self.person.kind == "higher"

    @property
    def tie_breaker(self) -> int:
        return result_of(self.fighter["second_draw"], self.method, "wide").natural


def initiative(state: State, action: Initiative) -> Outcome:
    """Take the draws that the action brings. Once all are in and every tie is settled, the conflict has its order."""
    key, method = action["contest"], method_at(state)
    fighters = _fighters(state, action)
    entrants = [_Entrant(fighter, *identify(state, fighter, "Opponent"), method) for fighter in fighters]
    drawn_in = [entrant for entrant in entrants if has_drawn(entrant.fighter)]
    waiting = [entrant for entrant in entrants if not has_drawn(entrant.fighter)]
    tied = [] if waiting else _tied(entrants)
    waiting += [entrant for entrant in tied if not has_drawn(entrant.fighter.get("second_draw", {}))]
    setup = {"fighters": fighters}
    effects: list[Effect]
    result: Json
    if waiting:
        names = listed(entrant.name for entrant in waiting)
        headline = f"A tie for initiative: {names} to draw again" if tied else f"Initiative: {names} to draw"
        instructions = [f"Each draws wide: {DRAWS[method, 'wide'].recipe}."]
        still_open = {"waiting": [entrant.fighter["key"] for entrant in waiting], "tie": bool(tied)}
        effects, result = [Set(("contests", key), {"kind": "initiative", **setup, **still_open})], {"setup": setup}
    else:
        order = _order(entrants, tied)
        headline, instructions = _order_in_words(order)
        effects = [Set(("table", "conflict"), {"order": order}), Set(("contests", key), None)]
        result = {"setup": setup, "order": order}
    characters = (entrant.fighter.get("character") for entrant in entrants)
    inputs = sheet_inputs(state, characters, "being", "age", "attributes", "extra_actions")
    return Outcome(headline, effects, _arithmetic(drawn_in, tied), instructions, _hands(drawn_in, tied), result, inputs)


def _fighters(state: State, action: Initiative) -> list[Fighter]:
    """The contest's fighters so far, with what the action adds to them."""
    fighters = {fighter["key"]: fighter for fighter in open_contest(state, action, "initiative").get("fighters", ())}
    for fighter in action["fighters"]:
        for drawn in (fighter, fighter.get("second_draw", {})):
            if has_drawn(drawn) and not action.get("overrule"):
                DRAWS[method_at(state), "wide"].check(pieces_of(drawn))
        fighters[fighter["key"]] = merged(fighters.get(fighter["key"], {}), fighter)
    if len(fighters) < 2:
        raise ActionError("Initiative takes two fighters or more, and this contest is not open with others.")
    if len(fighters) > MOST_FIGHTERS:
        raise ActionError(f"Initiative takes at most {MOST_FIGHTERS} fighters: let one draw stand for a group.")
    return list(fighters.values())


def _tied(entrants: list[_Entrant]) -> list[_Entrant]:
    standings = [entrant.standing for entrant in entrants]
    return [entrant for entrant in entrants if standings.count(entrant.standing) > 1]


def _order(entrants: list[_Entrant], tied: list[_Entrant]) -> list[Json]:
    """The fighters as they act, each with the place that they act and declare in. Equal places act at once."""

    def rank(entrant: _Entrant) -> tuple[int, bool, int]:
        return *entrant.standing, entrant.tie_breaker if entrant in tied else 0

    places = [list(group) for _, group in groupby(sorted(entrants, key=rank, reverse=True), key=rank)]
    return [
        {
            **{name: value for name, value in entrant.fighter.items() if name in ("key", "character", "being")},
            "name": entrant.name,
            "total": entrant.total,
            "acts": place,
            "declares": len(places) + 1 - place,
            "may_change": place == 1 and entrant not in tied,
            "easy_actions": EASY_ACTIONS + entrant.sheet.get("extra_actions", 0),
        }
        for place, group in enumerate(places, 1)
        for entrant in group
    ]


def _order_in_words(order: list[Json]) -> tuple[str, list[str]]:
    groups = [[each["name"] for each in group] for _, group in groupby(order, key=lambda each: each["acts"])]
    places = [f"{listed(names)} at once" if len(names) > 1 else names[0] for names in groups]
    first = order[0]
    instructions = [f"Declare in this order: {', then '.join(reversed(places))}."]
    if first["may_change"]:
        instructions.append(f"{first['name']} may change their action on hearing the others.")
    else:
        instructions.append("It took a second draw, so nobody may change their action.")
    instructions.append(f"Act in this order: {', then '.join(places)}.")
    acts = "acts" if len(groups[0]) == 1 else "act"
    return f"{listed(groups[0])} {acts} first, with initiative {figure(first['total'])}", instructions


def _seconds(tied: list[_Entrant]) -> list[tuple[_Entrant, Drawn]]:
    seconds = [(entrant, entrant.fighter.get("second_draw", Drawn())) for entrant in tied]
    return [(entrant, drawn) for entrant, drawn in seconds if has_drawn(drawn)]


def _arithmetic(entrants: list[_Entrant], tied: list[_Entrant]) -> list[str]:
    def line(entrant: _Entrant, drawn: Drawn, working: Working) -> str:
        return telling.sum_in_words(entrant.name, draw_made(drawn, entrant.method, "wide"), pieces_of(drawn), working)

    lines = [line(entrant, entrant.fighter, entrant.working) for entrant in entrants]
    if len({entrant.total for entrant in entrants}) < len({entrant.standing for entrant in entrants}):
        lines.append("On a tie, a higher being goes first.")
    return lines + [f"For the tie, {line(entrant, drawn, [])}" for entrant, drawn in _seconds(tied)]


def _hands(entrants: list[_Entrant], tied: list[_Entrant]) -> list[Hand]:
    draws: list[tuple[_Entrant, Drawn]] = [(entrant, entrant.fighter) for entrant in entrants]
    return [telling.hand(entrant.name, entrant.fighter, drawn) for entrant, drawn in (*draws, *_seconds(tied))]
