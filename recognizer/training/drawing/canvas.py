"""Lays cards and fingers over a table, and remembers what covers what."""

import math
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from recognizer.pixels import Pixels
from recognizer.training.drawing.decks import HEIGHT, Face
from recognizer.training.drawing.ink import WHITE, Colour, Dice, filled, pixels, shade, stamp

Matrix = NDArray[np.float64]
"""A 3 × 3 map of the plane."""

_MARGIN = 16  # room for the shadow
_LEVELS = 4


def move(x: float, y: float) -> Matrix:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1.0]])


def turn(angle: float) -> Matrix:
    """Clockwise, in radians."""
    return np.array([[math.cos(angle), -math.sin(angle), 0], [math.sin(angle), math.cos(angle), 0], [0, 0, 1]])


def zoom(across: float, down: float) -> Matrix:
    return np.diag([across, down, 1.0])


def mapped(matrix: Matrix, points: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(cv2.perspectiveTransform(points.reshape(1, -1, 2), matrix), np.float64).reshape(points.shape)


@cache
def _card_shape(width: int, rounding: int) -> Pixels:
    inner = np.zeros((HEIGHT, width), np.uint8)
    corners = (rounding, rounding), (width - 1 - rounding, HEIGHT - 1 - rounding)
    cv2.rectangle(inner, *corners, WHITE, cv2.FILLED)
    cv2.rectangle(inner, *corners, WHITE, 2 * rounding, cv2.LINE_AA)
    return inner


class Sprite:
    """A picture cut to a shape, with its shadow, kept at several sizes. Its origin is its centre."""

    def __init__(self, picture: Pixels, shape: Pixels, shadow: float, softness: int) -> None:
        self.half_size = np.array(shape.shape[::-1]) / 2
        border = (_MARGIN,) * 4
        cut = cv2.multiply(picture, cv2.cvtColor(shape, cv2.COLOR_GRAY2BGR), scale=1 / 255)
        cut = cv2.cvtColor(cv2.copyMakeBorder(cut, *border, cv2.BORDER_CONSTANT), cv2.COLOR_BGR2BGRA)
        cover = cv2.copyMakeBorder(shape, *border, cv2.BORDER_CONSTANT)
        cut[..., 3] = cv2.max(cover, cv2.convertScaleAbs(cv2.blur(cover, (softness, softness)), alpha=shadow))
        self.levels = [cut]
        for _ in range(_LEVELS - 1):
            self.levels.append(cv2.resize(self.levels[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))


@dataclass
class Card:
    face: Face
    sprite: Sprite

    @classmethod
    def of(cls, face: Face, shadow: float, softness: int) -> "Card":
        return cls(face, Sprite(face.picture, _card_shape(face.picture.shape[1], face.rounding), shadow, softness))

    def peeked(self, dice: Dice) -> "Card":
        """Only the corner that a player has bent up to look at, darkening towards the fold."""
        width = self.face.picture.shape[1]
        rows, columns = np.ogrid[:HEIGHT, :width]
        depth = rows / dice.uniform(170, 300) + columns / dice.uniform(130, 700)
        shape = _card_shape(width, self.face.rounding) * (depth < 1)
        light = (1 - dice.uniform(0.2, 0.7) * np.minimum(depth, 1) ** 2).astype(np.float32)
        return Card(self.face, Sprite((self.face.picture * light[..., None]).astype(np.uint8), shape, 0.8, 21))


def draw_finger(dice: Dice, skin: Colour) -> Sprite:
    """A finger or thumb, in a card's pixels, pointing up."""
    width, length = dice.randint(65, 110), 420
    shape = np.zeros((length, width), np.uint8)
    cv2.line(shape, (width // 2, width // 2), (width // 2, length - width // 2), WHITE, width - 3, cv2.LINE_AA)
    picture = filled(width, length, shade(skin, dice.uniform(0.5, 0.85)))
    lit = pixels(cv2.blur(np.pad(shape, 12), (35, 35)))
    stamp(picture, lit, (width / 2, length / 2, width + 24, length + 24), skin)
    if dice.chance(0.75):
        nail = dice.near(shade(skin, 1.15), 15) if dice.chance(0.8) else dice.colour()
        cv2.ellipse(picture, (width // 2, width // 2), (width * 3 // 10, width * 2 // 5), 0, 0, 360, nail, cv2.FILLED)
    for crease in range(dice.randint(130, 160), 190, 12):
        cv2.ellipse(picture, (width // 2, crease), (width // 3, 6), 0, 0, 180, shade(skin, 0.8), 2)
    return Sprite(picture, shape, 0.9, 29)


class Canvas:
    """A picture being composed."""

    def __init__(self, table: Pixels) -> None:
        self._picture = cv2.cvtColor(table, cv2.COLOR_BGR2BGRA)
        self.owners: Pixels = np.zeros(table.shape[:2], np.uint8)
        """For each pixel, the number of the card that shows there, from 1."""
        self.cards: list[tuple[Card, Matrix]] = []

    @property
    def picture(self) -> Pixels:
        return pixels(cv2.cvtColor(self._picture, cv2.COLOR_BGRA2BGR))

    def lay(self, card: Card, place: Matrix, light: float = 1) -> None:
        """`place` maps a card's pixels, from its centre, to the picture's."""
        if self.cover(card.sprite, place, light, owner=len(self.cards) + 1):
            self.cards.append((card, place))

    def cover(self, sprite: Sprite, place: Matrix, light: float = 1, owner: int = 0) -> bool:
        """Draw over everything so far, and say whether it fell within the picture."""
        reach = sprite.half_size + _MARGIN
        corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * reach
        if (corners @ place[2, :2] + place[2, 2]).min() < 0.3:  # beside or behind the camera
            return False
        corners = mapped(place, corners)
        left, top = np.maximum(corners.min(axis=0), 0).astype(int)
        right, bottom = np.minimum(corners.max(axis=0) + 1, self.owners.shape[::-1]).astype(int)
        if right - left < 2 or bottom - top < 2:
            return False
        scale = math.sqrt(cv2.contourArea(corners.astype(np.float32)) / (4 * reach.prod()))
        level = min(max(0, math.floor(0.4 - math.log2(scale))), _LEVELS - 1)
        to_card = move(*-reach) @ zoom(2**level, 2**level) @ move(0.5, 0.5)
        size = int(right - left), int(bottom - top)
        warped = cv2.warpPerspective(sprite.levels[level], move(-left, -top) @ place @ to_card, size)
        alpha = cv2.extractChannel(warped, 3)
        under = self._picture[top:bottom, left:right]
        kept = cv2.multiply(under, cv2.merge([cv2.bitwise_not(alpha)] * 4), scale=1 / 255)
        under[:] = cv2.addWeighted(kept, 1, warped, light, 0)
        self.owners[top:bottom, left:right][alpha > 215] = owner
        return True
