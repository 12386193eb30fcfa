"""Codes, seats, and who plays whom."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count
from uuid import uuid4

import pytest

from companion.journal import invitations
from companion.storage.sql.database import store_of
from companion.storage.sql.models import DeviceRow, db
from tests.seats import Seat

_addresses = count(1)


@pytest.fixture
def guest(app):
    """Someone with no seat, at an address of their own, so that no test uses up another's guesses."""
    client = app.test_client()
    client.environ_base["REMOTE_ADDR"] = f"192.0.2.{next(_addresses)}"
    return client


@pytest.fixture
def code(gm):
    for name in ("Grog", "Mira"):
        gm.send("character", character=name.lower(), sheet={"name": name})
    return gm.request("POST", "/code", json={}).json["code"]


@pytest.fixture
def join(app, guest):
    def take_seat(code, **fields):
        answer = guest.post("/api/join", json={"code": code, **fields})
        assert answer.status_code == 201, answer.json
        return Seat(app, answer.json["id"], answer.json["token"])

    return take_seat


def you(seat):
    return seat.state()["you"]


def hand_over(by, character, to):
    return by.request("POST", "/handover", json={"character": character, "device": to and you(to)["device"]})


def rejoin_code(by, of=None):
    return by.request("POST", "/rejoin", json={"device": you(of or by)["device"]}).json["code"]


def test_an_offstage_character_is_neither_offered_nor_listed(client):
    made = client.post("/api/tables", json={"name": "Friday", "game": "gcs", "veil": True}).json
    gm = Seat(client.application, made["id"], made["token"])
    gm.send("character", character="zq", sheet={"name": "Zorgath", "offstage": True})
    code, player = gm.request("POST", "/code", json={}).json["code"], gm.invite()
    gm.request("POST", "/handover", json={"character": "zq", "device": player.state()["you"]["device"]})
    assert client.post("/api/join/preview", json={"code": code}).json["characters"] == []
    assert "no character" in client.post("/api/join", json={"code": code, "character": "zq"}).json["message"]
    people = player.request("GET", "/devices").json["devices"]
    assert [(each["name"], each["characters"]) for each in people] == [("GM", []), ("Player", [])]
    assert "Zorgath" not in gm.request("GET", "?as=display").text
    assert player.state()["table"]["veil"] is True


def test_a_code_seats_a_player_with_the_character_that_they_pick(gm, code, join):
    player = join(code, name="Sam", character="grog")
    assert (you(player)["name"], you(player)["role"], you(player)["characters"]) == ("Sam", "player", ["grog"])
    assert you(gm)["characters"] == ["mira"]


def test_a_player_who_gave_no_name_is_called_after_their_first_character_that_is_no_secret(gm, code, join):
    maker, picker = join(code), join(code)
    maker.send("character", character="spy", sheet={"name": "Spy"}, audience=["gm"])
    assert you(maker)["name"] == "Player"
    for name in ("Pip", "Pop"):
        maker.send("character", character=name.lower(), sheet={"name": name})
    hand_over(gm, "grog", picker)
    assert (you(maker)["name"], you(picker)["name"]) == ("Pip", "Grog")


def test_a_code_is_read_in_any_case_with_dashes_and_spaces(gm, code, join):
    assert join(f" {code[:3].lower()} – {code[3:]}").table == gm.table


def test_the_offer_names_the_table_and_says_which_characters_are_free(gm, code, join, guest):
    gm.send("character", character="spy", sheet={"name": "Spy"}, audience=["gm"])
    join(code, character="grog")
    offer = guest.post("/api/join/preview", json={"code": code}).json
    assert offer["name"] == "Friday"
    assert [(each["name"], each["free"]) for each in offer["characters"]] == [("Grog", False), ("Mira", True)]
    assert guest.post("/api/join", json={"code": code, "character": "spy"}).status_code == 422


def test_a_browser_that_has_a_seat_is_told_so_until_it_is_removed(gm, code, join, guest):
    def seated_as():
        return guest.post("/api/join/preview", json={"code": code}).json["seated_as"]

    player = join(code, name="Sam")
    assert seated_as() is None
    guest.post(f"/api/tables/{gm.table}/cookie", headers={"Authorization": f"Bearer {player.token}"})
    assert seated_as() == "Sam"
    gm.request("DELETE", f"/devices/{you(player)['device']}")
    assert seated_as() is None


def test_nobody_joins_as_the_gm(code, guest):
    assert guest.post("/api/join", json={"code": code, "role": "gm"}).status_code == 422


@pytest.mark.parametrize(("game", "npc"), [("c22", "dealer"), ("ormrin", "npc")])
def test_nobody_picks_one_of_the_gms_own_characters_but_the_gm_may_hand_it_over(open_table, guest, game, npc):
    gm = open_table(game)
    gm.send("character", character="orc", sheet={"name": "Orc", npc: True})
    code = gm.request("POST", "/code", json={}).json["code"]
    assert guest.post("/api/join/preview", json={"code": code}).json["characters"] == []
    assert guest.post("/api/join", json={"code": code, "character": "orc"}).status_code == 403
    assert hand_over(gm, "orc", gm.invite()).status_code == 204


def test_of_those_who_pick_one_character_at_once_one_gets_it_and_the_rest_get_no_seat(app, gm, code):
    def pick(_):
        return app.test_client().post("/api/join", json={"code": code, "character": "grog"}).status_code

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(pick, range(4))) == [201, 403, 403, 403]
    assert len(gm.request("GET", "/devices").json["devices"]) == 2


def test_a_changed_or_closed_code_lets_nobody_in_and_puts_nobody_out(gm, code, join, guest):
    player = join(code)
    assert gm.request("POST", "/code", json={}).json["code"] == code
    changed = gm.request("POST", "/code", json={"replace": True}).json["code"]
    assert code in guest.post("/api/join", json={"code": code}).json["message"]
    join(changed)
    gm.request("DELETE", "/code")
    for typed in (changed, "-"):
        assert guest.post("/api/join", json={"code": typed}).status_code == 404
    assert you(player)["role"] == "player"


def test_a_player_plays_the_character_that_they_make(gm, code, join):
    player = join(code)
    answer = player.attempt("character", character="pip", sheet={"name": "Pip"})
    assert answer.json["state"]["you"]["characters"] == ["pip"]
    assert "pip" not in you(gm)["characters"]


def test_remaking_a_retired_character_does_not_bring_its_secrets(gm, code, join):
    owner, other = join(code, character="grog"), join(code)
    owner.send("retire", character="grog")
    other.refused("character", 403, character="grog", sheet={"name": "Not Grog"})
    assert you(other)["characters"] == []


def test_the_gm_hands_a_character_over_and_takes_it_back(gm, code, join):
    first, second = join(code, character="grog"), join(code)
    hand_over(gm, "grog", second)
    assert (you(first)["characters"], you(second)["characters"]) == ([], ["grog"])
    hand_over(gm, "grog", None)
    assert (you(second)["characters"], you(gm)["characters"]) == ([], ["grog", "mira"])


def test_a_player_picks_only_a_free_character_for_themselves_while_they_have_none(code, join):
    first, second, screen = join(code, character="grog"), join(code), join(code, role="display")
    assert hand_over(second, "grog", second).status_code == 403
    assert hand_over(first, "mira", first).status_code == 403
    assert hand_over(first, "mira", second).status_code == 403
    assert hand_over(second, "grog", None).status_code == 403
    assert hand_over(screen, "mira", screen).status_code == 422
    assert hand_over(second, "mira", second).status_code == 204


def test_a_removed_device_is_shut_out_and_leaves_its_entries_and_its_character(gm, code, join):
    player = join(code, name="Sam", character="grog")
    note = player.send("note", text="I was here")
    gm.request("DELETE", f"/devices/{you(player)['device']}")
    assert player.request("GET").json["unseated"]
    assert gm.entry(note["seq"])["author"]["name"] == "Sam"
    assert "grog" in you(gm)["characters"]


def test_the_gm_removes_neither_themselves_nor_another_tables_device(gm, open_table):
    assert gm.request("DELETE", f"/devices/{you(gm)['device']}").status_code == 422
    assert gm.request("DELETE", f"/devices/{you(open_table())['device']}").status_code == 404


def test_a_rejoin_code_moves_a_seat_with_its_secrets_and_works_once(gm, code, join, guest):
    old = join(code, name="Sam", character="grog")
    whisper, before = old.send("note", text="Psst", audience=["gm"]), you(old)
    rejoin = rejoin_code(gm, of=old)
    assert guest.post("/api/join/preview", json={"code": rejoin}).json["seat"] == {"name": "Sam", "role": "player"}
    new = join(rejoin)
    assert you(new) == before
    assert new.entry(whisper["seq"])["text"] == "Psst"
    assert old.request("GET").status_code == 403
    assert guest.post("/api/join", json={"code": rejoin}).status_code == 404


def test_a_gms_rejoin_code_adds_a_device_and_keeps_the_first(gm, join):
    second = join(rejoin_code(gm))
    assert you(second)["role"] == you(gm)["role"] == "gm"


def test_a_rejoin_code_runs_out(app, gm, guest):
    rejoin, device = rejoin_code(gm), you(gm)["device"]
    with app.app_context(), store_of(app).writing():
        db.session.get_one(DeviceRow, device).rejoin_until = "2001-01-01T00:00:00.000Z"
    assert guest.post("/api/join", json={"code": rejoin}).status_code == 404


def test_a_player_gets_no_rejoin_code_for_another_seat_nor_the_tables_code(gm, code, join):
    player = join(code)
    assert player.request("POST", "/rejoin", json={"device": you(gm)["device"]}).status_code == 403
    assert code not in player.request("GET", "/devices").text


def test_tokens_and_rejoin_codes_are_stored_only_as_hashes(app, gm):
    rejoin, device = rejoin_code(gm), you(gm)["device"]
    with app.app_context():
        stored = str(db.session.execute(DeviceRow.__table__.select().where(DeviceRow.id == device)).one())
    assert device in stored
    assert gm.token not in stored
    assert rejoin not in stored


def test_a_table_has_only_so_many_devices(code, join, guest, monkeypatch):
    monkeypatch.setattr(invitations, "MOST_DEVICES", 2)
    join(code)
    assert "remove some" in guest.post("/api/join", json={"code": code}).json["message"]


def test_guessing_is_stopped_and_play_from_the_same_address_is_not(app, gm, code, guest):
    statuses = [guest.post("/api/join/preview", json={"code": f"WRONG{n}"}).status_code for n in range(31)]
    assert statuses == [404] * 30 + [429]
    assert int(guest.post("/api/join", json={"code": code}).headers["Retry-After"]) <= 60
    note, bearer = {"id": str(uuid4()), "kind": "note", "text": "Hi"}, {"Authorization": f"Bearer {gm.token}"}
    assert guest.post(f"/api/tables/{gm.table}/entries", json=note, headers=bearer).status_code == 201
    assert app.test_client().post("/api/join", json={"code": code}).status_code == 201


def test_a_room_of_phones_behind_one_address_is_never_limited(code, guest):
    assert {guest.post("/api/join/preview", json={"code": code}).status_code for _ in range(40)} == {200}


def test_an_ipv6_network_is_one_guesser(app):
    def guess_from(n):
        address = {"REMOTE_ADDR": f"2001:db8::{n}"}
        return app.test_client().post("/api/join", json={"code": "WRONG"}, environ_base=address).status_code

    assert [guess_from(n) for n in range(31)][-2:] == [404, 429]


def test_a_browser_that_has_only_its_cookies_gets_its_tables_back(client, open_table):
    own, archived, deleted, other = (open_table("gcs", name) for name in ("Own", "Old", "Gone", "Other"))
    removed = other.invite()
    for seat in (own, archived.invite(), deleted, removed):
        # As release 0.1.0 set it.
        client.set_cookie(f"deckhand-{seat.table}", seat.token, path="/api/join")
    client.set_cookie("deckhand-%00", "made-up", path="/api/join")
    archived.send("archive", archived=True)
    deleted.request("DELETE")
    other.request("DELETE", f"/devices/{removed.state()['you']['device']}")
    tables = client.get("/api/join/tables").json["tables"]
    assert [(table["id"], table["name"], table["archived"]) for table in tables] == [
        (archived.table, "Old", True),
        (own.table, "Own", False),
    ]
    assert tables[0]["at"] == archived.entries()[-1]["at"]
    assert own.app.test_client().get("/api/join/tables").json == {"tables": []}
