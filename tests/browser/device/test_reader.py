"""The camera with no server: at a table on the device, and at a server's table while the server is away."""

import re

from playwright.sync_api import expect

from recognizer.training.plain import draw_table
from tests.browser.device.playing import STARTING_MS, start_table
from tests.browser.seating import UNREACHABLE
from tests.browser.test_camera import camera_showing, expect_cards, expect_hand, give

START_READER = (
    "import(new URL('static/js/reader/index.js', location)).then((reader) => reader.startReader()).catch(String)"
)


def wait_for(device, text):
    expect(device.top).to_contain_text(text, timeout=STARTING_MS)


def test_the_live_view_learns_a_joker_and_no_picture_leaves_the_device(visitors, host, launch, tmp_path):
    with camera_showing(launch, tmp_path, "7H", "RJ") as browser:
        phone, methods = visitors(host, browser=browser, service_workers="block"), set()
        phone.context.on("request", lambda request: methods.add(request.method))
        start_table(phone)
        phone.tap("Live camera")
        wait_for(phone, "need a look")
        for name in ("Take and check", "Black", "Remember it"):
            phone.tap(name)
        wait_for(phone, "knows this Black Joker now")
        phone.tap("Live camera")
        wait_for(phone, "Steady: 2 cards")
        phone.tap("Use 2 cards")
        expect_hand(phone, "Player", "7 of hearts, Black Joker")

        give(phone, "Gallery", b"KH 5C")
        expect(phone.top.get_by_role("alert")).to_contain_text("not a picture")
        phone.tap("Close")
        phone.tap("Decks")
        taught = phone.page.get_by_role("region", name="Taught cards").locator("img")
        taught.scroll_into_view_if_needed()
        expect(taught).to_have_js_property("naturalHeight", 420)
        phone.tap("Forget Black Joker")
        phone.tap("Forget")
        expect(taught).to_have_count(0)
        phone.tap("Teach")
        phone.tap(re.compile("^The two Jokers"))
        phone.tap("Take it")
        wait_for(phone, "The camera sees more than one card.")
        for name in ("Take another", "Close", "Play"):
            phone.tap(name)
        give(phone, "Gallery", draw_table(["RJ"], seed=2))
        wait_for(phone, "red or black")
        assert methods == {"GET"}


def test_once_used_at_a_servers_table_the_camera_goes_on_with_the_server_stopped(devices, own_server):
    phone = devices("phone", server=own_server)
    phone.allow_errors(UNREACHABLE)
    phone.new_table()
    give(phone, "Gallery", draw_table(["7H", "RJ"]))
    phone.tap("Black")
    with phone.page.expect_response(re.compile(r"/taught/\w+$"), timeout=STARTING_MS):
        phone.tap("Remember it")
    phone.tap("Close")
    phone.tap("Menu")
    wait_for(phone, "The camera works with no network")
    phone.tap("Close")

    own_server.stop()
    give(phone, "Gallery", draw_table(["RJ", "4S", "8D"], seed=2))
    wait_for(phone, "Use 3 cards")
    expect_cards(phone.top, "BJ 4S 8D")
    expect(phone.top.get_by_role("button", name="Change Black Joker")).to_be_visible()


def test_a_reader_that_cannot_be_downloaded_or_misreads_its_known_card_says_so(phone, site):
    phone.allow_errors(UNREACHABLE, "favicon.ico")
    phone.page.goto(f"{phone.url}/games.json")
    phone.context.route("**/runtime/camera/*", lambda route: route.abort())
    assert "not on this device yet" in phone.page.evaluate(START_READER)

    phone.context.unroute("**/runtime/camera/*")
    scrambling = "\nOffscreenCanvasRenderingContext2D.prototype.drawImage = () => {};"
    worker = (site / "static/js/reader/worker.js").read_text(encoding="utf-8") + scrambling
    phone.context.route("**/reader/worker.js", lambda route: route.fulfill(body=worker, content_type="text/javascript"))
    assert "misread a test card" in phone.page.evaluate(START_READER)
