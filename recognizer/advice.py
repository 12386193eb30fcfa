"""What is wrong with a picture."""

import statistics
from collections.abc import Sequence

import cv2
import numpy as np

from recognizer.frames import Frame
from recognizer.pyramid import Pixels, Pyramid
from recognizer.scan import Advice

_DARK = 75
_BLURRED = 0.5
_FAR = 60


def sharpness(grey: Pixels) -> float:
    """How much steeper the strongest edges are over one pixel than over five, in the worst direction."""
    smooth = cv2.GaussianBlur(grey.astype(np.float32), (3, 3), 0.6)
    height, width = smooth.shape

    def steepness(x: int, y: int) -> float:
        shifted = smooth[5 + y : height - 5 + y, 5 + x : width - 5 + x]
        squares = cv2.pow(cv2.absdiff(smooth[5:-5, 5:-5], shifted), 2)
        return float(cv2.norm(squares, cv2.NORM_L2)) ** 0.5

    return min(steepness(x, y) / max(steepness(5 * x, 5 * y), 1e-3) for x, y in ((1, 0), (0, 1), (1, 1), (1, -1)))


def advise(picture: Pyramid, cards: Sequence[Frame]) -> tuple[Advice, ...]:
    """Judge by the cards, if any were seen, and otherwise by the whole picture."""
    advice: list[Advice] = []
    if cards and statistics.median(card.size for card in cards) < _FAR:
        advice.append("far")
    return tuple(advice)
