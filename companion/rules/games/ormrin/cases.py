"""Checks and odds away from any table, for the command line."""

from typing import NotRequired, TypedDict

from companion.rules.effects import Json
from companion.rules.games.ormrin import scoring, telling
from companion.rules.games.ormrin.draws import DRAWS, Draw, Method, Piece, Width, method_of
from companion.rules.games.ormrin.telling import Told
from companion.rules.outcomes import ActionError, Outcome


class Drawing(TypedDict, total=False):
    """`spellings` has each piece of the `draw` as it was typed, for a message to quote."""

    width: Width
    bonus: int
    draw: list[Piece]
    spellings: dict[str, str]


class Case(Drawing):
    method: NotRequired[Method]
    target: NotRequired[int | None]
    against: NotRequired[Drawing]


def explain_case(case: Case) -> Outcome:
    drawings = _drawings(case)
    draws = [_draw_for(case, drawing) for drawing in drawings]
    for draw, drawing in zip(draws, drawings, strict=True):
        draw.check(drawing["draw"], drawing.get("spellings") or {})
    sides = [(draw.read(each["draw"]), each.get("bonus", 0)) for draw, each in zip(draws, drawings, strict=True)]
    if "against" in case:
        a, b = sides
        told = [Told("A", scoring.against_draw(*a, *b)), Told("B", scoring.against_draw(*b, *a))]
        headline = telling.opposed(*told)
        result = {**told[0].score.to_json(), "against": told[1].score.to_json()}
    else:
        told = [Told("A", scoring.against_target(*sides[0], case.get("target")))]
        headline, result = telling.unopposed(told[0], case.get("target")), told[0].score.to_json()
    explanation = []
    for side, draw, drawing in zip(told, draws, drawings, strict=True):
        working = [("bonus", drawing["bonus"])] if drawing.get("bonus") else []
        explanation += telling.arithmetic(side.name, draw, drawing["draw"], working)
    return Outcome(headline, explanation=explanation, result=result)


def score_case(case: Case) -> Json:
    return explain_case(case).result


def odds_case(case: Case) -> Json:
    a, *others = [(_draw_for(case, drawing).results, drawing.get("bonus", 0)) for drawing in _drawings(case)]
    return scoring.odds_against_draw(*a, *others[0]) if others else scoring.odds_against_target(*a, case.get("target"))


def _drawings(case: Case) -> list[Drawing]:
    if "against" not in case:
        return [case]
    if case.get("target") is not None:
        raise ActionError("A check has a target or an opponent who draws, not both.")
    return [case, case["against"]]


def _draw_for(case: Case, drawing: Drawing) -> Draw:
    """Where the case does not say: the method of its first piece, and wide unless the pieces only fit tight."""
    method = case.get("method") or method_of(case.get("draw", ()))
    if "width" in drawing:
        return DRAWS[method, drawing["width"]]
    wide, tight = DRAWS[method, "wide"], DRAWS[method, "tight"]
    pieces = drawing.get("draw", [])
    only_tight = len(pieces) == tight.size and (tight.size != wide.size or pieces[0] not in wide.faces)
    return tight if only_tight and pieces[0] in tight.faces else wide
