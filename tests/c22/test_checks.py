"""Checks at a table: face cards, the clean-up, calls, looks and corrections."""

import json


def deck(seat, key="ann"):
    return seat.state()["decks"][key]


def amend(seat, entry, keep=(), **side):
    action = {key: value for key, value in entry["action"].items() if key != "id"}
    return seat.send("amend", target=entry["id"], action=action | {"a": action["a"] | side}, keep=list(keep))["outcome"]


def test_a_check_reads_its_skill_from_the_sheet_and_fills_its_hand(check):
    outcome = check("6C", skill="stealth")["outcome"]
    assert outcome["headline"] == "Ann succeeds at Stealth: 9 against 8"
    assert outcome["hands"] == [
        {
            "name": "Ann",
            "cards": ["6C"],
            "dice": [],
            "character": "ann",
            "skill": "Stealth",
            "success": True,
            "highlight": None,
        }
    ]


def test_a_first_check_needs_no_sheet_and_the_card_may_come_before_the_skill(open_table):
    seat = open_table("c22")
    entry = seat.send("check", a={"cards": "6C"})
    assert entry["outcome"]["headline"] == "Guest draws 6♣: 7 with a black skill, 5 with a red one"
    assert amend(seat, entry, color="red", bonus=3)["headline"] == "Guest gets 8"
    assert seat.place("discard", "guest") == ["6C"]


def test_an_incomplete_hand_says_what_to_draw_and_the_dealer_can_overrule(dealer):
    side = {"character": "ann", "skill": "Stealth", "cards": "JS"}
    assert "keep drawing" in dealer.refused("check", a=side)
    assert dealer.send("check", a=side, overrule=True)["outcome"]["result"]["a"]["total"] == 3


def test_a_photographed_hand_may_have_its_face_cards_last(check):
    assert check("5H JS")["outcome"]["result"]["a"]["total"] == 8


def test_a_discarded_or_stored_face_card_gives_no_suit(dealer, check):
    outcome = check("JS KC 5H", faces={"JS": "store", "KC": "discard"})["outcome"]
    assert outcome["result"]["a"]["total"] == 6
    assert (dealer.place("stored", "ann"), dealer.place("discard", "ann")) == (["JS"], ["5H", "KC"])


def test_the_player_picks_whose_suit_applies(check):
    assert check("JS QD 5H", suit_from="JS")["outcome"]["result"]["a"]["total"] == 8


def test_each_choice_is_offered_with_the_total_that_it_makes(check):
    [face] = check("QD 5S", skill="Cunning")["outcome"]["result"]["a"]["faces"]
    totals = {option["choice"]: option["total"] for option in face["options"]}
    assert totals == {"use": 6, "jack": 7, "store": 8, "discard": 8}


def test_a_queen_used_as_a_jack_earns_no_look(check):
    result = check("QD KC 5H", skill="Cunning", faces={"QD": "jack"})["outcome"]["result"]["a"]
    assert (result["total"], result["looks"]) == (9, ["KC"])


def test_only_a_skills_symbols_grant_their_powers(dealer, check):
    assert check("QD KC 5H")["outcome"]["result"]["a"]["looks"] == []
    side = {"character": "ann", "skill": "Stealth"}
    assert "J symbol" in dealer.refused("check", a=side | {"cards": "QD 5H", "faces": {"QD": "jack"}})
    assert "f symbol" in dealer.refused("check", a=side | {"cards": "5H", "spend": "JS"})


def test_a_stored_card_outlasts_shuffles_and_is_discarded_once_used(dealer, check):
    check("JS 2H", faces={"JS": "store"})
    check("RJ")
    assert dealer.place("stored", "ann") == ["JS"]
    assert check("5H", skill="Cunning", spend="JS")["outcome"]["result"]["a"]["total"] == 9
    assert (dealer.place("stored", "ann"), dealer.place("discard", "ann")) == ([], ["JS", "5H"])


def test_a_fourth_stored_card_needs_one_swapped_out(dealer, check):
    check("JS JH QD 2H", faces=dict.fromkeys(["JS", "JH", "QD"], "store"))
    side = {"cards": "KC 4H", "faces": {"KC": "store"}}
    assert "swap one out, or discard K♣" in dealer.refused("check", a={"character": "ann", **side})
    check(**side, swaps={"KC": "JH"})
    assert dealer.place("stored", "ann") == ["JS", "QD", "KC"]
    assert dealer.state()["strays"] == []


def test_the_clean_up_is_told_in_order(dealer, check):
    check("2H")
    outcome = check("JS QD BJ", skill="Cunning", faces={"JS": "store"})["outcome"]
    assert outcome["instructions"] == [
        "Store J♠ on the sheet.",
        "Discard Q♦.",
        "Make a Card Upgrade now, or leave it owed.",
        "Shuffle the discards into the draw pile; put the Black Joker underneath.",
        "For Q♦, look in private at the next three cards, and put them back in any order.",
    ]
    assert outcome["hands"][0]["highlight"] == "critical failure"
    assert (deck(dealer)["bottom"], deck(dealer)["places"]["discard"]) == (["BJ"], [])
    assert dealer.state()["characters"]["ann"]["upgrades"] == 1


def test_an_ace_is_removed_with_no_shuffle(dealer, check):
    check("KC AC")
    assert (dealer.place("removed", "ann"), dealer.place("discard", "ann")) == (["AC"], ["KC"])


def test_house_rules_shuffle_the_joker_in_and_give_the_ace_a_value(dealer, check):
    dealer.send("settings", house_rules={"joker": "shuffled", "ace_value": 11})
    assert check("RJ")["outcome"]["instructions"] == ["Shuffle the Red Joker and the discards into the draw pile."]
    assert deck(dealer)["bottom"] == []
    assert check("AC")["outcome"]["result"]["a"]["total"] == 12


def test_the_dealer_draws_from_the_adventure_deck_and_earns_no_upgrade(dealer):
    outcome = dealer.send("check", a={"character": "orc", "color": "red", "cards": "BJ"}, target=5)["outcome"]
    assert not any("Upgrade" in line for line in outcome["instructions"])
    assert dealer.state()["characters"]["orc"]["upgrades"] == 0
    assert deck(dealer, "adventure")["bottom"] == ["BJ"]


def test_a_pile_that_runs_out_offers_a_shuffle_and_a_recount(dealer, check):
    dealer.send("recount", deck="ann", place="draw", cards=[])
    assert "shuffle it or recount it" in check("6C")["outcome"]["explanation"][-1]


def test_the_dealer_calls_a_tie(dealer):
    side = {"character": "ann", "skill": "Stealth", "cards": "5S"}
    assert dealer.preview("check", a=side, target=8)["hands"][0]["success"] is None
    assert dealer.preview("check", a=side, target=8, tie="success")["hands"][0]["success"] is True
    assert dealer.preview("check", a=side, target=9, tie="success")["hands"][0]["success"] is False


def test_a_player_cannot_call_a_tie_even_by_amending(dealer):
    player = dealer.invite(characters=["ann"])
    check = {"a": {"character": "ann", "skill": "Stealth", "cards": "5S"}, "target": 8}
    assert "Only the GM" in player.refused("check", 403, **check, tie="success")
    tied = player.send("check", **check)
    called = {"kind": "check", **check, "tie": "success"}
    assert "Only the GM" in player.refused("amend", 403, target=tied["id"], action=called)


def test_a_called_check_waits_for_the_players_card_and_skill(dealer):
    dealer.send("check", contest="c", a={"character": "ann", "color": "red"}, target=8)
    ann = dealer.invite(characters=["ann"])
    assert ann.state()["contests"]["c"]["target"] == 8
    outcome = ann.send("check", contest="c", a={"skill": "Stealth", "cards": "6C"})["outcome"]
    assert outcome["headline"] == "Ann succeeds at Stealth: 9 against 8"
    assert ann.state()["contests"] == {}
    assert "no longer open" in ann.refused("check", contest="c", a={"cards": "5C"})


def test_an_opposed_check_compares_two_totals_across_two_entries(dealer):
    orc = {"character": "orc", "color": "red", "bonus": 1, "cards": "9H"}
    dealer.send("check", contest="c", a={"character": "ann", "skill": "Stealth"}, b=orc)
    assert dealer.place("table", "adventure") == ["9H"]
    outcome = dealer.send("check", contest="c", a={"cards": "6C"})["outcome"]
    assert outcome["headline"] == "Orc beats Ann: 11 against 9"
    assert [hand["success"] for hand in outcome["hands"]] == [False, True]
    assert (dealer.place("discard", "adventure"), dealer.place("discard", "ann")) == (["9H"], ["6C"])


def test_a_look_is_private_and_its_cards_are_forgotten_by_a_shuffle(dealer, check):
    ann, other = dealer.invite(characters=["ann"]), dealer.invite()
    ann.send("look", deck="ann", power="queen", cards="8S 2H 4D")
    assert deck(ann)["top"] == ["8S", "2H", "4D"]
    question = {"a": {"character": "ann", "skill": "Stealth"}, "target": 8}
    assert ann.ask("odds", **question)["success"] == 1
    for outsider in (dealer, other):
        assert outsider.entries()[-1]["kind"] == "secret"
        assert deck(outsider)["top"] == []
        assert outsider.ask("odds", **question)["success"] < 1
    drawn = ann.send("check", a={"character": "ann", "skill": "Stealth", "cards": "8S"})
    assert "2H" not in json.dumps(drawn)
    assert deck(ann)["top"] == ["2H", "4D"]
    dealer.send("shuffle", deck="ann")
    assert deck(ann)["top"] == []


def test_a_king_sends_cards_under_the_joker(dealer, check):
    check("RJ")
    dealer.send("look", deck="ann", power="queen", cards="2H 8S 4D")
    dealer.send("look", deck="ann", power="king", cards="8S", under_cards="2H")
    assert (deck(dealer)["top"], deck(dealer)["bottom"]) == (["8S", "4D"], ["RJ", "2H"])
    assert "looks at 2 cards" in dealer.refused("look", deck="ann", power="king", cards="8S")
    assert "only rearranges" in dealer.refused("look", deck="ann", power="queen", cards="8S 4D", under_cards="5C")


def test_an_amendment_that_adds_a_joker_adds_its_shuffle_and_upgrade(dealer, check):
    check("2H")
    outcome = amend(dealer, check("6C"), cards="BJ")
    assert [difference["kind"] for difference in outcome["differences"]] == ["shuffle", "counters"]
    assert (deck(dealer)["bottom"], deck(dealer)["places"]["discard"]) == (["BJ"], [])
    assert dealer.state()["characters"]["ann"]["upgrades"] == 1


def test_a_joker_that_nobody_shuffled_for_lies_in_the_discards(dealer, check):
    check("2H")
    amend(dealer, check("6C"), keep=["shuffle"], cards="RJ")
    assert (deck(dealer)["bottom"], deck(dealer)["places"]["discard"]) == ([], ["2H", "RJ"])


def test_an_amendment_that_drops_a_joker_drops_its_shuffle_unless_it_happened(dealer, check):
    check("2H")
    entry = check("BJ")
    undone = amend(dealer, entry, cards="6C")
    assert undone["differences"][0]["was"] == "the deck was shuffled"
    assert (dealer.place("discard", "ann"), dealer.state()["characters"]["ann"]["upgrades"]) == (["2H", "6C"], 0)
    dealer.send("undo")
    amend(dealer, entry, keep=["shuffle"], cards="6C")
    assert (dealer.place("discard", "ann"), deck(dealer)["bottom"], dealer.state()["strays"]) == ([], [], [])


def test_an_amendment_adds_or_drops_an_aces_removal_unless_it_went_otherwise(dealer, check):
    for first, second, keep, removed, discarded in [
        ("6C", "AC", [], ["AC"], []),
        ("6C", "AC", ["removal"], [], ["AC"]),
        ("AC", "6C", [], [], ["6C"]),
        ("AC", "6C", ["removal"], ["AC"], ["6C"]),
    ]:
        entry = check(first)
        amend(dealer, entry, keep, cards=second)
        assert (dealer.place("removed", "ann"), dealer.place("discard", "ann")) == (removed, discarded)
        assert dealer.state()["strays"] == []
        dealer.send("undo", target=entry["id"])


def test_storing_a_face_card_after_a_jokers_shuffle_keeps_it_out_of_the_pile(dealer, check):
    amend(dealer, check("JS RJ"), faces={"JS": "store"})
    assert dealer.place("stored", "ann") == ["JS"]
    assert "JS" not in dealer.place("draw", "ann")


def test_an_amendment_uses_the_skill_as_it_was(dealer, check):
    entry = check("6C")
    dealer.send("character", character="ann", sheet={"skills": [{"name": "Stealth", "color": "red", "bonus": 9}]})
    assert amend(dealer, entry, cards="5C")["result"]["a"]["total"] == 8
