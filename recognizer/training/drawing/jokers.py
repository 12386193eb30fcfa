"""Jokers: a figure, with the word down the corner, across it, an emblem, or nothing at all."""

import cv2
import numpy as np

from recognizer.classes import HEARTS, JOKER, SPADES
from recognizer.pixels import Pixels
from recognizer.training.drawing.art import Art
from recognizer.training.drawing.decks import HEIGHT, Deck, Face, IndexMark
from recognizer.training.drawing.faces import Piece, draw_frame, print_corners, varied
from recognizer.training.drawing.ink import (
    DISC,
    Colour,
    Dice,
    Font,
    aspect,
    hollowed,
    lettering,
    pixels,
    print_figure,
    reweighted,
    stamp,
    star,
)
from recognizer.training.drawing.surfaces import scribble


def word_down(font: Font, word: str, box: tuple[float, float, float, float], ink: Colour, dice: Dice) -> list[Piece]:
    """`box` is the column's centre, its top, and the letters' width and height."""
    x, top, wide, tall = box
    gap, weight = tall * dice.triangular(0.04, 0.8, 0.12), dice.triangular(-0.6, 1, 0.2)
    initial = dice.uniform(1.2, 2) if dice.chance(0.2) else 1
    pieces = []
    for place, letter in enumerate(word):
        glyph = reweighted(font[letter], weight)
        grown = initial if place == 0 else 0.75 if letter in "oer" else 1
        across = wide * min(1.3, grown) * min(1, aspect(glyph) / 0.65)
        colour = dice.colour(0, 220) if dice.chance(0.03) else ink
        pieces.append((glyph, (x, top + tall * grown / 2, across, tall * grown), colour))
        top += tall * grown + gap
    return pieces


def _emblem(font: Font, art: Art, dice: Dice) -> Pixels:
    ring = hollowed(DISC, dice.randint(5, 12))
    points = dice.choice([5, 5, 5, 5, 6, 8])
    first, second = (font[letter] for letter in dice.choice(["SU", dice.choices("CDFGHJLMNPSTUW", k=2)]))
    monogram = np.maximum(first, cv2.resize(second, first.shape[::-1]))
    stars = [star(points, 0.42), ring | star(points, 0.4, 0.85), cv2.subtract(DISC, star(points, 0.4, 0.85))]
    emblems = [*stars, font["$"], monogram, np.hstack([first, second]), font["J"], dice.choice(art.icons)]
    return pixels(dice.choices(emblems, [3, 3, 3, 1.5, 2, 1.5, 1.5, 2])[0])


def _index(deck: Deck, ink: Colour, art: Art, dice: Dice) -> tuple[list[Piece], IndexMark]:
    font, word = dice.choice(art.fonts), "JOKER" if dice.chance(0.88) else "Joker"
    manner = dice.choices(["down", "emblem", "both", "across", "sideways"], [56, 24, 7, 9, 4])[0]
    tall = HEIGHT * (dice.triangular(0.022, 0.1, 0.04) if dice.chance(0.85) else dice.uniform(0.07, 0.12))
    wide = min(tall * dice.uniform(0.65, 1.5), HEIGHT * 0.09)
    size = HEIGHT * dice.uniform(0.055, 0.13)
    x = deck.side + 2 + (wide if manner in ("down", "sideways") else size) / 2
    top, span = deck.top, HEIGHT * 0.17
    if dice.chance(0.1):
        x, top = x + dice.uniform(0, 20), top + dice.uniform(0, 40)
    pieces: list[Piece] = []
    if manner in ("emblem", "both"):
        emblem = _emblem(font, art, dice)
        stretch = dice.uniform(1, 1.4) if aspect(emblem) < 0.9 else 1
        pieces.append((emblem, (x, top + size * stretch / 2, size / stretch, size * stretch), ink))
    if manner == "both":
        pieces += word_down(font, word, (x, top + size * 1.4, min(wide, size), min(tall, 25)), ink, dice)
    elif manner == "down":
        pieces = word_down(font, word, (x, top, wide, tall), ink, dice)
        span = min(max(pieces[-1][1][1] + tall / 2 - top, span), HEIGHT * 0.28)
    elif manner != "emblem":
        line, length = lettering(font, word), HEIGHT * dice.uniform(0.16, 0.3)
        if manner == "across":
            pieces = [(line, (deck.side + 4 + length / 2, top + length / 7, length, length / 3.5), ink)]
        else:
            pieces = [(np.rot90(line, dice.choice([1, 3])), (x, top + length / 2, wide, length), ink)]
    return pieces, IndexMark(x, top + span / 2, span, turned=False)


def _print_figure(picture: Pixels, deck: Deck, ink: Colour, art: Art, dice: Dice) -> None:
    figure = varied(dice.choice(art.figures if art.figures and dice.chance(0.45) else art.jesters), dice)
    if dice.chance(0.2):  # printed in one ink
        grey = cv2.cvtColor(figure, cv2.COLOR_BGR2GRAY)[..., None] / 255
        figure = (grey * 255 + (1 - grey) * np.array(ink)).astype(np.uint8)
    if dice.chance(0.15):
        half = figure[: round(len(figure) * 0.65)]
        figure = np.vstack([half, half[::-1, ::-1]])
    size = deck.width * dice.uniform(0.45, 0.85), HEIGHT * dice.uniform(0.45, 0.88)
    print_figure(picture, figure, (deck.width / 2, HEIGHT / 2, *size), dark_paper=deck.dark)
    for _ in range(dice.randint(2, 9) if dice.chance(0.2) else 0):  # juggling
        place = deck.width * dice.uniform(0.25, 0.75), HEIGHT * dice.uniform(0.1, 0.9)
        side = dice.uniform(10, 26)
        stamp(picture, dice.choice([DISC, *deck.pips]), (*place, side, side), dice.choice(deck.inks))


def draw_joker(deck: Deck, red: bool, art: Art, dice: Dice) -> Face:
    suit = HEARTS if red else SPADES
    ink = dice.colour(20, 220) if red and dice.chance(0.2) else deck.inks[suit]
    picture = deck.paper.copy()
    _print_figure(picture, deck, ink, art, dice)
    if dice.chance(0.2):
        draw_frame(picture, deck.width * dice.uniform(0.04, 0.2), HEIGHT * dice.uniform(0.03, 0.12), ink, 2)
    bare = dice.chance(0.12)
    if bare or dice.chance(0.2):  # a figure with no word at all could be any pack's court
        word = lettering(dice.choice(art.fonts), dice.choice(["JOKER", "Joker"]), dice.randint(2, 20))
        length = deck.width * dice.uniform(0.3, 0.85 if bare else 0.65)
        y = HEIGHT * dice.choice([dice.uniform(0.08, 0.16), dice.uniform(0.84, 0.92)])
        stamp(picture, word, (deck.width / 2, y, length, length * dice.uniform(0.18, 0.3)), ink)
    for line in range(dice.randint(1, 4) if dice.chance(0.15) else 0):
        box = deck.width / 2, HEIGHT * 0.78 + 15 * line, deck.width * dice.uniform(0.3, 0.6), dice.uniform(6, 13)
        stamp(picture, scribble(art, dice, dice.randint(8, 18)), box, ink)
    corners = 0 if bare else dice.choices([1, 2, 4], [8, 74, 18])[0]
    return Face(picture, deck.rounding, JOKER, suit, print_corners(picture, *_index(deck, ink, art, dice), corners))
