from playwright.sync_api import expect

from tests.browser.seating import stepper
from tests.browser.test_ormrin import REX, expect_result, sheet, starting

MEDIC = REX | {"skills": REX["skills"] | {"Medicine": {"value": 12}}}
ANNA = {
    "name": "Anna",
    "health": 1,
    "max_health": 5,
    "money": 3,
    "level": 4,
    "age": 39,
    "perks": [{"name": "Subordinates"}],
}
CAST = [
    {"kind": "character", "character": "rex", "sheet": MEDIC},
    {"kind": "character", "character": "anna", "sheet": ANNA},
]


def test_first_aid_takes_five_taps_and_a_healer_draws_on_their_own_phone(tablet, phone):
    tablet.new_table("ormrin", actions=CAST)
    for name in ("Characters", "Treat Anna", starting("Target"), "23"):
        tablet.tap(name)
    expect(tablet.page.get_by_role("button", name=starting("Odds: Heals"))).to_be_visible()
    tablet.check_accessibility()
    tablet.tap_cards("5S 5S")
    expect_result(tablet, "Rex heals Anna by 1: total 22 against 23")
    expect(tablet.page.get_by_role("region", name="Result")).to_contain_text("less than 10 takes nothing off")
    assert tablet.taps == 4 + 2

    tablet.record({"kind": "adjust", "character": "anna", "counter": "health", "amount": -1})
    fighters = [{"key": key, "character": key, "cards": "5S 5S"} for key in ("rex", "anna")]
    tablet.record({"kind": "initiative", "contest": "i", "fighters": fighters})
    phone.join(tablet, "Pat", "rex")
    for name in ("Next: Rex", "Other", "A treatment", "Means Kit", "Infirmary", "Done", "Ask Rex to draw"):
        tablet.tap(name)
    expect(phone.page.get_by_role("button", name="Means Infirmary")).to_be_disabled()
    phone.tap_cards("5S 5S")
    expect(phone.page.get_by_role("button", name=starting("Amount: 0 of 1"))).to_be_visible()
    phone.tap_cards("2S")
    expect_result(phone, "Rex heals Anna by 2")
    assert phone.state()["fight"]["turn"] == "anna"
    phone.tap("Change 2 of spades")
    phone.tap_cards("3S")
    phone.tap(starting("As corrected"))
    expect_result(tablet, "Rex heals Anna by 3")


def test_time_money_age_and_subordinates_are_kept_from_the_characters_view(phone):
    phone.new_table("ormrin", actions=CAST)
    anna = phone.page.get_by_role("article", name="Anna")
    for name in ("Characters", "Move on", "A month"):
        phone.tap(name)
    phone.top.get_by_role("group", name="Working hard at the base").get_by_role("button", name="Rex").tap()
    phone.tap("Let 28 days pass")
    expect(phone.top).to_contain_text("Anna’s Health: 1 + 4 = 5.")
    phone.tap("Done")
    expect(phone.page.get_by_role("region", name="Calendar")).to_contain_text("Month 2 of year 1")

    anna.get_by_role("button", name=starting("Money")).tap()
    phone.top.get_by_label("What for").fill("A shuttle")
    stepper(phone, "Effect Eggs").fill("6")
    phone.page.keyboard.press("Enter")
    phone.tap("Pay 6 EE")
    expect(anna).to_contain_text("Owes 4 EE")
    assert sheet(phone, "Rex")["money"] == 3

    phone.tap("Draw for age")
    phone.tap_cards("4S 5S")
    expect(anna).to_contain_text("One goes at 47")

    phone.tap("Draw for subordinates")
    phone.tap_cards("5S")
    for name in ("More for 5 empty posts", starting("1 higher being")):
        phone.tap(name)
    phone.top.get_by_role("listitem").filter(has_text="Human").get_by_role("button", name=starting("More")).tap()
    phone.top.get_by_text("Exchange for several").tap()
    for name in ("One more", "Exchange"):
        phone.tap(name)
    expect(phone.top).to_contain_text("3 empty posts Human, level 1")
    phone.tap("More for 1 empty post")
    phone.tap("Rex")
    expect(phone.top).to_contain_text("Higher being, level 0")
    phone.check_accessibility()
    phone.tap("Close")
    expect(phone.page.get_by_role("article", name="Rex")).to_contain_text("ServesAnna")
    phone.check_accessibility()
