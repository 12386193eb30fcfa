"""The Generic Card System's fights, and its spells with targets."""

import re
from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.seating import expect_hand

GOBLINS = {"g1": "2S 3H", "g2": "3S 2D", "g3": "4S 4H", "g4": "9S 5H", "g5": "10S 2H"}
SWORD = {"name": "Sword", "skills": ["Armed Combat"], "red": 2}


def character(key, name, power, life, **more):
    sheet = {"name": name, "abilities": {"Power": power}, "life": life, **more}
    return {"kind": "character", "character": key, "sheet": sheet}


BRENNA = character("brenna", "Brenna", 3, 20, skills={"Armed Combat": 2}, traits={"sword": SWORD})
PIP = character("pip", "Pip", 1, 10, skills={"Fire": 1, "Create": 1})
OGRE = character("ogre", "Ogre", 3, 30, npc=True)
BAND = [character(key, f"Goblin {key[1]}", 2, 8, npc=True, group="Goblins") for key in GOBLINS]


def token(device, name):
    return device.page.get_by_role("region", name="Fight").get_by_role("button", name=re.compile(f"^{name}"))


def lead(device):
    return device.page.locator(".result-paper .lead")


def foreseen(device):
    return device.top.locator(".foreseen")


def life(device, *keys):
    return [device.state()["characters"][key]["life"] for key in keys]


def expect_whole_pad(device):
    for part in ('[data-key="AS"]', '[data-key="KD"]', ".hand.active"):
        expect(device.page.locator(part)).to_be_in_viewport(ratio=1)
    expect(device.page.locator(".factor").last).to_be_in_viewport(ratio=0.9)
    boxes = [device.page.locator(part).bounding_box() for part in (".counting", ".pad", ".pad-area > .tools")]
    assert all(upper["y"] + upper["height"] <= lower["y"] + 1 for upper, lower in pairwise(boxes))


def test_one_against_five_takes_few_taps_and_its_next_round_two(phone):
    phone.new_table(actions=[BRENNA, *BAND])
    for name in ("Fight", "Goblins ×5", "Start the fight"):
        phone.tap(name)
    token(phone, "Brenna").tap()
    phone.tap("Against all")
    expect_hand(phone, "Brenna", 5)
    expect(phone.page.get_by_role("group", name="What counts for Brenna")).to_contain_text("Sword red +2")
    expect_whole_pad(phone)
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect_whole_pad(phone)
    phone.page.evaluate("document.documentElement.style.fontSize = ''")
    phone.tap_cards(" ".join(["KH QH 7D 6C 7C", *GOBLINS.values()]))
    expect(foreseen(phone)).to_contain_text("Goblin 1, 2 and 3 are down; Brenna has 17 life")
    phone.check_accessibility()
    phone.tap("Score")
    expect(lead(phone)).to_have_text("Goblin 1, 2 and 3 are down; Brenna has 17 life")
    expect(lead(phone)).to_be_in_viewport(ratio=1)
    expect(phone.page.locator(".played-hand", has_text="Goblin 1")).to_contain_text("down")
    assert phone.taps == 6 + 15

    phone.reset_taps()
    phone.tap("Again")
    expect_hand(phone, "Goblin 5", 2)
    phone.tap_cards("KD 3D 2C 3C 4C 5S 4D 6S 5D")
    phone.tap("Score")
    expect(lead(phone)).to_have_text("Goblin 4 is down")
    assert (phone.taps, phone.state()["fight"]["round"]) == (2 + 9, 3)

    phone.tap("Change King of diamonds")
    phone.tap_cards("QD")
    phone.top.get_by_role("button", name=re.compile("^Goblin 5")).tap()
    phone.tap("Just enough 14")
    expect(foreseen(phone)).to_contain_text("Goblin 5 is down")
    phone.tap("Score")
    phone.tap(re.compile("^As corrected"))
    expect(lead(phone)).to_have_text("Goblin 5 is down")
    assert life(phone, "g4", "g5") == [8, 0]


def test_players_draw_and_pool_on_their_own_phones_and_the_ogre_shares_its_damage(tablet, devices):
    fight = {"kind": "start_fight", "camps": {"brenna": "friends", "pip": "friends", "ogre": "foes"}}
    tablet.new_table(actions=[BRENNA, PIP, OGRE, {"kind": "settings", "veil": True}, fight])
    brenna = devices("small")
    brenna.join(tablet, "Player", "brenna")
    for name in ("Ogre", "Brenna", "Pip"):
        token(tablet, name).tap()
    tablet.tap("Ask Brenna to draw")
    expect_hand(brenna, "Brenna", 5)
    expect_whole_pad(brenna)
    brenna.tap_cards("5H 4H 2S 2C 3C")
    expect_hand(tablet, "Ogre", 3)
    tablet.tap_cards("KH QH 9S")
    expect_hand(tablet, "Pip", 1)
    tablet.tap_cards("6D")
    expect(tablet.page.locator(".facing")).to_have_count(2)
    expect(foreseen(brenna)).to_contain_text("Waiting for Ogre to divide, so this may change.")
    expect(foreseen(brenna)).to_contain_text(re.compile(r"Ogre takes \d"))
    expect(brenna.page.locator(".facing")).not_to_contain_text("needs")
    for device, name in ((brenna, "Brenna"), (tablet, "Pip")):
        device.page.get_by_text("Pool totals").tap()
        device.page.get_by_role("group", name="Pooling opponents").get_by_role("button", name=name).tap()
        if device is brenna:
            brenna.tap("Done")
            expect(foreseen(brenna).get_by_role("button")).to_have_count(0)
    expect(foreseen(tablet)).to_contain_text("Pip is down; Brenna has 12 life; Ogre has 22 life")
    tablet.page.get_by_role("slider", name="Pip").fill("8")
    tablet.tap("Pip: more")
    expect(foreseen(tablet)).to_contain_text("Pip has 1 life")
    tablet.check_accessibility()
    tablet.tap("Score")
    expect(lead(brenna)).to_contain_text("Ogre is hurt")
    assert life(tablet, "brenna", "pip", "ogre") == [11, 1, 22]

    # What she is setting up outlasts a tap on her own token and somebody else's result, but not her own draw.
    for name in ("Back to the fight", "Missile"):
        brenna.tap(name)
    for name in ("Brenna", "Ogre"):
        token(brenna, name).tap()
    check = {"kind": "contest", "a": {"cards": []}, "b": {"cards": []}}
    tablet.record(check | {"contest": "aside"})
    brenna.tap("Back to the fight")
    expect(token(brenna, "Ogre")).to_contain_text("Target")
    brenna.tap("Draw")
    expect_hand(brenna, "Brenna", 3)
    brenna.tap_cards("7S 8S 10S")
    expect_hand(tablet, "Ogre", 3)
    tablet.tap_cards("7C 8C 10C")
    brenna.tap("Back to the fight")
    expect(token(brenna, "Ogre")).to_have_attribute("aria-pressed", "false")


def test_a_spell_is_shared_among_the_targets_that_were_tapped(tablet):
    fight = {"kind": "start_fight", "camps": {"pip": "friends", "g1": "foes", "g2": "foes"}}
    tablet.new_table(actions=[PIP, *BAND[:2], fight])
    for name in ("Pip", "Goblin 1"):
        token(tablet, name).tap()
    tablet.tap("Magic")
    token(tablet, "Goblin 2").tap()
    for name in ("Set up", "Fire 1", "Create 1", "Draw"):
        tablet.tap(name)
    expect(tablet.page.get_by_role("group", name="What counts for Pip")).to_contain_text("harms Goblin 1 and 2")
    tablet.tap_cards("KH 3D 2C 2S 3S")
    expect(foreseen(tablet)).to_contain_text("Goblin 1 is down; Goblin 2 has 5 life")
    tablet.page.get_by_role("group", name="Goblin 2").get_by_role("button", name="Just enough").tap()
    tablet.tap("Score")
    expect(lead(tablet)).to_have_text("Goblin 2 is down; Goblin 1 has 5 life")
