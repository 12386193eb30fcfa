"""Entering cards by camera. Where a rule needs a doubtful or a wrong reading, the scan's answer is given here."""

import json
import re
from contextlib import contextmanager
from io import BytesIO

import cv2
import numpy as np
from PIL import ExifTags, Image
from playwright.sync_api import expect

from recognizer.pictures import as_jpeg
from recognizer.training.plain import draw_rows, draw_table

TABLE = draw_rows([], size=(320, 240))
WATCH_CAMERA = """
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wish) => {
        const stream = await open(wish);
        [self.track] = stream.getVideoTracks();
        return stream;
    };
    const send = fetch;
    self.flying = self.mostFlying = self.frameCount = 0;
    self.fetch = (url, options) => {
        if (!String(url).includes("/scan")) return send(url, options);
        frameCount += 1;
        mostFlying = Math.max(mostFlying, ++flying);
        return send(url, options).finally(() => flying--);
    };
"""


def photo(picture, name="photo.jpg"):
    return {"name": name, "mimeType": "image/jpeg", "buffer": picture if type(picture) is bytes else as_jpeg(picture)}


def on_its_side(picture):
    """As a phone stores it: turned, with a tag that says so."""
    file, exif = BytesIO(), Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.fromarray(picture[..., ::-1]).transpose(Image.Transpose.ROTATE_90).save(file, "JPEG", exif=exif)
    return file.getvalue()


def die():
    picture = draw_rows([], size=(640, 480))
    cv2.rectangle(picture, (240, 160), (400, 320), (240, 240, 240), cv2.FILLED)
    for step in (-45, 0, 45):
        cv2.circle(picture, (320 + step, 240 + step), 15, (20, 20, 20), cv2.FILLED)
    return picture


def give(device, button, *photos):
    with device.page.expect_file_chooser() as chooser:
        device.tap(button)
    chooser.value.set_files([each if isinstance(each, dict) else photo(each) for each in photos])
    return chooser.value.element


def press(device, name):
    """Reach a button with Tab alone, and press Enter."""
    button = device.top.get_by_role("button", name=name, exact=True)
    for _ in range(20):
        if button.evaluate("button => button === document.activeElement"):
            return device.page.keyboard.press("Enter")
        device.page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {name}")


def answer(cards, advice=()):
    """A scan of one row. `KH?` is doubtful, `KH?KD` could be the other too, and `?` is unread."""
    scan = {"cards": [], "unread": [], "advice": advice}
    for place, word in enumerate(cards.split()):
        left = 0.02 + 0.16 * place
        outline = [[left, 0.3], [left + 0.14, 0.3], [left + 0.14, 0.56], [left, 0.56]]
        card, *choices = word.split("?")
        found = {"card": card, "sure": not choices, "choices": list(filter(None, choices))}
        if card:
            scan["cards"].append(found | {"outline": outline, "index": [left + 0.02, 0.33]})
        else:
            scan["unread"].append(outline)
    return scan


def show(device, cards, advice=()):
    device.page.route("**/scan", lambda route: route.fulfill(json=answer(cards, advice)), times=1)
    give(device, "Gallery", TABLE)


def expect_cards(within, codes):
    cards = within.locator(".seen-cards [data-card]")
    expect(cards).to_have_count(len(codes.split()))
    for place, code in enumerate(codes.split()):
        expect(cards.nth(place)).to_have_attribute("data-card", code)


def expect_hand(device, name, cards):
    expect(device.page.get_by_role("button", name=re.compile(f"^{name}: .*cards?, {cards}$"))).to_be_visible()


def called_for(a, b):
    """An open contest, whose hand sizes are known."""
    return {"kind": "contest", "contest": "c", "a": {"name": "Grog", "draws": a}, "b": {"name": "Orc", "draws": b}}


def discarded(*cards):
    return {"kind": "recount", "deck": "shared", "place": "discard", "cards": cards}


def places(device):
    return device.state()["decks"]["shared"]["places"]


def test_a_photographed_hand_and_a_tapped_one_are_scored_and_kept_over_a_restart(devices, own_server):
    phone = devices("phone", server=own_server)
    phone.allow_errors("net::ERR_")
    phone.new_table()
    assert not phone.page.evaluate("isSecureContext")
    assert give(phone, "Photo", on_its_side(draw_table(["KH", "5C", "2D"]))).get_attribute("capture") == "environment"
    expect_cards(phone.top, "KH 5C 2D")
    expect(phone.page.locator(".outlined > svg > path")).to_have_count(3)
    assert phone.top.get_by_alt_text("Your cards").evaluate("image => image.naturalWidth > image.naturalHeight")
    phone.check_accessibility()
    phone.tap("Use 3 cards")
    phone.tap_cards("9S 3D")
    phone.tap("Done")
    headline = "Player succeeds by 6: red 15 against black 9"
    expect(phone.page.get_by_role("region", name="Result")).to_contain_text(headline)

    own_server.restart()
    phone.page.reload()
    phone.tap("Log")
    expect(phone.page.get_by_role("main")).to_contain_text(headline)
    phone.tap("Decks")
    expect(phone.page.get_by_role("region", name="Discards").locator("[data-card]")).to_have_count(5)
    assert (len(places(phone)["draw"]), set(places(phone)["discard"])) == (49, {"KH", "5C", "2D", "9S", "3D"})


def test_an_unread_card_is_named_in_one_tap_and_any_other_fixed_in_two(phone):
    phone.new_table(actions=[called_for(3, 2)])
    show(phone, "KH ? 6C?9C")
    expect(phone.top).to_contain_text("Which card is this?")
    phone.check_accessibility()
    phone.reset_taps()
    phone.tap_cards("2D")
    expect_cards(phone.top, "KH 2D 6C")
    assert phone.taps == 1
    expect(phone.top.get_by_role("button", name="Use 3 cards")).to_contain_text("1 not checked")
    phone.tap("Check 6 of clubs")
    phone.tap("It is the 9 of clubs")
    phone.page.locator(".outline-tag").first.tap()
    phone.tap_cards("QH")
    assert phone.taps == 1 + 2 + 2
    phone.tap("Use 3 cards")
    expect_hand(phone, "Grog", "Queen of hearts, 2 of diamonds, 9 of clubs")


def test_the_record_warns_and_orders_the_choices_but_changes_no_reading(phone):
    phone.new_table(actions=[discarded("6C", "9C"), called_for(3, 4)])
    show(phone, "KH 6C?9C?8C", advice=["dark"])
    expect_cards(phone.top, "KH 6C")
    for remark in ("Grog draws 3 cards: 1 missing.", "the 6 of clubs is in the discards", "Too dark"):
        expect(phone.top).to_contain_text(remark)
    phone.tap("Check 6 of clubs")
    choices = phone.top.locator(".naming [data-card]")
    expect(choices).to_have_count(3)
    assert [choice.get_attribute("data-card") for choice in choices.all()] == ["6C", "8C", "9C"]
    phone.tap("Close")
    show(phone, "KH KH 2C 3C")
    for remark in ("1 too many", "no second King of hearts"):
        expect(phone.top).to_contain_text(remark)


def test_cards_can_be_reordered_added_and_left_out(devices):
    phone = devices("small")
    phone.new_table()
    show(phone, "2H 3H ? 4H")
    expect(phone.top).to_contain_text("without 1 unread")
    phone.tap("Name the unread card")
    phone.tap("Leave out")
    phone.tap("Reverse the order")
    phone.tap("Change 2 of hearts")
    phone.tap("Earlier")
    phone.tap("Add a card")
    phone.tap_cards("AS")
    phone.check_accessibility()
    phone.tap("Use 4 cards")
    expect_hand(phone, "Player", "4 of hearts, 2 of hearts, 3 of hearts, Ace of spades")


def test_both_sides_in_one_picture_are_split_by_where_they_lie(tablet):
    tablet.new_table()
    give(tablet, "Gallery", draw_rows([["9S", "3D"], ["KH", "5C", "2D"]], size=(960, 1280)))
    expect_cards(tablet.top.get_by_role("group", name="Player"), "9S 3D")
    tablet.tap("Swap sides")
    tablet.tap("Change 2 of diamonds")
    tablet.tap("Give to Opponent")
    expect_cards(tablet.top.get_by_role("group", name="Player"), "KH 5C")
    tablet.check_accessibility()
    tablet.tap("Use 5 cards")
    expect(tablet.page.get_by_role("region", name="Result")).to_contain_text("red 13 against black 9")


def test_sideways_cards_are_split_by_their_rows_and_a_sideways_picture_by_its_columns(tablet):
    def turned(rows):
        return np.rot90(draw_rows(rows, size=(760, 1280) if len(rows) == 3 else (1100, 1100)))

    tablet.new_table()
    give(tablet, "Gallery", turned([["9S", "KH"], ["3D", "5C"], ["8C", "2D"]]))
    tablet.tap("Both sides")
    expect_cards(tablet.top.get_by_role("group", name="Player"), "KH 5C 2D")
    give(tablet, "Gallery", turned([["9S", "3D", "8C"], ["KH", "5C", "2D"]]))
    expect_cards(tablet.top.get_by_role("group", name="Player"), "8C 3D 9S")


def test_known_hand_sizes_say_whose_cards_are_whose(tablet):
    tablet.new_table()
    for side in (0, 0, 0, 1, 1):
        tablet.page.get_by_role("button", name="Cards drawn: more").nth(side).tap()
    show(tablet, "2H 3H 4H 5H 6H")
    expect_cards(tablet.top.get_by_role("group", name="Opponent"), "5H 6H")
    give(tablet, "Gallery", draw_rows([["9S", "3D"], ["KH", "5C", "2D"]], size=(960, 1280)))
    expect_cards(tablet.top.get_by_role("group", name="Opponent"), "9S 3D")


def test_a_joker_is_asked_about_until_it_is_remembered(phone):
    phone.new_table()
    give(phone, "Gallery", draw_table(["7H", "RJ"]))
    for name in ("Black", "Remember it"):
        press(phone, name)
    expect(phone.top).to_contain_text("knows this Black Joker now")
    give(phone, "Gallery", draw_table(["RJ", "4S", "8D"], seed=2))
    expect_cards(phone.top, "BJ 4S 8D")
    expect(phone.top.get_by_role("button", name="Change Black Joker")).to_be_visible()

    phone.tap("Change 4 of spades")
    phone.tap_cards("4C")
    expect(phone.top).to_contain_text("The camera is sure that this is the 4 of spades.")
    phone.tap("Remember it")
    expect(phone.top).to_contain_text("could not learn this 4 of clubs")
    assert len(phone.server.call(f"/api/tables/{phone.table}/taught", token=phone.token)["cards"]) == 1


def test_a_file_that_is_no_picture_says_so_and_another_can_be_chosen(phone):
    phone.allow_errors("422")
    phone.new_table()
    give(phone, "Gallery", b"KH 5C")
    expect(phone.top.get_by_role("alert")).to_contain_text("not a picture")
    show(phone, "")
    expect(phone.top).to_contain_text("No cards found")
    expect(phone.top.get_by_role("button", name="Use 0 cards")).to_be_disabled()


def test_an_audit_adds_overlapping_photos_up_and_recounts_in_one_tap(phone):
    phone.new_table(actions=[discarded("2H", "3H", "4H", "5H", "6H")])
    phone.tap("Decks")
    phone.tap("Audit by photo")
    show(phone, "2H 3H KS")
    expect(phone.top).to_contain_text("3 cards seen")
    show(phone, "3H 4H")
    expect(phone.top).to_contain_text("4 cards seen; the record has 5")
    expect_cards(phone.top.get_by_role("group", name="Extra"), "KS")
    phone.page.keyboard.press("Escape")
    expect(phone.top).to_contain_text("That drops 2 photos")
    phone.tap("Cancel")
    phone.page.go_back()
    phone.tap("Decks")
    for name in ("Audit by photo", "It is there: 5 of hearts", "It is there: 6 of hearts", "Take back 5 of hearts"):
        phone.tap(name)
    phone.tap("Add a card")
    phone.tap_cards("9D")
    expect(phone.top.get_by_role("group", name="Extra").get_by_role("button", name="9 of diamonds")).to_be_visible()
    expect(phone.top.get_by_role("group", name="Missing").get_by_role("img")).to_have_accessible_name("5 of hearts")
    phone.check_accessibility()
    phone.tap(re.compile("^Recount"))
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    assert set(places(phone)["discard"]) == {"2H", "3H", "4H", "6H", "9D", "KS"}


def audit_of(device, cards):
    device.new_table("plain", actions=[{"kind": "deck", "deck": "other", "name": "Other", "cards": cards}])
    for name in ("Decks", re.compile("^Other"), "Audit by photo"):
        device.tap(name)


def test_an_audit_of_two_packs_tells_an_overlap_from_a_second_copy(phone):
    audit_of(phone, ["2H", "9C", "KS", "4D", "7S"] * 2)
    give(phone, "Gallery", TABLE)
    expect(phone.top).to_contain_text("No cards found")
    expect(phone.top.get_by_role("button", name="Recount")).to_have_count(0)
    row = draw_table(["2H", "9C", "KS", "4D", "7S"], size=(1300, 500))
    give(phone, "Gallery", row[:, :942], row[::-1, :357:-1])
    expect(phone.top).to_contain_text("3 also in an earlier photo")
    expect(phone.top).to_contain_text("5 cards seen")
    give(phone, "Gallery", draw_table(["KS", "2H", "7S", "9C", "4D"], size=(1300, 500)))
    expect(phone.top).to_contain_text("10 cards seen, just as recorded")


def test_a_tarot_audit_is_named_from_tarot_and_no_guess_joins_the_deck(phone):
    audit_of(phone, ["M0", "M1", "M16"])
    show(phone, "RJ? BJ? ?")
    expect(phone.top).to_contain_text("reads tarot only once it is taught")
    expect(phone.top.get_by_role("button", name="Recount")).to_have_count(0)
    phone.top.get_by_role("button", name="Name the unread card").first.tap()
    phone.tap_cards("M16")
    phone.tap(re.compile("^Recount.*without 2 unread"))
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    kept = phone.state()["decks"]["other"]["places"]
    assert (kept["draw"], sorted(kept["discard"])) == (["M16"], ["M0", "M1"])


def test_cards_are_taught_by_a_guided_pass_or_from_named_pictures_and_can_be_forgotten(phone):
    phone.allow_errors("422")
    phone.new_table()
    phone.tap("Decks")
    phone.tap("Teach")
    phone.tap(re.compile("^The two Jokers"))
    for picture, doubt in ((draw_table(["10C"]), "reads this as the 10 of clubs"), (die(), "The camera")):
        give(phone, "Take it", picture)
        expect(phone.top.get_by_role("heading")).to_have_text("Is this the Red Joker?")
        expect(phone.top).to_contain_text(doubt)
        phone.tap("Take another")
    give(phone, "Take it", draw_table(["BJ"]))
    phone.tap("Retake")
    expect(phone.top).to_contain_text("Card 1 of 2")
    give(phone, "Take it", draw_table(["RJ"]))
    expect(phone.top).to_contain_text("Card 2 of 2")
    phone.check_accessibility()
    phone.tap("Skip")
    phone.tap("Done")

    phone.tap("Teach")
    named = {"IMG_1.jpg": "2C", "king of hearts.jpg": "KH", "BJ.jpg": "10C"}
    give(phone, "Choose pictures", *(photo(draw_table([card]), name) for name, card in named.items()))
    expect(phone.top).to_contain_text("BJ.jpg: The camera reads this as the 10 of clubs.")
    expect(phone.top).to_contain_text("Learnt 1 of 3")
    phone.tap("Teach it anyway")
    expect(phone.top).to_contain_text("Learnt 2 of 3")
    expect(phone.top).to_contain_text('"IMG_1" is not a card')
    phone.tap("Done")
    for name in ("Forget Red Joker", "Forget", "Forget Black Joker", "Forget"):
        phone.tap(name)
    taught = phone.page.get_by_role("region", name="Taught cards").locator("[data-card]")
    expect(taught).to_have_count(1)
    expect(taught).to_have_attribute("data-card", "KH")


@contextmanager
def camera_showing(launch, tmp_path, *cards):
    (tmp_path / "camera.mjpeg").write_bytes(as_jpeg(draw_table(cards)))
    fake = ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")
    with launch(*fake, f"--use-file-for-fake-video-capture={tmp_path / 'camera.mjpeg'}") as browser:
        yield browser


def test_the_live_camera_takes_a_sure_hand_in_two_taps_and_has_any_other_checked(devices, launch, tmp_path):
    with camera_showing(launch, tmp_path, "KH", "5C", "2D") as browser:
        phone = devices("phone", browser=browser, secure=True)
        phone.context.add_init_script(WATCH_CAMERA)
        phone.new_table(actions=[called_for(3, 4)])
        phone.tap("Live camera")
        expect(phone.top).to_contain_text("Steady: 3 cards")
        assert phone.page.evaluate("frameCount") >= 3
        phone.tap("Use 3 cards")
        expect_hand(phone, "Grog", "King of hearts, 5 of clubs, 2 of diamonds")
        assert phone.taps == 2
        assert phone.page.evaluate("mostFlying") == 1
        expect_camera_off(phone)

        phone.tap("Live camera")
        expect(phone.top).to_contain_text("Orc draws 4 cards: 1 missing.")
        phone.check_accessibility()
        phone.tap("Take and check")
        expect(phone.top.get_by_role("button", name="Add a card")).to_be_visible()
        expect_cards(phone.top, "KH 5C 2D")
        expect_camera_off(phone)


def expect_camera_off(device):
    device.page.wait_for_function("() => track.readyState === 'ended' && flying === 0")


def test_the_torch_and_other_cameras_are_offered_where_they_exist(devices, launch):
    with launch("--use-fake-device-for-media-stream=device-count=2", "--use-fake-ui-for-media-stream") as browser:
        phone = devices("phone", browser=browser, secure=True)
        phone.context.add_init_script(
            WATCH_CAMERA
            + """MediaStreamTrack.prototype.getCapabilities = () => ({torch: true});
            MediaStreamTrack.prototype.applyConstraints = async (wish) => { self.wish = wish.advanced[0] };"""
        )
        phone.new_table()
        phone.tap("Live camera")
        phone.tap("Torch")
        expect(phone.top.get_by_role("button", name="Torch")).to_have_attribute("aria-pressed", "true")
        assert phone.page.evaluate("self.first = track, wish") == {"torch": True}
        phone.tap("Switch camera")
        phone.page.wait_for_function("() => first.readyState === 'ended' && track.label !== first.label")
        phone.tap("Close")
        expect_camera_off(phone)


def test_a_refused_camera_falls_back_to_a_photo(devices):
    phone = devices("phone", secure=True)
    phone.context.add_init_script(
        "navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'))"
    )
    phone.new_table()
    phone.tap("Live camera")
    expect(phone.top.get_by_role("alert")).to_contain_text("not allowed")
    give(phone, "Take a photo instead", draw_table(["8D"]))
    expect_cards(phone.top, "8D")


def test_on_plain_http_the_live_camera_leads_to_https(phone):
    phone.new_table()
    phone.tap("Live camera")
    expect(phone.top.get_by_role("button", name="Continue to https")).to_be_visible()


FOLLOW = """async ({frames, keeps}) => {
    const { Tracker } = await import("/static/js/camera/live/tracking.js");
    const { newItem } = await import("/static/js/camera/reading/photos.js");
    const tracker = Object.assign(new Tracker(), { keeps });
    for (const { cards, unread } of JSON.parse(frames)) {
        tracker.see({ aspect: 4 / 3, items: [...cards, ...unread.map((outline) => ({ outline }))].map(newItem) });
    }
    const words = tracker.items.map(({ card, sure }) => (card ?? "") + (sure ? "" : "?"));
    return [...words, tracker.steady ? "steady" : "moving"].join(" ");
}"""


def test_video_is_believed_only_over_several_frames(phone):
    def follow(*frames, keeps=False):
        return phone.page.evaluate(FOLLOW, {"frames": json.dumps(list(map(answer, frames))), "keeps": keeps})

    phone.goto()
    assert follow("KH") == "moving"
    assert follow("KH", "KH") == "KH? moving"
    assert follow("KH", "KH", "KH") == "KH steady"
    assert follow(*["KH 5C?"] * 6) == "KH 5C? steady"
    assert follow(*["KH ?"] * 6) == "KH ? steady"
    # One bad frame changes no reading, but a card that may be arriving or leaving holds the hand back.
    assert follow(*["KH 5C"] * 4, "KH 6C?") == "KH 5C steady"
    assert follow(*["KH 5C"] * 4, "KH") == "KH 5C steady"
    assert follow(*["KH 5C"] * 4, "KH 5C 9D") == "KH 5C moving"
    assert follow(*["KH 5C"] * 4, "KH", "KH") == "KH 5C moving"
    assert follow(*["KH 5C"] * 4, *["KH"] * 7) == "KH steady"
    assert follow(*["KH", "KD"] * 6).endswith("moving")
    # The order is that of laying or showing.
    assert follow(*["KH"] * 4, *["2S KH"] * 4) == "KH 2S steady"
    assert follow(*["KH"] * 5, "", *["2S"] * 8) == "2S steady"
    assert follow(*["KH"] * 5, "", *["2S"] * 8, keeps=True) == "KH 2S steady"
