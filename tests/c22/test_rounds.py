"""Rounds, when turns come out of order, twice or late, or are undone."""

import pytest

from companion.rules.effects import Set
from companion.rules.games.c22.fight.encounters import EncounterFight
from companion.rules.state import State

ORDER = {"p": "8S", "r": "7S", "s": "3S", "q": "2H"}
STUNNED = {"name": "Stunned", "kind": "condition", "lasts": "rounds", "length": 9}


@pytest.fixture
def gm(open_table):
    gm = open_table("c22")
    for key in (*ORDER, "z"):
        gm.send("character", character=key, sheet={"name": key, "max_health": 5})
    gm.send("start_fight", camps={"p": "friends", "q": "friends", "r": "foes", "s": "foes"})
    for key, card in ORDER.items():
        gm.send("initiative", a={"character": key, "cards": card})
    gm.send("trait", character="r", trait="t", changes=STUNNED)
    return gm


def turns(gm, keys, **fields):
    return [gm.send("turn", a={"character": key, "cards": "4H 5H"}, **fields) for key in keys]


def now(gm):
    """The round, who is up, and the rounds that the condition has lost."""
    state = gm.state()
    return state["fight"]["round"], state["fight"]["turn"], 9 - state["characters"]["r"]["traits"]["t"]["left"]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("ps", (1, "r", 0)),
        ("psr", (1, "q", 0)),
        ("psrq", (2, "p", 1)),
        ("q", (1, "p", 0)),
        ("qpsrq", (2, "p", 1)),
        ("prsr", (1, "q", 0)),
        ("prsrqp", (2, "r", 1)),
    ],
)
def test_a_round_ends_when_everyone_has_acted_in_any_order(gm, keys, expected):
    turns(gm, keys)
    assert now(gm) == expected


@pytest.mark.parametrize("place", range(5))
def test_whoever_has_a_turn_undone_is_up_and_entering_it_again_changes_nothing(gm, place):
    entry, key = turns(gm, "prsqp")[place], "prsqp"[place]
    gm.send("undo", target=entry["id"])
    assert now(gm)[1] == key
    turns(gm, key)
    assert now(gm) == (2, "r", 1)


@pytest.mark.parametrize(("keys", "mistake"), [("prsrq", 3), ("prsrq", 1), ("prsqq", 3)])
def test_a_mistaken_turn_can_be_undone_after_the_right_one(gm, keys, mistake):
    gm.send("undo", target=turns(gm, keys)[mistake]["id"])
    assert now(gm)[:2] == (2, "p")
    turns(gm, "p")
    assert now(gm) == (2, "r", 1)


def test_a_late_turn_does_not_use_up_the_next(gm):
    turns(gm, "rsq")
    gm.send("end_round")
    [late] = turns(gm, "p", round=1)
    assert now(gm) == (2, "p", 1)
    assert "This is an extra turn in round 1." in late["outcome"]["explanation"]


def test_the_healed_and_latecomers_are_owed_no_earlier_turn(gm):
    gm.send("harm", character="s", amount=5)
    turns(gm, "prqprq")
    gm.send("heal", character="s", amount=5)
    gm.send("initiative", a={"character": "z", "cards": "4D"})
    assert now(gm) == (3, "p", 2)
    turns(gm, "prszq")
    assert now(gm) == (4, "p", 3)


def test_a_secret_turn_leaves_everyone_with_the_same_round(gm):
    player = gm.invite(characters=["q"])
    turns(gm, "p", audience=["gm"])
    gm.send("end_turn", character="p")
    assert now(gm) == now(player) == (1, "r", 0)


def test_a_corrected_turn_is_still_one_turn(gm):
    entry = turns(gm, "prsq", opponent="z", attack={"value": 2, "avoidance": 0})[-1]
    action = {key: value for key, value in entry["action"].items() if key != "id"}
    amended = gm.send("amend", target=entry["id"], action=action | {"attack": {"value": 3, "avoidance": 0}})
    assert now(gm) == (2, "p", 1)
    assert "turns" not in str(amended["outcome"]["differences"])


def test_a_fight_that_release_0_1_left_under_way_goes_on():
    drawn = {"character": None, "dealer": True, "card": "2S", "suit": "S"}
    order = {key: {**drawn, "name": key, "value": 9 - place} for place, key in enumerate("abc")}
    state = State().after([Set(("table", "encounter"), {"called": [], "initiative": order, "round": 3, "last": "a"})])
    for expected in [(3, "b"), (3, "c"), (4, "a")]:
        fight = EncounterFight(state)
        assert (fight.round, fight.turn, fight.rounds_over + 1) == (*expected, expected[0])
        state = state.after(fight.take_turn(fight.turn)[0])


def test_the_fight_says_when_no_foe_is_left(gm):
    gm.send("harm", character="r", amount=5)
    assert gm.state()["fight"]["notice"] == ""
    gm.send("harm", character="s", amount=5)
    assert gm.state()["fight"]["notice"] == "No foe is left standing."
