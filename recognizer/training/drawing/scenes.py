"""Scenes to learn from: invented decks in fans, rows, columns and heaps, with everything in them labelled.

A scene is clean; `camera.photograph` spoils it afterwards.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from recognizer.classes import NOTHING, RANKS, SUITS
from recognizer.pixels import Pixels
from recognizer.training.drawing.art import Art
from recognizer.training.drawing.canvas import Canvas, Card, Matrix, Sprite, draw_finger, mapped, move, turn, zoom
from recognizer.training.drawing.decks import HEIGHT, invent_deck
from recognizer.training.drawing.faces import draw_giant, draw_suited, draw_unindexed
from recognizer.training.drawing.foreign import draw_foreign
from recognizer.training.drawing.ink import Dice, filled, shade
from recognizer.training.drawing.jokers import draw_joker
from recognizer.training.drawing.strangers import draw_back, draw_banknote, draw_stranger
from recognizer.training.drawing.surfaces import draw_surface, view_of

MOST_INDICES = 56
MOST_CARDS = 40

# The columns of a row of labels, which is all zeros where there is nothing.
CORNERS = slice(0, 8)  # of a card, or of the square round an index
KIND, SUIT = 8, 9
SEEN = 10  # the share of it that shows
OWNER = 11  # the row of an index's card
COLUMNS = 12

_UNIT_SQUARE = np.array([[-1.0, -1], [1, -1], [1, 1], [-1, 1]])
_CARD_PROBES = np.array([(x, y) for x in np.linspace(-0.85, 0.85, 5) for y in np.linspace(-0.88, 0.88, 6)])
_INDEX_PROBES = np.array([(x, y) for x in (-0.28, 0, 0.28) for y in (-0.88, -0.45, 0, 0.4, 0.75)])
SKINS = [(150, 175, 230), (125, 155, 215), (100, 135, 190), (65, 90, 140), (45, 60, 95)]


class Scene(NamedTuple):
    picture: Pixels
    indices: NDArray[np.float32]
    cards: NDArray[np.float32]
    card_height: np.float32
    """Roughly, in pixels."""


class _Pack(NamedTuple):
    """Some cards of one deck."""

    faces: list[Card]
    back: Card


def _invent_pack(art: Art, dice: Dice) -> _Pack:
    deck = invent_deck(art, dice)
    draw = dice.choices([draw_suited, draw_giant, draw_unindexed, None], [72, 11, 5, 12])[0]
    if draw:
        faces = [draw(deck, rank, dice.randrange(len(SUITS)), art, dice) for rank in dice.sample(range(len(RANKS)), 7)]
        faces += [draw_joker(deck, dice.chance(0.5), art, dice) for _ in range(dice.choice([1, 1, 2]))]
    else:
        faces = [draw_foreign(deck, art, dice) for _ in range(7)]
    if dice.chance(0.5):
        faces.append(draw_stranger(deck, art, dice))
    if dice.chance(0.2):
        faces.append(draw_banknote(art, dice))
    shadow = dice.triangular(0.08, 1, 0.35), dice.choice([5, 7, 11, 17, 27])
    return _Pack([Card.of(face, *shadow) for face in faces], Card.of(draw_back(deck, art, dice), *shadow))


def _fan(dice: Dice, count: int, exposed: float) -> Iterator[Matrix]:
    pivot = dice.uniform(-130, 0), HEIGHT * dice.uniform(0.35, 0.9)
    step = exposed / (pivot[1] + HEIGHT * 0.33)
    angle = -step * count / 2
    for _ in range(count):
        yield move(*pivot) @ turn(angle) @ move(-pivot[0], dice.gauss(0, 9) - pivot[1])
        angle += step * dice.uniform(0.8, 1.3)


def _line(dice: Dice, count: int, step: tuple[float, float], untidy: float) -> Iterator[Matrix]:
    for number in range(count):
        along = number - (count - 1) / 2 + dice.gauss(0, 0.05)
        x, y = (along * part + dice.gauss(0, 60 * untidy) for part in step)
        yield move(x, y) @ turn(dice.gauss(0, untidy))


def _arrangement(dice: Dice, most: int, card: Card) -> list[Matrix]:
    """Where a group of such cards lie, in a card's pixels, bottom card first."""
    count = dice.randint(2, most)
    mark = card.face.marks[0] if card.face.marks else None
    exposed = (mark.x + 0.25 * mark.span if mark else 50) * dice.spread(0.95, 2.6)
    drop = (mark.y + mark.span / 2 if mark else 100) * dice.uniform(0.85, 1.7)
    manner = dice.choices(["single", "fan", "ribbon", "column", "row", "heap", "pile"], [20, 22, 8, 12, 22, 12, 4])[0]
    if manner == "single":
        return [np.eye(3)]
    if manner == "fan":
        return list(_fan(dice, count, exposed))
    if manner == "heap":
        spots = [move(dice.gauss(0, 190), dice.gauss(0, 190)) for _ in range(min(count, 5))]
        return [spot @ turn(dice.uniform(0, math.tau)) for spot in spots]
    if manner == "row":
        step = 2 * card.sprite.half_size[0] * dice.uniform(1, 1.4)
        return list(_line(dice, min(count, 5), (step, 0), dice.spread(0.01, 0.2)))
    steps = {"ribbon": (exposed * 1.1, dice.gauss(0, 15)), "column": (dice.gauss(0, 10), drop), "pile": (4, 3)}
    return list(_line(dice, count, steps[manner], dice.spread(0.01, 0.07)))


def _viewpoint(dice: Dice, size: int, card_height: float, heading: float) -> Matrix:
    """From the table, in a card's pixels, to the picture."""
    scale = card_height / HEIGHT
    squash = dice.uniform(0.9, 1) if dice.chance(0.5) else dice.uniform(0.38, 0.95)
    recede = np.eye(3)
    recede[2, 1] = (1.03 - squash) * dice.uniform(0, 1.1) / max(size, card_height)
    return move(size / 2, size / 2) @ turn(heading) @ recede @ zoom(scale, scale * squash)


def _share_seen(canvas: Canvas, owner: int, points: NDArray[np.float64]) -> float:
    x, y = np.rint(points).astype(int).T
    height, width = canvas.owners.shape
    inside = (x >= 0) & (y >= 0) & (x < width) & (y < height)
    return np.count_nonzero(canvas.owners[y[inside], x[inside]] == owner) / len(points)


def _labels(canvas: Canvas) -> tuple[list[list[float]], list[list[float]]]:
    """Rows for the indices that show, and for the faces that they belong to or that show themselves."""
    indices: list[list[float]] = []
    cards: list[list[float]] = []
    for owner, (card, place) in enumerate(canvas.cards, start=1):
        face, half_size, before = card.face, card.sprite.half_size, len(indices)
        if face.kind == NOTHING:
            continue
        for mark in face.marks:
            half = -mark.span / 2 if mark.turned else mark.span / 2
            centre = np.array([mark.x, mark.y]) - half_size
            seen = _share_seen(canvas, owner, mapped(place, centre + half * _INDEX_PROBES))
            if seen > 0.25:
                corners = mapped(place, centre + half * _UNIT_SQUARE)
                indices.append([*corners.ravel(), face.kind, face.suit, seen, len(cards)])
        seen = _share_seen(canvas, owner, mapped(place, half_size * _CARD_PROBES))
        if seen > 0.25 or len(indices) > before:
            cards.append([*mapped(place, half_size * _UNIT_SQUARE).ravel(), face.kind, face.suit, max(seen, 0.01), 0])
    return indices, cards


def _padded(rows: list[list[float]], count: int) -> NDArray[np.float32]:
    table = np.zeros((count, COLUMNS), np.float32)
    table[: len(rows)] = np.reshape(rows, (-1, COLUMNS))
    return table


class Dealer:
    """Draws scenes without end. Decks and tables are slow to draw, so each serves in a few scenes."""

    def __init__(self, art: Art, seed: int | str, size: int) -> None:
        self._art, self._dice, self._size = art, Dice(seed), size
        self._packs: list[_Pack] = []
        self._surfaces: list[Pixels] = []
        skins = [shade(self._dice.near(skin, 12), self._dice.uniform(0.8, 1.1)) for skin in SKINS * 6]
        self._fingers = [draw_finger(self._dice, skin) for skin in skins]

    def scene(self, card_height: float | None = None) -> Scene:
        dice = self._dice
        if not self._packs or dice.chance(0.4):
            self._packs = [*self._packs[-40:], _invent_pack(self._art, dice)]
        if not self._surfaces or dice.chance(0.3):
            self._surfaces = [*self._surfaces[-40:], draw_surface(self._art, dice, 448)]
        if card_height is None:
            card_height = dice.spread(*dice.choices([(30, 50), (50, 110), (110, 360), (360, 800)], [3, 21, 65, 11])[0])
        while True:
            canvas = self._compose(card_height)
            indices, cards = _labels(canvas)
            if len(indices) <= MOST_INDICES and len(cards) <= MOST_CARDS:
                labels = _padded(indices, MOST_INDICES), _padded(cards, MOST_CARDS)
                return Scene(canvas.picture, *labels, np.float32(card_height))

    def _compose(self, card_height: float) -> Canvas:
        dice, size = self._dice, self._size
        if card_height > 110 and dice.chance(0.06):
            return self._cropped_card(min(card_height, 0.9 * size))
        canvas = Canvas(view_of(dice.choice(self._surfaces), dice, size))
        heading = dice.uniform(0, math.tau)
        view = _viewpoint(dice, size, card_height, heading)
        room, square_on = size / card_height, dice.chance(0.25)
        for _ in range(0 if dice.chance(0.04) else dice.randint(1 + (room > 2), min(6, math.ceil(1.3 * room)))):
            reach = HEIGHT * max(0.15, (room - 0.8) / 2)
            spot = move(dice.uniform(-reach, reach), dice.uniform(-reach, reach))
            angle = dice.gauss(0, 0.06) - heading if square_on else dice.uniform(0, math.tau)
            self._lay_group(canvas, view @ spot @ turn(angle), most=dice.choice([3, 5, 7, 13]))
        return canvas

    def _cropped_card(self, card_height: float) -> Canvas:
        """A scan or a tight crop, in which the card's edges do not show: its paper seems to go on for ever."""
        dice, size = self._dice, self._size
        face = dice.choice(dice.choice(self._packs).faces).face
        canvas, scale = Canvas(filled(size, size, tuple(face.picture[HEIGHT // 2, 1].tolist()))), card_height / HEIGHT
        place = move(size / 2, size / 2) @ turn(dice.gauss(0, 0.02)) @ zoom(scale * dice.uniform(0.9, 1.3), scale)
        canvas.lay(Card.of(face, dice.uniform(0, 0.1), 5), place)
        return canvas

    def _lay_group(self, canvas: Canvas, spot: Matrix, most: int) -> None:
        dice = self._dice
        pack = dice.choice(self._packs)
        if dice.chance(0.04):
            canvas.lay(pack.back, spot @ move(40, 130) @ turn(dice.gauss(0, 0.3)))
            peeked = dice.choice(pack.faces).peeked(dice)
            for number in range(dice.randint(1, 2)):
                canvas.lay(peeked, spot @ move(75 * number, 0) @ zoom(1, dice.uniform(0.6, 1)))
            return
        places = _arrangement(dice, most, pack.faces[0])
        face_down = dice.randint(1, len(places)) if dice.chance(0.14) else 0
        for number, place in enumerate(places):
            card = pack.back if number < face_down else dice.choice(pack.faces)
            warp = np.eye(3)  # no card lies quite flat
            warp[2, :2] = dice.gauss(0, 6e-5), dice.gauss(0, 6e-5)
            canvas.lay(card, spot @ place @ warp @ turn(dice.choice([0, 0, math.pi])), dice.uniform(0.95, 1.02))
        finger: Sprite = dice.choice(self._fingers)
        for _ in range(dice.choice([1, 1, 2, 3]) if dice.chance(0.22) else 0):
            hold = turn(dice.gauss(0, 0.9)) @ move(dice.gauss(0, 50), dice.uniform(230, 400)) @ turn(dice.gauss(0, 0.3))
            canvas.cover(finger, spot @ places[-1] @ hold)
