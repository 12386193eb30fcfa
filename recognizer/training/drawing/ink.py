"""Seeded randomness, and the strokes that all else is drawn with. Pictures are BGR, and masks have one channel."""

import math
import random
from collections.abc import Mapping, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from recognizer.pixels import Pixels

Colour = tuple[int, int, int]
Font = Mapping[str, Pixels]
Box = tuple[float, float, float, float]
"""Centre x, centre y, width and height."""

WHITE: Colour = (255, 255, 255)


class Dice(random.Random):
    """A seeded source of everything random in a scene."""

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def spread(self, low: float, high: float) -> float:
        """A number whose logarithm is uniform."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def colour(self, low: int = 0, high: int = 255) -> Colour:
        return self.randint(low, high), self.randint(low, high), self.randint(low, high)

    def near(self, colour: Colour, by: int) -> Colour:
        blue, green, red = (min(255, max(0, part + self.randint(-by, by))) for part in colour)
        return blue, green, red

    def grain(self, across: int, down: int) -> Pixels:
        """A mask of white noise."""
        return np.frombuffer(self.randbytes(across * down), np.uint8).reshape(down, across)

    def clouds(self, width: int, height: int, across: int, down: int) -> Pixels:
        """A mask of smooth noise with so many blobs each way."""
        return pixels(cv2.resize(self.grain(across, down), (width, height), interpolation=cv2.INTER_CUBIC))


def pixels(picture: NDArray[np.generic]) -> Pixels:
    """Narrow the type of what OpenCV returns."""
    return np.asarray(picture, np.uint8)


def shade(colour: Colour, factor: float) -> Colour:
    blue, green, red = (min(255, round(part * factor)) for part in colour)
    return blue, green, red


def filled(width: int, height: int, colour: Colour) -> Pixels:
    picture = np.empty((height, width, 3), np.uint8)
    cv2.rectangle(picture, (0, 0), (width, height), colour, cv2.FILLED)
    return picture


def resized(picture: Pixels, width: float, height: float) -> Pixels:
    size = max(2, round(width)), max(2, round(height))
    shrinks_much = size[1] < 0.6 * picture.shape[0]
    return pixels(cv2.resize(picture, size, interpolation=cv2.INTER_AREA if shrinks_much else cv2.INTER_LINEAR))


def trimmed(mask: Pixels, height: int = 72) -> Pixels:
    """Cut a mask down to its ink and scale it to one height."""
    x, y, across, down = cv2.boundingRect((mask > 60).astype(np.uint8))
    return resized(mask[y : y + down, x : x + across], across * height / down, height)


def aspect(picture: Pixels) -> float:
    return float(picture.shape[1] / picture.shape[0])


def blend(picture: Pixels, ink: Pixels, mask: Pixels) -> None:
    """Lay `ink` over a picture of the same size, as thickly as the mask says."""
    cover = cv2.cvtColor(mask, cv2.COLOR_GRAY2BGR)
    kept = cv2.multiply(picture, cv2.bitwise_not(cover), scale=1 / 255)
    picture[:] = cv2.add(kept, cv2.multiply(ink, cover, scale=1 / 255))


def _overlap(picture: Pixels, patch: Pixels, x: float, y: float) -> tuple[Pixels, Pixels]:
    """The parts of a picture and of a patch centred at (x, y) that cover each other."""
    left, top = round(x - patch.shape[1] / 2), round(y - patch.shape[0] / 2)
    patch = patch[max(0, -top) :, max(0, -left) :]
    under = picture[max(0, top) :, max(0, left) :][: patch.shape[0], : patch.shape[1]]
    return under, patch[: under.shape[0], : under.shape[1]]


def stamp(picture: Pixels, mask: Pixels, box: Box, colour: Colour, *, turned: bool = False) -> None:
    """Print a mask in one colour, upside down if `turned`."""
    mask = resized(mask, *box[2:])
    under, mask = _overlap(picture, mask[::-1, ::-1] if turned else mask, *box[:2])
    if under.size:
        blend(under, filled(under.shape[1], under.shape[0], colour), mask)


def paste(picture: Pixels, patch: Pixels, box: Box) -> None:
    under, patch = _overlap(picture, resized(patch, *box[2:]), *box[:2])
    under[:] = patch


def print_figure(picture: Pixels, figure: Pixels, box: Box, *, dark_paper: bool = False) -> None:
    """Print a figure drawn on white, letting the paper show through; on dark paper, print its negative."""
    under, figure = _overlap(picture, resized(figure, *box[2:]), *box[:2])
    if under.size:
        under[:] = cv2.max(under, 255 - figure) if dark_paper else cv2.multiply(under, figure, scale=1 / 255)


def lettering(font: Font, text: Sequence[str], gap: int = 6) -> Pixels:
    """A mask of a line of text, with small letters shorter than capitals."""
    parts = []
    for letter in text:
        glyph = font[letter]
        if letter in "aceomnrsuvwxz":
            glyph = np.pad(resized(glyph, glyph.shape[1] * 0.7, 50), ((22, 0), (0, 0)))
        parts += [glyph, np.zeros((72, gap), np.uint8)]
    return np.hstack(parts[:-1])


def reweighted(mask: Pixels, weight: float) -> Pixels:
    """Make strokes bolder (towards 1) or lighter (towards -1), with the rounded corners of real print."""
    soft = cv2.GaussianBlur(cv2.copyMakeBorder(mask, 4, 4, 4, 4, cv2.BORDER_CONSTANT), (0, 0), 1.2 + abs(weight))
    level = min(115 - 70 * weight, 0.6 * int(soft.max()))
    return trimmed(pixels(cv2.addWeighted(soft, 4, soft, 0, 128 - 4 * level)))


def hollowed(mask: Pixels, stroke: int) -> Pixels:
    """Keep only a shape's outline."""
    inside = cv2.erode(mask, np.ones((2 * stroke + 1,) * 2, np.uint8), borderType=cv2.BORDER_CONSTANT, borderValue=(0,))
    return pixels(cv2.subtract(mask, inside))


def polygon(points: Sequence[Sequence[float]], size: int = 144) -> Pixels:
    """A square mask of a polygon whose points run from -1 to 1."""
    mask = np.zeros((size, size), np.uint8)
    corners = np.rint((np.array(points) + 1) * (size - 1) * 8).astype(np.int32)
    cv2.fillPoly(mask, [corners], WHITE, cv2.LINE_AA, 4)
    return mask


def star(points: int, inner: float, outer: float = 1) -> Pixels:
    turns = [step * math.pi / points for step in range(2 * points)]
    radii = [outer, inner * outer] * points
    return polygon([(r * math.sin(turn), -r * math.cos(turn)) for r, turn in zip(radii, turns, strict=True)])


DISC = star(24, 1)
SQUARE = np.full((8, 8), 255, np.uint8)
