"""How much a place in a picture looks like a taught card, in its drawing and in its colours."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from recognizer.pixels import Pixels
from recognizer.scan import Outline, Point

Array = NDArray[Any]

WHOLE = ((0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0))
"""The outline of a picture that is all card."""
# Cards are compared as thumbnails of this size, whatever their proportions.
WIDTH, HEIGHT = 64, 96
_CORNERS = np.array([(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)], np.float32) - 0.5
# The rim is left out, since the table shows there.
_INSIDE = np.pad(np.ones((HEIGHT - 8, WIDTH - 8), bool), 4)
_WINDOW = (7, 7)
_INKED = 0.002
_AGREES = 0.5
_FAINT_COLOUR = 0.02
_SNUG = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 15, 0.002)


def fitted(picture: Pixels, longest: int) -> Pixels:
    """The picture with its longer side at this length."""
    scale = longest / max(picture.shape[:2])
    size = [max(1, round(side * scale)) for side in picture.shape[1::-1]]
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR))


def corners_in(picture: Pixels, outline: Outline | Array) -> Array:
    """An outline in a picture's pixels."""
    return np.asarray(np.array(outline) * picture.shape[1::-1] - 0.5, np.float32)


def straightened(picture: Pixels, outline: Outline | Array, size: tuple[int, int]) -> Pixels:
    """What lies within an outline, upright. It is taken at three times the size and shrunk, against aliasing."""
    large = (3 * size[0], 3 * size[1])
    corners = np.array([(0, 0), (large[0], 0), large, (0, large[1])], np.float32) - 0.5
    matrix = cv2.getPerspectiveTransform(corners_in(picture, outline), corners)
    warped = cv2.warpPerspective(picture, matrix, large, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(cv2.resize(warped, size, interpolation=cv2.INTER_AREA))


def mapped(points: Array, matrix: Array) -> Array:
    return np.asarray(cv2.perspectiveTransform(points.reshape(-1, 1, 2).astype(np.float32), matrix)).reshape(-1, 2)


def face_at(picture: Pixels, outline: Outline | Array) -> Pixels:
    """What lies within an outline, at the size at which cards are compared."""
    return straightened(picture, outline, (WIDTH, HEIGHT))


class Thumbnail:
    """A card's face with the light taken out: its paper is white, however dim or yellow the lamp."""

    def __init__(self, face: Pixels) -> None:
        small = cv2.GaussianBlur(face.astype(np.float32), (0, 0), 0.8)
        inner = small[_INSIDE]
        brightness = inner.sum(axis=1)
        paper = inner[brightness >= np.percentile(brightness, 85)].mean(axis=0)
        balanced = small / np.maximum(paper, 1)
        self.grey: Array = balanced.mean(axis=2)
        self.colour: Array = balanced[..., ::2] - balanced[..., 1:2]
        self.detail: Array = self.grey - cv2.GaussianBlur(self.grey, (0, 0), 4)

    def gist(self) -> Array:
        """A unit vector so coarse that it bears a rough outline."""
        coarse = cv2.resize(self.grey[6:-6, 6:-6], (8, 12), interpolation=cv2.INTER_AREA).ravel()
        coarse = coarse - coarse.mean()
        return np.asarray(coarse / max(float(np.linalg.norm(coarse)), 1e-6))


@dataclass(frozen=True)
class Likeness:
    outline: Array
    agrees: Array
    """For each pixel of the thumbnail, whether the drawings are the same there."""
    evidence: Array
    """Some points of the picture at which the taught drawing shows."""
    seen: float
    """The share of the taught drawing that shows."""
    unlike: float
    """The share of either drawing that the other lacks."""
    tint: float
    """From 0, where what shows has the taught colours, to about 1, where some of it has quite others."""

    def places_of(self, points: Point | Array) -> Array:
        """Where points of the picture lie on the card, from 0 to 1 across and down."""
        matrix = cv2.getPerspectiveTransform(self.outline.astype(np.float32), np.array(WHOLE, np.float32))
        return mapped(np.array(points), matrix)

    def covers(self, point: Point) -> bool:
        return bool(np.all(np.abs(self.places_of(point) - 0.5) < 0.5))

    def shows_at(self, points: Point | Array) -> bool:
        """Whether it is this card that shows at most of these points, and not the table or something lying on it."""
        places = self.places_of(points)
        columns, rows = (places[np.all(np.abs(places - 0.5) < 0.5, axis=1)] * (WIDTH, HEIGHT)).astype(int).T
        return bool(self.agrees[rows, columns].sum() > len(places) / 2)


def likeness(taught: Thumbnail, picture: Pixels, outline: Array) -> Likeness:
    shown = Thumbnail(face_at(picture, outline))
    ours, theirs = taught.detail, shown.detail
    theirs = theirs * np.clip(ours[_INSIDE].std() / max(theirs[_INSIDE].std(), 1e-6), 0.5, 2.5)
    our_ink, their_ink, shared = (cv2.blur(product, _WINDOW) for product in (ours**2, theirs**2, ours * theirs))
    agreement = (2 * shared + _INKED) / (our_ink + their_ink + _INKED)
    agrees, inked = agreement > _AGREES, _INSIDE & (our_ink > _INKED)
    either = inked | (_INSIDE & (their_ink > _INKED))
    places = np.argwhere(inked & agrees)[::7, ::-1]
    return Likeness(
        outline,
        agrees,
        mapped(places, _onto(outline)) if len(places) else outline,
        seen=float((inked & agrees).sum() / max(1, inked.sum())),
        unlike=float((either & ~agrees).sum() / max(1, either.sum())),
        tint=_tint(taught.colour, shown.colour, inked & agrees),
    )


def _onto(outline: Array) -> Array:
    """The mapping from a thumbnail's pixels to the picture."""
    return cv2.getPerspectiveTransform(_CORNERS, outline.astype(np.float32))


def _tint(ours: Array, theirs: Array, where: Array) -> float:
    """Taken where the colours differ most, since two Jokers may differ only in their lettering."""
    if not where.any():
        return 1
    difference = cv2.blur(((ours - theirs) ** 2).sum(axis=2), _WINDOW)
    strength = cv2.blur((ours**2 + theirs**2).sum(axis=2), _WINDOW)
    return float(np.percentile((difference / (strength + _FAINT_COLOUR))[where], 95))


def snugged(taught: Thumbnail, picture: Pixels, outline: Array) -> Array:
    """A rough outline, moved to where the taught drawing fits best. It stays as it is if that fits nowhere near."""
    for blur in (9, 1):
        shown, nudge = Thumbnail(face_at(picture, outline)), np.eye(3, dtype=np.float32)
        try:
            _, found = cv2.findTransformECC(
                taught.grey, shown.grey, nudge, cv2.MOTION_HOMOGRAPHY, _SNUG, _INSIDE.astype(np.uint8), blur
            )
        except cv2.error:
            break
        corners = mapped(_CORNERS, found)
        if not np.abs(corners - _CORNERS).max() < WIDTH / 3:
            break
        outline = mapped(corners, _onto(outline))
    return outline
