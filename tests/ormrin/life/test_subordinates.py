import json

import pytest

from tests.transfer.test_characters import by_name, copy_out
from tests.transfer.test_transfer import imported

PERK = {"name": "Subordinates"}
DRAWS = {"attribute_draws": [{"cards": "6S 6S"}] * 5, "drawn_skills": [{"cards": "6S 6S"}] * 5}


def posts(gm, leader="anna"):
    return [(x["being"], x["level"], x["holder"]) for x in gm.ask("sheet", character=leader)["retinue"]["posts"]]


def making(key, leader, post="1", **more):
    serves = {"character": leader, "post": post}
    return {"kind": "create_character", "character": key, "name": key.title(), "serves": serves, **DRAWS, **more}


@pytest.fixture
def five(gm, write):
    """Anna has five posts of level 3."""
    write("anna", level=4, perks=[PERK])
    gm.send("recruit", character="anna", draws=[{"cards": "5S"}])


@pytest.mark.parametrize(
    ("method", "leader", "again", "draw", "number"),
    [
        ("cards", "rex", {"cards": "5S"}, {"cards": "AS"}, 1),
        ("cards", "anna", {"cards": "RJ"}, {"cards": "AS"}, 14),
        ("dice", "rex", {"dice": "6"}, {"dice": "4"}, 4),
        ("dice", "anna", {"dice": "6"}, {"dice": "6 5"}, 11),
        ("tarot", "rex", {"cards": "cups-5"}, {"cards": "cups-1"}, 1),
        ("tarot", "anna", {"cards": "cups-1"}, {"cards": "cups-14"}, 14),
    ],
)
def test_the_perk_is_drawn_for_in_every_method(gm, write, method, leader, again, draw, number):
    gm.send("settings", house_rules={"method": method})
    assert "take the perk first" in gm.refused("recruit", character=leader, draws=[draw])
    write(leader, perks=[PERK])
    assert "draw is" in gm.refused("recruit", character=leader, draws=[again])
    gm.send("recruit", character=leader, draws=[draw])
    assert posts(gm, leader) == [("higher" if leader == "rex" else "human", 0, None)] * number


def test_the_second_time_adds_two_draws_at_the_level_of_that_time(gm, write, five):
    write("anna", level=12, perks=[PERK, PERK])
    assert "takes 2 draws" in gm.refused("recruit", character="anna", draws=[{"cards": "2S"}])
    gm.send("recruit", character="anna", draws=[{"cards": "2S"}, {"cards": "2S"}])
    assert [level for _, level, _ in posts(gm)] == [3] * 5 + [11] * 4
    assert "take the perk first" in gm.refused("recruit", character="anna", draws=[{"cards": "2S"}])


def test_a_subordinate_is_made_as_usual_and_gains_experience(gm, sheet, five):
    gm.invite(characters=["rex"]).refused(**making("bo", "anna"), status=403)
    anna = gm.invite(characters=["anna"])
    anna.send(**making("bo", "anna", being="higher"))
    assert [sheet("bo")[name] for name in ("being", "level", "skill_points")] == ["human", 3, 15]
    assert gm.ask("sheet", character="bo")["retinue"]["leader"] == "anna"
    assert "holds that post" in anna.refused(**making("cy", "anna"))
    gm.send("award", source="learning", amount=9)
    assert posts(gm)[0] == ("human", 4, "bo")
    gm.send("retire", character="bo")
    assert posts(gm)[0] == ("human", 3, None)


def test_posts_go_to_other_kinds(gm, five):
    gm.send("trade_post", character="anna", post="5", being="higher")
    assert posts(gm) == [("human", 3, None), ("higher", 3, None)]
    assert "takes 4 empty posts" in gm.refused("trade_post", character="anna", post="4", being="higher")
    assert "as it was drawn" in gm.refused("trade_post", character="anna", post="6", being="lower")
    gm.send("trade_post", character="anna", post="4", being="lower")
    assert posts(gm) == [("higher", 3, None), *[("lower", 3, None)] * 4]


def test_one_is_exchanged_for_several_whose_levels_add_up(gm, write, five):
    gm.send(**making("bo", "anna"))
    write("bo", level=5)
    assert "add up to 5" in gm.refused("trade_post", character="anna", post="1", levels=[2, 1])
    outcome = gm.send("trade_post", character="anna", post="1", levels=[3, 1, 1])["outcome"]
    assert outcome["headline"] == "Anna exchanges Bo for 3 humans"
    assert [level for _, level, _ in posts(gm)] == [3] * 5 + [1, 1]
    assert gm.ask("sheet", character="bo")["retinue"]["leader"] is None


def test_a_subordinate_may_take_the_perk_and_theirs_may_not(gm, write, five):
    gm.send(**making("bo", "anna", perks=[PERK]))
    gm.send("recruit", character="bo", draws=[{"cards": "2S"}])
    assert "no subordinates" in gm.refused(**making("cy", "bo", perks=[PERK]))
    gm.send(**making("cy", "bo"))
    assert "no subordinates" in gm.refused("take_perk", character="cy", perk=PERK)


def test_someone_with_a_sheet_is_given_a_post_that_fits(gm, write, five):
    write("bo", name="Bo")
    serves = {"character": "anna", "post": "2"}
    assert "is for a human" in gm.refused("enlist", character="rex", serves=serves)
    assert "stands above" in gm.refused("enlist", character="anna", serves=serves)
    for played in ("anna", "bo"):
        gm.invite(characters=[played]).refused("enlist", 403, character="bo", serves=serves)
    gm.send("enlist", character="bo", serves=serves)
    assert posts(gm)[1] == ("human", 0, "bo")
    assert "already" in gm.refused("enlist", character="bo", serves=serves | {"post": "3"})


def test_a_copy_of_a_leader_has_empty_posts(gm, sheet, five):
    gm.send(**making("bo", "anna"))
    gm.send("character", character="twin", sheet=sheet("anna"))
    gm.send("character", character="bo2", sheet=sheet("bo"))
    assert "serves_as" not in sheet("bo2")
    assert posts(gm, "twin") == [("human", 3, None)] * 5


def test_subordinates_who_are_copied_with_their_leader_keep_their_posts(open_table, gm, write, five):
    gm.send(**making("bo", "anna"))
    gm.send(**making("cy", "anna", "2"))
    write("di", name="Di")
    gm.send("enlist", character="di", serves={"character": "anna", "post": "3"})
    table, ids = gm, ["di", "anna", "bo"]
    for batch in ("copy", "copy-of-copy"):
        file, table = json.loads(copy_out(table, *ids).data), open_table("ormrin")
        table.send("add_characters", batch=batch, characters=file["characters"])
        ids = [by_name(table)[name][0] for name in ("Di", "Anna", "Bo")]
        assert [holder for *_, holder in posts(table, ids[1])] == [ids[2], None, ids[0], None, None]


def test_no_draw_is_owed_for_followers_who_are_written_on_the_sheet(gm, write):
    write("anna", perks=[PERK])
    assert gm.ask("owed")["lines"] == ["Anna draws for subordinates."]
    write("anna", followers="Bo and Cy")
    assert gm.ask("owed")["lines"] == []


def test_a_table_with_posts_treatments_and_a_calendar_is_imported_whole(app, gm, write, five):
    write("anna", age=40, health=2)
    gm.send(**making("bo", "anna"))
    gm.send("trade_post", character="anna", post="2", being="lower")
    gm.send("treatment", contest="t", a={"character": "bo", "cards": "9S 9S"}, patient={"character": "anna"})
    gm.send("draw_for_age", character="anna", draw={"cards": "2S 2S"})
    gm.send("lose_level", character="bo", cause="song", levels=5)
    gm.send("pass_time", days=30, work={"bo": "elsewhere"})
    copy = imported(app, gm.request("GET", "/export").data).state()
    assert (copy["characters"], copy["table"]["day"]) == (gm.state()["characters"], 30)


def test_an_offstage_leaders_subordinate_waits_offstage_too(gm, write, five):
    write("anna", npc=True, offstage=True)
    gm.send(**making("minion", "anna"))
    player = gm.invite()
    assert "inion" not in str([player.state(), player.entries()])


def test_a_refusal_does_not_tell_the_level_of_a_veiled_leaders_posts(gm, write, five):
    gm.send("settings", veil=True)
    write("anna", npc=True)
    refusal = gm.invite(characters=["rex"]).refused(
        "enlist", character="rex", serves={"character": "anna", "post": "1"}
    )
    assert refusal == "Something on the sheet of Anna does not allow that. Ask the GM."
