import json
from pathlib import Path

SAMPLE = json.loads(Path(__file__).with_name("version-1.set-up.json").read_text(encoding="utf-8"))


def test_a_file_of_the_first_version_loads_and_saves_the_same(open_table):
    first, second = (open_table("plain", SAMPLE["name"]) for _ in range(2))
    first.send("set_up", file=SAMPLE)
    assert first.ask("set_up_file") == SAMPLE
    second.send("set_up", file=first.ask("set_up_file"))
    assert second.state()["table"] == first.state()["table"]
    assert second.send("draw", deck="omens", cards="M16")["outcome"]["explanation"][0] == "The Tower: What falls?"


def test_a_newer_or_foreign_file_is_refused(gm):
    assert "newer Deckhand" in gm.refused("set_up", file=SAMPLE | {"version": 2, "dice": {}})
    assert "deckhand-set-up" in gm.refused("set_up", file={"format": "deckhand-table", "version": 1})
    gm.invite().refused("set_up", 403, parts={})


def test_counters_reach_old_and_new_characters_and_keep_their_values_through_a_change(gm, set_up):
    gm.send("character", character="old", sheet={"name": "Old"})
    ada, _ = set_up("Action cards")
    gm.send("character", character="orc", sheet={"name": "Orc", "npc": True})
    ada.send("count", character="ada", counter="tokens", amount=-3)
    assert "below 0" in ada.refused("count", character="ada", counter="tokens", amount=-1)
    counters = {"tokens": {"name": "Luck", "value": 1, "most": 2}, "doom": {"name": "Doom", "most": 6, "on": "table"}}
    gm.send("set_up", parts={"counters": counters})
    state = gm.state()
    values = {
        key: sheet.get("counters", {}).get("tokens", {}).get("value") for key, sheet in state["characters"].items()
    }
    assert values == {"old": 2, "ada": 0, "bo": 2, "orc": None}
    assert state["table"]["counters"] == {"doom": {"name": "Doom", "value": 0, "most": 6}}
    assert "must start between" in gm.refused("set_up", parts={"counters": {"x": {"name": "X", "least": 1}}})


def test_loading_the_same_cards_again_leaves_the_piles_and_prompts_be(gm):
    gm.send("prompts", deck="shared", text="KH: Kept")
    gm.send("move", deck="shared", cards="KH", source="draw", to="discard")
    gm.send("set_up", file=gm.ask("set_up_file") | {"parts": {"flips": {}}})
    assert (gm.place("discard"), gm.ask("prompts", deck="shared")["text"]) == (["KH"], "King of Hearts: Kept\n")


def test_a_counter_that_leaves_the_set_up_leaves_the_sheets_until_that_is_undone(gm, set_up):
    ada, _ = set_up("Action cards")
    ada.send("count", character="ada", counter="tokens", amount=-1)
    ada.send("counter", character="ada", counter="arrows", changes={"name": "Arrows"})
    moved = gm.send("set_up", parts={"counters": {"tokens": {"name": "Tokens", "on": "table"}}})
    assert [list(x["counters"]) for x in (gm.state()["characters"]["ada"], gm.state()["table"])] == [
        ["arrows"],
        ["tokens"],
    ]
    gm.send("undo", target=moved["id"])
    assert gm.state()["characters"]["ada"]["counters"]["tokens"]["value"] == 2
    gm.send("set_up", parts={})
    assert not gm.state()["characters"]["bo"].get("counters")
