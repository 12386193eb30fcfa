"""Initiative, turns and Health."""

import pytest

ATTACK = {"opponent": "orc", "attack": {"weapon": "Sword"}}
TRIP = {"maneuver": {"name": "Trip"}}


def turn(seat, cards, side=None, **fields):
    return seat.send("turn", a={"character": "ann", "cards": cards, **(side or {})}, **ATTACK | fields)


def health(seat, character="orc"):
    return seat.state()["characters"][character]["health"]


def test_initiative_goes_by_suit_then_number_then_players_first(dealer):
    hands = {"nothing": "AS", "h9": "9H", "d3": "3D", "c5": "5C", "c7": "7C", "made spade": "KS 2H", "joker": "RJ"}
    for name, cards in hands.items():
        dealer.send("initiative", a={"name": name, "deck": "adventure", "cards": cards})
    dealer.send("initiative", a={"name": "player", "cards": "5C"})
    order = [fighter["name"] for fighter in dealer.ask("encounter")["order"]]
    assert order == ["joker", "made spade", "c7", "player", "c5", "d3", "h9", "nothing"]


def test_turns_go_round_and_skip_the_fallen(dealer):
    dealer.send("start_encounter", characters=["ann", "orc"])
    dealer.send("initiative", a={"character": "ann", "cards": "2H"})
    assert dealer.ask("encounter")["waiting"] == ["orc"]
    dealer.send("initiative", a={"character": "orc", "cards": "3S"})

    def upcoming():
        survey = dealer.ask("encounter")
        return survey["next"], survey["round"]

    assert upcoming() == ("orc", 1)
    dealer.send("pass", a={"character": "orc"})
    assert upcoming() == ("ann", 1)
    turn(dealer, "2S 4S")
    assert upcoming() == ("orc", 2)
    dealer.send("harm", character="orc", amount=99)
    assert upcoming() == ("ann", 2)
    dealer.send("end_encounter")
    assert dealer.ask("encounter") == {"order": [], "waiting": [], "next": None, "round": 0}


def test_nobody_has_a_turn_until_all_have_drawn_and_a_latecomer_holds_nobody_up(dealer):
    def fight():
        shown = dealer.state()["fight"]
        return shown["turn"], [(each["key"], each["initiative"]) for each in shown["fighters"]]

    dealer.send("start_fight", camps={"ann": "friends", "orc": "foes"})
    dealer.send("initiative", a={"character": "ann", "cards": "JS 2H"})
    assert fight() == (None, [("ann", "2♠"), ("orc", None)])
    dealer.send("initiative", a={"character": "orc", "cards": "3H"})
    dealer.send("end_turn", character="ann")
    dealer.send("character", character="rat", sheet={"name": "Rat", "dealer": True})
    dealer.send("change_fight", camps={"rat": "foes", "ann": "gone"})
    assert fight() == ("orc", [("orc", "3♥"), ("rat", None)])
    dealer.send("initiative", a={"character": "ann", "cards": "2D"})
    assert fight()[1][0] == ("ann", "2♦")


def test_an_encounter_brings_on_those_who_were_offstage(dealer):
    dealer.send("character", character="orc", sheet={"offstage": True})
    dealer.send("start_encounter", characters=["orc"])
    assert dealer.state()["characters"]["orc"]["offstage"] is False


def test_an_encounter_holds_fifty_who_may_each_draw_again(dealer):
    for rat in range(50):
        dealer.send("initiative", a={"name": f"Rat {rat}", "cards": "RJ"})
    assert "at most 50" in dealer.refused("initiative", a={"name": "One more", "cards": "RJ"})
    dealer.send("initiative", a={"name": "Rat 0", "cards": "RJ"})


def test_a_turn_needs_two_number_cards(dealer):
    assert "2 number cards" in dealer.refused("turn", a={"character": "ann", "cards": "JS 5H"})


def test_accuracy_above_avoidance_does_full_damage_less_armor(dealer):
    outcome = turn(dealer, "6H 2C")["outcome"]
    assert outcome["headline"] == "Ann hits Orc for 5 (Accuracy 7)"
    assert (health(dealer), outcome["hands"][0]["success"]) == (7, True)


def test_accuracy_equal_to_avoidance_halves_damage_after_armor_rounding_up(dealer):
    assert turn(dealer, "5S 2C")["outcome"]["headline"] == "Ann grazes Orc for 3 (Accuracy 6)"


def test_damage_is_never_below_zero(dealer):
    assert turn(dealer, "8S 2C", attack={"value": 1})["outcome"]["result"]["damage"] == 0
    assert health(dealer) == 12


def test_numbers_that_nobody_typed_are_not_invented(dealer):
    outcome = dealer.send("turn", a={"character": "ann", "cards": "8S 2C"})["outcome"]
    assert (outcome["headline"], outcome["result"]["damage"]) == ("Ann attacks with Accuracy 8", None)


def test_a_hit_with_no_attack_value_says_that_no_health_was_taken(dealer):
    outcome = dealer.send("turn", a={"character": "ann", "cards": "8S 2C"}, opponent="orc")["outcome"]
    assert "Orc’s Health stays as it is until the attack has a value." in outcome["explanation"]
    assert health(dealer) == 12


def test_what_the_opponents_sheet_lacks_is_said_and_can_be_given(dealer):
    dealer.send("character", character="orc", sheet={"avoidance": None, "resistances": []})
    outcome = turn(dealer, "8H 5S", **TRIP)["outcome"]
    assert outcome["headline"] == "Ann attacks Orc with Accuracy 9; Trip has its better effect unless resisted"
    assert "Orc’s Health stays as it is until their Avoidance is given." in outcome["explanation"]
    assert "5♠ to Trip: Accuracy 5, which must be above their Resistance." in outcome["explanation"]
    turn(dealer, "8C 2H", attack={"weapon": "Sword", "avoidance": 6})
    assert health(dealer) == 7


def test_results_do_not_say_how_much_health_the_dealers_characters_have(dealer):
    assert dealer.send("harm", character="orc", amount=5)["outcome"]["explanation"] == ["Orc loses 5 Health."]
    assert dealer.send("heal", character="orc", amount=2)["outcome"]["headline"] == "Orc heals 2"
    assert dealer.invite().entry(3)["outcome"]["lead"]["text"] == "Orc is hurt"
    assert dealer.entry(3)["outcome"]["lead"]["text"] == "Orc has 7 Health"


@pytest.mark.parametrize(
    ("cards", "lands", "is_better"),
    [("8H 5S", True, True), ("8H 5C", True, False), ("8H 4S", False, False), ("8H JS 5H", True, True)],
)
def test_an_effect_lands_above_resistance_and_is_better_with_suit_and_number(dealer, cards, lands, is_better):
    result = turn(dealer, cards, weapon_card=0, **TRIP)["outcome"]["result"]
    assert (result["lands"], result["is_better"]) == (lands, is_better)


def test_a_face_card_belongs_to_the_next_number_card(dealer):
    assert not turn(dealer, "JS 8H 5H", weapon_card=0, **TRIP)["outcome"]["result"]["is_better"]


def test_the_cards_go_where_they_do_most_unless_the_player_says(dealer):
    outcome = turn(dealer, "8S 6H", **TRIP)["outcome"]
    assert outcome["headline"].endswith("(Accuracy 7); Trip lands with its better effect")
    assert outcome["explanation"][-1] == "Better effect, for spades, 5 or more: Prone"
    assert turn(dealer, "8C 2H", weapon_card=1)["outcome"]["result"]["accuracy"] == 3


def test_a_stored_card_gives_the_maneuver_its_suit(dealer, check):
    check("JS 2H", faces={"JS": "store"})
    result = turn(dealer, "8H 5H", {"skill": "Cunning", "spend": "JS"}, **TRIP)["outcome"]["result"]
    assert result["is_better"]


def test_both_jokers_in_a_turn_go_under_in_the_order_drawn_after_one_shuffle(dealer):
    outcome = turn(dealer, "BJ RJ")["outcome"]
    assert outcome["result"]["accuracy"] == 15
    assert [effect["effect"] for effect in outcome["effects"]].count("shuffle") == 1
    assert dealer.state()["decks"]["ann"]["bottom"] == ["BJ", "RJ"]
    assert dealer.state()["characters"]["ann"]["upgrades"] == 1


def test_at_0_health_a_character_is_unconscious_and_more_damage_kills(dealer):
    assert "unconscious" in dealer.send("harm", character="ann", amount=15)["outcome"]["explanation"][0]
    assert health(dealer, "ann") == 0
    assert "dies" in dealer.send("harm", character="ann", amount=1)["outcome"]["explanation"][0]
    assert "is dead" in dealer.refused("heal", character="ann", amount=3)
    dealer.send("undo")
    assert dealer.send("heal", character="ann", amount=3)["outcome"]["headline"] == "Ann heals 3: 3 Health now"


def test_recovery_spends_a_point_and_heals_up_to_full_health(dealer):
    dealer.send("harm", character="ann", amount=4)
    dealer.send("heal", character="ann", amount=9, recovery=1)
    assert (health(dealer, "ann"), dealer.state()["characters"]["ann"]["recovery"]) == (10, 1)
    assert "1 Recovery point left" in dealer.refused("heal", character="ann", amount=1, recovery=2)


def test_undoing_or_amending_an_old_blow_changes_only_its_own_damage(dealer):
    first = turn(dealer, "8S 2C")
    turn(dealer, "8C 2H")
    dealer.send("character", character="orc", sheet={"armor": 0})
    weaker = {"kind": "turn", "a": {"character": "ann", "cards": "4S 2C"}, **ATTACK}
    dealer.send("amend", target=first["id"], action=weaker)
    assert health(dealer) == 12 - 3 - 5
    dealer.send("undo", target=first["id"])
    assert health(dealer) == 12 - 5
