"""The table screen, in Chromium on loopback: `python -m benchmarks.page`."""

from statistics import median, quantiles
from uuid import uuid4

from playwright.sync_api import Page

from benchmarks.serving import Table, phone_at, running
from companion.rules.games import GAME_KEYS

_STARTS = 5
_ROUNDS = 60
_HANDS = (("KH", "2S"), ("3S", "4H"))
# From each tap to the frame that first shows a result.
_STOPWATCH = """() => {
  self.waits = [];
  let tapped = 0, showing = false;
  addEventListener("click", (event) => { tapped = event.timeStamp }, true);
  new MutationObserver(() => {
    const shows = Boolean(document.querySelector(".headline"));
    if (shows && !showing) requestAnimationFrame(() => waits.push(performance.now() - tapped));
    showing = shows;
  }).observe(document.body, { childList: true, subtree: true });
}"""


def first_load(page: Page, table: Table) -> float:
    """Kilobytes on the wire, headers included, until the page has gone quiet."""
    sizes: list[float] = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda loaded: sizes.append(loaded["encodedDataLength"]))
    page.goto(f"/t/{table.id}")
    page.get_by_role("link", name="Decks").wait_for()
    page.wait_for_timeout(2000)
    network.detach()
    return sum(sizes) / 1000


def waits_for_results(page: Page) -> list[float]:
    for hand in _HANDS:
        _tap(page, hand)
        page.wait_for_timeout(500)
        page.get_by_role("button", name="Done").click()
    page.locator(".headline").wait_for()
    page.evaluate(_STOPWATCH)
    for _ in range(_ROUNDS):
        # Any sooner, a tap on what has just come under the finger would be ignored.
        page.wait_for_timeout(500)
        page.get_by_role("button", name="Again", exact=True).click()
        page.wait_for_timeout(350)
        for hand in _HANDS:
            _tap(page, hand)
        page.locator(".headline").wait_for()
    page.wait_for_timeout(100)
    waits: list[float] = page.evaluate("waits")
    return waits


def _tap(page: Page, cards: tuple[str, ...]) -> None:
    for card in cards:
        # As fast as a practised thumb.
        page.wait_for_timeout(150)
        page.locator(f'[data-key="{card}"]').click()


def main() -> None:
    starts = []
    for _ in range(_STARTS):
        with running() as server:
            starts.append(server.seconds_to_first_page)
    print(f"`deckhand serve` to the first page, in a new folder: {median(starts):.2f} s")
    for game in GAME_KEYS:
        with running() as server, phone_at(table := Table(server.port, game)) as page:
            print(f"first load of the table screen, {game}: {first_load(page, table):.0f} KB")
    with running() as server, phone_at(table := Table(server.port)) as page:
        table.post("entries", {"id": str(uuid4()), "kind": "settings", "house_rules": {"reshuffle": "every_contest"}})
        first_load(page, table)
        waits = waits_for_results(page)
    print(f"last tap to result on screen: median {median(waits):.0f} ms, p95 {quantiles(waits, n=20)[-1]:.0f} ms")


if __name__ == "__main__":
    main()
