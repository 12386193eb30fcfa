import re

import pytest
from playwright.sync_api import expect

from tests.browser.seating import UNREACHABLE, expect_steppers, stepper, stored_entries
from tests.browser.test_camera import show

REX = {
    "name": "Rex",
    "being": "higher",
    "attributes": {"Motivation": 10, "Dexterity": 12, "Socialization": 15, "Strength": 8},
    "skills": {"Shooting": {"value": 9}, "Singing": {"value": 6}},
    "gear": [{"name": "Cutter", "modifier": 4, "damage": 2}],
}
CAST = [
    {"kind": "character", "character": "rex", "sheet": REX},
    {"kind": "character", "character": "guard", "sheet": {"name": "Guard", "npc": True}},
]


def starting(words):
    return re.compile(f"^{words}")


def expect_result(device, words):
    expect(device.page.get_by_role("region", name="Result").locator(".headline")).to_contain_text(words)


def expect_drawing(device, name):
    expect(device.top.get_by_role("button", name=starting(f"{name}: 0 of"), pressed=True)).to_be_visible()


def counting(device, name):
    return device.page.get_by_role("group", name=f"What counts for {name}")


def token(device, name):
    return device.page.get_by_role("region", name="Fight").get_by_role("button", name=starting(name))


def start_fight(device, *foes):
    device.tap("Fight")
    for foe in foes:
        device.top.get_by_role("group", name=foe).get_by_role("button", name="Foe").tap()
    device.tap("Start the fight")


def sheet(device, name):
    return next(each for each in device.state()["characters"].values() if each["name"] == name)


@pytest.mark.parametrize(
    ("method", "pieces", "headline"),
    [(None, "KS 7S", "total 18 against 20"), ("Dice", "6 6 6 6", "Total success"), ("Tarot", "M16", "Fatal failure")],
)
def test_a_first_check_needs_no_sheet_and_comes_with_the_last_piece(phone, method, pieces, headline):
    phone.new_table("ormrin")
    if method:
        phone.tap(method)
    phone.tap_cards(pieces)
    expect_result(phone, headline)
    assert phone.taps == bool(method) + len(pieces.split())
    phone.tap("Again")
    phone.check_accessibility()
    phone.tap("Decks")
    highest = {None: 24, "Dice": 20, "Tarot": 21}[method]
    expect(phone.page.get_by_role("region", name="What to draw from")).to_contain_text(f"0 to {highest}")


def test_a_character_is_made_in_five_steps_and_wins_a_fight(phone):
    phone.new_table("ormrin", actions=CAST[1:])
    phone.tap("Characters")
    phone.tap("New character")
    phone.top.get_by_label("Name").fill("Anna")
    phone.tap("Next")
    phone.tap_cards("KS 7S 2S 3S 9S")
    phone.page.reload()
    phone.tap("New character")
    phone.tap_cards("9S 4S QS 5S 5S")
    # One tap too many on Previous loses nothing.
    for name in ("Previous", "Start over", "Cancel", "Next"):
        phone.tap(name)
    phone.top.get_by_role("group", name="Strength").get_by_role("button", name="20").tap()
    phone.check_accessibility()
    phone.tap("Next")
    phone.tap(starting("Speedy"))
    phone.tap(starting("Wealthy"))
    phone.tap("Next")
    for name in ("Next", "Next", "Back to “3. Skills”"):
        phone.tap(name)
    phone.tap_cards("9S 5S 2S 2S 3S 3S 4S 4S 5S 5S")
    phone.top.get_by_role("textbox", name="Skill 1").fill("Fencing")
    phone.top.get_by_role("textbox", name="Skill 2").fill("Singing")
    phone.tap("Next")
    phone.tap("Add gear")
    phone.top.get_by_role("textbox", name="Gear").fill("Sabre")
    phone.top.get_by_label("Damage").fill("2")
    phone.tap("Next")
    expect(phone.top.get_by_text("204 Effect Eggs")).to_be_visible()
    phone.tap("Join the table")
    expect(phone.page.get_by_role("article", name="Anna")).to_be_visible()
    assert sheet(phone, "Anna")["attributes"] == {
        "Motivation": 10,
        "Dexterity": 23,
        "Socialization": 16,
        "Strength": 20,
    }
    phone.check_accessibility()

    phone.tap("Play")
    start_fight(phone, "Guard")
    phone.tap_cards("5S 5S 6S 6S")
    expect_result(phone, "Anna acts first")
    phone.tap("Next: Anna")
    # For a human it is a skill like any other.
    phone.tap("Singing 2")
    phone.tap(starting("Fencing"))
    phone.tap("Always attack with Fencing")
    expect(counting(phone, "Anna")).to_contain_text("Damage 2")
    phone.check_accessibility()
    phone.tap_cards("5S 5S 6S 6S")
    expect_result(phone, "Anna hits Guard for 3")
    phone.tap("Next: Guard")
    phone.tap("End turn")
    expect_drawing(phone, "Anna")
    phone.tap_cards("4S 4S 6S 6S")
    expect_result(phone, "Anna hits Guard for 2")
    phone.tap("End the fight")
    expect_result(phone, "1 Stamina less for Anna and Guard")
    phone.tap("Short rest")
    expect_drawing(phone, "Anna")
    assert (sheet(phone, "Guard")["health"], sheet(phone, "Anna")["stamina"]) == (0, 5)
    # The sabre is still in hand, and has no part in a plain check.
    phone.tap_cards("5S 5S")
    expect_result(phone, "total 8 against 20")


def test_an_attack_in_a_fight_takes_three_taps_and_nothing_is_carried_over(phone):
    anna = {"kind": "character", "character": "anna", "sheet": {"name": "Anna", "skills": {"Brawling": {"value": 7}}}}
    thug = {"kind": "character", "character": "thug", "sheet": {"name": "Thug", "npc": True}}
    draws = {"rex": "KS KS", "anna": "9S 9S", "guard": "3S 3S"}
    fighters = [{"key": key, "character": key, "cards": cards} for key, cards in draws.items()]
    joining = {"kind": "change_fight", "camps": {"thug": "foes"}}
    phone.new_table("ormrin", actions=[*CAST, anna, thug, {"kind": "initiative", "fighters": fighters, "contest": "i"}])
    phone.record(joining)
    phone.tap("Next: Rex")
    expect_drawing(phone, "Thug")
    phone.tap_cards("2S 2S")
    expect_result(phone, "Joining the order: Thug")

    phone.reset_taps()
    phone.tap("Next: Rex")
    token(phone, "Guard").tap()
    phone.tap(starting("Shooting"))
    expect(counting(phone, "Rex")).to_contain_text("Full action takes 2 of 3")
    phone.tap_cards("5S 5S 3S 4S")
    expect_result(phone, "Rex hits Guard for 1: total 19 against 5")
    assert phone.taps == 3 + 4

    phone.tap("Next: Anna")
    expect(phone.page.get_by_text("Tap the target.")).to_be_visible()
    token(phone, "Guard").tap()
    phone.tap_cards("5S 5S")
    phone.tap("Strikes back")
    token(phone, "Thug").tap()
    expect(phone.page.get_by_role("button", name="Defends", pressed=True)).to_be_visible()
    phone.tap_cards("4S 6S")
    expect_result(phone, "A tie")
    expect(phone.page.get_by_role("region", name="Result")).not_to_contain_text("fails")

    # Someone who is down neither draws nor has a turn.
    phone.record({"kind": "adjust", "character": "guard", "counter": "stamina", "amount": -6})
    phone.tap("Next: Thug")
    phone.tap("End turn")
    expect_drawing(phone, "Rex")
    token(phone, "Guard").tap()
    expect(phone.page.get_by_text("Does not resist")).to_be_visible()
    phone.tap_cards("2S 3S")
    expect_result(phone, "total 5 against 0")


def test_a_listed_piece_is_edited_as_any_gear_and_cuts_through_a_door(tablet):
    tablet.new_table("ormrin", actions=CAST[:1])
    for name in ("Attack", "Characters", "Gear or condition", "Edit Cutter"):
        tablet.tap(name)
    tablet.top.get_by_text("Type, efficiency and power").tap()
    tablet.top.get_by_label("Type", exact=True).fill("plasma")
    tablet.top.get_by_role("switch", name="Powered").tap()
    tablet.tap("Draw its efficiency")
    tablet.tap_cards("4S 3S")
    expect_steppers(tablet, "+4", "+2", "0", "0", "1", "7", "7")
    tablet.check_accessibility()
    tablet.tap("Save")
    tablet.tap(starting("Cutter.*plasma 1 · efficiency 7"))
    for name in ("Done", "Draw", "An object", "Add it"):
        tablet.tap(name)
    expect(tablet.page.get_by_text("Does not resist")).to_be_visible()
    tablet.tap_cards("4S 4S")
    expect_result(tablet, "Rex hits Door for 2: total 12 against 10")
    assert next(x for x in stored_entries(tablet) if x["kind"] == "trait")["action"]["draw"] == {"cards": ["4S", "3S"]}
    assert (sheet(tablet, "Rex")["traits"]["gear-0"]["left"], sheet(tablet, "Door")["health"]) == (6, 1)


def test_a_card_that_is_put_back_is_photographed_again(phone):
    phone.new_table("ormrin")
    for _ in range(2):
        show(phone, "KH")
        phone.tap("Use 1 card")
    expect_result(phone, "Total success")


def test_a_face_card_in_a_tight_draw_is_drawn_again_or_overruled(devices):
    small = devices("small")
    small.allow_errors("422")
    small.new_table("ormrin", actions=CAST)
    small.tap("Rex")
    efforts = small.page.get_by_role("group", name="Effort").get_by_role("button")
    expect(efforts).to_have_count(4)
    assert efforts.first.bounding_box()["y"] == efforts.last.bounding_box()["y"]
    assert efforts.evaluate_all("all => all.every(each => each.scrollWidth <= each.clientWidth)")
    small.tap_cards("4S JS")
    expect(small.page.get_by_role("alert")).to_contain_text("put it back and redraw")
    small.check_accessibility()
    small.tap("Overrule")
    expect_result(small, "total 15 against 20")
    small.tap("New check")
    small.tap("Opposed")
    small.tap_cards("QS 4S 5S 5S")
    expect(small.page.get_by_role("alert")).to_contain_text("put it back and redraw")
    small.tap_cards("7S")
    expect_result(small, "total 11 against 8")


def test_an_attack_fits_the_smallest_phone_and_is_drawn_by_keyboard(devices):
    small = devices("small")
    fighters = [{"key": key, "character": key, "cards": "5S 5S"} for key in ("rex", "guard")]
    small.new_table("ormrin", actions=[*CAST, {"kind": "initiative", "contest": "i", "fighters": fighters}])
    page = small.page
    page.get_by_role("button", name="Next: Rex").press("Enter")
    expect_drawing(small, "Rex")
    last_row, pad = page.get_by_role("button", name="More").bounding_box(), page.locator(".pad-area").bounding_box()
    assert last_row["y"] + last_row["height"] <= pad["y"]
    assert pad["y"] + pad["height"] <= page.viewport_size["height"]
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    last_row, pad = page.get_by_role("button", name="More").bounding_box(), page.locator(".pad-area").bounding_box()
    assert last_row["y"] + last_row["height"] <= pad["y"]

    page.get_by_role("button", name="Skip to the pad").press("Enter")
    expect(page.get_by_role("button", name="Ace of spades")).to_be_focused()
    page.keyboard.type("109a3")
    expect_result(small, "Rex hits Guard for 1: total 19 against 2")


def test_effort_is_not_spent_again_unasked_and_a_die_is_corrected_in_two_taps(phone):
    phone.new_table("ormrin", actions=[*CAST, {"kind": "settings", "house_rules": {"method": "dice"}}])
    phone.tap("Rex")
    phone.tap(starting("Strength"))
    phone.tap_cards("1 2 3")
    expect_result(phone, "total 17")
    phone.tap("Again")
    phone.tap_cards("1 2 4")
    expect_result(phone, "total 10")
    phone.tap("Change Die showing 4")
    phone.tap_cards("6")
    expect_result(phone, "total 12")
    assert sheet(phone, "Rex")["strength_effort"] == 2


def test_a_checks_set_up_is_corrected_after_it_was_drawn_in_turns(tablet):
    opening = {"kind": "check", "contest": "c", "a": {"character": "rex", "skill": "Shooting", "cards": "5S 5S"}}
    closing = {"kind": "check", "contest": "c", "b": {"cards": "9S 9S"}}
    tablet.new_table("ormrin", actions=[*CAST, opening | {"b": {"character": "guard"}}, closing])
    expect_result(tablet, "Rex wins by 3")
    tablet.tap("Correct")
    tablet.top.get_by_text("Who drew, and what they added").tap()
    tablet.tap(starting("Shooting"))
    tablet.tap("Save")
    expect_result(tablet, "Guard wins by 6")

    attack = {"a": {"character": "rex", "cards": "5S 5S"}, "b": {"name": "Dummy", "resists": False}, "harm": "a"}
    tablet.record({"kind": "check", "contest": "d", **attack})
    expect_result(tablet, "total 10 against 0")
    before = sheet(tablet, "Rex")
    tablet.tap("Correct")
    tablet.top.get_by_text("Who drew, and what they added").tap()
    for damage in (2, 0, 2):
        tablet.tap(starting("Cutter"))
        expect(tablet.top.get_by_role("group", name="What counts for Rex")).to_contain_text(f"Damage {damage}")
    tablet.tap("Save")
    expect_result(tablet, "Rex hits Dummy for 3: total 14 against 0")
    assert sheet(tablet, "Rex") == before


def test_the_gm_calls_and_a_player_draws_on_their_own_phone(tablet, phone):
    tablet.new_table("ormrin", actions=CAST)
    phone.join(tablet, "Pat", "rex")
    expect_drawing(phone, "Rex")
    expect(phone.page.get_by_role("button", name="Fight")).to_have_count(0)

    # Somebody else's check takes neither the pad nor what was set up on it.
    phone.tap(starting("Strength"))
    tablet.record({"kind": "check", "contest": "aside", "a": {"character": "guard"}})
    tablet.tap("Later")
    expect(tablet.page.get_by_role("group", name="Open contests")).to_contain_text("waits for Guard")
    tablet.tap_cards("KS 7S")
    phone.tap(starting("Player fails by 2"))
    expect_result(phone, "Player fails by 2")
    phone.tap("Close")
    expect(phone.page.get_by_role("group", name="Open contests")).to_have_count(0)
    tablet.record({"kind": "abandon", "contest": "aside"})
    phone.tap_cards("7S 7S")
    expect_result(tablet, "Rex succeeds by 2")
    tablet.tap("New check")

    phone.tap("Characters")
    start_fight(tablet, "Guard")
    tablet.tap("Ask the players to draw")
    phone.tap("The table waits for your draw")
    expect(phone.page.get_by_text("Initiative", exact=True)).to_be_visible()
    phone.tap_cards("KS 2S")
    expect(tablet.page.get_by_role("img", name="King of spades")).to_be_visible()
    tablet.tap_cards("5S 5S")
    tablet.tap("Next: Rex")
    tablet.tap("Ask Rex to draw")

    expect(phone.page.get_by_text("Rex attacks Guard")).to_be_visible()
    phone.tap("More")
    expect(phone.page.get_by_role("button", name=starting("Situation"))).to_be_disabled()
    phone.tap("Draw")
    phone.tap(starting("Sing"))
    phone.tap(starting("Cutter"))
    tablet.tap("Strikes back")
    tablet.check_accessibility()
    tablet.tap_cards("3S 4S")
    expect(phone.page.get_by_role("img", name="4 of spades")).to_be_visible()
    phone.check_accessibility()
    phone.tap_cards("8S 8S")
    for device in (phone, tablet):
        expect_result(device, "Rex hits Guard for 4")
    tablet.tap("Let 1 song work on Guard")
    expect(tablet.page.get_by_role("button", name="Let 1 song work on Guard")).to_have_count(0)
    assert sheet(tablet, "Guard")["traits"]["childlike"]["on"]

    # Every device marks the same fighter as the one who acts.
    tablet.tap("Next: Guard")
    tablet.tap_cards("6S 7S")
    tablet.tap("Ask Rex to draw")
    for device in (phone, tablet):
        expect(token(device, "Guard")).to_contain_text("Acts")
    expect(phone.page.get_by_role("img", name="7 of spades")).to_be_visible()

    phone.tap_cards("9S 9S")
    expect_result(tablet, "Rex wins")
    for name in ("Other", "Draw initiative again", "Ask the players to draw"):
        tablet.tap(name)
    expect_drawing(phone, "Rex")
    tablet.tap("Call it off")
    tablet.record({"kind": "settings", "veil": True})
    tablet.record({"kind": "end_fight"})
    expect(phone.page.get_by_role("button", name="Short rest")).to_be_visible()


def test_a_tie_for_initiative_asks_for_second_draws(phone):
    twins = [{"kind": "character", "character": name, "sheet": {"name": name}} for name in ("Al", "Bo")]
    phone.new_table("ormrin", actions=twins)
    start_fight(phone)
    phone.tap_cards("5S 5S 4S 6S")
    expect(phone.page.get_by_text("A tie: draw again")).to_be_visible()
    phone.tap_cards("2S 2S")
    expect_drawing(phone, "Bo")
    phone.tap_cards("3S 3S")
    expect_result(phone, "Bo acts first")


def test_experience_becomes_levels_and_points_are_spent_on_the_sheet(tablet):
    tablet.new_table("ormrin", actions=[*CAST, {"kind": "award", "source": "learning", "amount": 7}])
    tablet.tap("Characters")
    tablet.tap("Experience")
    tablet.tap("Award")
    expect(tablet.top).to_contain_text("Rex reaches level 1, with 5 more skill points.")
    tablet.tap("Done")
    tablet.tap("Grow")
    tablet.tap("Shooting: more")
    tablet.tap("Shooting: more")
    tablet.tap("Spend 2 points")
    expect(tablet.top.get_by_text("3 skill points", exact=True)).to_be_visible()
    tablet.record({"kind": "character", "character": "rex", "sheet": {"free_subordinates": 1}})
    expect(tablet.top.get_by_text("Subordinates (1 owed)")).to_be_visible()
    expect(tablet.top.get_by_role("group", name="Perks")).to_be_hidden()
    tablet.check_accessibility()
    tablet.tap("Take Subordinates")
    expect(tablet.top.get_by_text("1 owed")).to_be_hidden()
    tablet.tap("Close")
    tablet.page.get_by_role("article", name="Rex").get_by_role("button", name="Edit").tap()
    tablet.top.get_by_text("Money and experience").tap()
    tablet.top.get_by_label("EE", exact=True).fill("42")
    tablet.record({"kind": "adjust", "character": "rex", "counter": "health", "amount": -1})
    tablet.tap("Save")
    expect(tablet.page.get_by_text("42 EE")).to_be_visible()
    assert (sheet(tablet, "Rex")["skills"]["Shooting"]["value"], sheet(tablet, "Rex")["health"]) == (11, 8)

    tablet.tap("Write a sheet")
    tablet.top.get_by_label("Name").fill("Ogre")
    tablet.top.get_by_text("Health, Stamina and armour").tap()
    tablet.top.get_by_label("Full Health").fill("12")
    tablet.tap("Save")
    expect(tablet.page.get_by_role("img", name="Health: 12 of 12")).to_be_visible()


def test_health_follows_its_taps_while_the_server_is_away(phone):
    phone.allow_errors(UNREACHABLE)
    phone.new_table("ormrin", actions=CAST[:1])
    phone.tap("Characters")
    expect(stepper(phone, "Health")).to_have_value("9")
    phone.context.set_offline(True)
    for health in ("8", "7"):
        phone.tap("Health: less")
        expect(stepper(phone, "Health")).to_have_value(health)
