"""A picture kept at halving sizes, so that any part can be had at any scale quickly and without aliasing."""

import math

import cv2
import numpy as np

from recognizer.classes import View
from recognizer.frames import Frame
from recognizer.pixels import Pixels

Region = tuple[int, int, int, int]
"""Left, top, right and bottom."""


class Pyramid:
    def __init__(self, picture: Pixels) -> None:
        self.height, self.width = picture.shape[:2]
        self._levels = [picture]

    def _level(self, scale: float) -> tuple[Pixels, int]:
        """The smallest level that has at least this scale, and by how much it is shrunk."""
        number = max(0, min(math.floor(-math.log2(scale)), int(math.log2(min(self.width, self.height)))))
        while len(self._levels) <= number:
            last = self._levels[-1]
            even = last[: len(last) // 2 * 2, : last.shape[1] // 2 * 2]
            halved = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            self._levels.append(np.asarray(halved, np.uint8))
        return self._levels[number], 2**number

    def _sample(self, frame: Frame, width: int, height: int, scale: float) -> Pixels:
        """Pixels one `right` and one `down` apart, round the frame's centre."""
        level, shrunk = self._level(scale)
        frame = frame.enlarged(1 / shrunk)
        origin = frame.at(complex(1 - width, 1 - height) / 2)
        matrix = np.array([frame.right, frame.down, origin])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        sampled = cv2.warpAffine(
            level, np.array([matrix.real, matrix.imag]), (width, height), flags=flags, borderMode=cv2.BORDER_REPLICATE
        )
        return np.asarray(sampled, np.uint8)

    def region(self, region: Region, scale: float, step: int = 1) -> Pixels:
        """A part at the given scale, extended right and down to a multiple of `step`."""
        left, top, right, bottom = region
        width, height = (math.ceil(side * scale / step) * step for side in (right - left, bottom - top))
        centre = complex(left + width / scale / 2 - 0.5, top + height / scale / 2 - 0.5)
        return self._sample(Frame(centre, 1 / scale, 1j / scale), width, height, scale)

    def crop(self, frame: Frame, view: View) -> Pixels:
        """A frame seen upright. As in training, it is taken at twice the size and then halved."""
        steps = Frame(
            frame.centre, frame.right * view.reach_across / view.width, frame.down * view.reach_down / view.height
        )
        large = self._sample(steps, 2 * view.width, 2 * view.height, 1.4 / max(steps.size, 1e-3))
        return np.asarray(cv2.resize(large, (view.width, view.height), interpolation=cv2.INTER_AREA), np.uint8)
