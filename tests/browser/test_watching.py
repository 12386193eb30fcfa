"""The hands-free view, with Chromium's fake camera and the real recogniser."""

import re

from playwright.sync_api import expect

from benchmarks.device.fake_camera import FakeCamera
from tests.browser.test_c22 import ANN, ORC
from tests.browser.test_gcs_fights import character, life, token

FIGHTERS = [character("brenna", "Brenna", 2, 40), character("ogre", "Ogre", 1, 40, npc=True)]
FIGHT = {"kind": "start_fight", "camps": {"brenna": "friends", "ogre": "foes"}}
# Each side's cards, and the life that is left after them.
ROUNDS = [("KH 5C", "9S", [40, 36]), ("QD 2S", "7H", [35, 24]), ("8H 3C", "4D", [34, 16])]
LISTEN = """self.heard = [];
self.OscillatorNode = class extends OscillatorNode {
  start(time) { heard.push(this.frequency.value); super.start(time) }
};
speechSynthesis.speak = ({ text }) => heard.push(text);"""
SET_HIDDEN = """async (value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}"""
TICK, CHIME, ALARM = [1320], [660, 880], [330, 247] * 2


def test_three_rounds_take_no_tap_after_the_first(devices, launch, tmp_path):
    camera = FakeCamera(tmp_path)
    with launch(*camera.arguments) as browser:
        phone = devices("phone", browser=browser, secure=True)
        phone.new_table(actions=[*FIGHTERS, FIGHT])
        for name in ("Brenna", "Ogre"):
            token(phone, name).tap()
        phone.tap("Draw")
        phone.reset_taps()
        phone.tap("Watch the table")
        watch = phone.page.get_by_role("region", name="Watching the table")
        result = phone.page.get_by_role("region", name="Result")

        # As when a call comes in: the camera is taken away, and then the page comes back.
        expect(watch).to_contain_text("to draw")
        watch.locator("video").evaluate("(video) => video.srcObject.getTracks()[0].onended()")
        expect(watch).to_contain_text("The camera has stopped.")
        for hidden in (True, False):
            phone.page.evaluate(SET_HIDDEN, hidden)

        for left, right, lives in ROUNDS:
            camera.show()
            expect(watch).to_contain_text("Brenna and Ogre to draw")
            camera.show(left)
            expect(watch.get_by_role("status")).to_have_text("Ogre to draw.")
            camera.show(left, right)
            expect(result).to_be_visible()
            assert life(phone, "brenna", "ogre") == lives

        assert phone.taps == 1
        [deck] = phone.state()["decks"].values()
        drawn = " ".join(f"{left} {right}" for left, right, _ in ROUNDS).split()
        assert sorted(deck["places"]["discard"] + deck["places"]["table"]) == sorted(drawn)
        expect(result.locator(".lead")).to_be_in_viewport(ratio=1)
        phone.check_accessibility()


def test_cards_and_questions_sound_and_no_secret_card_is_spoken(devices, launch, tmp_path):
    camera = FakeCamera(tmp_path)
    with launch(*camera.arguments) as browser:
        phone = devices("phone", browser=browser, secure=True)
        phone.context.add_init_script(LISTEN)
        phone.new_table("c22", actions=[ANN])

        def hears(*sounds):
            phone.page.wait_for_function("(count) => heard.length >= count", arg=len(sounds))
            assert phone.page.evaluate("heard.splice(0)") == list(sounds)

        phone.tap("Watch the table")
        phone.tap("Speak")
        hears("Watching.", "Ann to draw.")
        camera.show("5H")
        hears(*TICK, *CHIME, "Ann draws 5 of hearts: 4 with a black skill, 6 with a red one", "Discard 5 of hearts.")

        phone.tap("New check")
        hears("Ann to draw.")
        phone.tap(re.compile("^Set up"))
        phone.top.get_by_role("switch", name="Secret").tap()
        phone.tap("Draw")
        camera.show("5H", "9C")
        expect(phone.page.get_by_role("alert")).to_contain_text("This deck has no 9 of clubs")
        hears(*ALARM)
        phone.tap("Count it")
        hears(*TICK, *CHIME)


def test_a_missing_number_and_a_won_fight_are_said_and_not_swept_past(devices, launch, tmp_path):
    camera = FakeCamera(tmp_path)
    orc = ORC | {"sheet": ORC["sheet"] | {"avoidance": 1}}
    order = [{"kind": "initiative", "a": {"character": x, "cards": y}} for x, y in (("ann", "8S"), ("orc", "3H"))]
    with launch(*camera.arguments) as browser:
        phone = devices("phone", browser=browser, secure=True)
        phone.context.add_init_script(LISTEN)
        phone.new_table("c22", actions=[ANN, orc, *order])
        watch = phone.page.get_by_role("region", name="Watching the table")

        def stops(words):
            expect(watch.get_by_role("alert")).to_have_text(words)
            phone.page.wait_for_function("(words) => heard.includes(words)", arg=words)

        token(phone, "Ann").tap()
        phone.tap("Watch the table")
        phone.tap("Speak")
        expect(watch).to_contain_text("Ann to draw.")
        camera.show("5H 6C")
        stops("Give the attack value.")
        camera.show()
        nine = phone.page.get_by_role("group", name="Attack value").get_by_role("button", name="9")
        assert nine.bounding_box()["y"] + nine.bounding_box()["height"] <= watch.bounding_box()["y"]
        nine.tap()
        stops("No foe is left standing.")
        phone.check_accessibility()
        fight = phone.page.get_by_role("region", name="Fight")
        fight.get_by_role("button", name="End the fight").tap()
        expect(fight).to_have_count(0)
