"""The table's shell and shared parts, played through the Generic Card System."""

import re

import pytest
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=\"alert(1)\">&amp; 'مرحبا' 🂡"


def contest(key, a, b, **more):
    return {"kind": "contest", "contest": key, "a": {"cards": a.split()}, "b": {"cards": b.split()}, **more}


def headline(device):
    return device.page.locator(".headline")


def logged(device, seq):
    return device.page.locator(f'.log-entry[data-seq="{seq}"]')


def discards(device, deck="shared"):
    return sorted(device.state()["decks"][deck]["places"]["discard"])


def undo(device):
    device.page.locator("button.undo").tap()


def play(device, a, b):
    for hand in (a, b):
        device.tap_cards(hand)
        device.tap("Done")


def test_a_first_result_and_the_next_round_keep_their_tap_budgets(phone):
    phone.goto()
    phone.page.get_by_label("Table name").fill("Thursday")
    phone.tap(re.compile("^Generic Card System"))
    phone.tap("Start playing")
    play(phone, "KH 5C", "9S 3D")
    expect(headline(phone)).to_have_text("Player succeeds by 4: red 13 against black 9")
    assert phone.taps <= 4 + 4

    phone.reset_taps()
    phone.tap("Again")
    phone.tap_cards("2H 2C 3S 10D")
    expect(headline(phone)).to_have_text("Opponent succeeds by 8: red 10 against black 2")
    assert phone.taps == 1 + 4


def test_undo_takes_one_tap_names_its_entry_and_can_be_redone(phone):
    phone.new_table(actions=[contest("one", "KH", "9S")])
    expect(phone.page.locator("button.undo")).to_contain_text("Player succeeds by 4")
    undo(phone)
    expect(phone.page.locator('[data-key="KH"]')).to_have_accessible_name("King of hearts")
    assert (phone.taps, discards(phone)) == (1, [])
    toast = phone.page.locator(".toast").bounding_box()
    assert toast["y"] >= phone.page.locator(".tabs").bounding_box()["y"]
    phone.tap(re.compile("^Redo: Player succeeds by 4"))
    expect(headline(phone)).to_contain_text("Player succeeds by 4")
    assert discards(phone) == ["9S", "KH"]


def test_a_card_in_an_old_entry_is_changed_in_two_taps_and_shown_as_corrected(phone):
    phone.new_table(actions=[contest("one", "KH", "9S"), contest("two", "2H", "3S")])
    phone.tap("Log")
    phone.reset_taps()
    phone.tap("Change King of hearts")
    phone.tap_cards("QH")
    expect(logged(phone, 1)).to_contain_text(re.compile("succeeds by 3.*Corrected", re.S))
    expect(logged(phone, 3)).to_contain_text(re.compile("Corrected:.*about entry 1", re.S))
    assert (phone.taps, discards(phone)) == (2, ["2H", "3S", "9S", "QH"])


def test_a_player_mends_their_card_in_a_contest_that_the_gm_finished(tablet, phone):
    tablet.new_table(actions=[{"kind": "character", "character": "ann", "sheet": {"name": "Ann"}}])
    phone.join(tablet, "Ann", "ann")
    phone.record({"kind": "contest", "contest": "one", "a": {"character": "ann", "cards": ["KH"]}, "b": {"draws": 1}})
    tablet.record({"kind": "contest", "contest": "one", "b": {"cards": ["9S"]}})
    phone.tap("Log")
    expect(logged(phone, 3)).to_contain_text("Ann succeeds by 4")
    phone.tap("Change King of hearts")
    expect(phone.top.get_by_role("button", name="Add a card to Ann")).to_be_visible()
    expect(phone.page.get_by_role("button", name="Change 9 of spades")).to_have_count(0)
    phone.tap_cards("QH")
    expect(logged(phone, 3)).to_contain_text("Ann succeeds by 3")


def test_a_forgotten_card_is_added_to_an_entry(phone):
    phone.new_table(actions=[contest("one", "KH", "9S")])
    phone.tap("Correct")
    phone.tap("Add a card to Player")
    phone.tap_cards("2D")
    phone.tap("Save")
    expect(headline(phone)).to_contain_text("Player succeeds by 6")


def test_the_gm_can_replace_a_result_with_a_ruling(phone):
    phone.new_table(actions=[contest("one", "KH", "9S")])
    phone.tap("Correct")
    phone.page.get_by_text("GM's ruling").tap()
    phone.page.get_by_label("What happens instead").fill("the rope snaps")
    phone.tap("Save")
    expect(headline(phone)).to_have_text("The GM rules: the rope snaps")


@pytest.mark.parametrize(
    ("choice", "left_in_discards"),
    [
        ("We shuffled", ["3S", "KH"]),
        ("Earlier mistake", ["3S", "9S", "KH", "QH"]),
        ("Another deck", ["3S", "9S", "KH"]),
        ("Accept it", ["3S", "9S", "KH"]),
    ],
)
def test_a_stray_card_is_accepted_and_then_explained(phone, choice, left_in_discards):
    phone.new_table(actions=[contest("one", "KH", "9S")])
    phone.tap("New check")
    expect(phone.page.locator('[data-key="KH"]')).to_have_accessible_name("King of hearts, out")
    play(phone, "KH", "3S")
    question = phone.page.get_by_role("group", name="A stray card")
    expect(question).to_contain_text("already in the discards, last seen in entry 1")
    phone.tap(choice)
    if choice == "Earlier mistake":
        expect(phone.top).to_contain_text("What was the King of hearts really?")
        phone.tap_cards("QH")
    if choice == "Another deck":
        phone.tap("A new deck")
    expect(question).to_have_count(0)
    expect(headline(phone)).to_contain_text("Player succeeds by 10")
    assert discards(phone) == left_in_discards
    assert len(phone.state()["decks"]) == (2 if choice == "Another deck" else 1)
    if choice == "We shuffled":
        phone.tap("Log")
        expect(logged(phone, 3)).to_contain_text("The deck was shuffled before entry 2")


def test_no_shuffle_explains_a_card_that_the_deck_lacks_and_a_new_fight_puts_the_result_away(phone):
    gone = {"kind": "move", "deck": "shared", "cards": "KH", "source": "draw", "to": None}
    grog = {"kind": "character", "character": "grog", "sheet": {"name": "Grog"}}
    phone.new_table(actions=[grog, gone, contest("one", "KH", "9S")])
    asked = phone.page.get_by_role("group", name="A stray card")
    expect(asked).to_contain_text("is not part of this deck")
    expect(asked).not_to_contain_text("We shuffled")
    phone.record({"kind": "start_fight", "camps": {"grog": "friends"}})
    expect(phone.page.get_by_role("region", name="Fight")).to_be_visible()
    expect(asked).to_have_count(0)


def test_a_half_entered_hand_outlives_a_reload_and_a_change_of_view(phone):
    phone.new_table()
    phone.tap_cards("KH 5C")
    phone.tap("Done")
    phone.tap_cards("9S 4S")
    phone.tap("Decks")
    phone.page.reload()
    phone.tap("Play")
    phone.tap("Take back the last card")
    phone.tap("Done")
    expect(headline(phone)).to_have_text("Player succeeds by 4: red 13 against black 9")


def test_typed_cards_are_read_and_a_bad_word_is_named(phone):
    phone.allow_errors("422.*/api/cards")
    phone.new_table()
    for text in ("king of hearts, 5c", "9s zz"):
        phone.tap("Type")
        phone.page.get_by_label("Type the hand").fill(text)
        phone.tap("Enter")
        if text.startswith("king"):
            expect(phone.page.locator("dialog")).to_have_count(0)
    expect(phone.page.get_by_role("alert")).to_contain_text('"zz"')
    phone.page.get_by_label("Type the hand").fill("♠9")
    phone.tap("Enter")
    expect(headline(phone)).to_have_text("Player succeeds by 4: red 13 against black 9")


def tab_to(device, name):
    control = device.page.get_by_role("button", name=name, exact=True)
    expect(control).to_be_enabled()
    for _ in range(20):
        if control.evaluate("control => control === document.activeElement"):
            break
        device.page.keyboard.press("Tab")
    expect(control).to_be_focused()


def test_a_table_is_started_and_a_check_made_by_keyboard_alone(tablet):
    tablet.goto()
    keys = tablet.page.keyboard
    tab_to(tablet, "Start playing")
    keys.press("Enter")
    tab_to(tablet, "Ace of spades")
    for key in ("ArrowDown", "ArrowRight", "ArrowRight", "Enter"):
        keys.press(key)
    tab_to(tablet, "Done")
    keys.press("Enter")
    keys.press("Enter")
    expect(headline(tablet)).to_have_text("Player succeeds by 3: red 3 against black 0")
    expect(headline(tablet)).to_be_focused()
    tab_to(tablet, "Again")
    keys.press("Enter")
    expect(tablet.page.locator('[data-key="AS"]')).to_be_focused()
    assert tablet.taps == 0


def test_the_deck_is_recounted_and_shuffled(phone):
    phone.new_table(actions=[contest("one", "KH", "9S")])
    phone.tap("Decks")
    pile = phone.page.get_by_role("region", name="Discards")
    expect(pile.get_by_role("img")).to_have_count(2)
    phone.tap("Recount")
    phone.tap_cards("KH 2D 3D")
    phone.tap("Removed")
    phone.tap_cards("AS")
    phone.tap("Removed: exactly 1 card")
    phone.tap("Discards: exactly 3 cards")
    expect(pile).to_contain_text("3 cards")
    assert discards(phone) == ["2D", "3D", "9S"]
    phone.tap("Shuffle")
    expect(phone.page.get_by_role("region", name="Draw pile")).to_contain_text("53 cards")


def test_a_secret_note_is_written_revealed_and_erased(phone):
    phone.new_table()
    phone.tap("Log")
    phone.tap("Add a note")
    phone.page.get_by_label("What happened?").fill("The butler did it")
    phone.page.get_by_role("switch", name="Secret").tap()
    phone.tap("Save note")
    expect(logged(phone, 1)).to_contain_text(re.compile("The butler did it.*Secret", re.S))
    logged(phone, 1).get_by_role("button").tap()
    phone.tap("Reveal to all")
    expect(logged(phone, 1)).not_to_contain_text("Secret")
    logged(phone, 1).get_by_role("button").tap()
    phone.tap("Erase")
    phone.tap("Erase for good")
    expect(logged(phone, 1)).to_contain_text("An erased note")


def test_the_log_pages_back_to_its_first_entry(phone):
    phone.new_table(actions=[{"kind": "note", "text": f"Note {number}"} for number in range(1, 61)])
    phone.tap("Log")
    phone.tap("Show earlier entries")
    expect(phone.page.locator(".log-entry")).to_have_count(60)


def test_the_evening_and_the_list_of_tables_outlive_a_restart(devices, own_server):
    phone = devices(server=own_server)
    phone.new_table(name="Thursday")
    play(phone, "KH", "9S")
    expect(headline(phone)).to_contain_text("succeeds by 4")
    phone.page.goto("about:blank")
    own_server.restart()
    phone.goto()
    phone.tap(re.compile("^Thursday"))
    phone.tap("Log")
    expect(logged(phone, 1)).to_contain_text("Player succeeds by 4")


def test_markup_in_names_stays_text(phone):
    named = contest("one", "KH", "9S") | {"a": {"character": "x", "cards": ["KH"]}}
    sheet = {"name": MARKUP, "background": MARKUP, "skills": {MARKUP: 1}}
    actions = [
        {"kind": "character", "character": "x", "sheet": sheet},
        {"kind": "deck", "deck": "shared", "name": MARKUP},
        {"kind": "note", "text": MARKUP},
        named,
    ]
    phone.new_table(name=MARKUP, actions=actions)
    for view in ("Play", "Characters", "Decks", "Log"):
        phone.tap(view)
        expect(phone.page.get_by_role("main")).to_contain_text(MARKUP)
        expect(phone.page.locator('img[src="x"]')).to_have_count(0)
    phone.goto()
    expect(phone.page.get_by_role("main")).to_contain_text(MARKUP)


def test_a_right_to_left_name_leaves_the_figures_beside_it_in_order(phone):
    phone.new_table(actions=[contest("one", "KH", "9S") | {"b": {"name": "אורק 2", "cards": ["9S"]}}])
    line = phone.page.locator(".explanation li", has_text="אורק").locator("span").first
    lefts = line.evaluate(
        """(line) => [...line.childNodes].filter((node) => node.textContent).slice(0, 2).map((node) => {
          const range = new Range();
          range.selectNodeContents(node);
          return range.getClientRects()[0].left;
        })"""
    )
    expect(line.locator("bdi")).to_have_text("אורק")
    assert lefts[0] < lefts[1]


def test_the_theme_follows_the_system_until_one_is_chosen(devices):
    phone = devices(color_scheme="dark")
    phone.goto()
    expect(phone.page.locator("html")).to_have_css("color-scheme", "dark")
    phone.tap("Light")
    phone.page.reload()
    expect(phone.page.locator("html")).to_have_css("color-scheme", "light")


def test_the_hands_and_the_whole_pad_fit_the_screen_with_full_sized_keys(phone):
    phone.new_table()
    page = phone.page
    expect(page.get_by_role("button", name="Photo")).to_be_visible()
    expect(page.locator(".key")).to_have_count(54)
    for width, height in [(390, 844), (390, 664), (844, 390), (1024, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        for part in [*page.locator(".hand").all(), page.locator(".pad-area")]:
            expect(part).to_be_in_viewport(ratio=1)
        sides = page.locator(".key").evaluate_all("keys => keys.flatMap((key) => [key.offsetWidth, key.offsetHeight])")
        assert min(sides) >= 44
        if width < 1000:
            assert page.evaluate("document.documentElement.scrollHeight") == height

    page.set_viewport_size({"width": 320, "height": 568})
    last_key, tools = page.locator('[data-key="KD"]').bounding_box(), page.locator(".pad-area .tools").bounding_box()
    assert last_key["y"] + last_key["height"] <= tools["y"] <= 568 - tools["height"]


@pytest.mark.parametrize("game", ["gcs", "c22", "ormrin"])
def test_the_first_load_of_a_table_is_under_175_kb(phone, game):
    sizes, network = [], phone.context.new_cdp_session(phone.page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda loaded: sizes.append(loaded["encodedDataLength"]))
    phone.new_table(game)
    expect(phone.page.get_by_role("button", name="Photo")).to_be_visible()
    assert 50_000 < sum(sizes) < 175_000


@pytest.mark.parametrize(("size", "scheme", "text"), [("small", "dark", "200%"), ("tablet", "light", "100%")])
def test_every_view_is_accessible(devices, size, scheme, text):
    device = devices(size, color_scheme=scheme)
    sheet = {"name": "Grog", "abilities": {"Power": 2}, "skills": {"Swim": 1}, "life": 9}
    character = {"kind": "character", "character": "grog", "sheet": sheet}
    device.new_table(actions=[character, contest("one", "KH", "9S"), contest("two", "KH RJ", "2S")])
    device.page.evaluate("size => { document.documentElement.style.fontSize = size }", text)
    tour = [
        ([], "Accept it"),
        (["Change King of hearts"], "Not drawn"),
        (["Close", "Again"], "Done"),
        (["Characters"], "Edit"),
        (["Edit"], "Save"),
        (["Close", "Decks"], "Recount"),
        (["Log"], "Add a note"),
        # The menu grows as its people load, which would move a button from under the tap.
        (["Menu"], "Invite"),
        (["Settings"], "Save"),
        (["Close", "All tables"], "Start playing"),
    ]
    for taps, arrived in tour:
        for name in taps:
            device.tap(name)
        expect(device.top.get_by_role("button", name=arrived, exact=True)).to_be_visible()
        device.check_accessibility()


def test_a_draft_that_cannot_be_drawn_is_dropped_and_the_log_is_kept(phone):
    phone.allow_errors("TypeError")
    phone.new_table(actions=[contest("one", "KH", "9S")])
    phone.page.evaluate("key => localStorage.setItem(key, '7')", f"deckhand:draft:{phone.table}:held")
    phone.page.reload()
    phone.tap("Drop what was not yet sent, and reload")
    expect(headline(phone)).to_contain_text("Player succeeds by 4")
