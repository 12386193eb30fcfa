import pytest

NAMES = ["ada", "bo", "cy", "di", "ed", "flo"]


@pytest.fixture
def fight(gm):
    def start(**rules):
        gm.send("set_up", parts={"initiative": rules})
        for key in NAMES:
            gm.send("character", character=key, sheet={"name": key.title()})
        gm.send("start_fight", camps=dict.fromkeys(NAMES, "friends"))

    return start


def deal(gm, cards, names=NAMES):
    return gm.send("deal", hands=[{"character": x, "cards": y} for x, y in zip(names, cards.split(), strict=False)])


def order(gm, field="card"):
    return " ".join(str(turn[field]) for turn in gm.state()["fight"]["order"])


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, "RJ AC KS KH KC 2D"),
        ({"ranks": "king_down", "jokers": "last"}, "KS KH KC 2D AC RJ"),
        ({"ranks": "ace_up", "suits": ["C", "D", "H", "S"]}, "RJ AC 2D KC KH KS"),
        ({"ranks": "two_up", "jokers": "first"}, "RJ 2D KS KH KC AC"),
    ],
)
def test_the_order_follows_the_cards_on_every_device(gm, fight, rules, expected):
    fight(**rules)
    deal(gm, "2D KC RJ KS AC KH")
    assert order(gm) == order(gm.invite("display")) == expected


def test_a_round_with_a_hold_and_a_joker_ends_in_a_reshuffle(gm, fight):
    fight()
    ada = gm.invite(characters=["ada"])
    assert deal(gm, "AS KS QS JS 2S BJ")["outcome"]["instructions"] == ["A Joker is out: reshuffle after this round."]
    assert gm.state()["fight"]["turn"] == "ada"
    ada.send("hold", character="ada", round=1)
    assert "You do not play Bo" in ada.refused("hold", 403, character="bo")
    for key in ("bo", "flo", "cy", "di"):
        gm.send("end_turn", character=key, round=1)
    assert (order(gm, "status"), gm.state()["fight"]["turn"]) == ("done holding done done done ready", "ed")
    assert gm.refused("end_turn", character="bo") == "Bo has acted already."
    gm.send("end_turn", character="ed")
    last = ada.send("end_turn", character="ada")
    shown = gm.state()["fight"]
    assert (shown["round"], shown["notice"], len(gm.place("draw"))) == (2, "Reshuffle the deck, then deal.", 54)
    assert "round 2, not 1" in gm.refused("deal", round=1, hands=[{"character": "bo", "cards": "2C"}])
    gm.send("undo", target=last["id"])
    assert (gm.state()["fight"]["round"], len(gm.place("table"))) == (1, 6)
    assert gm.send("end_fight")["outcome"]["headline"] == "The fight is over: reshuffle the deck"


def test_undoing_a_rounds_last_turn_after_the_next_deal_skips_nobody(gm, fight):
    fight()
    deal(gm, "AS KS QS JS 3S 2S")
    last = [gm.send("end_turn", character=key) for key in NAMES][-1]
    deal(gm, "AH KH QH JH 3H 2H")
    gm.send("undo", target=last["id"])
    assert (gm.state()["fight"]["round"], set(order(gm, "status").split())) == (2, {"ready"})


@pytest.mark.parametrize(("rule", "discarded"), [("after_joker", 6), ("every_round", 0), ("when_empty", 6)])
def test_a_new_round_discards_the_cards(gm, fight, rule, discarded):
    fight(reshuffle=rule)
    deal(gm, "2S 3S 4S 5S 6S 7S")
    gm.send("end_round")
    assert (len(gm.place("discard")), gm.place("table"), order(gm, "status").split()) == (
        discarded,
        [],
        ["waiting"] * 6,
    )


def test_a_group_shares_a_card_and_a_turn_and_a_quick_fighter_keeps_the_better_card(gm, fight):
    fight()
    for key in NAMES[2:]:
        gm.send("character", character=key, sheet={"group": "Bandits"})
    gm.send("character", character="ada", sheet={"initiative_extra": 1})
    gm.send("character", character="bo", sheet={"initiative_extra": -1})
    assert (order(gm, "name"), order(gm, "draws")) == ("Ada Bo Bandits", "2 2 1")
    assert gm.refused("deal", hands=[{"character": "ada", "cards": "2C"}]) == "Ada is dealt 2 cards but has 1."
    deal(gm, "2C,QH AS,3D KD", ["ada", "bo", "ed"])
    assert order(gm) == "KD QH 3D"
    assert gm.send("end_turn", character="cy")["outcome"]["headline"] == "The Bandits group’s turn is over"
    deal(gm, "4C,5C", ["ada"])
    assert (order(gm), gm.state()["fight"]["turn"], gm.place("discard")) == ("KD 5C 3D", "ada", ["QH", "2C"])
    gm.send("end_fight")
    assert (gm.place("table"), gm.state()["strays"]) == ([], [])


def test_a_pile_that_will_run_out_in_the_deal_says_so(gm, fight):
    gm.send("deck", deck="few", name="Few", cards="2S 3S 4S 5S 6S 7S 8S 9S")
    fight(deck="few", reshuffle="when_empty")
    deal(gm, "2S 3S 4S 5S 6S 7S")
    assert gm.state()["fight"]["notice"] == ""
    gm.send("end_round")
    assert gm.state()["fight"]["notice"] == "The pile has 2 cards left: reshuffle the discards when it runs out."
    deal(gm, "9S 8S 2S 3S 4S 5S")
    assert (gm.state()["fight"]["notice"], gm.place("draw", "few"), gm.state()["strays"]) == ("", ["6S", "7S"], [])


def test_nobody_acts_until_all_are_dealt_but_a_latecomer_holds_nobody_up(gm, fight):
    fight()
    deal(gm, "2S 3S 4S 5S 6S")
    assert gm.state()["fight"]["turn"] is None
    deal(gm, "7S", ["flo"])
    gm.send("end_turn", character="flo")
    gm.send("character", character="gus", sheet={"name": "Gus"})
    gm.send("change_fight", camps={"gus": "foes"})
    assert gm.state()["fight"]["turn"] == "ed"


def test_the_end_of_a_round_is_scored_again_after_its_deal_is_corrected(gm, fight):
    fight()
    dealt, end = deal(gm, "2S 3S 4S 5S 6S 7S"), gm.send("end_round")
    dealt["action"]["hands"][0]["cards"] = ["KH"]
    for entry in (dealt, end):
        gm.send("amend", target=entry["id"], action=entry["action"])
    assert (gm.place("table"), gm.place("discard")[-1], gm.state()["strays"]) == ([], "KH", [])
