"""Finds how confident a reading must be to be called sure, by scanning scenes whose cards are known."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from tqdm import trange

from recognizer import FoundCard, Recognizer
from recognizer.classes import CODES, JOKER, SUITS
from recognizer.frames import Frame
from recognizer.pixels import Pixels
from recognizer.training.camera import Camera
from recognizer.training.drawing.art import Art
from recognizer.training.drawing.ink import Dice
from recognizer.training.drawing.scenes import CORNERS, KIND, SEEN, SUIT, Dealer, Scene

_SIZE = 640
_WRONG_WHEN_SURE = 0.001
_LOWEST, _HIGHEST = 0.9, 0.999


def trial_photos(art: Art, count: int, seed: int) -> Iterator[tuple[Pixels, Scene]]:
    """Photographs of decks that training never saw, with their labels."""
    torch.manual_seed(seed)
    dice, dealer, camera = Dice(seed), Dealer(art, f"trial {seed}", _SIZE), Camera(_SIZE, torch.device("cpu"))
    for _ in trange(count, desc="Calibrating"):
        scene = dealer.scene(dice.spread(90, 450))
        clean = torch.from_numpy(scene.picture).permute(2, 0, 1)[None]
        photo = camera.photograph(clean, torch.tensor([float(scene.card_height)]))
        yield photo[0].permute(1, 2, 0).byte().contiguous().numpy(), scene


def _is_right(found: FoundCard, scene: Scene) -> bool:
    """Whether its index lies on a card of that name."""
    point = complex(*found.index) * _SIZE
    for row in scene.cards[(scene.cards[:, SEEN] > 0) & (scene.cards[:, KIND] < JOKER)]:
        place = Frame.of(row[CORNERS].copy().view(np.complex64).tolist()).within(point)
        if CODES[int(row[KIND] * len(SUITS) + row[SUIT])] == found.card and abs(place) < 1.6:
            return True
    return False


def threshold(readings: list[tuple[float, bool]]) -> float:
    """The lowest confidence above which few enough of these readings, each marked right or not, were wrong."""
    lowest, wrong = _HIGHEST, 0
    for count, (confidence, right) in enumerate(sorted(readings, reverse=True), start=1):
        wrong += not right
        if wrong <= _WRONG_WHEN_SURE * count:
            lowest = confidence
    return min(max(lowest, _LOWEST), _HIGHEST)


def calibrate(models: Path, art: Art, scenes: int, seed: int) -> float:
    """Write the models' `calibration.json`, and return the confidence that it asks for."""
    path = models / "calibration.json"
    path.write_text(json.dumps({"sure_above": 0}))
    recognizer = Recognizer(models)
    readings = [
        (found.confidence, _is_right(found, scene))
        for photo, scene in trial_photos(art, scenes, seed)
        for found in recognizer.scan(photo).cards
        if found.sure
    ]
    sure_above = round(threshold(readings), 4)
    path.write_text(json.dumps({"sure_above": sure_above, "scenes": scenes, "readings": len(readings)}) + "\n")
    return sure_above
