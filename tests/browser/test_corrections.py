"""A correction changes what was asked, and nothing else. No button leads to a refusal."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.seating import character, in_sync, result, send, stored_entries

MIRA = {"name": "Mira", "abilities": {"Smarts": 1}, "skills": {"Fire": 1, "Create": 1}, "life": 20}
OGRE = {"character": "ogre", "red_bonus": 5, "cards": "KH"}


def contest(key, **fields):
    return {"kind": "contest", "contest": key, **fields}


def button(device, name):
    return device.top.get_by_role("button", name=name, exact=isinstance(name, str))


def logged(device, seq):
    return device.page.locator(f'[data-seq="{seq}"]')


def open_entry(device, seq):
    logged(device, seq).locator(".log-line").tap()
    expect(button(device, "Close")).to_be_visible()


def places(device, deck="shared"):
    return device.state()["decks"][deck]["places"]


def test_a_retired_ogre_keeps_its_name_bonus_and_damage(phone):
    pairings = [{"opponents": [{"character": "ada", "cards": "4S"}], "red": 17}, {"opponents": [{"cards": "5S"}]}]
    melee = {"kind": "melee", "allies": [OGRE | {"cards": "QH"}], "pairings": pairings}
    fight = contest("c", a=OGRE, b={"character": "ada", "cards": "3S"})
    retire = {"kind": "retire", "character": "ogre"}
    phone.new_table(actions=[character("Ogre"), character("Ada"), fight, melee, retire])
    life = phone.state()["characters"]["ada"]["life"]
    phone.tap("Log")
    phone.tap("Change King of hearts")
    phone.top.get_by_text("Who drew, and modifiers").tap()
    expect(
        phone.top.get_by_role("region", name="Who acts").get_by_role("button", name="Ogre", pressed=True)
    ).to_be_visible()
    phone.tap_cards("KD")
    expect(logged(phone, 6)).to_contain_text("Corrected: Ogre hits for 15: red 18")
    expect(phone.page.locator(".undo")).to_contain_text("the correction to “Ogre hits for 15")
    phone.tap("Change Queen of hearts")
    phone.tap_cards("QD")
    expect(logged(phone, 7)).to_contain_text("Corrected: Ogre hits Ada")
    assert phone.state()["characters"]["ada"]["life"] == life < 20


def test_undoing_a_contests_first_hand_undoes_the_result_that_counts_it(phone):
    hands = [contest("c", a={"cards": "KH"}, b={"draws": 1}), contest("c", b={"cards": "9S"})]
    phone.new_table(actions=[*hands, {"kind": "note", "text": "Later"}])
    phone.tap("Log")
    logged(phone, 2).get_by_role("button", name="Change King of hearts").tap()
    phone.tap_cards("KD")
    expect(logged(phone, 4)).to_contain_text("Corrected")
    open_entry(phone, 1)
    phone.tap("Undo this")
    expect(logged(phone, 1)).to_contain_text("Undone")
    assert [entry["undone"] for entry in stored_entries(phone)[:4]] == [True, True, False, True]
    assert len(places(phone)["draw"]) == 54


def test_cards_and_set_up_are_one_draft_and_a_refusal_is_in_sight(devices):
    phone = devices("small")
    phone.allow_errors("422")
    mira = {"kind": "character", "character": "mira", "sheet": MIRA}
    check = contest(
        "c", a={"character": "mira", "ability": "Smarts", "cards": "KH"}, b={"difficulty": 1, "cards": "9S"}
    )
    phone.new_table(actions=[mira, check])
    phone.tap("Correct")
    phone.top.get_by_text("Who drew, and modifiers").tap()
    phone.tap(re.compile("^Fire"))
    phone.top.get_by_text("Modifiers", exact=True).tap()
    phone.tap("Red: more")
    phone.tap("Save")
    expect(phone.top.get_by_role("alert").filter(has_text="draw 1 more")).to_be_in_viewport(ratio=1)
    phone.check_accessibility()
    phone.tap("Change King of hearts")
    phone.tap_cards("QH")
    phone.tap("Add a card to Mira")
    phone.tap_cards("2D")
    phone.tap("Save")
    expect(result(phone)).to_contain_text("red 15 against black 9")
    assert stored_entries(phone)[1]["amended"]["action"]["a"]["skill"] == "Fire"


def test_an_old_spell_keeps_its_difficulty_and_moves_to_a_new_deck(phone):
    def spell(key, cards, against):
        caster = {"character": "mira", "ability": "Smarts", "cards": cards}
        return contest(key, a=caster, b={"cards": against}, spell={"skills": ["Fire", "Create"], "base": 1})

    discard = {"kind": "move", "deck": "shared", "cards": "KH", "source": "draw", "to": "discard"}
    spells = [spell("one", "KH 2H 3H", "2S 3S"), spell("two", "4H 5H 6H", "4S 5S 6S")]
    phone.new_table(actions=[{"kind": "character", "character": "mira", "sheet": MIRA}, discard, *spells])
    phone.tap("Log")
    phone.tap("Change 2 of spades")
    phone.top.get_by_text("Who drew, and modifiers").tap()
    expect(phone.top).to_contain_text("It draws 2 cards")
    expect(button(phone, "Rest")).to_have_count(0)
    phone.tap("Close")
    phone.tap("Another deck")
    phone.tap("A new deck")
    expect(logged(phone, 7)).to_contain_text("Mira")
    state = phone.state()
    (new,) = state["decks"].keys() - {"shared"}
    assert (state["strays"], state["characters"]["mira"]["castings"]) == ([], 2)
    assert sorted(places(phone, new)["discard"]) == ["2H", "3H", "KH"]


def test_strays_notes_and_corrections_across_two_devices(tablet, phone):
    discard = {"kind": "move", "deck": "shared", "cards": "KH QH JH", "source": "draw", "to": "discard"}
    tablet.new_table(actions=[character("Ada"), discard])
    phone.join(tablet, "Pat", "ada")
    tablet.record(contest("c", a={"character": "ada", "red_bonus": 1}, b={"difficulty": 1, "cards": "9S"}))
    phone.record(contest("c", a={"cards": "KH QH JH"}))
    phone.tap("Log")
    tablet.tap("Log")
    expect(button(phone, "Change King of hearts")).to_be_visible()
    expect(button(phone, "Change 9 of spades")).to_have_count(0)
    phone.tap("Change King of hearts")
    phone.top.get_by_text("Who drew, and modifiers").tap()
    expect(phone.top.locator("section.side-editor")).to_have_count(1)
    expect(phone.top).to_contain_text("Set by the GM")
    phone.tap("Close")

    # What release 0.1.0 kept in the browser still holds there.
    key = f"deckhand:draft:{tablet.table}:accepted-strays"
    tablet.page.evaluate("key => localStorage.setItem(key, JSON.stringify(['4:KH', '4:JH']))", key)
    tablet.page.reload()
    asked, gm_asked = (device.page.get_by_role("group", name="A stray card") for device in (phone, tablet))
    expect(gm_asked).to_contain_text("Queen of hearts")
    tablet.tap("Accept it")
    expect(gm_asked).to_have_count(0)
    expect(asked).to_contain_text("King of hearts")
    phone.tap("Accept it")
    expect(asked).to_contain_text("Jack of hearts")
    phone.tap("We shuffled")
    expect(asked).to_have_count(0)

    open_entry(tablet, 3)
    tablet.tap("Correct")
    tablet.top.get_by_text("Who drew, and modifiers").tap()
    tablet.top.get_by_role("group", name="Difficulty").get_by_role("button", pressed=True).tap()
    tablet.tap("Change 9 of spades")
    tablet.tap_cards("9C")
    tablet.tap("Save")
    expect(logged(phone, 8)).to_contain_text("Corrected: Ada hits")
    expect(logged(phone, 4)).not_to_contain_text("Difficulty")
    open_entry(tablet, 4)
    tablet.tap("Undo this")
    expect(tablet.page.get_by_text("The shuffle before it still counts.")).to_be_visible()
    expect(logged(phone, 4)).to_contain_text("Undone")
    open_entry(phone, 4)
    expect(button(phone, "Redo this")).to_have_count(0)
    phone.tap("Close")

    secret = contest("s", a={"character": "ada", "cards": "2H"}, b={"cards": "2S"}, audience=["gm", "character:ada"])
    seq = phone.record(secret)["seq"]
    for text, shared in (("She is being followed", False), ("You hear steps", True)):
        open_entry(tablet, seq)
        tablet.tap("Add a note")
        tablet.top.get_by_label("What happened?").fill(text)
        expect(tablet.top).to_contain_text("Only the GM sees it")
        if shared:
            tablet.top.get_by_text("Show it to all who see this result").tap()
            expect(tablet.top).to_contain_text("Only those who see this result")
        tablet.tap("Save note")
        expect(tablet.page.locator("dialog")).to_have_count(0)
    expect(logged(phone, seq + 2)).to_contain_text("You hear steps")
    assert stored_entries(phone)[-2]["kind"] == "secret"


def test_the_dealers_decks_are_not_a_players_and_a_card_never_held_is_asked_about(devices, phone):
    dealer = devices("small")
    dealer.allow_errors("422")
    dealer.new_table("c22", actions=[{"kind": "character", "character": "ann", "sheet": {"name": "Ann"}}])
    phone.join(dealer, "Pat", "ann")
    phone.tap("Decks")
    expect(button(phone, "Shuffle")).to_be_visible()
    for name in ("Adventure", "Event"):
        phone.tap(re.compile(f"^(The )?{name}"))
        expect(phone.page.get_by_role("heading", name=name)).to_be_visible()
        expect(button(phone, re.compile("^(Shuffle|Recount|Rename|Edit its)"))).to_have_count(0)

    before = places(dealer, "ann")
    absent = next(card for card in ("10H", "10S", "KH") if card not in before["draw"])
    dealer.tap("Decks")
    dealer.tap(re.compile("^Ann"))
    dealer.tap("Remove for now")
    dealer.tap_cards(absent)
    dealer.tap("Remove 1 card")
    expect(dealer.top.get_by_role("alert").filter(has_text="to remove")).to_be_in_viewport(ratio=1)
    expect(button(dealer, "Overrule")).to_be_visible()
    assert places(dealer, "ann") == before
    dealer.tap_cards(absent)
    expect(button(dealer, "Overrule")).to_have_count(0)


def test_a_c22_turn_is_corrected_after_its_target_left_and_a_ruling_spares_them(phone):
    def sheet(name, **more):
        return {"kind": "character", "character": name.lower(), "sheet": {"name": name, "max_health": 9, **more}}

    turn = {"kind": "turn", "a": {"character": "ann", "cards": "5H 6H"}, "opponent": "ogre", "attack": {"value": 3}}
    cast = [sheet("Ann"), sheet("Ogre", avoidance=2, armor=1)]
    phone.new_table("c22", actions=[*cast, turn, {"kind": "retire", "character": "ogre"}])
    before = stored_entries(phone)[2]["outcome"]["headline"]
    phone.tap("Log")
    phone.tap("Change 5 of hearts")
    expect(phone.top).to_contain_text("What was the 5 of hearts really?")
    expect(phone.top.get_by_text("Their Avoidance")).to_have_count(0)
    phone.tap_cards("5D")
    expect(logged(phone, 5)).to_contain_text("Ogre")
    assert stored_entries(phone)[2]["amended"]["outcome"]["headline"] == before
    phone.tap("Change 5 of diamonds")
    phone.top.get_by_text("GM's ruling").tap()
    phone.top.get_by_label("What happens instead").fill("It misses")
    phone.tap_cards("5H")
    phone.tap("Save")
    phone.tap(re.compile("^As corrected nobody lost"))
    expect(logged(phone, 3)).to_contain_text("The GM rules: It misses")
    expect(button(phone, "Change 5 of hearts")).to_be_visible()


def test_the_gm_is_warned_of_a_secret_blow_on_a_player_and_of_undoing_a_character(tablet, phone):
    tablet.new_table(actions=[character("Ann")])
    phone.join(tablet, "Alice", character="ann")
    sides = {"a": {"name": "Sniper", "cards": "KH"}, "b": {"character": "ann", "cards": "3S"}}
    send(tablet, {"kind": "contest", "contest": "c", **sides, "audience": ["gm"]})
    expect(result(tablet)).to_contain_text("the players see Ann as before")
    tablet.tap("Reveal to all")
    expect(result(phone)).to_contain_text("Ann has 10 life")
    expect(result(tablet)).not_to_contain_text("as before")

    tablet.tap("Log")
    tablet.page.locator('.log-entry[data-seq="1"] .log-line').tap()
    tablet.tap("Undo this")
    expect(tablet.top).to_contain_text("takes Ann off the table")
    tablet.tap("Undo")
    expect(tablet.page.locator('.log-entry[data-seq="1"]')).to_contain_text("Undone")


def test_a_correction_points_to_the_stray_card_that_it_causes(phone):
    contest = {"kind": "contest", "contest": "c", "a": {"cards": "KD 9H"}, "b": {"cards": "3D 4S"}}
    phone.new_table(actions=[contest])
    [first] = stored_entries(phone)
    phone.record({"kind": "amend", "target": first["id"], "action": contest | {"a": {"cards": "3D 9H"}}})
    phone.tap("Log")
    expect(phone.page.locator('.log-entry[data-seq="2"]')).to_contain_text("Entry 1 has a card that the record puts")


@pytest.mark.parametrize("last", ["a", "b"])
def test_of_two_hands_with_the_same_cards_the_tapped_one_is_changed(phone, last):
    check, hand = {"kind": "check", "contest": "c"}, {"cards": ["6S", "2S"]}
    sides = {"a": {"name": "Ann"}, "b": {"name": "Bo"}}
    first = "b" if last == "a" else "a"
    phone.new_table("ormrin", actions=[check | sides | {first: sides[first] | hand}, check | {last: hand}])
    phone.tap("Log")
    phone.page.locator('.log-entry[data-seq="2"] .played-hand', has_text="Bo").get_by_role("button").first.tap()
    phone.tap_cards("KS")
    expect(
        phone.page.locator('.log-entry[data-seq="2"] .played-hand', has_text="Bo").locator('[data-card="KS"]')
    ).to_be_visible()


def test_a_fight_that_begins_does_not_close_a_players_correction(tablet, phone):
    tablet.new_table(actions=[character("Ann"), character("Orc")])
    phone.join(tablet, "Alice", character="ann")
    send(phone, {"kind": "contest", "contest": "c", "a": {"character": "ann", "cards": "KH"}, "b": {"cards": "3S"}})
    phone.tap("Correct")
    expect(phone.top).to_contain_text("Tap the card that is wrong")
    send(tablet, {"kind": "start_fight", "camps": {"ann": "friends", "orc": "foes"}})
    in_sync(phone, "(sync) => sync.refresh()")
    expect(phone.top).to_contain_text("Tap the card that is wrong")
