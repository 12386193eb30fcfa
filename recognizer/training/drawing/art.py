"""The lettering, pips and pictures that decks are invented from: a little that is drawn here, and more if fetched."""

import math
import string
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from recognizer.classes import CLUBS, DIAMONDS, HEARTS, SUITS
from recognizer.pixels import Pixels
from recognizer.training.drawing.ink import (
    DISC,
    WHITE,
    Colour,
    Dice,
    Font,
    filled,
    pixels,
    polygon,
    stamp,
    star,
    trimmed,
)

LETTERS = string.ascii_uppercase + string.digits + "aeknorst$"
_ROBES: list[Colour] = [(45, 40, 190), (130, 70, 35), (50, 175, 230), (45, 40, 40)]
_SKIN: Colour = (190, 215, 245)


@dataclass
class Art:
    """Masks are 72 pixels high, and figures are drawn on white."""

    fonts: list[Font]
    pips: list[list[Pixels]]
    """For each suit."""
    courts: list[Pixels]
    jesters: list[Pixels]
    icons: list[Pixels]
    index_fonts: list[Font] = field(default_factory=list)
    """The ranks as real decks letter them."""
    figures: list[Pixels] = field(default_factory=list)
    backs: list[Pixels] = field(default_factory=list)
    photos: list[Pixels] = field(default_factory=list)


def cut_font(font: ImageFont.FreeTypeFont | ImageFont.ImageFont) -> Font:
    """Render the letters that scenes use, from a font about 100 pixels high."""
    glyphs = {}
    for letter in LETTERS:
        page = Image.new("L", (300, 300))
        ImageDraw.Draw(page).text((70, 60), letter, 255, font)
        glyphs[letter] = trimmed(np.asarray(page))
    return glyphs


def draw_pip(suit: int, dice: Dice) -> Pixels:
    turns = np.linspace(0, 2 * math.pi, 120)
    if suit == DIAMONDS:
        hollow = dice.uniform(1.9, 2.5)
        rim = [[math.copysign(abs(x) ** hollow, x) for x in (math.sin(turn), math.cos(turn))] for turn in turns]
        return trimmed(polygon(rim))
    across = np.sign(np.sin(turns)) * np.abs(np.sin(turns)) ** dice.uniform(1.9, 2.8)
    up = 13 * np.cos(turns) - 5 * np.cos(2 * turns) - 2 * np.cos(3 * turns) - 0.6 * np.cos(4 * turns)
    if suit == HEARTS:
        return trimmed(polygon(np.c_[across, -up / 17].tolist()))
    foot = dice.triangular(0.12, 0.5, 0.28)
    stem = polygon([(0.04, -0.1), (0.07, 0.55), (0.14, 0.8), (foot, 1), (-foot, 1), (-0.14, 0.8), (-0.07, 0.55)])
    if suit != CLUBS:
        return trimmed(stem | polygon(np.c_[across * 0.85, up / 17 * 0.95 - 0.05].tolist()))
    leaf, low = round(dice.triangular(25, 40, 30)), dice.randint(80, 92)
    for centre in ((72, leaf + 2), (leaf + 4, low), (140 - leaf, low)):
        cv2.circle(stem, centre, leaf, WHITE, cv2.FILLED, cv2.LINE_AA)
        cv2.line(stem, centre, (72, 76), WHITE, 14, cv2.LINE_AA)
    return trimmed(stem)


def _draw_bust(hat: Pixels, robes: list[Colour]) -> Pixels:
    """A double-headed figure."""
    figure = filled(200, 340, WHITE)
    stamp(figure, polygon([(-1, 1), (-0.85, -0.5), (0, -1), (0.85, -0.5), (1, 1)]), (100, 135, 190, 72), robes[0])
    stamp(figure, polygon([(-1, -1), (1, -1), (0.4, 1), (-0.4, 1)]), (100, 138, 84, 66), robes[1])
    stamp(figure, star(9, 0.7), (100, 106, 92, 36), robes[2])
    stamp(figure, DISC, (100, 74, 70, 66), robes[3])
    stamp(figure, DISC, (100, 76, 50, 60), _SKIN)
    for side in (-1, 1):
        stamp(figure, DISC, (100 + 10 * side, 73, 6, 6), _ROBES[3])
        for step in range(3):
            stamp(figure, star(4, 0.5), (100 + side * (52 + 11 * step), 128 + 14 * step, 14, 14), robes[2])
    stamp(figure, DISC, (100, 92, 14, 4), _ROBES[0])
    stamp(figure, hat, (100, 34, 76, 48), robes[2])
    stamp(figure, star(8, 0.6), (100, 170, 48, 48), robes[2])
    figure[170:] = figure[169::-1, ::-1]
    return figure


def _draw_jester(robes: list[Colour]) -> Pixels:
    figure = filled(200, 300, WHITE)
    stamp(figure, star(9, 0.55), (100, 215, 170, 110), robes[0])
    stamp(figure, DISC, (100, 165, 88, 100), _SKIN)
    for side, robe in ((0, robes[2]), (-1, robes[0]), (1, robes[1])):
        tip = (0.9 * side, -0.9 + 0.6 * abs(side))
        stamp(figure, polygon([(0.25 * side - 0.25, 1), (0.25 * side + 0.25, 1), tip]), (100, 85, 190, 110), robe)
        stamp(figure, DISC, (100 + 95 * tip[0], 85 + 55 * tip[1], 18, 18), _ROBES[2])
        if side:
            stamp(figure, DISC, (100 + 18 * side, 162, 9, 9), _ROBES[3])
    cv2.ellipse(figure, (100, 178), (24, 18), 0, 20, 160, _ROBES[0], 3, cv2.LINE_AA)
    return figure


def plain_art() -> Art:
    """Art that needs no download."""
    dice = Dice(0)
    crown = polygon([(-0.8, 1), (-1, -0.8), (-0.45, 0), (0, -1), (0.45, 0), (1, -0.8), (0.8, 1)])
    tiara = polygon([(-0.85, 1), (-0.8, 0), (-0.4, 0.3), (0, -0.6), (0.4, 0.3), (0.8, 0), (0.85, 1)])
    cap = polygon([(-0.8, 1), (-1, 0), (0.5, -0.4), (1, -1), (0.9, 0), (0.8, 1)])
    wardrobes = [_ROBES, [_ROBES[1], _ROBES[0], *_ROBES[2:]]]
    return Art(
        fonts=[cut_font(ImageFont.load_default(100))],
        pips=[[draw_pip(suit, dice) for _ in range(20)] for suit in range(len(SUITS))],
        courts=[_draw_bust(hat, robes) for hat in (cap, tiara, crown) for robes in wardrobes],
        jesters=[_draw_jester(_ROBES), _draw_jester([_ROBES[3], (120, 120, 120), (80, 80, 80)])],
        icons=[trimmed(shape) for shape in (crown, star(5, 0.4), star(8, 0.6))],
    )


def load_art(archive: Path | None) -> Art:
    """Plain art, with what `fetch` put in the archive if there is one."""
    art = plain_art()
    if archive is None:
        return art
    fonts: dict[tuple[str, str], dict[str, Pixels]] = defaultdict(dict)
    with zipfile.ZipFile(archive) as files:
        for name in files.namelist():
            shelf, owner, item = name.split("/")
            picture = cv2.imdecode(np.frombuffer(files.read(name), np.uint8), cv2.IMREAD_UNCHANGED)
            if picture is None:
                raise ValueError(f"{archive} is damaged at {name}; delete it to fetch the art again")
            if shelf in ("fonts", "index_fonts"):
                fonts[shelf, owner][item] = pixels(picture)
            elif shelf == "pips":
                art.pips[SUITS.index(item[0])].append(pixels(picture))
            else:
                getattr(art, shelf).append(picture)
    for (shelf, _), font in fonts.items():
        getattr(art, shelf).append(font)
    return art
