import pytest


@pytest.mark.parametrize(
    ("character", "harm", "care", "left"),
    [
        ("anna", 2, True, {1: 1, 2: 0}),
        ("anna", 4, True, {6: 4, 7: 3, 14: 2, 15: 1, 30: 0}),
        ("anna", 2, False, {30: 2}),
        ("rex", 1, False, {1: 0}),
        ("rex", 6, False, {6: 6, 7: 4, 14: 2, 15: 0}),
    ],
)
def test_light_harm_heals_by_the_day_and_heavy_harm_by_the_week(gm, sheet, character, harm, care, left):
    gm.send("adjust", character=character, counter="health", amount=-harm)
    for days, expected in left.items():
        gm.send("pass_time", days=days, no_care=[] if care else [character])
        assert sheet(character)["max_health"] - sheet(character)["health"] == expected
        gm.send("undo")


@pytest.mark.parametrize("start", [3, 24, 332])
def test_a_week_at_once_is_seven_single_days(gm, write, start):
    write("anna", age=40, birthday=5)
    write("rex", age=17)
    work = {"anna": "base", "rex": "elsewhere"}
    gm.send("pass_time", days=start, work=work)
    write("anna", health=2, days_mending=3, songs=0, stamina=1)
    write("rex", health=2)
    gm.send("pass_time", days=7, work=work)
    at_once = gm.state()
    gm.send("undo")
    for _ in range(7):
        gm.send("pass_time", days=1, work=work)
    assert (gm.state()["characters"], gm.state()["table"]) == (at_once["characters"], at_once["table"])
    assert [at_once["characters"]["anna"][name] for name in ("health", "songs", "stamina")] == [5, 3, 5]


@pytest.mark.parametrize(
    ("who", "pays"),
    [
        ({}, 2),
        ({"age": 70}, 2),
        ({"age": 17}, 0),
        ({"age": 28, "student": True}, 0),
        ({"age": 29, "student": True}, 2),
        ({"npc": True}, 0),
        ({"being": "lower"}, 0),
    ],
)
def test_an_adults_living_costs_one_a_month(gm, sheet, write, who, pays):
    write("anna", **who)
    gm.send("pass_time", days=83)
    assert sheet("anna")["money"] == -pays


def test_a_week_of_work_earns_one_at_the_base_and_elsewhere_takes_d_weeks(gm, write):
    write("anna", money=10)
    write("rex", money=-2)
    outcome = gm.send("pass_time", days=28, work={"anna": "base", "rex": "elsewhere"})["outcome"]
    assert [outcome["headline"], *outcome["explanation"][:2]] == [
        "A month passes",
        "Rex: −2 + 1 for work − 1 for living = −2 EE, and so in debt.",
        "Anna: 10 + 4 for work − 1 for living = 13 EE.",
    ]


def test_only_the_gm_moves_the_calendar_and_nobody_secret_is_named(gm):
    player = gm.invite(characters=["anna"])
    player.refused("pass_time", 403, days=1)
    assert "no character" in gm.refused("pass_time", days=1, work={"nobody": "base"})
    gm.send("character", character="spy", sheet={"name": "Spy", "health": 3, "max_health": 5}, audience=["gm"])
    entry = gm.send("pass_time", days=2)
    assert gm.state()["characters"]["spy"]["health"] == 5
    assert "spy" not in str(player.entry(entry["seq"])).lower()
    assert player.state()["table"]["day"] == 2


@pytest.mark.parametrize(
    ("action", "ends"),
    [
        ({"kind": "rest", "length": "short"}, True),
        ({"kind": "new_day", "long_rest": True}, True),
        ({"kind": "pass_time", "days": 1}, True),
        ({"kind": "new_day"}, False),
        ({"kind": "pass_time", "days": 1, "long_rest": False}, False),
    ],
)
def test_a_rest_ends_what_lasts_until_one(gm, sheet, action, ends):
    gm.send("trait", character="anna", trait="t", changes={"name": "Winded", "kind": "condition", "lasts": "rest"})
    gm.send(**action)
    assert sheet("anna")["traits"]["t"]["on"] != ends


def test_money_is_earned_paid_into_debt_and_handed_over_but_never_taken(gm, sheet):
    anna = gm.invite(characters=["anna"])
    anna.send("earn", character="anna", amount=5, reason="A bet")
    gift = anna.send("pay", character="anna", amount=2, reason="Her share", to={"character": "rex"})["outcome"]
    assert [gift["headline"], *gift["explanation"]] == [
        "Anna hands Rex 2 EE: Her share",
        "Anna: 5 − 2 = 3 EE.",
        "Rex: 0 + 2 = 2 EE.",
    ]
    loan = {"character": "anna", "reason": "A loan", "to": {"character": "rex"}}
    assert "would leave a debt" in anna.refused("pay", **loan, amount=4)
    anna.refused("pay", **loan, amount=-1)
    anna.refused("pay", 403, character="rex", amount=1, reason="Mine", to={"character": "anna"})
    anna.refused("earn", 403, character="rex", amount=1, reason="A gift")
    bill = anna.send("pay", character="anna", amount=7, reason="A shuttle")["outcome"]
    assert bill["explanation"] == ["Anna: 3 − 7 = −4 EE, and so in debt."]
    assert (sheet("anna")["money"], sheet("rex")["money"]) == (-4, 2)


def test_time_and_treatments_tell_players_nothing_of_the_gms_sheets(gm, write):
    gm.send("settings", veil=True)
    hurt = {"npc": True, "health": 70, "max_health": 77, "skills": {"Quackery": {"value": 1}}}
    write("ogre", name="Ogre", **hurt)
    write("spy", name="Spy", offstage=True, **hurt)
    anna, ogre = gm.invite(characters=["anna"]), {"character": "ogre"}
    gm.send("pass_time", days=7)
    gm.send("treatment", contest="own", a={**ogre, "skill": "Quackery", "cards": "KS KS"}, patient=ogre, target=1)
    anna.send("treatment", contest="kind", a={"character": "anna", "cards": "KS QS"}, patient=ogre)
    assert [gm.state()["characters"][key]["health"] for key in ("ogre", "spy")] == [73, 71]
    outcomes = [entry["outcome"] for entry in anna.entries() if entry["kind"] in ("pass_time", "treatment")]
    assert len(outcomes) == 3
    assert [words for words in ("Spy", "spy", "70", "71", "77", "counts as") if words in str(outcomes)] == []


@pytest.mark.parametrize(("npc", "health", "after"), [(True, 0, 0), (True, -2, -2), (True, 1, 2), (False, 0, 1)])
def test_a_fallen_opponent_stays_down_as_time_passes(gm, sheet, write, npc, health, after):
    write("anna", npc=npc, health=health)
    gm.send("pass_time", days=7)
    assert sheet("anna")["health"] == after


def test_no_round_or_scene_outlasts_a_day_and_nothing_wears_off_offstage(gm, sheet, write):
    traits = {
        lasts: {"name": lasts, "kind": "condition", "lasts": lasts} for lasts in ("rounds", "scene", "rest", "good")
    }
    write("anna", traits=traits)
    write("spy", name="Spy", npc=True, offstage=True, traits=traits)
    gm.send("pass_time", days=1)
    gm.send("rest", length="long")
    on = [{key for key, x in sheet(who)["traits"].items() if x["on"]} for who in ("anna", "spy")]
    assert on == [{"good"}, {*traits}]
