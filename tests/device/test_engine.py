"""The worker's Python, with a dictionary for IndexedDB."""

import json
from importlib import import_module
from io import BytesIO
from random import Random
from uuid import uuid4

import pytest
from PIL import Image

from companion.browser.engine import Engine
from companion.demo import games_with_evenings
from companion.rules.games import GAME_KEYS
from companion.transfer.pictures import declared_size, decoded_size


class Tab:
    """What the worker's JavaScript does with an engine."""

    def __init__(self, stored):
        self.stored, self.unread = stored, {key for _, collection, key in stored if collection == "entries"}
        self.engine = Engine(self._read)
        columns = json.loads(self.engine.columns())
        for (table, collection, key), text in stored.items():
            row = [*(json.loads(text)[name] for name in columns[collection]), key]
            self.engine.load(table, collection, json.dumps([row]), "[]")

    def _read(self, table, collection, key):
        return "" if collection == "entries" and key in self.unread else self.stored[table, collection, key]

    def ask(self, method, path, body=None, known=None):
        sent = memoryview(body) if isinstance(body, bytes) else json.dumps(body)
        head, content = self.engine.answer(method, path, sent, json.dumps(known) if known else "")
        head = json.loads(head)
        if "unread" in head:
            self.unread -= set(head["unread"])
            return self.ask(method, path, body, known)
        for change in head["commit"]["changes"] if head["commit"] else ():
            self.stored[address := (change["table"], change["collection"], change["key"])] = change["json"]
            if change["json"] is None:
                del self.stored[address]
        self.status, self.content, self.commit = head["status"], content, head["commit"]
        return json.loads(content)


def with_id(action):
    return {"id": str(uuid4()), **action}


def told(entry):
    return {name: entry[name] for name in ("seq", "id", "kind", "action", "outcome", "undone", "position")}


def known_to(seat, waiting):
    return {"state": seat.state(), "entries": seat.entries()[-40:], "waiting": waiting}


@pytest.mark.parametrize("game", games_with_evenings())
def test_a_stored_table_opens_in_another_worker_as_it_was_left(game):
    first = Tab({})
    table = f"/api/tables/{first.ask('POST', '/api/demo', {'game': game})['id']}"
    assert first.commit["label"]["game"] == game
    oldest = first.ask("GET", f"{table}/entries")["entries"][8]
    undo = with_id({"kind": "undo", "target": oldest["id"]})
    first = Tab(first.stored)
    assert first.ask("POST", f"{table}/entries", undo)["entry"]["id"] == undo["id"]
    second = Tab(dict(first.stored))
    for path in ("", "?as=display", "/entries", "/export", "/sessions/1"):
        assert second.ask("GET", table + path) == first.ask("GET", table + path)
    second.ask("DELETE", table)
    assert (second.status, second.commit["label"], second.stored) == (204, None, {})


def test_a_refusal_is_the_servers_and_stores_nothing(gm):
    tab = Tab({})
    table = tab.ask("POST", "/api/tables", {"name": "Friday", "game": "gcs"})["id"]
    for action in (
        {"kind": "rest", "character": "nobody"},
        {"kind": "\ud83c"},
        {"kind": "contest", "a": {"cards": "ZZ"}},
    ):
        refusal, answer = tab.ask("POST", f"/api/tables/{table}/entries", with_id(action)), gm.attempt(**action)
        assert (tab.status, tab.commit) == (answer.status_code, None)
        assert refusal == answer.json
    assert "does not have" in tab.ask("GET", "/api/tables/my0")["message"]
    assert "not a table" in tab.ask("POST", "/api/import", b"A shopping list")["message"]


@pytest.mark.parametrize("game", GAME_KEYS)
def test_provisional_results_are_those_that_the_server_then_gives(open_table, game):
    gm, tab, rng, evening = open_table(game), Tab({}), Random(3), import_module(f"tests.{game}.evening")
    for action in evening.setup(rng):
        gm.send(**action)
    for _ in range(3):
        known = known_to(gm, [])
        state, sent = known["state"], []
        while len(sent) < 12:
            undo = {"kind": "undo", "target": rng.choice(sent)["id"]} if sent and rng.random() < 0.15 else None
            known["waiting"].append(action := with_id(undo or evening.next_action(rng, state)))
            provisional = tab.ask("POST", f"/api/tables/{gm.table}/provisional", known=known)
            if (answer := gm.attempt(**action)).status_code == 201:
                sent.append(answer.json["entry"])
            state = gm.state()
            assert provisional["state"] == state
        assert list(map(told, provisional["entries"])) == list(map(told, gm.entries()[-len(sent) :]))
    assert tab.stored == {}


def test_a_player_answers_a_call_offline_among_secrets(gm):
    sheet = {"name": "Grog", "abilities": {"Power": 2}, "life": 30}
    gm.send("character", character="grog", sheet=sheet)
    gm.send("character", character="orc", sheet=sheet | {"name": "Orc"})
    player = gm.invite(characters=["grog"])
    gm.send("note", text="A trap.", audience=["gm"])
    gm.send("contest", contest="c", a={"character": "orc", "cards": ["KH"]}, b={"character": "grog"})
    hand = with_id({"kind": "contest", "contest": "c", "b": {"character": "grog", "cards": ["2S"]}})
    forbidden = with_id({"kind": "adjust", "character": "orc", "counter": "life", "amount": -5})
    known = known_to(player, [forbidden, hand])
    [entry] = Tab({}).ask("POST", f"/api/tables/{gm.table}/provisional", known=known)["entries"]
    assert player.attempt(**forbidden).status_code == 403
    assert told(entry) == told(player.send(**hand))


def test_an_attack_on_a_veiled_character_waits_for_the_server(open_table):
    gm = open_table("ormrin")
    gm.send("settings", veil=True)
    gm.send("character", character="rex", sheet={"name": "Rex"})
    gm.send("character", character="orc", sheet={"name": "Orc", "npc": True, "armour": 3})
    gm.send("start_fight", camps={"rex": "friends", "orc": "foes"})
    gm.send("adjust", character="orc", counter="health", amount=-9)
    player, own = gm.invite(characters=["rex"]), {"character": "rex", "cards": ["KH", "5S"]}
    sides, path = {"a": own, "b": {"character": "orc", "resists": False}}, f"/api/tables/{gm.table}"
    check = with_id({"kind": "check", "contest": "d", "a": own, "target": 9})
    known = known_to(player, [with_id({"kind": "check", "contest": "c", "harm": "a", **sides}), check])
    provisional = Tab({}).ask("POST", f"{path}/provisional", known=known)
    assert [entry["id"] for entry in provisional["entries"]] == [check["id"]]
    for part in ("fight", "drawers"):
        assert provisional["state"][part] == known["state"][part]
    assert provisional["state"]["characters"]["orc"] == {"name": "Orc", "npc": True, "veiled": "down"}
    assert "Only the server" in Tab({}).ask("POST", f"{path}/questions/odds", sides, known)["message"]
    assert Tab({}).ask("POST", f"{path}/questions/setup", sides, known)["sides"][0]["name"] == "Rex"


def test_correcting_what_the_server_has_waits_for_the_server(gm):
    played = gm.send("contest", contest="c", a={"cards": ["KH"]}, b={"cards": ["2S"]})
    known = known_to(gm, [with_id({"kind": "undo", "target": played["id"]})])
    provisional = Tab({}).ask("POST", f"/api/tables/{gm.table}/provisional", known=known)
    assert (provisional["entries"], provisional["state"]) == ([], gm.state())
    amendment = {"kind": "amend", "target": played["id"], "action": played["action"]}
    for path, body in (("preview", amendment), (f"questions/odds?amending={played['seq']}", {})):
        assert "Only the server" in Tab({}).ask("POST", f"/api/tables/{gm.table}/{path}", body, known)["message"]


@pytest.mark.parametrize(
    ("options", "end", "size"),
    [({}, None, (250, 350)), ({"progressive": True}, None, None), ({}, -900, None), ({}, 0, None)],
)
def test_a_picture_is_measured_alike_with_and_without_pillow(options, end, size):
    Image.linear_gradient("L").resize((250, 350)).convert("RGB").save(file := BytesIO(), "JPEG", **options)
    assert declared_size(file.getvalue()[:end]) == decoded_size(file.getvalue()[:end]) == size


def test_a_file_of_characters_goes_from_one_table_on_the_device_to_another():
    tab = Tab({})
    one, other = (tab.ask("POST", "/api/tables", {"name": name, "game": "c22"})["id"] for name in ("One", "Other"))
    tab.ask(
        "POST", f"/api/tables/{one}/entries", with_id({"kind": "character", "character": "a", "sheet": {"name": "Ann"}})
    )
    file = json.dumps(tab.ask("GET", f"/api/tables/{one}/characters?ids=a")).encode("utf-8-sig")
    assert "not valid JSON" in tab.ask("POST", f"/api/tables/{other}/characters", file[:50])["message"]
    assert (
        tab.ask("POST", f"/api/tables/{other}/characters", file)["entry"]["outcome"]["headline"]
        == "Ann joins the table"
    )
