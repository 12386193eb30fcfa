"""The engine beside a server: the same entries, tables that move, and provisional results."""

import json
import re
import urllib.request
from importlib import import_module
from random import Random
from urllib.error import HTTPError
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from companion.rules.games import GAME_KEYS
from tests.browser.device.playing import STARTING_MS, saved, stored
from tests.browser.seating import UNREACHABLE, character, in_sync, play_a_check, result, send, status, stored_entries

ON_DEVICE = """(sync, [path, body]) => sync.request(path, {body: body ?? undefined, onDevice: true})
    .catch(({message}) => ({message}))"""
UNTIL_FETCHED = """import("/static/js/device/engine.js")
    .then(({hasEngine}) => new Promise((go) => hasEngine.subscribe((has) => has && go())))"""
EVENING = 25


@pytest.fixture
def phone(devices):
    """On plain http, as at home."""
    phone = devices(engine=True)
    phone.allow_errors(UNREACHABLE)
    return phone


def but_for_time_and_device(answer):
    return json.loads(re.sub(r'"(at|device|id)": "([\d:TZ.-]{24}|(my)?[0-9a-f]{16})"', '"": 0', json.dumps(answer)))


def export_from(server, made):
    headers = {"Authorization": f"Bearer {made['token']}"}
    request = urllib.request.Request(f"{server.local_url}/api/tables/{made['id']}/export", headers=headers)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
        return response.read().decode()


def test_an_evening_of_each_game_gives_the_same_entries_and_the_same_export(phone, server):
    phone.goto()
    for game in GAME_KEYS:
        rng, evening, new = Random(1), import_module(f"tests.{game}.evening"), {"name": "Both", "game": game}
        there, here = server.call("/api/tables", new), in_sync(phone, ON_DEVICE, ["/api/tables", new])
        setup, taken, state = evening.setup(rng), [], server.call(f"/api/tables/{there['id']}", token=there["token"])
        while len(taken) < EVENING:
            if setup:
                action = setup.pop(0)
            elif len(taken) > 10 and rng.random() < 0.15:
                action = {"kind": "undo", "target": rng.choice(taken[-5:])}
            else:
                action = evening.next_action(rng, state)
            action = {"id": str(uuid4()), **action}
            answer = in_sync(phone, ON_DEVICE, [f"/api/tables/{here['id']}/entries", action])
            try:
                receipt = server.call(f"/api/tables/{there['id']}/entries", action, there["token"])
            except HTTPError as refusal:
                assert answer == {"message": json.load(refusal)["message"]}
            else:
                assert but_for_time_and_device(answer) == but_for_time_and_device(receipt)
                taken.append(action["id"])
                state = receipt["state"]

        from_device = in_sync(phone, ON_DEVICE, [f"/api/tables/{here['id']}/export", None])
        assert export_from(server, server.call("/api/import", json.loads(from_device))) == from_device
        from_server = export_from(server, there)
        imported = in_sync(phone, "(sync, text) => sync.importTable(new Blob([text]), true)", from_server)
        assert in_sync(phone, ON_DEVICE, [f"/api/tables/{imported}/export", None]) == from_server


def test_a_table_moves_to_the_device_and_back_in_one_tap_each(phone):
    phone.new_table(actions=[character("Grog"), {"kind": "note", "text": "Café ♥ 🃏"}])
    phone.tap_cards("KH 5C")
    phone.tap("Menu")
    first = saved(phone, "Export")
    phone.tap("Move to this device")
    expect(phone.page).to_have_url(re.compile("/t/my"), timeout=STARTING_MS)
    assert phone.state()["table"]["archived"]
    phone.tap("Menu")
    assert saved(phone, "Export") == first
    phone.tap("Invite")
    phone.tap("Move to the server")
    expect(phone.page).not_to_have_url(re.compile("/t/my"))
    phone.tap("Menu")
    assert saved(phone, "Export") == first
    phone.page.keyboard.press("Escape")
    # The half-entered hand has come along both ways.
    phone.tap("Done")
    phone.tap_cards("9S 3D")
    phone.tap("Done")
    expect(result(phone)).to_contain_text("succeeds by 4")
    phone.tap("Menu")
    phone.tap("All tables")
    expect(phone.page.get_by_role("link", name="Test night")).to_contain_text("On the server")
    phone.check_accessibility()

    phone.tap("On this device")
    phone.page.set_input_files("input[type=file]", {"name": "a.json", "mimeType": "application/json", "buffer": first})
    expect(phone.page).to_have_url(re.compile("/t/my"))
    phone.tap("Menu")
    expect(phone.top.locator(".save-copy").get_by_role("status")).to_contain_text("Imported from a copy saved just")


def test_offline_hands_are_scored_at_once_and_the_player_is_told_where_the_server_differs(phone):
    phone.new_table(actions=[character("Grog")])
    phone.page.evaluate(UNTIL_FETCHED)
    phone.context.set_offline(True)
    play_a_check(phone, "KH 5C", "9S 3D")
    expect(result(phone)).to_contain_text("succeeds by 4", timeout=STARTING_MS)
    expect(result(phone)).to_contain_text("Provisional")
    assert in_sync(phone, "(sync) => sync.parseCards('queen of hearts')") == ["QH"]

    def wound(key):
        sides = {"a": {"character": "grog", "cards": [f"2{key}"]}, "b": {"name": "Orc", "cards": [f"7{key}"]}}
        send(phone, {"kind": "contest", "contest": key, **sides})

    wound("H")
    expect(result(phone)).to_contain_text("20 − 7 = 13")
    wound("D")
    expect(result(phone)).to_contain_text("13 − 7 = 6")
    expect(status(phone)).to_contain_text("3 waiting")
    phone.check_accessibility()

    phone.record({"kind": "adjust", "character": "grog", "counter": "life", "amount": -1})
    phone.context.set_offline(False)
    expect(status(phone)).to_have_count(0)
    expect(result(phone)).to_contain_text("12 − 7 = 5")
    expect(result(phone)).not_to_contain_text("Provisional")
    told = phone.page.get_by_role("alert")
    expect(told).to_contain_text(re.compile("20 − 7 = 13.*19 − 7 = 12"))
    phone.check_accessibility()
    phone.tap("Next (1 more)")
    phone.tap("Got it")
    expect(told).to_have_count(0)
    assert len(stored_entries(phone)) == 5


def test_a_table_on_the_device_does_not_wait_for_a_server_that_is_away(phone):
    phone.new_table()
    phone.page.route("**/entries?patch=true", lambda route: None)
    send(phone, {"kind": "note", "text": "Stuck"})
    phone.page.evaluate("import('/static/js/router.js').then(({go}) => go('/'))")
    phone.tap("On this device")
    phone.tap("Start playing")
    expect(phone.page).to_have_url(re.compile("/t/my"), timeout=STARTING_MS)
    expect(phone.page.locator("[data-key]").first).to_be_visible()
    assert send(phone, {"kind": "note", "text": "Here"}) == 1
    assert [entry["text"] for entry in stored(phone)] == ["Here"]
