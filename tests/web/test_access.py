"""Who may use each route. A route that is not listed here fails the first test."""

import gzip
from io import BytesIO
from uuid import uuid4

import pytest

from companion.web.origins import host_names
from tests.routes import filled, routes, table_routes
from tests.seats import Seat

OPEN = {
    ("GET", "/"),
    ("GET", "/t/<_route>"),
    ("GET", "/static/<filename>"),
    ("GET", "/sw.js"),
    ("GET", "/release.json"),
    ("GET", "/games.json"),
    ("GET", "/runtime/<_name>"),
    ("GET", "/manifest.webmanifest"),
    ("GET", "/healthz"),
    ("GET", "/api/openapi.json"),
    ("GET", "/api/games"),
    ("GET", "/api/server"),
    ("GET", "/api/server/deckhand.crt"),
    ("POST", "/api/cards"),
    ("POST", "/api/join"),
    ("GET", "/api/join/tables"),
    ("POST", "/api/join/preview"),
}
BY_OWNER_KEY = {("POST", "/api/tables"), ("POST", "/api/import")}

GM, PLAYERS, EVERYONE = {"gm"}, {"gm", "player"}, {"gm", "player", "display"}
AT_A_TABLE = {
    ("GET", ""): EVERYONE,
    ("DELETE", ""): GM,
    ("POST", "/cookie"): EVERYONE,
    ("POST", "/questions/<name>"): EVERYONE,
    ("GET", "/entries"): EVERYONE,
    ("GET", "/entries/<seq>"): EVERYONE,
    ("POST", "/entries"): PLAYERS,
    ("POST", "/preview"): PLAYERS,
    ("GET", "/stream"): EVERYONE,
    ("GET", "/changes"): EVERYONE,
    ("GET", "/devices"): EVERYONE,
    ("DELETE", "/devices/<device>"): GM,
    ("POST", "/handover"): GM,
    ("POST", "/code"): GM,
    ("DELETE", "/code"): GM,
    ("POST", "/rejoin"): EVERYONE,
    ("POST", "/scan"): EVERYONE,
    ("GET", "/taught"): EVERYONE,
    ("GET", "/taught/<picture_id>"): EVERYONE,
    ("POST", "/taught"): PLAYERS,
    ("DELETE", "/taught/<picture_id>"): PLAYERS,
    ("DELETE", "/taught"): GM,
    ("GET", "/export"): GM,
    ("GET", "/characters"): EVERYONE,
    ("POST", "/characters"): GM,
    ("GET", "/notes"): EVERYONE,
    ("GET", "/journal"): EVERYONE,
    ("GET", "/journal/shared"): EVERYONE,
    ("GET", "/resume"): EVERYONE,
    ("GET", "/search"): EVERYONE,
    ("GET", "/sessions"): EVERYONE,
    ("GET", "/sessions/<number>"): EVERYONE,
    ("GET", "/sessions/<number>/growth"): EVERYONE,
    ("GET", "/sessions/<number>/luck"): EVERYONE,
    ("GET", "/sessions/<number>/shared"): EVERYONE,
    ("GET", "/states/<seq>"): EVERYONE,
}


def note():
    return {"id": str(uuid4()), "kind": "note", "text": "Hello"}


def well_formed(rule):
    """Enough of a body to get past the route's schema to its guard."""
    if rule == "/taught":
        return {"data": {"photo": (BytesIO(b"no picture"), "photo.jpg"), "card": "AS"}}
    return {
        "json": {"/entries": note(), "/preview": note(), "/handover": {"character": "grog", "device": None}}.get(
            rule, {}
        )
    }


def test_every_route_is_listed(app):
    at_a_table = {(method, f"/api/tables/<table_id>{rule}") for method, rule in AT_A_TABLE}
    assert set(routes(app)) == OPEN | BY_OWNER_KEY | at_a_table


@pytest.mark.parametrize(("method", "rule"), AT_A_TABLE)
def test_a_route_lets_in_just_its_roles(gm, method, rule):
    gm.send("character", character="grog", sheet={"name": "Grog"})
    let_in = set()
    for role, seat in {"display": gm.invite("display"), "player": gm.invite(), "gm": gm}.items():
        with seat.request(method, filled(rule), **(well_formed(rule) if method == "POST" else {})) as answer:
            assert answer.status_code < 500
            if answer.status_code not in (401, 403):
                let_in.add(role)
    assert let_in == AT_A_TABLE[method, rule]


def test_no_route_of_a_table_answers_without_one_of_its_tokens(app, client, gm, open_table):
    removed = gm.invite()
    gm.request("DELETE", f"/devices/{removed.state()['you']['device']}")
    foreign = open_table().token
    for method, rule in table_routes(app):
        assert client.open(f"/api/tables/{gm.table}{filled(rule)}", method=method).status_code == 401, rule
        for token in (foreign, removed.token, "made-up"):
            assert Seat(app, gm.table, token).request(method, filled(rule)).status_code == 403, rule
        for table in ("0123456789abcdef", "%00"):
            assert Seat(app, table, gm.token).request(method, filled(rule)).status_code == 403, rule


def test_any_seat_that_asks_as_a_display_has_only_a_displays_rights(gm):
    assert gm.request("GET", "?as=display").json["you"]["role"] == "display"
    assert gm.request("GET", "/export?as=display").status_code == 403
    assert gm.request("POST", "/entries?as=display", json=note()).status_code == 403
    assert gm.request("POST", "/rejoin?as=display", json={}).status_code == 404


def test_a_cookie_comes_only_when_asked_for_and_opens_only_its_own_table(client, open_table):
    made = client.post("/api/tables", json={"name": "Friday", "game": "gcs"})
    path = f"/api/tables/{made.json['id']}"
    assert client.get(path).status_code == 401
    cookie = client.post(f"{path}/cookie", headers={"Authorization": f"Bearer {made.json['token']}"})
    assert {"HttpOnly", "SameSite=Strict", f"Path={path}"} <= set(cookie.headers["Set-Cookie"].split("; "))
    assert client.get(path).status_code == client.get(path, auth=("a proxy's", "password")).status_code == 200
    assert client.get(f"/api/tables/{open_table().table}").status_code == 401


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "http://localhost:8000", "null"])
def test_no_route_takes_a_write_from_another_origin(app, client, gm, origin):
    headers = {"Origin": origin, "Authorization": f"Bearer {gm.token}"}
    for method, rule in routes(app):
        if method != "GET":
            answer = client.open(filled(rule, table_id=gm.table), method=method, headers=headers, json=note())
            assert "another site" in answer.json["message"], rule
    assert gm.request("POST", "/entries", json=note(), headers={"Origin": "http://localhost"}).json["seq"] == 1


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8052", 200),
        ("192.168.1.23:8052", 200),
        ("[::1]:8052", 200),
        ("Cards.Example:443", 200),
        ("elsewhere.example", 400),
        ("localhost.elsewhere.example", 400),
        ("192.168.1.23.elsewhere.example", 400),
    ],
)
def test_only_addresses_and_known_names_are_answered(app, client, monkeypatch, host, status):
    monkeypatch.setitem(app.config, "HOSTS", host_names("table.test, https://cards.example:8443/"))
    answer = client.get("/healthz", headers={"Host": host})
    assert answer.status_code == status
    assert status == 200 or "DECKHAND_HOSTS" in answer.json["message"]


def test_with_an_owners_key_making_and_importing_need_it_and_playing_does_not(app, client, gm, monkeypatch):
    monkeypatch.setitem(app.config, "OWNER_KEY", "sésame ouvre")
    bodies = {"/api/tables": {"name": "Friday", "game": "gcs"}, "/api/import": gm.request("GET", "/export").json}
    for _, path in BY_OWNER_KEY:
        for headers in ({}, {"Deckhand-Owner-Key": "barley"}):
            assert client.post(path, json=bodies[path], headers=headers).json["needs_key"]
        right = {"Deckhand-Owner-Key": "s%C3%A9same%20ouvre"}
        assert client.post(path, json=bodies[path], headers=right).status_code == 201
    gm.send("note", text="No key needed")


def test_guessing_the_owners_key_is_limited(app, client, monkeypatch):
    monkeypatch.setitem(app.config, "OWNER_KEY", "sesame")
    client.environ_base["REMOTE_ADDR"] = "198.51.100.1"
    statuses = [client.post("/api/import", headers={"Deckhand-Owner-Key": f"{n}"}).status_code for n in range(31)]
    assert statuses == [403] * 30 + [429]


@pytest.mark.parametrize("path", ["/", "/api/games", "/static/icons/icon.svg", "/sw.js", "/nowhere"])
def test_whatever_could_run_code_forbids_foreign_and_inline_code(client, path):
    with client.get(path) as answer:
        policy = answer.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


@pytest.mark.parametrize("path", ["/api/games", "/static/vendor/preact.js"])
def test_text_is_compressed_for_those_who_ask(client, path):
    with client.get(path) as plain, client.get(path, headers={"Accept-Encoding": "gzip"}) as packed:
        assert gzip.decompress(packed.data) == plain.data
        assert packed.content_length < plain.content_length * 0.6
        assert "Accept-Encoding" in packed.vary


def test_a_compressed_file_that_has_not_changed_is_not_sent_again(client):
    path, headers = "/static/vendor/preact.js", {"Accept-Encoding": "gzip"}
    with client.get(path, headers=headers) as first:
        headers["If-None-Match"] = first.headers["ETag"]
    with client.get(path, headers=headers) as second:
        assert second.status_code == 304
