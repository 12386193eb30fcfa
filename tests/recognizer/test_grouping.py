"""Which readings make one card, and in what order cards lie. Cards here are 200 wide and 280 high."""

import cmath
from dataclasses import replace

import numpy as np
import pytest

from recognizer.classes import JOKER, KINDS, STRANGER, kind_and_suit
from recognizer.finder import Sighting
from recognizer.frames import Frame
from recognizer.grouping import group_readings
from recognizer.order import laid_order
from recognizer.reader import Reading
from recognizer.verdict import weigh, weigh_together

TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT = -0.82 - 0.76j, 0.82 - 0.76j, 0.82 + 0.76j, -0.82 + 0.76j


def card_at(centre, angle=0.0):
    return Frame(centre, cmath.rect(100, angle), cmath.rect(140, angle) * 1j)


def reading(frame, card, code, chance):
    kind, suit = kind_and_suit(code)
    kinds, suits = np.full(KINDS, (1 - chance) / (KINDS - 1)), np.full(4, 1e-5)
    kinds[kind], suits[suit] = chance, 1 - 3e-5
    return Reading(Sighting(0.9, frame, card), frame.corners, kinds, suits)


def index(card, corner, code, chance=0.9999):
    if corner.imag > 0:
        card, corner = card.turned(), -corner
    return reading(Frame(card.at(corner), card.right / 4, card.right / 4 * 1j), card, code, chance)


def whole(card, code, chance=0.999):
    return reading(card, card, code, chance)


def cards(indices, wholes=()):
    return sorted(weigh(group).codes[0] for group in group_readings(indices, list(wholes)))


@pytest.mark.parametrize("other", [TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT])
@pytest.mark.parametrize("angle", [0, 2])
def test_any_two_corners_of_a_card_are_one_card(other, angle):
    card = card_at(0, angle)
    assert cards([index(card, TOP_LEFT, "7D"), index(card, other, "7D")]) == ["7D"]


@pytest.mark.parametrize("step", [40, 215, 70j, 300j])
def test_equal_cards_fanned_or_side_by_side_are_two(step):
    first, second = card_at(0), card_at(step)
    seen = [index(first, TOP_LEFT, "7D"), index(second, TOP_LEFT, "7D"), index(second, BOTTOM_RIGHT, "7D")]
    assert cards(seen, [whole(second, "7D")]) == ["7D", "7D"]


def test_a_blurred_corner_adds_no_card():
    card = card_at(0)
    assert cards([index(card, TOP_LEFT, "8D"), index(card, BOTTOM_RIGHT, "3D", 0.7)]) == ["8D"]


def test_corners_that_clearly_disagree_make_one_doubtful_card():
    card = card_at(0)
    corners = [index(card, TOP_LEFT, "8D"), index(card, BOTTOM_RIGHT, "3D")]
    (group,) = group_readings(corners, [whole(card, "8D", 0.3)])
    verdict = weigh(group)
    assert set(verdict.codes[:2]) == {"8D", "3D"}
    assert verdict.confidence < 0.9


def test_the_pips_settle_a_doubtful_index():
    card = card_at(0)
    assert cards([index(card, TOP_LEFT, "3D", 0.3)], [whole(card, "8D")]) == ["8D"]


def test_the_top_card_of_a_fan_does_not_swallow_the_one_beneath():
    beneath, top = card_at(0), card_at(36)
    assert cards([index(beneath, TOP_LEFT, "3D", 0.7), index(top, TOP_LEFT, "8D")], [whole(top, "8D")]) == ["3D", "8D"]


def test_a_little_card_in_a_cards_art_is_no_second_card():
    card, little = card_at(0), Frame(20 + 30j, 30, 42j)
    seen = [index(card, TOP_LEFT, "RJ"), index(little, TOP_LEFT, "AS")]
    assert cards(seen, [whole(card, "RJ"), whole(little, "AS")]) == ["RJ"]


def test_corners_outside_a_cards_inner_frame_are_that_card():
    card, inner = card_at(0), Frame(0, 65, 90j)
    seen = [index(card, TOP_LEFT, "RJ"), index(card, BOTTOM_RIGHT, "RJ")]
    assert cards(seen, [whole(inner, "RJ")]) == ["RJ"]


def test_a_giant_index_belongs_to_its_card_and_outweighs_the_pips():
    card = card_at(0)
    giant = reading(Frame(card.at(-0.6j), 80, 80j), card, "3C", 0.9999)
    assert cards([giant], [whole(card, "5C", 0.7)]) == ["3C"]


def test_a_clear_index_at_its_neighbours_other_corner_is_another_card():
    beneath, top = card_at(0), card_at(164)
    assert cards([index(beneath, TOP_LEFT, "AS", 0.7), index(top, TOP_LEFT, "3H")]) == ["3H", "AS"]


def test_a_doubtful_card_is_taken_for_the_one_that_lies_nowhere_else_but_stays_doubtful():
    doubtful = index(card_at(600), TOP_LEFT, "AH", 0.55)
    doubtful.kinds[1:] = 0
    doubtful.kinds[kind_and_suit("QH")[0]] = 0.45
    verdicts = weigh_together(group_readings([index(card_at(0), TOP_LEFT, "AH"), doubtful], []))
    assert [verdict.codes[0] for verdict in verdicts] == ["AH", "QH"]
    assert verdicts[1].confidence <= 0.9


@pytest.mark.parametrize("among_playing_cards", [False, True])
def test_a_figure_with_no_index_is_offered_as_a_joker_only_among_playing_cards(among_playing_cards):
    kinds = np.zeros(KINDS)
    kinds[[JOKER, STRANGER]] = 0.3, 0.7
    figure = replace(whole(card_at(0), "RJ"), kinds=kinds)
    verdicts = weigh_together(group_readings([index(card_at(600), TOP_LEFT, "AH")] * among_playing_cards, [figure]))
    assert verdicts[0].is_face_up_card
    assert verdicts[0].may_be_named(verdicts) == among_playing_cards


@pytest.mark.parametrize(
    "laid",
    [
        [card_at(x * 230 + y * 320j + 25j * (-1) ** x) for y in range(3) for x in range(4)],
        [card_at(x * (230 + 60j)) for x in range(6)],
        [card_at(-cmath.rect(200, angle) * 1j, angle) for angle in np.linspace(-1.1, 1.1, 13)],
        [card_at(y * 80j + 4 * (-1) ** y) for y in range(5)],
        [card_at(x * 320 + y * 240j, 1.55 * (-1) ** (x + y)) for y in range(2) for x in range(3)],
    ],
    ids=["rows", "sloping row", "fan", "column", "sideways rows"],
)
def test_cards_are_ordered_as_they_were_laid(laid):
    assert laid_order(laid[::-1]) == list(range(len(laid)))[::-1]
