"""What a process keeps in memory is never other than what a replay of the journal gives."""

from random import Random

import pytest
from sqlalchemy.exc import TimeoutError as PoolTimeout

from companion.journal.folding import Fold
from companion.rules.cards import PACK
from companion.service.common_parts import shown_decks
from companion.storage.sql.models import db
from tests.seats import Seat
from tests.servers import own_app

AUDIENCES = [None, None, ["gm"], ["character:grog"], ["gm", "character:mira"], ["player"]]


def check(seat):
    shown = seat.state()
    with seat.in_journal() as own:
        replayed = Fold.empty(own).finish(own.table.last_seq).state
    assert (shown["characters"], shown["decks"]) == (replayed.characters, shown_decks(replayed)), shown["seq"]


def test_two_workers_keep_up_with_secrets_corrections_and_handovers_that_the_other_stored(tmp_path):
    with own_app(tmp_path) as one, own_app(tmp_path) as other:
        gm, rng, entries = Seat.at_new_table(one, "gcs", "Friday"), Random(0), []
        for key in ("grog", "mira"):
            gm.send("character", character=key, sheet={"name": key})
        seats = [gm, gm.invite(characters=["grog"]), gm.invite(), gm.invite("display")]
        takers = [None, *(seat.state()["you"]["device"] for seat in seats[1:3])]

        def anywhere(seat):
            return Seat(rng.choice([one, other]), seat.table, seat.token)

        for _ in range(80):
            luck = rng.random()
            if luck < 0.15:
                handover = {"character": rng.choice(["grog", "mira"]), "device": rng.choice(takers)}
                assert anywhere(gm).request("POST", "/handover", json=handover).status_code == 204
            elif luck < 0.35 and entries:
                anywhere(gm).attempt(rng.choice(["undo", "reveal"]), target=rng.choice(entries[-5:]))
            else:
                move = {"deck": "shared", "cards": [rng.choice(PACK)], "source": "draw", "to": "discard"}
                entries.append(
                    anywhere(rng.choice(seats[:3])).send("move", **move, audience=rng.choice(AUDIENCES))["id"]
                )
            for seat in rng.sample(seats, 2):
                check(anywhere(seat))


@pytest.mark.parametrize("store_kind", ["sql"])
def test_an_entry_whose_commit_failed_leaves_nothing_in_memory(gm, monkeypatch):
    def fail():
        raise PoolTimeout

    seq = gm.state()["seq"]
    with monkeypatch.context() as failing:
        failing.setattr(db.session, "commit", fail)
        assert gm.attempt("move", deck="shared", cards="2S", source="draw", to="discard").status_code == 503
    note = gm.send("note", text="In its place")
    assert gm.request("GET", f"/changes?after={seq}").json["entries"] == [note]
    assert gm.place("discard") == []


def test_an_erased_note_is_not_served_from_memory(gm):
    note = gm.send("note", text="Regretted")
    gm.send("erase", target=note["id"])
    for after in range(note["seq"] - 1, note["seq"] + 2):
        assert "Regretted" not in gm.request("GET", f"/changes?after={after}").text
