"""A GM, players and a shared screen, each in a browser of their own."""

import re

import pytest
from playwright.sync_api import expect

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
    table_call,
)

PARTY = [character("Grog"), character("Mira")]
DUEL = {
    "kind": "contest",
    "contest": "duel",
    "a": {"character": "grog", "ability": "Power"},
    "b": {"character": "mira", "ability": "Power"},
}


@pytest.fixture
def gm(tablet):
    tablet.new_table(name="The Sunken Keep", actions=PARTY)
    return tablet


def shown_code(device):
    return device.top.locator(".code").inner_text()


def set_hidden(device, hidden):
    """What a page sees when its phone is locked, and unlocked."""
    script = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    device.page.evaluate(script, hidden)


def test_one_tap_after_the_qr_code_a_player_is_at_the_table_and_a_code_can_be_typed(gm, devices):
    gm.tap("Menu")
    gm.tap("Invite")
    link = gm.top.get_by_role("img").get_attribute("alt").removeprefix("QR code for ")
    gm.check_accessibility()

    scanner = devices("small")
    scanner.page.goto(link)
    expect(scanner.page.get_by_role("heading", level=1)).to_have_text("The Sunken Keep")
    scanner.check_accessibility()
    scanner.tap("Grog")
    expect_hand(scanner, "Grog", 2)
    assert scanner.taps == 1
    expect(gm.top).to_contain_text("Joined: Grog")

    typist = devices()
    typist.allow_errors("404")
    typist.goto()
    typist.tap("Join a table")
    for typed in ("NOPE22", shown_code(gm).lower()):
        typist.page.get_by_label("Code").fill(typed)
        typist.tap("Find the table")
        if typed == "NOPE22":
            expect(typist.page.get_by_role("alert")).to_contain_text('No table has the code "NOPE22"')
    expect(typist.page.get_by_role("button", name="Grog")).to_be_disabled()
    typist.page.get_by_label("Your name").fill("Sam")
    typist.tap("A new character")
    expect(typist.page.get_by_role("dialog", name="New character")).to_be_visible()
    expect(gm.top).to_contain_text("Joined: Grog, Sam")

    gm.page.evaluate("localStorage.clear()")
    gm.page.goto(link)
    expect(gm.page).to_have_url(f"{gm.url}/t/{gm.table}")
    assert in_sync(gm, "async (sync, id) => (await sync.request(`/api/tables/${id}`)).you.role", gm.table) == "gm"


def test_a_called_contest_is_drawn_on_two_phones_over_a_restart_and_everyone_sees_the_result(devices, own_server):
    gm, grog, mira, screen = everyone = [devices(size, own_server) for size in ("tablet", "phone", "phone", "tablet")]
    for device in everyone:
        device.allow_errors(UNREACHABLE)
    gm.new_table(actions=PARTY)
    seat(grog, gm, character="grog")
    seat(mira, gm, character="mira")
    seat(screen, gm, role="display")

    send(gm, DUEL)
    expect(result(screen)).to_contain_text("Grog faces Mira")
    expect_hand(grog, "Grog", 2)
    expect_hand(mira, "Mira", 2)
    grog.tap_cards("KH 5C")
    expect(result(screen)).to_contain_text("Grog has drawn")

    own_server.stop()
    mira.tap_cards("9S 2D")
    expect(status(mira)).to_contain_text("1 waiting")
    own_server.start()
    for device in everyone:
        expect(result(device)).to_contain_text("Grog hits for 4")
        expect(status(device)).to_have_count(0)
    expect(screen.page.get_by_role("region", name="life").get_by_role("img", name="life: 16 of 20")).to_be_visible()
    screen.check_accessibility()
    assert [entry["kind"] for entry in stored_entries(gm)].count("contest") == 3


def test_a_secret_reaches_its_audience_and_no_shared_screen_even_on_the_gms_own_browser(gm, devices):
    grog, mira = (seat(devices(), gm, character=name) for name in ("grog", "mira"))
    gm.tap("Menu")
    with gm.context.expect_page() as opened:
        gm.tap("Shared screen")
    screen = opened.value
    for player in (grog, mira):
        player.tap("Log")
    send(gm, {"kind": "note", "text": "Mira is a spy", "audience": ["gm", "character:grog"]})
    send(gm, {"kind": "note", "text": "The door creaks"})
    for page in (grog.page, mira.page, screen):
        expect(page.locator("main")).to_contain_text("The door creaks")
    expect(grog.page.locator("main")).to_contain_text("Mira is a spy")
    for page in (mira.page, screen):
        expect(page.locator("main")).not_to_contain_text("spy")

    table_call(gm, "/handover", {"character": "grog", "device": mira.state()["you"]["device"]})
    expect(mira.page.locator("main")).to_contain_text("Mira is a spy")
    expect(grog.page.locator("main")).not_to_contain_text("spy")


def test_two_people_acting_at_once_are_both_recorded_and_both_seen(gm, devices):
    players = [seat(devices(), gm, character=name) for name in ("grog", "mira")]
    held = []
    for player, name in zip(players, ("grog", "mira"), strict=True):
        player.tap("Log")
        player.page.route("**/entries?patch=true", lambda route: held.append(route))
        action = {"kind": "adjust", "character": name, "counter": "life", "amount": -3}
        with player.page.expect_request("**/entries?patch=true"):
            in_sync(player, "(sync, action) => void sync.send(action)", action)
    while len(held) < 2:
        gm.page.wait_for_timeout(10)
    for route in held:
        route.continue_()
    for player in players:
        for name in ("Grog", "Mira"):
            expect(player.page.locator("main").get_by_text(f"{name} loses 3 life")).to_have_count(1)
    assert [sheet["life"] for sheet in gm.state()["characters"].values()] == [17, 17]


def test_a_phone_keeps_the_whole_state_from_its_stream_and_its_answers_and_asks_for_no_changes(gm, devices):
    grog, asked = seat(devices(), gm, character="grog"), []
    grog.tap("Log")
    gm.record({"kind": "note", "text": "The stream is open"})
    expect(grog.page.locator("main")).to_contain_text("The stream is open")
    grog.page.on("request", lambda request: asked.append(request.url))
    gm.record({"kind": "adjust", "character": "mira", "counter": "life", "amount": -20})
    expect(grog.page.locator("main")).to_contain_text("Mira loses 20 life")
    assert not [url for url in asked if "/changes" in url]
    send(grog, {"kind": "move", "deck": "shared", "cards": "2S", "source": "draw", "to": "discard"})
    assert in_sync(grog, "(sync) => sync.state()") == grog.state()


def test_a_phone_that_slept_holds_no_stream_and_catches_up_by_itself(gm, devices):
    player = seat(devices(), gm)
    player.tap("Log")
    early = gm.record({"kind": "note", "text": "A mistake"})["entry"]
    expect(player.page.locator("main")).to_contain_text("A mistake")
    set_hidden(player, True)
    gm.record({"kind": "amend", "target": early["id"], "action": {"kind": "note", "text": "Mended"}})
    last = gm.record({"kind": "note", "text": "While you slept"})
    expect(gm.page.get_by_role("button", name="Undo")).to_contain_text("Note")
    gm.tap("Log")
    expect(gm.page.locator("main")).to_contain_text("While you slept")
    assert in_sync(player, "(sync) => sync.state().seq") < last["seq"]
    set_hidden(player, False)
    for text in ("Mended", "While you slept"):
        expect(player.page.locator("main")).to_contain_text(text)


def test_the_gm_hands_over_a_character_brings_a_seat_back_and_removes_it(gm, devices):
    old, new = seat(devices(), gm, name="Sam"), devices()
    for device in (old, new):
        device.allow_errors("403")
    gm.tap("Menu")
    gm.tap(re.compile("^Sam No character Connected"))
    gm.tap("Mira")
    expect(gm.top.get_by_role("button", name="Mira")).to_have_attribute("aria-pressed", "true")
    gm.check_accessibility()

    gm.tap(re.compile("^Rejoin code"))
    new.goto(f"/t/join/{shown_code(gm)}")
    new.tap("Take my seat")
    expect_hand(new, "Mira", 2)
    expect(old.page.get_by_role("heading", level=1)).to_contain_text("No seat")

    for name in ("Close", "Remove this device", "Remove"):
        gm.tap(name)
    expect(gm.top.get_by_role("button", name="Sam")).to_have_count(0)
    expect(new.top.get_by_role("link", name="Join with a code")).to_be_visible()


def test_moving_to_https_keeps_the_seat_leaves_no_action_behind_and_keeps_the_screen_awake(devices):
    phone = devices(ignore_https_errors=True)
    # A certificate that is only clicked through gets no service worker.
    phone.allow_errors(UNREACHABLE, "SSL certificate error")
    phone.context.add_init_script("if (navigator.wakeLock) navigator.wakeLock.request = async () => (self.awake = {})")
    phone.new_table()
    phone.page.route("**/entries?patch=true", lambda route: route.abort())
    play_a_check(phone, "KH", "9S")
    for name in ("Menu", "Phones"):
        phone.tap(name)
    expect(phone.top).to_contain_text("Certificate Trust Settings")
    phone.check_accessibility()
    for name in ("Move to https", "Continue to https"):
        phone.tap(name)
    expect(phone.top.get_by_role("alert")).to_contain_text("would be left behind")

    phone.page.unroute("**/entries?patch=true")
    phone.tap("Continue to https")
    expect(phone.page).to_have_url(re.compile("^https://table.test"))
    expect(result(phone)).to_contain_text("succeeds by 4")
    assert phone.page.evaluate("isSecureContext && 'awake' in self")


def test_a_server_that_wants_its_owners_key_asks_for_it(phone):
    def demand_key(route):
        if route.request.headers.get("deckhand-owner-key") == "s%C3%A9same":
            route.continue_()
        else:
            route.fulfill(status=403, json={"message": "This server needs its owner’s key.", "needs_key": True})

    phone.allow_errors("403")
    phone.page.route("**/api/tables", demand_key)
    phone.goto()
    phone.tap("Start playing")
    phone.page.get_by_label("Key", exact=True).fill("sésame")
    phone.tap("Continue")
    expect(phone.page.get_by_role("link", name="Decks")).to_be_visible()
