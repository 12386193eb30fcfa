import pytest


def learn(gm, amount):
    return gm.send("award", characters=["anna"], source="learning", amount=amount)


@pytest.mark.parametrize(
    ("award", "experience"),
    [({"source": "session", "amount": 5}, 5), ({"source": "quest", "mark": 2}, 5), ({"source": "cap"}, 1)],
)
def test_experience_comes_from_the_gm(gm, sheet, award, experience):
    gm.send("character", character="drone", sheet={"name": "Drone", "npc": True})
    entry = gm.send("award", **award, reason="the Moon run")
    assert entry["outcome"]["headline"] == f"{experience} experience to Rex and Anna for the Moon run"
    assert sheet("rex")["experience"] == experience


def test_a_session_is_worth_at_most_five(gm):
    assert "1 to 5" in gm.refused("award", source="session", amount=6)


@pytest.mark.parametrize(("difficulty", "level", "left"), [(1, 2, 0), (3, 2, 4), (5, 3, 1)])
def test_a_level_costs_twelve_less_the_difficulty_and_gives_five_points(gm, sheet, difficulty, level, left):
    gm.send("settings", house_rules={"difficulty": difficulty})
    learn(gm, 22)
    assert [sheet("anna")[name] for name in ("level", "experience", "skill_points")] == [level, left, 5 * level]


def test_an_amended_award_pays_the_level_cost_of_its_time(gm, sheet):
    entry = learn(gm, 8)
    gm.send("settings", house_rules={"difficulty": 1})
    gm.send("amend", target=entry["id"], action={"kind": "award", "source": "learning", "amount": 9})
    assert (sheet("anna")["level"], sheet("anna")["experience"]) == (1, 0)


def test_every_tenth_level_gives_a_perk_or_ten_points(gm, sheet):
    assert "no perk to choose" in gm.refused("take_perk", character="anna", perk={"name": "Strong"})
    award = gm.send("award", characters=["anna"], source="learning", amount=9 * 20)
    assert award["outcome"]["headline"].endswith("new levels for Anna")
    assert gm.ask("owed")["lines"] == [
        "Anna has 100 skill points to spend.",
        "Anna has 2 perks to choose, or 10 points for one.",
        "Anna may take Subordinates for free.",
    ]
    gm.send("take_perk", character="anna", perk={"name": "Strong", "split": "Dexterity"})
    assert "only once" in gm.refused("take_perk", character="anna", perk={"name": "Strong"})
    gm.send("take_perk", character="anna", perk={"name": "Subordinates"})
    gm.send("take_perk", character="anna")
    assert (sheet("anna")["attributes"]["Strength"], sheet("anna")["attributes"]["Dexterity"]) == (15, 9)
    assert gm.ask("owed")["lines"] == ["Anna has 110 skill points to spend.", "Anna draws for subordinates."]


def test_a_human_is_modified_only_once_in_play(gm, sheet):
    modification = {"character": "anna", "perk": {"name": "Genetic modification"}}
    gm.send("take_perk", **modification)
    assert sheet("anna")["perk_choices"] == 1
    assert "once in play" in gm.refused("take_perk", **modification)


def test_losing_a_level_takes_nine_points_from_skills_if_none_are_spare(gm, sheet):
    assert "owes none" in gm.refused("train", character="rex", skill="Shooting", by=-1)
    gm.send("lose_level", character="rex")
    assert gm.ask("owed")["lines"] == ["Rex must give up 9 skill points."]
    gm.send("train", character="rex", skill="Shooting", by=-9)
    assert (sheet("rex")["level"], sheet("rex")["skill_points"]) == (-1, 0)


def test_ten_points_buy_a_concentrated_skill_and_two_become_a_full_one(gm, sheet, write):
    write("anna", skill_points=32)
    for name in ("Guns", "Blades"):
        gm.send("train", character="anna", skill=name, tier="concentrated")
    merging = {"character": "anna", "skill": "Arms", "attribute": "Strength"}
    assert "Brawling is not" in gm.refused("merge_skills", **merging, parts=["Guns", "Brawling"])
    gm.send("merge_skills", **merging, parts=["Guns", "Blades"])
    assert sheet("anna")["attributes"]["Strength"] == 13
    gm.send("train", character="anna", skill="arms", by=3)
    anna = sheet("anna")
    assert {name: skill["value"] for name, skill in anna["skills"].items()} == {"Brawling": 7, "Arms": 8}
    assert (anna["attributes"]["Strength"], anna["skill_points"]) == (14, 0)
    assert "costs 1 skill point" in gm.refused("train", character="anna", skill="Brawling")


def test_a_perk_left_from_the_start_cannot_be_swapped_for_points(gm, write):
    write("anna", age=25, perk_choices=2)
    assert gm.ask("owed")["lines"] == ["Anna has 2 perks to choose."]
    assert "Only every tenth level" in gm.refused("take_perk", character="anna")


def test_a_level_that_an_undone_award_helped_to_pay_for_is_pointed_out(gm):
    first, _ = (gm.send("award", characters=["anna"], source="session", amount=5) for _ in range(2))
    gm.send("undo", target=first["id"])
    assert "Anna is 4 experience short of their level, since an earlier award was undone." in gm.ask("owed")["lines"]


def test_levels_won_back_to_zero_bring_no_perk(gm, sheet, write):
    write("anna", level=-11)
    learn(gm, 9 * 21)
    assert [sheet("anna")[name] for name in ("level", "perk_choices", "free_subordinates")] == [10, 1, 0]


def test_growth_stops_where_a_sheet_could_no_longer_be_edited(gm, write):
    names = [f"Number {number}" for number in range(50)]
    write("anna", skills={name: {"value": 1} for name in names}, perks=[{"name": name} for name in names])
    growing = {"character": "anna", "overrule": True}
    assert "at most 50 skills" in gm.refused("train", **growing, skill="One more")
    assert "at most 50 perks" in gm.refused("take_perk", **growing, perk={"name": "Strong"})
    gm.send("train", **growing, skill=names[0])
