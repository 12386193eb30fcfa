"""Who can draw, who is awaited, and what is too late."""

import pytest

from companion.rules.games.ormrin import GAME
from companion.rules.play.calls import Ending, LateHandError, refuse_if_late
from companion.rules.play.table_actions import open_table
from companion.rules.resolving import calls_in, resolve
from companion.rules.state import State

HAND = {"cards": ["5H", "5H"]}
AL, BO = {"key": "al", "name": "Al"}, {"key": "bo", "name": "Bo"}


@pytest.fixture
def state():
    state = State(shapes=GAME.shapes)
    state.apply(open_table(GAME, "Friday").effects)
    play(state, "character", character="rex", sheet={"name": "Rex", "being": "higher"})
    return state


def play(state, kind, **fields):
    state.apply(resolve(GAME, state, {"kind": kind, "contest": "c", **fields}).effects)


def sides(state):
    return [(x.key, x.name, x.awaited, x.hand_size, x.deck) for x in calls_in(GAME, state)["c"].sides]


def late_hands(state, kind, old, action):
    """None where the action is taken as a new contest."""
    try:
        refuse_if_late(GAME.contest_of({"kind": kind}), state, action, Ending("finished", 9, "GM", old, was_open=True))
    except LateHandError as error:
        return [(hand["name"], hand["cards"]) for hand in error.hands]
    return None


def test_a_check_awaits_those_who_draw_with_the_size_of_their_draw(state):
    play(state, "settings", house_rules={"method": "dice"})
    play(state, "check", a={"character": "rex"}, b={"name": "Al", "dice": [1, 2, 3, 4]})
    assert sides(state) == [("a", "Rex", True, 3, None), ("b", "Al", False, 4, None)]
    play(state, "check", b={"resists": False})
    assert sides(state) == [("a", "Rex", True, 3, None)]


def test_an_initiative_awaits_each_fighter_and_then_those_who_tie(state):
    play(state, "initiative", fighters=[AL | HAND, BO, {"key": "r", "character": "rex", "cards": ["KS", "KS"]}])
    assert [name for _, name, awaited, *_ in sides(state) if awaited] == ["Bo"]
    play(state, "initiative", fighters=[{"key": "bo", **HAND}])
    assert sides(state) == [("al", "Al", True, 2, None), ("bo", "Bo", True, 2, None), ("r", "Rex", False, 2, None)]


def test_a_hand_can_be_entered_again_for_a_side_whose_character_has_left(state):
    play(state, "check", a={"character": "rex", **HAND}, b={"name": "Al"})
    play(state, "retire", character="rex")
    play(state, "check", a={"character": None, "name": "Bo", **HAND})
    assert sides(state) == [("a", "Bo", False, 2, None), ("b", "Al", True, 2, None)]


@pytest.mark.parametrize(
    ("changes", "condition"),
    [
        ({"strain": 1}, None),
        ({"health": 0}, "Down"),
        ({"stamina": 0}, "Free actions only"),
        ({"stamina": -1}, "Unconscious"),
    ],
)
def test_drawers_have_no_deck_and_say_who_cannot_act(state, changes, condition):
    play(state, "character", character="rex", sheet={"npc": True, **changes})
    drawers = [(x.character, x.name, x.deck, x.npc, x.condition) for x in GAME.drawers(state)]
    assert drawers == [("rex", "Rex", None, True, condition), (None, "Player", None, False, None)]


@pytest.mark.parametrize(
    ("fighters", "late"),
    [
        ([AL | HAND], ["Al"]),
        ([{"key": "al", **HAND}, {"key": "bo", **HAND}], ["Al", "Bo"]),
        ([AL | {"second_draw": HAND}, BO | {"second_draw": HAND}], ["Al", "Bo"]),
        ([{"key": "cy", "name": "Cy"}], []),
        ([AL, BO], None),
        ([AL | HAND, BO | HAND], None),
        ([{"key": "one", **HAND}, {"key": "two"}], None),
    ],
)
def test_a_piece_of_an_old_initiative_is_late_and_a_whole_one_is_new(state, fighters, late):
    hands = late and [(name, HAND["cards"]) for name in late]
    assert late_hands(state, "initiative", {"fighters": [AL, BO]}, {"fighters": fighters}) == hands


@pytest.mark.parametrize(
    ("action", "late"),
    [
        ({"a": HAND}, ["Rex"]),
        ({"a": {"character": "rex", **HAND}, "target": None}, ["Rex"]),
        ({"b": HAND}, ["Al"]),
        ({"label": "The gate"}, []),
        ({"a": {"character": "rex"}}, None),
        ({"a": {"character": "rex", **HAND}, "target": 20}, None),
        ({"a": {"name": "Bo", **HAND}}, None),
    ],
)
def test_a_piece_of_an_old_check_is_late_and_a_whole_one_is_new(state, action, late):
    hands = late and [(name, HAND["cards"]) for name in late]
    assert late_hands(state, "check", {"a": {"character": "rex"}, "b": {"name": "Al"}}, action) == hands
