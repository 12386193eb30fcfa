"""The meanings of the effects. Stored campaigns rest on these, so none of them may ever change."""

import json

import pytest

from companion.rules.card_parser import parse_cards as cards
from companion.rules.effects import Add, Move, Recount, Set, Shuffle, effect_from_json, effect_to_json
from companion.rules.play.deck_actions import new_deck
from companion.rules.state import State


def played(*effects, pack="2S 3S 4S 5S"):
    state = State()
    state.apply(new_deck("d", "Deck", cards(pack)))
    for seq, effect in enumerate(effects, 1):
        state.apply([effect], seq)
    return state


def places(state):
    return {place: " ".join(held) for place, held in state.decks["d"].to_json()["places"].items() if held}


def discard(typed):
    return Move("d", cards(typed), "draw", "discard")


def test_a_move_takes_one_copy_so_that_two_packs_work():
    state = played(discard("2S"), pack="2S 2S 3S")
    assert places(state) == {"draw": "2S 3S", "discard": "2S"}
    assert state.strays == []


def test_a_move_whose_source_lacks_the_card_takes_it_from_elsewhere_and_says_when_it_was_last_seen():
    state = played(discard("2S"), Move("d", cards("2S"), "draw", "table"))
    assert places(state) == {"draw": "3S 4S 5S", "table": "2S"}
    assert state.strays == [{"seq": 2, "deck": "d", "card": "2S", "found_in": "discard", "last_seen": 1}]


def test_a_card_that_the_deck_never_had_is_added_and_flagged():
    state = played(discard("KH"))
    assert places(state)["discard"] == "KH"
    assert [stray["found_in"] for stray in state.strays] == [None]


def test_a_card_entered_twice_in_one_hand_stays_one_card():
    state = played(discard("2S 2S"))
    assert places(state) == {"draw": "3S 4S 5S", "discard": "2S"}
    assert len(state.strays) == 1


def test_a_shuffle_takes_whatever_lies_in_the_named_places_and_forgets_the_order():
    state = played(
        discard("2S"),
        Move("d", cards("3S"), "draw", "stored"),
        Move("d", cards("4S"), "draw", "draw", "top"),
        Shuffle("d"),
    )
    assert places(state) == {"draw": "2S 4S 5S", "stored": "3S"}
    assert state.decks["d"].top == []


def test_known_top_cards_come_off_one_by_one():
    state = played(Move("d", cards("5S 2S 3S"), "draw", "draw", "top"), discard("5S"))
    assert state.decks["d"].top == ["2S", "3S"]


def test_a_look_is_forgotten_when_another_card_comes_up():
    assert played(Move("d", cards("5S 2S"), "draw", "draw", "top"), discard("3S")).decks["d"].top == []


def test_cards_put_under_the_pile_stay_known_in_drawing_order():
    under = [Move("d", cards(card), "draw", "draw", "bottom") for card in ("4S", "2S")]
    assert played(*under, discard("3S")).decks["d"].bottom == ["4S", "2S"]


def test_unseen_cards_shorten_the_pile_until_the_next_shuffle():
    unseen = Move("d", [], "draw", "discard", unseen=3)
    assert played(unseen).decks["d"].left == 1
    assert played(unseen, Shuffle("d")).decks["d"].left == 4


@pytest.mark.parametrize(
    ("place", "counted", "expected"),
    [
        ("discard", "3S 4S", {"draw": "2S 5S", "discard": "3S 4S"}),
        ("discard", "", {"draw": "2S 3S 4S 5S"}),
        ("discard", "2S 2S", {"draw": "3S 4S 5S", "discard": "2S 2S"}),
        ("draw", "2S 5S", {"draw": "2S 5S", "discard": "3S 4S"}),
    ],
)
def test_a_recount_makes_a_place_hold_exactly_these_cards(place, counted, expected):
    assert places(played(discard("2S 3S"), Recount("d", place, cards(counted)))) == expected


def test_a_counter_changes_by_a_difference():
    life = ("characters", "grog", "life")
    state = played(Set(life[:2], {"life": 10}), Add(life, -3), Add(life, -9))
    assert state.characters == {"grog": {"life": -2}}


@pytest.mark.parametrize(
    "effect",
    [
        Add(("characters", "gone", "life"), 1),
        Set(("characters", "gone", "name"), "Grog"),
        Set(("decks", "gone", "name"), "Spare"),
        Add(("decks", "d", "name"), 1),
        Set(("characters",), None),
        Move("gone", cards("2S"), None, "draw"),
        Shuffle("gone"),
        Recount("gone", "draw", []),
    ],
)
def test_an_effect_on_something_that_is_not_there_does_nothing(effect):
    assert played(effect).to_json() == played().to_json()


@pytest.mark.parametrize(
    ("effect", "stored"),
    [
        (discard("2S"), {"effect": "move", "deck": "d", "cards": ["2S"], "source": "draw", "to": "discard"}),
        (Shuffle("d", ["table"]), {"effect": "shuffle", "deck": "d", "places": ["table"]}),
        (Recount("d", "draw", []), {"effect": "recount", "deck": "d", "place": "draw", "cards": []}),
        (Add(["table", "day"], 0), {"effect": "add", "path": ["table", "day"], "amount": 0}),
        (
            Set(["table", "day"], None, audience=["gm"]),
            {"effect": "set", "path": ["table", "day"], "value": None, "audience": ["gm"]},
        ),
    ],
)
def test_effects_are_stored_in_this_form(effect, stored):
    assert json.loads(json.dumps(effect_to_json(effect))) == stored
    assert effect_from_json(stored) == effect


@pytest.mark.parametrize(
    "effect",
    [
        Move("d", cards("2S KH"), "draw", "table"),
        Shuffle("d"),
        Recount("d", "discard", cards("3S")),
        Set(("decks", "d", "name"), "Renamed"),
        Set(("decks", "d"), None),
        Set(("characters", "ann", "traits", "rope"), {"name": "Rope"}),
        Add(("characters", "ann", "skills", "Lore"), 1),
        Set(("contests", "c", "a", "cards"), ["2S"]),
        Add(("table", "fight", "round"), 1),
    ],
)
def test_a_branch_takes_an_effect_as_a_copy_would_and_leaves_its_source_alone(effect):
    start = (
        *(Set(("characters", key), {"skills": {"Lore": 1}}) for key in ("ann", "bo")),
        Set(("contests", "c"), {"a": {}}),
        Set(("table", "fight"), {"round": 1}),
        Move("d", cards("5S"), "draw", "discard"),
    )
    source = played(*start)
    once = source.branch()
    once.apply([effect], len(start) + 1)
    twice = once.branch()
    twice.apply([effect], len(start) + 2)
    assert (source, once, twice) == (played(*start), played(*start, effect), played(*start, effect, effect))
    assert once != source
    assert twice.characters["bo"] is source.characters["bo"]
