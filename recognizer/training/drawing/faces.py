"""The 52 suited cards of an invented deck."""

from collections.abc import Sequence

import cv2
import numpy as np

from recognizer.pixels import Pixels
from recognizer.training.drawing.art import Art
from recognizer.training.drawing.decks import HEIGHT, Deck, Face, IndexMark
from recognizer.training.drawing.ink import Box, Colour, Dice, aspect, paste, pixels, print_figure, stamp
from recognizer.training.drawing.surfaces import cutting, scribble

_TEN = 9


def _columns(*rows: float) -> list[tuple[float, float]]:
    return [(side, row) for side in (-1, 1) for row in rows]


PIP_PLACES: list[list[tuple[float, float]]] = [
    [(0, 0)],
    [(0, -1), (0, 1)],
    [(0, -1), (0, 0), (0, 1)],
    _columns(-1, 1),
    [*_columns(-1, 1), (0, 0)],
    _columns(-1, 0, 1),
    [*_columns(-1, 0, 1), (0, -0.5)],
    [*_columns(-1, 0, 1), (0, -0.5), (0, 0.5)],
    [*_columns(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    [*_columns(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
]

Piece = tuple[Pixels, Box, Colour]
"""Part of an index, placed as in the top left corner."""


def print_corners(picture: Pixels, pieces: Sequence[Piece], mark: IndexMark, corners: int) -> list[IndexMark]:
    """Print an index in the first one, two or four corners, and say where it went."""
    width = picture.shape[1]
    marks = []

    def placed(x: float, y: float, turned: bool) -> tuple[float, float]:
        return (width - x, HEIGHT - y) if turned else (x, y)

    for mirrored, turned in [(False, False), (False, True), (True, False), (True, True)][:corners]:
        shift = width - 2 * mark.x if mirrored else 0
        for mask, (x, y, across, down), colour in pieces:
            stamp(picture, mask, (*placed(x + shift, y, turned), across, down), colour, turned=turned)
        marks.append(IndexMark(*placed(mark.x + shift, mark.y, turned), mark.span, turned))
    return marks


def draw_frame(picture: Pixels, inset: float, top: float, colour: Colour, stroke: int) -> None:
    far = round(picture.shape[1] - inset), round(HEIGHT - top)
    cv2.rectangle(picture, (round(inset), round(top)), far, colour, stroke)


def varied(figure: Pixels, dice: Dice) -> Pixels:
    """A figure as another printer might have coloured it."""
    if dice.chance(0.5):
        figure = pixels(cv2.flip(figure, 1))
    if dice.chance(0.15):
        return pixels(cv2.cvtColor(cv2.cvtColor(figure, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR))
    return np.ascontiguousarray(figure[..., dice.sample(range(3), 3)]) if dice.chance(0.2) else figure


def index_pieces(deck: Deck, rank: int, suit: int) -> tuple[list[Piece], IndexMark]:
    """A rank above its pip."""
    glyph, pip = deck.glyph(rank), deck.index_pips[suit]
    wide = deck.rank_height * deck.rank_aspect
    if rank == _TEN:
        wide *= 1.25
    elif aspect(glyph) < 0.5:
        wide *= aspect(glyph) / 0.55
    pip_wide = deck.pip_height * min(aspect(pip), 0.6 + 0.4 * deck.rank_aspect)
    x = deck.side + max(deck.rank_height * deck.rank_aspect, wide, pip_wide) / 2
    span = deck.rank_height + deck.gap + deck.pip_height
    pieces = [
        (glyph, (x, deck.top + deck.rank_height / 2, wide, deck.rank_height), deck.inks[suit]),
        (pip, (x, deck.top + span - deck.pip_height / 2, pip_wide, deck.pip_height), deck.inks[suit]),
    ]
    return pieces, IndexMark(x, deck.top + span / 2, span, turned=False)


def print_pips(picture: Pixels, deck: Deck, rank: int, suit: int, layout: tuple[float, float, float]) -> None:
    """`layout` is the pips' height, and how far across and down from the centre the outer ones lie."""
    size, across, down = layout
    pip = deck.pips[suit]
    for x, y in PIP_PLACES[rank]:
        box = deck.width / 2 + x * across, HEIGHT / 2 + y * down, size * min(aspect(pip), 0.92), size
        stamp(picture, pip, box, deck.inks[suit], turned=y > 0)


def _print_court(picture: Pixels, deck: Deck, suit: int, inset: float, art: Art, dice: Dice) -> None:
    top = HEIGHT * dice.uniform(0.04, 0.17)
    if dice.chance(0.15):  # the figure runs under the index
        inset *= dice.uniform(0.4, 0.9)
    figure = varied(dice.choice(art.figures if art.figures and dice.chance(0.1) else art.courts), dice)
    panel = deck.width / 2, HEIGHT / 2, deck.width - 2 * inset, HEIGHT - 2 * top
    print_figure(picture, figure, panel, dark_paper=deck.dark)
    size = HEIGHT * dice.uniform(0.1, 0.17)
    x = inset + size * 0.55 if dice.chance(0.8) else deck.width - inset - size * 0.55
    y = top + size * 0.65
    for place, turned in (((x, y), False), ((deck.width - x, HEIGHT - y), True)):
        # This also covers the pip that came with the figure.
        paste(picture, deck.paper[150:220, 100:170], (*place, size, size * 1.2))
        if dice.chance(0.9):
            stamp(picture, deck.pips[suit], (*place, size * 0.85, size), deck.inks[suit], turned=turned)
    if dice.chance(0.28):  # the figure's name, beside it or in the margin, where a Joker has its word
        name, long = np.rot90(scribble(art, dice, dice.randint(4, 9)), dice.choice([1, 3])), dice.uniform(40, 130)
        box = deck.width - dice.choice([inset + 10, inset / 2]), top + long / 2, dice.uniform(8, 20), long
        print_corners(picture, [(name, box, deck.inks[suit])], IndexMark(0, 0, 0, turned=False), 2)
    if dice.chance(0.7):
        draw_frame(picture, inset, top, dice.choice([deck.inks[suit], dice.colour(0, 150)]), dice.randint(1, 2))


def _print_emblem(picture: Pixels, deck: Deck, suit: int, inset: float, art: Art, dice: Dice) -> None:
    """One great pip, perhaps with ornament and a maker's name."""
    size = HEIGHT * dice.uniform(0.2, 0.55)
    x, y = deck.width / 2, HEIGHT * dice.uniform(0.44, 0.52)
    stamp(picture, deck.pips[suit], (x, y, min(size * 0.88, deck.width - 1.4 * inset), size), deck.inks[suit])
    for _ in range(dice.choice([0, 0, 1, 2])):
        colour = dice.choice([dice.colour(200), dice.colour(), deck.inks[suit]])
        side = size * dice.uniform(0.35, 0.8)
        stamp(picture, dice.choice(art.icons), (x, y, side, side), colour)
    for line in range(dice.choice([0, 0, 1, 2, 3])):
        box = x, y + size / 2 + 20 + 17 * line, deck.width * dice.uniform(0.25, 0.55), dice.uniform(7, 14)
        stamp(picture, scribble(art, dice, dice.randint(6, 16)), box, deck.inks[suit])


def _print_middle(picture: Pixels, deck: Deck, rank: int, suit: int, inset: float, art: Art, dice: Dice) -> None:
    if rank > _TEN:
        _print_court(picture, deck, suit, inset, art, dice)
        return
    if deck.framed:
        top = HEIGHT * dice.uniform(0.06, 0.2)
        if dice.chance(0.4) and not deck.dark:
            tint = np.full((2, 2, 3), dice.near((170, 235, 245), 20), np.uint8)
            print_figure(picture, tint, (deck.width / 2, HEIGHT / 2, deck.width - 2 * inset, HEIGHT - 2 * top))
        draw_frame(picture, inset, top, dice.choice([deck.inks[suit], dice.colour(0, 200)]), dice.randint(1, 3))
    if dice.chance(0.5 if rank == 0 else 0.03):
        _print_emblem(picture, deck, suit, inset, art, dice)
    elif art.figures and dice.chance(0.03):
        box = deck.width / 2, HEIGHT / 2, deck.width - 2 * inset, HEIGHT * dice.uniform(0.4, 0.8)
        print_figure(picture, dice.choice(art.figures), box, dark_paper=deck.dark)
    else:
        size = min(HEIGHT * dice.triangular(0.11, 0.22, 0.18), (deck.width - 2 * inset) * dice.uniform(0.36, 0.48))
        across = max(size * 0.55, deck.width / 2 - inset - size * dice.uniform(0.25, 0.7))
        down = HEIGHT * (dice.uniform(0.2, 0.3) if deck.framed else dice.uniform(0.26, 0.35))
        print_pips(picture, deck, rank, suit, (size, across, down))


def draw_giant(deck: Deck, rank: int, suit: int, art: Art, dice: Dice) -> Face:
    """A casino or low-vision card: a huge rank with its suit beside it at each end, or one above the other."""
    picture, glyph, pip, ink = deck.paper.copy(), deck.glyph(rank), deck.pips[suit], deck.inks[suit]
    tall = HEIGHT * dice.uniform(0.2, 0.38)
    wide = min(tall * aspect(glyph) * dice.uniform(0.75, 1.15), deck.width * 0.45)
    side = min(tall * dice.uniform(0.65, 1.05), deck.width * 0.45)
    if dice.chance(0.25):
        stamp(picture, glyph, (deck.width / 2, HEIGHT * 0.48 - tall / 2, wide * 1.2, tall), ink)
        stamp(picture, pip, (deck.width / 2, HEIGHT * 0.55 + side / 2, side * 0.9, side), ink)
        return Face(picture, deck.rounding, rank, suit, print_corners(picture, *index_pieces(deck, rank, suit), 2))
    if dice.chance(0.5):  # a bar code or a maker's mark
        emblem = dice.choice([dice.grain(12, 12), dice.grain(16, 1), dice.choice(art.icons)])
        stamp(picture, emblem, (deck.width / 2, HEIGHT / 2, dice.uniform(40, 100), dice.uniform(40, 80)), deck.inks[0])
    left, y = deck.side + dice.uniform(4, 16), deck.top + 6 + tall / 2
    right = min(deck.width - left, left + wide + side * dice.uniform(1, 1.9))
    pieces = [(glyph, (left + wide / 2, y, wide, tall), ink), (pip, (right - side * 0.45, y, side * 0.9, side), ink)]
    mark = IndexMark((left + right) / 2, y, right - left, turned=False)
    return Face(picture, deck.rounding, rank, suit, print_corners(picture, pieces, mark, 2))


def draw_unindexed(deck: Deck, rank: int, suit: int, art: Art, dice: Dice) -> Face:
    """An older pattern, whose corners are empty or hold only a small pip. Its nearly blank Ace is the hardest."""
    picture, rank, size = deck.paper.copy(), 0 if dice.chance(0.3) else rank, dice.uniform(18, 36)
    _print_middle(picture, deck, rank, suit, dice.uniform(12, 40), art, dice)
    if (rank == 0 or rank > _TEN) and dice.chance(0.6):
        piece = deck.pips[suit], (deck.side + size, deck.top + size, size * 0.9, size), deck.inks[suit]
        print_corners(picture, [piece], IndexMark(*piece[1][:3], turned=False), dice.choice([2, 4]))
    return Face(picture, deck.rounding, rank, suit)


def draw_suited(deck: Deck, rank: int, suit: int, art: Art, dice: Dice) -> Face:
    picture = deck.paper.copy()
    pieces, mark = index_pieces(deck, rank, suit)
    inset = min(deck.width * 0.31, 2 * mark.x - deck.side + dice.uniform(0, 10))
    if dice.chance(0.08):  # older patterns crowd the index
        inset *= dice.uniform(0.6, 0.95)
    if dice.chance(0.05) and not deck.dark:  # a tinted panel, whose edge may cross the index
        margin = dice.uniform(0.5, 2) * mark.x
        tint = np.full((2, 2, 3), dice.near((170, 230, 240), 30), np.uint8)
        print_figure(picture, tint, (deck.width / 2, HEIGHT / 2, deck.width - 2 * margin, HEIGHT - 2 * margin))
    if dice.chance(0.025):  # a souvenir
        box = deck.width / 2, HEIGHT / 2, deck.width - 2 * inset, HEIGHT * dice.uniform(0.5, 0.92)
        paste(picture, cutting(art, dice, 140, 200), box)
    else:
        _print_middle(picture, deck, rank, suit, inset, art, dice)
    if dice.chance(0.04):
        draw_frame(picture, deck.side * 0.5, deck.top * 0.5, deck.inks[suit], dice.randint(1, 4))
    if dice.chance(0.02):  # the rank in another ink than its pip
        pieces[0] = *pieces[0][:2], dice.choice(deck.inks)
    if dice.chance(0.015):  # the pip beside the rank
        (_, (x, y, wide, tall), _), (pip, (_, _, *size), colour) = pieces
        step = (wide + size[0]) / 2 + deck.gap
        pieces[1] = pip, (x + step, y, size[0], size[1]), colour
        mark = IndexMark(x + step / 2, y, 2.2 * tall, turned=False)
    elif dice.chance(0.015):  # the pip in the other corner, so that only the whole card tells both
        pip, (x, _, *size), colour = pieces[1]
        pieces[1] = pip, (deck.width - x, deck.top + size[1] / 2, size[0], size[1]), colour
        print_corners(picture, pieces, mark, 2)
        return Face(picture, deck.rounding, rank, suit)
    corners = 4 if deck.four_corners else 2 if dice.chance(0.98) else 1
    return Face(picture, deck.rounding, rank, suit, print_corners(picture, pieces, mark, corners))
