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
