"""A table holds only so much."""

import pytest

from companion.journal.scoring import limits

MAKERS = {
    "characters": lambda key: {"kind": "character", "character": key, "sheet": {"name": key}},
    "decks": lambda key: {"kind": "deck", "deck": key, "name": key},
    "contests": lambda key: {"kind": "contest", "contest": key, "a": {"cards": "KH"}, "b": {"difficulty": 1}},
}


@pytest.mark.parametrize("root", limits.MOST)
def test_a_full_table_takes_no_more_until_room_is_made_and_play_goes_on(gm, root, monkeypatch):
    monkeypatch.setitem(limits.MOST, root, len(gm.state()[root]) + 1)
    last = gm.send(**MAKERS[root]("last"))
    assert f"at most {limits.MOST[root]} " in gm.refused(**MAKERS[root]("another"))
    gm.send("contest", contest="whole", a={"cards": "2H"}, b={"cards": "3S"})
    gm.send("undo", target=last["id"])
    gm.send(**MAKERS[root]("another"))
