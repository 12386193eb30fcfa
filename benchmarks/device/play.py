"""Size and speed of play on the device: `python -m benchmarks.device play [ENTRIES]`.

A new table, a long one and a server's are played in turn, so that they meet the same machine.
"""

import gzip
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.campaign import exported_campaign
from benchmarks.chromium import PHONE_SCREEN, executable
from benchmarks.device.hosting import SUB_PATH, Host
from benchmarks.serving import HOST, running
from companion.site.writing import write_site

_ENTRIES = 20_000
# The campaign's first entries make its characters, and nothing else.
_NEW = 4
_OPENINGS, _BOUTS, _ROUNDS = 5, 2, 25
_HANDS = (("KH", "2S"), ("3S", "4H"))
_SYNC = "await import(new URL('sync/index.js', document.querySelector('script').src))"
# It runs in the page, so that no time goes on talking to the browser. Times are to the frame that shows the thing.
_PLAYER = """{
  const frame = () => new Promise(requestAnimationFrame);
  const pause = (time) => new Promise((go) => setTimeout(go, time));
  const shown = (find) => new Promise((go) => {
    const look = () => find() && (watcher.disconnect(), frame().then(() => go(find())));
    const watcher = new MutationObserver(look);
    watcher.observe(document, { childList: true, subtree: true });
    look();
  });
  const button = (name) => [...document.querySelectorAll("button")].find((each) => each.textContent.trim() === name);
  const key = (card) => document.querySelector(`[data-key="${card}"]`);
  const result = () => document.querySelector(".headline .sentence");
  self.play = async (hands, gap, done) => {
    await shown(() => key(hands[0][0]));
    const pad = performance.now();
    let tapped;
    for (const name of hands.flatMap((hand) => (done ? [...hand, "Done"] : hand))) {
      await pause(gap);
      tapped = performance.now();
      (key(name) ?? button(name)).click();
    }
    await shown(result);
    const times = { pad, result: performance.now(), wait: performance.now() - tapped };
    await pause(200);
    (await shown(() => button("Again"))).click();
    await pause(200);
    return times;
  };
}"""


@contextmanager
def _browser(playwright: Playwright, profile: Path) -> Iterator[Page]:
    # Left on, each window would draw its address bar's menus in renderers of their own.
    arguments = ["--no-proxy-server", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"]
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=executable(), args=arguments, viewport=PHONE_SCREEN
    ) as context:
        context.set_default_timeout(600_000)
        context.add_init_script(_PLAYER)
        yield context.pages[0]


def _export(folder: Path, entries: int) -> Path:
    (file := folder / f"{entries}.json").write_bytes(exported_campaign(entries))
    return file


def _first_download(page: Page, host: Host, site: Path) -> None:
    """Everything that the page, its worker and its service worker ask for, until it can play with no network."""
    asked: set[str] = set()
    page.context.on("request", lambda request: asked.add(urlsplit(request.url).path.removeprefix(f"{SUB_PATH}/")))
    page.goto(f"{host.url}/")
    page.get_by_text("Ready on this device").wait_for()
    page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
    contents = [(site / (path or "index.html")).read_bytes() for path in asked]
    packed, plain = sum(len(gzip.compress(each, 6)) for each in contents), sum(map(len, contents))
    print(f"first download, {len(asked)} files: {packed / 1e6:.1f} MB, or {plain / 1e6:.1f} MB if the host packs none")


def _imported(page: Page, home: str, export: Path) -> str:
    """The address of a new table, whose pad is left knowing the size of each hand."""
    page.goto(home)
    page.locator("input[type=file]").set_input_files(export)
    page.wait_for_url("**/t/*")
    page.locator(".sync").wait_for(state="attached")
    settings = {"kind": "settings", "house_rules": {"reshuffle": "every_contest"}}
    page.evaluate(f"async (action) => void (await ({_SYNC}).send(action))", settings)
    page.reload()
    page.get_by_role("button", name="New check").or_(page.locator('[data-key="KH"]')).wait_for()
    if page.get_by_role("button", name="New check").count():
        page.get_by_role("button", name="New check").click()
    page.evaluate("(hands) => play(hands, 300, true)", _HANDS)
    page.wait_for_timeout(2000)
    return page.url


def _open(page: Page, url: str) -> dict[str, float]:
    """The hand is tapped in as fast as a practised thumb can."""
    page.goto("about:blank")
    page.wait_for_timeout(500)
    page.goto(url, wait_until="commit")
    times: dict[str, float] = page.evaluate("(hands) => play(hands, 150)", _HANDS)
    return times


def main(arguments: list[str]) -> None:
    entries = int(arguments[0]) if arguments else _ENTRIES
    new, long, served = "a new table", f"{entries:,} entries", "a new table on a server"
    openings, waits = defaultdict[str, list[dict[str, float]]](list), defaultdict[str, list[float]](list)
    with TemporaryDirectory() as name, running() as server, sync_playwright() as playwright:
        write_site(site := (folder := Path(name)) / "site")
        with Host(site) as host, _browser(playwright, folder / "profile") as page:
            _first_download(page, host, site)
            print("importing the tables", file=sys.stderr, flush=True)
            tables = {
                new: _imported(page, f"{host.url}/", short := _export(folder, _NEW)),
                long: _imported(page, f"{host.url}/", _export(folder, entries)),
                served: _imported(page, f"http://{HOST}:{server.port}/", short),
            }
        for _ in range(_OPENINGS):
            for table in (new, long):
                # The host has stopped, and the browser is started afresh.
                with _browser(playwright, folder / "profile") as page:
                    page.wait_for_timeout(1000)
                    openings[table].append(_open(page, tables[table]))
        with _browser(playwright, folder / "profile") as page:
            for _ in range(_BOUTS):
                for table, url in tables.items():
                    _open(page, url)
                    waits[table] += [page.evaluate("(h) => play(h, 150)", _HANDS)["wait"] for _ in range(_ROUNDS)]

    pad, result = (
        {table: median(each[to] for each in openings[table]) for table in openings} for to in ("pad", "result")
    )
    for table in (new, long):
        print(
            f"opening {table}: to the pad {pad[table] / 1000:.2f} s, to the first result {result[table] / 1000:.2f} s"
        )
    for table, times in waits.items():
        print(f"last tap to result, {table}: median {median(times):.0f} ms, p95 {quantiles(times, n=20)[-1]:.0f} ms")
    print(
        f"long against new: to the pad {pad[long] / pad[new]:.2f} times, to the first result "
        f"{result[long] / result[new]:.2f} times, recording {median(waits[long]) / median(waits[new]):.2f} times"
    )
