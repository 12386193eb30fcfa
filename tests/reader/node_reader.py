"""The browser's reader, run by Node.js, behind the calls of the Python that it follows."""

import json
import subprocess
from base64 import b64decode, b64encode
from dataclasses import asdict
from pathlib import Path

import cv2
import numpy as np

from recognizer import FoundCard, Scan
from recognizer.opening import PictureError


class NodeReader(subprocess.Popen):
    def __init__(self):
        script = Path(__file__).with_name("reader.js")
        super().__init__(["node", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, encoding="utf-8")

    def scan(self, picture, taught=(), *, quick=False):
        return _scan(self._call("scan", picture, list(taught), quick))

    def replay(self, picture, runs):
        """Scan with each run of a network answered from this list."""
        return _scan(self._call("replay", picture, runs))

    def reads_known_card(self, picture, spoiled=None):
        return self._call("readsKnownCard", picture, spoiled)

    def improve(self, taught, scan, picture):
        return _scan(self._call("improve", asdict(scan), picture, list(taught)))

    def cut_out(self, picture, outline=None):
        card = self._call("cutOut", picture, outline)
        rgba = np.frombuffer(b64decode(card["data"]), np.uint8).reshape(card["height"], card["width"], 4)
        return cv2.cvtColor(rgba, cv2.COLOR_RGBA2BGR)

    def _call(self, *call):
        print(json.dumps(call, default=_encoded), file=self.stdin, flush=True)
        reply = json.loads(self.stdout.readline())
        if "error" in reply:
            raise PictureError(reply["error"])
        return reply["answer"]


def _encoded(array):
    """A network's output, or a picture."""
    if array.dtype == np.float32:
        return {"dims": array.shape, "data": b64encode(array.tobytes()).decode()}
    data = b64encode(cv2.cvtColor(array, cv2.COLOR_BGR2RGBA).tobytes()).decode()
    return {"width": array.shape[1], "height": array.shape[0], "data": data}


def _scan(answer):
    cards = tuple(FoundCard(**found) for found in answer["cards"])
    return Scan(cards, tuple(answer["unread"]), tuple(answer["advice"]))
