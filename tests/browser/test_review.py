"""The review, sharing, picking up again, and the table's data, in a browser."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect


def duel(key, character, own, other, **more):
    sides = {"a": {"character": character, "skill": "Swords", "cards": own}, "b": {"name": "Orc", "cards": other}}
    return {"kind": "contest", "contest": key, **sides, **more}


EVENING = [
    {"kind": "character", "character": "grog", "sheet": {"name": "Grog", "life": 20}},
    {"kind": "character", "character": "zoe", "sheet": {"name": "Zoë <b>", "life": 12}},
    {"kind": "scene", "name": "The café"},
    duel("c1", "grog", "KH", "5S 6S"),
    {"kind": "scene", "name": "The bridge"},
    duel("c2", "zoe", "2C", "9D"),
    {"kind": "note", "text": "The butler did it", "audience": ["gm"]},
]


def reviewing(device, path="", actions=EVENING, game="gcs"):
    device.new_table(game, actions=actions)
    device.goto(f"/t/{device.table}/review{path}")
    return device.page


def moments(device):
    return device.page.locator(".moment .log-headline")


def downloaded(device, name):
    with device.page.expect_download() as download:
        device.tap(name)
    return download.value.suggested_filename, Path(download.value.path())


@pytest.mark.parametrize(("size", "theme"), [("small", "light"), ("tablet", "dark")])
def test_every_tab_shows_its_part_of_the_evening_accessibly(devices, size, theme):
    device = devices(size, color_scheme=theme)
    page = reviewing(device)
    expect(page.get_by_role("region", name="Luck")).to_contain_text("Too few draws to tell")
    expect(page.get_by_role("region", name="Rare draws")).to_contain_text("Grog succeeded at Swords")
    expect(page.get_by_role("region", name="Before and after")).to_contain_text(re.compile(r"Zoë <b>.*12.*5"))
    device.check_accessibility()
    device.tap("Timeline")
    expect(page.locator(".moment").get_by_role("img", name="King of hearts")).to_be_visible()
    device.check_accessibility()
    device.tap("Charts")
    expect(page.locator(".chart .ct-line")).to_have_count(2)
    expect(page.get_by_role("region", name="Successes by skill")).to_contain_text("1 of 1")
    device.check_accessibility()
    device.tap("Rewind")
    expect(page.get_by_role("group", name="Discards")).to_contain_text("5 cards")
    device.check_accessibility()


def test_the_timeline_is_filtered_by_character_kind_and_scene(phone):
    page = reviewing(phone, "/1/timeline")
    expect(moments(phone)).to_have_count(5)
    page.get_by_role("combobox", name="Character").select_option(label="Grog")
    expect(moments(phone)).to_have_text([re.compile("Grog joins"), re.compile("Grog hits")])
    page.get_by_role("combobox", name="Kind").select_option("Draws")
    expect(moments(phone)).to_have_count(1)
    page.get_by_role("combobox", name="Scene").select_option(label="The bridge")
    expect(page.get_by_text("Nothing in this session fits")).to_be_visible()


def test_the_timeline_keeps_its_filters_on_back_and_drops_them_for_a_sought_moment(phone):
    page = reviewing(phone, "/1/timeline")
    page.get_by_role("combobox", name="Character").select_option(label="Grog")
    phone.tap("More on entry 4")
    phone.tap("The table then")
    expect(page.get_by_role("slider")).to_be_visible()
    for leave in (page.go_back, page.reload):
        leave()
        expect(page.get_by_role("combobox", name="Character")).to_have_value("grog")
        expect(moments(phone)).to_have_count(2)
    phone.tap("Charts")
    phone.tap("Timeline")
    expect(moments(phone)).to_have_count(2)
    phone.tap("Search")
    page.get_by_role("searchbox").fill("two of clubs")
    phone.tap(re.compile("Orc hits"))
    expect(page.locator(".moment.sought")).to_contain_text("Orc hits")


def test_back_returns_to_the_same_place_in_a_long_timeline(phone):
    page = reviewing(phone, "/1/timeline/40", [{"kind": "note", "text": f"Day {day}"} for day in range(1, 60)])
    phone.tap("More on entry 55")
    phone.tap("The table then")
    expect(page.get_by_role("slider")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("Day 55", exact=True)).to_be_in_viewport()


def test_a_scene_begun_from_a_session_s_title_is_in_that_session(phone):
    page = reviewing(phone, "/1/recap", [*EVENING, {"kind": "session"}])
    phone.tap(re.compile("^Session 1"))
    phone.tap("Begin a scene")
    page.get_by_role("textbox").fill("The aftermath")
    page.get_by_role("combobox", name="It begins with").select_option(index=4)
    phone.check_accessibility()
    phone.tap("Save")
    expect(page.locator(".timeline section").last).to_contain_text(re.compile("^The aftermath.*The butler"))
    phone.goto(f"/t/{phone.table}/review/2/timeline")
    phone.tap(re.compile("^Session 2"))
    phone.tap("Begin a scene")
    page.get_by_role("textbox").fill("Next morning")
    phone.tap("Save")
    expect(page.locator(".timeline .divider")).to_have_text(["Next morning"])


def test_a_star_and_a_note_added_afterwards_reach_the_recap_under_the_session_s_new_name(phone):
    page = reviewing(phone, "/1/timeline")
    phone.tap("Star entry 4")
    phone.tap("More on entry 4")
    phone.tap("Add a note")
    page.get_by_role("textbox").fill("With a teaspoon")
    phone.tap("Save note")
    expect(page.locator(".remark")).to_contain_text("With a teaspoon")
    phone.tap(re.compile("^Session 1"))
    phone.tap("Name this session")
    page.get_by_role("textbox").fill("Teatime")
    phone.tap("Save")
    expect(page.get_by_role("heading", name="Session 1: Teatime")).to_be_visible()
    phone.tap("Recap")
    expect(page.locator(".point.starred")).to_contain_text("Grog hits for 2: red 13 against black 11. With a teaspoon.")


def test_the_slider_goes_back_by_keyboard_and_keeps_its_place(tablet):
    page = reviewing(tablet, "/1/rewind")
    expect(page.get_by_role("img", name="life: 5 of 12")).to_be_visible()
    for _ in range(2):
        page.get_by_role("slider").press("ArrowLeft")
    expect(page.get_by_role("img", name="life: 12 of 12")).to_be_visible()
    expect(page.get_by_role("group", name="Discards")).to_contain_text("3 cards")
    tablet.tap("Recap")
    expect(page.get_by_role("slider")).to_have_count(0)
    page.go_back()
    expect(page.get_by_role("group", name="Discards")).to_contain_text("3 cards")


def test_a_search_leads_to_its_moment_far_down_a_long_session(phone):
    notes = [{"kind": "note", "text": "At the Café Pélican" if day == 40 else f"Day {day}"} for day in range(45)]
    page = reviewing(phone, actions=notes)
    phone.tap("Search")
    page.get_by_role("searchbox").fill("CAFE pelican")
    expect(page.get_by_text("1 moment found")).to_be_visible()
    phone.check_accessibility()
    phone.tap(re.compile("Pélican"))
    expect(page.locator(".moment.sought")).to_contain_text("Pélican")
    expect(page.locator(".moment.sought")).to_be_in_viewport()


def test_a_player_sees_a_secret_once_the_gm_reveals_it(tablet, phone):
    reviewing(tablet, "/1/timeline")
    phone.join(tablet, "Ann")
    phone.goto(f"/t/{phone.table}/review/1/timeline")
    expect(phone.page.get_by_text("A secret")).to_be_visible()
    tablet.tap("More on entry 7")
    tablet.tap("Reveal to all")
    expect(moments(phone).last).to_have_text("The butler did it")


def test_a_session_is_copied_for_the_chat_and_downloaded_in_each_form(phone):
    page = reviewing(phone)
    phone.tap("Share")
    chat = page.get_by_role("textbox", name="Recap for a chat")
    expect(chat).to_have_value(re.compile("Test night · Session 1"))
    phone.check_accessibility()
    phone.tap("Copy for the chat")
    expect(page.get_by_text("Copied.")).to_be_visible()
    for button, ending, words in (
        ("Page", "html", "<h2>Timeline"),
        ("Markdown", "md", "### The café"),
        ("Spreadsheet", "csv", "K♥"),
    ):
        name, file = downloaded(phone, re.compile(f"^{button}"))
        assert name == f"Test-night-Session-1.{ending}"
        assert words in file.read_text(encoding="utf-8")
        assert "butler" not in file.read_text(encoding="utf-8")
    page.get_by_role("switch", name="Include secrets").tap()
    expect(chat).to_have_value(re.compile("butler"))


def put_in_the_past(device):
    with closing(sqlite3.connect(device.server.data / "deckhand.sqlite", timeout=30)) as database, database:
        database.execute("UPDATE entries SET at = '2026-01-02T19:00:00.000Z' WHERE table_id = ?", (device.table,))


def test_a_week_later_private_hands_are_taken_back_before_the_shuffle(phone):
    actions = [{"kind": "set_up", "parts": {"hands": {}}}]
    for name, cards in (("Ada", "AC 5D"), ("Bo", "2S 3S 4S")):
        actions.append({"kind": "character", "character": name.lower(), "sheet": {"name": name}})
        actions.append({"kind": "take", "character": name.lower(), "cards": cards})
    phone.new_table("plain", actions=actions)
    put_in_the_past(phone)
    phone.join(phone, "Ann", "ada")
    phone.tap(re.compile("^Last time"))
    expect(phone.top.get_by_role("group", name="Take Ada’s hand").get_by_role("img")).to_have_count(2)
    expect(phone.top).to_contain_text("Let Bo take back 3 cards")


def test_a_week_later_the_table_says_what_is_owed_and_how_to_rebuild_a_deck(phone, tablet):
    sheet = {"kind": "character", "character": "ann", "sheet": {"name": "Ann"}}
    checks = [{"kind": "check", "a": {"character": "ann", "color": "red", "cards": card}} for card in ("BJ", "8H")]
    phone.new_table("c22", actions=[sheet, *checks])
    put_in_the_past(phone)
    tablet.join(phone, "Player", "ann")
    tablet.tap(re.compile("^Last time"))
    expect(tablet.top.locator("summary")).to_have_text(["Ann’s deck"])
    page = phone.page
    page.reload()
    phone.tap(re.compile("^Last time"))
    expect(phone.top).to_contain_text("Ann is owed 1 Card Upgrade.")
    phone.top.get_by_text("Ann’s deck", exact=True).tap()
    expect(page.get_by_role("group", name="Set aside: discards").get_by_role("img", name="8 of hearts")).to_be_visible()
    expect(page.get_by_role("group", name="Put underneath").get_by_role("img", name="Black Joker")).to_be_visible()
    phone.check_accessibility()
    phone.tap("Start with the discards shuffled in")
    expect(page.get_by_role("group", name="Set aside: discards")).to_have_count(0)
    phone.tap("Play on")
    expect(page.get_by_role("region", name="Last time")).to_have_count(0)
    phone.goto(f"/t/{phone.table}/review/2/charts")
    expect(page.get_by_role("region", name="How the decks grew")).to_contain_text("Session 2")


def test_a_table_is_exported_deleted_and_imported_again(phone, tmp_path):
    phone.new_table(actions=EVENING)
    page = phone.page
    phone.tap("Menu")
    name, file = downloaded(phone, "Export")
    assert (name, len(json.loads(file.read_bytes())["entries"])) == ("Test-night.deckhand.json", 8)
    phone.tap("Delete")
    phone.tap("Delete for good")
    expect(page.get_by_text("Test night is deleted")).to_be_visible()
    expect(page.get_by_role("region", name="Your tables")).to_have_count(0)

    phone.allow_errors("422")
    (tmp_path / "cut.json").write_bytes(file.read_bytes()[:-100])
    page.locator("input[type=file]").set_input_files(tmp_path / "cut.json")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    phone.tap("Close")
    page.locator("input[type=file]").set_input_files(file)
    phone.tap("Log")
    expect(page.get_by_text("The butler did it")).to_be_visible()


def test_an_archived_table_is_put_away_and_can_be_brought_back(phone):
    phone.new_table()
    page = phone.page
    phone.tap("Menu")
    phone.tap("Archive")
    expect(phone.top.get_by_role("button", name="Bring back")).to_be_visible()
    phone.tap("All tables")
    expect(page.get_by_role("link", name="Test night")).to_be_hidden()
    page.get_by_text("Archived", exact=True).tap()
    phone.tap(re.compile("^Test night"))
    phone.tap("Bring back")
    expect(page.get_by_role("region", name="Archived")).to_have_count(0)
