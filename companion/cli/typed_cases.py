"""Each game's arguments and options for `deckhand score GAME`, and how their values become a case."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import click
from marshmallow import ValidationError

from companion.rules.effects import Json
from companion.rules.games.ormrin.cases import read_draw
from companion.rules.games.ormrin.draws import method_of
from companion.schemas.fields import reporting


@dataclass(frozen=True)
class TypedCase:
    parameters: Sequence[click.Parameter]
    to_case: Callable[..., Json]


def _gcs_case(a: str, b: str, a_red: int, a_black: int, b_red: int, b_black: int) -> Json:
    return {
        "a": {"cards": a, "red_bonus": a_red, "black_bonus": a_black},
        "b": {"cards": b, "red_bonus": b_red, "black_bonus": b_black},
    }


_GCS = [
    click.Argument(["a"]),
    click.Argument(["b"], default=""),
    *(
        click.Option([f"--{side}-{colour}"], default=0, help=f"Flat modifier on {side.upper()}'s {colour} total.")
        for side in "ab"
        for colour in ("red", "black")
    ),
]


def _c22_case(cards: tuple[str, ...], **skill: str | int | None) -> Json:
    return {"cards": " ".join(cards), **skill}


_C22 = [
    click.Argument(["cards"], nargs=-1, required=True),
    click.Option(["--color", "--colour"], default="black", show_default=True, help="The skill's: red or black."),
    click.Option(["--bonus"], default=0, help="The skill's bonus."),
    click.Option(["--symbols"], default="", help="The skill's symbols, out of fJQK."),
    click.Option(["--target"], type=int, help="The number to beat. Without it, only the total is given."),
]


def _ormrin_case(draw: tuple[str, ...], **options: str | int | None) -> Json:
    """Two arguments that are each a whole draw make an opposed check; any others are the pieces of one."""
    held = (reporting(read_draw)(each).pieces for each in draw)
    opposed = len(draw) == 2 and all(len(pieces) > 1 or method_of(pieces) == "tarot" for pieces in held)
    given: Json = {name: value for name, value in options.items() if value is not None}
    against = {name.removeprefix("b_"): given.pop(name) for name in ("b_bonus", "b_width") if name in given}
    if against and not opposed:
        raise ValidationError('An opposed check takes two draws, such as "KS 7S" "9H 3H".')
    return given | ({"draw": draw[0], "against": against | {"draw": draw[1]}} if opposed else {"draw": " ".join(draw)})


_ORMRIN = [
    click.Argument(["draw"], nargs=-1, required=True),
    click.Option(["--bonus"], type=int, help="All that is added to the draw."),
    click.Option(["--target"], type=int, help="What an unopposed check must meet."),
    click.Option(["--method"], help="cards, dice or tarot. By default, that of the draw."),
    click.Option(["--width"], help="wide or tight. By default wide, unless the draw only fits tight."),
    click.Option(["--b-bonus"], type=int, help="What a second, opposing draw adds."),
    click.Option(["--b-width"], help="The opposing draw's width."),
]

TYPED_CASES = {
    "gcs": TypedCase(_GCS, _gcs_case),
    "c22": TypedCase(_C22, _c22_case),
    "ormrin": TypedCase(_ORMRIN, _ormrin_case),
}
