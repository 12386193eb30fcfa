"""What must not be read: backs, banknotes, and the faces of other games."""

import string

import cv2
import numpy as np

from recognizer.classes import NOTHING, STRANGER
from recognizer.pixels import Pixels
from recognizer.training.drawing.art import Art
from recognizer.training.drawing.decks import HEIGHT, Deck, Face, IndexMark
from recognizer.training.drawing.faces import draw_frame, print_corners
from recognizer.training.drawing.ink import (
    DISC,
    SQUARE,
    WHITE,
    Dice,
    aspect,
    filled,
    hollowed,
    lettering,
    paste,
    pixels,
    print_figure,
    resized,
    stamp,
    star,
)
from recognizer.training.drawing.surfaces import cutting, scribble, texture, wallpaper


def draw_back(deck: Deck, art: Art, dice: Dice) -> Face:
    picture = deck.paper.copy()
    colour = dice.choice([dice.near((40, 30, 180), 35), dice.near((140, 60, 30), 35), dice.colour(0, 180)])
    colour = dice.colour(0, 45) if dice.chance(0.15) else colour
    if art.backs and dice.chance(0.3):
        pattern = dice.choice(art.backs)[..., dice.sample(range(3), 3)]
    else:
        pattern = filled(200, 300, colour)
        motif = wallpaper(dice.choice([*deck.pips, *dice.choices(art.icons, k=8)]), round(dice.spread(6, 80)), 200, 300)
        stamp(pattern, motif, (100, 150, 200, 300), dice.choice([WHITE, WHITE, dice.colour()]))
        for _ in range(dice.randint(0, 4)):
            size = dice.uniform(30, 110)
            place = dice.choice([(100, 150), (100, 75), (size / 2, size / 2)])
            stamp(pattern, DISC, (*place, size, size), colour)
            stamp(pattern, dice.choice(art.icons), (*place, size * 0.8, size * 0.8), WHITE)
        pattern[:, 100:] = pattern[:, 99::-1]
        pattern[150:] = pattern[149::-1]
    border = dice.uniform(16, 46) if dice.chance(0.85) else 0
    paste(picture, pattern, (deck.width / 2, HEIGHT / 2, deck.width - border, HEIGHT - border))
    return Face(picture, deck.rounding, NOTHING)


def draw_banknote(art: Art, dice: Dice) -> Face:
    width, tint, ink = dice.randint(175, 225), dice.near((175, 195, 190), 45), dice.colour(0, 110)
    note = pixels(cv2.addWeighted(filled(HEIGHT, width, tint), 0.7, texture(art, dice, HEIGHT, width), 0.3, 0))
    engraving = wallpaper(dice.choice(art.icons), dice.randint(5, 24), HEIGHT, width)
    stamp(note, engraving // dice.randint(2, 4), (HEIGHT / 2, width / 2, HEIGHT - 20, width - 20), ink)
    portrait = pixels(cv2.cvtColor(cv2.cvtColor(dice.choice(art.courts)[:170], cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR))
    print_figure(note, portrait, (HEIGHT * dice.uniform(0.3, 0.7), width / 2, 130, width * 0.75))
    value = lettering(dice.choice(art.fonts), dice.choice(["1", "2", "5", "10", "20", "50"]))
    tall = dice.randint(25, 55)
    for x, y in dice.sample([(x, y) for x in (42, HEIGHT - 42) for y in (38, width - 38)], dice.randint(2, 4)):
        stamp(note, value, (x, y, tall * min(aspect(value), 1.2), tall), dice.choice([ink, ink, WHITE]))
    for y in (22, width - 22):
        stamp(note, scribble(art, dice, 18), (HEIGHT / 2, y, 230, 14), ink)
    return Face(np.ascontiguousarray(np.rot90(note)), 1, NOTHING)


def _number_card(picture: Pixels, art: Art, dice: Dice) -> None:
    """A bright panel with a numeral or sign in the middle and in the corners, and no suit."""
    width = picture.shape[1]
    colour = dice.choice([dice.colour(), (30, 30, 220), (30, 210, 245), (60, 160, 50), (190, 100, 20), (25, 25, 25)])
    ink = colour
    if dice.chance(0.8):
        stamp(picture, SQUARE, (width / 2, HEIGHT / 2, width - 30, HEIGHT - 30), colour)
        oval = (width // 2, HEIGHT // 2), (width // 3, HEIGHT * 3 // 8)
        cv2.ellipse(picture, *oval, dice.uniform(0, 35), 0, 360, WHITE, dice.choice([cv2.FILLED, 8]))
        ink = WHITE
    sign = dice.choice(art.fonts)[dice.choice(string.digits)] if dice.chance(0.75) else dice.choice(art.icons)
    underline = dice.chance(0.3)
    if underline:
        sign = np.vstack([sign, np.zeros_like(sign[:6]), np.full_like(sign[:8], 255)])
    size, small = dice.uniform(110, 190), dice.uniform(35, 65)
    corner = 24 + small * 0.4, 24 + small / 2
    for shift, shown in ((3, (20, 20, 20)), (0, ink))[ink != WHITE :]:
        middle = width / 2 + 2 * shift, HEIGHT / 2 + 2 * shift, size * 0.7, size
        stamp(picture, sign, middle, shown if shift else colour)
        piece = sign, (corner[0] + shift, corner[1] + shift, small * 0.7, small), shown
        print_corners(picture, [piece], IndexMark(*corner, small, turned=False), 2)


def _shape_card(picture: Pixels, art: Art, dice: Dice) -> None:
    """One to three wide shapes in a column."""
    shape = dice.choice([star(2, 1), DISC, SQUARE, star(4, 0.9), dice.choice(art.icons)])
    shape = resized(shape, dice.uniform(0.55, 0.75) * picture.shape[1], dice.uniform(65, 100))
    inside = shape * dice.randint(0, 1)
    if dice.chance(0.4):
        inside = shape * (np.arange(shape.shape[1]) % 8 < 2)
    shape = np.maximum(hollowed(shape, dice.randint(3, 6)), inside)
    colour = dice.choice([(40, 30, 215), (60, 150, 30), (130, 40, 100), dice.colour()])
    count = dice.randint(1, 3)
    for row in range(count):
        y = HEIGHT / 2 + (row - (count - 1) / 2) * 115
        stamp(picture, shape, (picture.shape[1] / 2, y, shape.shape[1], len(shape)), colour)


def _story_card(picture: Pixels, art: Art, dice: Dice) -> None:
    """A painting with a title, and perhaps rules beneath it."""
    width = picture.shape[1]
    stamp(picture, SQUARE, (width / 2, HEIGHT / 2, width, HEIGHT), dice.choice([WHITE, (20, 20, 20), dice.colour()]))
    paste(picture, texture(art, dice, 140, 200), (width / 2, HEIGHT / 2, width - 26, HEIGHT - 26))
    with_rules = dice.chance(0.65)
    box = (width / 2, 140, width - 50, 180) if with_rules else (width / 2, 195, width - 36, 350)
    paste(picture, cutting(art, dice, 200, 200), box)
    if art.figures and dice.chance(0.5):
        print_figure(picture, dice.choice(art.figures), box)
    stamp(picture, scribble(art, dice, 12), (width * 0.4, 32 if with_rules else 390, width * 0.6, 16), (20, 20, 20))
    if with_rules:
        stamp(picture, SQUARE, (width / 2, 320, width - 50, 130), dice.colour(170))
        for y in range(270, dice.randint(280, 380), 16):
            stamp(picture, scribble(art, dice, 24), (width / 2, y, width - 70, 9), (20, 20, 20))
        stamp(picture, dice.choice(art.icons), (width - 32, 32, 22, 22), dice.colour())
    draw_frame(picture, 13, 13, dice.colour(0, 90), 2)


def draw_stranger(deck: Deck, art: Art, dice: Dice) -> Face:
    picture = deck.paper.copy()
    dice.choice([_number_card, _shape_card, _story_card])(picture, art, dice)
    return Face(pixels(picture), deck.rounding, STRANGER)
