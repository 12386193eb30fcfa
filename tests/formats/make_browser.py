"""What a phone holds of this release: its own tables, and for a server's a copy, a draft and actions that wait."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from companion.rules.games import GAME_KEYS
from tests.browser.conftest import Device, chromium_launcher, running
from tests.browser.device.playing import STARTING_MS, wait_until_kept
from tests.browser.seating import send, table_call

# What is tapped in while the server is away.
TAPS = {
    "gcs": ["KH", "Done", "9S", "Done", "Again", "2D"],
    "c22": ["2H"],
    "ormrin": ["9S"],
    "plain": ["KH"],
}
IMPORT = "async (file) => (await import('/static/js/sync/tables.js')).importTable(new Blob([file]), true)"


def browser_sample(files):
    """`files` are exports to keep on the device. The sample has every table's export by its id."""
    with TemporaryDirectory() as folder, chromium_launcher() as launch, running(Path(folder)) as server:
        phone = Device(launch(), server, "phone", secure=True, engine=True)
        phone.goto()
        wait_until_kept(phone)
        exports = {phone.page.evaluate(IMPORT, file.decode()): json.loads(file) for file in files}
        tables = {}
        for game in GAME_KEYS:
            phone.new_table(game)
            tables[game], exports[phone.table] = phone.table, table_call(phone, "/export")
            expect(phone.page.locator(".sync")).to_be_attached(timeout=STARTING_MS)
        server.stop()
        for game, table in tables.items():
            phone.goto(f"/t/{table}")
            for name in TAPS[game]:
                (phone.tap if name.istitle() and len(name) > 2 else phone.tap_cards)(name)
            send(phone, {"kind": "note", "text": "Written offline"})
        [storage] = phone.context.storage_state(indexed_db=True)["origins"]
    for store in (store for database in storage["indexedDB"] for store in database["stores"]):
        if store["name"] == "scratch":
            store["records"] = []
    return {"storage": {name: storage[name] for name in ("localStorage", "indexedDB")}, "exports": exports}
