"""The cases of `deckhand score` and `deckhand odds`, as JSON and as arguments."""

from typing import Any

import click
from marshmallow import Schema, ValidationError, fields, post_load

from companion.rules.effects import Json
from companion.rules.games.ormrin.draws import METHODS, WIDTHS, method_of
from companion.schemas.fields import Choice, Whole
from companion.schemas.games import Typing
from companion.schemas.games.ormrin.draws import read_pieces, spellings_in


class Drawing(Schema):
    width = Choice(WIDTHS)
    bonus = Whole()


class Held(Drawing):
    draw = fields.Function(deserialize=read_pieces, required=True)

    @post_load(pass_original=True)
    def _spell(self, held: Json, typed: Json, **options: Any) -> Json:
        return held | {"spellings": spellings_in(typed["draw"])}


class OddsCase(Drawing):
    method = Choice(METHODS)
    target = Whole(allow_none=True)
    against = fields.Nested(Drawing)


class ScoreCase(Held, OddsCase):
    against = fields.Nested(Held)


def _typed_case(draw: tuple[str, ...], **options: Any) -> Json:
    """Two arguments that are each a whole draw make an opposed check; any others are the pieces of one."""
    opposed = len(draw) == 2 and all(len(held) > 1 or method_of(held) == "tarot" for held in map(read_pieces, draw))
    given = {name: value for name, value in options.items() if value is not None}
    against = {name.removeprefix("b_"): given.pop(name) for name in ("b_bonus", "b_width") if name in given}
    if against and not opposed:
        raise ValidationError('An opposed check takes two draws, such as "KS 7S" "9H 3H".')
    return given | ({"draw": draw[0], "against": against | {"draw": draw[1]}} if opposed else {"draw": " ".join(draw)})


_PARAMETERS = [
    click.Argument(["draw"], nargs=-1, required=True),
    click.Option(["--bonus"], type=int, help="All that is added to the draw."),
    click.Option(["--target"], type=int, help="What an unopposed check must meet."),
    click.Option(["--method"], help="cards, dice or tarot. By default, that of the draw."),
    click.Option(["--width"], help="wide or tight. By default wide, unless the draw only fits tight."),
    click.Option(["--b-bonus"], type=int, help="What a second, opposing draw adds."),
    click.Option(["--b-width"], help="The opposing draw's width."),
]

TYPING = Typing(_PARAMETERS, _typed_case)
