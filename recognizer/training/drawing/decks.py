"""An invented deck: the paper, inks, lettering and proportions that its cards share."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from recognizer.classes import CLUBS, DIAMONDS, HEARTS, RANKS
from recognizer.pixels import Pixels
from recognizer.training.drawing.art import Art
from recognizer.training.drawing.ink import (
    SQUARE,
    Colour,
    Dice,
    Font,
    blend,
    filled,
    hollowed,
    pixels,
    resized,
    reweighted,
    shade,
)
from recognizer.training.drawing.surfaces import texture

HEIGHT = 420
"""Of every card as it is drawn, in pixels; a deck's other measures are in the same pixels."""

_COURT_NAMES = {"J Q K": 70, "B D K": 15, "V D R": 12, "Kn D K": 3}
_ACE_NAMES = {"A": 86, "1": 12, "E": 2}


@dataclass(frozen=True)
class IndexMark:
    """Where a corner index lies on its card."""

    x: float
    y: float
    span: float
    turned: bool


@dataclass
class Face:
    """One side of a card, upright, and the right answer about it."""

    picture: Pixels
    rounding: int
    kind: int
    suit: int = -1
    marks: list[IndexMark] = field(default_factory=list)


@dataclass
class Deck:
    paper: Pixels
    dark: bool
    rounding: int
    inks: list[Colour]
    pips: list[Pixels]
    index_pips: list[Pixels]
    font: Font
    index_font: Font
    names: list[str]
    """What each rank is called in the corner."""
    weight: float
    rank_height: float
    rank_aspect: float
    pip_height: float
    gap: float
    top: float
    side: float
    four_corners: bool
    framed: bool = False

    @property
    def width(self) -> int:
        return int(self.paper.shape[1])

    def glyph(self, rank: int) -> Pixels:
        if RANKS[rank] in self.index_font:
            return reweighted(self.index_font[RANKS[rank]], self.weight)
        letters = [self.index_font.get(f"narrow {letter}", self.font[letter]) for letter in self.names[rank]]
        if len(letters) == 2:
            letters.insert(1, np.zeros((72, 8), np.uint8))
        return reweighted(np.hstack(letters), self.weight)


def invent_paper(art: Art, dice: Dice) -> tuple[Pixels, bool]:
    """A blank card, and whether it is dark."""
    width = round(HEIGHT * (dice.uniform(0.62, 0.73) if dice.chance(0.9) else dice.uniform(0.53, 0.8)))
    stock = dice.choices(["white", "cream", "aged", "coloured", "dark", "vivid"], [58, 15, 11, 6, 7, 3])[0]
    colour = {
        "white": dice.near((243, 245, 245), 10),
        "cream": dice.near((dice.randint(150, 225), 235, 245), 10),
        "aged": shade(dice.near((dice.randint(80, 170), 200, 232), 14), dice.uniform(0.65, 1.05)),
        "coloured": dice.colour(120),
        "dark": dice.colour(8, dice.choice([25, 40, 95])),
        "vivid": dice.near(dice.choice([(40, 35, 190), (150, 80, 30), (60, 120, 40)]), 35),
    }[stock]
    paper = filled(width, HEIGHT, colour)
    if dice.chance(0.08 if stock in ("white", "cream") else 0.7):
        share = dice.uniform(0.05, 0.3)
        paper = pixels(cv2.addWeighted(paper, 1 - share, texture(art, dice, width, HEIGHT), share, 0))
        stain = filled(width, HEIGHT, shade(colour, dice.uniform(0.4, 0.9)))
        for blobs in (dice.randint(3, 12), dice.randint(20, 140)):
            blend(paper, stain, dice.clouds(width, HEIGHT, blobs, blobs) // dice.randint(2, 6))
        if dice.chance(0.5):
            blend(paper, stain, resized(np.pad(0 * SQUARE, 1, constant_values=230), width, HEIGHT))
    return paper, stock in ("dark", "vivid")


def _invent_inks(dice: Dice, paper: Pixels, dark: bool) -> list[Colour]:
    if dark and paper[HEIGHT // 2].mean(axis=0).max() > 100:  # red would not show on a strong colour
        return [dice.near((240, 240, 240), 15)] * 4
    red = dice.randint(10, 75), dice.randint(5, 70), dice.randint(140, 250)
    black = dice.near((dice.randint(8, 55),) * 3, 8)
    if dark:
        black = dice.choice([dice.near((215, 215, 215), 35), dice.near((90, 180, 215), 30), dice.colour(110)])
        red = dice.choice([red, red, black, dice.colour(90)])
    elif dice.chance(0.08):
        black = dice.choice([dice.colour(0, 140), red, black])
        red = dice.choice([black, dice.colour(0, 170)])
    inks = [red if suit in (DIAMONDS, HEARTS) else black for suit in range(4)]
    if dice.chance(0.06):
        inks[CLUBS] = dice.near((55, 135, 25), 35)
        inks[DIAMONDS] = dice.near(dice.choice([(180, 80, 25), (180, 80, 25), (20, 140, 235)]), 35)
    return inks


def _decorated(pip: Pixels, manner: str, dice: Dice) -> Pixels:
    outline = hollowed(pip, dice.randint(3, 7))
    if manner == "hollow":
        return outline
    if manner == "worn":
        wear = dice.clouds(pip.shape[1], pip.shape[0], dice.randint(2, 20), dice.randint(2, 20))
        return np.maximum(outline, pixels(cv2.subtract(pip, wear)))
    return pip


def invent_deck(art: Art, dice: Dice) -> Deck:
    paper, dark = invent_paper(art, dice)
    size = dice.choices([(0.045, 0.07), (0.07, 0.115), (0.115, 0.2)], [16, 68, 16])[0]
    rank_height = HEIGHT * dice.uniform(*size)
    manner = dice.choices(["solid", "hollow", "worn"], [90, 4, 6])[0]
    pips = [_decorated(dice.choice(shapes), manner, dice) for shapes in art.pips]
    index_font: Font = {}
    if art.index_fonts and dice.chance(0.42):
        index_font = dice.choice(art.index_fonts)
    elif dice.chance(0.3):  # the 1 of a 10 is often a bare stroke
        index_font = {"narrow 1": np.full((72, dice.randint(8, 15)), 255, np.uint8)}
    ace, courts = (dice.choices(list(names), list(names.values()))[0] for names in (_ACE_NAMES, _COURT_NAMES))
    odd = dice.chance(0.1)
    if ace != "A":
        index_font = {rank: glyph for rank, glyph in index_font.items() if rank in RANKS[1:]}
    return Deck(
        paper=paper,
        dark=dark,
        rounding=dice.randint(8, 26) if dice.chance(0.9) else 1,
        inks=_invent_inks(dice, paper, dark),
        pips=pips,
        index_pips=pips if dice.chance(0.6) else [dice.choice(shapes) for shapes in art.pips],
        font=dice.choice(art.fonts),
        index_font=index_font,
        names=[ace, *RANKS[1:10], *courts.split()],
        weight=dice.triangular(-0.7, 1, 0.1),
        rank_height=rank_height,
        rank_aspect=dice.triangular(0.42, 1.05, 0.62),
        pip_height=min(0.2 * HEIGHT, rank_height * dice.triangular(0.42, 2 if odd else 1.2, 0.72)),
        gap=rank_height * dice.triangular(0.02, 0.9 if odd else 0.4, 0.1),
        top=HEIGHT * dice.triangular(0.008, 0.08, 0.04),
        side=HEIGHT * dice.triangular(0.002, 0.06, 0.022),
        four_corners=dice.chance(0.3 if size[1] < 0.2 else 0.08),
        framed=dice.chance(0.1 if size[1] < 0.2 else 0.65),
    )
