"""Gear, conditions and perks: where they count, and that the set-up names them."""

from uuid import uuid4

import pytest

ANNA = {"character": "anna", "cards": "5H 7H"}
REX = {"character": "rex", "cards": "5S 5S"}
TORCH = {"name": "Torch", "lasts": "uses"}


@pytest.fixture
def give(gm):
    return lambda who, name, **more: gm.send("trait", character=who, trait=name.lower(), changes={"name": name, **more})


@pytest.fixture
def check(gm):
    return lambda a, **more: gm.send("check", contest=uuid4().hex, a=a, **more)["outcome"]


def counting(gm, **question):
    sides = gm.ask("setup", **question)["sides"]
    return [[each["name"] for each in side["factors"] if each["counts"]] for side in sides]


def test_a_trait_counts_only_within_its_scope_and_is_named_before_and_after(gm, give, check):
    give("anna", "Sabre", modifier=3, damage=2, in_combat=True)
    give("anna", "Gloves", modifier=1, skills=["Brawling"])
    give("anna", "Poisoned", kind="condition", modifier=-2)
    assert counting(gm, a={"character": "anna"}) == [["Poisoned"]]
    assert "10 − Poisoned 2 = 8" in check(ANNA)["explanation"][0]
    attack = {"b": {"name": "Dummy", "resists": False}, "harm": "a"}
    named = counting(gm, a={"character": "anna", "skill": "Brawling"}, **attack)
    assert named == [["Sabre", "Gloves", "Poisoned", "Brawling", "Damage"], ["Armour"]]
    outcome = check(ANNA | {"skill": "Brawling"}, **attack)
    assert (outcome["result"]["a"]["total"], outcome["result"]["a"]["harm"]) == (19, 3)
    assert "Anna’s damage counts Sabre." in outcome["explanation"]


def test_only_the_best_weapon_is_named_for_the_damage(give, check):
    give("anna", "Pistol", modifier=1, damage=2, in_combat=True)
    give("anna", "Laser", modifier=1, damage=4, in_combat=True)
    give("anna", "Enraged", kind="condition", damage=1)
    outcome = check(ANNA, b={"name": "Dummy", "resists": False, "armour": 5}, harm="a")
    assert outcome["result"]["a"]["harm"] == 5
    assert "Anna’s damage counts Laser and Enraged." in outcome["explanation"]


def test_the_odds_count_traits(gm, give):
    plain = gm.ask("odds", a={"character": "anna"}, target=12)["chance"]
    give("anna", "Poisoned", kind="condition", modifier=-2)
    assert gm.ask("odds", a={"character": "anna"}, target=10)["chance"] == plain


def test_gear_stops_at_its_limit_and_a_condition_does_not(give, check):
    give("anna", "Lamp", modifier=4)
    give("anna", "Map", modifier=4)
    give("anna", "Inspired", kind="condition", modifier=2)
    assert "Lamp 4 + Map 4 + Inspired 2 − over the gear limit 3 = 17" in check(ANNA)["explanation"][0]


def test_a_defender_uses_armour_and_a_weapon_only_to_strike_back(give, check, sheet):
    give("anna", "Vest", armour=2, in_combat=True)
    give("anna", "Laser", modifier=1, damage=2, in_combat=True, lasts="uses", length=3)
    assert check(REX, b=ANNA, harm="a")["result"]["b"]["total"] == 12
    assert sheet("anna")["traits"]["laser"]["left"] == 3
    assert check(REX, b=ANNA, harm="both")["result"]["b"]["total"] == 13
    assert sheet("anna")["traits"]["laser"]["left"] == 2


@pytest.mark.parametrize(
    ("who", "cards", "efficiency", "uses"),
    [("rex", "10D 4D", 14, 14), ("anna", "KS 7S", 18, 18), ("anna", "AH AH", 0, 1)],
)
def test_efficiency_is_a_tight_draw_for_a_higher_being_and_else_wide(gm, sheet, who, cards, efficiency, uses):
    assert gm.ask("efficiency", character=who, draw={"cards": cards}) == {"efficiency": efficiency}
    entry = gm.send("trait", character=who, trait="torch", changes=TORCH, draw={"cards": cards})
    assert entry["outcome"]["hands"][0]["cards"] == cards.split()
    assert [sheet(who)["traits"]["torch"][x] for x in ("efficiency", "length", "left")] == [efficiency, uses, uses]


def test_a_corrected_efficiency_reaches_the_piece_and_a_veiled_one_stays_unseen(gm, sheet, write):
    action = {"kind": "trait", "character": "rex", "trait": "torch", "changes": TORCH | {"length": 7}}
    assert "redraw" in gm.refused(**action, draw={"cards": "JD 4D"})
    gm.send(
        "amend", target=gm.send(**action, draw={"cards": "3D 4D"})["id"], action=action | {"draw": {"cards": "8D 4D"}}
    )
    assert [sheet("rex")["traits"]["torch"][x] for x in ("efficiency", "left")] == [12, 12]
    gm.send("settings", veil=True)
    write("guard", name="Guard", npc=True)
    gm.send("trait", character="guard", trait="t", changes={"name": "Stiletto"}, draw={"cards": "3D 4D"})
    assert "Stiletto" not in str(gm.invite().entries())


def test_only_the_best_weapon_is_named_and_used_up(give, check, sheet):
    give("anna", "Pistol", damage=2, in_combat=True, lasts="uses", length=3)
    give("anna", "Taser", damage=1, in_combat=True, lasts="uses", length=3)
    outcome = check(ANNA, b={"resists": False, "armour": 5}, harm="a")
    assert (outcome["result"]["a"]["harm"], "Taser" in str(outcome["explanation"])) == (2, False)
    assert [each["left"] for each in sheet("anna")["traits"].values()] == [2, 3]


def test_powered_gear_has_its_efficiency_in_uses_between_recharges(gm, give, check):
    give("anna", "Torch", modifier=2, type="plasma", level=8, efficiency=2, lasts="uses")
    assert [check(ANNA)["result"]["a"]["total"] for _ in range(3)] == [12, 12, 10]
    assert "recharge it" in gm.refused("check", contest="c", a=ANNA | {"gear": ["Torch"]})
    recharged = gm.send("trait", character="anna", trait="torch", changes={"left": 2})
    assert recharged["outcome"]["headline"] == "Anna recharges Torch"
    assert check(ANNA)["result"]["a"]["total"] == 12


def test_other_gear_never_runs_out(give, check):
    give("anna", "Rope", modifier=2, efficiency=1)
    assert [check(ANNA)["result"]["a"]["total"] for _ in range(2)] == [12, 12]


def test_a_listed_piece_becomes_a_trait_when_it_is_switched_and_can_still_be_named(gm, check, sheet):
    before = sheet("rex")
    offered = gm.ask("setup", a={"character": "rex"}, b={}, harm="a")["sides"][0]["factors"]
    assert [(x["name"], x["trait"], x["field"]) for x in offered if not x["counts"]] == [
        ("Cutter", "gear-0", None),
        ("Visor", None, "gear"),
    ]
    gm.send("switch", character="rex", trait="gear-0", on=True)
    assert (sheet("rex")["gear"], [x["on"] for x in sheet("rex")["traits"].values()]) == ([], [True, False])
    assert check({**REX, "gear": ["Visor"]})["result"]["a"]["total"] == 16
    assert check(REX, b={"resists": False}, harm="a")["result"]["a"]["total"] == 17
    for _ in range(3):
        gm.send("undo")
    assert sheet("rex") == before


def test_perks_that_count_only_sometimes_are_switches_on_their_attribute(gm, write, check, sheet):
    write("rex", perks=[{"name": "Socializing"}] * 4 + [{"name": "Healthy"}])
    trying = {"character": "rex", "attribute": "Socialization", "effort": True}
    offered = gm.ask("setup", a=trying)["sides"][0]["factors"]
    assert [(x["name"], x["effect"]) for x in offered if x["field"] == "perks"] == [
        ("Socializing with humans", "+10"),
        ("Socializing with dogs", "+5"),
    ]
    assert check(REX | trying | {"perks": ["Socializing with humans"]})["result"]["a"]["total"] == 35
    assert "no switch" in gm.refused("check", contest="c", a=REX | trying | {"perks": ["Healthy against illness"]})
    resisting = REX | {"attribute": "Strength", "effort": True, "perks": ["Healthy against illness"]}
    outcome = check({"name": "Fever", "cards": "KH QH", "bonus": 1, "damage": 2}, b=resisting, harm="a")
    assert (outcome["result"]["b"]["total"], sheet("rex")["health"]) == (23, 8)
