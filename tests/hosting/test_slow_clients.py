"""Clients that send or read slowly hold nobody else up."""

import json
import socket
import ssl
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse
from threading import Event

import pytest

from companion.hosting import connections
from companion.hosting.server import THREADS
from companion.web import bodies
from tests.seats import Seat
from tests.servers import PATIENCE, own_app, served

# Well under the time for which the server waits on a silent client.
PROMPTLY = 15
HALF_THE_HEADERS = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nX-Slow: "
HALF_A_BODY = b"POST /api/cards HTTP/1.1\r\nHost: localhost\r\nContent-Length: 14\r\n\r\n{"


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with own_app(tmp_path_factory.mktemp("slow")) as app:
        yield app


@pytest.fixture(scope="module")
def server(app):
    with served(app) as server:
        yield server


@pytest.fixture
def begin(server):
    """Open a connection, and send the start of a request."""

    def begin(start, *, secure=False):
        client = socket.create_connection(("127.0.0.1", server.port), PROMPTLY)
        client = clients.enter_context(context.wrap_socket(client, server_hostname="localhost") if secure else client)
        client.sendall(start)
        return client

    context = ssl.create_default_context(cadata=server.authority())
    with ExitStack() as clients:
        yield begin


def answer_on(client):
    with HTTPResponse(client) as answer:
        answer.begin()
        return answer.status, json.loads(answer.read())


@pytest.mark.parametrize(
    ("start", "secure"),
    [
        (HALF_THE_HEADERS, False),
        (HALF_THE_HEADERS, True),
        (b"\x16\x03\x01", False),
        (HALF_THE_HEADERS + b"no\r\n\r\n" + HALF_THE_HEADERS, False),
        (HALF_A_BODY, False),
        (HALF_A_BODY, True),
        (HALF_A_BODY.replace(b"14", b"9000000"), False),
    ],
    ids=["headers", "https headers", "handshake", "second request", "body", "https body", "refused body"],
)
def test_more_slow_clients_than_threads_hold_nobody_up(begin, start, secure, caplog):
    for _ in range(THREADS + 8):
        begin(start, secure=secure)
    assert answer_on(begin(HALF_THE_HEADERS + b"no\r\n\r\n")) == (200, {"status": "ok"})
    assert not caplog.records


@pytest.mark.parametrize("secure", [False, True])
def test_a_slow_client_is_still_answered(begin, secure):
    client = begin(b"", secure=secure)
    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    for byte in HALF_A_BODY + b'"text": "kh"}':
        client.sendall(bytes([byte]))
    assert answer_on(client) == (200, {"cards": ["KH"]})


def test_headers_that_never_end_are_given_up_on(begin, monkeypatch):
    monkeypatch.setattr(connections, "SECONDS_FOR_HEADERS", -1)
    assert begin(HALF_THE_HEADERS).recv(1) == b""


def test_a_slow_upload_does_not_hold_up_other_imports(app, server, begin, monkeypatch):
    file, arriving, copy = (
        Seat.at_new_table(app, "gcs", "Friday").request("GET", "/export").data,
        Event(),
        bodies.copyfileobj,
    )
    monkeypatch.setattr(bodies, "copyfileobj", lambda *files: arriving.set() or copy(*files))
    slow = begin(
        b"POST /api/import HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%b" % (len(file), file[:9])
    )
    assert arriving.wait(PATIENCE)
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PROMPTLY)) as other:
        other.request("POST", "/api/import", file)
        assert other.getresponse().status == 201
    slow.sendall(file[9:])
    assert answer_on(slow)[0] == 201
