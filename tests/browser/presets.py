"""A round of each of the plain table's presets, played by one device from the home page: on a server or on itself."""

import re

from playwright.sync_api import expect

from tests.browser.device.playing import STARTING_MS, saved
from tests.browser.seating import result, send

PARTY = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]


def start(device, preset, names=()):
    device.reset_taps()
    device.tap(re.compile(f"^{preset}"))
    device.tap("Start playing")
    expect(device.page.get_by_role("group", name="What to play")).to_be_visible(timeout=STARTING_MS)
    assert device.taps == 2
    for name in names:
        send(device, {"kind": "character", "character": name.lower(), "sheet": {"name": name}})


def order(device):
    return device.page.get_by_role("list", name="Order of initiative").get_by_role("listitem")


def expect_slots(device, name, cards):
    expect(device.top.get_by_role("button", name=re.compile(f"^{name}: 0 of {cards} card"))).to_be_visible()


def choose(device, line, name):
    device.top.get_by_role("group", name=line, exact=True).get_by_role("button", name=name, exact=True).tap()


def deal_action_cards(device):
    start(device, "Action cards", PARTY)
    device.tap("Fight")
    device.tap("Start the fight")
    expect_slots(device, "Flo", 1)
    device.reset_taps()
    device.tap_cards("2D KC RJ KS AC KH")
    expect(order(device)).to_contain_text(["Cy", "Ed", "Di", "Flo", "Bo", "Ada"])
    assert device.taps == 6
    expect(device.page.get_by_text("reshuffle after this round").first).to_be_visible()


def finish_action_cards(device):
    device.tap("Hold")
    for name in ("Di", "Flo", "Bo", "Ada", "Cy"):
        expect(order(device).filter(has_text="Acts now")).to_contain_text(name)
        device.tap("Next")
    device.tap("Act now: Ed")
    expect(device.page.get_by_text("Reshuffle the deck, then deal.")).to_be_visible()
    expect(device.page.get_by_role("heading", name="Round 2")).to_be_visible()
    expect_slots(device, "Ada", 1)


def take_a_fate_hand(device):
    device.tap("Hands")
    device.reset_taps()
    device.tap("Choose the deck")
    device.tap("All hearts")
    device.tap("Add a deck of 13")
    assert device.taps == 3
    device.tap("Take 3 cards")
    device.tap_cards("QH 2H 5H")
    expect(device.page.get_by_role("button", name="Queen of hearts", exact=True)).to_be_visible()


def flip_and_replace(device):
    device.tap("Flip")
    choose(device, "Target", "10")
    choose(device, "Bonus", "+2")
    expect(device.page.get_by_role("button", name="Odds: Ada 46%")).to_be_visible()
    expect_slots(device, "Ada", 1)
    device.reset_taps()
    device.tap_cards("3C")
    expect(result(device)).to_contain_text("Ada fails: 5 against 10")
    device.tap("Replace with Queen of hearts")
    expect(result(device)).to_contain_text("Ada succeeds: 14 against 10")
    assert device.taps == 2


def play_a_hand_of_fortune(device):
    device.tap("Refill the hand")
    device.tap_cards("9H 4H KS 2C")
    choose(device, "Target", "10")
    choose(device, "Fits", "hearts")
    expect(device.page.locator("[data-key]")).to_have_count(4)
    device.tap_cards("9H KS")
    device.tap("Done")
    expect(result(device)).to_contain_text("Ada succeeds: 10 against 10")
    device.tap("Correct")
    choose(device, "Fits", "spades")
    device.tap("Save")
    expect(result(device)).to_contain_text("Ada succeeds: 14 against 10")
    device.tap("Refill the hand")
    expect_slots(device, "Ada", 2)
    device.tap_cards("7D 8D")
    expect(device.page.locator("[data-key]")).to_have_count(4)


def keep_a_journal(device):
    start(device, "Prompt journal")
    device.tap("Add prompts")
    table = "My game;;\r\n\r\nRank;Suit;Prompt\r\nKing;hearts;Who is at the café’s door?\r\n4;;<b>It rains.</b>\r\n"
    file = {"name": "prompts.csv", "mimeType": "text/csv", "buffer": table.encode("cp1252")}
    device.top.locator("input[type=file]").set_input_files(file | {"buffer": table.encode("utf-32")})
    expect(device.top.get_by_text("This file cannot be read as text.")).to_be_visible()
    device.top.locator("input[type=file]").set_input_files(file)
    expect(device.top.locator("dl")).to_contain_text("King of HeartsWho is at the café’s door?4<b>It rains.</b>")
    device.tap("Save 2 prompts")
    for cards, prompt, writing in (
        ("3C KH", "Who is at the café’s door?", "The baker."),
        ("4C", "<b>It rains.</b>", "Wet."),
    ):
        expect(device.page.get_by_role("button", name="Done")).to_be_visible()
        device.reset_taps()
        device.tap_cards(cards)
        device.tap("Done")
        expect(device.page.get_by_role("region", name="Today’s cards")).to_contain_text(prompt)
        device.page.get_by_label("Write").fill(writing)
        device.tap("Save the day")
        assert device.taps == len(cards.split()) + 2
    device.tap(re.compile("^Undo Note"))
    expect(device.page.get_by_label("Write")).to_have_value("Wet.")
    device.tap("Save the day")
    expect(device.page.get_by_role("img", name="Set aside: 1 of 4")).to_be_visible()
    device.tap("Read the journal")
    expect(device.top.get_by_role("article")).to_contain_text(["The baker.", "Wet."])
    assert re.search("3♣.*K♥.*café’s.*The baker.*Day 2", saved(device, "Markdown").decode(), re.DOTALL)
