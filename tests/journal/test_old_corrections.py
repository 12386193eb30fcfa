"""How much folding a correction causes, and where. `benchmarks/corrections.py` has the times."""

from contextlib import contextmanager

import pytest

from companion.rules.state import State

LENGTH = 150


@pytest.fixture
def party(gm):
    """The GM and three players, who each have a secret. Entry 1 is a note, and entry 2 a discard."""
    gm.send("note", text="Tyop")
    gm.send("move", deck="shared", cards="2S", source="draw", to="discard")
    keys = ("ann", "bob", "cat")
    for key in keys:
        gm.send("character", character=key, sheet={"name": key, "life": 10})
    seats = [gm, *(gm.invite(characters=[key]) for key in keys)]
    for key in keys:
        gm.send("adjust", character=key, counter="life", amount=-1, audience=["gm", f"character:{key}"])
    for _ in range(LENGTH):
        gm.send("shuffle", deck="shared")
    for seat in seats:
        seat.state()
    return seats


@pytest.fixture
def folded(party, monkeypatch):
    """The seq of each effect on cards that is applied from now on, and whether the table was locked at the time."""
    applied, locks, handle = [], [], State._handle_cards
    with party[0].in_journal() as seat:
        lock = seat.store.locked

    @contextmanager
    def locked(table_id):
        with lock(table_id) as table:
            locks.append(table_id)
            yield table
            locks.pop()

    def counted(state, deck, effect, seq):
        applied.append((seq, bool(locks)))
        handle(state, deck, effect, seq)

    monkeypatch.setattr(seat.store, "locked", locked)
    monkeypatch.setattr(State, "_handle_cards", counted)
    return applied


def test_correcting_an_old_note_refolds_nothing(party, folded):
    party[0].send("amend", target=party[0].entry(1)["id"], action={"kind": "note", "text": "Typo"})
    assert [seat.entry(1)["text"] for seat in party] == ["Typo"] * 4
    assert [seat.state()["characters"]["ann"]["life"] for seat in party] == [9, 9, 10, 10]
    assert [seq for seq, _ in folded if 0 < seq < LENGTH - 30] == []


def test_an_old_correction_is_folded_once_for_all_viewers_and_with_no_lock(party, folded):
    party[0].send("undo", target=party[0].entry(2)["id"])
    assert [seat.state()["characters"]["ann"]["life"] for seat in party] == [9, 9, 10, 10]
    assert [each for each in folded if each[0] == LENGTH // 2] == [(LENGTH // 2, False)]
    assert not any(was_locked for _, was_locked in folded)


def test_after_a_long_fold_a_player_joins_and_the_gm_looks_again_with_no_other(gm, party, folded):
    gm.request("POST", "/handover", json={"character": "cat", "device": None})
    gm.send("undo", target=gm.entry(2)["id"])
    folded.clear()
    seats = [gm.invite(characters=["cat"]), gm]
    assert [seat.state()["characters"]["cat"]["life"] for seat in seats] == [9, 9]
    assert [seq for seq, _ in folded if seq < LENGTH - 30] == []


def test_a_look_at_the_table_from_outside_is_folded_once(gm, party, folded):
    screen = gm.invite("display")
    screen.state()
    folded.clear()
    assert screen.state()["characters"]["ann"]["life"] == 10
    assert folded == []
