from itertools import product

import pytest

from companion.rules.games.ormrin import GAME
from companion.rules.games.ormrin.draws import DRAWS
from companion.rules.state import State

# Written out again from the table of draws, so that the enumeration shares nothing with the code.
NATURALS = {
    ("cards", "wide"): [a + b - 2 for a, b in product(range(1, 14), repeat=2)],
    ("cards", "tight"): [a + b for a, b in product(range(1, 11), repeat=2)],
    ("dice", "wide"): [sum(dice) - 4 for dice in product(range(1, 7), repeat=4)],
    ("dice", "tight"): [sum(dice) + 3 for dice in product(range(1, 7), repeat=3)],
    ("tarot", "wide"): list(range(22)),
    ("tarot", "tight"): [number + 3 for number in range(1, 15)],
}


def deals(kind, bonus):
    """Each equally likely draw as (luck, total)."""
    fatal = {min(NATURALS[kind]), *([16] if kind == ("tarot", "wide") else [])}
    highest = max(NATURALS[kind])
    return [(-1 if natural in fatal else int(natural == highest), natural + bonus) for natural in NATURALS[kind]]


@pytest.mark.parametrize(("method", "width"), DRAWS)
def test_odds_against_a_target_agree_with_enumeration(method, width):
    for bonus in range(-6, 24):
        hits = [luck == 1 or (luck == 0 and total >= 20) for luck, total in deals((method, width), bonus)]
        odds = GAME.odds_case.answer({"method": method, "width": width, "bonus": bonus, "target": 20})
        assert odds["a"] == pytest.approx(sum(hits) / len(hits))


@pytest.mark.parametrize(("method", "width"), DRAWS)
def test_opposed_odds_agree_with_enumeration(method, width):
    pairs = list(product(deals((method, width), 2), deals((method, "tight"), 5)))
    odds = GAME.odds_case.answer(
        {"method": method, "width": width, "bonus": 2, "against": {"width": "tight", "bonus": 5}}
    )
    assert odds["a"] == pytest.approx(sum(a > b and a[0] >= 0 for a, b in pairs) / len(pairs))
    assert odds["b"] == pytest.approx(sum(b > a and b[0] >= 0 for a, b in pairs) / len(pairs))
    assert odds["a"] + odds["b"] + odds["tie"] == pytest.approx(1)


def test_the_odds_say_what_a_point_and_effort_would_buy(gm):
    odds = gm.ask("odds", a={"character": "rex"}, target=19)
    assert [odds["a"], odds["more"]["point"], odds["more"]["effort"]["Strength"]] == pytest.approx([0.03, 0.06, 0.55])


def test_the_odds_allow_for_a_draw_that_is_already_in(gm):
    gm.send("check", contest="c", a={"character": "anna", "cards": "10H 10H"}, b={"character": "rex"})
    assert gm.ask("odds", contest="c")["b"] == pytest.approx(0.03)


def test_a_finished_check_has_each_hands_chance_from_before_the_draw():
    state = State()
    state.table["house_rules"] = {"method": "tarot", "unskilled": "effort"}
    action = {"kind": "check", "contest": "c", "a": {"cards": ["M3"]}, "target": 15}
    assert GAME.chances(state, action) == [6 / 22]


def test_the_odds_are_for_the_side_that_asks(gm):
    gm.send("check", contest="c", a={"character": "anna", "cards": "10H 10H"}, b={"character": "rex"})
    odds, for_a = gm.ask("odds", contest="c", side="b"), gm.ask("odds", contest="c")
    assert (odds["name"], for_a["name"], for_a["chance"]) == ("Rex", "Anna", odds["a"])
    assert [odds["chance"], odds["b"], odds["total_success"]] == pytest.approx([0.03, 0.03, 0.01])
    assert odds["more"]["point"] == pytest.approx(0.06)


def test_part_of_a_draw_in_the_question_counts_as_drawn(gm):
    assert gm.ask("odds", a={"character": "anna", "cards": "KH"}, target=24)["chance"] == pytest.approx(1 / 13)


def test_a_player_has_no_odds_against_a_veiled_foe_whose_skill_is_yet_to_be_chosen(gm, write):
    gm.send("settings", veil=True)
    write("guard", name="Guard", npc=True, skills={"Dodging": {"value": 15}}, defence_skill="Dodging")
    anna = gm.invite(characters=["anna"])
    anna.send("check", contest="c", a={"character": "anna", "cards": "KH 9H"}, b={"character": "guard"}, harm="a")
    odds = anna.ask("odds", contest="c")
    assert [odds["chance"], odds["a"], odds["b"], odds["more"]["point"]] == [None] * 4
    assert gm.ask("odds", contest="c")["chance"] > 0.5
