import pytest
from click.testing import CliRunner
from marshmallow import ValidationError

from companion.cli.score import command
from companion.rules.games.ormrin import GAME
from companion.rules.games.ormrin.draws import DRAWS
from companion.rules.outcomes import ActionError
from companion.schemas.deriving import load


def score(draw, method=None, width=None, **more):
    given = {name: value for name, value in {"method": method, "width": width}.items() if value}
    return GAME.score_case.answer(load(GAME.score_case.shape, {"draw": draw, **given, **more}))


def test_two_aces_drawn_wide_are_a_fatal_failure():
    assert score("AH AH", "cards", "wide", bonus=30, target=20) == {
        "natural": 0,
        "total": 30,
        "outcome": "fatal_failure",
    }


def test_a_wide_draw_is_two_cards_minus_two():
    assert score("KS 7S", "cards", "wide") == {"natural": 18, "total": 18, "outcome": None}


def test_two_tens_drawn_tight_are_a_total_success():
    assert score("10D 10D", "cards", "tight", target=30) == {"natural": 20, "total": 20, "outcome": "total_success"}


def test_a_tight_draw_has_no_face_cards_unless_the_gm_overrules(gm):
    check = {"contest": "c", "a": {"character": "rex", "cards": "JD 4D"}}
    refusal = gm.attempt("check", **check).json
    assert refusal["message"] == "J♦ is a face card, and a tight draw has no face cards: put it back and redraw."
    assert refusal["overrulable"]
    assert gm.send("check", **check, overrule=True)["outcome"]["result"]["a"]["natural"] == 15


def test_sixteen_on_dice_has_no_special_meaning():
    assert score([6, 6, 6, 2], "dice", "wide", target=16) == {"natural": 16, "total": 16, "outcome": "success"}


def test_the_tower_is_a_fatal_failure():
    assert score(["M16"], "tarot", "wide", target=10) == {"natural": 16, "total": 16, "outcome": "fatal_failure"}


def test_a_tight_tarot_draw_is_a_minor_arcanum_plus_three():
    assert score(["cups-12"], "tarot", "tight") == {"natural": 15, "total": 15, "outcome": None}


def test_each_draw_has_its_range():
    ranges = {" ".join(kind): (draw.lowest, draw.highest) for kind, draw in DRAWS.items()}
    assert ranges == {
        "cards wide": (0, 24),
        "cards tight": (2, 20),
        "dice wide": (0, 20),
        "dice tight": (6, 21),
        "tarot wide": (0, 21),
        "tarot tight": (4, 17),
    }


def test_any_suits_are_accepted():
    assert score("KS 7H")["natural"] == 18


@pytest.mark.parametrize("typed", ["6 6 6 2", "6,6,6,2", "6662", "⚅⚅⚅⚁", "6+6+6+2", ["6", 6, 6.0, "2"]])
def test_dice_are_read_however_they_are_typed(typed):
    assert score(typed)["natural"] == 16


@pytest.mark.parametrize(
    ("draw", "method", "width", "word"),
    [
        (["jd", "4d"], "cards", "tight", '"jd"'),
        ("4d, queen of hearts", "cards", "tight", '"queen of hearts"'),
        ("KS joker", "cards", "wide", '"joker"'),
        (["KS", "BJ"], "cards", "wide", '"BJ"'),
        (["KS"], "cards", "wide", '"KS"'),
        (["KS", "2S", "3S"], "cards", "wide", '"3S"'),
        (["KS", "1X"], "cards", "wide", '"1X"'),
        (["KS", "M3"], "cards", "wide", '"M3"'),
        ([3, 4], "cards", "wide", '"3"'),
        ([1, 2, 7], "dice", "tight", '"7"'),
        ([1, 2, 0], "dice", "tight", '"0"'),
        ([1, 2, 2.5], "dice", "tight", '"2.5"'),
        ([1, 2, True], "dice", "tight", '"True"'),
        ([1, 2, "x"], "dice", "tight", '"x"'),
        ([1, 2, "KS"], "dice", "tight", '"KS"'),
        ("11 3", "dice", "tight", '"11"'),
        ([1, 2, 3, 4], "dice", "tight", '"4"'),
        (["cups-3"], "tarot", "wide", '"cups-3"'),
        (["the tower"], "tarot", "tight", '"the tower"'),
        (["M22"], "tarot", "wide", '"M22"'),
        ([], "tarot", "wide", "draw 1 more"),
    ],
)
def test_a_bad_draw_is_refused_with_the_piece_as_it_was_typed(draw, method, width, word):
    with pytest.raises((ValidationError, ActionError)) as refusal:
        score(draw, method, width)
    assert word in str(refusal.value)


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        (["KS", "7S"], "A draws wide: K♠ (13) + 7♠ − 2 = 18."),
        (["9S 7S", "--width", "tight"], "A draws tight: 9♠ + 7♠ = 16."),
        (["1 2 3"], "A rolls tight: 1 + 2 + 3 + 3 = 9."),
        (["1", "2", "3", "4"], "A rolls wide: 1 + 2 + 3 + 4 − 4 = 6."),
        (["the star"], "A draws wide: The Star (17)."),
        (["page of cups"], "A draws tight: Page of Cups (11) + 3 = 14."),
        (["KS 7S", "9H 3H", "--b-bonus", "9"], "B wins by 1: total 19 against 18"),
    ],
)
def test_the_command_works_out_the_draw_from_what_was_typed(arguments, line):
    assert line in CliRunner().invoke(command, ["ormrin", *arguments]).output.splitlines()
