"""A table on the device, whatever the browser does to its tab, its worker or its storage."""

import json
from copy import copy
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.device.playing import STARTING_MS, ask, engine_of, saved, start_table, stored
from tests.browser.seating import character, in_sync, play_a_check, result, send, status

# Sends notes one after another, and lists in localStorage each that was shown as recorded.
WRITE_NOTES = """async (sync, [name, count]) => {
  for (let number = 0; number < count; number++) {
    await sync.send({kind: "note", text: `${name} ${number}`});
    localStorage.setItem(`recorded ${name} ${number}`, "");
  }
}"""
DIE_IN_COMMIT = """(event) => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    const asked = put.apply(this, given);
    if (this.name !== "tables") return asked;
    this.transaction.addEventListener(event, () => ((self.postMessage = () => {}), self.close()));
    if (event === "abort") asked.onsuccess = () => this.transaction.abort();
    return asked;
  };
}"""


def another_tab(device):
    tab = copy(device)
    tab.page = device.context.new_page()
    tab.page.goto(device.page.url)
    expect(tab.page.locator(".sync")).to_be_attached()
    return tab


def texts(device):
    return [entry["text"] for entry in stored(device)]


def test_two_tabs_never_take_the_same_number_and_a_killed_tab_loses_and_doubles_nothing(phone):
    start_table(phone)
    tabs, rng = [phone, another_tab(phone)], Random(0)
    stored(tabs[1])
    for name, tab in zip("ab", tabs, strict=True):
        in_sync(tab, f"(sync, given) => {{ self.writing = ({WRITE_NOTES})(sync, given) }}", [name, 20])
    for tab in tabs:
        tab.page.evaluate("writing")
    assert [entry["seq"] for entry in stored(phone)] == list(range(1, 41))
    for name in "ab":
        assert [text for text in texts(phone) if text[0] == name] == [f"{name} {number}" for number in range(20)]
    assert ask(tabs[1], "/export") == ask(phone, "/export")

    for name, tab in zip("cd", (tabs[1], another_tab(phone)), strict=True):
        stored(tab)
        in_sync(tab, f"(sync, given) => {{ ({WRITE_NOTES})(sync, given) }}", [name, 1000])
        tab.page.wait_for_timeout(rng.randrange(300, 700))
        tab.page.close()
    phone.page.reload()
    expect(phone.page.locator(".sync")).to_be_attached()
    in_sync(phone, "(sync) => sync.resume().then(sync.flush)")
    recorded = {key[9:] for key in phone.page.evaluate("Object.keys(localStorage)") if key.startswith("recorded ")}
    assert recorded <= set(texts(phone))
    assert len(set(texts(phone))) == len(texts(phone)) > 40


def test_a_worker_killed_just_before_or_after_its_commit_stores_the_entry_once(phone):
    start_table(phone)
    for event in ("abort", "complete"):
        stored(phone)
        engine_of(phone).evaluate(DIE_IN_COMMIT, event)
        with engine_of(phone).expect_event("close"):
            in_sync(phone, "(sync, text) => void sync.send({kind: 'note', text})", event)
        in_sync(phone, "(sync) => new Promise((go) => sync.unsent.subscribe((items) => items.length || go()))")
    assert texts(phone) == ["abort", "complete"]


def test_a_full_device_and_a_lost_connection_are_told_and_the_hand_is_kept(phone):
    start_table(phone)
    engine_of(phone).evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError") };
    }""")
    play_a_check(phone, "KH", "9S")
    expect(phone.page.get_by_role("alert")).to_contain_text("no room left")
    expect(result(phone)).to_have_count(0)
    phone.tap("Menu")
    assert json.loads(saved(phone, "Save a copy"))["entries"][-1]["kind"] == "open"
    phone.tap("Close")
    engine_of(phone).evaluate("void (IDBObjectStore.prototype.put = put)")
    phone.tap("Done")
    expect(result(phone)).to_contain_text("succeeds by 4")

    cut = """(times) => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        if (times-- > 0) throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
        return transaction.apply(this, given);
      };
    }"""
    engine_of(phone).evaluate(cut, 1)
    assert send(phone, {"kind": "note", "text": "Reopened"}) == 2
    engine_of(phone).evaluate(cut, 10**6)
    assert send(phone, {"kind": "note", "text": "Kept"}) is None
    status(phone).tap()
    expect(phone.top).to_contain_text("Reload the page")
    phone.page.reload()
    expect(phone.page.locator(".undo")).to_contain_text("Kept")
    in_sync(phone, "(sync) => sync.resume().then(sync.flush)")
    assert [entry.get("text") for entry in stored(phone)] == [None, "Reopened", "Kept"]

    # With the page cut off too, the hand is stored nowhere but on the pad.
    phone.tap("New check")
    for place in (phone.page, engine_of(phone)):
        place.evaluate(cut, 10**6)
    play_a_check(phone, "QH", "2S")
    expect(phone.page.get_by_role("alert")).to_contain_text("Reload the page")
    phone.page.reload()
    phone.tap("Done")
    expect(result(phone)).to_contain_text("succeeds by 10", timeout=STARTING_MS)
    assert len(stored(phone)) == 4


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("delete self.WebAssembly", "too old"),
        ("WebAssembly.instantiateStreaming = async () => { throw new WebAssembly.CompileError() }", "too old"),
        ("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }", "private window"),
    ],
)
def test_a_browser_that_cannot_keep_a_table_says_why(phone, site, fault, message):
    script = (site / "static/js/device/worker/main.js").read_text(encoding="utf-8")
    phone.context.route(
        "**/device/worker/main.js",
        lambda route: route.fulfill(body=f"{fault};{script}", content_type="text/javascript"),
    )
    phone.goto()
    phone.tap("Start playing")
    expect(phone.page.get_by_role("alert")).to_contain_text(message, timeout=STARTING_MS)


def test_a_long_table_opens_from_its_index_and_reads_older_entries_as_they_are_wanted(phone, gm):
    gm.send(**character("Grog", life=500))
    wounds = [gm.send("adjust", character="grog", counter="life", amount=-1) for _ in range(250)]
    export = gm.request("GET", "/export").text
    phone.goto()
    phone.page.locator("input[type=file]").set_input_files(
        {"name": "t", "mimeType": "text/plain", "buffer": export.encode()}
    )
    expect(phone.page.locator(".sync")).to_be_attached(timeout=STARTING_MS)
    phone.page.reload()
    expect(phone.page.locator(".sync")).to_be_attached()
    stored_state = ask(phone, "")
    in_memory = "import(new URL('tables.js', location)).then(({readRecord}) => readRecord('', 'entries', '2'))"
    assert engine_of(phone).evaluate(in_memory) == ""
    assert send(phone, {"kind": "undo", "target": wounds[0]["id"]}) == stored_state["seq"] + 1
    assert ask(phone, "")["characters"]["grog"]["life"] == 251
    assert json.loads(ask(phone, "/export"))["entries"][:-1] == json.loads(export)["entries"]
