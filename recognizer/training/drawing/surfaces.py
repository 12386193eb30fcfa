"""What lies under the cards: cloth, wood, pictures, and the print and clutter that look like an index."""

import math

import cv2
import numpy as np

from recognizer.pixels import Pixels
from recognizer.training.drawing.art import LETTERS, Art
from recognizer.training.drawing.ink import (
    DISC,
    SQUARE,
    Colour,
    Dice,
    aspect,
    blend,
    filled,
    hollowed,
    lettering,
    pixels,
    print_figure,
    resized,
    shade,
    stamp,
    star,
)

_CLOTHS: list[Colour] = [(70, 100, 35), (60, 110, 170), (25, 25, 25), (225, 228, 230), (110, 170, 210), (40, 40, 150)]


def scribble(art: Art, dice: Dice, length: int) -> Pixels:
    """A mask of meaningless print."""
    return lettering(dice.choice(art.fonts), dice.choices(LETTERS, k=length), dice.randint(3, 16))


def wallpaper(motif: Pixels, pitch: int, width: int, height: int) -> Pixels:
    tile = np.pad(resized(motif, pitch * 0.8, pitch * 0.8), max(1, pitch // 10))
    return np.tile(tile, (height // len(tile) + 1, width // len(tile) + 1))[:height, :width]


def _turned(picture: Pixels, dice: Dice, zoom: float, width: int, height: int) -> Pixels:
    """Any part of a picture, at any angle."""
    angle = dice.uniform(0, math.tau)
    cos, sin = math.cos(angle) / zoom, math.sin(angle) / zoom
    matrix = np.array([[cos, -sin, dice.uniform(0, picture.shape[1])], [sin, cos, dice.uniform(0, len(picture))]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return pixels(cv2.warpAffine(picture, matrix, (width, height), flags=flags, borderMode=cv2.BORDER_REFLECT))


def cloth(dice: Dice, colour: Colour, width: int, height: int) -> Pixels:
    """A plain, speckled or grained surface."""
    picture = filled(width, height, colour)
    for _ in range(2):
        threads = filled(width, height, dice.near(shade(colour, dice.uniform(0.3, 1.7)), 12))
        across, down = round(dice.spread(2, width / 1.5)), round(dice.spread(2, height / 1.5))
        blend(picture, threads, dice.clouds(width, height, across, down) // round(dice.spread(1, 10)))
    return picture


def cutting(art: Art, dice: Dice, width: int, height: int) -> Pixels:
    """Part of a photograph, if there are any."""
    if not art.photos:
        return cloth(dice, dice.colour(), width, height)
    return _turned(dice.choice(art.photos), dice, dice.spread(0.5, 2.5), width, height)


def texture(art: Art, dice: Dice, width: int, height: int) -> Pixels:
    if dice.chance(0.33):
        return cutting(art, dice, width, height)
    colour = dice.colour() if dice.chance(0.3) else dice.near(dice.choice(_CLOTHS), 22)
    picture = cloth(dice, colour, 256, 256)
    if dice.chance(0.25):
        motif = dice.choice([DISC, SQUARE, hollowed(resized(SQUARE, 40, 40), 2), *dice.choices(art.icons, k=3)])
        if dice.chance(0.3):
            motif = dice.choice(dice.choice(art.pips))
        stamp(picture, wallpaper(motif, dice.randint(6, 64), 256, 256), (128, 128, 256, 256), dice.near(colour, 110))
    return _turned(picture, dice, dice.spread(0.8, 2.5), width, height)


def _scatter_thing(picture: Pixels, art: Art, dice: Dice) -> None:
    """Print, a sheet of paper, a die, a chip, a drawing or a cable."""
    x, y = dice.uniform(0, picture.shape[1]), dice.uniform(0, len(picture))
    size, colour = dice.spread(16, 130), dice.choice([dice.colour(), dice.colour(215), dice.colour(0, 50)])
    ink = dice.colour(0, 60) if sum(colour) > 380 else dice.colour(190)
    thing = dice.choice(["print", "sheet", "die", "chip", "drawing", "cable"])
    if thing == "print":
        line = scribble(art, dice, dice.randint(1, 10))
        stamp(picture, line, (x, y, size / 3 * aspect(line), size / 3), colour)
    elif thing == "sheet":
        wide, rows = size * dice.uniform(1, 3), dice.choice([0, 0, 3, 6, 10])
        stamp(picture, SQUARE, (x, y, wide, size * 2), colour)
        for row in range(rows):
            box = x, y + size * 1.6 * (row / (rows - 1) - 0.5), wide * 0.85, size / rows
            stamp(picture, scribble(art, dice, round(1.1 * wide * rows / size)), box, ink)
    elif thing == "die":
        stamp(picture, dice.choice([star(3, 1), SQUARE]), (x, y, size, size), colour)
        for _ in range(dice.randint(1, 6)):
            place = x + size * dice.uniform(-0.3, 0.3), y + size * dice.uniform(-0.3, 0.3)
            number = lettering(dice.choice(art.fonts), str(dice.randint(1, 20)))
            stamp(picture, dice.choice([number, number, DISC]), (*place, size / 5, size / 4), ink)
    elif thing == "chip":
        for shape, share, shown in ((DISC, 1, colour), (star(8, 0.6), 1, ink), (DISC, 0.72, colour)):
            stamp(picture, shape, (x, y, size * share, size * share), shown)
    elif thing == "drawing":
        figure = dice.choice(dice.choice([art.figures or art.jesters, art.courts]))
        print_figure(picture, figure, (x, y, size * 2.5 * aspect(figure), size * 2.5), dark_paper=dice.chance(0.3))
    else:
        axes = round(size * 3), round(size * dice.uniform(0, 3))
        cv2.ellipse(picture, (round(x), round(y)), axes, dice.uniform(0, 360), 0, 200, colour, dice.randint(1, 7))


def _print_felt(picture: Pixels, art: Art, dice: Dice) -> None:
    """A gaming table's large words, small print, suit signs and empty places for cards."""
    ink = dice.choice([dice.colour(190), dice.colour(0, 50), dice.colour()])
    for _ in range(dice.randint(4, 14)):
        x, y, size = dice.uniform(0, len(picture)), dice.uniform(0, len(picture)), dice.spread(20, 110)
        word, place = scribble(art, dice, dice.randint(3, 9)), hollowed(resized(SQUARE, 50, 70), dice.randint(1, 3))
        sign = dice.choice([word, word, place, hollowed(DISC, 6), dice.choice(dice.choice(art.pips))])
        if dice.chance(0.3):
            sign = np.vstack([np.pad(resized(scribble(art, dice, 12), 90, 9), 2) for _ in range(dice.randint(3, 10))])
        elif dice.chance(0.45):  # a labelled place for a bet
            sign, wide = hollowed(dice.choice([resized(SQUARE, 99, 99), DISC]), 6), size * dice.uniform(0.4, 0.8)
            stamp(picture, dice.choice([word, word, DISC]), (x, y, wide, size * 0.35), dice.colour())
        stamp(picture, sign, (x, y, size * aspect(sign), size), ink)


def draw_surface(art: Art, dice: Dice, size: int) -> Pixels:
    """A square of table, perhaps with its edge or a mat in view."""
    picture = texture(art, dice, size, size)
    if dice.chance(0.25):
        start, end = sorted(dice.sample(range(size), 2))
        picture[start:end] = texture(art, dice, size, end - start)
    if dice.chance(0.2):
        picture = cloth(dice, dice.choice([_CLOTHS[0], dice.colour(20, 200)]), size, size)
        _print_felt(picture, art, dice)
    for _ in range(dice.choice([0, 0, 0, 2, 5, 12])):
        _scatter_thing(picture, art, dice)
    return picture


def view_of(surface: Pixels, dice: Dice, size: int) -> Pixels:
    """A fresh look at a surface, which is much quicker than drawing another."""
    side = round(len(surface) * dice.uniform(0.6, 1))
    x, y = dice.randint(0, len(surface) - side), dice.randint(0, len(surface) - side)
    return resized(surface[y : y + side, x : x + side], size, size)
