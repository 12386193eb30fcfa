import pytest

GROG = {"name": "Grog", "abilities": {"Power": 3, "Smarts": 1}, "skills": {"Armed Combat": 1}, "life": 20}


@pytest.fixture
def fight(gm):
    gm.send("character", character="grog", sheet=GROG)
    gm.send("character", character="orc", sheet={"name": "Orc", "life": 4})

    def fight(a, b, **more):
        sides = {"a": {"character": "grog", "cards": a}, "b": {"character": "orc", "cards": b}}
        return gm.send("contest", contest="round", **sides, **more)["outcome"]

    return fight


def life(gm):
    return [sheet["life"] for sheet in gm.state()["characters"].values()]


@pytest.mark.parametrize(
    ("a", "b", "margins"),
    [
        pytest.param("KH 5C", "9S 7D", [4, 2], id="both_sides_may_succeed"),
        pytest.param("9H", "9S", [None, None], id="red_must_be_strictly_above_black"),
        pytest.param("AS 4H", "KD KC", [4, None], id="an_ace_nullifies_the_other_sides_cards"),
        pytest.param("AH 6D", "AC 8S", [None, None], id="aces_of_opposite_colours_cancel"),
        pytest.param("AH 6D", "AD 8S", [0, 0], id="aces_of_one_colour_both_stay_live"),
        pytest.param("AH AS 2D", "AC QH", [2, None], id="aces_cancel_one_for_one"),
        pytest.param("RJ 3H", "", [3, None], id="a_joker_has_no_value"),
    ],
)
def test_rule(fight, a, b, margins):
    result = fight(a, b)["result"]
    assert [result[side]["margin"] if result[side]["success"] else None for side in "ab"] == margins


def test_the_result_is_told_with_its_arithmetic_and_damage_comes_off_life(gm, fight):
    outcome = fight("KH 5C", "9S 3D")
    assert outcome["headline"] == "Grog hits for 4: red 13 against black 9"
    assert "Orc’s life points: 4 − 4 = 0. Orc is down." in outcome["explanation"]
    assert life(gm) == [20, 0]
    assert gm.place("discard") == ["9S", "KH", "3D", "5C"]


@pytest.mark.parametrize(
    ("a", "b", "more", "headline"),
    [
        ("AS", "KD", {}, "Grog succeeds but does no damage: a live Ace, red 0 against black 0"),
        ("AS", "KD", {"harm": False}, "Grog succeeds: a live Ace, red 0 against black 0"),
        ("9H", "9S", {"shooting": "a"}, "Grog misses: red 9 against black 9"),
        ("9H", "9S", {}, "Nothing happens between Grog and Orc: red 9 against black 9, and red 0 against black 0"),
    ],
)
def test_a_headline_with_no_margin_still_says_who(fight, a, b, more, headline):
    assert fight(a, b, **more)["headline"] == headline


def test_a_joker_fires_even_against_an_ace(fight):
    assert "something unexpected happens" in fight("RJ", "AS")["instructions"][0]


def test_a_contest_without_harm_takes_no_life(gm, fight):
    assert fight("KH", "9S", harm=False)["headline"].startswith("Grog succeeds by 4")
    assert life(gm) == [20, 4]


@pytest.mark.usefixtures("fight")
def test_when_a_difficulty_succeeds_something_bad_happens_but_it_is_not_damage(gm):
    a, b = {"character": "grog", "cards": "KH"}, {"difficulty": 1, "cards": "5D"}
    headline = gm.send("contest", contest="c", a=a, b=b)["outcome"]["headline"]
    assert headline == "Grog succeeds by 13 (red 13 against black 0) and something bad happens (red 5 against black 0)"
    assert life(gm) == [20, 4]


@pytest.mark.usefixtures("fight")
@pytest.mark.parametrize(
    ("side", "draws"),
    [
        ({"ability": "Power", "skill": "armed combat"}, 4),
        ({"ability": "Power", "skill": "Swim"}, 3),
        ({"ability": "Power", "card_modifier": 2}, 5),
        ({"ability": "Smarts", "card_modifier": -3}, 0),
        ({}, None),
    ],
)
def test_a_character_draws_ability_plus_skill_plus_modifiers_and_never_fewer_than_none(gm, side, draws):
    assert gm.ask("draws", a={"character": "grog", **side})["a"] == draws


def test_a_hand_of_the_wrong_size_is_told_what_to_do_and_the_gm_may_overrule(gm):
    contest = {"contest": "c", "a": {"cards": "KH"}, "b": {"difficulty": 3, "cards": "2S"}}
    assert gm.refused("contest", **contest) == "Difficulty 3 draws 3 cards but has 1: draw 2 more."
    assert gm.send("contest", **contest, overrule=True)["outcome"]["result"]["a"]["margin"] == 11


def test_an_attacker_who_shoots_takes_no_damage_and_the_defenders_action_comes_off_though_hit(gm, fight):
    outcome = fight("3H", "KD", shooting="a", declared="catch the sword")
    assert life(gm) == [20, 1]
    assert "Orc’s action comes off: catch the sword." in outcome["explanation"]


def test_when_both_shoot_both_take_damage(gm, fight):
    fight("3H", "KD", shooting="both")
    assert life(gm) == [7, 1]


@pytest.mark.parametrize(
    ("rule", "hand", "left"),
    [("when_empty", "RJ", 52), ("every_contest", "2H", 54), ("after_joker", "2H", 52), ("after_joker", "RJ", 54)],
)
def test_the_reshuffle_house_rule(gm, fight, rule, hand, left):
    gm.send("settings", house_rules={"reshuffle": rule})
    outcome = fight(hand, "9S")
    assert len(gm.place("draw")) == left
    assert any("Shuffle" in line for line in outcome["instructions"]) == (left == 54)


def test_when_the_pile_runs_out_in_mid_hand_the_discards_go_back_and_hands_on_the_table_stay_out(gm):
    gm.send("recount", deck="shared", place="draw", cards="2H 3H 4H")
    gm.send("contest", contest="c", a={"cards": "2H 3H"})
    gm.send("contest", contest="c", b={"cards": "KS 4H"})
    assert gm.place("discard") == ["KS", "2H", "3H", "4H"]
    assert gm.state()["strays"] == []


def test_a_contest_may_be_called_and_each_hand_leaves_the_deck_when_it_is_submitted(gm):
    called = gm.send("contest", contest="c", a={"name": "Mira"}, b={"difficulty": 1})
    assert called["outcome"]["instructions"] == ["Mira draws now.", "Difficulty 1 draws 1 card."]
    gm.send("contest", contest="c", b={"cards": "9S"})
    assert gm.place("table") == ["9S"]
    last = gm.send("contest", contest="c", a={"cards": "KH"})
    assert last["outcome"]["headline"] == "Mira succeeds by 4: red 13 against black 9"
    assert (gm.place("table"), gm.state()["contests"]) == ([], {})


def test_a_hand_on_the_table_stays_with_the_deck_that_it_came_from(gm):
    gm.send("deck", deck="spare", name="Spare")
    gm.send("contest", contest="c", a={"cards": "9S"})
    gm.send("contest", contest="c", a={"deck": "spare"}, b={"cards": "KH"})
    assert (gm.place("table"), gm.place("discard"), gm.place("discard", "spare")) == ([], ["9S", "KH"], [])


@pytest.mark.usefixtures("fight")
def test_a_null_skill_drops_the_one_that_was_called_for(gm):
    gm.send("contest", contest="c", a={"character": "grog", "ability": "Power", "skill": "Armed Combat"})
    gm.send("contest", contest="c", a={"skill": None, "cards": "2H 3H 4H"})
    assert "skill" not in gm.state()["contests"]["c"]["a"]


def test_a_contest_that_is_called_off_clears_the_table(gm):
    gm.send("contest", contest="c", a={"cards": "9S"})
    gm.send("abandon", contest="c")
    assert (gm.place("discard"), gm.state()["contests"]) == (["9S"], {})


def test_a_character_with_a_deck_of_their_own_draws_from_it(gm, fight):
    gm.send("deck", deck="own", name="Grog’s deck", owner="grog")
    fight("KH", "KH")
    assert gm.place("discard", "own") == gm.place("discard") == ["KH"]
    assert gm.state()["strays"] == []


@pytest.mark.parametrize(("b", "words"), [({"name": "Bandit"}, "succeeds by 4"), ({"character": "ogre"}, "hits for 4")])
def test_a_margin_is_a_hit_only_where_somebody_can_be_hurt(gm, b, words):
    gm.send("character", character="ogre", sheet={"name": "Ogre", "life": 9})
    entry = gm.send("contest", contest="c", a={"cards": "KH"}, b=b | {"cards": "9S"})
    assert entry["outcome"]["headline"] == f"Player {words}: red 13 against black 9"
