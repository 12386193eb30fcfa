"""Taught cards in the browser's reader, on the scenes of the recogniser's own tests."""

import cv2
import numpy as np
import pytest

from recognizer import Scan
from recognizer.opening import PictureError
from recognizer.taught.cutout import cut_out
from recognizer.taught.taught import TaughtDeck
from recognizer.training.plain import draw_table
from tests.reader.test_agreement import words
from tests.recognizer.test_taught import BLACK, FELT, RED, TAROT, face, grey, laid, outline, painting, reading

SUITED = {code: face(code) for code in ("2S", "2C", "3S", "3C", "8H", "8D")}
# What was taught, the faces laid, the general reader's cards and the places that it left unread.
CASES = {
    "Jokers of one drawing": ({"RJ": RED, "BJ": BLACK}, [BLACK, RED], [reading("RJ", 0), reading("RJ", 1)], []),
    "the other Joker": ({"RJ": RED}, [RED, BLACK], [], []),
    "two Jokers just alike": ({"BJ": BLACK}, [BLACK, BLACK], [], []),
    "among others": ({"RJ": RED}, [face("KH"), RED], [reading("KH", 0, sure=True)], [1, 3]),
    "copies, and one reversed": (TAROT, [TAROT["M3"], TAROT["M5"][::-1, ::-1], TAROT["M3"]], [], []),
    "another colouring": (TAROT, [grey(TAROT["M1"])], [], []),
    "tarot that was not taught": (TAROT, [TAROT["M4"], painting(99)], [reading("BJ", 0), reading("RJ", 1)], []),
    "tarot read as a playing card": (TAROT, [TAROT["M4"]], [reading("QS", 0, sure=True)], []),
    "nothing taught lies there": (TAROT | {"RJ": RED}, [painting(98), face("KH"), face("9S")], [], []),
    "an odd deck": (SUITED, [face("8H"), face("3S")], [], [0, 1]),
    "a lookalike in suit": ({"KH": face("KH")}, [face("KD")], [], [0]),
    "a lookalike in rank": ({"7H": face("7H")}, [face("8H")], [reading("8H", 0, sure=True)], []),
}


@pytest.mark.parametrize("name", CASES)
def test_cards_that_lie_whole_and_apart_are_read_as_on_a_server(reader, name):
    taught, faces, general, unread = CASES[name]
    scan, photo = Scan(tuple(general), tuple(map(outline, unread)), ()), laid(*faces)
    assert words(reader.improve(taught.items(), scan, photo)) == words(TaughtDeck(taught.items()).improve(scan, photo))


def test_jokers_that_look_the_same_are_never_sure(reader):
    assert words(reader.scan(laid(BLACK), [("RJ", BLACK), ("BJ", BLACK)])) in (["RJ?"], ["BJ?"])


def test_a_half_covered_card_is_not_taken_for_another(reader):
    photo = laid(TAROT["M1"], TAROT["M2"], places=(0, 0.5))
    assert {found.card for found in reader.scan(photo, TAROT.items()).cards if found.sure} <= {"M1", "M2"}


@pytest.mark.parametrize("quick", [False, True])
def test_jokers_cut_out_here_are_sure_in_a_slanted_picture(reader, quick):
    taught = [(code, reader.cut_out(draw_table([code]))) for code in ("RJ", "BJ")]
    slant = np.array([[0.6, -0.1, 60], [0.08, 0.55, 0], [0, -0.0002, 1]])
    photo = cv2.warpPerspective(draw_table(["BJ", "4S", "RJ"]), slant, (960, 720), borderMode=cv2.BORDER_REPLICATE)
    assert words(reader.scan(photo, taught, quick=quick)) == ["BJ", "4S", "RJ"]


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (64, 48)])
def test_a_picture_with_nothing_in_it_changes_nothing(reader, size):
    assert words(reader.improve(TAROT.items(), Scan((), (), ()), cv2.resize(FELT, size))) == []


@pytest.mark.parametrize(
    ("picture", "rough"),
    [
        (draw_table(["2S"]), None),
        (np.rot90(draw_table(["JD"])), None),
        (face("KH"), None),
        (TAROT["M0"], None),
        (laid(RED), tuple((x + 0.015, y - 0.015) for x, y in outline(0))),
    ],
    ids=["on a table", "on its side", "a scan with a frame", "a scan of tarot", "a rough outline"],
)
def test_a_card_is_cut_out_as_on_a_server(reader, picture, rough):
    card, expected = reader.cut_out(picture, rough), cut_out(np.ascontiguousarray(picture), rough)
    assert card.shape == pytest.approx(expected.shape, abs=3)
    ours, theirs = (cv2.resize(each, (32, 48), interpolation=cv2.INTER_AREA).astype(int) for each in (card, expected))
    assert np.abs(ours - theirs).mean() < 6


@pytest.mark.parametrize(
    ("picture", "cause"),
    [(FELT, "edges do not show"), (np.full((400, 280, 3), 9, np.uint8), "No card"), (RED[::20, ::20], "too small")],
    ids=["a table", "black", "tiny"],
)
def test_a_picture_that_shows_no_card_is_not_learnt(reader, picture, cause):
    with pytest.raises(PictureError, match=cause):
        reader.cut_out(picture)
