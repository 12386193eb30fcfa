"""A screen follows the table: when a call ends, a seat is taken or lost, or days have passed."""

import re

from playwright.sync_api import expect

from tests.browser.seating import UNREACHABLE, character, result, seat, send, status, stored_entries, table_call
from tests.browser.test_offline import go_offline

DAY = 24 * 60 * 60 * 1000


def test_a_shared_screen_drops_a_call_that_is_off_and_can_become_a_player_who_sees_who_is_taken(tablet, devices):
    tablet.new_table(actions=[character("Grog"), character("Mira")])
    code, screen = table_call(tablet, "/code", {})["code"], devices("small")
    screen.goto(f"/t/join/{code}")
    screen.tap(re.compile("^This is a shared screen"))
    for audience in (None, ["gm"]):
        tablet.record({"kind": "contest", "contest": "c", "a": {"name": "Orc", "cards": "KH"}, "b": {"name": "Ann"}})
        expect(result(screen)).to_contain_text("Orc has drawn against Ann")
        tablet.record({"kind": "abandon", "contest": "c", "audience": audience})
        expect(result(screen)).to_contain_text("The contest is called off")
        expect(screen.page.locator("main")).not_to_contain_text("has drawn")

    screen.tap("Join as a player")
    grog = screen.page.get_by_role("button", name="Grog")
    expect(grog).to_be_enabled()
    tablet.server.call("/api/join", {"code": code, "character": "grog"})
    expect(grog).to_be_disabled()
    screen.tap("Mira")
    expect(screen.page.get_by_role("link", name="Play")).to_be_visible()
    assert [device["role"] for device in table_call(tablet, "/devices")["devices"]] == ["gm", "player", "player"]


def test_what_has_waited_for_days_is_sent_only_on_request_and_what_waits_can_be_discarded(phone):
    phone.allow_errors(UNREACHABLE)
    phone.page.clock.install()
    phone.new_table()
    go_offline(phone)
    for text in ("Mistake", "Old", "Wanted"):
        send(phone, {"kind": "note", "text": text})
    status(phone).tap()
    phone.tap("Forget Note: Mistake")
    phone.page.clock.fast_forward(3 * DAY)
    phone.context.set_offline(False)
    expect(phone.top.get_by_text("This has waited on this device since")).to_have_count(2)
    assert stored_entries(phone) == []
    phone.top.get_by_role("button", name="Send again").last.tap()
    expect(phone.top.get_by_text("This has waited on this device since")).to_have_count(1)
    phone.tap("Forget it")
    expect(phone.top).to_contain_text("Everything entered here is saved")
    assert [entry["text"] for entry in stored_entries(phone)] == ["Wanted"]


def test_a_removed_phone_says_so_and_shows_no_pad_with_the_server_away(tablet, phone):
    phone.allow_errors(UNREACHABLE, "403")
    tablet.new_table()
    seat(phone, tablet, name="Sam")
    sam = table_call(tablet, "/devices")["devices"][1]["id"]
    url = f"{tablet.server.local_url}/api/tables/{tablet.table}/devices/{sam}"
    assert tablet.context.request.delete(url, headers={"Authorization": f"Bearer {tablet.token}"}).ok
    heading = phone.page.get_by_role("heading", level=1)
    expect(heading).to_have_text("No seat at this table")
    phone.page.route("**/api/**", lambda route: route.abort())
    phone.page.reload()
    expect(heading).to_have_text("No seat at this table")
    expect(phone.page.locator("[data-key]")).to_have_count(0)
    expect(phone.page.locator("body")).not_to_contain_text("token")


def test_offline_over_plain_http_a_part_that_did_not_load_does_not_reload_into_nothing(phone):
    phone.allow_errors(UNREACHABLE, "Could not load", "Failed to fetch")
    phone.page.route("**/frame/menu.js", lambda route: route.abort())
    phone.new_table()
    go_offline(phone)
    phone.tap("Menu")
    # The connection may have dropped before the Play view had all its parts, too.
    phone.page.get_by_role("button", name="This part did not load. Try again").last.tap()
    expect(phone.page.get_by_role("alert").filter(has_text="cannot be reached")).to_be_visible()
    expect(phone.page.locator('[data-key="KH"]')).to_be_attached()
