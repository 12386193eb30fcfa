from companion.rules.games.plain import GAME


def test_drawn_cards_stay_on_the_table_until_they_are_moved(gm):
    gm.send("character", character="ada", sheet={"name": "Ada"})
    outcome = gm.send("draw", deck="shared", cards="kh 5c rj", character="ada")["outcome"]
    assert outcome["headline"] == "Ada draws K♥, 5♣ and Red Joker"
    assert [(hand["character"], hand["success"]) for hand in outcome["hands"]] == [("ada", None)]
    gm.send("move", deck="shared", cards="KH", source="table", to="discard")
    gm.send("move", deck="shared", cards="RJ", source="table", to="removed")
    assert [gm.place(place) for place in ("table", "discard", "removed")] == [["5C"], ["KH"], ["RJ"]]


def test_a_pile_that_runs_out_takes_its_discards_back(gm):
    gm.send("deck", deck="omens", name="Omens", cards="the fool, the tower, page of cups")
    gm.send("move", deck="omens", cards="M0 M16", source="draw", to="discard")
    outcome = gm.send("draw", deck="omens", cards="cups-11 M16")["outcome"]
    assert outcome["explanation"] == [
        "Omens ran out, so its discards were shuffled back.",
        "Omens: 1 card left to draw.",
    ]
    assert gm.state()["strays"] == []


def test_a_card_that_should_be_out_is_taken_and_flagged(gm):
    gm.send("move", deck="shared", cards="KH", source="draw", to="discard")
    gm.send("draw", deck="shared", cards="KH")
    assert [(stray["card"], stray["found_in"]) for stray in gm.state()["strays"]] == [("KH", "discard")]


def test_a_draw_needs_cards(gm):
    assert gm.refused("draw", deck="shared", cards=[]) == "Enter the cards that were drawn."


def test_each_pack_on_offer_has_its_size():
    assert [len(pack["cards"]) for pack in GAME.facts["packs"]] == [54, 52, 108, 32, 78, 22, 56]
