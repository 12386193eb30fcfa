"""What a seat's pad says and offers: who sees a secret, whom it draws for, and nothing that would be refused.

A refused request is a console error, which fails the test.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.seating import character, expect_hand, result, seat, stored_entries, table_call
from tests.browser.test_contests import GAMES

GCS, C22, ORMRIN = GAMES


def named(game, name, **sheet):
    made = character(name) if game is GCS else game.ann
    return made | {"character": name.lower(), "sheet": made["sheet"] | {"name": name, **sheet}}


def choose(device, group, option):
    within = device.top.get_by_role("group", name=group, exact=True)
    within = within.or_(device.top.get_by_role("region", name=group, exact=True))
    within.get_by_role("button", name=re.compile(f"^{option}")).tap()


def button(device, name):
    return device.top.get_by_role("button", name=re.compile(f"^{name}"))


def secret_switch(device):
    return device.top.get_by_role("switch", name="Secret")


def drawing(device):
    return device.page.locator(".hand.active .hand-head")


def last_audience(gm):
    return stored_entries(gm)[-1]["audience"]


@pytest.mark.parametrize("game", [GCS, ORMRIN], ids=lambda game: game.key)
def test_a_secret_call_is_marked_and_its_audience_does_not_outlast_it(game, tablet, phone):
    call = game.call | {"contest": "c", "audience": ["gm", "character:ann"]}
    tablet.new_table(
        game.key, actions=[game.ann, call | ({"b": {"difficulty": 0, "cards": []}} if game is GCS else {})]
    )
    seat(phone, tablet, character="ann")
    expect(phone.page.locator(".secret-call")).to_have_text("Secret Only you and the GM see it")
    phone.check_accessibility()
    phone.tap_cards(" ".join(game.cards))
    tablet.tap("Again")
    expect(tablet.page.locator(".secret-call")).to_have_text("Secret Only the GM and Ann see it")
    assert last_audience(tablet) == ["character:ann", "gm"]
    tablet.tap("Call it off")
    expect(tablet.page.locator(".call-bar")).to_have_count(0)
    if game is ORMRIN:
        expect(drawing(tablet)).to_contain_text("secret")
        tablet.tap("More")
    expect(secret_switch(tablet)).to_contain_text("Only the GM sees it, and Ann if asked to draw")
    if game is ORMRIN:
        tablet.tap("Draw")
    tablet.tap_cards("2S 3S")
    expect(result(tablet)).to_contain_text("Secret")
    assert last_audience(tablet) == ["gm"]


def test_a_players_secret_names_whoever_must_answer_and_the_next_leaves_them_out(devices):
    gm, ann, bob = devices(), devices("tablet"), devices()
    gm.new_table(actions=[GCS.ann, named(GCS, "Bob"), named(GCS, "Orc", npc=True)])
    seat(ann, gm, character="ann")
    seat(bob, gm, character="bob")
    secret_switch(ann).tap()
    choose(ann, "Against", "Orc")
    expect(secret_switch(ann)).to_contain_text("Only you and the GM see it")
    choose(ann, "Against", "Bob")
    expect(secret_switch(ann)).to_contain_text("Only you, the GM and Bob see it")
    expect_hand(ann, "Ann", 2)
    ann.tap_cards("KH QH")
    expect(bob.page.locator(".secret-call")).to_contain_text("Only you, the GM and Ann see it")
    expect(bob.page.locator(".odds")).to_contain_text("Bob")
    bob.tap_cards("2S 3S")
    ann.tap("Again")
    choose(ann, "Against", "0$")
    expect_hand(ann, "Ann", 2)
    ann.tap_cards("4H 5H")
    expect(result(ann)).to_be_visible()
    assert last_audience(gm) == ["character:ann", "gm"]


def test_a_secret_hand_in_a_public_call_tells_the_other_side_that_it_is_over(devices):
    gm, ann, bob = devices(), devices(), devices()
    sides = {"a": {"character": "ann", "color": "red", "modifier": -2}, "b": {"character": "bob", "color": "red"}}
    gm.new_table("c22", actions=[C22.ann, named(C22, "Bob"), {"kind": "check", "contest": "c", **sides}])
    seat(ann, gm, character="ann")
    seat(bob, gm, character="bob")
    button(ann, "Set up Ann").tap()
    expect(button(ann, "Modifier: more")).to_be_disabled()
    expect(secret_switch(ann)).to_contain_text("Only you and the GM see it")
    secret_switch(ann).tap()
    ann.tap("Draw")
    ann.tap_cards("8H")
    expect(ann.page.locator(".secret-call")).to_be_visible()
    expect(bob.page.locator(".odds")).to_contain_text("Bob")
    bob.tap_cards("2H")
    expect(result(ann)).to_contain_text("Secret")
    notice = bob.page.get_by_text("the contest ended in secret")
    expect(notice).to_be_visible()
    expect(bob.page.locator('[data-card="8H"]')).to_have_count(0)
    bob.tap("OK")
    expect(notice).to_have_count(0)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
def test_the_pad_follows_the_character_that_a_player_is_handed(game, tablet, phone):
    tablet.new_table(game.key, actions=[game.ann, named(game, "Bob"), named(game, "Cy")])
    seat(phone, tablet, name="Pat")
    device = phone.state()["you"]["device"]
    nobody = re.compile("Player|Guest")
    expect(drawing(phone).first).to_contain_text(nobody)
    steps = [("ann", device, "Ann"), ("bob", device, "Bob"), ("bob", None, "Ann"), ("ann", None, nobody)]
    for key, holder, name in steps:
        table_call(tablet, "/handover", {"character": key, "device": holder})
        expect(drawing(phone).first).to_contain_text(name)


def test_a_player_changes_neither_the_gms_modifier_nor_draws_from_anothers_deck(phone, tablet):
    decks = [
        {"kind": "deck", "deck": "bobs", "name": "Bob’s deck", "owner": "bob"},
        {"kind": "deck", "deck": "spare", "name": "Spare deck"},
    ]
    call = GCS.call | {"contest": "c", "a": GCS.call["a"] | {"red_bonus": -2}}
    phone.new_table(actions=[GCS.ann, named(GCS, "Bob"), *decks, call])
    seat(tablet, phone, character="ann")
    tablet.page.locator("summary").tap()
    expect(button(tablet, "Red: more")).to_be_disabled()
    expect(tablet.top.get_by_role("group", name="Deck").get_by_role("button")).to_have_text(
        ["Shared deck", "Spare deck"]
    )
    expect(button(tablet, "Enter here")).to_have_count(0)
    tablet.tap("Black: more")
    choose(tablet, "Deck", "Spare")
    choose(tablet, "Ability", "Charm")
    expect_hand(tablet, "Ann", 2)
    tablet.tap_cards("KH QH")
    expect(tablet.page.get_by_text("Waiting for Difficulty 1 to draw.")).to_be_visible()


def test_a_player_with_no_character_answers_a_call_for_anybody_and_opposes_no_character(phone, tablet):
    call = {"kind": "contest", "contest": "c", "a": {"draws": 1}, "b": {"difficulty": 1, "cards": "2S"}}
    phone.new_table(actions=[GCS.ann, call])
    seat(tablet, phone, name="Pat")
    button(tablet, "Waiting for Player").tap()
    expect(button(tablet, "Ann")).to_have_count(0)
    tablet.tap("Enter here: Player")
    tablet.tap_cards("KH")
    expect(result(tablet)).to_be_visible()


def test_a_defender_strikes_back_and_cannot_be_made_to_take_it_unresisted(tablet, phone):
    sides = {"a": {"character": "bob", "cards": "2S 3S"}, "b": {"character": "ann", "bonus": 2}}
    attack = {"kind": "check", "contest": "c", "harm": "a", **sides}
    tablet.new_table("ormrin", actions=[ORMRIN.ann, named(ORMRIN, "Bob"), attack])
    seat(phone, tablet, character="ann")
    expect(button(phone, "Bonus")).to_be_disabled()
    phone.tap("Strikes back")
    phone.tap_cards("9S 10S")
    expect(result(phone)).to_be_visible()
    assert stored_entries(tablet)[-1]["outcome"]["result"]["b"]["harm"] > 0
    phone.tap("New check")
    phone.tap("Attack")
    button(phone, "Set up Opponent").tap()
    expect(button(phone, "Does not resist")).to_be_visible()
    choose(phone, "Who", "Bob")
    expect(button(phone, "Does not resist")).to_have_count(0)


def test_a_rival_is_named_and_is_not_replaced_by_the_guest_on_leaving(phone):
    phone.new_table("c22", actions=[C22.ann, named(C22, "Orc")])
    button(phone, "Set up Ann").tap()
    choose(phone, "Opposed by", "Orc")
    # A question about the Orc that was still on its way would be refused once it has left.
    with phone.page.expect_response(lambda answer: "/odds" in answer.url and "orc" in answer.request.post_data):
        phone.tap("Draw")
    expect(drawing(phone)).to_contain_text("against Orc")
    phone.record({"kind": "retire", "character": "orc"})
    expect(drawing(phone)).not_to_contain_text("against")


def test_the_pad_asks_for_a_shuffle_in_mid_hand_and_the_odds_allow_for_the_first_hand(phone):
    pile = {"kind": "recount", "deck": "shared", "place": "draw", "cards": "KH QH 2S"}
    phone.new_table(actions=[GCS.ann, pile])
    button(phone, "Set up Player").tap()
    choose(phone, "Who acts", "Ann")
    choose(phone, "Against", "2$")
    phone.tap("Draw")
    expect_hand(phone, "Difficulty 2", 2)
    expect(phone.page.locator(".odds")).to_have_text(re.compile(r"Ann (?!92)\d+%"))
    phone.tap_cards("KH QH")
    # Only an Ace, 4 of the 51 discards, can stop that hand.
    expect(phone.page.locator(".odds")).to_have_text("Ann 92%")
    prompt, key = phone.page.get_by_text("The pile has run out"), phone.page.locator('[data-key="3S"]')
    expect(prompt).to_have_count(0)
    place = key.bounding_box()
    phone.tap_cards("2S")
    expect(prompt).to_be_in_viewport()
    assert key.bounding_box() == place
    phone.tap_cards("3S")
    expect(result(phone)).to_contain_text("ran out")
