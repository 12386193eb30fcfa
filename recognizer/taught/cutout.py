"""Cuts a card out of the picture that it is taught from, so that the table is not learnt with it."""

from collections.abc import Iterator
from itertools import chain

import cv2
import numpy as np

from recognizer.opening import PictureError
from recognizer.pixels import Pixels
from recognizer.recognizer import Recognizer
from recognizer.scan import Outline, Scan
from recognizer.taught.likeness import WHOLE, Array, corners_in, fitted, straightened

_SIDE = 420
# Width over height: tarot is about 0.58 and poker 0.71.
_SCANNED = (0.5, 0.745)
_CAMERAS = (3 / 4, 9 / 16)
_PHOTOGRAPHED = (0.42, 0.92)
_FRAME_SHARE = 0.72
_LEAST_PIXELS = 40
_LEAST_CONTRAST = 4


def cut_out(picture: Pixels, outline: Outline | None = None, *, recognizer: Recognizer | None = None) -> Pixels:
    """The card within an outline, upright and small. With none: the largest card there, or else the whole picture.

    The recognizer, if there is one, finds a card whose edges do not stand out.
    Raises a PictureError if there is too little to learn from.
    """
    picture = fitted(picture, min(3 * _SIDE, max(picture.shape[:2])))
    corners = np.array(_trued(picture, outline) if outline else _outline_of_card(picture, recognizer))
    width, height = _sides(corners_in(picture, corners))
    if min(width, height) < max(_LEAST_PIXELS, max(width, height) / 4):
        raise PictureError("The card is too small in this picture to be learnt. Take it from closer.")
    if width > height:
        corners, width, height = np.roll(corners, 1, axis=0), height, width
    card = straightened(picture, corners, (round(_SIDE * width / height), _SIDE))
    if card.std(axis=(0, 1)).max() < _LEAST_CONTRAST:
        raise PictureError("No card shows in this picture. Lay one face up, in good light.")
    return card


def _trued(picture: Pixels, outline: Outline) -> Outline | Array:
    """The card's own edges, if they show close to a rough outline."""
    small = fitted(picture, 640)
    rough = corners_in(small, outline)
    turns = [np.roll(corners, turn, axis=0) for corners in _shapes_in(small, least=0.005) for turn in range(4)]
    near = [corners for corners in turns if np.abs(corners - rough).max() < 0.15 * min(_sides(rough))]
    return (max(near, key=cv2.contourArea) + 0.5) / small.shape[1::-1] if near else outline


def _outline_of_card(picture: Pixels, recognizer: Recognizer | None) -> Outline | Array:
    small = fitted(picture, 400)
    height, width = small.shape[:2]
    proportion = min(width, height) / max(width, height)
    largest = max(_shapes_in(small, least=0.03), key=cv2.contourArea, default=None)
    is_photo = any(abs(proportion - usual) < 0.003 for usual in _CAMERAS)
    if largest is not None:
        # In a scan, the largest shape is only a frame printed on the card.
        is_frame = cv2.contourArea(largest) > _FRAME_SHARE * width * height
        is_scan = _SCANNED[0] < proportion < _SCANNED[1] and (
            is_frame or (not is_photo and _is_inked_to_its_edges(small))
        )
        return WHOLE if is_scan else (largest + 0.5) / (width, height)
    if not is_photo and proportion < _SCANNED[1]:
        return WHOLE
    scan = recognizer.scan(picture) if recognizer else Scan((), (), ())
    outlines = [*scan.unread, *(found.outline for found in scan.cards)]
    if len(outlines) == 1:
        return _trued(picture, outlines[0])
    if not is_photo or _is_inked_to_its_edges(small):
        return WHOLE
    raise PictureError("The card’s edges do not show. Lay it alone and flat, on something dark and plain.")


def _is_inked_to_its_edges(picture: Pixels) -> bool:
    """A plain margin, with printing close to it on every side."""
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    rim = np.concatenate([grey[3], grey[-4], grey[:, 3], grey[:, -4]])
    rows, columns = np.nonzero(cv2.Canny(grey, 80, 200))
    filled = len(rows) > 0 and min(np.ptp(rows) / grey.shape[0], np.ptp(columns) / grey.shape[1]) > 0.86
    return bool(filled and (np.median(rim) > 0.85 * np.percentile(grey, 95) or np.std(rim) < 8))


def _silhouettes(picture: Pixels) -> Iterator[Array]:
    """What is brighter than the table, and, for a pale table, what is enclosed by edges."""
    soft = cv2.GaussianBlur(picture, (0, 0), 1.2)
    yield cv2.threshold(soft.min(axis=2), 0, 255, cv2.THRESH_OTSU)[1]
    for faintest in (12, 40):
        yield cv2.morphologyEx(cv2.Canny(soft, faintest, 3 * faintest), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))


def _shapes_in(picture: Pixels, least: float) -> Iterator[Array]:
    """The corners, clockwise, of whatever is shaped like a card and takes at least this share of the picture."""
    found = (cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0] for mask in _silhouettes(picture))
    for contour in chain.from_iterable(found):
        area = cv2.contourArea(contour)
        hull = cv2.convexHull(contour)
        if not least < area / picture[..., 0].size < 0.95 or len(hull) < 4:
            continue
        corners = cv2.approxPolyN(hull.astype(np.float32), 4).reshape(4, 2)
        short, long = sorted(_sides(corners))
        if area > 0.93 * cv2.contourArea(corners) and _PHOTOGRAPHED[0] < short / long < _PHOTOGRAPHED[1]:
            clockwise = corners if cv2.contourArea(corners, oriented=True) > 0 else corners[::-1]
            yield np.roll(clockwise, -int(clockwise.sum(axis=1).argmin()), axis=0)


def _sides(corners: Array) -> tuple[float, float]:
    top, right, bottom, left = np.linalg.norm(np.roll(corners, -1, axis=0) - corners, axis=1)
    return float(top + bottom) / 2, float(left + right) / 2
