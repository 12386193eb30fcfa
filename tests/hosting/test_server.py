"""The home server: http and https on one port."""

import socket
import ssl
import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPSConnection
from ipaddress import IPv4Address

import pytest

from companion.hosting import home
from companion.hosting.addresses import likeliest_first, network_addresses
from companion.hosting.server import THREADS, Server
from tests.seats import Seat
from tests.servers import fetch, open_stream, own_app, served

# Well under the time for which the server waits on a silent client.
PROMPTLY = 15


@pytest.fixture(scope="module")
def home_app(tmp_path_factory):
    with own_app(tmp_path_factory.mktemp("home")) as app:
        yield app


@pytest.fixture(scope="module")
def server(home_app):
    with served(home_app) as server:
        yield server


def over_https(server):
    """A connection from a phone that has installed the server's authority."""
    context = ssl.create_default_context(cadata=server.authority())
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    return closing(HTTPSConnection("127.0.0.1", server.port, context=context, timeout=PROMPTLY))


def status_of(connection, path="/healthz"):
    connection.request("GET", path)
    with connection.getresponse() as response:
        response.read()
        return response.status


def test_one_port_answers_http_and_trusted_https_and_keeps_both_connections_open(server):
    with closing(HTTPConnection("127.0.0.1", server.port)) as plain, over_https(server) as secure:
        assert [status_of(connection) for connection in (plain, secure, plain, secure)] == [200] * 4


def test_the_authority_that_phones_fetch_is_the_one_that_signs(server, home_app):
    assert home_app.test_client().get("/api/server/deckhand.crt").data == server.authority()


def test_clients_that_connect_and_never_finish_tls_hold_nobody_up(server):
    with ExitStack() as clients:
        silent = [clients.enter_context(socket.create_connection(("127.0.0.1", server.port))) for _ in range(THREADS)]
        silent[0].sendall(b"\x16")
        with over_https(server) as secure:
            assert status_of(secure) == 200


def test_a_browser_that_refuses_the_certificate_leaves_no_noise(server, caplog):
    with closing(HTTPSConnection("127.0.0.1", server.port)) as wary, pytest.raises(ssl.SSLCertVerificationError):
        status_of(wary)
    assert fetch(server.port, "/healthz")[0].status == 200
    assert not caplog.records


def test_at_home_the_cookie_works_on_both_schemes_and_nothing_forces_https(server, home_app):
    gm = Seat.at_new_table(home_app, "gcs", "Friday")
    with over_https(server) as secure:
        secure.request("POST", f"/api/tables/{gm.table}/cookie", headers={"Authorization": f"Bearer {gm.token}"})
        headers = secure.getresponse().headers
    assert "HttpOnly" in headers["Set-Cookie"]
    assert "Secure" not in headers["Set-Cookie"]
    assert "Strict-Transport-Security" not in headers


def test_an_invitation_from_the_laptop_gives_the_addresses_that_phones_can_reach_now(server, home_app, monkeypatch):
    gm = Seat.at_new_table(home_app, "gcs", "Friday")
    for addresses in (["192.168.1.5", "10.0.0.2"], ["192.168.7.9"]):
        monkeypatch.setattr(home, "network_addresses", lambda _, found=addresses: found)
        invitation = gm.request("POST", "/code", json={}).json
        expected = [f"http://{address}:{server.port}/t/join/{invitation['code']}" for address in addresses]
        assert [link["url"] for link in invitation["links"]] == expected


def test_stopping_ends_the_streams(tmp_path):
    with own_app(tmp_path) as app, served(app) as server:
        gm = Seat.at_new_table(app, "gcs", "Friday")
        with open_stream(server.port, gm.table, gm.token) as news:
            next(news)
            server.stop()
            assert len(list(news)) <= 1


def test_when_the_usual_port_is_busy_a_later_one_is_taken(server, tmp_path, monkeypatch):
    monkeypatch.setattr(home, "USUAL_PORT", server.port)
    with own_app(tmp_path) as app, served(app, port=None) as second:
        assert second.port > server.port


def test_the_home_network_comes_before_containers_and_vpns():
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "eth0": "10.1.2.3",
        "en5": "169.254.3.4",
        "wlan0": "192.168.1.23",
    }
    found = likeliest_first((name, IPv4Address(address)) for name, address in interfaces.items())
    assert found == ["192.168.1.23", "10.1.2.3", "192.168.56.1", "172.17.0.1"]


def test_a_server_on_one_address_offers_only_that():
    assert (network_addresses("127.0.0.1"), network_addresses("192.168.1.23")) == ([], ["192.168.1.23"])


def test_ctrl_c_cannot_land_in_the_middle_of_handing_a_connection_to_a_worker(tmp_path, monkeypatch):
    threads = {}

    def note_thread(owner, name):
        method = getattr(owner, name)

        def noting(*arguments):
            threads[name] = threading.current_thread()
            return method(*arguments)

        monkeypatch.setattr(owner, name, noting)

    note_thread(home.HomeServer, "serve")
    note_thread(Server, "process_conn")
    with own_app(tmp_path) as app, served(app):
        assert threads["process_conn"] is not threads["serve"]
