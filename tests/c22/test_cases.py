"""The rules' own examples, and the command line."""

import json

import pytest
from click.testing import CliRunner

from companion.cli import odds, score


def answer(command, **case):
    result = CliRunner().invoke(command, ["--json"], input=json.dumps({"game": "c22", **case}))
    return json.loads(result.stdout)


def scored(cards, symbols="", color="black", bonus=2, target=8):
    return answer(score.command, cards=cards, symbols=symbols, color=color, bonus=bonus, target=target)


def result(total, outcome, shuffle=False, upgrade=False, removed=()):
    return {"total": total, "outcome": outcome, "shuffle": shuffle, "upgrade": upgrade, "removed": list(removed)}


def test_a_card_of_the_skills_colour_gets_one_more():
    assert scored("6C") == result(9, "success")


def test_a_card_of_the_other_colour_gets_one_less():
    assert scored("6H") == result(7, "failure")


def test_a_used_face_card_gives_its_suit_and_an_equal_total_ties():
    assert scored("JS 5H") == result(8, "tie")


def test_a_jack_adds_one_with_the_j_symbol():
    assert scored("JS 5H", "J") == result(9, "success")


def test_every_jack_adds_one_and_the_last_face_card_gives_the_suit():
    assert scored("JD JC 4H", "J") == result(9, "success")


def test_an_ace_takes_no_suit_and_is_removed():
    assert scored("KS AC") == result(1, "failure", removed=["AC"])


def test_the_red_joker_is_a_critical_success_worth_14():
    assert scored("RJ") == result(17, "critical_success", shuffle=True)


def test_the_black_joker_is_a_critical_failure_that_earns_an_upgrade():
    assert scored("BJ") == result(1, "critical_failure", shuffle=True, upgrade=True)


def test_the_black_joker_can_take_a_suit():
    assert scored("KS BJ")["total"] == 3


def test_the_red_joker_keeps_the_suit_that_the_player_likes():
    assert scored("KH RJ")["total"] == 17


def test_a_joker_decides_whatever_the_total():
    assert scored("RJ", target=30)["outcome"] == "critical_success"
    assert scored("BJ", target=-5)["outcome"] == "critical_failure"


def test_an_ace_is_no_critical():
    assert scored("AS", bonus=4, target=2) == result(3, "success", removed=["AS"])


def test_a_case_needs_only_its_cards_and_the_skills_colour_which_is_never_guessed():
    assert answer(score.command, cards="6c", color="black") == result(7, None)
    assert "color" in answer(score.command, cards="6c")["error"]


@pytest.mark.parametrize(
    ("cards", "symbols", "problem"),
    [
        ("JS", "", "keep drawing"),
        ("", "", "keep drawing"),
        ("5H 6C", "", "5♥ ends the draw: put back 6♣"),
        ("5H JS", "", "5♥ ends the draw: put back J♠"),
        ("joker", "", '"joker"'),
        ("5H", "Jx", '"Jx"'),
    ],
)
def test_a_case_that_is_no_draw_says_what_is_wrong(cards, symbols, problem):
    assert problem in scored(cards, symbols)["error"]


def test_a_check_is_explained_in_the_same_words_however_it_was_typed():
    options = ["--color", "black", "--bonus", "2", "--target", "8"]
    told = {
        CliRunner().invoke(score.command, ["c22", *cards, *options]).output
        for cards in (["JS 5H"], ["js5♥"], ["jack of spades,", "h5"])
    }
    assert [text.splitlines()[:3] for text in told] == [
        [
            "Player ties: 8 against 8",
            "J♠ turns 5♥ into spades.",
            "5 + 1 for black on a black skill + 2 for the skill = 8.",
        ]
    ]


def test_an_odds_case_starts_from_the_balanced_deck():
    # Above 8 with +2: the black 6s and 8s, the red 8s and the Red Joker.
    found = answer(odds.command, color="black", bonus=2, target=8)
    assert (found["success"], found["tie"], found["exact"]) == (pytest.approx(7 / 22), pytest.approx(2 / 22), True)


def test_an_odds_case_uses_its_known_cards():
    assert answer(odds.command, color="black", pile="2H 8S 3C", top="8S", target=8)["success"] == 1
    assert answer(odds.command, color="black", pile="2H 8S RJ", bottom="RJ", target=8)["success"] == 0.5
    assert "9♠" in answer(odds.command, color="black", pile="2H 8S", top="9S", target=8)["error"]
