import pytest

DRAWS = {"attribute_draws": [{"cards": "6S 6S"}] * 5, "drawn_skills": [{"cards": "KS QS"}] * 5}


def lives(gm, character="anna"):
    span = gm.ask("sheet", character=character)["lifespan"]
    return span and (span["lives"], span["next_loss"])


def year(gm):
    return [line for line in gm.send("pass_time", days=336)["outcome"]["explanation"] if line.startswith("Anna turns")]


def test_birthdays_past_38_take_points_and_in_time_a_life(gm, sheet, write):
    write("anna", age=37)
    assert (year(gm), lives(gm)) == (["Anna turns 38."], None)
    assert "owes no draw" in gm.refused("draw_for_age", character="anna", draw={"cards": "AS 2S"})
    assert year(gm)[0].startswith("Anna turns 39, and loses 5 skill points. Anna has 5 lives left, and draws tight")
    assert "Anna draws tight for age." in gm.ask("owed")["lines"]
    assert "face card" in gm.refused("draw_for_age", character="anna", draw={"cards": "AS KS"})
    drawn = gm.invite(characters=["anna"]).send("draw_for_age", character="anna", draw={"cards": "AS 2S"})
    assert drawn["outcome"]["instructions"] == ["Anna has 5 lives left, and loses one at 41."]
    year(gm)
    year(gm)
    assert (lives(gm), sheet("anna")["health"], sheet("anna")["skill_points"]) == ((4, None), 5, -15)


def test_past_88_one_life_is_left_and_at_none_the_character_dies(gm, sheet, write):
    write("anna", age=88, ageing={"lives": 5, "years": [20, 20, 12]})
    assert lives(gm) == (3, 90)
    year(gm)
    assert lives(gm) == (1, 90)
    assert year(gm)[0].endswith("Anna dies of age.")
    assert (year(gm), sheet("anna")["age"], sheet("anna")["health"]) == ([], 90, 0)
    assert "Died of age" in [drawer["condition"] for drawer in gm.state()["drawers"]]


def test_an_elder_is_aged_at_creation_and_a_draw_that_would_kill_is_made_again(gm, sheet):
    def making(*draws):
        return {"character": "old", "name": "Old", "age": 50, **DRAWS, "ageing_draws": [{"cards": x} for x in draws]}

    short = ["AS AS"] * 4
    assert gm.refused("create_character", **making(*short)) == "Age takes one more tight draw."
    assert gm.refused("create_character", **making(*short, "2S 2S")) == "Old would have died of age at 50: draw again."
    explanation = gm.send("create_character", **making(*short, "2S 3S"))["outcome"]["explanation"]
    assert explanation[-1].startswith("The years past 38 have taken 60 skill points")
    assert (lives(gm, "old"), sheet("old")["skill_points"], sheet("old")["health"]) == ((1, 51), -60, 5)


def test_a_last_draw_that_nobody_could_survive_counts_from_the_present_age(gm, write):
    write("anna", age=80, ageing={"lives": 2, "years": [2]})
    gm.send("draw_for_age", character="anna", draw={"cards": "2S 3S"})
    assert lives(gm) == (1, 85)


def test_songs_take_levels_then_make_childlike_then_obeying(gm, sheet, write):
    write("anna", level=1, skill_points=10)
    told = [gm.send("lose_level", character="anna", cause="song", levels=n)["outcome"]["headline"] for n in (2, 1, 1)]
    assert told == [
        "Swayed by song, Anna loses 1 level and 9 skill points and becomes childlike",
        "Swayed by song, Anna obeys",
        "Swayed by song, Anna obeys already",
    ]
    anna = sheet("anna")
    assert [anna["level"], anna["skill_points"], anna["levels_lost"]] == [0, 1, 1]
    assert [trait["name"] for trait in anna["traits"].values() if trait["on"]] == ["Childlike", "Obeying"]
    assert "only from a human" in gm.refused("lose_level", character="rex", cause="song")


@pytest.mark.parametrize(("cause", "level"), [({}, 4), ({"cause": "song"}, 2), ({"cause": "brain_damage"}, 2)])
def test_levels_ever_lost_count_against_subordinates_for_good(gm, sheet, write, cause, level):
    write("anna", level=5, perks=[{"name": "Subordinates"}])
    gm.send("lose_level", character="anna", levels=2, **cause)
    gm.send("award", characters=["anna"], source="learning", amount=18)
    gm.send("recruit", character="anna", draws=[{"cards": "2S"}])
    assert [post["level"] for post in sheet("anna")["posts"].values()] == [level, level]
