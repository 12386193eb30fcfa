"""What the games' screens share: late hands, and running totals after a correction."""

import re
from dataclasses import dataclass
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from companion.rules.games.c22.decks import BALANCED_START
from tests.browser.seating import UNREACHABLE, character, result, seat, status, stored_entries


@dataclass
class Game:
    """Ann, a call for her cards, and a hand of two cards of which the second ends it."""

    key: str
    ann: dict
    call: dict
    cards: list
    deck: str | None


GAMES = [
    Game(
        "gcs",
        character("Ann"),
        {"kind": "contest", "a": {"character": "ann", "ability": "Power"}, "b": {"difficulty": 1}},
        ["KH", "5C"],
        "shared",
    ),
    Game(
        "c22",
        {"kind": "character", "character": "ann", "sheet": {"name": "Ann"}, "cards": [*BALANCED_START, "JS"]},
        {"kind": "check", "a": {"character": "ann"}, "target": 8},
        ["JS", "5H"],
        "ann",
    ),
    Game(
        "ormrin",
        {"kind": "character", "character": "ann", "sheet": {"name": "Ann"}},
        {"kind": "check", "a": {"character": "ann", "tiring": True}, "target": 9},
        ["KS", "7S"],
        None,
    ),
]
CALL_OFF = {"kind": "abandon", "contest": "gate"}


@pytest.fixture(params=GAMES, ids=lambda game: game.key)
def game(request):
    return request.param


@pytest.fixture
def called(game, tablet, phone):
    """Ann's phone, with the call on its pad."""
    phone.allow_errors(UNREACHABLE, "422")
    tablet.new_table(game.key, actions=[game.ann, game.call | {"contest": "gate"}])
    seat(phone, tablet, character="ann")
    expect(phone.page.locator(".call-bar")).to_be_visible()
    return phone


def late_hand(device):
    return device.page.get_by_role("main").get_by_role("region", name="A late hand")


def expect_late(device, words, cards):
    expect(late_hand(device)).to_contain_text(words)
    assert [card.get_attribute("data-card") for card in late_hand(device).locator("[data-card]").all()] == cards


def expect_an_empty_pad(device):
    expect(device.page.locator(".pad")).to_be_visible()
    expect(late_hand(device)).to_have_count(0)
    expect(device.page.locator(".hand [data-card]")).to_have_count(0)


def kinds_after_the_call(gm):
    return [entry["kind"] for entry in stored_entries(gm)[2:]]


def test_a_hand_that_waited_offline_and_came_late_outlives_a_reload_and_is_logged_as_drawn(game, tablet, called):
    sheets = tablet.state()["characters"]
    called.context.set_offline(True)
    called.tap_cards(" ".join(game.cards))
    expect(result(called)).to_contain_text("Recorded, not yet scored")
    tablet.record(CALL_OFF)
    called.context.set_offline(False)
    expect_late(called, "called off", game.cards)
    called.page.reload()
    expect_late(called, "called off", game.cards)
    called.check_accessibility()

    called.tap("Log as drawn")
    expect_an_empty_pad(called)
    expect(status(called)).to_have_count(0)
    assert kinds_after_the_call(tablet) == ["abandon", "log_draw"]
    state = tablet.state()
    assert (state["characters"], state["contests"]) == (sheets, {})
    if game.deck:
        assert sorted(state["decks"][game.deck]["places"]["discard"]) == sorted(game.cards)


def test_a_hand_that_crosses_the_end_of_its_contest_is_discarded(game, tablet, called):
    def call_off_first(route):
        tablet.record(CALL_OFF)
        route.continue_()

    decks = tablet.state()["decks"]
    called.page.route("**/entries?patch=true", call_off_first, times=1)
    called.tap_cards(" ".join(game.cards))
    expect_late(called, "called off", game.cards)
    called.tap("Forget it")
    expect_an_empty_pad(called)
    called.page.reload()
    expect_an_empty_pad(called)
    assert (kinds_after_the_call(tablet), tablet.state()["decks"]) == (["abandon"], decks)


def test_a_half_entered_hand_is_kept_when_its_contest_ends_and_goes_on_if_that_is_undone(game, tablet, called):
    first = game.cards[0]
    called.tap_cards(first)
    ending = tablet.record(CALL_OFF)["entry"]
    expect_late(called, "ended while this hand was being entered", [first])
    expect(called.page.locator(".pad")).to_have_count(0)
    tablet.record({"kind": "undo", "target": ending["id"]})
    expect(called.page.locator(f".hand.active [data-card='{first}']")).to_be_visible()

    tablet.record(CALL_OFF)
    called.page.reload()
    called.tap("Log as drawn")
    expect_an_empty_pad(called)
    hands = stored_entries(tablet)[-1]["outcome"]["hands"]
    assert [(hand["character"], hand["cards"]) for hand in hands] == [("ann", [first])]


def test_a_half_entered_hand_is_not_lost_when_the_gm_enters_it_instead(game, tablet, called):
    called.tap_cards(game.cards[0])
    tablet.record({"kind": game.call["kind"], "contest": "gate", "a": {"cards": game.cards}})
    expect_late(called, "not scored", game.cards[:1])
    called.tap("Forget it")
    expect(late_hand(called)).to_have_count(0)
    assert kinds_after_the_call(tablet) == [game.call["kind"]]


def test_later_totals_follow_a_correction_on_every_device(tablet, phone):
    def hit(red, black):
        return {"kind": "contest", "contest": red, "a": {"cards": red}, "b": {"character": "trog", "cards": black}}

    tablet.new_table(actions=[character("Trog"), hit("KH", "2S"), hit("8H", "3S"), hit("10H", "4S")])
    seat(phone, tablet, character="trog")
    expect(result(phone)).to_contain_text(re.compile("4 − 6 = −2.*Trog is down"))
    tablet.tap("Log")
    tablet.tap("Change King of hearts")
    tablet.tap_cards("6H")
    tablet.tap(re.compile("^As corrected"))
    expect(result(phone)).to_contain_text("11 − 6 = 5")
    expect(result(phone)).not_to_contain_text("is down")
    tablet.tap("Play")
    expect(result(tablet)).to_contain_text("11 − 6 = 5")

    tablet.tap(re.compile("^Undo"))
    for device in (phone, tablet):
        expect(result(device)).to_contain_text("4 − 6 = −2")


def test_to_full_stays_full_when_an_earlier_wound_is_undone(tablet):
    tablet.new_table(actions=[character("Trog")])
    wounds = [tablet.record({"kind": "adjust", "character": "trog", "counter": "life", "amount": n}) for n in (-9, 5)]
    tablet.tap("Characters")
    for name in ("Life points: more", "To full", "Apply +4"):
        tablet.tap(name)
    expect(tablet.page.locator("button.undo")).to_contain_text("back to full")
    tablet.record({"kind": "undo", "target": wounds[1]["entry"]["id"]})
    assert tablet.state()["characters"]["trog"]["life"] == 20


KEEP_AS_THE_FIRST_RELEASE_DID = """async ({ state, waiting }) => {
    const { inStore } = await import("/static/js/sync/database.js");
    await inStore("known", "readwrite", (store) => store.put({ state, entries: [], more: false }, state.id));
    const item = { table: state.id, action: waiting, at: new Date().toISOString() };
    await inStore("outbox", "readwrite", (store) => store.add(item));
}"""


def test_what_the_first_release_kept_in_a_browser_opens_with_no_server_and_is_sent_later(game, phone):
    phone.allow_errors(UNREACHABLE)
    phone.new_table(game.key, actions=[game.ann, game.call | {"contest": "gate"}])
    state = {part: value for part, value in phone.state().items() if part not in ("calls", "drawers")}
    del state["you"]["decks"]
    phone.goto("/")
    waiting = {"id": str(uuid4()), "seen": 2, "kind": "note", "text": "Kept"}
    phone.page.evaluate(KEEP_AS_THE_FIRST_RELEASE_DID, {"state": state, "waiting": waiting})
    phone.page.route("**/api/**", lambda route: route.abort())
    phone.goto(f"/t/{phone.table}/characters")
    expect(phone.page.get_by_role("article", name="Ann")).to_be_visible()
    expect(status(phone)).to_contain_text("1 waiting")
    phone.tap("Play")
    expect(phone.page.locator(".pad")).to_be_visible()

    phone.page.unroute("**/api/**")
    expect(phone.page.locator(".call-bar")).to_be_visible()
    expect(status(phone)).to_have_count(0)
    assert stored_entries(phone)[-1]["text"] == "Kept"


def test_an_outdated_entry_says_so_and_a_headline_with_no_parts_is_shown_whole(phone):
    def as_the_first_release_stored_it(route):
        page = phone.server.call(f"/api/tables/{phone.table}/entries", token=phone.token)
        page["entries"][0]["outdated"] = True
        del page["entries"][0]["outcome"]["sentences"]
        route.fulfill(json=page)

    phone.new_table(actions=[{"kind": "contest", "contest": "c", "a": {"cards": "KH"}, "b": {"cards": "9S"}}])
    expect(result(phone).locator(".because")).to_have_text(": red 13 against black 9")
    phone.page.route("**/entries?before=*", as_the_first_release_stored_it)
    phone.page.reload()
    expect(result(phone)).to_contain_text("written before a later correction")
    expect(result(phone).locator(".headline")).to_have_text("Player succeeds by 4: red 13 against black 9")
    expect(result(phone).locator(".because")).to_have_count(0)
