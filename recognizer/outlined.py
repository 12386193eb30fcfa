"""A picture with what was found drawn on it."""

import cv2
import numpy as np

from recognizer.pixels import Pixels
from recognizer.scan import Outline, Point, Scan

_SURE, _DOUBTFUL, _UNREAD, _INK = (140, 220, 110), (60, 190, 255), (120, 120, 255), (20, 20, 20)
_FONT = cv2.FONT_HERSHEY_DUPLEX


def outlined(picture: Pixels, scan: Scan) -> Pixels:
    """A copy with each card outlined and named: green if sure, amber with a `?` if not, and red if unread."""
    drawn = picture.copy()
    marks = [(outline, "?", _UNREAD) for outline in scan.unread]
    marks += [
        (found.outline, found.card, _SURE) if found.sure else (found.outline, f"{found.card}?", _DOUBTFUL)
        for found in scan.cards
    ]
    size = np.array(picture.shape[1::-1])
    stroke = max(1, round(size.max() / 400))
    for outline, _, colour in marks:
        cv2.polylines(drawn, [np.rint(outline * size).astype(np.int32)], True, colour, stroke, cv2.LINE_AA)
    for outline, name, colour in marks:
        _label(drawn, name, _label_place(outline), colour)
    return drawn


def _label_place(outline: Outline) -> Point:
    """Below the top left index, which it must not hide, and on the edge that shows in a fan."""
    (top_x, top_y), (bottom_x, bottom_y) = outline[0], outline[-1]
    return 0.6 * top_x + 0.4 * bottom_x, 0.6 * top_y + 0.4 * bottom_y


def _label(picture: Pixels, text: str, place: Point, colour: tuple[int, int, int]) -> None:
    height, width = picture.shape[:2]
    scale = max(0.4, max(width, height) / 1500)
    weight, margin = max(1, round(scale)), round(5 * scale)
    (text_width, text_height), _ = cv2.getTextSize(text, _FONT, scale, weight)
    left = max(margin, min(round(place[0] * width), width - text_width - margin))
    base = max(text_height + margin, min(round(place[1] * height), height - margin))
    corners = (left - margin, base - text_height - margin), (left + text_width + margin, base + margin)
    cv2.rectangle(picture, *corners, colour, cv2.FILLED)
    cv2.putText(picture, text, (left, base), _FONT, scale, _INK, weight, cv2.LINE_AA)
