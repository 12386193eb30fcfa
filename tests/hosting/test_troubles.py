"""A database that fails in mid-evening says what to do, and loses nothing that it acknowledged."""

from contextlib import contextmanager
from uuid import uuid4

import pytest
from sqlalchemy import event

from companion.storage.sql.models import db
from tests.seats import Seat
from tests.servers import own_app


@pytest.fixture
def gm(tmp_path):
    with own_app(tmp_path, SQLALCHEMY_DATABASE_URI=None) as app:
        yield Seat.at_new_table(app, "gcs", "Friday")


@contextmanager
def failing(app, pragma):
    """SQLite gives the same errors under these settings as on a full disk or a read-only file."""

    def apply(connection, _record):
        connection.execute(f"PRAGMA {pragma}")

    with app.app_context():
        engine = db.engine
    event.listen(engine, "connect", apply)
    engine.dispose()
    yield
    event.remove(engine, "connect", apply)
    engine.dispose()


@pytest.mark.parametrize(("pragma", "advice"), [("max_page_count=1", "disk is full"), ("query_only=ON", "read-only")])
def test_a_table_that_cannot_be_written_can_be_read_and_takes_the_same_action_afterwards(gm, pragma, advice):
    gm.send("note", text="Acknowledged")
    action = {"id": str(uuid4()), "kind": "note", "text": "long " * 3000}
    with failing(gm.app, pragma):
        answer = gm.request("POST", "/entries", json=action)
        assert answer.status_code == 503
        assert advice in answer.json["message"]
        assert [entry["text"] for entry in gm.entries()] == ["Acknowledged"]
        with gm.request("GET", "/stream") as stream:
            assert b'"seq": 1' in next(iter(stream.response))
    assert gm.request("POST", "/entries", json=action).json["seq"] == 2


def test_a_viewer_who_is_far_behind_can_still_read_a_table_that_cannot_be_written(gm):
    screen = gm.invite("display")
    for _ in range(35):
        gm.send("shuffle", deck="shared", audience=["gm"])
    with failing(gm.app, "query_only=ON"):
        assert screen.state()["seq"] == 35


def test_a_database_that_is_damaged_while_in_use_says_so(gm, tmp_path):
    with gm.app.app_context():
        db.engine.dispose()
    file = tmp_path / "deckhand.sqlite"
    whole = file.read_bytes()
    file.write_bytes(whole[:4096] + b"\xff" * (len(whole) - 4096))
    answer = gm.attempt("note", text="Anyone there?")
    assert answer.status_code == 503
    assert "damaged" in answer.json["message"]
