import pytest


def fighter(key, cards=None, **more):
    who = {"character": key} if key in ("rex", "anna") else {"name": key.title()}
    return {"key": key, **who, **({"cards": cards} if cards else {}), **more}


def order(gm, *parts):
    return [tuple(each[part] for part in ("name", *parts)) for each in gm.state()["table"]["conflict"]["order"]]


def test_initiative_is_dexterity_motivation_a_wide_draw_and_the_age_bonus(gm):
    fighters = [fighter("anna", "2H 3H"), fighter("rex", "KS QS"), fighter("dog", "9C 9C", being="lower", bonus=12)]
    outcome = gm.send("initiative", contest="i", fighters=fighters)["outcome"]
    assert order(gm, "total", "declares") == [("Rex", 47, 3), ("Dog", 28, 2), ("Anna", 27, 1)]
    assert outcome["instructions"] == [
        "Declare in this order: Anna, then Dog, then Rex.",
        "Rex may change their action on hearing the others.",
        "Act in this order: Rex, then Dog, then Anna.",
    ]


def test_on_a_tie_a_higher_being_goes_first(gm):
    gm.send("initiative", contest="i", fighters=[fighter("anna", "5H 5H"), fighter("rex", "5S 5S")])
    assert order(gm, "total", "may_change") == [("Rex", 32, True), ("Anna", 32, False)]


@pytest.mark.parametrize(("second", "places"), [("9C 9C", [("Bob", 1), ("Al", 2)]), ("2C 2C", [("Al", 1), ("Bob", 1)])])
def test_others_who_tie_draw_again_and_if_still_tied_act_at_once(gm, second, places):
    tie = gm.send("initiative", contest="i", fighters=[fighter("al", "5H 5H"), fighter("bob", "4S 6S")])
    assert tie["outcome"]["headline"] == "A tie for initiative: Al and Bob to draw again"
    seconds = [{"key": "al", "second_draw": {"cards": "2H 2H"}}, {"key": "bob", "second_draw": {"cards": second}}]
    gm.send("initiative", contest="i", fighters=seconds)
    assert order(gm, "acts") == places
    assert not any(may_change for _, may_change in order(gm, "may_change"))


def test_each_fighter_may_draw_on_their_own_device(gm):
    gm.send("initiative", contest="i", fighters=[fighter("anna"), fighter("rex", "2S 2S")])
    assert gm.state()["contests"]["i"]["waiting"] == ["anna"]
    player, drawn = gm.invite(characters=["anna"]), [{"key": "anna", "cards": "9H 9H"}]
    player.send("initiative", contest="i", fighters=drawn)
    assert "two fighters" in player.refused("initiative", contest="j", fighters=drawn)
    assert (order(gm), gm.state()["contests"]) == ([("Anna",), ("Rex",)], {})


def test_extra_easy_actions_come_on_top_of_three(gm, write):
    assert write("rex", extra_actions=5)["outcome"]["explanation"] == ["At most 4 easy actions can be added here."]
    gm.send("initiative", contest="i", fighters=[fighter("anna", "2H 2H"), fighter("rex", "9S 9S")])
    assert order(gm, "easy_actions") == [("Rex", 8), ("Anna", 3)]


def test_a_conflict_costs_each_fighter_one_stamina_and_a_short_rest_gives_it_back(gm, sheet):
    gm.send("initiative", contest="i", fighters=[fighter("anna", "2H 2H"), fighter("guard", "9S 9S")])
    gm.send("end_conflict")
    assert "conflict" not in gm.state()["table"]
    assert (sheet("anna")["stamina"], sheet("rex")["stamina"]) == (4, 5)
    gm.send("rest", length="short")
    gm.send("check", contest="c", a={"character": "anna", "cards": "5H 5H"})
    assert (sheet("anna")["stamina"], sheet("rex")["stamina"]) == (5, 5)


@pytest.mark.parametrize(("stamina", "short"), [(2, 3), (1, 1), (-1, -1)])
def test_a_short_rest_restores_none_at_one_or_less_and_a_long_rest_all(gm, sheet, write, stamina, short):
    write("anna", stamina=stamina)
    gm.send("rest", length="short", characters=["anna"])
    assert sheet("anna")["stamina"] == short
    gm.send("rest", length="long", characters=["anna"])
    assert sheet("anna")["stamina"] == 5


def test_a_new_day_reminds_of_healing_and_leaves_it_to_the_table(gm, sheet, write):
    write("rex", health=7, songs=0, stamina=1)
    [reminder] = gm.send("new_day", long_rest=True)["outcome"]["instructions"]
    assert reminder.startswith("Rex is hurt. Unaided, Canine People heal 2 a day")
    assert [sheet("rex")[counter] for counter in ("health", "songs", "stamina")] == [7, 3, 5]


@pytest.mark.parametrize(
    "action",
    [
        {"kind": "end_conflict"},
        {"kind": "new_day"},
        {"kind": "award", "source": "cap"},
        {"kind": "lose_level", "character": "rex"},
    ],
)
def test_time_and_experience_are_the_gms(gm, action):
    assert gm.invite(characters=["anna"]).refused(**action, status=403) == "Only the GM can do that."


def test_an_initiative_cannot_grow_past_fifty_fighters_over_several_entries(gm):
    gm.send("initiative", contest="i", fighters=[fighter(f"rat{number}") for number in range(50)])
    assert "at most 50 fighters" in gm.refused("initiative", contest="i", fighters=[fighter("cat")], overrule=True)
