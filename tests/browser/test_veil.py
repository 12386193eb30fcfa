"""What a player's phone shows of one of the GM's characters, from its prep to its fall."""

import re

from playwright.sync_api import expect

from tests.browser.seating import character, result, seat

VILLAIN = {"name": "Zorgath", "npc": True, "offstage": True, "life": 17, "gm_notes": "Fears cats"}


def test_a_villain_appears_veiled_is_felled_by_a_true_blow_and_vanishes_again(tablet, phone):
    prep = {"kind": "character", "character": "zq", "sheet": VILLAIN}
    tablet.new_table(actions=[character("Ann"), prep])
    tablet.tap("Menu")
    tablet.tap("Settings")
    tablet.top.get_by_role("switch", name="Hide the GM’s sheets").tap()
    tablet.tap("Save")
    seat(phone, tablet, character="ann").tap("Characters")
    page = phone.page.locator("main")
    expect(page).to_contain_text("Ann")
    expect(page).not_to_contain_text("Zorgath")
    tablet.goto(f"/t/{tablet.table}/characters")
    tablet.page.get_by_role("button", name=re.compile("^Zorgath")).tap()
    tablet.tap("Draw")
    tablet.page.get_by_role("region", name="Against").get_by_role("button", name="Ann").tap()
    tablet.tap("Bring on, to ask")
    expect(page).to_contain_text("unhurt")
    expect(page).not_to_contain_text("17")
    phone.check_accessibility()

    phone.tap("Play")
    sides = {"a": {"character": "ann", "ability": "Power"}, "b": {"character": "zq", "cards": ["2S"]}}
    tablet.record({"kind": "contest", "contest": "duel", **sides})
    phone.tap_cards("KH QH")
    expect(result(phone)).to_contain_text("Zorgath is down")
    expect(result(phone)).not_to_contain_text("17")
    assert tablet.state()["characters"]["zq"]["life"] == -6

    phone.tap("Log")
    expect(page).to_contain_text("Zorgath comes on stage")
    tablet.record(prep | {"sheet": {"offstage": True}})
    expect(page).not_to_contain_text("Zorgath")
