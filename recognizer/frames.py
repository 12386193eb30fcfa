"""Where something lies in a picture. Points are complex numbers, x + yj, in pixels, with y running down."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

UNIT_SQUARE = (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)
"""Clockwise from the top left."""


def _cross(first: complex, second: complex) -> float:
    return (first.conjugate() * second).imag


@dataclass(frozen=True)
class Frame:
    """An upright rectangle as the camera sees it: a parallelogram."""

    centre: complex
    right: complex
    """From the centre to the middle of its right side."""
    down: complex

    @classmethod
    def of(cls, corners: Sequence[complex]) -> "Frame":
        a, b, c, d = corners
        return cls((a + b + c + d) / 4, (b - a + c - d) / 4, (d - a + c - b) / 4)

    @property
    def corners(self) -> tuple[complex, ...]:
        return tuple(self.at(corner) for corner in UNIT_SQUARE)

    @cached_property
    def size(self) -> float:
        """The side of a square of the same area."""
        return 2 * math.sqrt(abs(_cross(self.right, self.down)))

    @cached_property
    def _quarter_area(self) -> float:
        return max(self.size**2 / 4, 1e-6)

    def at(self, local: complex) -> complex:
        """The picture's point for one measured so that the frame's corners are at 1 and -1."""
        return self.centre + local.real * self.right + local.imag * self.down

    def within(self, point: complex) -> complex:
        """The inverse of `at`."""
        offset = (point - self.centre).conjugate() / self._quarter_area
        return complex((offset * self.down).imag, -(offset * self.right).imag)

    def alignment(self, other: "Frame") -> float:
        """1 if the other stands the same way up, 0 if it lies across, and -1 if it is upside down."""
        return (self.down.conjugate() * other.down).real / max(abs(self.down * other.down), 1e-6)

    def turned(self) -> "Frame":
        return Frame(self.centre, -self.right, -self.down)

    def enlarged(self, factor: float, origin: complex = 0) -> "Frame":
        """The same frame in a picture `factor` times as large, in which this one's corner lies at `origin`."""
        half_pixel = 0.5 + 0.5j
        return Frame((self.centre + half_pixel) * factor - half_pixel + origin, self.right * factor, self.down * factor)
