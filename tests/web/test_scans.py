import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from io import BytesIO
from threading import Event
from types import SimpleNamespace

import pytest
from PIL import Image

from companion.journal import taught
from companion.storage.sql.models import db
from companion.web.scanning import queue, scanner
from recognizer import Scan
from recognizer.pictures import as_jpeg
from recognizer.training.plain import draw_table
from tests.recognizer.test_pictures import png_header

HAND = as_jpeg(draw_table(["KH", "RJ", "5C"], seed=1))
JOKER = as_jpeg(draw_table(["RJ"]))


def upload(seat, path, photo, **fields):
    return seat.request("POST", path, data={"photo": (BytesIO(photo), "photo.jpg"), **fields})


def cards_in(seat, photo=HAND, path="/scan"):
    answer = upload(seat, path, photo)
    assert answer.status_code == 200, answer.json
    return [(card["card"], card["sure"]) for card in answer.json["cards"]]


def taught_at(seat):
    return [card["card"] for card in seat.request("GET", "/taught").json["cards"]]


@pytest.mark.parametrize("path", ["/scan", "/scan?quick=true"])
def test_a_scan_names_the_cards_and_records_nothing(gm, path):
    before = gm.state()
    first, (joker, sure), last = cards_in(gm, path=path)
    assert (first, last, joker in ("RJ", "BJ"), sure) == (("KH", True), ("5C", True), True, False)
    assert (gm.state(), taught_at(gm)) == (before, [])


@pytest.mark.parametrize("path", ["/scan", "/taught"])
def test_a_bad_picture_is_refused_by_its_cause(gm, path):
    for photo, status, cause in [
        (b"KH", 422, "not a picture"),
        (b"", 422, "empty"),
        (png_header(9000, 9000), 413, "9000 × 9000"),
        (png_header(8200, 8200), 413, "too much memory to read at 67 megapixels"),
    ]:
        answer = upload(gm, path, photo, card="RJ")
        assert (answer.status_code, cause in answer.json["message"]) == (status, True)
    assert gm.request("POST", path, json={}).json["message"].startswith("photo: Send the picture")
    assert taught_at(gm) == []


def test_a_taught_card_is_known_at_its_table_alone_until_it_is_forgotten(gm, open_table):
    outline = upload(gm, "/scan", HAND).json["cards"][1]["outline"]
    learnt = upload(gm.invite(), "/taught", HAND, card="black joker", outline=json.dumps(outline))
    assert (learnt.status_code, taught_at(gm)) == (201, ["BJ"])
    assert cards_in(gm, JOKER) == cards_in(gm, JOKER, "/scan?quick=true") == [("BJ", True)]
    assert not cards_in(gm, JOKER, "/scan?taught=false")[0][1]

    path, stranger = f"/taught/{learnt.json['id']}", open_table()
    assert Image.open(BytesIO(gm.request("GET", path).data)).height == 420
    assert [stranger.request(method, path).status_code for method in ("GET", "DELETE")] == [404, 404]
    assert not cards_in(stranger, JOKER)[0][1]

    assert gm.request("DELETE", path).status_code == 204
    assert not cards_in(gm, JOKER)[0][1]


def test_the_same_picture_taught_again_takes_the_new_name(gm):
    for card in ("BJ", "RJ"):
        upload(gm, "/taught", JOKER, card=card)
        assert (taught_at(gm), cards_in(gm)[1]) == ([card], (card, True))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "card"),
        ({"card": "joker"}, "either Joker"),
        ({"card": "RJ", "outline": "[[0, 0], [1, 1]]"}, "Four"),
        ({"card": "RJ", "outline": "[[0, 0], [1, 0], [1, NaN], [0, 1]]"}, "Four"),
        ({"card": "RJ", "outline": "[[0, 0], [0, 0], [0, 0], [0, 0]]"}, "too small"),
    ],
)
def test_a_bad_lesson_stores_nothing(gm, fields, cause):
    answer = upload(gm, "/taught", JOKER, **fields)
    assert (answer.status_code, cause in answer.json["message"], taught_at(gm)) == (422, True, [])


def test_a_table_keeps_only_so_many_taught_cards(gm, monkeypatch):
    monkeypatch.setattr(taught, "MOST_TAUGHT", 1)
    upload(gm, "/taught", JOKER, card="RJ")
    assert "Forget some" in upload(gm, "/taught", as_jpeg(draw_table(["BJ"])), card="BJ").json["message"]
    assert taught_at(gm) == ["RJ"]


def test_tables_taught_cards_are_learnt_once_and_kept_only_up_to_a_bound(open_table, monkeypatch):
    learnt, learn = [], scanner.TaughtDeck
    monkeypatch.setattr(scanner, "TaughtDeck", lambda pictures: learnt.append(card) or learn(pictures))
    monkeypatch.setattr(scanner, "_PICTURES_KEPT", 2)
    tables = {card: open_table() for card in ("M1", "M2", "M3")}
    for card, gm in tables.items():
        upload(gm, "/taught", JOKER, card=card)
    for card in ("M1", "M2", "M1", "M3", "M1", "M2"):
        assert cards_in(tables[card], JOKER, "/scan?quick=true")[0][0] == card
    assert learnt == ["M1", "M2", "M3", "M2"]


def test_a_display_teaches_nothing_and_only_the_gm_forgets_everything(gm):
    assert upload(gm.invite("display"), "/taught", JOKER, card="RJ").status_code == 403
    upload(gm, "/taught", JOKER, card="RJ")
    assert (gm.invite().request("DELETE", "/taught").status_code, taught_at(gm)) == (403, ["RJ"])
    assert (gm.request("DELETE", "/taught").status_code, taught_at(gm)) == (204, [])


def test_a_damaged_taught_picture_does_not_stop_the_camera(gm):
    with gm.in_journal() as seat, seat.store.writing():
        taught.teach(seat.store, gm.table, "RJ", JOKER[:500])
    assert cards_in(gm)[0] == ("KH", True)


def test_scans_queue_up_to_a_bound_and_never_hold_up_recording(gm, app, monkeypatch):
    go_on = Event()

    def slow_scan(table_id, photo, quick):
        go_on.wait(60)
        return Scan((), (), ())

    monkeypatch.setattr(queue, "_scanner", lambda: SimpleNamespace(scan=slow_scan))
    senders = queue.MOST_WAITING + 1
    with ThreadPoolExecutor(senders) as pool:
        answers = [pool.submit(upload, gm, "/scan", JOKER) for _ in range(senders)]
        try:
            refused = next(as_completed(answers, 60)).result()
            assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
            with app.app_context():
                assert db.engine.pool.checkedout() == 0
            assert gm.send("note", text="Meanwhile")["seq"] == 1
        finally:
            go_on.set()
    assert [answer.result().status_code for answer in answers].count(200) == queue.MOST_WAITING


def test_the_server_starts_without_opencv():
    program = "import sys, companion.web.app; sys.exit(bool({'cv2', 'numpy', 'PIL'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
