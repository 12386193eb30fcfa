"""Sheets, decks, upgrades and the Dealer's cards."""

import pytest


def cards_of(seat, deck):
    return sorted(card for place in seat.state()["decks"][deck]["places"].values() for card in place)


def test_a_new_character_gets_the_balanced_start_and_a_list_to_pull(open_table):
    seat = open_table("c22")
    outcome = seat.send("character", character="bo", sheet={"name": "Bo"})["outcome"]
    pull = "From a pack of your own, pull the 2, 4, 5, 6 and 8 of each suit, and both Jokers: 22 cards."
    assert outcome["instructions"][0] == pull
    assert "mark one" in outcome["instructions"][1]
    assert cards_of(seat, "bo") == sorted(["RJ", "BJ", *(rank + suit for rank in "24568" for suit in "SHDC")])


def test_the_dealer_has_an_adventure_deck_and_an_event_deck(dealer):
    assert cards_of(dealer, "adventure") == sorted(["RJ", "BJ", *(rank + suit for rank in "35679" for suit in "SHDC")])
    assert len(set(cards_of(dealer, "event"))) == 54
    assert "orc" not in dealer.state()["decks"]


def test_an_event_shows_its_prompt_and_the_others_stay_the_dealers(dealer):
    dealer.send("prompts", deck="event", text="Aces: A stranger.\nKings: A flood.", audience=["gm"])
    seq, player = dealer.send("event", cards="AS")["seq"], dealer.invite()
    assert player.entry(seq)["outcome"]["explanation"] == ["A♠: A stranger."]
    assert "flood" not in str([player.entries(), player.state(), player.ask("prompts", deck="event")])


def test_no_event_card_is_special(dealer):
    dealer.send("event", cards="BJ AS")
    assert dealer.place("discard", "event") == ["AS", "BJ"]


def test_a_character_cannot_take_over_a_decks_id(dealer):
    assert "Adventure Deck" in dealer.refused("character", character="adventure", sheet={"name": "Ad"})


def test_a_deck_follows_its_characters_name(dealer):
    dealer.send("character", character="ann", sheet={"name": "Anna"})
    assert dealer.state()["decks"]["ann"]["name"] == "Anna’s deck"


def test_a_renamed_potential_keeps_its_skills(dealer):
    sheet = {"potentials": [{"name": "Grace", "suit": "D"}], "skills": [{"name": "Dance", "potential": "grace"}]}
    dealer.send("character", character="ann", sheet=sheet)
    dealer.send("character", character="ann", sheet={"potentials": [{"name": "Poise", "suit": "C"}]})
    [dance] = dealer.state()["characters"]["ann"]["skills"]
    assert (dance["potential"], dance["color"]) == ("Poise", "black")


def test_a_skill_has_its_potentials_colour(dealer):
    sheet = {"potentials": [{"name": "Grace", "suit": "D"}], "skills": [{"name": "Dance", "potential": "grace"}]}
    dealer.send("character", character="ann", sheet=sheet)
    assert dealer.state()["characters"]["ann"]["skills"][0]["color"] == "red"
    dealer.send("character", character="ann", sheet={"potentials": [{"name": "Grace", "suit": "C"}]})
    assert dealer.state()["characters"]["ann"]["skills"][0]["color"] == "black"
    assert "needs a colour" in dealer.refused("character", character="ann", sheet={"skills": [{"name": "Sing"}]})


def test_health_follows_a_new_full_health_unless_wounds_keep_it_lower(dealer):
    def health_after(max_health):
        dealer.send("character", character="ann", sheet={"max_health": max_health})
        return dealer.state()["characters"]["ann"]["health"]

    assert health_after(120) == 120
    dealer.send("harm", character="ann", amount=2)
    assert health_after(12) == 12
    dealer.send("harm", character="ann", amount=2)
    assert health_after(14) == 10


def test_the_editor_changes_only_the_cards_that_differ(dealer, check):
    check("2H")
    check("4H")
    wanted = [card for card in cards_of(dealer, "ann") if card != "2H"] + ["10S"]
    outcome = dealer.send("edit_deck", deck="ann", cards=wanted)["outcome"]
    assert outcome["instructions"] == ["Take 2♥ out of the discards.", "Shuffle 10♠ into the draw pile."]
    assert (cards_of(dealer, "ann"), dealer.place("discard", "ann")) == (sorted(wanted), ["4H"])


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("remove_cards", {"cards": "BJ"}),
        ("edit_deck", {"cards": "2H RJ"}),
        ("move", {"cards": "RJ", "source": "draw", "to": "removed"}),
        ("move", {"cards": "RJ", "source": "draw", "to": None}),
    ],
)
def test_neither_joker_can_be_removed(dealer, kind, fields):
    assert "Neither Joker" in dealer.refused(kind, deck="ann", **fields)


def test_a_level_brings_four_skill_points_and_an_upgrade(dealer):
    dealer.send("level_up", character="ann")
    sheet = dealer.state()["characters"]["ann"]
    assert (sheet["level"], sheet["skill_points"], sheet["upgrades"]) == (2, 4, 1)


@pytest.mark.parametrize(("old", "new"), [("8S", "9H"), (None, "JD"), ("JS", "QC"), ("QD", "KS")])
def test_an_owed_upgrade_swaps_one_card_for_the_next(dealer, old, new):
    dealer.send("level_up", character="ann")
    before = cards_of(dealer, "ann")
    dealer.send("upgrade", deck="ann", new=new, **({"old": old} if old else {}))
    assert cards_of(dealer, "ann") == sorted([card for card in before if card != old] + [new])
    assert "owed no upgrade" in dealer.refused("upgrade", deck="ann", new="JC")


@pytest.mark.parametrize(("old", "new"), [("5S", "7S"), ("10S", "JD"), ("KC", "AS"), ("AC", "2D"), ("BJ", "AS")])
def test_no_other_swap_is_an_upgrade(dealer, old, new):
    dealer.send("level_up", character="ann")
    assert "upgraded" in (message := dealer.refused("upgrade", deck="ann", old=old, new=new)) or "one step" in message


def test_an_upgrade_warns_when_the_pack_has_no_such_card_left(dealer):
    dealer.send("level_up", character="ann")
    [four] = [each for each in dealer.ask("upgrades", deck="ann")["upgrades"] if each["old"] == "4S"]
    assert not any(new["in_pack"] for new in four["new"])
    assert "no 5♥ left" in dealer.send("upgrade", deck="ann", old="4S", new="5H")["outcome"]["explanation"][0]


def test_an_upgrade_in_the_clean_up_leaves_the_joker_underneath(dealer, check):
    check("BJ")
    dealer.send("upgrade", deck="ann", new="JD", in_clean_up=True)
    assert dealer.state()["decks"]["ann"]["bottom"] == ["BJ"]


@pytest.mark.parametrize(
    ("old", "new", "later", "pile", "shuffles"),
    [
        ("5H", "6H", None, "the discards", False),
        ("5S", "6H", None, "the draw pile", False),
        ("5H", "6H", "2S", "the draw pile", True),
    ],
)
def test_an_upgrade_in_the_clean_up_names_the_pile_that_the_card_lies_in(
    dealer, check, old, new, later, pile, shuffles
):
    for card in filter(None, ("5H", "BJ", later)):
        check(card)
    told = dealer.send("upgrade", deck="ann", old=old, new=new, in_clean_up=True)["outcome"]["instructions"]
    assert (f"out of {pile}," in told[0], "Shuffle the draw pile." in told) == (True, shuffles)
    assert new in dealer.place("draw", "ann")


def test_the_dealer_earns_no_upgrades(dealer):
    assert "earns no upgrades" in dealer.refused("upgrade", deck="adventure", new="JD")


def test_a_card_added_until_used_leaves_when_it_is_played(dealer, check):
    dealer.send("add_cards", deck="ann", cards="AS 3H", until_used=True)
    dealer.send("add_cards", deck="ann", cards="7D")
    for card in ("AS", "7D"):
        check(card)
    assert (dealer.place("removed", "ann"), dealer.place("discard", "ann")) == ([], ["7D"])
    assert dealer.ask("owed")["lines"] == ["In Ann’s deck until used: 3♥."]


def test_neither_a_deck_nor_the_cards_lent_grow_without_end(dealer):
    for deck in ("ann", "ann", "ann", "ann", "guest"):
        dealer.send("add_cards", deck=deck, cards=["3H"] * 100, until_used=True)
    assert "at most 500 cards" in dealer.refused("add_cards", deck="ann", cards=["3H"] * 100)
    assert "add these for good" in dealer.refused("add_cards", deck="guest", cards="3H", until_used=True)


def test_undoing_one_loan_leaves_the_others(dealer, check):
    first = dealer.send("add_cards", deck="ann", cards="2H", until_used=True)
    dealer.send("add_cards", deck="ann", cards="3H", until_used=True)
    dealer.send("undo", target=first["id"])
    check("2H")
    check("3H")
    assert dealer.place("discard", "ann") == ["2H"]


def test_removed_cards_and_upgrades_are_owed_until_settled(dealer, check):
    check("BJ")
    check("AC")
    dealer.send("remove_cards", deck="ann", cards="8S")
    assert dealer.ask("owed")["lines"] == ["Ann is owed 1 Card Upgrade.", "Removed from Ann’s deck for now: 8♠ and A♣."]
    dealer.send("return_cards", deck="ann")
    dealer.send("upgrade", deck="ann", new="JD")
    assert dealer.ask("owed")["lines"] == []
    assert {"8S", "AC"} <= set(dealer.place("draw", "ann"))


def test_the_dealers_kinds_are_the_dealers_alone(dealer):
    player = dealer.invite(characters=["ann"])
    for kind in ("add_cards", "remove_cards", "return_cards", "event"):
        assert "Only the GM" in player.refused(kind, 403, deck="ann", cards="8S")
    assert "Only the GM" in player.refused("start_encounter", 403, characters=["ann"])
    assert "Only the GM" in player.refused("end_encounter", 403)
