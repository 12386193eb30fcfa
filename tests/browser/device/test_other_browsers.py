"""A first hand in the two other browser engines, on a server's table and on the device."""

import pytest

from tests.browser.device.other_browsers import firefox, until, webkit


def play_a_first_hand(page, url):
    page.goto(url)
    page.tap("button", "Start playing")
    for hand in (("KH", "5C"), ("9S", "3D")):
        for card in hand:
            page.tap(f'[data-key="{card}"]')
        page.tap("button", "Done")
    assert "succeeds by 4" in page.text_of(".headline .sentence")


@pytest.mark.parametrize("start", [webkit, firefox])
def test_a_first_hand_on_a_server_and_on_the_device(start, server, host, tmp_path):
    with start(tmp_path) as page:
        play_a_first_hand(page, server.local_url)
        play_a_first_hand(page, f"{host.url}/")
        page.goto(f"{host.url}/index.html{page.run('return location.hash')}")
        # Firefox still shows the old page for a moment, which has an Undo too.
        until(lambda: page.run("return location.pathname.endsWith('/index.html')"))
        page.tap(".undo")
        assert until(lambda: "Nothing to undo" in page.text_of(".undo"))
