"""Who can draw, who is awaited, and what may follow a check that is over."""

import pytest

from companion.rules.games.c22.checks import CheckContest

ANN, WOLF = {"character": "ann"}, {"name": "Wolf", "deck": "adventure"}
HAND = {"cards": ["5S"]}


def test_the_state_lists_who_can_draw_with_their_decks(dealer):
    dealer.send("character", character="bo", sheet={"name": "Bo"})
    dealer.send("drop_deck", deck="bo")
    dealer.send("harm", character="orc", amount=12)
    fields = ("character", "name", "deck", "npc", "condition")
    assert [tuple(each[field] for field in fields) for each in dealer.state()["drawers"]] == [
        ("ann", "Ann", "ann", False, None),
        ("bo", "Bo", None, False, None),
        ("orc", "Orc", "adventure", True, "Unconscious"),
        (None, "Guest", "guest", False, None),
        (None, "The Dealer", "adventure", True, None),
    ]


def test_an_opposed_check_says_who_is_awaited(dealer):
    dealer.send("check", contest="c", a=ANN, b=WOLF | HAND)
    sides = dealer.state()["calls"]["c"]["sides"]
    assert [(side["name"], side["deck"], side["awaited"], side["hand_size"]) for side in sides] == [
        ("Ann", "ann", True, None),
        ("Wolf", "adventure", False, None),
    ]


@pytest.mark.parametrize(
    ("old", "action"),
    [
        ({"a": ANN}, {"a": HAND}),
        ({"a": ANN}, {"a": HAND, "target": 8}),
        ({"a": ANN}, {"a": ANN | HAND}),
        ({"a": ANN}, {"a": ANN | HAND, "target": None}),
        ({"a": ANN}, {"a": {"deck": "ann"} | HAND}),
        ({"a": ANN}, {"a": {"skill": "Stealth"}}),
        ({"a": ANN}, {"tie": "success"}),
        ({"a": {}}, {"a": {"deck": "guest"} | HAND}),
        ({"a": WOLF}, {"a": {"deck": "adventure"} | HAND}),
        ({"a": ANN, "b": WOLF}, {"b": WOLF | HAND}),
        ({"a": ANN, "b": WOLF}, {"a": ANN | HAND, "b": HAND}),
    ],
)
def test_a_piece_of_a_check_that_is_over_is_no_new_one(old, action):
    assert not CheckContest.is_whole(action, old)


@pytest.mark.parametrize(
    ("old", "action"),
    [
        (None, {"a": ANN | HAND}),
        ({"a": ANN}, {"a": ANN}),
        ({"a": ANN}, {"a": ANN | HAND, "target": 8}),
        ({"a": ANN}, {"a": WOLF | HAND}),
        ({"a": ANN}, {"a": ANN | HAND, "b": HAND}),
        ({"a": WOLF}, {"a": {"character": "orc", "deck": "adventure"} | HAND}),
        ({"a": ANN, "b": WOLF}, {"a": ANN | HAND, "b": WOLF}),
    ],
)
def test_a_whole_check_may_use_an_old_id(old, action):
    assert CheckContest.is_whole(action, old)
