"""Checks and odds away from any table, for the command line."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, NotRequired, TypedDict

from companion.rules.card_parser import CardError, parse_cards, read_cards
from companion.rules.games.ormrin import draws
from companion.rules.games.ormrin.draws import DRAWS, Draw, Method, Piece, Width, method_of
from companion.rules.games.ormrin.play import scoring, text
from companion.rules.games.ormrin.play.text import Told
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.shapes import Read


@dataclass(frozen=True)
class Typed:
    """A draw's `pieces`, and the words that named each card, for a message to quote."""

    pieces: Sequence[Piece]
    spellings: dict[str, str]


def read_draw(typed: object) -> Typed:
    """Dice if the draw is mostly bare numbers, so that the odd one out is the word at fault; otherwise cards."""
    sent = draws.words_in(typed)
    if sum(bool(re.fullmatch(r"[-.0-9]+", draws.as_digits(word))) for word in sent) > len(sent) / 2:
        return Typed(draws.read_dice(typed), {})
    words = [str(word) for word in sent]
    cards = read_cards(typed if isinstance(typed, str) else words, most=draws.MOST_IN_DRAW, tarot=True, any_joker=True)
    spellings: dict[str, str] = {}
    start = 0
    for end in range(1, len(words) + 1):
        phrase = " ".join(words[start:end])
        with suppress(CardError):
            spellings, start = dict.fromkeys(parse_cards(phrase, any_joker=True), phrase) | spellings, end
    return Typed(cards, spellings)


class Drawing(TypedDict, total=False):
    width: Width
    bonus: int


class Held(Drawing):
    draw: Annotated[Typed, Read(read_draw)]


class _Case(TypedDict, total=False):
    method: Method
    target: int | None


class OddsCase(Drawing, _Case):
    against: NotRequired[Drawing]


class ScoreCase(Held, _Case):
    against: NotRequired[Held]


def explain_case(case: ScoreCase) -> Outcome:
    _check_one_opponent(case)
    sides: list[Held] = [case, case["against"]] if "against" in case else [case]
    method = case.get("method") or method_of(case["draw"].pieces)
    explanation, results = [], []
    for name, side in zip("AB", sides, strict=False):
        pieces, bonus = side["draw"].pieces, side.get("bonus", 0)
        draw = DRAWS[method, side["width"]] if "width" in side else _likely_draw(method, pieces)
        draw.check(pieces, side["draw"].spellings)
        explanation += text.arithmetic(name, draw, pieces, [("bonus", bonus)] if bonus else [])
        results.append((draw.read(pieces), bonus))
    if "against" not in case:
        score = scoring.against_target(*results[0], case.get("target"))
        return Outcome(text.unopposed(Told("A", score), case.get("target")), (), explanation, result=score.summary)
    a, b = scoring.against_draw(*results[0], *results[1]), scoring.against_draw(*results[1], *results[0])
    result = {**a.summary, "against": b.summary}
    return Outcome(text.opposed(Told("A", a), Told("B", b)), (), explanation, result=result)


def score_case(case: ScoreCase) -> Mapping[str, object]:
    return explain_case(case).result


def odds_case(case: OddsCase) -> scoring.Odds:
    def spread(side: Drawing) -> tuple[scoring.Spread, int]:
        return DRAWS[case.get("method", "cards"), side.get("width", "wide")].results, side.get("bonus", 0)

    _check_one_opponent(case)
    if "against" in case:
        return scoring.odds_against_draw(*spread(case), *spread(case["against"]))
    return scoring.odds_against_target(*spread(case), case.get("target"))


def _check_one_opponent(case: ScoreCase | OddsCase) -> None:
    if "against" in case and case.get("target") is not None:
        raise ActionError("A check has a target or an opponent who draws, not both.")


def _likely_draw(method: Method, pieces: Sequence[Piece]) -> Draw:
    """Wide, unless the pieces only fit tight."""
    wide, tight = DRAWS[method, "wide"], DRAWS[method, "tight"]
    only_tight = len(pieces) == tight.size and (tight.size != wide.size or pieces[0] not in wide.faces)
    return tight if only_tight and pieces[0] in tight.faces else wide
