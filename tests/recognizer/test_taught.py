"""Taught cards add to the general reader. Its readings are given here, so that these rules hold with any models."""

from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from recognizer import FoundCard, Scan
from recognizer.opening import PictureError
from recognizer.taught.cutout import cut_out
from recognizer.taught.taught import TaughtDeck
from recognizer.training.plain import draw_rows, draw_table

NOTHING = Scan((), (), ())
FELT = draw_rows([])
LAMPLIGHT = np.array([0.4, 0.55, 0.7])


def face(code):
    return cut_out(draw_table([code], seed=3))


def grey(picture):
    return cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)


def painting(seed):
    """A card that is all picture, as tarot is."""
    random = np.random.default_rng(seed)
    picture = np.full((420, 250, 3), 235, np.uint8)
    for _ in range(70):
        corners = random.integers(40, (210, 380)) + random.integers(-28, 28, (4, 2))
        cv2.fillPoly(picture, [corners], random.integers(0, 255, 3).tolist(), cv2.LINE_AA)
    return picture


def outline(place):
    left = 0.04 + 0.24 * place
    return ((left, 0.3), (left + 0.2, 0.3), (left + 0.2, 0.68), (left, 0.68))


def laid(*faces, places=None):
    """A lamplit photo of cards from left to right, each within `outline` of its place."""
    photo = FELT.copy()
    for place, picture in zip(places or range(len(faces)), faces, strict=True):
        (left, top), _, (right, bottom), _ = np.rint(np.array(outline(place)) * (1280, 960)).astype(int)
        photo[top:bottom, left:right] = cv2.resize(picture, (right - left, bottom - top), interpolation=cv2.INTER_AREA)
    return (photo * LAMPLIGHT).astype(np.uint8)


def reading(code, place, sure=False):
    left, top = outline(place)[0]
    return FoundCard(code, 0.99 if sure else 0.6, sure, outline(place), (), (left + 0.018, top + 0.05))


def read(taught, photo, *general, unread=()):
    scan = TaughtDeck(taught.items()).improve(Scan(general, unread, ()), photo)
    return [found.card + ("" if found.sure else "?") for found in scan.cards] + ["unread"] * len(scan.unread)


RED = face("RJ")
BLACK = grey(RED)
TAROT = {f"M{number}": painting(number) for number in range(8)}


def test_jokers_of_one_drawing_are_told_apart_by_colour():
    general = [reading("RJ", 0), reading("RJ", 1)]
    assert read({"RJ": RED, "BJ": BLACK}, laid(BLACK, RED), *general) == ["BJ", "RJ"]


def test_a_joker_in_other_colours_than_the_taught_one_is_offered_as_the_other_and_not_sure():
    assert read({"RJ": RED}, laid(RED, BLACK)) == ["RJ", "BJ?"]


def test_jokers_that_look_the_same_are_never_sure():
    assert read({"RJ": BLACK, "BJ": BLACK}, laid(BLACK)) in (["RJ?"], ["BJ?"])
    assert read({"BJ": BLACK}, laid(BLACK, BLACK)) == ["BJ?", "BJ?"]


def test_taught_cards_join_the_general_readers_in_the_order_laid():
    general = [reading("KH", 0, sure=True), reading("5C", 2, sure=True)]
    photo = laid(face("KH"), RED, face("5C"))
    assert read({"RJ": RED}, photo, *general, unread=(outline(1), outline(3))) == ["KH", "RJ", "5C", "unread"]


def test_a_card_lying_on_a_taught_one_is_still_a_card():
    photo = laid(RED, face("5C"), places=(0, 0.65))
    assert read({"RJ": RED}, photo, reading("BJ", 0), reading("5C", 0.65, sure=True)) == ["RJ", "5C"]


def test_two_copies_of_a_card_are_two_cards_and_a_reversed_one_is_one():
    assert read(TAROT, laid(TAROT["M3"], TAROT["M5"][::-1, ::-1], TAROT["M3"])) == ["M3", "M5", "M3"]


def test_tarot_is_known_in_any_colouring_and_half_covered():
    assert read(TAROT, laid(grey(TAROT["M1"]), TAROT["M2"], places=(0, 0.5))) == ["M1", "M2"]


def test_a_tarot_card_is_not_also_a_joker_and_one_that_was_not_taught_is_unread():
    photo = laid(TAROT["M4"], painting(99))
    assert read(TAROT, photo, reading("BJ", 0), reading("RJ", 1)) == ["M4", "unread"]


def test_nothing_is_found_where_no_taught_card_lies():
    assert read(TAROT | {"RJ": RED}, laid(painting(98), face("KH"), face("9S"))) == []


def test_an_odd_deck_is_read_by_its_faces():
    taught = {code: face(code) for code in ("2S", "2C", "3S", "3C", "8H", "8D")}
    photo = laid(face("8H"), face("3S"))
    assert [card.rstrip("?") for card in read(taught, photo, unread=(outline(0), outline(1)))] == ["8H", "3S"]


@pytest.mark.parametrize(("taught", "shown"), [("KH", "KD"), ("7H", "8H"), ("QS", "QC")])
def test_a_taught_card_is_never_sure_of_its_lookalike(taught, shown):
    photo = laid(face(shown))
    assert taught not in read({taught: face(taught)}, photo, unread=(outline(0),))
    assert read({taught: face(taught)}, photo, reading(shown, 0, sure=True)) == [shown]


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (64, 48)])
def test_a_picture_with_nothing_in_it_changes_nothing(size):
    assert TaughtDeck(TAROT.items()).improve(NOTHING, cv2.resize(FELT, size)) == NOTHING


@pytest.mark.parametrize("turns", [0, 1])
def test_a_card_is_cut_from_its_table_and_stood_up(turns):
    card = cut_out(np.ascontiguousarray(np.rot90(draw_table(["2S"]), turns)))
    assert card.shape[1] / card.shape[0] == pytest.approx(0.71, abs=0.03)
    rim = np.concatenate([card[8, 20:-20], card[-9, 20:-20], card[20:-20, 8], card[20:-20, -9]])
    assert np.percentile(rim.min(axis=1), 5) > 200


@pytest.mark.parametrize("scan", [face("KH"), TAROT["M0"]], ids=["with a frame", "tarot"])
def test_a_scan_is_all_card(scan):
    assert np.abs(cut_out(scan).astype(int) - scan).mean() < 6


def test_a_card_whose_edges_do_not_stand_out_is_cut_where_the_general_reader_sees_it():
    in_a_hand = cv2.circle(laid(RED), (180, 700), 130, (70, 90, 140), cv2.FILLED)
    recognizer = SimpleNamespace(scan=lambda picture: Scan((), (outline(0),), ()))
    assert cut_out(in_a_hand, recognizer=recognizer).shape == (420, 295, 3)


def test_a_rough_outline_is_trued_to_the_cards_edges():
    photo = laid(RED)
    rough = tuple((x + 0.015, y - 0.015) for x, y in outline(0))
    assert cut_out(photo, rough)[6, 30:-30, 2].min() > 0.6 * 255


@pytest.mark.parametrize(
    ("picture", "cause"),
    [(FELT, "edges do not show"), (np.full((400, 280, 3), 9, np.uint8), "No card"), (RED[::20, ::20], "too small")],
    ids=["a table", "black", "tiny"],
)
def test_a_picture_that_shows_no_card_is_not_learnt(picture, cause):
    with pytest.raises(PictureError, match=cause):
        cut_out(picture)
