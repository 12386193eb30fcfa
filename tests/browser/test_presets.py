"""The plain table's presets on a server, with what the other devices see."""

import json
import re

from playwright.sync_api import expect

from recognizer.training.plain import draw_table
from tests.browser import presets
from tests.browser.device.playing import ask, saved
from tests.browser.seating import result, send
from tests.browser.test_camera import give


def seated(device, gm, **joining):
    admission = gm.server.call("/api/join", {"code": ask(gm, "/code", {})["code"], **joining})
    device.open_table(admission["id"], admission["token"])
    return device


def test_action_cards_order_six_on_every_screen_by_taps_or_one_photo(phone, tablet):
    phone.goto()
    presets.deal_action_cards(phone)
    phone.check_accessibility()
    seated(tablet, phone, name="Screen", role="display")
    expect(presets.order(tablet).first).to_contain_text(re.compile("Cy.*any time.*Tokens 3"))
    presets.finish_action_cards(phone)
    give(phone, "Photo", draw_table(["2S", "9H", "4C", "KD", "7S", "AH"]))
    phone.tap("Use 6 cards")
    expect(presets.order(tablet)).to_contain_text(["Flo", "Di", "Bo", "Ed", "Cy", "Ada"])
    send(phone, {"kind": "end_round"})
    presets.expect_slots(phone, "Ada", 1)
    phone.tap_cards("3S 4S")
    # Dealt elsewhere, while this deal is half entered.
    send(phone, {"kind": "deal", "hands": [{"character": "cy", "cards": ["5S"]}]})
    presets.expect_slots(phone, "Di", 1)
    expect(phone.page.get_by_role("button", name=re.compile("^Cy: 0"))).to_have_count(0)
    phone.tap_cards("2C")
    send(phone, {"kind": "deal", "hands": [{"character": "di", "cards": ["6S"]}]})
    expect(phone.page.get_by_text(re.compile("for Di, so your 2.* is dropped"))).to_be_visible()
    phone.tap_cards("8S 9S")
    expect(presets.order(tablet)).to_contain_text(["Flo", "Ed", "Di", "Cy", "Bo", "Ada"])


def test_a_fate_deck_flip_is_replaced_from_a_hand_that_the_gm_cannot_see(phone, tablet):
    tablet.goto()
    presets.start(tablet, "Fate deck", ["Ada"])
    seated(phone, tablet, name="Ada", character="ada")
    presets.take_a_fate_hand(phone)
    phone.check_accessibility()
    ada = tablet.page.get_by_role("listitem", name="Ada")
    expect(ada).to_contain_text("3 cards face down")
    presets.flip_and_replace(phone)
    phone.check_accessibility()
    expect(ada).to_contain_text("2 cards face down")
    send(tablet, {"kind": "character", "character": "bo", "sheet": {"name": "Bo"}})
    send(phone, {"kind": "pass", "character": "ada", "cards": ["2H"], "to": "bo"})
    phone.tap("Hands")
    expect(phone.page.get_by_role("listitem", name="Bo")).to_contain_text("1 card face down")
    tablet.tap("New flip")
    presets.choose(tablet, "Who flips", "Ada")
    presets.choose(tablet, "Target", "7")
    tablet.check_accessibility()
    tablet.tap("Ask Ada to draw")
    presets.expect_slots(phone, "Ada", 1)
    presets.choose(phone, "Bonus", "+2")
    phone.tap_cards("5S")
    expect(result(tablet)).to_contain_text("Ada succeeds: 7 against 7")


def test_a_private_hand_says_who_knows_it_and_when_its_record_cannot_be_right(phone, tablet):
    def sees(words):
        expect(phone.page.get_by_role("region", name="Ada’s hand").locator("header")).to_contain_text(words)

    tablet.goto()
    presets.start(tablet, "Fate deck", ["Ada", "Bo"])
    seated(phone, tablet, name="Ada", character="ada")
    presets.take_a_fate_hand(phone)
    sees("Only you")
    presets.flip_and_replace(phone)
    phone.tap("Change Queen of hearts")
    phone.tap_cards("5H")
    expect(result(phone)).to_contain_text("Ada fails: 7 against 10")
    send(tablet, {"kind": "deck", "deck": "bo", "name": "Bo’s", "owner": "bo", "cards": "JC QC"})
    send(tablet, {"kind": "take", "character": "bo", "cards": "JC"})
    send(tablet, {"kind": "pass", "character": "bo", "cards": "JC", "to": "ada"})
    expect(phone.page.get_by_text("Bo passes 1 card to Ada")).to_be_visible()
    phone.tap(re.compile("^Bo passes"))
    sees("You, the GM (1 of 3) and Bo (1 of 3)")
    take = next(entry for entry in ask(phone, "/entries")["entries"] if entry["kind"] == "take")
    corrected = {"kind": "take", "character": "ada", "cards": "QH 2H 6H"}
    send(phone, {"kind": "amend", "target": take["id"], "action": corrected})
    doubt = phone.page.get_by_role("group", name="A hand in doubt")
    expect(doubt).to_contain_text("4 cards by your record, but the table counts 3")
    phone.check_accessibility()
    doubt.get_by_role("button", name="Recount").tap()
    phone.tap_cards("QH 5H JC")
    phone.tap("Done")
    expect(phone.page.get_by_role("group", name="A stray card")).to_contain_text("already in the discards")
    phone.tap("We shuffled")
    expect(phone.page.locator(".notice")).to_have_count(0)
    assert phone.state()["characters"]["ada"]["holds"]["bo"] == 1


def test_a_hand_of_fortune_is_played_refilled_and_photographed(phone):
    phone.goto()
    presets.start(phone, "Hand of fortune", ["Ada", "Bo"])
    presets.play_a_hand_of_fortune(phone)
    phone.check_accessibility()
    phone.tap("Hands")
    phone.tap("8 of diamonds")
    phone.tap("Pass")
    phone.tap("Bo")
    phone.tap("Take 1 card")
    give(phone, "Photo", draw_table(["4H", "2C", "7D", "AS"]))
    phone.tap("Use 4 cards")
    expect(phone.page.get_by_role("region", name="Ada’s hand").locator("[data-card]")).to_have_count(4)
    expect(phone.page.get_by_role("listitem", name="Bo").get_by_role("img", name="8 of diamonds")).to_be_visible()


def test_a_prompt_journal_is_kept_and_its_changed_set_up_goes_to_another_table(phone):
    phone.goto()
    presets.keep_a_journal(phone)
    phone.check_accessibility()
    phone.tap("Close")
    phone.tap("Game set-up")
    phone.top.get_by_role("switch", name="Hands").tap()
    phone.check_accessibility()
    phone.tap("Save")
    phone.tap("Game set-up")
    file = saved(phone, "Save this set-up to a file")
    phone.new_table("plain")
    phone.tap("Menu")
    phone.tap("Game set-up")
    phone.top.locator("input[type=file]").set_input_files({"name": "a.json", "mimeType": "text/json", "buffer": file})
    expect(phone.page.get_by_role("group", name="What to play")).to_have_text(re.compile("Hands.*Journal.*Cards"))
    assert phone.state()["table"]["parts"] == json.loads(file)["parts"]
    assert phone.state()["decks"]["shared"]["prompt_count"] == 2
