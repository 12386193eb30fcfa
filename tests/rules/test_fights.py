"""The fight, the traits and the counters that every game shares."""

import pytest

from companion.rules.games import GAME_KEYS

STUNNED = {"name": "Stunned", "kind": "condition", "lasts": "rounds", "length": 2}


@pytest.fixture(params=GAME_KEYS)
def gm(request, open_table):
    gm = open_table(request.param)
    for name in ("Ada", "Bram", "Rat"):
        gm.send("character", character=name.lower(), sheet={"name": name})
    return gm


def trait(gm, key="t", character="ada"):
    return gm.state()["characters"][character]["traits"][key]


def camps(gm):
    return {each["key"]: each["camp"] for each in gm.state()["fight"]["fighters"]}


def test_a_fight_takes_latecomers_and_drops_those_who_leave(gm):
    assert gm.state()["fight"] is None
    started = gm.send("start_fight", camps={"ada": "friends", "rat": "foes"})
    assert started["outcome"]["headline"] == "A fight begins: Ada against Rat"
    assert "already on" in gm.refused("start_fight", camps={"ada": "friends"})

    gm.send("change_fight", camps={"bram": "foes", "ada": "gone"})
    assert camps(gm) == {"rat": "foes", "bram": "foes"}
    assert "already stands" in gm.refused("change_fight", camps={"bram": "foes"})
    gm.send("retire", character="rat")
    assert camps(gm) == {"bram": "foes"}

    gm.send("end_fight")
    assert gm.state()["fight"] is None
    assert gm.refused("end_fight") == "No fight is on."


def test_a_round_ends_once_however_many_devices_end_it(gm):
    gm.send("start_fight", camps={"ada": "friends"})
    gm.send("end_round", round=1)
    assert "in round 2" in gm.refused("end_round", round=1)
    assert gm.state()["fight"]["round"] == 2


def test_a_condition_ends_after_its_rounds_and_comes_back_with_an_undo(gm):
    gm.send("start_fight", camps={"ada": "friends"})
    gm.send("trait", character="ada", trait="t", changes=STUNNED)
    assert gm.send("end_round")["outcome"]["explanation"] == []
    assert gm.send("end_round")["outcome"]["explanation"] == ["Ada: Stunned ends."]
    assert trait(gm)["left"] == 0
    gm.send("undo")
    assert trait(gm)["left"] == 1
    gm.send("switch", character="ada", trait="t", on=True)
    assert trait(gm)["left"] == 2
    gm.send("end_fight")
    assert not trait(gm)["on"]


def test_a_scene_ends_what_lasts_a_scene_whoever_begins_it(gm):
    gm.send("trait", character="rat", trait="t", changes={"name": "Afraid", "kind": "condition", "lasts": "scene"})
    gm.send("trait", character="rat", trait="u", changes={"name": "Teeth"})
    gm.invite(characters=["ada"]).send("scene", name="The cellar")
    assert (trait(gm, "t", "rat")["on"], trait(gm, "u", "rat")["on"]) == (False, True)


def test_a_player_changes_only_their_own_traits_and_counters(gm):
    ada = gm.invite(characters=["ada"])
    gm.send("trait", character="bram", trait="t", changes=STUNNED)
    gm.send("counter", counter="doom", changes={"name": "Doom"})
    ada.send("trait", character="ada", trait="t", changes=STUNNED)
    ada.refused("switch", 403, character="bram", trait="t", on=False)
    ada.refused("trait", 403, character="bram", trait="t", changes={"left": 0})
    ada.refused("counter", 403, character="bram", counter="c", changes={"name": "Gold"})
    ada.refused("count", 403, counter="doom", amount=1)
    ada.refused("start_fight", 403, camps={"ada": "friends"})
    ada.refused("end_turn", 403, fighter="bram")


@pytest.mark.parametrize("holder", [{}, {"character": "ada"}])
def test_a_counter_keeps_within_its_limits_and_tells_a_true_total(gm, holder):
    gm.send("counter", **holder, counter="c", changes={"name": "Doom", "least": 0, "most": 4})
    first = gm.send("count", **holder, counter="c", amount=1)
    second = gm.send("count", **holder, counter="c", amount=3)
    assert second["outcome"]["headline"].endswith("Doom goes up by 3: 4 now")
    assert gm.refused("count", **holder, counter="c", amount=1) == "Doom cannot go above 4."
    gm.send("undo", target=first["id"])
    assert gm.entry(second["seq"])["outcome"]["headline"].endswith("3 now")
    gm.send("drop_counter", **holder, counter="c")
    assert "no counter" in gm.refused("count", **holder, counter="c", amount=1)


def test_a_round_is_over_when_the_last_one_standing_has_had_a_turn(open_table):
    gm = open_table("c22")
    for name, card in (("Ada", "4S"), ("Bram", "3S"), ("Rat", "2S")):
        gm.send("character", character=name.lower(), sheet={"name": name, "max_health": 3})
        gm.send("initiative", a={"character": name.lower(), "cards": [card]})
    gm.send("trait", character="ada", trait="t", changes=STUNNED)
    gm.send("harm", character="rat", amount=3)

    gm.send("end_turn", character="ada")
    assert "already over" in gm.refused("end_turn", character="ada")
    gm.send("retire", character="rat")
    assert (gm.state()["fight"]["turn"], trait(gm)["left"]) == ("bram", 2)
    gm.invite(characters=["bram"]).send("end_turn", character="bram")
    fight = gm.state()["fight"]
    assert (fight["round"], fight["turn"], trait(gm)["left"]) == (2, "ada", 1)
    gm.send("end_turn", character="ada")
    assert trait(gm)["left"] == 1


def test_a_round_is_over_when_the_last_one_to_act_leaves(open_table):
    gm = open_table("c22")
    for name, card in (("Ada", "4S"), ("Rat", "2S")):
        gm.send("character", character=name.lower(), sheet={"name": name})
        gm.send("initiative", a={"character": name.lower(), "cards": [card]})
    gm.send("trait", character="ada", trait="t", changes=STUNNED | {"length": 1})
    gm.send("end_turn", character="ada")
    assert gm.send("change_fight", camps={"rat": "gone"})["outcome"]["explanation"] == ["Ada: Stunned ends."]


def test_what_is_prepared_offstage_does_not_wear_off(gm):
    gm.send("trait", character="rat", trait="t", changes=STUNNED)
    gm.send("character", character="rat", sheet={"offstage": True})
    gm.send("start_fight", camps={"ada": "friends"})
    gm.send("end_round")
    gm.send("end_fight")
    assert (trait(gm, "t", "rat")["on"], trait(gm, "t", "rat")["left"]) == (True, 2)


def test_a_counter_that_an_undo_left_past_its_limit_can_come_back(gm):
    gm.send("counter", counter="c", changes={"name": "Doom", "value": 9})
    lowered = gm.send("counter", counter="c", changes={"value": 1})
    assert lowered["outcome"]["headline"] == "The table’s Doom is set to 1"
    gm.send("counter", counter="c", changes={"most": 4})
    gm.send("undo", target=lowered["id"])
    assert gm.send("count", counter="c", amount=-1)["outcome"]["headline"].endswith("8 now")
    assert gm.refused("count", counter="c", amount=0) == "Give an amount other than 0."
    gm.send("counter", counter="c", changes={"most": None, "value": 9999})
    assert gm.refused("count", counter="c", amount=1) == "Doom cannot go above 9999."
