"""A second tap does nothing, and quick taps that are meant all count."""

import re

from playwright.sync_api import expect

from tests.browser.seating import character, result, stored_entries
from tests.browser.test_c22 import ANN, ORC
from tests.browser.test_camera import show


def button(device, name):
    return device.top.get_by_role("button", name=name, exact=isinstance(name, str))


def key(device, code):
    return device.top.locator(f'[data-key="{code}"]')


def expect_cards(device, words):
    expect(device.top.locator(".hand.active .hand-cards")).to_have_accessible_name(re.compile(f"{words}$"))


def kinds(device, kind):
    return [entry for entry in stored_entries(device) if entry["kind"] == kind]


def test_a_check_survives_a_double_tap_on_everything(phone):
    phone.new_table()
    phone.tap_twice(key(phone, "KH"))
    phone.tap_twice(key(phone, "2C"), key(phone, "3C"), gap=0.1)
    expect_cards(phone, "3 cards, King of hearts, 2 of clubs, 3 of clubs")
    phone.tap_twice(button(phone, "Type"))
    expect(phone.top.get_by_label("Type the hand")).to_be_focused()
    phone.tap("Close")
    phone.tap_twice(button(phone, "Done"))
    expect_cards(phone, ": 0 cards")
    phone.tap_cards("5S")
    phone.tap_twice(button(phone, "Done"))
    expect(result(phone)).to_be_visible()
    phone.tap_twice(button(phone, "Again"))
    expect_cards(phone, "0 of 3 cards")
    assert len(kinds(phone, "contest")) == 1


def test_enter_counts_once_when_it_is_pressed_twice_or_held(phone):
    phone.new_table()
    keys = phone.page.keyboard
    # No time passes for the page, however busy the machine is.
    phone.page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 0})")
    key(phone, "2S").focus()
    phone.page.evaluate("self.hurried = true")
    for pressed in ("Enter", "Enter", "ArrowRight", "Enter"):
        keys.press(pressed)
    expect_cards(phone, "2 cards, 2 of spades, 3 of spades")
    phone.page.evaluate("self.hurried = false")
    button(phone, "Done").focus()
    for _ in range(3):
        keys.down("Enter")
    expect_cards(phone, ": 0 cards")


def test_one_contest_is_called_and_a_stepper_takes_every_tap(phone, devices):
    phone.new_table(actions=[character("Ada")])
    devices().join(phone, "Ann", "ada")
    phone.tap("Characters")
    phone.tap_twice(button(phone, "Life points: less"), gap=0.1)
    phone.tap_twice(button(phone, "Apply −2"))
    phone.tap("Draw")
    phone.tap_twice(button(phone, "Ask Ada to draw"))
    expect(button(phone, "Call it off")).to_be_visible()
    assert (len(phone.state()["calls"]), phone.state()["characters"]["ada"]["life"]) == (1, 18)


def test_one_level_is_gained_however_slow_the_answer(phone):
    phone.new_table("c22", actions=[ANN, ORC])
    phone.tap("Characters")
    phone.tap_twice(button(phone, "Level up"))
    expect(phone.page.get_by_role("article", name="Ann")).to_contain_text("Level 2")
    held = []
    phone.page.route("**/entries?patch=true", lambda route: held.append(route), times=1)
    phone.tap("Level up")
    phone.tap("Level up")
    while not held:
        phone.page.wait_for_timeout(50)
    held[0].continue_()
    expect(phone.page.get_by_role("article", name="Ann")).to_contain_text("Level 3")
    phone.tap("Play")
    phone.tap_cards("6C")
    expect(result(phone)).to_be_visible()
    assert len(kinds(phone, "level_up")) == 2


def test_one_turn_is_ended(phone):
    drawn = [
        {"kind": "initiative", "a": {"character": who, "cards": [card]}} for who, card in (("ann", "2S"), ("orc", "9H"))
    ]
    phone.new_table("c22", actions=[ANN, ORC, {"kind": "start_encounter", "characters": ["ann", "orc"]}, *drawn])
    phone.tap("Next: Ann")
    before = phone.state()["seq"]
    phone.tap_twice(button(phone, re.compile("^End turn")))
    expect(phone.page.locator(".hand-head")).to_contain_text("Orc")
    assert phone.state()["seq"] == before + 1


def test_use_does_not_land_on_the_tab_bar(phone):
    phone.new_table()
    show(phone, "KH 5C")
    phone.tap_twice(button(phone, "Use 2 cards"))
    expect(phone.page.get_by_role("link", name="Play")).to_have_attribute("aria-current", "page")
    expect(phone.page.locator(".hand-cards [data-card]")).to_have_count(2)


def test_discard_one_does_not_become_discard_all(phone):
    phone.new_table("plain")
    phone.tap_cards("KH 5C")
    phone.tap_twice(button(phone, "Done"))
    phone.tap("King of hearts")
    phone.tap_twice(button(phone, "Discard 1"))
    expect(button(phone, "Discard all")).to_be_enabled()
    assert phone.state()["decks"]["shared"]["places"]["table"] == ["5C"]


def test_ormrin_takes_the_same_card_twice_at_once(phone):
    phone.new_table("ormrin")
    phone.tap_twice(key(phone, "7S"), gap=0.1)
    expect(result(phone)).to_contain_text("7 of spades + 7 of spades")


def test_a_second_tap_does_not_run_on_into_the_other_hand(phone):
    phone.new_table("ormrin")
    phone.tap("Opposed")
    phone.tap_cards("8S")
    phone.tap_twice(key(phone, "5S"), gap=0.1)
    phone.tap_cards("2S 3S")
    expect(result(phone)).to_contain_text("2 of spades + 3 of spades")
