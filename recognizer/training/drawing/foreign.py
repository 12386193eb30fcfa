"""Packs of other suits: cups, coins, swords and staves, or any emblem at all. They are outlined and not named."""

import cv2
import numpy as np

from recognizer.classes import STRANGER
from recognizer.pixels import Pixels
from recognizer.training.drawing.art import Art
from recognizer.training.drawing.decks import HEIGHT, Deck, Face, IndexMark
from recognizer.training.drawing.faces import PIP_PLACES, draw_frame, print_corners, varied
from recognizer.training.drawing.ink import (
    DISC,
    WHITE,
    Dice,
    aspect,
    filled,
    hollowed,
    lettering,
    polygon,
    print_figure,
    stamp,
)

_PAINTS = [(40, 205, 240), (40, 205, 240), (40, 40, 200), (60, 130, 40), (170, 110, 40), (40, 40, 40)]


def _emblem(art: Art, dice: Dice) -> Pixels:
    """A suit's sign on white: a drawing, or a painted coin or lathe-turned shape with a dark outline."""
    if art.figures and dice.chance(0.2):
        return varied(dice.choice(art.figures), dice)
    profile = [(dice.uniform(0.1, 1), y) for y in np.linspace(-1, 1, dice.randint(4, 12))]
    shape = DISC if dice.chance(0.35) else polygon([*profile, *((-x, y) for x, y in reversed(profile))])
    emblem, whole = filled(144, 144, dice.near(dice.choice(_PAINTS), 30)), (72, 72, 144, 144)
    for _ in range(dice.randint(0, 0 if shape is DISC else 4)):
        top = dice.randrange(144)
        emblem[top : top + dice.randint(10, 50)] = dice.near(dice.choice(_PAINTS), 30)
    for size in (dice.uniform(60, 130), dice.uniform(40, 100)):
        ornament = dice.choice([dice.choice(art.icons), hollowed(dice.choice(art.icons), 2), hollowed(DISC, 5)])
        stamp(emblem, ornament, (72, 72, size, size), dice.near(dice.choice(_PAINTS[2:]), 30))
    stamp(emblem, hollowed(shape, dice.randint(2, 6)), whole, dice.colour(0, 60))
    stamp(emblem, 255 - shape, whole, WHITE)
    return emblem


def _print_emblems(picture: Pixels, deck: Deck, count: int, emblem: Pixels, dice: Dice) -> None:
    """Laid out as pips are, or long and thin, and then perhaps crossed."""
    x, y = deck.width / 2, HEIGHT / 2
    if count < 6 and dice.chance(0.3):
        page, angle = filled(HEIGHT, HEIGHT, WHITE), dice.choice([0, dice.uniform(10, 28)])
        for side in np.linspace(-1, 1, count) if count > 1 else [0]:
            stave = filled(HEIGHT, HEIGHT, WHITE)
            print_figure(stave, emblem, (y + (0 if angle else side * x * 0.6), y, deck.width * 0.2, HEIGHT * 0.82))
            turn = cv2.getRotationMatrix2D((y, y), side * angle, 1)
            page = np.minimum(page, cv2.warpAffine(stave, turn, (HEIGHT, HEIGHT), borderValue=WHITE))
        print_figure(picture, page, (x, y, HEIGHT, HEIGHT), dark_paper=deck.dark)
        return
    high = HEIGHT * min(0.8, 1.5 / (count + 1) + 0.03) * dice.uniform(0.45, 1)
    wide = min(high * dice.choice([1, 1, dice.uniform(0.35, 1)]), deck.width * (0.8 if count < 4 else 0.36))
    across, down = deck.width * dice.uniform(0.19, 0.27), (HEIGHT - high) / 2 * dice.uniform(0.65, 0.88)
    for column, row in PIP_PLACES[count - 1]:
        print_figure(picture, emblem, (x + column * across, y + row * down, wide, high), dark_paper=deck.dark)


def draw_foreign(deck: Deck, art: Art, dice: Dice) -> Face:
    picture, emblem, number = deck.paper.copy(), _emblem(art, dice), dice.choice([1, *range(1, 15)])
    if number > len(PIP_PLACES):
        figure = varied(dice.choice(art.figures if art.figures and dice.chance(0.75) else art.courts), dice)
        size = deck.width * dice.uniform(0.55, 0.88), HEIGHT * dice.uniform(0.7, 0.92)
        print_figure(picture, figure, (deck.width / 2, HEIGHT / 2, *size), dark_paper=deck.dark)
        side = dice.uniform(40, 80)
        box = deck.width * dice.choice([0.25, 0.75]), dice.uniform(60, 110), side * dice.uniform(0.5, 1), side
        print_figure(picture, emblem, box, dark_paper=deck.dark)
    else:
        _print_emblems(picture, deck, number, emblem, dice)
    ink, inset = dice.colour(150) if deck.dark else dice.colour(0, 70), dice.uniform(10, 26)
    if dice.chance(0.45):
        draw_frame(picture, inset, inset, ink, dice.randint(1, 3))
    if dice.chance(0.45):
        numeral, tall = lettering(deck.font, str(number)), dice.uniform(20, 38)
        wide = tall * min(aspect(numeral), 1.1)
        corner = inset + 4 + wide / 2, inset + 6 + tall / 2
        print_corners(picture, [(numeral, (*corner, wide, tall), ink)], IndexMark(*corner, tall, turned=False), 2)
    return Face(picture, deck.rounding, STRANGER)
