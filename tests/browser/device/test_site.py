"""The static site: with its host stopped, after a restart, and through a new release."""

import os
import re
import shutil
import time
from types import SimpleNamespace

from playwright.sync_api import expect

from benchmarks.device.hosting import Host
from companion.site.folders import STATIC
from companion.site.writing import write_site
from recognizer.training.plain import draw_table
from tests.browser.device.playing import STARTING_MS, saved, start_table, stored, wait_until_kept
from tests.browser.seating import UNREACHABLE, play_a_check, result, send, status
from tests.browser.test_camera import give


def test_with_its_host_stopped_it_scores_a_photo_and_after_a_restart_the_review_tells_of_it(
    visitors, host, launch, tmp_path
):
    profile = SimpleNamespace(new_context=lambda **options: launch(profile=tmp_path, **options))
    phone, asked = visitors(host, browser=profile), []
    phone.allow_errors(UNREACHABLE)
    phone.context.on("request", lambda request: asked.append(request.url))
    start_table(phone)
    wait_until_kept(phone)
    phone.tap("Menu")
    phone.tap(re.compile("^Keep the camera"))
    expect(phone.top).to_contain_text("The camera works with no network", timeout=STARTING_MS)
    host.stop()
    phone.page.reload()

    give(phone, "Photo", draw_table(["KH", "5C"]))
    expect(phone.top).to_contain_text("Use 2 cards", timeout=STARTING_MS)
    phone.tap("Use 2 cards")
    phone.tap_cards("9S 3D")
    phone.tap("Done")
    expect(result(phone)).to_contain_text("succeeds by 4")
    phone.tap("Menu")
    phone.tap("Review")
    link = phone.page.url
    phone.context.close()
    assert all(url.removeprefix("blob:").startswith(host.url.partition("/games")[0]) for url in asked)

    phone = visitors(host, browser=profile)
    phone.allow_errors(UNREACHABLE)
    phone.page.goto(link)
    expect(phone.page.locator("main")).to_contain_text("1 draw", timeout=STARTING_MS)
    reminder = phone.page.get_by_role("region", name="Save a copy")
    expect(reminder).to_contain_text("No copy saved yet")
    phone.check_accessibility()
    assert b"succeeds by 4" in saved(phone, "Save a copy")
    expect(reminder).to_have_count(0)
    phone.tap("Timeline")
    expect(phone.page.locator("main")).to_contain_text("succeeds by 4")
    phone.tap("Share")
    assert b"succeeds by 4" in saved(phone, re.compile("^Page"))
    cdp = phone.context.new_cdp_session(phone.page)
    assert cdp.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_a_new_release_takes_over_whole_and_leaves_the_tables_be(visitors, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    with Host(folder) as host:
        phone = visitors(host)
        phone.allow_errors(UNREACHABLE)
        start_table(phone)
        play_a_check(phone, "KH", "9S")
        expect(result(phone)).to_contain_text("succeeds by 4")
        wait_until_kept(phone)
        before = stored(phone)
        phone.page.evaluate("caches.open('another site').then(() => 0)")

        static = shutil.copytree(STATIC, tmp_path / "static")
        with (static / "js" / "main.js").open("a") as main:
            main.write("self.release = 'new';")
        write_site(folder, static)
        # Or the host would answer, within the same second, that nothing has changed.
        for file in folder.rglob("*.js*"):
            os.utime(file, (0, time.time() + 5))
        phone.page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => 0)")
        expect(status(phone)).to_contain_text("Update", timeout=STARTING_MS)

    status(phone).tap()
    with phone.page.expect_event("load"):
        phone.tap("Update now")
    assert phone.page.evaluate("self.release") == "new"
    expect(result(phone)).to_contain_text("succeeds by 4")
    assert stored(phone) == before
    names = phone.page.evaluate("caches.keys()")
    assert len(names) == 2
    assert "another site" in names


def test_the_demo_opens_on_the_device_with_a_shared_screen_and_an_invite_that_explains(visitors, host):
    tablet = visitors(host, "tablet", service_workers="block")
    tablet.goto()
    expect(tablet.page.get_by_role("link", name="Join a table")).to_have_count(0)
    tablet.page.get_by_text("Look round a played evening").tap()
    tablet.check_accessibility()
    tablet.tap(re.compile("^Generic Card System A demo"))
    expect(tablet.page.get_by_role("heading", name="The Salt Road")).to_be_visible(timeout=STARTING_MS)
    tablet.tap("Menu")
    expect(tablet.top).to_contain_text("has not promised to keep tables")
    tablet.tap("Invite")
    expect(tablet.top).to_contain_text("Import a table")
    tablet.check_accessibility()
    tablet.tap("Close")
    with tablet.context.expect_page() as opened:
        tablet.tap("Shared screen")
    screen = opened.value.locator(".display")
    expect(screen).to_contain_text("Mirela", timeout=STARTING_MS)
    send(tablet, {"kind": "note", "text": "The toll is a trap.", "audience": ["gm"]})
    send(tablet, {"kind": "note", "text": "The bell rings."})
    expect(screen).to_contain_text("The bell rings.")
    expect(screen).not_to_contain_text("trap")
