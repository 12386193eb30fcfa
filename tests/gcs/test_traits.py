"""Gear and conditions count where their scope says, and nowhere else."""

import pytest

SKILLS = {"Armed Combat": 1, "Missile Combat": 2, "Stealth": 1, "Fire": 1, "Create": 1}
TRAITS = {
    "sword": {"name": "Sword", "skills": ["Armed Combat"], "red": 2},
    "armour": {"name": "Good armour", "in_combat": True, "black": 5},
    "poison": {"name": "Poisoned", "kind": "condition", "lasts": "rest", "extra_cards": -1, "on": False},
}
ARMED = {"character": "brenna", "ability": "Power", "skill": "Armed Combat"}
ORC = {"character": "orc", "ability": "Power"}


@pytest.fixture(autouse=True)
def party(gm):
    abilities = {"Power": 2, "Nimbleness": 2, "Smarts": 1}
    brenna = {"name": "Brenna", "abilities": abilities, "skills": SKILLS, "life": 20, "traits": TRAITS}
    gm.send("character", character="brenna", sheet=brenna)
    gm.send("character", character="orc", sheet={"name": "Orc", "abilities": {"Power": 2}, "life": 30, "npc": True})


def draw(gm, a, a_cards, b, b_cards, **terms):
    return gm.send("contest", contest="c", a=a | {"cards": a_cards}, b=b | {"cards": b_cards}, **terms)["outcome"]


def factors(gm, **setup):
    return [f"{each['name']} {each['effect']}" for each in gm.ask("setup", **setup)["sides"][0]["factors"]]


def test_sword_and_armour_count_in_a_fight_and_are_named(gm):
    named = ["Power 2 cards", "Armed Combat +1", "Combat damage", "Sword red +2", "Good armour black +5"]
    assert factors(gm, a=ARMED, b=ORC) == named
    outcome = draw(gm, ARMED, "4H 3S 4C", ORC, "5S 10D")
    assert outcome["headline"] == "Brenna hits for 1: red 6 against black 5"
    assert "Brenna: red 4♥ + 2 Sword = 6; black 3♠ + 4♣ + 5 Good armour = 12." in outcome["explanation"]


def test_they_do_not_count_in_the_stealth_check_after_it(gm):
    draw(gm, ARMED, "KH QS JC", ORC, "2S 2D")
    stealth = {"character": "brenna", "ability": "Nimbleness", "skill": "Stealth"}
    assert factors(gm, a=stealth, b={"difficulty": 2}) == ["Nimbleness 2 cards", "Stealth +1"]
    result = draw(gm, stealth, "4H 3S 4C", {"difficulty": 2}, "5S 10D")["result"]
    assert (result["a"]["success"], result["b"]["margin"]) == (False, 3)


def test_a_spell_gets_no_weapons_bonus_but_that_of_a_wand(gm):
    for key, trait in {"axe": {"in_combat": True, "red": 3}, "wand": {"skills": ["Magic"], "red": 1}}.items():
        gm.send("trait", character="brenna", trait=key, changes={"name": key, **trait})
    spell = {"skills": ["Fire", "Create"], "base": 1, "targets": [{"character": "orc"}]}
    result = draw(gm, ARMED | {"ability": "Smarts"}, "4H 3S 4C", {}, "2S 2D", spell=spell)["result"]
    assert (result["a"]["red"], result["a"]["black"]) == (5, 7)


def test_a_condition_changes_the_hand_until_a_rest_which_anyone_may_take(gm):
    gm.send("switch", character="brenna", trait="poison", on=True)
    assert gm.ask("draws", a=ARMED, b=ORC)["working"]["a"] == "Power 2 + Armed Combat 1 − Poisoned 1"
    assert "draws 2 cards but has 3" in gm.refused("contest", contest="c", a=ARMED | {"cards": "2H 3H 4H"}, b=ORC)
    rest = gm.send("rest", character="brenna")["outcome"]
    assert (rest["headline"], rest["explanation"]) == ("Brenna rests", ["Brenna: Poisoned ends."])
    assert gm.ask("draws", a=ARMED, b=ORC)["a"] == 3


def test_the_odds_count_traits_as_they_do_the_same_modifiers(gm):
    gm.send("switch", character="brenna", trait="poison", on=True)
    by_hand = {"draws": 2, "red_bonus": 2, "black_bonus": 5}
    worn, stated = (gm.ask("odds", a=side, b=ORC) for side in (ARMED, by_hand))
    assert (worn["a"], worn["b"]) == (stated["a"], stated["b"])


@pytest.mark.parametrize("kind", ["contest", "melee", "skirmish"])
def test_a_potion_is_used_up_by_any_kind_of_fight(gm, kind):
    potion = {"name": "Rage", "in_combat": True, "red": 4, "lasts": "uses"}
    gm.send("trait", character="brenna", trait="rage", changes=potion)
    a, b = {"character": "brenna", "cards": "2H"}, {"character": "orc", "cards": "3S"}
    fields = {
        "contest": {"contest": "c", "a": a, "b": b},
        "melee": {"allies": [a], "pairings": [{"opponents": [b]}]},
        "skirmish": {
            "contest": "c",
            "fighters": [a | {"key": "a", "camp": "allies"}, b | {"key": "b", "camp": "opponents"}],
        },
    }
    for _ in range(2):
        gm.send(kind, **fields[kind])
    assert gm.state()["characters"]["orc"]["life"] == 27


def test_a_correction_counts_the_gear_of_its_time(gm):
    entry = gm.send("contest", contest="c", a=ARMED | {"cards": "4H 3S 4C"}, b=ORC | {"cards": "5S 10D"})
    gm.send("switch", character="brenna", trait="sword", on=False)
    gm.send(
        "amend",
        target=entry["id"],
        action={"kind": "contest", "contest": "c", "a": ARMED | {"cards": "9H 3S 4C"}, "b": entry["action"]["b"]},
    )
    assert gm.state()["characters"]["orc"]["life"] == 24


def test_a_round_ends_when_all_who_stand_have_fought_or_a_pair_fights_again(gm):
    gm.send("character", character="wolf", sheet={"name": "Wolf", "life": 5, "npc": True})
    gm.send("start_fight", camps={"brenna": "friends", "orc": "foes", "wolf": "foes"})
    stun = {"name": "Stunned", "kind": "condition", "lasts": "rounds", "length": 1, "black": -2}
    gm.send("trait", character="orc", trait="stun", changes=stun)

    def round_after(foe, **terms):
        outcome = draw(gm, {"character": "brenna"}, "", foe, "", **terms)
        return gm.state()["fight"]["round"], "Orc: Stunned ends." in outcome["explanation"]

    orc, wolf = {"character": "orc"}, {"character": "wolf"}
    assert [round_after(orc), round_after(wolf, harm=False), round_after(wolf)] == [(1, False), (1, False), (2, True)]
    assert [round_after(each)[0] for each in (orc, orc, wolf)] == [2, 3, 4]
    gm.send("undo")
    assert gm.state()["fight"]["round"] == 3


def test_a_draw_that_is_undone_and_entered_again_ends_its_round_after_the_next_has_begun(gm):
    for key in ("pip", "wolf"):
        gm.send("character", character=key, sheet={"name": key, "life": 5})
    gm.send("start_fight", camps={"brenna": "friends", "pip": "friends", "orc": "foes", "wolf": "foes"})

    def fight(contest, a, b):
        return gm.send("contest", contest=contest, a={"character": a, "cards": []}, b={"character": b, "cards": []})

    _, ending, _ = fight("1", "brenna", "orc"), fight("2", "pip", "wolf"), fight("3", "brenna", "orc")
    gm.send("undo", target=ending["id"])
    fight("4", "pip", "wolf")
    assert gm.state()["fight"]["round"] == 2


@pytest.mark.parametrize("kind", ["contest", "skirmish", "melee"])
def test_a_condition_of_two_rounds_counts_in_two_while_somebody_stands_idle(gm, kind):
    gm.send("character", character="pip", sheet={"name": "Pip"})
    gm.send("start_fight", camps={"brenna": "friends", "pip": "friends", "orc": "foes"})
    dazed = {"name": "Dazed", "kind": "condition", "lasts": "rounds", "length": 2, "red": -2}
    gm.send("trait", character="brenna", trait="dazed", changes=dazed)
    a, b = {"character": "brenna", "cards": []}, {"character": "orc", "cards": []}
    fields = {
        "contest": {"contest": "c", "a": a, "b": b},
        "skirmish": {
            "contest": "c",
            "fighters": [a | {"key": "a", "camp": "allies"}, b | {"key": "b", "camp": "opponents"}],
        },
        "melee": {"allies": [a], "pairings": [{"opponents": [b]}]},
    }[kind]
    for number, counts in enumerate([True, True, False], 1):
        assert ("Dazed red −2" in factors(gm, a=a, b=b)) == counts
        assert ("Dazed ends: new round" in factors(gm, a=a, b=b)) != counts
        assert ("2 Dazed" in str(gm.send(kind, **fields)["outcome"]["explanation"])) == counts
        assert gm.state()["fight"]["round"] == number


def test_each_side_is_told_its_part_in_a_shot_and_whom_it_fights(gm):
    def last(question, **setup):
        rules = ([x for x in side["factors"] if x["source"] == "rule"] for side in gm.ask(question, **setup)["sides"])
        return [f"{rule['name']} {rule['effect']}" for [rule] in rules]

    assert last("setup", a=ARMED, b=ORC, shooting="a") == ["Shoots takes no damage", "Shot at does no damage"]
    rats = [{"key": f"r{n}", "camp": "opponents", "name": f"Rat {n}"} for n in (1, 2)]
    told = last("skirmish", fighters=[ARMED | {"key": "a", "camp": "allies"}, *rats])
    assert told == ["Fights Rat 1 and 2", "Fights Brenna", "Fights Brenna"]
