"""A check in words."""

from dataclasses import dataclass

from companion.rules.cards import Card
from companion.rules.games.ormrin.draws import TOWER, Draw, Drawn, Piece
from companion.rules.games.ormrin.scoring import Score
from companion.rules.games.ormrin.sides import Someone, Working
from companion.rules.outcomes import Hand
from companion.rules.text import figure, signed

LUCK_NAMES = {"fatal_failure": "fatal failure", "total_success": "total success"}


@dataclass(frozen=True)
class Told:
    """A scored side. `harm` is what it does to the other, or None if it does not attack or did not win."""

    name: str
    score: Score
    harm: int | None = None


def unopposed(side: Told, target: int | None, victim: str | None = None) -> str:
    """`Rex succeeds by 3: total 23 against 20`."""
    score = side.score
    totals = figure(score.total) + ("" if target is None else f" against {figure(target)}")
    if score.luck == "fatal_failure":
        return f"Fatal failure! {side.name} fails: total {totals}"
    if score.success is None:
        return f"{side.name} gets {totals}"
    if not score.success:
        return f"{side.name} fails by {(target or 0) - score.total}: total {totals}"
    luck = "Total success! " if score.luck else ""
    return f"{luck}{_wins(side, victim, 'succeeds')}: total {totals}"


def opposed(a: Told, b: Told) -> str:
    """`Rex hits Guard for 2: total 31 against 18`."""
    winner, loser = (b, a) if b.score.success else (a, b)
    totals = f"{figure(winner.score.total)} against {figure(loser.score.total)}"
    if winner.score.tied:
        return f"A tie, and nothing changes: total {totals}"
    if not winner.score.success:
        return f"Two fatal failures! {a.name} and {b.name} both fail"
    luck = "Total success! " if winner.score.luck else ""
    if loser.score.luck == "fatal_failure":
        luck += f"Fatal failure for {loser.name}! "
    return f"{luck}{_wins(winner, loser.name, 'wins')}: total {totals}"


def _wins(side: Told, victim: str | None, verb: str) -> str:
    if side.harm is not None:
        hits = f"{side.name} hits {victim}" if victim else f"{side.name} hits"
        return f"{hits} for {side.harm}" if side.harm else f"{hits} but does no harm"
    return f"{side.name} {verb} by {side.score.margin}" if side.score.margin else f"{side.name} {verb}"


def _steps(working: Working) -> str:
    """`+ Pilot 12 − situation 2`."""
    return " ".join(signed(amount).replace(" ", f" {name} ") for name, amount in working)


def summed(working: Working) -> str:
    """`Pilot 12 − situation 2`."""
    return _steps(working).removeprefix("+ ")


def arithmetic(name: str, draw: Draw, pieces: list[Piece], working: Working) -> list[str]:
    """`Rex draws wide: K♠ (13) + 7♠ − 2 = 18; 18 + Pilot 12 = 30.`, and what made the draw special."""
    result = draw.read(pieces)
    line = sum_in_words(name, draw, pieces, working)
    if TOWER in pieces:
        return [line, "The Tower is a fatal failure, whatever is added."]
    if result.luck is None:
        return [line]
    end = "lowest" if result.luck == "fatal_failure" else "highest"
    return [line, f"The {end} draw is a {LUCK_NAMES[result.luck]}, whatever is added."]


def sum_in_words(name: str, draw: Draw, pieces: list[Piece], working: Working) -> str:
    natural = draw.read(pieces).natural
    total = natural + sum(amount for _, amount in working)
    added = f"; {figure(natural)} {_steps(working)} = {figure(total)}" if working else ""
    return f"{name} {'rolls' if draw.method == 'dice' else 'draws'} {draw.width}: {draw.in_words(pieces)}{added}."


def hand(name: str, someone: Someone, drawn: Drawn, skill: str | None = None, score: Score | None = None) -> Hand:
    return Hand(
        name,
        [Card(code) for code in drawn.get("cards", ())],
        drawn.get("dice", ()),
        someone.get("character"),
        skill,
        score.success if score else None,
        LUCK_NAMES[score.luck] if score and score.luck else None,
    )
