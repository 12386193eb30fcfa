"""A fight's turns: actions, energy, who is down, and latecomers."""

from uuid import uuid4

import pytest

from tests.ormrin.test_conflict import fighter, order

EVEN = {"cards": "5H 5H"}


@pytest.fixture
def fight(gm, write):
    """Rex, then Anna, then a guard with 20 Health."""
    write("guard", name="Guard", npc=True, health=20)
    guard = {"key": "guard", "character": "guard", "cards": "2H 2H"}
    gm.send("initiative", contest="i", fighters=[fighter("rex", "9S 9S"), fighter("anna", "2H 2H"), guard])
    return lambda: (gm.state()["fight"]["round"], gm.state()["fight"]["turn"])


def attack(who, whom="guard", **more):
    sides = {"a": {"character": who, **EVEN, **more}, "b": {"character": whom, "resists": False}}
    return {"kind": "check", "contest": uuid4().hex, "harm": "a", "in_turn": True, **sides}


def left(gm):
    return gm.ask("turns")["left"]


def test_an_attack_is_a_full_action_and_a_move_an_easy_one_and_both_come_back(gm, fight):
    gm.send("easy_action", character="rex")
    assert (fight(), left(gm)["rex"]) == ((1, "rex"), 2)
    gm.send(**attack("rex"))
    assert (fight(), left(gm)["rex"]) == ((1, "anna"), 0)
    assert "Rex has 0 easy actions left, and this takes 2" in gm.refused(**attack("rex"))
    assert "takes 1" in gm.refused("easy_action", character="rex")
    gm.invite(characters=["anna"]).send(**attack("anna"))
    gm.send("end_turn", character="guard")
    assert (fight(), left(gm)) == ((2, "rex"), {"rex": 3, "anna": 3, "guard": 3})
    gm.send("undo")
    assert (fight(), left(gm)) == ((1, "guard"), {"rex": 0, "anna": 1, "guard": 3})


def test_acting_early_skips_nobody_and_the_last_in_a_round_keeps_an_easy_action(gm, fight):
    gm.send(**attack("guard", "anna"))
    assert fight() == (1, "rex")
    assert "already over" in gm.refused("end_turn", character="guard")
    gm.send(**attack("rex"))
    gm.send(**attack("anna"))
    gm.send("easy_action", character="anna")
    assert (fight(), left(gm)["anna"]) == ((2, "rex"), 3)


@pytest.mark.parametrize("who", ["anna", "guard"])
def test_a_turn_of_the_round_before_can_be_undone_and_entered_again(gm, fight, who):
    turns = {key: gm.send(**attack(key, "rex" if key == "guard" else "guard")) for key in ("rex", "anna", "guard")}
    gm.send("end_turn", character="rex")
    gm.send("undo", target=turns[who]["id"])
    gm.send(**attack(who, "rex"))
    assert (fight(), left(gm)[who]) == ((2, "anna"), 3)


def test_nobody_is_owed_a_turn_from_a_round_that_the_gm_ended(gm, fight):
    gm.send("end_round")
    gm.send(**attack("rex"))
    assert fight() == (2, "anna")


@pytest.mark.parametrize(("choices", "rest"), [({"songs": 1}, 2), ({"songs": 2}, 1), ({"easy": True}, 2), ({}, 1)])
def test_one_song_is_an_easy_action_and_two_are_a_full_one(gm, fight, choices, rest):
    gm.send("check", contest="c", a={"character": "rex", **EVEN, **choices}, in_turn=True)
    assert left(gm)["rex"] == rest


def test_a_check_that_is_not_in_turn_spends_nothing(gm, fight):
    gm.send(**attack("rex") | {"in_turn": None})
    assert left(gm)["rex"] == 3


def test_cyberware_gives_actions_and_an_attribute_point_while_its_energy_lasts(gm, fight, sheet):
    wires = {"name": "Wires", "actions": 9, "attribute": "Strength", "lasts": "uses", "length": 2}
    gm.send("trait", character="rex", trait="w", changes=wires)
    assert left(gm)["rex"] == 3 + 4
    outcome = gm.send(**attack("rex", attribute="Strength", effort=True))["outcome"]
    assert "Strength 8 + Wires 1 = 19" in outcome["explanation"][0]
    assert fight() == (1, "rex")
    gm.send("end_round")
    assert (left(gm)["rex"], sheet("rex")["traits"]["w"]["left"]) == (7, 1)
    gm.send("end_round")
    assert (fight(), left(gm)["rex"]) == ((3, "rex"), 3)


@pytest.mark.parametrize("kind", ["end_fight", "end_conflict"])
def test_cyberware_costs_energy_in_a_last_round_for_those_who_acted(gm, fight, sheet, kind):
    wires = {"name": "Wires", "actions": 1, "lasts": "uses", "length": 4}
    for key in ("rex", "anna"):
        gm.send("trait", character=key, trait="w", changes=wires)
    gm.send("easy_action", character="rex")
    gm.send(kind)
    assert [sheet(key)["traits"]["w"]["left"] for key in ("rex", "anna")] == [3, 4]


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [({"health": 0}, "no Health"), ({"stamina": -1}, "unconscious"), ({"stamina": 0}, "only free")],
)
def test_the_fallen_and_the_spent_take_no_turn(gm, fight, write, changes, refusal):
    write("rex", **changes)
    assert fight() == (1, "anna")
    assert refusal in gm.refused(**attack("rex"))


@pytest.mark.parametrize("changes", [{"health": 0}, {"stamina": -1}])
def test_the_fallen_do_not_resist(gm, write, changes):
    write("anna", **changes)
    sides = {"a": {"character": "rex", **EVEN}, "harm": "both"}
    assert "does not resist" in gm.refused("check", contest="c", b={"character": "anna", **EVEN}, **sides)
    assert (
        "Rex hits Anna for 1" in gm.send("check", contest="c", b={"character": "anna"}, **sides)["outcome"]["headline"]
    )


def test_someone_at_no_stamina_still_resists(gm, write):
    write("anna", stamina=0)
    gm.send("check", contest="c", a={"character": "rex", **EVEN}, b={"character": "anna"}, harm="a")
    assert [side["awaited"] for side in gm.state()["calls"]["c"]["sides"]] == [False, True]


def test_a_retired_fighter_leaves_the_order_and_the_round_goes_on(gm, fight):
    gm.send(**attack("rex"))
    gm.send(**attack("anna"))
    gm.send("retire", character="guard")
    assert (fight(), gm.ask("turns")["declaring"]) == ((2, "rex"), [["anna"], ["rex"]])
    gm.send(**attack("rex", "anna"))
    assert fight() == (2, "anna")


def test_equal_places_act_at_once_so_one_who_is_felled_still_strikes(gm, write, sheet):
    for name in ("al", "bo"):
        write(name, name=name.title(), health=1, max_health=1)
    twins = [{"key": key, "character": key, **EVEN, "second_draw": EVEN} for key in ("al", "bo")]
    gm.send("initiative", contest="i", fighters=twins)
    assert gm.ask("turns")["declaring"] == [["al", "bo"]]
    gm.send(**attack("al", "bo", damage=1))
    assert gm.state()["fight"]["turn"] == "bo"
    gm.send(**attack("bo", "al", damage=1))
    assert [each["out"] for each in gm.state()["fight"]["fighters"]] == ["Down", "Down"]


def test_a_latecomer_slots_in_and_drawing_again_keeps_the_round(gm, fight):
    gm.send("end_round")
    gm.send(**attack("rex"))
    gm.send("initiative", contest="j", joins=True, fighters=[fighter("dog", "2H 2H", bonus=22)])
    assert order(gm, "total", "acts") == [("Rex", 40, 1), ("Anna", 26, 2), ("Dog", 26, 3), ("Guard", 4, 4)]
    gm.send("change_fight", camps={"dog": "friends"})
    gm.send("initiative", contest="k", again=True, fighters=[fighter("rex", "KS KS"), fighter("dog", "2H 2H")])
    assert fight() == (2, "dog")
    assert gm.state()["fight"]["fighters"][1]["camp"] == "friends"
    gm.send("check", contest="c", a={"name": "Dog", **EVEN}, in_turn=True)
    assert fight() == (3, "rex")


def test_an_object_has_armour_and_structure_and_does_not_resist(gm, write, sheet):
    write("door", name="Door", object=True, npc=True, armour=5, health=4, max_health=4)
    a = {"character": "rex", "cards": "4S 4S", "gear": ["Cutter"]}
    outcome = gm.send("check", contest="c", a=a, b={"character": "door"}, harm="a")["outcome"]
    assert "Rex hits Door for 5: total 15 against 5" in outcome["headline"]
    assert "Door’s structure: 4 − 5 = −1. It is destroyed." in outcome["explanation"]
    gm.send("start_fight", camps={"rex": "friends", "door": "foes"})
    gm.send("end_fight")
    assert (sheet("rex")["stamina"], sheet("door")["stamina"]) == (4, 5)


def test_strain_stays_within_its_bounds_when_its_cause_is_undone(gm, sheet):
    tiring = gm.send("check", contest="c", a={"character": "anna", "tiring": True, **EVEN})
    gm.send("check", contest="d", a={"character": "anna", **EVEN})
    gm.send("undo", target=tiring["id"])
    assert sheet("anna")["strain"] == 0


def test_a_defender_can_answer_after_the_attackers_turn_was_ended(gm, fight):
    gm.send(**attack("guard", "anna") | {"contest": "c", "b": {"character": "anna"}})
    gm.send("end_turn", character="guard")
    gm.invite(characters=["anna"]).send("check", contest="c", b=EVEN)
    assert (fight(), gm.state()["contests"]) == ((1, "rex"), {})


def test_a_player_sees_their_own_set_up_and_nothing_of_a_veiled_attackers(gm, fight, write):
    gm.send("settings", veil=True)
    write("guard", gear=[{"name": "Hidden blade", "damage": 3}])
    gm.send(
        **attack("guard", gear=["Hidden blade"]) | {"contest": "c", "b": {"character": "anna", "skill": "Brawling"}}
    )
    guard, anna = gm.invite(characters=["anna"]).ask("setup", contest="c")["sides"]
    assert "Brawling" in str(anna["factors"])
    assert "3" not in str([each["effect"] for each in guard["factors"] if each["name"] == "Damage"])


def test_players_are_not_told_how_many_actions_a_veiled_fighter_has(gm, write):
    gm.send("settings", veil=True)
    write("guard", name="Guard", npc=True, extra_actions=4)
    guard = {"key": "guard", "character": "guard", "cards": "KH KH"}
    gm.send("initiative", contest="i", fighters=[fighter("anna", "AH 2H"), guard])
    gm.send("end_turn", character="guard")
    anna = gm.invite(characters=["anna"])
    told = str([anna.state(), anna.entries()])
    assert ("'easy_actions': 3" in told, "'easy_actions': 7" in told, "'spent': 7" in told) == (True, False, False)
    assert order(gm, "easy_actions") == [("Guard", 7), ("Anna", 3)]
    assert "0 easy actions left" in gm.refused("easy_action", character="guard")


def test_a_latecomer_with_no_sheet_cannot_take_a_characters_place(gm, fight):
    double = {"key": "guard", "name": "Double", "cards": "AS AS"}
    assert "character’s id" in gm.invite().refused("initiative", contest="j", fighters=[double], joins=True)


def test_only_the_gm_has_a_mustered_fights_order_drawn_again(gm, write):
    write("bo", name="Bo")
    anna, both = gm.invite(characters=["anna"]), [fighter("rex", "9S 9S"), fighter("anna", "2H 2H")]
    gm.send("start_fight", camps={"rex": "friends", "anna": "friends"})
    gm.send("initiative", contest="first", fighters=both, joins=True)
    better = fighter("anna", "KH KH")
    for redraw in ({"fighters": [better], "joins": True}, {"fighters": [better, {"key": "x", **EVEN}]}):
        assert "only the GM" in anna.refused("initiative", contest="c", **redraw)
        anna.refused("initiative", 403, contest="c", again=True, **redraw)
    gm.send("initiative", contest="late", fighters=[{"key": "bo", "character": "bo"}], joins=True)
    assert "only the GM" in anna.refused("initiative", contest="late", fighters=[better])
    gm.send("abandon", contest="late")

    called = [both[0], {"key": "anna", "character": "anna"}]
    gm.send("initiative", contest="again", fighters=called, again=True)
    drawn = anna.send("initiative", contest="again", fighters=[better])
    assert gm.state()["fight"]["turn"] == "anna"
    anna.send("amend", target=drawn["id"], action={"kind": "initiative", "contest": "again", "fighters": both})
    assert gm.state()["fight"]["turn"] == "rex"
