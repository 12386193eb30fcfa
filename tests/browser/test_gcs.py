"""The Generic Card System's screen."""

import re

from playwright.sync_api import expect

from tests.browser.seating import expect_hand


def character(name, abilities, skills, life):
    ranks = dict(zip(("Power", "Nimbleness", "Charm", "Smarts"), abilities, strict=True))
    sheet = {"name": name, "abilities": ranks, "skills": skills, "life": life}
    return {"kind": "character", "character": name.lower(), "sheet": sheet}


GROG = character("Grog", (2, 2, 2, 2), {"Armed Combat": 1}, 20)
MIRA = character("Mira", (1, 2, 2, 3), {"Fire": 1, "Create": 1, "Control": 1}, 15)
ORC = character("Orc", (1, 2, 2, 3), {}, 12)


def choose(device, section, *names):
    for name in names:
        region = device.top.get_by_role("region", name=section, exact=True)
        region.get_by_role("button", name=re.compile(f"^{name}")).tap()


def result(device):
    """The result alone, without a sheet over it that previews another."""
    return device.page.locator(".result-paper")


def life(device):
    return {sheet["name"]: sheet["life"] for sheet in device.state()["characters"].values()}


def test_a_character_is_made_fights_and_grows(phone):
    phone.new_table()
    phone.tap("Characters")
    phone.tap("New opponents")
    phone.page.get_by_label("Name", exact=True).fill("Orc")
    phone.top.get_by_role("switch", name="Offstage").tap()
    phone.tap("Create")
    expect(phone.page.get_by_role("article", name="Orc")).to_contain_text("GM's")
    phone.tap("New character")
    phone.page.get_by_label("Name", exact=True).fill("Pip")
    phone.tap("Next")
    phone.tap("Power: more")
    expect(phone.top).to_contain_text("1 point over")
    phone.tap("Charm: less")
    phone.tap("Next")
    phone.tap("Armed Combat")
    expect(phone.top).to_contain_text("9 points left")
    phone.tap("Next")
    phone.tap_cards("KC RJ AD 6C")
    pip = phone.page.get_by_role("article", name="Pip")
    expect(pip).to_contain_text("of 20")

    pip.get_by_role("button", name="Draw").tap()
    phone.tap(re.compile("^Set up Pip"))
    choose(phone, "Who acts", "Armed Combat")
    choose(phone, "Against", "Orc")
    phone.check_accessibility()
    phone.tap("Draw")
    expect_hand(phone, "Pip", 4)
    phone.tap_cards("KH 2H 2S 3S 2C 4S")
    expect(result(phone)).to_contain_text("Pip hits for 9")
    phone.reset_taps()
    phone.tap("Again")
    phone.tap_cards("5H 3H 5C 3C 2D KD")
    expect(result(phone)).to_contain_text("Orc is down")
    assert (phone.taps, life(phone)) == (1 + 6, {"Orc": -3, "Pip": 13})

    phone.tap("Characters")
    pip.get_by_role("button", name="Edit").tap()
    phone.tap("Armed Combat: more")
    phone.tap("Save")
    expect(phone.page.locator("button.undo")).to_contain_text("Pip raises Armed Combat to 2")
    for name in ("Life points: more", "To full", "Apply +7"):
        pip.get_by_role("button", name=name).tap()
    expect(phone.page.locator("button.undo")).to_contain_text("Pip is back to full life")
    assert life(phone)["Pip"] == 20


def test_a_correction_that_changes_damage_asks_what_happened(phone):
    fight = {"kind": "contest", "contest": "one", "a": {"cards": ["KH"]}, "b": {"character": "orc", "cards": ["9S"]}}
    phone.new_table(actions=[ORC, fight])
    phone.tap("Change King of hearts")
    phone.tap_cards("10H")
    phone.tap("As first recorded Orc lost 4 life")
    expect(result(phone)).to_contain_text("Player hits for 1")
    assert (phone.taps, life(phone)) == (3, {"Orc": 8})


def test_a_short_hand_says_what_to_draw_and_takes_the_card_or_the_gms_word(tablet):
    tablet.allow_errors("422.*/entries")
    tablet.new_table(actions=[GROG])
    choose(tablet, "Who acts", "Grog")
    choose(tablet, "Against", "1$")
    expect_hand(tablet, "Grog", 2)
    tablet.tap_cards("KH")
    tablet.tap("Done")
    tablet.tap_cards("9S")
    expect(tablet.page.get_by_role("alert")).to_contain_text("Grog draws 2 cards but has 1: draw 1 more.")
    tablet.tap_cards("2H")
    expect(result(tablet)).to_contain_text("Grog succeeds by 6")

    tablet.tap("Again")
    tablet.tap_cards("QH")
    tablet.tap("Done")
    tablet.tap_cards("8S")
    tablet.tap("Overrule")
    expect(result(tablet)).to_contain_text(re.compile("Overruled.*Grog succeeds by 4", re.S))


def test_a_shooter_is_unhurt_and_the_declared_action_comes_off(tablet):
    tablet.new_table(actions=[GROG, ORC])
    tablet.tap("Missile")
    choose(tablet, "Shooter", "Orc", "Power")
    choose(tablet, "Against", "Grog")
    tablet.page.get_by_label("Grog declares").fill("catch the axe")
    expect_hand(tablet, "Grog", 2)
    tablet.tap_cards("9H 5S KD")
    expect(result(tablet)).to_contain_text("Grog’s action comes off: catch the axe.")
    assert life(tablet) == {"Grog": 16, "Orc": 12}

    shot = {"a": {"name": "Archer", "cards": ["2C"]}, "b": {"character": "orc", "ability": "Power"}, "shooting": "a"}
    tablet.record({"kind": "contest", "contest": "two", **shot})
    tablet.page.get_by_label("Orc declares").fill("duck")
    tablet.tap_cards("QD")
    expect(result(tablet)).to_contain_text("Orc’s action comes off: duck.")


def test_a_spell_grows_harder_until_the_caster_rests(tablet):
    tablet.new_table(actions=[MIRA])
    tablet.tap("Magic")
    choose(tablet, "Caster", "Mira", "Power", "Fire", "Create")
    spell = tablet.page.get_by_role("region", name="The spell")
    expect(spell).to_contain_text("It draws 2 cards")
    expect_hand(tablet, "Mira", 3)
    tablet.tap_cards("KH 2S 3S 4S 5S")
    expect(result(tablet)).to_contain_text(re.compile(r"Mira succeeds by 4.*Difficulty\s*fails", re.S))
    tablet.tap("Again")
    expect_hand(tablet, "Difficulty", 3)
    choose(tablet, "The spell", "Rest")
    expect_hand(tablet, "Difficulty", 2)


def test_each_joker_is_offered_a_note_and_the_help_opens_on_jokers(phone):
    jokers = {"kind": "contest", "contest": "one", "a": {"cards": ["RJ"]}, "b": {"cards": ["BJ"]}}
    phone.new_table(actions=[jokers])
    for which, text in (("first", "The floor gives way"), ("next", "A goose arrives")):
        phone.tap(f"Note what the {which} Joker brings")
        phone.page.get_by_label("What unexpected thing happens?").fill(text)
        phone.tap("Save note")
        expect(result(phone).locator(".note-text").last).to_have_text(text)
        expect(phone.page.locator("dialog")).to_have_count(0)
    expect(phone.page.get_by_role("button", name="Joker brings")).to_have_count(0)
    phone.tap("Rules")
    expect(phone.top.get_by_role("heading", level=3).first).to_have_text("Jokers")


def test_the_odds_come_from_the_cards_left_and_can_be_switched_off(tablet):
    pile = {"kind": "recount", "deck": "shared", "place": "draw", "cards": ["KH", "2S", "3S", "4S"]}
    tablet.new_table(actions=[pile])
    choose(tablet, "Who acts", "Cards drawn: more")
    choose(tablet, "Against", "1$")
    tablet.tap(re.compile("^Odds: .+ 25%$"))
    expect(tablet.top).to_contain_text(re.compile(r"with one more card\s*50%"))
    for name in ("Close", "Menu", "Settings"):
        tablet.tap(name)
    tablet.page.get_by_role("switch", name="Show the odds").tap()
    tablet.tap("Save")
    expect(tablet.page.locator(".odds")).to_have_count(0)


def test_a_character_draws_from_a_deck_of_their_own(tablet):
    tablet.new_table(actions=[GROG])
    for name in ("Decks", "New deck", "Grog", "Add a 54-card deck"):
        tablet.tap(name)
    expect(tablet.page.get_by_role("region", name="Deck 2")).to_be_visible()
    tablet.tap("Play")
    choose(tablet, "Who acts", "Grog")
    choose(tablet, "Against", "1$")
    expect_hand(tablet, "Grog", 2)
    tablet.tap_cards("KH 2S KH")
    expect(result(tablet)).to_contain_text("Grog succeeds by 13")
    state = tablet.state()
    assert {deck["name"]: len(deck["places"]["discard"]) for deck in state["decks"].values()} == {
        "Shared deck": 1,
        "Deck 2": 2,
    }
    assert state["strays"] == []


def test_a_called_check_comes_up_on_the_players_phone_and_the_result_on_every_device(tablet, devices):
    tablet.new_table(actions=[GROG, MIRA])
    grog, mira = devices("small"), devices()
    grog.join(tablet, "First player", "grog")
    grog.tap("Characters")
    mira.join(tablet, "Second player", "mira")
    choose(tablet, "Who acts", "Grog")
    choose(tablet, "Against", "1$")
    tablet.tap("Ask Grog to draw")
    grog.tap("The table waits for your draw")
    expect(grog.page.locator(".hand.standing")).to_contain_text("Draws 1")
    expect(grog.page.get_by_role("button", name="Enter here: Difficulty 1")).to_have_count(0)
    expect(grog.page.get_by_role("button", name="Call it off")).to_have_count(0)
    expect_hand(grog, "Grog", 2)
    grog.check_accessibility()
    grog.tap_cards("KH 2S")
    expect(grog.page.get_by_text("Waiting for Difficulty 1 to draw.")).to_be_visible()
    mira.tap_cards("3C")
    tablet.tap_cards("9S")
    for device in (tablet, grog):
        expect(result(device)).to_contain_text("Grog succeeds by 4")
    expect(mira.page.locator(".news-line")).to_contain_text("Grog succeeds by 4")
    expect(mira.page.locator(".hand [data-card='3C']")).to_be_visible()
    expect(grog.page.get_by_role("button", name="Correct")).to_be_visible()

    tablet.tap("Again")
    expect_hand(grog, "Grog", 2)
    key, tools = (grog.page.locator(part).bounding_box() for part in ('[data-key="KD"]', ".pad-area > .tools"))
    assert key["y"] + key["height"] <= tools["y"] + 1
    grog.tap("Later")
    difficulty = grog.page.locator(".hand-head strong").last
    assert difficulty.bounding_box()["height"] < 20, "The name is broken across lines."
    grog.tap("Log")
    expect(grog.page.get_by_role("button", name="Add a note")).to_be_visible()
    expect(grog.page.get_by_role("link", name="The table waits for your draw")).to_have_count(0)


def test_a_players_attack_waits_for_the_gm_who_says_how_the_defender_draws(tablet, phone):
    tablet.new_table(actions=[GROG, ORC])
    phone.join(tablet, "Player", "grog")
    phone.tap(re.compile("^Set up Grog"))
    choose(phone, "Against", "Orc")
    phone.tap("Draw")
    expect_hand(phone, "Grog", 2)
    phone.tap_cards("KH 2S")
    expect_hand(tablet, "Orc", 1)
    tablet.page.get_by_text("Modifiers", exact=True).tap()
    choose(tablet, "Orc", "Nimbleness", "Black: more")
    expect_hand(tablet, "Orc", 2)
    tablet.tap_cards("5S 4S")
    expect(result(phone)).to_contain_text("Grog hits for 3: red 13 against black 10")
    assert life(tablet) == {"Grog": 20, "Orc": 9}


def test_a_player_can_drop_the_skill_and_modifier_that_their_open_contest_began_with(tablet, phone):
    side = {"character": "grog", "ability": "Power", "skill": "Armed Combat", "red_bonus": 1}
    call = {"kind": "contest", "contest": "one", "a": side, "b": {"name": "Orc"}}
    tablet.new_table(actions=[GROG])
    phone.join(tablet, "Player", "grog")
    phone.record(call)
    tablet.record({"kind": "contest", "contest": "one", "b": {"cards": ["9S"]}})
    expect(phone.page.locator(".standing [data-card='9S']")).to_be_visible()
    phone.tap(re.compile("^Set up Grog"))
    phone.top.locator("summary").tap()
    choose(phone, "Grog", "Armed Combat", "Red: less")
    phone.tap("Draw")
    expect_hand(phone, "Grog", 2)
    phone.tap_cards("KH 2S")
    expect(result(phone)).to_contain_text("Grog hits for 4: red 13 against black 9")


def test_a_players_next_round_takes_one_tap_after_someone_elses_turn(tablet, phone):
    own = {"a": {"character": "grog", "ability": "Power", "cards": "KH 2S"}, "b": {"difficulty": 1, "cards": "9S"}}
    other = {"a": {"character": "mira", "cards": "QH"}, "b": {"cards": "8S"}}
    turns = [{"kind": "contest", "contest": key, **sides} for key, sides in (("one", own), ("two", other))]
    # Only the GM can enter this fight again, so it is not the player's last draw.
    orc = {"opponents": [{"character": "orc", "cards": "2C"}]}
    melee = {"kind": "melee", "allies": [{"character": "grog", "cards": "3C"}], "pairings": [orc]}
    tablet.new_table(actions=[GROG, MIRA, ORC, turns[0], melee, turns[1]])
    phone.join(tablet, "Player", "grog")
    expect(result(phone)).to_contain_text("Mira hits for 4")
    phone.tap("Again Grog · Difficulty 1")
    expect_hand(phone, "Grog", 2)
    phone.tap_cards("JH 3S 4S")
    expect(result(phone)).to_contain_text("Grog succeeds by 7")
    assert phone.taps == 1 + 3


def test_gear_counts_by_name_in_its_scope_and_a_new_draw_starts_clean(tablet):
    brenna = character("Brenna", (2, 2, 2, 2), {"Armed Combat": 1, "Stealth": 1, "Missile Combat": 2}, 20)
    brenna["sheet"]["traits"] = {
        "sword": {"name": "Sword", "skills": ["Armed Combat"], "red": 2},
        "armour": {"name": "Good armour", "in_combat": True, "black": 5},
    }
    tablet.new_table(actions=[brenna, ORC])
    counting = tablet.page.get_by_role("group", name="What counts for Brenna")
    choose(tablet, "Who acts", "Brenna", "Armed Combat")
    tablet.page.get_by_text("Modifiers", exact=True).first.tap()
    choose(tablet, "Who acts", "Red: more")
    choose(tablet, "Against", "Orc")
    expect(counting).to_contain_text(re.compile(r"Armed Combat \+1.*Red \+1.*Sword red \+2.*Good armour black \+5"))
    tablet.tap_cards("5H 2S 2C 3D")
    expect(result(tablet)).to_contain_text("+ 1 flat + 2 Sword = 8")

    choose(tablet, "Who acts", "Brenna", "Charm")
    choose(tablet, "Against", "Orc")
    expect(counting).to_have_text(re.compile(r"^Charm 2 cards\s*No combat no damage$"))
    choose(tablet, "Who acts", "Nimbleness", "Stealth")
    expect(counting).to_have_text(re.compile(r"^Nimbleness 2 cards\s*Stealth \+1\s*No combat no damage$"))
    choose(tablet, "Against", "2$")
    expect_hand(tablet, "Difficulty 2", 2)
    tablet.tap_cards("4H 3S 4C 5S 10D")
    expect(result(tablet)).to_contain_text("Brenna fails (red 4 against black 5) and something bad happens")

    tablet.tap("Missile")
    choose(tablet, "Shooter", "Brenna")
    expect(counting).to_contain_text("Missile Combat +2")
    expect_hand(tablet, "Brenna", 4)


def test_a_hand_that_missed_a_shuffle_asks_which_came_first(tablet, phone):
    tablet.new_table()
    phone.join(tablet, "Player")
    tablet.record({"kind": "shuffle", "deck": "shared"})
    phone.record({"kind": "contest", "contest": "one", "seen": 0, "a": {"cards": "KH"}, "b": {"cards": "9S"}})
    phone.tap("This hand")
    expect(result(phone)).to_contain_text("its cards are back in the draw pile")
    expect(phone.page.get_by_role("group", name="Which came first?")).to_have_count(0)
    assert phone.state()["decks"]["shared"]["places"]["discard"] == []


def test_a_forgotten_modifier_is_corrected_and_changes_the_damage(tablet):
    fight = {"kind": "contest", "contest": "one", "a": {"cards": ["KH"]}, "b": {"character": "orc", "cards": ["9S"]}}
    tablet.new_table(actions=[ORC, fight])
    tablet.tap("Correct")
    tablet.top.get_by_text("Who drew, and modifiers").tap()
    tablet.top.get_by_text("Modifiers", exact=True).tap()
    choose(tablet, "Against", "Black: more")
    tablet.tap("Save")
    tablet.tap("As corrected Orc lost 3 life")
    expect(result(tablet)).to_contain_text("red 13 against black 10")
    assert life(tablet) == {"Orc": 9}


def test_a_hand_entered_offline_says_so_and_is_scored_on_return(phone):
    phone.allow_errors("ERR_INTERNET_DISCONNECTED")
    phone.new_table()
    expect(phone.page.get_by_role("button", name="Photo")).to_be_visible()
    phone.tap_cards("KH")
    phone.tap("Done")
    phone.tap_cards("9S")
    phone.context.set_offline(True)
    phone.tap("Done")
    expect(result(phone)).to_contain_text("Recorded, not yet scored")
    phone.context.set_offline(False)
    expect(result(phone)).to_contain_text("Player succeeds by 4")
