"""Getting more devices to a table, and watching what they do there."""

import re

from playwright.sync_api import expect

# What Chromium logs when a request fails or the server is away.
UNREACHABLE = r"net::ERR_"
_SYNC = "new URL('sync/index.js', document.querySelector('script').src)"


def character(name, life=20):
    abilities = {"Power": 2, "Nimbleness": 2, "Charm": 2, "Smarts": 2}
    sheet = {"name": name, "abilities": abilities, "life": life}
    return {"kind": "character", "character": name.lower(), "sheet": sheet}


def table_call(gm, path, body=None):
    return gm.server.call(f"/api/tables/{gm.table}{path}", body, gm.token)


def seat(device, gm, **joining):
    """Join through the API, and open the table."""
    admission = gm.server.call("/api/join", {"code": table_call(gm, "/code", {})["code"], **joining})
    device.open_table(admission["id"], admission["token"])
    return device


def stored_entries(gm):
    return table_call(gm, "/entries?limit=1000")["entries"]


def result(device):
    return device.page.get_by_role("region", name="Result")


def status(device):
    return device.page.locator(".sync-status")


def expect_hand(device, name, cards):
    expect(device.top.get_by_role("button", name=re.compile(f"^{name}: 0 of {cards} card"))).to_be_visible()


def stepper(device, label):
    """A stepper's number, to read or to `fill`. What is typed counts from Enter or the next tap."""
    return device.top.get_by_role("spinbutton", name=label, exact=True)


def expect_steppers(device, *values):
    numbers = device.top.locator(".stepper input")
    expect(numbers).to_have_count(len(values))
    for index, value in enumerate(values):
        expect(numbers.nth(index)).to_have_value(value)


def in_sync(device, script, argument=None):
    """Run a function of the page's own sync module and an argument."""
    return device.page.evaluate(f"async (given) => ({script})(await import({_SYNC}), given)", argument)


def send(device, action):
    """Send an action as the screens do. Returns its seq, or None if it was only queued."""
    return in_sync(device, "async (sync, action) => (await sync.send(action))?.seq ?? null", action)


def play_a_check(device, first, second):
    for hand in (first, second):
        device.tap_cards(hand)
        device.tap("Done")
