"""The one question that tells what will count in any draw."""

from typing import Annotated, Literal, NotRequired, cast

from companion.rules.games.c22 import factors
from companion.rules.games.c22.checks import AboutCheck, CheckContest
from companion.rules.games.c22.fight.attacks import AboutTurn, StatedAttack, StatedManeuver
from companion.rules.games.c22.sides import actor_of
from companion.rules.play.factors import SetUp
from companion.rules.shapes import Default, Key
from companion.rules.state import State


class AboutDraw(AboutCheck):
    """An action of this `kind`, without its cards."""

    kind: Annotated[Literal["check", "initiative", "turn"], Default("check")]
    opponent: NotRequired[Key]
    attack: NotRequired[StatedAttack]
    maneuver: NotRequired[StatedManeuver]


def ask(state: State, question: AboutDraw) -> SetUp:
    if question["kind"] == "check":
        return CheckContest.set_up(state, question)
    draw = cast(AboutTurn, {"a": {}} | dict(question))
    return (
        factors.of_turn(state, draw)
        if question["kind"] == "turn"
        else factors.of_initiative(actor_of(state, draw["a"]))
    )
