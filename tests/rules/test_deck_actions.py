import pytest


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("recount", {"place": "discard"}), ("move", {"source": None, "to": "draw"})],
)
def test_a_deck_cannot_grow_past_its_limit(gm, kind, fields):
    gm.send("deck", deck="big", name="Big", cards=["KH"] * 499)
    assert gm.refused(kind, deck="big", cards="2S 3S", **fields) == "A deck holds at most 500 cards."
    gm.send(kind, deck="big", cards="2S", **fields)
    assert len(gm.place("draw", "big") + gm.place("discard", "big")) == 500


def test_a_full_deck_plays_its_own_cards_and_takes_no_others(gm):
    gm.send("deck", deck="big", name="Big", cards=["KH"] * 500)
    gm.send("contest", contest="one", a={"deck": "big", "cards": "KH"})
    assert "at most 500" in gm.refused("contest", contest="two", a={"deck": "big", "cards": "2S"})
