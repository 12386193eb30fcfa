"""C22 in a browser: checks and their follow-ups, a fight, decks, and play on several phones."""

import re

import pytest
from playwright.sync_api import expect

from companion.rules.games.c22.decks import BALANCED_START
from tests.browser.seating import UNREACHABLE

SKILLS = [
    {"name": "Stealth", "color": "black", "bonus": 2},
    {"name": "Cunning", "color": "black", "bonus": 2, "symbols": "fJQK"},
]
ANN = {
    "kind": "character",
    "character": "ann",
    "sheet": {"name": "Ann", "max_health": 10, "skills": SKILLS},
    "cards": [*BALANCED_START, "JS", "JH", "QD", "KC"],
}
BO = {"kind": "character", "character": "bo", "sheet": {"name": "Bo", "skills": [{"name": "Might", "color": "red"}]}}
ORC = {"kind": "character", "character": "orc", "sheet": {"name": "Orc", "dealer": True, "max_health": 9}}


def starting(words):
    return re.compile(f"^{re.escape(words)}")


def headline(device):
    return device.page.locator(".headline")


def drawing(device, name):
    expect(device.page.locator(".hand.active .hand-head strong")).to_contain_text(name)


def counts(device, name):
    return device.page.get_by_role("group", name=f"What counts for {name}")


def token(device, name):
    return device.page.locator(".token", has_text=name)


def choose(device, group, option):
    device.top.get_by_role("group", name=group, exact=True).get_by_role("button", name=starting(option)).tap()


def fits(device, *also):
    """The pad's last row is clear of its tools, with what the draw is for in view."""
    for locator in (device.page.locator(".hand"), device.page.locator('[data-key="KD"]'), *also):
        expect(locator).to_be_in_viewport(ratio=1)
    key, tools = (device.page.locator(part).bounding_box() for part in ('[data-key="KD"]', ".pad-area > .tools"))
    assert key["y"] + key["height"] <= tools["y"] + 1


def fill(device, **fields):
    for label, value in fields.items():
        device.top.get_by_label(starting(label.replace("_", " "))).fill(str(value))


def test_a_first_check_needs_no_sheet_and_takes_its_skill_afterwards(phone):
    phone.new_table("c22")
    phone.check_accessibility()
    phone.tap_cards("6C")
    expect(headline(phone)).to_contain_text("7 with a black skill, 5 with a red one")
    assert phone.taps == 1
    phone.tap("Red")
    expect(headline(phone)).to_have_text("Guest gets 5")
    phone.tap("+3")
    expect(headline(phone)).to_have_text("Guest gets 8")
    phone.tap("No target")
    phone.tap("8")
    choose(phone, "The Dealer calls the tie", "Success")
    expect(headline(phone)).to_have_text("Guest succeeds: 8 against 8")
    phone.check_accessibility()


def test_a_check_with_a_skill_on_the_sheet_takes_two_taps_and_one_a_card(phone):
    phone.new_table("c22", actions=[ANN, BO])
    phone.tap("No target")
    phone.tap("8")
    for who, skill, cards, said in [
        ("Bo", "Might", "8H", "Bo succeeds at Might: 9 against 8"),
        ("Ann", "Cunning", "JS 5H", "Ann gets 9 at Cunning"),
    ]:
        phone.reset_taps()
        phone.tap(starting(who))
        phone.tap(starting(skill))
        phone.tap_cards(cards)
        expect(headline(phone)).to_have_text(said)
        assert phone.taps == 2 + len(cards.split())


def test_again_repeats_what_is_shown_and_a_new_check_starts_clean(phone):
    doom = {"kind": "counter", "counter": "doom", "changes": {"name": "Doom", "value": 1, "most": 2}}
    old = {"kind": "check", "a": {"character": "ann", "skill": "Stealth", "modifier": -2, "cards": "2C"}, "target": 7}
    phone.new_table("c22", actions=[ANN, doom, old])
    phone.tap("Doom: more")
    expect(phone.page.get_by_role("button", name="Doom: more")).to_be_disabled()
    for name in ("Characters", "Gear or condition", "Something else", "Bonus: more", "Stealth"):
        phone.tap(name)
    fill(phone, Name="Cloak", Or_with_another_skill="Hiding")
    for name in ("Add", "Save"):
        phone.tap(name)
    expect(phone.top.get_by_role("button", name="Cloak bonus +1 · with Stealth, Hiding")).to_have_count(1)
    phone.tap("Done")
    phone.tap("Play")
    phone.tap("Again")
    expect(counts(phone, "Ann")).to_have_text("Stealth black, +2 Modifier −2 Cloak bonus +1")
    phone.tap_cards("6C")
    expect(headline(phone)).to_have_text("Ann succeeds at Stealth: 8 against 7")
    phone.tap("New check")
    phone.tap_cards("6S")
    expect(headline(phone)).to_have_text(starting("Ann draws 6"))
    expect(headline(phone)).to_contain_text(re.compile("7 with a black skill, 5 with a red one$"))


def test_a_half_entered_hand_survives_a_change_of_character_and_a_reload(phone):
    phone.new_table("c22", actions=[ANN, BO])
    phone.tap(starting("Stealth"))
    phone.tap_cards("JS")
    phone.tap("Bo")
    phone.page.reload()
    phone.tap(starting("Ann"))
    phone.tap_cards("5H")
    expect(headline(phone)).to_have_text("Ann gets 8 at Stealth")


def test_face_cards_looks_and_upgrades_follow_the_result(phone):
    phone.new_table("c22", actions=[ANN])
    phone.tap(starting("Cunning"))
    phone.tap_cards("JS KC BJ")
    steps = phone.page.locator(".instructions li")
    expect(steps).to_have_text([starting(word) for word in ("Discard", "Make a Card Upgrade", "Shuffle", "For K")])
    choose(phone, "Jack of spades", "Store")
    expect(steps.first).to_contain_text("Store J")
    phone.check_accessibility()
    phone.tap("Upgrade a card")
    phone.tap("Upgrade 8 of hearts")
    phone.tap(starting("9 of spades"))
    expect(phone.page.locator(".result .notice")).to_contain_text("before the shuffle. Take 8")
    phone.tap(starting("Record the K"))
    phone.tap_cards("2H 4H")
    choose(phone, "2 of hearts", "Sent under")
    phone.tap("Record")
    expect(phone.page.locator(".c22-reward")).to_have_count(0)
    deck = phone.state()["decks"]["ann"]
    assert (deck["top"], deck["bottom"], deck["places"]["stored"]) == (["4H"], ["BJ", "2H"], ["JS"])
    assert "9S" in deck["places"]["draw"]
    phone.page.get_by_role("button", name="Again").press("Enter")
    expect(phone.page.locator(".pad :focus")).to_have_count(1)
    expect(phone.page.get_by_role("group", name="On top").get_by_role("img")).to_have_accessible_name("4 of hearts")
    phone.tap_cards("4H")
    expect(headline(phone)).to_have_text("Ann gets 5 at Cunning")
    choose(phone, "Use a stored card", "J")
    expect(headline(phone)).to_have_text("Ann gets 8 at Cunning")


def test_storing_a_fourth_card_asks_which_makes_way(phone):
    stored = {"kind": "move", "deck": "ann", "cards": "JS JH QD", "source": "draw", "to": "stored"}
    phone.new_table("c22", actions=[ANN, stored])
    phone.tap_cards("KC 5H")
    choose(phone, "King of clubs", "Store")
    phone.tap("Swap out Jack of hearts")
    expect(phone.page.locator(".instructions")).to_contain_text("Store K")
    assert phone.state()["decks"]["ann"]["places"]["stored"] == ["JS", "QD", "KC"]


def test_a_character_is_made_and_fights_an_encounter(tablet):
    tablet.new_table("c22")
    tablet.tap("Add a character")
    fill(tablet, Name="Ann", Full_Health=10, Avoidance=5)
    tablet.tap("Add item")
    fill(tablet, Name="Sword", Attack_value=7)
    tablet.tap("Add")
    tablet.tap("Add maneuver")
    fill(tablet, Name="Trip", And_a_number=5)
    choose(tablet, "The better effect needs", "spades")
    tablet.check_accessibility()
    tablet.tap("Add")
    tablet.tap("Add to the table")
    expect(tablet.top).to_contain_text("the 2, 4, 5, 6 and 8 of each suit")
    tablet.tap("Ready")
    tablet.record(ORC | {"sheet": ORC["sheet"] | {"max_health": 8, "armor": 2, "avoidance": 5}})
    # This choice is for a check, and must not make one of Ann's initiative card.
    tablet.tap("Red")
    tablet.tap("Fight")
    choose(tablet, "Orc", "Foe")
    tablet.tap("Start the fight")
    tablet.reset_taps()
    for name, card in (("Ann", "2S"), ("Orc", "9H")):
        expect(tablet.page.locator(".hand-head")).to_contain_text(re.compile(f"{name}.*Initiative", re.DOTALL))
        tablet.tap_cards(card)
    assert tablet.taps == 2
    tablet.tap(starting("Trip"))
    expect(counts(tablet, "Orc")).to_have_text(re.compile("Avoidance 5.*Armor 2"))
    tablet.check_accessibility()
    for card, has_second_slot in (("8S", True), ("6H", False)):
        expect(tablet.page.locator(".c22-two-due")).to_have_count(int(has_second_slot))
        tablet.tap_cards(card)
    expect(headline(tablet)).to_have_text("Ann hits Orc for 5 (Accuracy 6); Trip has its better effect")
    choose(tablet, "Which card goes to the weapon", "8")
    expect(headline(tablet)).to_contain_text("(Accuracy 8); Trip has its plain effect")
    tablet.check_accessibility()
    tablet.tap("Next: Orc")
    tablet.tap_cards("3C 5D")
    expect(headline(tablet)).to_contain_text("Orc grazes Ann for half damage")
    expect(tablet.page.locator(".verdict")).to_have_text("grazes")
    choose(tablet, "Attack value", "5")
    expect(tablet.page.locator(".explanation")).to_contain_text("Ann’s Health goes from 10 to 7")
    tablet.reset_taps()
    tablet.tap("Next: Ann")
    tablet.tap_cards("4H 5C")
    expect(tablet.page.locator(".explanation")).to_contain_text("Orc is unconscious")
    assert tablet.taps == 1 + 2
    tablet.tap("Manage the fight")
    tablet.tap("End the fight")
    tablet.tap("New check")
    expect(tablet.page.locator(".hand-head")).to_contain_text("Check")


def test_the_rats_avoidance_is_not_the_dragons_and_poison_takes_three_taps(phone):
    foes = [ORC | {"character": name.lower(), "sheet": ORC["sheet"] | {"name": name}} for name in ("Rat", "Dragon")]
    ann = ANN | {"sheet": ANN["sheet"] | {"items": [{"name": "Axe", "value": 2}]}}
    stored = {"kind": "move", "deck": "ann", "cards": "JS JH QD", "source": "draw", "to": "stored"}
    order = {"ann": "2S", "rat": "3C", "dragon": "3H"}
    drawn = [{"kind": "initiative", "a": {"character": who, "cards": card}} for who, card in order.items()]
    phone.new_table("c22", actions=[ann, *foes, stored, *drawn])

    def next_round():
        for who in ("rat", "dragon"):
            phone.record({"kind": "end_turn", "character": who})
        expect(token(phone, "Ann")).to_contain_text("Turn")

    token(phone, "Rat").tap()
    phone.tap_cards("8H 2H")
    assert phone.taps == 1 + 2
    choose(phone, "Their Avoidance", "3")
    expect(phone.page.locator(".lead")).to_have_text("Rat has 7 Health")
    next_round()
    phone.tap("Next: Ann")
    phone.tap("As before")
    expect(counts(phone, "Rat")).to_contain_text("Avoidance 3")
    fits(phone, phone.page.get_by_role("group", name="Stored"), token(phone, "Dragon"), counts(phone, "Rat"))
    token(phone, "Dragon").tap()
    phone.tap_cards("8S 2C")
    expect(headline(phone)).to_have_text("Ann attacks Dragon with Accuracy 8")
    choose(phone, "Their Avoidance", "12+")
    phone.tap("Number: more")
    phone.tap("Use this number")
    expect(headline(phone)).to_contain_text("grazes Dragon")
    expect(phone.page.locator(".explanation")).to_contain_text("Avoidance 13")
    choose(phone, "Opponent", "at Rat")
    expect(headline(phone)).to_have_text("Ann attacks Rat with Accuracy 8")

    def poisons(shown, is_on, *taps):
        phone.reset_taps()
        for name in taps:
            phone.tap(name)
        expect(phone.page.locator("dialog[open]")).to_have_count(0)
        expect(shown.get_by_text("Poisoned")).to_have_count(is_on)
        assert phone.taps <= 3

    for is_on in (1, 0):
        poisons(token(phone, "Ann"), is_on, "Gear and conditions of Ann", starting("Poisoned"), "Done")
    phone.tap("Characters")
    tile = phone.page.get_by_role("article", name="Ann")
    phone.reset_taps()
    tile.get_by_role("button", name="Gear or condition").tap()
    phone.tap(starting("Poisoned"))
    phone.check_accessibility()
    phone.tap("Done")
    expect(tile.get_by_role("button", name="Poisoned")).to_have_attribute("aria-pressed", "true")
    assert phone.taps == 3
    poisons(tile, 0, starting("Poisoned"))


def test_the_dealer_adds_removes_and_returns_cards_and_draws_events(tablet):
    tablet.new_table("c22", actions=[ORC | {"sheet": ORC["sheet"] | {"offstage": True}}])
    drawing(tablet, "Guest")
    expect(token(tablet, "Orc")).to_have_count(0)
    tablet.record(ANN)
    tablet.tap("Draw an event")
    tablet.tap_cards("QH")
    expect(headline(tablet)).to_contain_text("An event: Q")
    tablet.tap("Decks")
    tablet.tap(starting("Ann’s deck"))
    for opener, cards, verb in [
        ("Add cards", "AS", "Shuffle in 1 card"),
        ("Remove for now", "8S 8C", "Remove 2 cards"),
        ("Return removed", "8C", "Return 1 card"),
        ("Edit its 27 cards", "2H 10D", "Save these 27 cards"),
    ]:
        tablet.tap(opener)
        tablet.tap_cards(cards)
        tablet.tap(verb)
        expect(tablet.page.locator("dialog[open]")).to_have_count(0)
    tablet.check_accessibility()
    places = tablet.state()["decks"]["ann"]["places"]
    assert places["removed"] == ["8C"]
    assert {"AS", "8S", "10D", "2H"} & set(places["draw"]) == {"AS", "8S", "10D"}


def test_a_sheet_takes_damage_a_level_and_an_owed_upgrade(devices):
    small = devices("small")
    small.new_table("c22", actions=[ANN])
    fits(small, token(small, "Ann"))
    small.check_accessibility()
    small.tap_cards("6C")
    small.tap("Characters")
    small.tap("Health")
    small.tap("4")
    small.tap("Take 4 damage")
    small.tap("Level up")
    small.tap("1 Card Upgrade owed")
    small.tap("Add a Jack")
    small.tap(starting("Jack of clubs"))
    small.tap("Edit")
    fill(small, Armor=2)
    small.check_accessibility()
    small.tap("Save")
    expect(small.page.locator(".stats")).to_contain_text("2")
    small.check_accessibility()
    sheet = small.state()["characters"]["ann"]
    assert (sheet["health"], sheet["level"], sheet["upgrades"], sheet["armor"]) == (6, 2, 0, 2)
    small.tap("Play")
    expect(headline(small)).to_contain_text("Ann draws 6")
    expect(small.page.locator(".c22-choices")).not_to_contain_text("Add J")


def test_a_hand_drawn_offline_is_kept_and_scored_when_the_network_is_back(phone):
    phone.new_table("c22", actions=[ANN])
    phone.allow_errors("ERR_INTERNET_DISCONNECTED", "ERR_NETWORK_CHANGED")
    phone.tap(starting("Stealth"))
    phone.context.set_offline(True)
    phone.tap_cards("JS 5H")
    expect(headline(phone)).to_have_text("Recorded, not yet scored")
    phone.context.set_offline(False)
    expect(headline(phone)).to_have_text("Ann gets 8 at Stealth")


@pytest.fixture
def table_of_two(tablet, phone):
    tablet.new_table("c22", actions=[ANN, BO, ORC])
    phone.join(tablet, "Player", "ann")
    drawing(tablet, "Bo")
    return tablet, phone


def test_the_dealers_call_comes_up_on_the_players_phone(table_of_two):
    dealer, player = table_of_two
    expect(player.page.get_by_role("button", name="Dealer's tools")).to_have_count(0)
    player.tap("Decks")
    dealer.tap("Call for a check")
    for name in ("Ann", "Stealth", "8", "Call for it"):
        dealer.tap(name)
    player.tap("The table waits for your draw")
    expect(player.page.locator(".call-bar")).to_contain_text("Stealth against 8: the Dealer calls")
    expect(dealer.page.get_by_role("group", name="Open checks")).to_contain_text("Waiting for Ann")
    player.check_accessibility()
    player.tap_cards("6C")
    expect(headline(player)).to_have_text("Ann succeeds at Stealth: 9 against 8")
    expect(dealer.page.locator(".news-line")).to_contain_text("Ann succeeds at Stealth")

    player.tap("Again")
    player.tap_cards("5C")
    expect(headline(player)).to_have_text("Ann ties at Stealth: 8 against 8")
    player.tap("Again")
    player.tap_cards("2C")
    news = ["Ann ties at Stealth.*Call it", "Ann fails", "Ann succeeds"]
    expect(dealer.page.locator(".news-line")).to_have_text([re.compile(line, re.DOTALL) for line in news])
    dealer.tap(starting("Ann ties"))
    choose(dealer, "The Dealer calls the tie", "Failure")
    expect(headline(dealer)).to_have_text("Ann fails at Stealth: 8 against 8")


def test_a_call_and_a_fight_fit_the_smallest_phone_and_names_stay_text(tablet, devices):
    small, name = devices("small"), '<b>"Zoë"</b> 🐉 ليلى'
    ann = ANN | {"sheet": ANN["sheet"] | {"name": name, "items": [{"name": "<i>Axe", "value": 5}]}}
    tablet.new_table("c22", actions=[ann, ORC])
    small.join(tablet, "Player", "ann")

    def button(words):
        return small.page.get_by_role("button", name=starting(words))

    fits(small, button("No target"))
    small.tap_cards("QD KC 5H")
    expect(headline(small)).to_contain_text('<b>"Zoë"</b> 🐉')
    button("Rules").scroll_into_view_if_needed()
    tablet.record({"kind": "check", "contest": "c", "a": {"character": "ann", "skill": "Cunning"}, "target": 8})
    fits(small, button("Later"), button("Cunning"))
    tablet.page.get_by_role("button", name=starting("Call off")).press("Enter")
    expect(tablet.page.locator("main :focus")).to_have_count(1)

    tablet.record({"kind": "start_encounter", "characters": ["ann", "orc"]})
    tablet.record({"kind": "initiative", "a": {"character": "orc", "cards": "3H"}})
    expect(small.page.locator(".hand-head")).to_contain_text("Initiative")
    small.tap_cards("8S")
    fits(small, button("End turn"), button("Cast"))
    expect(button("Orc").get_by_role("img", name="Health: 100%")).to_have_count(1)
    small.check_accessibility()
    small.tap("Cast or check")
    small.tap_cards("6C")
    small.tap("End turn")
    tablet.tap("Next: Orc")
    expect(button("End turn")).to_have_count(0)
    expect(small.page.get_by_text("Orc’s turn")).to_be_in_viewport()
    tablet.tap("End turn")
    expect(small.page.locator(".hand-head")).to_contain_text("Your turn")
    small.tap_cards("8H 2H")
    choose(small, "Their Avoidance", "7")
    expect(small.page.locator(".explanation")).to_contain_text(re.compile("to <i>Axe.*Orc loses 5 Health", re.DOTALL))
    expect(small.page.locator(".lead")).to_have_text("Orc is hurt")


def test_an_opposed_check_passes_from_the_players_phone_to_the_dealer(table_of_two):
    dealer, player = table_of_two
    player.tap(starting("Set up Ann"))
    # The page under the sheet has a Stealth button too.
    expect(player.page.get_by_role("dialog", name="Ann")).to_be_visible()
    player.tap(starting("Stealth"))
    player.tap("Orc")
    player.tap("Draw")
    expect(player.page.locator(".c22-counts > .tag")).to_have_text("Against Orc")
    player.tap_cards("6C")
    drawing(dealer, "Orc")
    dealer.tap("Red")
    dealer.tap_cards("9H")
    for device in table_of_two:
        expect(headline(device)).to_have_text("Orc beats Ann: 10 against 9")


def test_a_turn_among_many_fits_a_small_phone_and_taps_show_while_the_server_is_away(devices):
    phone = devices((360, 640))
    phone.allow_errors(UNREACHABLE)
    more = {"counters": {"arrows": {"name": "Arrows", "value": 5}}, "items": [{"name": "Longbow", "value": 6}]}
    more["traits"] = {"aim": {"name": "Steady hand of the hunter", "damage": 1, "on": False}}
    sheet = ORC["sheet"] | {"armor": 2, "avoidance": 5}
    orcs = [ORC | {"character": f"orc{number}", "sheet": sheet | {"name": f"Orc {number}"}} for number in (1, 2, 3)]
    order = {"ann": "2S", "orc1": "7H", "orc2": "6H", "orc3": "5H"}
    drawn = [{"kind": "initiative", "a": {"character": who, "cards": card}} for who, card in order.items()]
    phone.new_table("c22", actions=[ANN | {"sheet": ANN["sheet"] | more}, *orcs, *drawn])
    # Unlike a tap, this does not scroll to the token.
    token(phone, "Orc 3").dispatch_event("click")
    expect(counts(phone, "Orc 3")).to_contain_text("Armor 2")
    expect(token(phone, "Orc 3")).to_be_in_viewport(ratio=0.9)
    phone.check_accessibility()

    phone.tap("Gear and conditions of Ann")
    expect(phone.top).to_contain_text("Arrows 5")
    phone.context.set_offline(True)
    for name in (starting("Steady hand"), starting("Prone"), *["Arrows: less"] * 3):
        phone.tap(name)
    expect(phone.top).to_contain_text("Arrows 2")
    expect(phone.top.get_by_role("button", pressed=True)).to_contain_text(["Prone", "Steady hand"])
    phone.tap("Done")
    phone.tap(starting("Undo"))
    phone.tap("Gear and conditions of Ann")
    expect(phone.top).to_contain_text("Arrows 3")
    phone.tap("Done")
    expect(counts(phone, "Ann")).to_contain_text("Steady hand")
    phone.page.evaluate("scrollTo(0, 0)")
    key, tabs = (phone.page.locator(part).bounding_box() for part in ('[data-key="KD"]', ".tabs"))
    assert key["y"] + key["height"] <= min(640, tabs["y"])

    phone.context.set_offline(False)
    phone.tap_cards("8S 6H")
    expect(headline(phone)).to_contain_text("Ann hits Orc 3 for 5")
    assert phone.state()["characters"]["ann"]["counters"]["arrows"]["value"] == 3
    expect(phone.page.locator(".token-flag")).to_have_text(["Turn"])


def test_a_card_that_has_been_upgraded_keeps_its_choice(phone):
    phone.new_table("c22", actions=[ANN])
    phone.tap(starting("Cunning"))
    phone.tap_cards("JS BJ")
    expect(phone.page.locator(".c22-reward")).to_be_visible()
    phone.record({"kind": "upgrade", "deck": "ann", "old": "JS", "new": "QS", "in_clean_up": True})
    expect(phone.page.locator(".result .notice")).to_contain_text("Upgrade recorded")
    choose(phone, "Jack of spades", "Store")
    expect(phone.page.get_by_text("has been upgraded since")).to_be_visible()
    assert phone.state()["decks"]["ann"]["places"]["stored"] == []
