from itertools import count

import pytest

IDS = count()
# Anna draws 10 with these, and a bonus makes up the total.
TEN = "6S 6S"


def treatment(healer="anna", patient="rex", total=None, skill="Medicine", cards=TEN, **terms):
    side = {"character": healer, "skill": skill, "cards": cards, "bonus": total}
    a = {name: value for name, value in side.items() if value is not None}
    return {"kind": "treatment", "contest": f"t{next(IDS)}", "a": a, "patient": {"character": patient}, **terms}


@pytest.fixture(autouse=True)
def hurt(write):
    write("rex", health=1)
    write("anna", skills={"Medicine": {"value": 12}})


@pytest.mark.parametrize(
    ("terms", "skill", "total", "heals"),
    [
        ({}, 12, 37, 2),
        ({}, 12, 20, 1),
        ({}, 12, 13, 0),
        ({}, 0, 44, 1),
        ({"means": "infirmary", "canine": True, "b": {"cards": "3H"}}, 5, 34, 5),
        ({"means": "infirmary", "b": {"cards": "3H"}}, 0, 30, 0),
        ({"means": "infirmary", "b": {"cards": "4H"}}, 12, -7, 3),
        ({"means": "infirmary", "kit": True, "b": {"cards": "4H"}}, 0, 30, 1),
    ],
)
def test_the_examples_of_treatments(gm, sheet, write, terms, skill, total, heals):
    write("anna", skills={"Medicine": {"value": skill}} if skill else {})
    result = gm.send(**treatment(total=total - 10 - skill, target=23, **terms))["outcome"]["result"]
    assert (result["a"]["total"], result["heals"], sheet("rex")["health"]) == (total, heals, 1 + heals)


def test_a_treatment_counts_in_the_healers_luck(gm):
    gm.send(**treatment())
    [luck] = gm.request("GET", "/sessions/1/luck").json["luck"]
    # With Medicine 12 no total is 10 under the target, so only two Aces heal nothing.
    assert (luck["name"], luck["tries"], luck["expected"]) == ("Anna", 1, pytest.approx(168 / 169))


def test_a_treatment_tells_what_changed_first(gm):
    outcome = gm.send(**treatment(means="hospital", canine=True, gear=5, b={"cards": "2S"}, total=3))["outcome"]
    assert outcome["headline"] == "Anna heals Rex by 5: total 30 against 20"
    assert outcome["explanation"][:2] == [
        "Rex’s Health: 1 + 5 = 6.",
        "A Canine hospital heals 4 (a draw of 2, doubled) + 1 for 10 over the target = 5.",
    ]


@pytest.mark.parametrize(
    ("cards", "total", "target", "heals"), [("AS AS", 50, 20, 0), ("KS KS", 0, 90, 1), ("KS KS", 0, 20, 2)]
)
def test_luck_overrides_the_total(gm, cards, total, target, heals):
    assert gm.send(**treatment(cards=cards, total=total, target=target))["outcome"]["result"]["heals"] == heals


def test_a_child_with_no_skill_heals_nothing_and_health_stops_at_full(gm, sheet, write):
    write("anna", age=12)
    assert gm.send(**treatment(skill=None, total=20))["outcome"]["result"]["heals"] == 0
    write("rex", health=8, attempts={})
    gm.send(**treatment(total=40))
    assert sheet("rex")["health"] == 9
    assert gm.refused(**treatment(healer="rex")) == "Rex is not hurt."


@pytest.mark.parametrize(
    ("method", "check", "again", "amount"),
    [
        ("cards", {"cards": TEN}, {"cards": "5H"}, {"cards": "4H"}),
        ("dice", {"dice": "3 3 4 4"}, {"dice": "5"}, {"dice": "4"}),
        ("tarot", {"cards": "M10"}, {"cards": "M4"}, {"cards": "cups-4"}),
    ],
)
def test_the_amount_is_one_to_four_in_every_method(gm, method, check, again, amount):
    gm.send("settings", house_rules={"method": method})
    action = treatment(means="infirmary") | {"a": {"character": "anna", "skill": "Medicine", **check}}
    assert "does not count" in gm.refused(**action, b=again)
    assert gm.send(**action, b=amount)["outcome"]["result"]["heals"] == 4


@pytest.mark.parametrize(
    ("terms", "most"),
    [({}, 0), ({"canine": True}, 5), ({"means": "hospital"}, 3), ({"means": "hospital", "canine": True}, 5)],
)
def test_the_means_add_no_more_than_their_gear(gm, terms, most):
    assert "to the check" in gm.refused(**treatment(gear=most + 1, **terms))
    result = gm.send(**treatment(gear=most, b={"cards": "AS"}, **terms))["outcome"]["result"]
    assert result["a"]["total"] == 22 + most


@pytest.mark.parametrize("second", [{"means": "hospital"}, {"means": "infirmary", "kit": True}])
def test_a_second_attempt_needs_better_means_and_heals_as_a_kit(gm, sheet, second):
    gm.send(**treatment())
    for terms in ({}, {"means": "infirmary"}):
        assert "already treated" in gm.refused(**treatment(**terms))
    assert gm.send(**treatment(**second, canine=True))["outcome"]["result"]["heals"] == 1
    assert "already treated" in gm.refused(**treatment(**second))
    gm.send(**treatment(healer="rex", skill=None, total=10))
    assert sheet("rex")["health"] == 4


@pytest.mark.parametrize(
    "harm",
    [
        {"kind": "adjust", "character": "rex", "counter": "health", "amount": -1},
        {"kind": "character", "character": "rex", "sheet": {"health": 3}},
        {
            "kind": "check",
            "contest": "c",
            "harm": "a",
            "a": {"cards": TEN},
            "b": {"character": "rex", "resists": False},
        },
    ],
)
def test_attempts_come_back_with_any_new_harm(gm, harm):
    gm.send(**treatment())
    gm.send("adjust", character="rex", counter="health", amount=3)
    harmed = gm.send(**harm)
    assert gm.preview(**treatment())["result"]["heals"] == 1
    gm.send("undo", target=harmed["id"])
    assert "already treated" in gm.refused(**treatment())


def test_a_player_who_wounds_a_patient_brings_the_attempts_back(gm):
    anna = gm.invite(characters=["anna"])
    anna.send(**treatment())
    gm.send("check", contest="c", harm="a", a={"character": "anna"}, b={"character": "rex", "cards": "2S 2S"})
    anna.send("check", contest="c", a={"cards": "KS QS"})
    anna.send(**treatment())


def test_the_healer_draws_on_their_own_phone_and_it_can_be_corrected(gm, sheet):
    anna, rex = gm.invite(characters=["anna"]), gm.invite(characters=["rex"])
    rex.refused(**treatment(), status=403)
    called = gm.send(**treatment(cards=None, skill=None, means="infirmary", target=23))
    answer = {"kind": "treatment", "contest": called["contest"]}
    rex.refused(**answer, status=403, a={"cards": TEN})
    anna.refused(**answer, status=403, a={"cards": TEN}, target=1)
    anna.refused(**answer, status=403, a={"cards": TEN}, canine=True)
    anna.send(**answer, a={"cards": TEN, "skill": "Medicine"})
    assert [side["key"] for side in anna.state()["calls"][called["contest"]]["sides"] if side["awaited"]] == ["b"]
    last = anna.send(**answer, b={"cards": "2S"})
    assert sheet("rex")["health"] == 3
    anna.send("amend", target=last["id"], action={**answer, "b": {"cards": "4S"}})
    assert (sheet("rex")["health"], sheet("rex")["attempts"]) == (5, {"anna": 1})


def test_a_healer_with_no_sheet_heals_up_to_their_bonus(gm):
    doctor = {"name": "Doctor", "bonus": 3, "cards": "KS QS"}
    outcome = gm.send(**treatment(means="infirmary", b={"cards": "4S"}) | {"a": doctor})["outcome"]
    assert outcome["headline"] == "Doctor heals Rex by 3: total 26 against 20"


def test_the_pad_is_told_the_chance_and_what_stands_in_the_way(gm):
    asked = {"a": {"character": "anna", "skill": "Medicine"}, "patient": {"character": "rex"}, "target": 23}
    # Only the lowest draw, and the two ways to draw a 1, leave her 10 under.
    assert gm.ask("treatment", **asked)["chance"] == pytest.approx(166 / 169)
    gm.send(**treatment())
    assert "already treated" in gm.ask("treatment", **asked)["refusal"]


def test_a_treatment_in_a_conflict_is_a_full_action(gm):
    fighters = [{"key": key, "character": key, "cards": TEN} for key in ("anna", "rex")]
    gm.send("initiative", contest="i", fighters=fighters)
    gm.invite(characters=["rex"]).send(**treatment(healer="rex"))
    assert gm.state()["fight"]["turn"] == "anna"


def test_a_genetic_modification_cures_one_ailment(gm, sheet):
    for key, ailment in (("afraid", False), ("poisoned", True), ("ill", True)):
        gm.send("trait", character="rex", trait=key, changes={"name": key, "kind": "condition", "ailment": ailment})
    taking = {"character": "rex", "perk": {"name": "Genetic modification"}}
    assert gm.send("take_perk", **taking, cures="ill")["outcome"]["explanation"][0] == "It cures Rex: ill ends."
    assert "no such illness" in gm.refused("take_perk", **taking, cures="ill")
    gm.send("take_perk", **taking)
    gm.send("take_perk", **taking)
    assert [key for key, trait in sheet("rex")["traits"].items() if trait["on"]] == ["afraid"]
