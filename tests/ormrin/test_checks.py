from uuid import uuid4

import pytest


@pytest.fixture
def check(gm):
    return lambda a, **more: gm.send("check", contest=uuid4().hex, a=a, **more)["outcome"]


def anna(cards="5H 7H", **more):
    return {"character": "anna", "cards": cards, **more}


def rex(cards="5S 5S", **more):
    return {"character": "rex", "cards": cards, **more}


def test_a_total_is_draw_situation_gear_skill_and_the_attribute_with_effort(check, sheet):
    outcome = check(anna(situation=-2, gear=["stick"], skill="brawling", attribute="Strength", effort=True), target=20)
    assert outcome["headline"] == "Anna succeeds by 7: total 27 against 20"
    assert outcome["explanation"][0] == (
        "Anna draws wide: 5♥ + 7♥ − 2 = 10; 10 − situation 2 + Stick 1 + Brawling 7 + Strength 11 = 27."
    )
    assert [outcome["hands"][0][part] for part in ("character", "skill", "success")] == ["anna", "Brawling", True]
    assert sheet("anna")["strength_effort"] == 2


@pytest.mark.parametrize(("target", "success"), [(10, True), (11, False), (None, None)])
def test_meeting_the_target_succeeds(check, target, success):
    assert check({"cards": "5H 7H"}, target=target)["result"]["a"]["success"] is success


def test_effort_can_be_spent_three_times_a_day_on_each_attribute(gm, check):
    trying = anna(attribute="Strength", effort=True)
    for _ in range(3):
        check(trying)
    assert "no Strength effort left" in gm.refused("check", contest="c", a=trying)
    assert check(anna(attribute="Dexterity", effort=True))["result"]["a"]["total"] == 18
    gm.send("new_day")
    assert check(trying)["result"]["a"]["total"] == 21


def test_the_house_rule_makes_the_attribute_free_only_when_no_skill_applies(gm, check, sheet):
    assert check(anna(attribute="Strength"))["result"]["a"]["total"] == 10
    gm.send("settings", house_rules={"unskilled": "free"})
    assert check(anna(attribute="Strength", effort=True))["result"]["a"]["total"] == 21
    assert check(anna(attribute="Strength", skill="Brawling"))["result"]["a"]["total"] == 17
    assert sheet("anna")["strength_effort"] == 3


@pytest.mark.parametrize(
    ("a", "b", "message"),
    [
        (anna(situation=6), None, "from −5 to +5"),
        (anna(situation=1), rex(situation=-1), "one side only"),
        (anna(other_gear=6), None, "at most 5"),
        (rex(other_gear=11), None, "at most 10"),
        (rex(), anna(defence=4), "at most 3"),
        (anna(songs=1), None, "Only Canine People"),
        (rex(songs=1), {"being": "lower"}, "sentient"),
        ({"dice": [1, 2, 3, 4]}, None, "this draw takes two cards"),
        (anna("5H"), None, "draw 1 more"),
    ],
)
def test_a_broken_rule_says_what_to_do_and_the_gm_may_overrule(gm, a, b, message):
    assert message in gm.refused("check", contest="c", a=a, b=b)
    gm.send("check", contest="c", a=a, b=b, overrule=True)


def test_gear_from_the_sheet_stops_at_the_limit(check):
    assert check(rex(gear=["Cutter", "Visor"]))["result"]["a"]["total"] == 20


@pytest.mark.parametrize(
    ("a", "b", "headline"),
    [
        (anna(), rex("9S 4S"), "Rex wins by 3: total 13 against 10"),
        (anna(), rex(), "A tie, and nothing changes: total 10 against 10"),
        (anna("KH KH"), rex(bonus=30), "Total success! Anna wins: total 24 against 40"),
        (anna("KH KH"), rex("10S 10S", bonus=5), "Total success! Rex wins by 1: total 25 against 24"),
        (anna("AH AH", bonus=30), rex(), "Fatal failure for Anna! Rex wins: total 10 against 30"),
        (anna("AH AH"), rex("AS AS"), "Two fatal failures! Anna and Rex both fail"),
    ],
)
def test_luck_decides_an_opposed_check_before_the_totals(check, a, b, headline):
    assert check(a, b=b)["headline"] == headline


@pytest.mark.parametrize(("bonus", "harm"), [(2, 4), (3, 5), (13, 6)])
def test_harm_is_the_weapon_plus_one_for_each_full_ten_of_margin(check, sheet, bonus, harm):
    check(rex(gear=["Cutter"], bonus=bonus), b=anna(), harm="a")
    assert sheet("anna")["health"] == 5 - harm


@pytest.mark.parametrize(("harm", "health"), [("a", 9), ("both", 8)])
def test_a_defender_who_wins_does_harm_only_when_striking_back(check, sheet, harm, health):
    check(rex(), b=anna(gear=["Stick"]), harm=harm)
    assert sheet("rex")["health"] == health


def test_armour_is_passive_defence_up_to_three_for_someone_attacked(check, write):
    write("anna", armour=5)
    assert check(rex(), b=anna(), harm="a")["result"]["b"]["total"] == 13
    assert check(rex(), b=anna())["result"]["b"]["total"] == 10


def test_against_someone_who_does_not_resist_the_margin_is_over_armour_and_situation(check, write):
    write("anna", armour=2)
    outcome = check(rex(), b={"character": "anna", "resists": False, "situation": -2}, harm="a")
    assert outcome["headline"] == "Rex hits Anna for 1: total 10 against 0"


def test_each_song_adds_the_singing_value_and_costs_a_human_a_level(gm, check, sheet):
    outcome = check(rex(songs=2), b=anna())
    assert outcome["result"]["a"]["total"] == 22
    assert outcome["instructions"] == ["Singing takes 2 levels from Anna: the GM applies it."]
    assert (sheet("rex")["songs"], sheet("anna")["level"]) == (1, 0)
    assert "1 song left" in gm.refused("check", contest="c", a=rex(songs=2))


def test_a_fatal_failure_and_a_tiring_check_each_cost_stamina(check, sheet):
    assert check(anna("AH AH", tiring=True))["hands"][0]["highlight"] == "fatal failure"
    assert sheet("anna")["stamina"] == 3


def test_only_the_next_action_that_is_not_easy_costs_one_more(check, sheet):
    check(anna(tiring=True))
    check(anna(easy=True))
    check(rex(), b=anna())
    assert sheet("anna")["stamina"] == 4
    check(anna())
    check(anna())
    assert sheet("anna")["stamina"] == 3


@pytest.mark.parametrize(("stamina", "message"), [(0, "only free actions"), (-1, "unconscious")])
def test_nobody_acts_without_stamina(gm, write, stamina, message):
    write("anna", stamina=stamina)
    assert message in gm.refused("check", contest="c", a=anna())


def test_the_gm_calls_for_a_check_and_each_side_draws_on_its_own_device(gm, sheet):
    called = {"a": {"character": "rex", "situation": 7}, "b": {"character": "anna"}, "harm": "a"}
    gm.send("check", contest="c", **called, overrule=True)
    gm.invite(characters=["anna"]).send("check", contest="c", b={"cards": "2H 2H", "skill": "Brawling"})
    entry = gm.invite(characters=["rex"]).send("check", contest="c", a={"cards": "5S 5S", "damage": 2})
    assert entry["outcome"]["headline"] == "Rex hits Anna for 2: total 17 against 9"
    assert (gm.state()["contests"], sheet("anna")["health"]) == ({}, 3)


def test_undo_gives_back_health_stamina_and_effort(gm, check):
    before = gm.state()["characters"]
    check(rex(attribute="Strength", effort=True, songs=1, damage=2), b=anna("AH AH"), harm="a")
    assert gm.state()["characters"] != before
    gm.send("undo")
    assert gm.state()["characters"] == before


def test_an_amendment_is_scored_from_the_sheet_and_method_of_its_time(gm, sheet, write):
    action = {"kind": "check", "contest": "c", "a": rex(skill="Shooting"), "b": anna(), "harm": "a"}
    entry = gm.send(**action)
    write("rex", skills={"Shooting": {"value": 40}})
    gm.send("settings", house_rules={"method": "dice"})
    amended = gm.send("amend", target=entry["id"], action=action | {"a": rex("5S 6S", skill="Shooting")})
    assert amended["outcome"]["headline"] == "Rex hits Anna for 1: total 20 against 10"
    assert sheet("anna")["health"] == 4
