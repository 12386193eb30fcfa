"""An ONNX model on OpenCV."""

from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from recognizer.pixels import Pixels


class Network:
    """Loaded on use. Not to be shared between threads, since OpenCV keeps each run's buffers in it."""

    def __init__(self, model: Path) -> None:
        self._model = model

    @cached_property
    def _loaded(self) -> cv2.dnn.Net:
        # OpenCV cannot open every path that Python can.
        return cv2.dnn.readNetFromONNX(np.fromfile(self._model, np.uint8))

    def run(self, pictures: list[Pixels], *outputs: str) -> list[NDArray[np.float32]]:
        """The named outputs, or else the only one, each with a row for each picture."""
        self._loaded.setInput(cv2.dnn.blobFromImages(pictures))
        answers = self._loaded.forward(outputs) if outputs else [self._loaded.forward()]
        return [np.asarray(answer, np.float32) for answer in answers]

    def unload(self) -> None:
        """OpenCV's buffers stay as large as the largest run needed, and only this frees them."""
        self.__dict__.pop("_loaded", None)
