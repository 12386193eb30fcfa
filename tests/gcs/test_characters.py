ABILITIES = {"Power": 2, "Nimbleness": 3, "Charm": 1, "Smarts": 2}
MIRA = {"name": "Mira", "abilities": ABILITIES, "skills": {"Stealth": 2}}


def test_life_points_are_a_draw_where_an_ace_is_one_and_a_joker_is_redrawn(gm):
    entry = gm.send("character", character="mira", sheet=MIRA, life_cards="AS RJ KH 5C")
    assert entry["outcome"]["explanation"] == ["Life points: 1 + 13 + 5 = 19."]
    assert gm.state()["characters"]["mira"] == {**MIRA, "life": 19, "max_life": 19}
    assert len(gm.place("discard")) == 4


def test_the_life_draw_takes_the_higher_of_power_and_nimbleness(gm):
    assert "take 3 cards" in gm.refused("character", character="mira", sheet=MIRA, life_cards="AS RJ KH")


def test_limits_warn_and_never_block(gm):
    sheet = {"name": "Titan", "abilities": {**ABILITIES, "Power": 5}, "skills": dict.fromkeys("abcd", 3)}
    assert gm.send("character", character="titan", sheet=sheet)["outcome"]["explanation"] == [
        "Power starts from 1 to 3, not at 5.",
        "Abilities start with 8 points in all; these have 11.",
        "Skills start with at most 10 points at this table; these have 12.",
    ]


def test_the_gms_own_characters_have_no_starting_limits(gm):
    sheet = {"name": "Dragon", "abilities": {"Power": 9}, "npc": True}
    assert gm.send("character", character="dragon", sheet=sheet)["outcome"]["explanation"] == []


def test_growth_may_pass_the_starting_limits_and_leaves_the_rest_of_the_sheet_alone(gm):
    gm.send("character", character="mira", sheet={**MIRA, "life": 9})
    grown = gm.send("character", character="mira", sheet={"skills": {"Stealth": 4}})["outcome"]
    assert (grown["headline"], grown["explanation"]) == ("Mira raises Stealth to 4", [])
    assert gm.state()["characters"]["mira"]["life"] == 9


def test_a_new_character_needs_a_name(gm):
    assert gm.refused("character", character="nobody", sheet={"life": 3}) == "A new character needs a name."


def test_life_comes_down_with_full_life_and_stays_down_when_a_wound_is_undone(gm):
    gm.send("character", character="mira", sheet={**MIRA, "life": 20})
    wound = gm.send("adjust", character="mira", counter="life", amount=-5)
    lowered = gm.send("character", character="mira", sheet={"max_life": 17})
    assert lowered["outcome"]["explanation"] == ["Any life above 17 is lost."]
    assert gm.state()["characters"]["mira"]["life"] == 15
    gm.send("undo", target=wound["id"])
    assert gm.state()["characters"]["mira"]["life"] == 17
