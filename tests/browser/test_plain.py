import re
from itertools import pairwise

from playwright.sync_api import expect


def expect_move(device, words):
    expect(device.page.get_by_role("status").filter(has_text=words)).to_be_visible()


def test_a_player_draws_discards_removes_shuffles_and_takes_a_note(phone):
    phone.new_table("plain")
    phone.tap("Characters")
    phone.tap("New character")
    phone.top.get_by_label("Name").fill("Ada")
    phone.tap("Save")
    expect(phone.page.get_by_role("article", name="Ada")).to_be_visible()
    phone.tap("Play")
    phone.tap(re.compile("^Set up The table Shared deck"))
    phone.tap("Ada")
    phone.tap("3")
    phone.tap("Draw")
    phone.tap_cards("KH 5C RJ")
    expect(phone.page.get_by_role("group", name="Ada").get_by_role("button")).to_have_count(3)
    phone.tap("Red Joker")
    phone.check_accessibility()
    phone.tap("Remove")
    phone.tap("Discard all")
    expect_move(phone, "to the discards")
    assert phone.state()["decks"]["shared"]["places"]["discard"] == ["KH", "5C"]
    phone.tap("Shuffle")
    expect_move(phone, "53 cards to draw")
    phone.tap("Note")
    phone.top.get_by_role("textbox").fill("Ada owes a round")
    phone.tap("Save note")
    phone.tap("Log")
    expect(phone.page.get_by_role("main").get_by_text("Ada owes a round")).to_be_visible()


def test_a_tarot_deck_is_drawn_and_recounted_on_the_tarot_pad(tablet):
    tablet.new_table("plain")
    tablet.tap("New deck")
    tablet.tap("Tarot 78")
    tablet.tap("Add the deck")
    tablet.tap_cards("M16 cups-12")
    tablet.tap("Done")
    expect_move(tablet, "draws The Tower and Knight of Cups")
    expect(tablet.page.get_by_role("button", name="The Tower", exact=True)).to_be_visible()
    tablet.check_accessibility()
    tablet.tap("Decks")
    expect(tablet.page.get_by_role("button", name="Tarot 76")).to_have_attribute("aria-pressed", "true")
    tablet.tap("Recount")
    tablet.tap_cards("M0")
    tablet.tap("Discards: exactly 1 card")
    expect(tablet.page.get_by_text("75 to draw")).to_be_visible()

    deck = next(key for key in tablet.state()["decks"] if key != "shared")
    tablet.record({"kind": "move", "deck": deck, "source": "draw", "to": "discard", "unseen": 1})
    for place, cards in (("Draw pile", "74 cards"), ("Discards", "2 cards"), ("Tarot", "74 to draw · 2 discarded")):
        expect(tablet.page.get_by_role("region", name=place)).to_contain_text(cards)
    corners = tablet.page.locator(".spread .index").evaluate_all(
        "(all) => all.map((x) => x.getBoundingClientRect().toJSON())"
    )
    assert all(b["left"] > a["right"] or b["top"] > a["bottom"] or b["bottom"] < a["top"] for a, b in pairwise(corners))
    tablet.tap("New deck")
    tablet.tap("Tarot 78")
    tablet.tap("Add the deck")
    expect(tablet.page.get_by_role("button", name="Tarot 2 78")).to_be_visible()


def test_with_two_packs_a_player_discards_only_their_own_twin(phone):
    people = [{"kind": "character", "character": name.lower(), "sheet": {"name": name}} for name in ("Ada", "Bo")]
    draws = [{"kind": "draw", "deck": "shared", "character": key, "cards": "KH"} for key in ("ada", "bo")]
    twin = {"kind": "move", "deck": "shared", "cards": "KH", "source": None, "to": "draw"}
    phone.new_table("plain", actions=[*people, twin, *draws])
    phone.join(phone, "Bo", "bo")
    phone.tap("Cards in play: 2")
    phone.tap("Discard mine")
    expect(phone.page.get_by_role("group", name="Bo", exact=True)).to_have_count(0)
    expect(phone.page.get_by_role("group", name="Ada").get_by_role("button", name="King of hearts")).to_be_disabled()


def test_a_draw_made_offline_is_shown_until_it_is_undone_or_scored(phone):
    phone.allow_errors("ERR_INTERNET_DISCONNECTED")
    phone.new_table("plain")
    expect(phone.page.get_by_role("button", name="Photo")).to_be_visible()
    phone.tap_cards("KH 5C")
    phone.context.set_offline(True)
    phone.tap("Done")
    waiting = phone.page.get_by_role("main").get_by_role("status").filter(has_text="Recorded, not yet scored")
    expect(waiting.get_by_role("img")).to_have_count(2)
    phone.page.locator("button.undo").tap()
    expect(waiting).to_have_count(0)
    phone.tap(re.compile("^Redo"))
    expect(waiting.get_by_role("img")).to_have_count(2)
    phone.context.set_offline(False)
    expect_move(phone, "The table draws")
    expect(waiting).to_have_count(0)
