"""The shipped models, on pictures that the project draws."""

import math
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from recognizer import Recognizer
from recognizer.classes import CODES, JOKERS, SUITS, kind_and_suit
from recognizer.recognizer import MODELS
from recognizer.training.drawing.art import plain_art
from recognizer.training.drawing.canvas import Canvas, Card, draw_finger, mapped, move, turn, zoom
from recognizer.training.drawing.decks import invent_deck
from recognizer.training.drawing.faces import draw_giant
from recognizer.training.drawing.foreign import draw_foreign
from recognizer.training.drawing.ink import Dice
from recognizer.training.drawing.strangers import draw_back, draw_banknote
from recognizer.training.plain import draw_card, draw_felt, draw_rows, draw_table, plain_deck

HAND = ["KH", "10C", "6D", "9S", "AS"]


@pytest.fixture(scope="module")
def recognizer():
    return Recognizer()


def names(scan):
    return [found.card for found in scan.cards]


def table():
    return Canvas(draw_felt((1000, 750), Dice(0)))


def fan(codes, step=0.17):
    canvas = table()
    for number, code in enumerate(codes):
        angle = step * (number - (len(codes) - 1) / 2)
        canvas.lay(draw_card(code), move(450, 620) @ zoom(0.85, 0.85) @ turn(angle) @ move(60, -260))
    return canvas


@pytest.mark.parametrize("suit", SUITS)
def test_every_card_is_read_surely_and_in_the_order_laid(recognizer, suit):
    codes = [code for code in CODES if code.endswith(suit)]
    scan = recognizer.scan(draw_rows([codes[:5], codes[5:9], codes[9:]]))
    assert names(scan) == codes
    assert all(found.sure for found in scan.cards)
    assert (scan.unread, scan.advice) == ((), ())


def test_a_joker_is_found_but_its_colour_is_left_to_the_player(recognizer):
    scan = recognizer.scan(draw_table(JOKERS))
    assert [(found.card, found.sure, found.choices[0]) for found in scan.cards] == [
        ("RJ", False, "BJ"),
        ("BJ", False, "RJ"),
    ]


def test_equal_cards_from_two_packs_are_two_cards(recognizer):
    assert names(recognizer.scan(draw_table(["7D", "7D", "QS", "QS"]))) == ["7D", "7D", "QS", "QS"]
    assert names(recognizer.scan(fan(["7D", "7D", "QS", "QS"]).picture)) == ["7D", "7D", "QS", "QS"]


def test_a_fan_held_under_a_thumb_is_read_from_left_to_right(recognizer):
    codes = [*HAND, "2H", "JD", "8C"]
    canvas = fan(codes)
    canvas.cover(draw_finger(Dice(0), (125, 155, 215)), move(520, 680) @ turn(-0.3))
    assert names(recognizer.scan(canvas.picture)) == codes


@pytest.mark.parametrize("angle", [0, 0.6, -1.2])
def test_the_outline_runs_clockwise_from_the_top_left_corner(recognizer, angle):
    canvas, card, place = table(), draw_card("8S"), move(420, 380) @ turn(angle)
    canvas.lay(card, place)
    (found,) = recognizer.scan(canvas.picture).cards
    corners = mapped(place, card.sprite.half_size * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]))
    assert np.abs(np.array(found.outline) * (1000, 750) - corners).max() < 20


def test_a_card_whose_corners_and_pips_are_hidden_is_never_sure_nor_missed(recognizer):
    picture = draw_table(["5H"], size=(640, 480))
    (found,) = recognizer.scan(picture).cards
    outline = np.array(found.outline) * (640, 480)
    inner = outline.mean(axis=0) + 0.93 * (outline - outline.mean(axis=0))
    cv2.fillPoly(picture, [inner.astype(np.int32)], (240, 247, 250))
    cv2.putText(picture, "?", (290, 270), cv2.FONT_HERSHEY_SIMPLEX, 3, (90, 40, 40), 6)
    scan = recognizer.scan(picture)
    assert len(scan.cards) + len(scan.unread) == 1
    assert not any(found.sure for found in scan.cards)


def test_cards_blurred_past_reading_are_outlined_as_unread(recognizer):
    scan = recognizer.scan(cv2.GaussianBlur(draw_table(["KH", "9C"], size=(640, 480)), (0, 0), 11))
    assert (scan.cards, len(scan.unread), scan.advice) == ((), 2, ("blurred",))


def test_cards_lying_face_down_are_left_alone(recognizer):
    art, dice, canvas = plain_art(), Dice(1), table()
    for x in (200, 500, 800):
        canvas.lay(Card.of(draw_back(invent_deck(art, dice), art, dice), 0.8, 21), move(x, 375) @ zoom(0.8, 0.8))
    scan = recognizer.scan(canvas.picture)
    assert (scan.cards, scan.unread) == ((), ())


@pytest.mark.parametrize("size", [(480, 360), (4000, 3000), (2400, 500)])
@pytest.mark.parametrize("quick", [False, True])
def test_the_size_of_the_picture_does_not_matter(recognizer, size, quick):
    assert names(recognizer.scan(draw_table(HAND, size=size), quick=quick)) == HAND


def test_small_cards_in_a_large_picture_get_a_closer_look(recognizer):
    picture = draw_felt((3000, 2250), Dice(0))
    picture[900:1200, 2000:2700] = draw_table(HAND, size=(700, 300))
    assert names(recognizer.scan(picture)) == HAND


def test_a_picture_upside_down_gives_the_same_cards(recognizer):
    assert names(recognizer.scan(draw_table(HAND)[::-1, ::-1])) == HAND[::-1]


@pytest.mark.parametrize("codes", [["7H", "9C", "4S", "2D", "10C"], ["2S"], ["5H"], ["7C"], ["4D"]])
@pytest.mark.parametrize("quick", [False, True])
def test_a_mirrored_picture_is_read_surely_and_placed_as_given(recognizer, codes, quick):
    picture = draw_table(codes)
    straight, mirrored = recognizer.scan(picture, quick=quick), recognizer.scan(cv2.flip(picture, 1), quick=quick)
    assert names(mirrored) == codes[::-1]
    for found, twin in zip(mirrored.cards, reversed(straight.cards), strict=True):
        assert found.sure
        assert np.allclose(found.outline, [(1 - twin.outline[n][0], twin.outline[n][1]) for n in (1, 0, 3, 2)])
        assert np.allclose(found.index, (1 - twin.index[0], twin.index[1]))


def row_of(faces):
    canvas = table()
    for number, face in enumerate(faces):
        canvas.lay(Card.of(face, 0.8, 21), move(150 + 235 * number, 375) @ zoom(0.65, 0.65))
    return canvas.picture


@pytest.mark.parametrize("seed", range(3))
def test_cards_with_a_giant_index_are_read(recognizer, seed):
    (deck, art), dice, codes = plain_deck(), Dice(seed), ["3C", "7H", "KS", "10D"]
    picture = row_of([draw_giant(deck, *kind_and_suit(code), art, dice) for code in codes])
    assert names(recognizer.scan(picture)) == codes
    assert names(recognizer.scan(cv2.flip(picture, 1))) == codes[::-1]


@pytest.mark.parametrize("seed", [0, 2])
def test_cards_of_other_suits_are_outlined_and_not_named(recognizer, seed):
    (deck, art), dice = plain_deck(), Dice(seed)
    scan = recognizer.scan(row_of([draw_foreign(deck, art, dice) for _ in range(4)]))
    assert (names(scan), len(scan.unread)) == ([], 4)


def test_banknotes_get_no_outline(recognizer):
    art, dice = plain_art(), Dice(0)
    scan = recognizer.scan(row_of([draw_banknote(art, dice) for _ in range(4)]))
    assert (scan.cards, scan.unread) == ((), ())


@pytest.mark.parametrize(
    ("advice", "spoil"),
    [
        ("dark", lambda picture: picture // 6),
        ("blurred", lambda picture: cv2.filter2D(picture, -1, np.eye(19) / 19)),
        ("blurred", lambda picture: cv2.GaussianBlur(picture, (0, 0), 14)),
        ("far", lambda picture: cv2.resize(picture, None, fx=0.22, fy=0.22, interpolation=cv2.INTER_AREA)),
    ],
)
def test_a_poor_picture_gets_advice_and_no_sure_mistake(recognizer, advice, spoil):
    scan = recognizer.scan(spoil(draw_table(HAND)))
    assert scan.advice == (advice,)
    assert {found.card for found in scan.cards if found.sure} <= set(HAND)


@pytest.mark.parametrize("shape", [(1, 1), (3, 2000), (2000, 3), (480, 640)])
def test_an_empty_picture_of_any_shape_has_no_cards(recognizer, shape):
    scan = recognizer.scan(np.full((*shape, 3), 128, np.uint8))
    assert (scan.cards, scan.unread, scan.advice) == ((), (), ())


@pytest.mark.parametrize("picture", [np.zeros((9, 9), np.uint8), np.zeros((9, 9, 3)), np.zeros((0, 9, 3), np.uint8)])
def test_what_is_no_bgr_picture_is_refused(recognizer, picture):
    with pytest.raises(ValueError, match="BGR picture"):
        recognizer.scan(picture)


def test_threads_may_share_a_recognizer(recognizer):
    hands = [[code, "QH"] for code in CODES[:6]]
    pictures = [draw_table(hand, size=(500 + 40 * number, 400)) for number, hand in enumerate(hands)]
    with ThreadPoolExecutor(3) as threads:
        assert [names(scan) for scan in threads.map(recognizer.scan, pictures)] == hands


def test_the_models_stay_under_ten_megabytes():
    assert 0 < math.fsum(path.stat().st_size for path in MODELS.iterdir()) < 10e6
