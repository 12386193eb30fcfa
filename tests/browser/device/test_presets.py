"""The engine is slow to start, so one test plays all the plain table's presets."""

from tests.browser import presets


def test_each_preset_plays_a_round_on_the_device(phone):
    def go_home():
        phone.tap("Menu")
        phone.tap("All tables")

    phone.goto()
    presets.deal_action_cards(phone)
    presets.finish_action_cards(phone)
    go_home()
    presets.start(phone, "Fate deck", ["Ada"])
    presets.take_a_fate_hand(phone)
    presets.flip_and_replace(phone)
    go_home()
    presets.start(phone, "Hand of fortune", ["Ada"])
    presets.play_a_hand_of_fortune(phone)
    go_home()
    presets.keep_a_journal(phone)
