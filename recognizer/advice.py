"""What is wrong with a picture."""

import statistics
from collections.abc import Sequence

import cv2
import numpy as np

from recognizer.classes import View
from recognizer.frames import Frame
from recognizer.pixels import Pixels
from recognizer.pyramid import Pyramid
from recognizer.scan import Advice

_DARK = 70  # the brightest grey, of 255
_BLURRED = 0.27
_FAR = 70  # a card's size in pixels, at which its index is about 15 high
_CARD_VIEW = View(104, 144, 1.1, 1.1)
_OVERVIEW = 320
_REACH = 5
_SAMPLE = 3


def _sharpness(grey: Pixels) -> float:
    """How much of the strongest edges' rise is over in one pixel, in the worst direction.

    A crisp edge gives over 0.4 and a smear about 0.2. A picture without edges counts as sharp.
    """
    smooth = cv2.GaussianBlur(np.pad(grey, _REACH, mode="edge").astype(np.float32), (3, 3), 0.6)
    height, width = grey.shape

    def rise(x: int, y: int) -> float:
        shifted = smooth[_REACH + y : _REACH + y + height, _REACH + x : _REACH + x + width]
        change = shifted - smooth[_REACH:-_REACH, _REACH:-_REACH]
        return float(np.mean(np.square(np.square(change))) ** 0.25)

    rises = [(rise(x, y), rise(_REACH * x, _REACH * y)) for x, y in ((1, 0), (0, 1), (1, 1), (1, -1))]
    return min((short / long for short, long in rises if long > 4), default=1)


def advise(picture: Pyramid, cards: Sequence[Frame]) -> tuple[Advice, ...]:
    """Judge by the largest cards, if any were seen, and otherwise by the whole picture."""
    views = [picture.crop(card, _CARD_VIEW) for card in sorted(cards, key=lambda card: card.size)[-_SAMPLE:]]
    if not views:
        scale = min(1, _OVERVIEW / max(picture.width, picture.height))
        views = [picture.region((0, 0, picture.width, picture.height), scale)]
    greys = [np.asarray(cv2.cvtColor(view, cv2.COLOR_BGR2GRAY), np.uint8) for view in views]
    far = bool(cards) and statistics.median(card.size for card in cards) < _FAR
    faults: dict[Advice, bool] = {
        "dark": max(float(np.percentile(grey, 99)) for grey in greys) < _DARK,
        "blurred": not far and statistics.median(map(_sharpness, greys)) < _BLURRED,
        "far": far,
    }
    return tuple(fault for fault, found in faults.items() if found)
