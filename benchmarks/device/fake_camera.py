"""A video file for Chromium's fake camera, whose picture can be changed while it plays."""

from pathlib import Path

import cv2
import numpy as np

from benchmarks.chromium import camera_playing
from recognizer.pixels import Pixels
from recognizer.training.drawing.canvas import Canvas, move, zoom
from recognizer.training.drawing.ink import Dice
from recognizer.training.plain import draw_card, draw_felt


class FakeCamera:
    """Chromium reads each frame from the file as it is due, so a slow machine misses no scene."""

    def __init__(self, folder: Path, size: tuple[int, int] = (640, 480), frames: int = 1) -> None:
        self._file, self._size, self._frames = folder / "camera.y4m", size, frames
        self._file.touch()
        self.show()
        self.arguments = camera_playing(self._file)

    def show(self, left: str = "", right: str = "") -> None:
        """Up to two cards on each side of a felt, with a camera's noise."""
        width, height = self._size
        canvas = Canvas(draw_felt(self._size, Dice(0)))
        scale = min(width, height) / 1300
        for start, cards in (((0.14, 0.2), left), ((0.67, 0.75), right)):
            for place, code in enumerate(cards.split()):
                x, y = (start[0] + 0.19 * place, 0.55) if width > height else (0.3 + 0.35 * place, start[1])
                canvas.lay(draw_card(code), move(x * width, y * height) @ zoom(scale, scale))
        frames = b"".join(b"FRAME\n" + _noisy(canvas.picture, seed) for seed in range(self._frames))
        with self._file.open("r+b") as file:
            file.write(f"YUV4MPEG2 W{width} H{height} F6:1 Ip A1:1 C420jpeg\n".encode() + frames)


def _noisy(picture: Pixels, seed: int) -> bytes:
    planes = cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420)
    noise = np.random.default_rng(seed).integers(-4, 5, planes.shape, np.int16)
    return cv2.add(planes, noise, dtype=cv2.CV_8U).tobytes()
