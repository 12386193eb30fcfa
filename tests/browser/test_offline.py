"""Nothing entered is lost, doubled or reordered, whatever the network does."""

import re
import shutil
from collections import Counter
from pathlib import Path
from random import Random
from types import SimpleNamespace
from uuid import UUID

import pytest
from playwright.sync_api import expect

from tests.browser.device.playing import STARTING_MS
from tests.browser.device.test_with_a_server import UNTIL_FETCHED
from tests.browser.presets import start
from tests.browser.seating import (
    UNREACHABLE,
    character,
    expect_hand,
    in_sync,
    play_a_check,
    result,
    seat,
    send,
    status,
    stored_entries,
)
from tests.servers import fetch, free_port, own_app, served

FAULTS = Path(__file__).with_name("faults.js").read_text(encoding="utf-8").rstrip().removesuffix(";")


@pytest.fixture
def phone(devices):
    phone = devices()
    phone.allow_errors(UNREACHABLE)
    return phone


def wait_until(device, condition):
    """`condition` is an expression on `sync`. The page's policy forbids Playwright's own way of polling one."""
    script = f"""async (sync) => {{
        for (const end = Date.now() + 60_000; !({condition}); await new Promise((go) => setTimeout(go, 50))) {{
            if (Date.now() > end) throw new Error("Still not so");
        }}
    }}"""
    in_sync(device, script)


def go_offline(device):
    """Once the status is there to show it: its code comes after the table's."""
    expect(device.page.locator(".sync")).to_be_attached()
    device.context.set_offline(True)
    expect(status(device)).to_contain_text("Offline")


def test_hands_entered_offline_wait_visibly_and_are_stored_in_order_and_undo_follows_them(phone):
    phone.new_table(actions=[character("Grog")])
    go_offline(phone)
    play_a_check(phone, "KH", "9S")
    expect(result(phone)).to_contain_text("Recorded, not yet scored")
    phone.tap("Again")
    play_a_check(phone, "2H", "3S")
    undo = phone.page.get_by_role("button", name="Undo")
    expect(undo).to_contain_text("Contest: 2 of hearts")
    undo.tap()
    expect(undo).to_contain_text("Contest: K of hearts")
    expect(status(phone)).to_contain_text("3 waiting")
    status(phone).tap()
    expect(phone.top.get_by_role("listitem")).to_have_count(3)
    phone.check_accessibility()

    phone.context.set_offline(False)
    expect(phone.top).to_contain_text("Everything entered here is saved")
    stood = [(entry["kind"], entry["undone"]) for entry in stored_entries(phone)]
    assert stood == [("character", False), ("contest", False), ("contest", True), ("undo", False)]


def test_a_waiting_change_is_named_by_what_it_changes(phone):
    arrows = {"character": "grog", "counter": "c1"}
    phone.new_table(actions=[character("Grog"), {"kind": "counter", **arrows, "changes": {"name": "Arrows"}}])
    go_offline(phone)
    for action, named in (
        ({"kind": "count", **arrows, "amount": -1}, "Count: Grog, Arrows −1"),
        ({"kind": "adjust", "character": "grog", "counter": "life", "to_full": True}, "Adjust: Grog, life to full"),
        ({"kind": "drop_counter", **arrows}, "Drop counter: Grog, Arrows"),
    ):
        send(phone, action)
        expect(phone.page.get_by_role("button", name="Undo")).to_have_text(f"Undo {named}")


def test_a_call_that_was_answered_offline_is_not_asked_again_unless_the_answer_is_undone(phone, tablet):
    call = {"kind": "contest", "contest": "c", "a": {"character": "grog", "ability": "Power"}, "b": {"difficulty": 1}}
    tablet.new_table(actions=[character("Grog"), call])
    seat(phone, tablet, character="grog")
    expect_hand(phone, "Grog", 2)
    go_offline(phone)
    phone.tap_cards("KH 5C")
    expect(result(phone)).to_contain_text("Recorded, not yet scored")
    assert in_sync(phone, "(sync) => Object.keys(sync.state().contests)") == []
    phone.tap(re.compile("^Undo"))
    expect(status(phone)).to_contain_text("2 waiting")
    expect(phone.page.get_by_role("button", name=re.compile("^Redo"))).to_be_visible()
    assert in_sync(phone, "(sync) => Object.keys(sync.state().contests)") == ["c"]


def test_an_action_whose_reply_was_lost_outlives_a_reload_and_is_stored_once(phone):
    def lose_reply(route):
        phone.record(route.request.post_data_json)
        route.abort()

    phone.new_table()
    phone.page.route("**/entries?patch=true", lose_reply)
    play_a_check(phone, "KH", "9S")
    expect(status(phone)).to_contain_text("1 waiting")
    phone.page.reload()
    expect(status(phone)).to_contain_text("1 waiting")
    phone.page.unroute("**/entries?patch=true")
    expect(status(phone)).to_have_count(0)
    expect(result(phone)).to_contain_text("succeeds by 4")
    assert len(stored_entries(phone)) == 1


def test_a_queued_action_that_is_refused_stays_with_its_message_and_holds_up_no_other(phone):
    phone.allow_errors("422")
    phone.new_table()
    go_offline(phone)
    short = {"kind": "contest", "contest": "c", "a": {"draws": 2, "cards": ["KH"]}, "b": {"cards": ["9S"]}}
    for action in (short, {"kind": "shuffle", "deck": "gone"}, {"kind": "note", "text": "After"}):
        assert send(phone, action) is None
    phone.context.set_offline(False)
    expect(status(phone)).to_have_text("2 refused")
    assert [entry["kind"] for entry in stored_entries(phone)] == ["note"]

    phone.page.reload()
    status(phone).tap()
    hand, shuffle = (phone.top.get_by_role("listitem").filter(has_text=kind) for kind in ("Contest", "Shuffle"))
    expect(hand).to_contain_text("draws 2 cards but has 1")
    phone.check_accessibility()
    shuffle.get_by_role("button", name="Forget").tap()
    hand.get_by_role("button", name="Overrule").tap()
    expect(phone.top).to_contain_text("Everything entered here is saved")
    assert [entry["kind"] for entry in stored_entries(phone)] == ["note", "contest"]


def test_a_browser_that_stores_nothing_still_plays_and_says_what_is_at_risk(phone):
    phone.context.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('Blocked') }")
    phone.new_table()
    assert send(phone, {"kind": "note", "text": "Online"}) == 1
    go_offline(phone)
    send(phone, {"kind": "note", "text": "Offline"})
    status(phone).tap()
    expect(phone.top).to_contain_text("Keep this page open")
    phone.context.set_offline(False)
    expect(phone.top).to_contain_text("Everything entered here is saved")
    assert [entry["text"] for entry in stored_entries(phone)] == ["Online", "Offline"]


def test_on_plain_http_the_other_views_still_open_when_the_network_drops(devices):
    phone = devices(loads_ahead=True)
    phone.allow_errors(UNREACHABLE)
    phone.new_table(actions=[{"kind": "note", "text": "Earlier"}])
    with phone.page.expect_response("**/review/timeline.js", timeout=60_000) as last_view:
        phone.tap_cards("KH")
    last_view.value.finished()
    go_offline(phone)
    phone.tap("Log")
    expect(phone.page.locator(".log-line")).to_have_css("padding-left", "12px")
    for name, shown in (("Decks", "Audit by photo"), ("Characters", "New opponents"), ("Menu", "Shared screen")):
        phone.tap(name)
        expect(phone.top).to_contain_text(shown)
        expect(phone.top).not_to_contain_text("did not load")


def test_a_draw_made_offline_has_its_prompt_and_the_server_agrees(devices):
    phone = devices(engine=True)
    phone.allow_errors(UNREACHABLE)
    phone.goto()
    start(phone, "Prompt journal")
    with phone.page.expect_response("**/questions/prompts"):
        send(phone, {"kind": "prompts", "deck": "shared", "text": "King of hearts: Who knocks?"})
    phone.page.evaluate(UNTIL_FETCHED)
    go_offline(phone)
    phone.tap_cards("KH")
    phone.tap("Done")
    expect(phone.page.get_by_role("region", name="Today’s cards")).to_contain_text("Who knocks?", timeout=STARTING_MS)
    phone.context.set_offline(False)
    expect(status(phone)).to_have_count(0)
    assert in_sync(phone, "(sync) => sync.differences(sync.state().id).value") == []


def test_installed_it_opens_with_no_server_takes_hands_and_keeps_them_through_a_new_release(devices, tmp_path):
    with own_app(tmp_path, SQLALCHEMY_DATABASE_URI=None) as app:
        app.static_folder = shutil.copytree(app.static_folder, tmp_path / "static")
        with served(app, free_port()) as server:
            port, url = server.port, server.own_url
            phone = devices(server=SimpleNamespace(local_url=url), secure=True)
            phone.allow_errors(UNREACHABLE, "503")
            phone.goto()
            phone.tap("Start playing")
            play_a_check(phone, "KH", "9S")
            expect(result(phone)).to_contain_text("succeeds by 4")
            wait_until(phone, "navigator.serviceWorker.controller")

    phone.page.close()
    phone.page = phone.context.new_page()
    phone.goto()
    phone.page.get_by_role("link", name="night").tap()
    phone.tap("Log")
    expect(phone.page.locator("main")).to_contain_text("succeeds by 4")
    for name in ("Play", "Again"):
        phone.tap(name)
    phone.tap_cards("QH 2S")
    expect(status(phone)).to_contain_text("1 waiting")

    with (tmp_path / "static" / "js" / "main.js").open("a") as main:
        main.write("self.release = 'new';")
    phone.context.route("**/entries?patch=true", lambda route: route.abort())
    with own_app(tmp_path, SQLALCHEMY_DATABASE_URI=None) as app:
        app.static_folder = tmp_path / "static"
        with served(app, port):
            status(phone).tap()
            with phone.page.expect_event("load"):
                phone.tap("Update now")
            expect(status(phone)).to_contain_text("1 waiting")
            assert phone.page.evaluate("self.release") == "new"
            assert phone.page.evaluate("caches.keys()") == [f"deckhand-{fetch(port, '/release.json')[1]['version']}"]
            phone.context.unroute("**/entries?patch=true")
            expect(result(phone)).to_contain_text("succeeds by 10")


def random_actions(rng, name, count):
    """Actions that are always taken, whatever the others do."""
    actions = []
    for number in range(count):
        cards = [[rng.choice("23456789") + rng.choice("SHCD")] for _ in "ab"]
        choices = [
            {"kind": "note", "text": f"{name} {number}"},
            {"kind": "adjust", "character": name, "counter": "life", "amount": -1},
            {"kind": "contest", "contest": f"{name}{number}", "a": {"cards": cards[0]}, "b": {"cards": cards[1]}},
            {"kind": "shuffle", "deck": "shared"},
            *([{"kind": "undo", "target": actions[-1]["id"]}] if actions else []),
        ]
        actions.append({"id": str(UUID(int=rng.getrandbits(128))), **rng.choice(choices)})
    return actions


@pytest.mark.parametrize("seed", [1])
def test_on_a_bad_network_every_action_is_stored_once_in_order_and_all_devices_agree(devices, seed):
    rng, names = Random(seed), ("orc", "grog", "mira")
    gm, *players, screen = everyone = [devices() for _ in range(4)]
    for device in everyone:
        device.allow_errors(UNREACHABLE)
        device.context.add_init_script(f"(\n{FAULTS}\n)({rng.randrange(1, 10**6)})")
    gm.new_table(actions=[character(name.title()) for name in names])
    for player, name in zip(players, names[1:], strict=True):
        seat(player, gm, character=name)
    seat(screen, gm, role="display")

    sent = {device: random_actions(rng, name, 16) for device, name in zip((gm, *players), names, strict=True)}
    for half in (slice(8), slice(8, None)):
        for device in everyone:
            wait_until(device, "document.querySelector('.sync') && (self.faulty = true)")
        for device, actions in sent.items():
            in_sync(device, "(sync, actions) => Promise.all(actions.map(sync.send))", actions[half])
        if half.start is None:
            rng.choice(players).page.reload()

    last = len(names) + sum(map(len, sent.values()))
    for device in everyone:
        wait_until(device, f"sync.state().seq === {last} && !sync.unsent.value.length")
    stored = stored_entries(gm)
    for actions in sent.values():
        ids = [action["id"] for action in actions]
        assert [entry["id"] for entry in stored if entry["id"] in ids] == ids
    for device in everyone:
        state, log = in_sync(device, "(sync) => [sync.state(), sync.entries.value]")
        assert state == device.state()
        assert log == stored[-len(log) :]
    faults = sum((Counter(device.page.evaluate("Object.keys(sessionStorage)")) for device in everyone), Counter())
    assert faults.keys() >= {"dropped requests", "dropped replies", "cut replies", "repeats", "cut streams"}
