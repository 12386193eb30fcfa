"""Making several characters at once, and moving them on and off the stage."""

import pytest

from companion.rules.games import GAME_KEYS, game_for


@pytest.fixture(params=GAME_KEYS)
def gm(request, open_table):
    return open_table(request.param)


def add(gm, batch, name, count=1, **sheet):
    sheet = {"name": name, game_for(gm.state()["game"]).npc_field: True, **sheet}
    return gm.send("add_characters", batch=batch, characters=[{"sheet": sheet, "count": count}])


def fields(gm, name):
    return [sheet.get(name) for sheet in gm.state()["characters"].values()]


def test_five_goblins_are_one_entry_and_one_undo(gm):
    gm.send("character", character="ada", sheet={"name": "Ada", "colour": "red"})
    entry = add(gm, "g", "Goblin", 5, gm_notes="They flee at half")
    assert entry["outcome"]["headline"] == "Goblin 1 to 5 join the table"
    assert list(gm.state()["characters"]) == ["ada", "g-1", "g-2", "g-3", "g-4", "g-5"]
    assert fields(gm, "name")[1:] == [f"Goblin {number}" for number in range(1, 6)]
    assert (fields(gm, "group")[1:], fields(gm, "colour")[1:]) == (["Goblin"] * 5, ["orange"] * 5)
    assert [each["npc"] for each in gm.state()["drawers"] if each["character"]].count(True) == 5
    gm.send("undo")
    assert fields(gm, "name") == ["Ada"]


def test_numbers_go_on_from_those_at_the_table(gm):
    add(gm, "a", "Goblin")
    add(gm, "b", "goblin", 2)
    gm.send("retire", character="b-1")
    add(gm, "c", "Goblin")
    add(gm, "d", "Goblin 3")
    add(gm, "e", "Agent 47", 2)
    add(gm, "f", "x" * 100, 2)
    assert fields(gm, "name")[:-2] == ["Goblin", "goblin 3", "Goblin 4", "Goblin 5", "Agent 47 1", "Agent 47 2"]
    assert fields(gm, "name")[-1] == "x" * 94 + " 2"


def test_a_group_comes_on_goes_off_and_leaves_together(gm):
    assert add(gm, "g", "Goblin", 3, offstage=True)["outcome"]["headline"] == "Goblin 1, 2 and 3 wait offstage"
    group = ["g-1", "g-2", "g-3"]
    assert gm.send("stage", characters=["g-2"], to="on")["outcome"]["headline"] == "Goblin 2 comes on stage"
    assert gm.send("stage", characters=group, to="on")["outcome"]["headline"] == "Goblin 1 and 3 come on stage"
    assert gm.refused("stage", characters=group, to="on") == "Goblin 1, 2 and 3 are already on stage."
    gm.send("stage", characters=["g-1", "g-3"], to="off")
    assert fields(gm, "offstage") == [True, False, True]
    assert gm.send("stage", characters=group, to="gone")["outcome"]["headline"] == "Goblin 2 leaves the table"
    assert gm.state()["characters"] == {}


def test_a_player_learns_nothing_of_a_batch_but_who_comes_on(gm):
    gm.send("settings", veil=True)
    player = gm.invite()

    def seen():
        return "".join(player.request("GET", path).text for path in ("", "/entries", "/sessions/1", "/search?q=e"))

    npc = {game_for(gm.state()["game"]).npc_field: True, "gm_notes": "geese", "counters": {"c": {"name": "Doom"}}}
    waiting = {"sheet": {"name": "Wraith", "group": "Crypt", "offstage": True, **npc}, "count": 2}
    gm.send("add_characters", batch="b", characters=[{"sheet": {"name": "Hero"}}, waiting])
    gm.send("add_characters", batch="r", characters=[{"sheet": {"name": "Rat", **npc}, "count": 2}])
    assert [word for word in ("Hero", "Rat 2", "Wraith", "Crypt", "geese", "Doom") if word in seen()] == [
        "Hero",
        "Rat 2",
    ]
    gm.send("stage", characters=["b-2"], to="on")
    gm.send("stage", characters=["b-3", "r-1"], to="gone")
    assert [word for word in ("Wraith 1", "Wraith 2", "geese", "Doom") if word in seen()] == ["Wraith 1"]


def test_what_is_refused_stores_nothing(gm):
    add(gm, "g", "Goblin")
    rats = {"sheet": {"name": "Rat"}, "count": 30}
    assert "is taken" in gm.refused("add_characters", batch="g", characters=[rats])
    assert "At most 50" in gm.refused("add_characters", batch="r", characters=[rats, rats])
    assert "needs a name" in gm.refused("add_characters", batch="r", characters=[{"sheet": {}}])
    assert "Unknown field" in gm.refused("add_characters", batch="r", characters=[{"sheet": {"name": "R", "wings": 2}}])
    assert "no character" in gm.refused("stage", characters=["g-1", "nobody"], to="off")
    player = gm.invite()
    player.refused("add_characters", 403, batch="r", characters=[rats])
    player.refused("stage", 403, characters=["g-1"], to="gone")


def test_a_table_is_full_at_300(open_table):
    gm = open_table("gcs")
    for batch in "abcdef":
        add(gm, batch, "Rat", 50, max_life=3)
    assert (fields(gm, "name")[-1], set(fields(gm, "life"))) == ("Rat 300", {3})
    assert "at most 300" in gm.refused("add_characters", batch="g", characters=[{"sheet": {"name": "Cat"}}])
