"""Generated video of rounds at a table: an arm lays cards, covers and nudges them, and sweeps them away."""

import math
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import cv2
import numpy as np

from recognizer.classes import CODES, JOKERS, kind_and_suit
from recognizer.pixels import Pixels
from recognizer.training.drawing.art import plain_art
from recognizer.training.drawing.canvas import Canvas, Card, Matrix, Sprite, move, turn, zoom
from recognizer.training.drawing.decks import invent_deck
from recognizer.training.drawing.faces import draw_suited
from recognizer.training.drawing.ink import WHITE, Colour, Dice, filled, pixels, resized
from recognizer.training.drawing.scenes import SKINS
from recognizer.training.drawing.strangers import draw_back
from recognizer.training.drawing.surfaces import draw_surface

SIZE = 1280, 960
"""As the view asks of a camera."""
# Places are in a card's pixels, from the middle of the picture.
_ACROSS = 2700
_DISCARDS, _DRAW_PILE = (-1000, -680), (1000, -680)
_OUTSIDE = 1500
_SUITED = [code for code in CODES if code not in JOKERS]
_ENDINGS = [code for code in _SUITED if code[0] not in "JQK"]
_art = cache(plain_art)

Pose = tuple[float, float, float]
"""Across, down, and turned by."""


@dataclass
class Path:
    """Where a thing is, from the first of these times to the last."""

    stops: list[tuple[float, Pose]] = field(default_factory=list)

    def at(self, time: float) -> Matrix | None:
        times = [when for when, _ in self.stops]
        if not times[0] <= time <= times[-1]:
            return None
        x, y, angle = (
            float(np.interp(time, times, part)) for part in zip(*(pose for _, pose in self.stops), strict=True)
        )
        return move(x, y) @ turn(angle)

    @property
    def pose(self) -> Pose:
        return self.stops[-1][1]

    def go(self, start: float, end: float, pose: Pose) -> None:
        self.stops += [(start, self.pose), (end, pose)]


@dataclass
class Round:
    cards: list[list[str]]
    still: float
    """When the last card came to rest, in seconds."""
    swept: float
    end: float = 0


def _arm(dice: Dice, skin: Colour) -> tuple[Sprite, Sprite]:
    """With its shadow, at a quarter of their size. The fingertips are at the top, in the middle."""
    shape = np.zeros((620, 200), np.uint8)
    cv2.ellipse(shape, (100, 150), (52, 62), 0, 0, 360, WHITE, cv2.FILLED)
    cv2.line(shape, (100, 170), (100, 570), WHITE, 74)
    for x, y in ((54, 48), (84, 28), (112, 30), (140, 46), (174, 110)):
        cv2.line(shape, (round(100 + 0.6 * (x - 100)), 140), (x, y), WHITE, 23)
    picture = pixels(filled(200, 620, skin) * (0.55 + 0.45 * cv2.blur(shape, (21, 21))[..., None] / 255)).astype(
        np.uint8
    )
    picture[dice.randint(260, 600) :] = dice.colour(10, 240)
    shadow = pixels(cv2.convertScaleAbs(cv2.blur(shape, (41, 41)), alpha=dice.uniform(0.2, 0.5)))
    return Sprite(picture, shape, 0.6, 15), Sprite(filled(200, 620, (0, 0, 0)), shadow, 0, 1)


class Film:
    """Some rounds with one invented deck on one table. `hands` are the pad's, as stand_in.js takes them."""

    def __init__(self, seed: int, rounds: int) -> None:
        dice = self._dice = Dice(f"film {seed}")
        self._deck = invent_deck(_art(), dice)
        self._table = resized(draw_surface(_art(), dice, 448), *SIZE)
        self._arm, self._shadow = _arm(dice, dice.near(dice.choice(SKINS), 12))
        slant = np.eye(3)
        slant[2, 1] = -dice.uniform(0, 0.00035)
        scale = SIZE[0] / _ACROSS
        self._view = move(SIZE[0] / 2, SIZE[1] / 2) @ slant @ zoom(scale, scale * dice.uniform(0.75, 1))
        self._shake = dice.uniform(3.2, 8) if dice.chance(0.2) else 0
        self._light = dice.uniform(0.45, 1.05)
        self._noise = (
            np.random.default_rng(seed).normal(0, dice.uniform(1.5, 5), (SIZE[1] + 64, SIZE[0], 3)).astype(np.int16)
        )
        kinds: list[list[dict[str, Any]]] = [
            [{"size": dice.randint(1, 4)}, {"size": dice.randint(1, 2)}],
            [{"size": 2}, {"size": 2}],
            [{"size": None}],
            [{"endings": _ENDINGS}],
            [{"size": 2, "putBack": True}],
        ]
        self.hands = kinds[seed % len(kinds)]
        self._pile = dice.sample(_SUITED, len(_SUITED))
        self._faces: dict[str, Card] = {}
        self._cards = [(Card.of(draw_back(self._deck, _art(), dice), 0.6, 17), Path([(0, (*_DRAW_PILE, 0.1))]))]
        self._arms: list[Path] = []
        self._lying = [self._cards[0][1]]
        self._time = 1.0
        self._shows_discards = dice.chance(0.5) and "putBack" not in self.hands[0]
        self.discarded = [self._pile.pop() for _ in range(2 * self._shows_discards)]
        for code in self.discarded:
            self._lying.append(self._add(code, Path([(0, self._near(_DISCARDS, 25))])))
        self.rounds = [self._round() for _ in range(rounds)]
        for path in self._lying:
            path.stops.append((self._time + 60, path.pose))

    def _near(self, place: tuple[float, ...], by: float) -> Pose:
        return place[0] + self._dice.gauss(0, by), place[1] + self._dice.gauss(0, by), self._dice.gauss(0, 0.1)

    def _add(self, code: str, path: Path) -> Path:
        if code not in self._faces:
            self._faces[code] = Card.of(draw_suited(self._deck, *kind_and_suit(code), _art(), self._dice), 0.6, 11)
        self._cards.append((self._faces[code], path))
        return path

    def _reach(self, *stops: tuple[float, tuple[float, ...]], depth: float) -> None:
        """An arm comes in, holds its fingertips `depth` below each of these places at its time, and leaves."""
        angle = self._dice.gauss(0, 0.25)
        poses = [(time, (x, y + depth, angle)) for time, (x, y, *_) in stops]
        (first, (x, *_)), last = poses[0], poses[-1][0]
        self._arms.append(Path([(first - 0.25, (x, _OUTSIDE, angle)), *poses, (last + 0.3, (x, _OUTSIDE, angle))]))

    def _lay(self, code: str, place: Pose) -> tuple[Path, float]:
        """Also when it comes to rest."""
        start, outside = self._time, (place[0] + self._dice.gauss(0, 300), _OUTSIDE, self._dice.gauss(0, 0.5))
        down = start + self._dice.uniform(0.3, 0.5)
        self._time = down + self._dice.uniform(0.05, 0.4)
        self._reach((start, outside), (down, place), (self._time, place), depth=self._dice.uniform(-60, 150))
        self._time += self._dice.uniform(0.15, 0.6)
        return self._add(code, Path([(start, outside), (down, place)])), down

    def _fidget(self, path: Path) -> None:
        """Hide a card under the hand for a while, and perhaps nudge it."""
        start, before = self._time + 0.25, path.pose
        end = start + self._dice.spread(0.2, 1.6)
        if self._dice.chance(0.6):
            path.go(start, end, (before[0] + self._dice.gauss(0, 20), *self._near(before, 60)[1:]))
        self._reach((start, before), (end, path.pose), depth=self._dice.uniform(-450, -150))
        self._time = end + 0.4

    def _sweep(self, paths: list[Path]) -> None:
        start, end = self._time + 0.25, self._time + self._dice.uniform(0.7, 1.1)
        goal = _DISCARDS if self._shows_discards else (paths[0].pose[0], _OUTSIDE)
        self._reach((start, paths[0].pose), (end, goal), depth=-200)
        for path in paths:
            path.go(start, end, self._near(goal, 25))
        if self._shows_discards:
            # Those further down would only slow the drawing.
            for buried in self._lying[1:-3]:
                buried.stops.append((end, buried.pose))
            self._lying = [self._lying[0], *self._lying[1:][-3:], *paths]
        self._time = end + 0.4

    def _drawn(self, hand: dict[str, Any]) -> list[str]:
        if hand.get("putBack"):
            first = self._dice.choice(_SUITED)
            return [first, first if self._dice.chance(0.4) else self._dice.choice(_SUITED)]
        cards = [self._pile.pop() for _ in range(hand.get("size", 1) or self._dice.randint(1, 4))]
        while cards[-1] not in hand.get("endings", cards):
            cards.append(self._pile.pop())
        return cards

    def _round(self) -> Round:
        dice = self._dice
        cards = [self._drawn(hand) for hand in self.hands]
        order = [side for side, hand in enumerate(cards) for _ in hand]
        if dice.chance(0.5):
            dice.shuffle(order)
        steps = [
            dice.uniform(150, 220) if dice.chance(0.4) or len(hand) > 3 else dice.uniform(320, 350) for hand in cards
        ]
        lefts = [-1080, 290] if len(cards) == 2 else [-700]
        level = dice.uniform(0, 400)
        paths: list[Path] = []
        for number, side in enumerate(order):
            if paths and self.hands[0].get("putBack"):
                self._time += dice.uniform(0.6, 1)
                self._sweep([paths.pop()])
                self._time += dice.uniform(1, 2)
            elif paths and dice.chance(0.25):
                self._fidget(dice.choice(paths))
            place = order[:number].count(side)
            path, still = self._lay(cards[side][place], self._near((lefts[side] + place * steps[side], level), 12))
            paths.append(path)
            if self.hands[0].get("putBack") and dice.chance(0.3) and not number:
                self._fidget(path)
        # People wait for the result before they sweep.
        self._time = swept = still + (5.5 if self.hands[0].get("size", 0) is None else 2.5)
        if len(paths) > 2 and len(self._lying) < 2 and dice.chance(0.3):
            left = paths.pop()
            left.go(swept + 0.25, swept + 0.8, self._near((0, -680), 40))
            self._lying.append(left)
        self._sweep(paths)
        self._time += dice.uniform(1, 2) if self.hands[0].get("putBack") else dice.uniform(0, 0.8)
        return Round(cards, still, swept, self._time)

    def _drawing(self, time: float) -> Pixels:
        canvas = Canvas(self._table)
        for card, path in self._cards:
            if (place := path.at(time)) is not None:
                canvas.cover(card.sprite, self._view @ place)
        for place in (path.at(time) for path in self._arms):
            if place is not None:
                arm = place @ zoom(4, 4) @ move(0, 290)
                canvas.cover(self._shadow, self._view @ move(170, -90) @ arm)
                canvas.cover(self._arm, self._view @ arm)
        return canvas.picture

    def frame(self, time: float) -> Pixels:
        """With blur from motion, a camera's noise and drifting exposure, and perhaps its shake."""
        picture = self._drawing(time)
        if any(path.stops[0][0] < time < path.stops[-1][0] for path in self._arms):
            picture = pixels(cv2.addWeighted(picture, 0.5, self._drawing(time - 0.012), 0.5, 0))
        if self._shake:
            shift = move(self._shake * math.sin(2.3 * time), self._shake * math.sin(3.1 * time + 1))
            picture = pixels(cv2.warpAffine(picture, shift[:2], SIZE, borderMode=cv2.BORDER_REFLECT))
        light, row = self._light * (1 + 0.06 * math.sin(0.7 * time)), round(997 * time) % 64
        return pixels(cv2.addWeighted(picture, light, self._noise[row : row + SIZE[1]], 1, 0, dtype=cv2.CV_8U))
