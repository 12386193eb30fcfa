"""The live stream, and catching up by sequence number."""

import json
from contextlib import ExitStack, contextmanager

import pytest
from sqlalchemy import text

from companion.storage.sql.database import is_sqlite, store_of
from companion.storage.sql.models import DeviceRow, db
from companion.web.views import stream
from tests.seats import Seat
from tests.servers import own_app


@contextmanager
def listening(seat, query=""):
    with seat.request("GET", f"/stream{query}") as response:
        assert (response.status_code, response.mimetype) == (200, "text/event-stream")
        yield (json.loads(event.removeprefix(b"data:")) for event in response.response)


def changes(seat, after):
    return seat.request("GET", f"/changes?after={after}").json


@pytest.fixture
def on_postgres(app):
    with app.app_context():
        if is_sqlite():
            pytest.skip("Needs PostgreSQL: set DECKHAND_TEST_DATABASE_URL.")


def test_a_stream_says_where_the_table_is_and_then_each_change_and_nothing_else(gm):
    gm.send("note", text="Before")
    with listening(gm.invite()) as news:
        assert next(news) == {"seq": 1, "seating": 0}
        gm.send("note", text="A secret", audience=["gm"])
        assert next(news) == {"seq": 2, "seating": 0}


def test_on_request_a_stream_brings_each_device_the_entry_and_the_patch_that_it_would_fetch(app, gm):
    gm.send("character", character="grog", sheet={"name": "Grog"})
    seats = [(gm.invite(characters=["grog"]), ""), (gm.invite(), ""), (gm.invite("gm"), ""), (gm, "&as=display")]
    with ExitStack() as stack:
        streams = [stack.enter_context(listening(seat, f"?patch=true{more}")) for seat, more in seats]
        assert all(next(news) == {"seq": 1, "seating": 0} for news in streams)
        gm.send("move", deck="shared", cards="AS", source="draw", to="discard", audience=["gm", "character:grog"])
        heard = [next(news) for news in streams]
        with app.app_context():
            assert db.engine.pool.checkedout() == 0
    for news, (seat, more) in zip(heard, seats, strict=True):
        fetched = seat.request("GET", f"/changes?after=1&patch=true{more}").json
        assert news == {"seq": 2, "seating": 0, "entries": fetched["entries"], "state": fetched["state"]}
    assert ["AS" in json.dumps(news) for news in heard] == [True, False, True, False]


def test_a_stream_brings_nothing_that_takes_more_than_a_patch_or_that_the_device_sent(gm):
    player = gm.invite()
    with listening(player, "?patch=true") as news:
        next(news)
        own = player.send("note", text="Mine")
        assert next(news) == {"seq": 1, "seating": 0}
        gm.send("undo", target=own["id"])
        assert next(news) == {"seq": 2, "seating": 0}
        gm.send("character", character="grog", sheet={"name": "Grog"})
        assert next(news) == {"seq": 3, "seating": 0}


def test_a_stream_that_fell_behind_brings_all_that_it_missed_in_one_patch(gm):
    for key in ("grog", "mira", "pip"):
        gm.send("character", character=key, sheet={"name": key, "life": 9})
    player = gm.invite()
    with listening(player, "?patch=true") as news:
        next(news)
        for key in ("grog", "mira"):
            gm.send("adjust", character=key, counter="life", amount=-1)
        # With PostgreSQL the two may come apart.
        heard = next(news)
    assert heard["entries"] == player.entries()[3 : heard["seq"]]
    assert (heard["state"]["since"], list(heard["state"]["characters"])) == (3, ["grog", "mira"][: heard["seq"] - 3])


def test_a_stream_brings_no_secret_of_a_character_that_was_taken_away(gm):
    gm.send("character", character="grog", sheet={"name": "Grog"})
    player = gm.invite(characters=["grog"])
    with listening(player, "?patch=true") as news:
        next(news)
        gm.request("POST", "/handover", json={"character": "grog", "device": None})
        gm.send("note", text="For Grog", audience=["character:grog"])
        assert [(each["seating"], "entries" in each) for each in news] == [(1, False)]


def test_a_quiet_stream_repeats_itself_and_ends_in_time(gm, open_table, monkeypatch):
    monkeypatch.setattr(stream, "LONGEST_STREAM", 0.3)
    monkeypatch.setattr(stream, "_HEARTBEAT", 0.02)
    other = open_table()
    with listening(gm) as news:
        other.send("note", text="Another table's")
        gm.refused("shuffle", deck="none")
        heard = list(news)
    assert len(heard) > 1
    assert all(each == {"seq": 0, "seating": 0} for each in heard)


def test_a_removed_device_hears_of_it_and_then_no_more(gm):
    player = gm.invite()
    with listening(player) as news:
        next(news)
        gm.request("DELETE", f"/devices/{player.state()['you']['device']}")
        assert list(news) == [{"seq": 0, "seating": 1}]
    assert player.request("GET", "/stream").status_code == 403


def test_a_stream_holds_no_database_connection(app, gm):
    with listening(gm) as news, app.app_context():
        next(news)
        assert db.engine.pool.checkedout() == 0


def test_past_the_most_streams_a_device_is_told_to_ask_and_play_goes_on(app, gm, monkeypatch):
    monkeypatch.setitem(app.config, "MOST_STREAMS", 1)
    with listening(gm):
        assert gm.invite().request("GET", "/stream").status_code == 503
        gm.send("note", text="Still playing")
    with listening(gm) as news:
        assert next(news)["seq"] == 1


def test_one_device_cannot_take_all_the_streams(gm):
    with ExitStack() as streams:
        oldest, *_ = (streams.enter_context(listening(gm)) for _ in range(5))
        assert len(list(oldest)) == 1


def test_a_device_is_connected_while_it_keeps_opening_streams(app, gm):
    player = gm.invite()
    device = player.state()["you"]["device"]
    with app.app_context(), store_of(app).writing():
        db.session.get_one(DeviceRow, device).seen_at = "2001-01-01T00:00:00.000Z"
    assert [each["connected"] for each in gm.request("GET", "/devices").json["devices"]] == [True, False]
    with listening(player):
        assert [each["connected"] for each in gm.request("GET", "/devices").json["devices"]] == [True, True]


def test_changes_bring_the_new_entries_and_the_old_ones_that_they_correct(gm):
    first, _ = gm.send("note", text="One"), gm.send("note", text="Two")
    undo = gm.send("undo", target=first["id"])
    gm.send("undo", target=undo["id"])
    found = changes(gm, after=3)
    assert [(entry["seq"], entry["undone"]) for entry in found["entries"]] == [(1, False), (3, True), (4, False)]
    assert found["state"] == gm.state()


def test_devices_that_ask_at_once_share_a_state_only_where_they_know_the_same_secrets(gm):
    gm.send("character", character="grog", sheet={"name": "Grog"})
    seats = [gm.invite("display"), gm.invite(characters=["grog"]), gm.invite(), gm]
    for card, audience in (("AS", "gm"), ("2S", "character:grog"), ("3S", "player")):
        gm.send("move", deck="shared", cards=card, source="draw", to="discard", audience=[audience])
    discards = [changes(seat, after=3)["state"]["decks"]["shared"]["places"]["discard"] for seat in seats]
    assert discards == [[], ["2S", "3S"], ["3S"], ["AS", "2S", "3S"]]


def test_changes_leave_out_a_devices_undo_only_while_nothing_touches_it(gm):
    player = gm.invite()
    own = player.send("note", text="Mine")
    gm.send("note", text="Somebody else's")
    assert changes(player, after=0)["state"]["undo"]["id"] == own["id"]
    assert "undo" not in changes(player, after=1)["state"]
    gm.send("undo", target=own["id"])
    assert changes(player, after=2)["state"]["undo"] is None


def test_a_device_too_far_behind_or_ahead_of_a_restored_table_must_start_over(gm, monkeypatch):
    monkeypatch.setattr("companion.service.entries.MOST_CHANGES", 1)
    for text_of_note in ("One", "Two"):
        gm.send("note", text=text_of_note)
    assert [changes(gm, after)["complete"] for after in range(4)] == [False, True, True, False]


def test_news_crosses_from_one_worker_to_another(on_postgres, gm, tmp_path):
    with own_app(tmp_path) as other_worker, listening(Seat(other_worker, gm.table, gm.token)) as news:
        next(news)
        gm.send("note", text="Across")
        assert next(news)["seq"] == 1


def test_streams_start_afresh_when_the_database_drops_their_connection(on_postgres, app, gm):
    with listening(gm) as news, app.app_context():
        next(news)
        own_listeners = "FROM pg_stat_activity WHERE query = 'LISTEN deckhand' AND datname = current_database()"
        db.session.execute(text(f"SELECT pg_terminate_backend(pid) {own_listeners}"))
        assert len(list(news)) <= 1
    with listening(gm) as news:
        next(news)
        gm.send("note", text="Back again")
        assert next(news)["seq"] == 1
