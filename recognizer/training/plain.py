"""Pictures of given cards on a table, for tests and screenshots. They need no fetched art and no PyTorch."""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from recognizer.classes import HEARTS, JOKER, RANKS, kind_and_suit
from recognizer.pixels import Pixels
from recognizer.training.drawing.art import Art, plain_art
from recognizer.training.drawing.canvas import Canvas, Card, move, turn, zoom
from recognizer.training.drawing.decks import HEIGHT, Deck, Face, IndexMark
from recognizer.training.drawing.faces import draw_frame, index_pieces, print_corners, print_pips
from recognizer.training.drawing.ink import Dice, blend, filled, pixels, print_figure, stamp
from recognizer.training.drawing.jokers import word_down

_WIDTH = 296
_RED, _BLACK = (45, 35, 200), (35, 30, 30)
_FIRST_COURT = RANKS.index("J")


@cache
def plain_deck() -> tuple[Deck, Art]:
    art = plain_art()
    pips = [shapes[0] for shapes in art.pips]
    deck = Deck(
        paper=filled(_WIDTH, HEIGHT, (240, 247, 250)),
        dark=False,
        rounding=18,
        inks=[_BLACK, _RED, _RED, _BLACK],
        pips=pips,
        index_pips=pips,
        font=art.fonts[0],
        index_font={},
        names=list(RANKS),
        weight=0.7,
        rank_height=44,
        rank_aspect=0.68,
        pip_height=32,
        gap=7,
        top=18,
        side=12,
        four_corners=False,
    )
    return deck, art


def draw_card(code: str) -> Card:
    """One card of the plain deck. An unknown code raises ValueError."""
    deck, art = plain_deck()
    kind, suit = kind_and_suit(code)
    picture, ink = deck.paper.copy(), deck.inks[suit]
    if kind == JOKER:
        print_figure(picture, art.jesters[suit != HEARTS], (_WIDTH / 2, HEIGHT / 2, 190, 285))
        pieces, mark = word_down(deck.font, "JOKER", (27, 18, 21, 22), ink, Dice(1)), IndexMark(27, 77, 118, False)
    else:
        pieces, mark = index_pieces(deck, kind, suit)
        if kind >= _FIRST_COURT:
            court = art.courts[2 * (kind - _FIRST_COURT) + (ink == _BLACK)]
            print_figure(picture, court, (_WIDTH / 2, HEIGHT / 2, 186, 330))
            draw_frame(picture, 54, 40, (130, 70, 35), 2)
            for x, y in ((78, 68), (_WIDTH - 78, HEIGHT - 68)):
                stamp(picture, deck.pips[suit], (x, y, 32, 38), ink, turned=y > HEIGHT / 2)
        else:
            print_pips(picture, deck, kind, suit, (140 if kind == 0 else 66, 58, 132))
    return Card.of(Face(picture, deck.rounding, kind, suit, print_corners(picture, pieces, mark, 2)), 0.9, 23)


def draw_felt(size: tuple[int, int], dice: Dice) -> Pixels:
    """Green cloth under a lamp."""
    width, height = size
    felt = filled(width, height, (72, 108, 38))
    blend(felt, filled(width, height, (50, 78, 24)), dice.clouds(width, height, width // 2, height // 2) // 3)
    shadow = np.array([[210, 120, 210], [120, 0, 120], [210, 120, 210]], np.uint8)
    blend(felt, filled(width, height, (30, 44, 14)), pixels(cv2.resize(shadow, size, interpolation=cv2.INTER_CUBIC)))
    return felt


def draw_rows(rows: Sequence[Sequence[str]], *, seed: int = 0, size: tuple[int, int] = (1280, 960)) -> Pixels:
    """A BGR picture, `size` wide and high, of rows of cards from top to bottom. Long rows overlap."""
    dice = Dice(seed)
    width, height = size
    canvas = Canvas(draw_felt(size, dice))
    longest = max(map(len, rows), default=0)
    scale = min(height / (1.35 * HEIGHT * max(len(rows), 1.6)), width / (_WIDTH * (1.2 * min(longest, 5) + 0.5)))
    for row_number, row in enumerate(rows):
        step = min(1.18 * _WIDTH, (width / scale - 1.5 * _WIDTH) / max(1, len(row) - 1))
        for number, code in enumerate(row):
            x = width / 2 + scale * step * (number - (len(row) - 1) / 2)
            y = height * (row_number + 0.5) / len(rows) + scale * dice.uniform(-12, 12)
            canvas.lay(draw_card(code), move(x, y) @ zoom(scale, scale) @ turn(dice.uniform(-0.06, 0.06)))
    return canvas.picture


def draw_table(cards: Sequence[str], *, seed: int = 0, size: tuple[int, int] = (1280, 960)) -> Pixels:
    """A BGR picture of one row of cards, such as `["KH", "10C", "RJ"]`."""
    return draw_rows([cards], seed=seed, size=size)
