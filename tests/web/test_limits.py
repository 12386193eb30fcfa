"""Each limit on a request lets through what is just within it, and refuses what is past it and stores nothing."""

import gzip
import json
import tracemalloc
from contextlib import closing
from http.client import HTTPConnection
from io import BytesIO
from uuid import uuid4

import pytest

from tests.seats import Seat
from tests.servers import PATIENCE, own_app, served

KB, MB = 2**10, 2**20
CHARACTER = {"kind": "character", "character": "zoe", "sheet": {"name": "Zoë", "life": 10}}


def note(padded_to=0):
    return json.dumps({"id": str(uuid4()), "kind": "note", "text": "Hello"}).encode().ljust(padded_to)


@pytest.mark.parametrize(
    ("action", "most", "cause"),
    [
        (lambda size: {"kind": "note", "text": "🂡" * size}, 20_000, "20000 characters"),
        (lambda size: {"kind": "settings", "name": "é" * size}, 100, "100 characters"),
        (lambda size: {"kind": "contest", "contest": "c", "a": {"cards": "king of diamonds " * size}}, 100, "100"),
        (lambda size: {"kind": "deck", "deck": "big", "name": "Big", "cards": ["2H"] * size}, 500, "500"),
        (lambda size: {"kind": "adjust", "character": "zoe", "counter": "life", "amount": -size}, 9_999, "-9999"),
    ],
    ids=["text", "name", "hand", "deck", "modifier"],
)
def test_a_field_takes_its_limit_and_no_more(gm, action, most, cause):
    gm.send(**CHARACTER)
    assert cause in gm.refused(**action(most + 1))
    gm.send(**action(most))


@pytest.mark.parametrize(
    ("value", "status", "cause"),
    [
        ("[" * 19 + "]" * 19, 422, "not a whole number"),
        ("[" * 20 + "]" * 20, 400, "20 levels"),
        (str([0] * 9_996), 422, "not a whole number"),
        (str([0] * 9_997), 400, "10,000 values"),
        ("9" * 100, 422, "is not from 0 to"),
        ("9" * 100_000, 400, "100 digits"),
        ("1e400", 422, "not a whole number"),
        (json.dumps("x" * 200_000), 422, "not a whole number"),
    ],
    ids=range(8),
)
def test_json_of_any_extent_gets_a_short_refusal(gm, value, status, cause):
    answer = gm.request("POST", "/entries", data=note()[:-1] + f', "seen": {value}}}'.encode())
    assert (answer.status_code, gm.state()["seq"]) == (status, 0)
    assert cause in answer.json["message"]
    assert len(answer.json["message"]) < 1000


def test_a_compressed_body_is_not_unpacked(gm):
    answer = gm.request("POST", "/entries", data=gzip.compress(note()), headers={"Content-Encoding": "gzip"})
    assert (answer.status_code, "compressed" in answer.json["message"]) == (400, True)


def test_an_upload_has_few_parts_and_is_multipart(gm):
    crowded = gm.request("POST", "/scan", data={f"file{number}": (BytesIO(), "a.jpg") for number in range(11)})
    assert (crowded.status_code, "10 parts" in crowded.json["message"]) == (413, True)
    assert "multipart form" in gm.request("POST", "/scan", data={"photo": "x" * MB}).json["message"]


def test_a_name_cannot_turn_the_text_after_it_round(gm):
    gm.send("settings", name="\u202eFriday\u2067 מ\u200f")
    assert gm.state()["name"] == "Friday מ\u200f"


@pytest.fixture(scope="module")
def post(tmp_path_factory):
    """Posts to a table on a real server. Returns the status and the message; only a 201 may store anything."""
    with own_app(tmp_path_factory.mktemp("limits")) as app, served(app) as server:
        gm = Seat.at_new_table(app, "gcs", "Friday")

        def post(path, body, **headers):
            headers = {"Authorization": f"Bearer {gm.token}"} | {k.replace("_", "-"): v for k, v in headers.items()}
            before = gm.state()["seq"]
            with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
                connection.request("POST", f"/api/tables/{gm.table}{path}", body, headers)
                answer = connection.getresponse()
                message = json.load(answer).get("message")
            assert gm.state()["seq"] == before + (answer.status == 201)
            return answer.status, message

        yield post


@pytest.mark.parametrize("sent", [bytes, lambda body: iter([body[:9], body[9:]])], ids=["with a length", "in chunks"])
def test_a_body_may_take_256_kb(post, sent):
    assert post("/entries", sent(note(256 * KB))) == (201, None)
    assert post("/entries", sent(note(256 * KB + 1))) == (413, "The body is larger than 256 KB.")


@pytest.mark.parametrize("chunks", [b"zz\r\n", b"-1\r\n", b"1\r\nlonger\r\n0\r\n\r\n"])
def test_malformed_chunks_are_refused(post, chunks):
    assert post("/entries", chunks, Transfer_Encoding="chunked")[0] == 400


def test_a_body_that_is_promised_too_large_is_refused_before_it_comes(post):
    assert post("/entries", b"", Content_Length=str(10**12))[0] == 413


@pytest.mark.parametrize(
    ("path", "start", "headers", "refusal"),
    [
        ("/entries", b"", {"Content_Length": str(65 * MB)}, (413, "256 KB")),
        ("/entries", b"", {"Content_Length": str(65 * MB), "Authorization": "Bearer none"}, (403, "no seat")),
        ("/entries", b"%x\r\n" % (65 * MB), {"Transfer_Encoding": "chunked"}, (413, "256 KB")),
        (
            "/scan",
            b"",
            {"Content_Length": str(65 * MB), "Content_Type": "multipart/form-data; boundary=x"},
            (413, "64 MB"),
        ),
    ],
    ids=["JSON", "no seat", "one chunk", "photo"],
)
def test_the_sender_of_a_huge_body_hears_why_it_was_refused_and_it_is_never_held(post, path, start, headers, refusal):
    body = iter([start, *[bytes(MB)] * 65])
    tracemalloc.start()
    try:
        status, message = post(path, body, **headers)
        assert tracemalloc.get_traced_memory()[1] < 10 * MB
    finally:
        tracemalloc.stop()
    assert (status, refusal[1] in message) == (refusal[0], True)
