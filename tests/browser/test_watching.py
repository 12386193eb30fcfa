"""The hands-free view, with Chromium's fake camera and the real recogniser."""

from playwright.sync_api import expect

from benchmarks.device.fake_camera import FakeCamera
from tests.browser.test_gcs_fights import character, life, token

FIGHTERS = [character("brenna", "Brenna", 2, 40), character("ogre", "Ogre", 1, 40, npc=True)]
FIGHT = {"kind": "start_fight", "camps": {"brenna": "friends", "ogre": "foes"}}
# Each side's cards, and the life that is left after them.
ROUNDS = [("KH 5C", "9S", [40, 36]), ("QD 2S", "7H", [35, 24]), ("8H 3C", "4D", [34, 16])]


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
