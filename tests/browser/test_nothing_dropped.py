"""Nothing that is typed or stepped on a sheet is dropped or changed in silence."""

import re

from playwright.sync_api import expect

from tests.browser.seating import character, expect_steppers, stepper
from tests.browser.test_c22 import fill
from tests.browser.test_ormrin import CAST, sheet


def expect_told(device, words):
    expect(device.top.locator(".toast").last).to_contain_text(words)


def expect_logged(device, words):
    expect(device.page.locator("button.undo")).to_contain_text(words)


def test_life_skills_and_names_in_the_generic_card_system(phone):
    phone.new_table(actions=[character("Ada")])
    phone.tap("Characters")
    phone.tap("Life points: less")
    phone.page.reload()
    phone.tap("Life points: less")
    phone.tap("Log")
    expect_told(phone, "Ada loses 2 life")

    phone.tap("Characters")
    phone.tap("Edit")
    stepper(phone, "Full life points").fill("1o")
    phone.tap("Save")
    expect_told(phone, "Full life points takes a whole number from 1 to 999. It is still 20.")
    expect(stepper(phone, "Full life points")).to_have_value("1o")
    stepper(phone, "Full life points").fill("18")
    phone.tap("Full life points: less")
    expect(phone.top).to_contain_text("Life drops from 18 to 17")
    phone.tap("Close")
    expect_told(phone, "Not saved yet")
    phone.tap("Edit")
    phone.top.get_by_text("Learn a skill").tap()
    phone.top.get_by_label("Another skill").fill("Juggle")
    phone.tap("Save")
    expect_told(phone, "“Juggle” is not on the sheet yet")
    phone.tap("Add")
    phone.tap("Save")
    expect_logged(phone, "Ada raises Juggle to 1")
    assert (sheet(phone, "Ada")["life"], sheet(phone, "Ada")["max_life"]) == (17, 17)

    life = stepper(phone, "Life points")
    for typed, loss in (("−12", "−29"), ("-3", "−20")):
        life.fill(typed)
        life.press("Enter")
        expect(phone.page.get_by_role("button", name=f"Apply {loss}")).to_be_visible()
    # A phone's number keys have no minus.
    life.fill("5")
    phone.tap("Life points: change the sign")
    phone.check_accessibility()
    life.press("Enter")
    phone.tap("Apply −22")
    expect_logged(phone, "Ada loses 22 life")

    phone.tap("New character")
    phone.tap("Life")
    expect_told(phone, "Name cannot be left empty.")
    expect(phone.top.get_by_label("Name", exact=True)).to_be_focused()


def test_a_fraction_and_a_skill_with_no_name_stop_an_ormrin_sheet(phone):
    phone.new_table("ormrin", actions=CAST[:1])
    phone.tap("Characters")
    phone.tap("Edit")
    section = phone.top.get_by_text("Money and experience")
    money = phone.top.get_by_label("EE", exact=True)
    section.tap()
    money.fill("12.5")
    section.tap()
    phone.tap("Save")
    expect_told(phone, "EE takes a whole number")
    expect(money).to_be_focused()
    expect(money).to_have_value("12.5")
    phone.check_accessibility()
    money.fill("12")
    phone.top.get_by_text("Skills", exact=True).tap()
    phone.tap("Add skill")
    phone.tap("Save")
    expect_told(phone, "This skill has no name")
    phone.page.keyboard.type("Tracking")
    phone.tap("Save")
    expect_logged(phone, "Rex’s sheet changes")
    assert (sheet(phone, "Rex")["money"], "Tracking" in sheet(phone, "Rex")["skills"]) == (12, True)


def test_a_canines_redrawn_skill_keeps_its_place_and_name(phone):
    phone.new_table("ormrin", actions=[{"kind": "settings", "house_rules": {"method": "tarot"}}])
    phone.tap("Characters")
    phone.tap("New character")
    phone.top.get_by_label("Name").fill("Rex")
    phone.tap(re.compile("^Higher being"))
    for _ in range(3):
        phone.tap("Next")
    phone.tap_cards("M1 M2 M3 M4 M5 M6")
    names = phone.top.get_by_role("textbox")
    names.nth(1).fill("Digging")
    phone.top.get_by_role("button", name="Take back").nth(1).tap()
    phone.tap_cards("M9")
    expect_steppers(phone, *"193456")
    assert [name.input_value() for name in names.all()] == ["", "Digging", "", "", "", "Singing"]
    expect(phone.top).to_contain_text("the sheet will say “Skill 1”, “Skill 3”, “Skill 4”, “Skill 5”.")


def test_a_c22_sheet_that_owes_minus_one_upgrade_takes_a_renamed_potential(phone):
    lists = {"potentials": [{"name": "Grace", "suit": "D"}], "skills": [{"name": "Dance", "potential": "Grace"}]}
    ann = {"kind": "character", "character": "ann", "sheet": {"name": "Ann", **lists}}
    phone.new_table("c22", actions=[ann])
    # Only a log written by 0.1.0 leads to this number.
    old = phone.state()
    old["characters"]["ann"]["upgrades"] = -1
    phone.page.route(f"**/api/tables/{phone.table}", lambda route: route.fulfill(json=old))
    phone.page.reload()
    phone.tap("Characters")
    phone.tap("Edit")
    expect(phone.top.get_by_label("Upgrades")).to_have_value("-1")
    phone.tap("Grace")
    fill(phone, Name="Poise")
    # Closing keeps what was typed.
    phone.page.keyboard.press("Escape")
    phone.tap("Dance")
    expect(phone.top.get_by_role("button", name="Poise")).to_have_attribute("aria-pressed", "true")
    phone.tap("Cancel")
    phone.tap("Save")
    expect_logged(phone, "Ann’s sheet changes")
    [dance] = sheet(phone, "Ann")["skills"]
    assert (dance["potential"], dance["color"]) == ("Poise", "red")
