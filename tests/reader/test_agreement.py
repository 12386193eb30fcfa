"""The browser's reader against the Python that it follows, on drawn scenes."""

import gzip
from io import BytesIO

import cv2
import numpy as np
import pytest

from recognizer import Recognizer
from recognizer.classes import CODES
from recognizer.network import Network
from recognizer.pictures import read_picture
from recognizer.recognizer import MODELS
from recognizer.training.drawing.art import plain_art
from recognizer.training.drawing.scenes import Dealer
from recognizer.training.plain import draw_rows, draw_table

HAND = ["KH", "10C", "6D", "RJ"]
SCENES = 40
REGENERATE = "Run `python -m tools.reader`."


@pytest.fixture(scope="module")
def recognizer():
    return Recognizer()


@pytest.fixture(scope="module")
def tool():
    pytest.importorskip("onnx")
    return pytest.importorskip("tools.reader")


def words(scan):
    return [found.card + ("" if found.sure else "?") for found in scan.cards] + ["unread"] * len(scan.unread)


def places(scan):
    return np.ravel([*(found.outline for found in scan.cards), *scan.unread])


def test_from_the_same_answers_of_the_networks_both_give_the_same_scan(reader, recognizer, monkeypatch):
    """Fans, heaps, backs and clutter, where a last digit of the networks' own could tip a doubtful card either way."""
    runs, run = [], Network.run

    def recorded(network, pictures, *outputs):
        answers = run(network, pictures, *outputs)
        runs.append(dict(zip(outputs or ["answers"], map(np.copy, answers), strict=True)))
        return answers

    monkeypatch.setattr(Network, "run", recorded)
    dealer, seen = Dealer(plain_art(), 0, 384), []
    for number in range(SCENES):
        runs.clear()
        picture = dealer.scene().picture
        picture = picture if number % 5 else cv2.flip(picture, 1)
        expected = recognizer.scan(picture)
        scan = reader.replay(picture, runs)
        assert words(scan) == words(expected), f"scene {number}"
        assert places(scan) == pytest.approx(places(expected), abs=1e-6)
        for found, wanted in zip(scan.cards, expected.cards, strict=True):
            assert found.confidence == pytest.approx(wanted.confidence, abs=1e-6)
            assert found.index == pytest.approx(wanted.index, abs=1e-6)
            assert found.choices[0] == wanted.choices[0]
        seen += words(scan)
    assert len(seen) > 2 * SCENES
    assert "unread" in seen and any(word.endswith("?") for word in seen)


def far_away():
    picture = draw_rows([], size=(2000, 1500))
    picture[600:800, 1300:1770] = draw_table(HAND, size=(470, 200))
    return picture


PICTURES = {
    "a quarter of the pack": lambda: draw_rows([CODES[0:52:9], CODES[3:54:7]]),
    "small cards": far_away,
    "upside down": lambda: draw_table(HAND, size=(901, 377))[::-1, ::-1],
    "mirrored": lambda: draw_table(HAND, size=(901, 377))[:, ::-1],
    "dark": lambda: draw_table(HAND) // 6,
    "blurred": lambda: cv2.GaussianBlur(draw_table(["KH", "9C"], size=(640, 480)), (0, 0), 11),
    "far": lambda: draw_table(HAND[:3], size=(220, 165)),
    "one pixel": lambda: np.full((1, 1, 3), 128, np.uint8),
    "a strip": lambda: np.full((3, 2000, 3), 128, np.uint8),
}


@pytest.mark.parametrize("name", PICTURES)
def test_with_its_own_pixels_and_networks_it_reads_the_same(reader, recognizer, name):
    picture = PICTURES[name]()
    scan, expected = reader.scan(picture), recognizer.scan(picture)
    assert (words(scan), scan.advice) == (words(expected), expected.advice)
    # A last digit decides which way up an exactly upright card is read, and its corners differ a little each way.
    gaps = np.abs(places(scan) - places(expected))
    assert np.all(gaps < 0.02)
    assert np.count_nonzero(gaps > 0.005) <= 8, "more than one card's corners"


def test_a_frame_of_video_is_read_the_same(reader, recognizer):
    picture = draw_table(HAND, size=(800, 600))
    assert words(reader.scan(picture, quick=True)) == words(recognizer.scan(picture, quick=True))


@pytest.mark.parametrize("spoiled", [None, "finder", "indexReader", "cardReader"])
def test_the_known_card_fails_when_any_network_answers_wrongly(reader, tool, spoiled):
    picture = read_picture(BytesIO(gzip.decompress((tool.BUNDLE / "known_card.jpg.gz").read_bytes())))
    assert reader.reads_known_card(picture, spoiled) == (spoiled is None)


def test_its_constants_and_models_are_those_of_the_recogniser(tool):
    assert (tool.READER / "constants.js").read_text(encoding="utf-8") == tool.constants(), REGENERATE
    for model in MODELS.glob("*.onnx"):
        is_current = gzip.decompress((tool.BUNDLE / f"{model.name}.gz").read_bytes()) == tool.for_browsers(model)
        assert is_current, REGENERATE


def test_the_download_is_under_ten_megabytes(tool):
    assert 0 < sum(file.stat().st_size for file in tool.BUNDLE.iterdir()) < 10e6
