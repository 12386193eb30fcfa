"""Gear and conditions in checks, turns and odds, and the set-up that names them."""

import pytest

ATTACK = {"opponent": "orc", "attack": {"weapon": "Sword"}}
STUNNED = {"kind": "condition", "lasts": "rounds"}


@pytest.fixture
def give(dealer):
    def make(character, name, **changes):
        dealer.send("trait", character=character, trait=name.lower(), changes={"name": name, **changes})

    return make


def turn(seat, cards, **fields):
    return seat.send("turn", a={"character": "ann", "cards": cards}, **ATTACK | fields)["outcome"]


def trait(seat, character, key):
    return seat.state()["characters"][character]["traits"][key]


def factors(seat, **question):
    sides = seat.ask("setup", **question)["sides"]
    return [[f"{each['name']}: {each['effect']}" for each in side["factors"] if each["counts"]] for side in sides]


def test_a_check_counts_and_names_only_the_traits_within_its_scope(dealer, check, give):
    give("ann", "Cloak", skills=["stealth"], bonus=2)
    give("ann", "Poisoned", kind="condition", bonus=-1)
    give("ann", "Rage", in_combat=True, bonus=3)
    give("ann", "Mail", armor=2, lasts="uses")
    give("ann", "Boots", bonus=5, on=False)
    side = {"character": "ann", "skill": "Stealth", "modifier": -2}
    assert factors(dealer, a=side) == [["Stealth: black, +2", "Modifier: −2", "Cloak: bonus +2", "Poisoned: bonus −1"]]
    assert check("6C")["outcome"]["explanation"] == [
        "6 + 1 for black on a black skill + 2 for Stealth + 2 for Cloak − 1 for Poisoned = 10."
    ]
    assert check("6S", skill="Cunning")["outcome"]["result"]["a"]["total"] == 8
    assert trait(dealer, "ann", "mail")["left"] == 1


def test_a_trait_is_named_before_the_skill_is_chosen(dealer, give):
    give("ann", "Poisoned", bonus=-1)
    outcome = dealer.send("check", a={"character": "ann", "cards": "6C"})["outcome"]
    assert outcome["headline"].endswith("6 with a black skill, 4 with a red one")
    assert outcome["explanation"][-1] == "Either way, − 1 for Poisoned."


def test_a_trait_of_a_potential_counts_with_its_skills(dealer, check, give):
    sheet = {"potentials": [{"name": "Wit", "suit": "S"}], "skills": [{"name": "Lore", "potential": "Wit"}]}
    dealer.send("character", character="ann", sheet=sheet)
    give("ann", "Circlet", skills=["Wit"], bonus=1)
    assert check("6C", skill="Lore")["outcome"]["result"]["a"]["total"] == 8


def test_uses_are_spent_and_follow_a_correction(dealer, check, give):
    give("ann", "Salve", skills=["Stealth"], bonus=2, lasts="uses")
    first = check("6C")
    assert first["outcome"]["explanation"][-1] == "Ann’s Salve has 0 uses left."
    assert check("6S")["outcome"]["result"]["a"]["total"] == 9
    assert factors(dealer, a={"character": "ann", "skill": "Stealth"}) == [["Stealth: black, +2"]]

    def amend(skill):
        action = {"kind": "check", "a": {"character": "ann", "skill": skill, "cards": "5C"}}
        return dealer.send("amend", target=first["id"], action=action)["outcome"]["result"]["a"]["total"]

    assert (amend("Stealth"), trait(dealer, "ann", "salve")["left"]) == (10, 0)
    assert (amend("Cunning"), trait(dealer, "ann", "salve")["left"]) == (8, 1)


def test_a_turn_counts_the_attackers_traits_and_the_targets(dealer, give):
    give("ann", "Whetstone", skills=["Sword"], damage=2, bonus=1, lasts="uses", length=3)
    give("ann", "Cloak", skills=["Stealth"], bonus=2)
    give("ann", "Mail", armor=2, lasts="uses")
    give("orc", "Shield", in_combat=True, armor=1, avoidance=2, bonus=9, lasts="uses", length=2)
    give("orc", "Ward", resistance=3, lasts="uses")
    assert factors(dealer, kind="turn", a={"character": "ann"}, **ATTACK) == [
        ["Sword: value 7, Accuracy +1", "Whetstone: bonus +1, damage +2"],
        ["Avoidance: 6", "Armor: 2", "Shield: Armor +1, Avoidance +2"],
    ]
    assert turn(dealer, "6H 2C")["explanation"] == [
        "6♥ to Sword: Accuracy 6 + 1 for the weapon + 1 for Whetstone = 8. Attack value 7 + 2 for Whetstone = 9.",
        "Orc: Avoidance 6 + 2 for Shield = 8; Armor 2 + 1 for Shield = 3.",
        "Not above Avoidance, so half damage: the value less any Armor, halved, is 3.",
        "Orc loses 3 Health.",
        "2♣ for a maneuver.",
        "Ann’s Whetstone has 2 uses left.",
        "Orc’s Shield has 1 use left.",
    ]
    assert not turn(dealer, "8H 6S", maneuver={"name": "Trip"}, weapon_card=0)["result"]["lands"]
    assert [trait(dealer, *each)["left"] for each in (("orc", "ward"), ("ann", "mail"))] == [0, 1]


def test_armor_that_a_trait_takes_below_0_adds_no_damage(dealer, give):
    give("orc", "Sundered", armor=-5)
    assert turn(dealer, "8H 2C")["result"]["damage"] == 7


def test_a_players_blow_spends_a_use_of_the_targets_shield(dealer, give):
    give("orc", "Shield", armor=3, lasts="uses")
    ann = dealer.invite(characters=["ann"])
    assert [turn(ann, cards)["result"]["damage"] for cards in ("8H 2C", "8S 2H")] == [2, 5]


def test_the_odds_count_traits_as_they_count_a_modifier(dealer, give):
    side, blow = {"character": "ann", "skill": "Stealth"}, {"a": {"character": "ann"}, **ATTACK}
    check_odds = dealer.ask("odds", a=side | {"modifier": 2}, target=8)
    turn_odds = dealer.ask("turn_odds", **blow | {"attack": {"weapon": "Sword", "avoidance": 5}})
    assert dealer.ask("odds", a=side, target=8) != check_odds
    assert dealer.ask("turn_odds", **blow) != turn_odds
    give("ann", "Blessed", bonus=2)
    give("orc", "Nimble", avoidance=1)
    assert dealer.ask("odds", a=side, target=8) == check_odds
    assert dealer.ask("turn_odds", **blow) == turn_odds


def test_initiative_counts_no_trait(dealer, give):
    give("ann", "Blessed", bonus=2, lasts="uses")
    [[order]] = factors(dealer, kind="initiative", a={"character": "ann"})
    assert order.startswith("Initiative: spades")
    dealer.send("initiative", a={"character": "ann", "cards": "5H"})
    assert (dealer.ask("encounter")["order"][0]["value"], trait(dealer, "ann", "blessed")["left"]) == (5, 1)


def test_the_dealers_rest_ends_what_lasts_until_one(dealer, give):
    give("ann", "Poisoned", kind="condition", lasts="rest")
    give("ann", "Cursed", kind="condition")
    dealer.invite(characters=["ann"]).refused("rest", 403)
    assert dealer.send("rest")["outcome"]["explanation"] == ["Ann: Poisoned ends."]


def test_the_end_of_an_encounter_ends_what_lasts_some_rounds_and_counts_none(dealer, give):
    give("ann", "Stunned", **STUNNED, length=5)
    assert dealer.send("end_encounter")["outcome"]["explanation"] == []
    dealer.send("initiative", a={"character": "ann", "cards": "5H"})
    dealer.send("pass", a={"character": "ann"})
    outcome = dealer.send("end_encounter")["outcome"]
    assert (outcome["headline"], outcome["explanation"]) == ("The encounter ends", ["Ann: Stunned ends."])


def test_a_spell_that_fells_the_last_to_act_ends_the_round(dealer, give):
    for character, card in (("ann", "2S"), ("orc", "3H")):
        dealer.send("initiative", a={"character": character, "cards": card})
    give("ann", "Stunned", **STUNNED)
    dealer.send("end_turn", character="ann")
    assert dealer.send("harm", character="orc", amount=12)["outcome"]["explanation"][-1] == "Ann: Stunned ends."


def test_a_player_meets_a_veiled_foes_traits_without_learning_of_them(dealer, give):
    dealer.send("settings", veil=True)
    give("orc", "Shield", armor=3, avoidance=1, lasts="uses")
    ann = dealer.invite(characters=["ann"])
    assert factors(ann, kind="turn", a={"character": "ann"}, **ATTACK) == [["Sword: value 7, Accuracy +1"], []]
    outcome = turn(ann, "8H 2C")
    assert (outcome["headline"], trait(dealer, "orc", "shield")["left"]) == ("Ann hits Orc for 2 (Accuracy 9)", 0)
    assert [words for words in ("Shield", "Avoidance 6", "Armor 2") if words in str(outcome)] == []
