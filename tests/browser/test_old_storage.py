"""What a browser stored with each release opens whole: its tables, its waiting actions and its half-entered hands."""

import gzip
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from companion.journal.models import now
from tests.browser.device.playing import STARTING_MS, ask
from tests.browser.seating import send, stored_entries

SAMPLES = sorted((Path(__file__).parents[1] / "formats/browsers").glob("*.json.gz"))
HALF_ENTERED = {"gcs": "2 of diamonds", "ormrin": "9 of spades", "plain": "King of hearts"}


def outbox_of(storage):
    stores = [store for database in storage["indexedDB"] for store in database["stores"]]
    return [record["value"] for store in stores if store["name"] == "outbox" for record in store["records"]]


@pytest.mark.parametrize("file", SAMPLES, ids=lambda file: file.name.removesuffix(".json.gz"))
def test_a_browser_from_a_release_loses_nothing(devices, server, file):
    sample = json.loads(gzip.decompress(file.read_bytes()))
    on_device = {table: export for table, export in sample["exports"].items() if table.startswith("my")}
    text, tables = json.dumps(sample["storage"]), {}
    for table, export in sample["exports"].items():
        if table not in on_device:
            tables[export["game"]] = made = server.call("/api/import", export)
            text = text.replace(table, made["id"])
    storage = json.loads(text)
    for item in outbox_of(storage):
        # Or the player would be asked whether it should still count.
        item["at"] = now()
    phone = devices(secure=True, engine=True, storage_state={"origins": [storage | {"origin": server.local_url}]})
    for made in tables.values():
        cookie = f"{server.local_url}/api/tables/{made['id']}/cookie"
        assert phone.context.request.post(cookie, headers={"Authorization": f"Bearer {made['token']}"}).ok

    for game, made in tables.items():
        phone.open_table(made["id"], made["token"])
        expect(phone.page.get_by_role("button", name=re.compile("^Undo.*Written offline"))).to_be_visible()
        assert send(phone, {"kind": "counter", "counter": "doom", "changes": {"name": "Doom"}})
        waiting = [item["action"]["id"] for item in outbox_of(storage) if item["table"] == made["id"]]
        assert [entry["id"] for entry in stored_entries(phone) if entry["id"] in waiting] == waiting != []
        if card := HALF_ENTERED.get(game):
            expect(phone.page.locator(".hand").first.get_by_role("img", name=card)).to_be_visible()

    for table, export in on_device.items():
        phone.goto(f"/t/{table}")
        expect(phone.page.locator(".sync")).to_be_attached(timeout=STARTING_MS)
        assert json.loads(ask(phone, "/export")) == export
        assert send(phone, {"kind": "archive", "archived": False}) >= len(export["entries"])
