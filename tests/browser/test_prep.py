"""The GM's prep: opponents, groups, copies and notes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.seating import character, seat, stepper


def sheets(device):
    return list(device.state()["characters"].values())


def name_opponent(device, name):
    device.tap("New opponents")
    expect(device.top.get_by_label("Name", exact=True)).to_be_focused()
    device.page.keyboard.type(name)


def type_number(device, label, number):
    stepper(device, label).tap()
    device.page.keyboard.type(str(number))


def test_goblins_and_their_boss_are_made_brought_on_and_copied(phone, tmp_path):
    phone.new_table(name="Next week")
    next_week = phone.table, phone.token
    phone.new_table(actions=[character("Ada")])
    phone.tap("Characters")
    name_opponent(phone, "Goblin")
    type_number(phone, "How many", 5)
    type_number(phone, "Life points", 8)
    for step in ("Power: less", "Nimbleness: more", "Charm: less", "Smarts: less", "Armed Combat"):
        phone.tap(step)
    phone.check_accessibility()
    phone.tap("Create 5")
    expect(phone.page.get_by_role("region", name="Goblin, offstage").get_by_role("listitem")).to_have_count(5)
    assert phone.taps == 10
    last = sheets(phone)[-1]
    assert (last["name"], last["life"], last["skills"]) == ("Goblin 5", 8, {"Armed Combat": 1})
    assert list(last["abilities"].values()) == [1, 3, 1, 1]

    phone.reset_taps()
    name_opponent(phone, "Ogre")
    type_number(phone, "Life points", 40)
    phone.tap("Power: more")
    phone.top.get_by_label("GM’s notes").tap()
    phone.page.keyboard.type("Afraid of geese")
    phone.tap("Create")
    expect(phone.page.get_by_role("note")).to_have_text("Afraid of geese")
    ogre = sheets(phone)[-1]
    assert (phone.taps, ogre["life"], ogre["offstage"], ogre["colour"] != last["colour"]) == (5, 40, True, True)
    phone.check_accessibility()
    phone.tap("Bring on Ogre")
    expect(phone.page.get_by_role("article", name="Ogre")).to_contain_text("Afraid of geese")

    phone.tap("More on Goblin")
    phone.record({"kind": "adjust", "character": list(phone.state()["characters"])[1], "counter": "life", "amount": -3})
    phone.tap("One more like Goblin 1")
    expect(phone.top.locator(".toast")).to_have_text("Goblin 6 waits offstage")
    assert sheets(phone)[-1]["life"] == 8
    phone.tap("Copy elsewhere")
    with phone.page.expect_download() as download:
        phone.tap("Save as a file")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    phone.tap(re.compile("^Next week"))
    expect(phone.page.locator(".toast")).to_have_text("Copied to Next week")

    phone.tap("Play")
    phone.record({"kind": "contest", "contest": "before", "a": {"cards": "2H"}, "b": {"cards": "3S"}})
    expect(phone.page.get_by_role("region", name="Result")).to_be_visible()
    phone.reset_taps()
    for step in ("Characters", "Fight Goblin", "Start the fight"):
        phone.tap(step)
    expect(phone.page.get_by_role("region", name="Fight")).to_be_visible()
    assert [each["camp"] for each in phone.state()["fight"]["fighters"]] == ["friends", *["foes"] * 6]
    assert (phone.taps, [sheet["name"] for sheet in sheets(phone) if sheet.get("offstage")]) == (3, [])

    phone.open_table(*next_week)
    phone.tap("Characters")
    phone.allow_errors("status of 422")
    picker = phone.page.locator("input[type=file]")
    picker.set_input_files(
        {"name": "a.json", "mimeType": "text/plain", "buffer": file.read_bytes().replace(b"gcs", b"c22")}
    )
    expect(phone.top.get_by_role("alert")).to_contain_text("These characters are for C22")
    phone.tap("Close")
    picker.set_input_files(file)
    phone.tap("Bring on Goblin 10")
    expect(phone.page.get_by_role("region", name="Goblin, offstage").get_by_role("listitem")).to_have_count(11)


@pytest.mark.parametrize(("game", "label"), [("c22", "Health"), ("ormrin", "Health"), ("plain", None)])
def test_every_game_makes_opponents_and_has_the_common_fields(phone, game, label):
    phone.new_table(game)
    phone.tap("Characters")
    name_opponent(phone, "Rat")
    phone.tap("How many: more")
    if label:
        phone.top.get_by_label(label, exact=True).fill("3")
    phone.tap("Create 2")
    phone.tap("Bring on all of Rat")
    phone.page.get_by_role("region", name="On stage").get_by_role("button", name="Rat 2").tap()
    phone.tap("Edit")
    phone.tap("pink")
    phone.top.get_by_label("GM’s notes").fill("The ringleader")
    phone.tap("Save")
    expect(phone.top.get_by_role("article").get_by_role("note")).to_have_text("The ringleader")
    assert [(each["colour"], each.get("health")) for each in sheets(phone)] == [
        (colour, label and 3) for colour in ("brown", "pink")
    ]


def test_a_handout_is_prepared_shown_put_up_and_erased(phone, devices):
    phone.new_table(actions=[character("Ada")])
    player, screen = seat(devices(), phone, name="Ann", character="ada"), seat(devices("tablet"), phone, role="display")
    phone.tap("Log")
    phone.tap("Add a note")
    phone.top.get_by_label("What happened?").fill("Come at dusk.")
    phone.top.get_by_role("switch", name="Secret").tap()
    phone.top.get_by_text("Title, pin").tap()
    phone.top.get_by_label("Title").fill("The letter")
    phone.top.get_by_role("switch", name="Pin it").tap()
    phone.tap("Save note")
    for step in ("Notes at hand", "Show…", "Ada", "Show to Ada"):
        phone.tap(step)
    expect(phone.page.locator(".log-entry", has_text="Shown to Ada")).to_have_count(1)
    player.tap("Notes at hand: 1 new")
    expect(player.top.get_by_role("article", name="The letter")).to_contain_text("Come at dusk.")
    player.check_accessibility()
    expect(screen.page.get_by_role("main")).not_to_contain_text("letter")

    for step in ("Show…", "To all, large on the shared screen"):
        phone.tap(step)
    handout = screen.page.get_by_role("article", name="Note")
    expect(handout).to_contain_text("Come at dusk.")
    expect(phone.top.get_by_role("article", name="The letter")).to_have_count(1)
    phone.tap("Take down")
    expect(handout).to_have_count(0)

    for _ in range(41):
        phone.record({"kind": "shuffle", "deck": "shared"})
    player.page.reload()
    player.tap("Notes at hand")
    expect(player.top.get_by_role("article", name="The letter")).to_have_count(1)
    phone.record({"kind": "erase", "target": next(iter(phone.state()["table"]["pinned"]))})
    for device in (phone, player, screen):
        expect(device.page.locator("body")).not_to_contain_text(re.compile("dusk|letter"))
