"""`python -m benchmarks.device still`: the hands-free view at a table on the device, in real time.

It gives the delay from a hand's last card to its result, and the processor time while the table is still.
"""

import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from benchmarks.device.fake_camera import FakeCamera
from benchmarks.device.hosting import hosted_site
from benchmarks.device.scan import COUNT_SCANS, phone

STILL_SECONDS = 20


def processor_seconds(page: Page) -> Counter[str]:
    assert page.context.browser
    seconds: Counter[str] = Counter()
    for process in page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]:
        seconds[process["type"]] += process["cpuTime"]
    return seconds


def main(_: Sequence[str]) -> None:
    with TemporaryDirectory() as folder, hosted_site() as host:
        camera = FakeCamera(Path(folder), (1280, 720), frames=3)
        with phone(*camera.arguments) as page:
            page.set_default_timeout(120_000)
            page.add_init_script(COUNT_SCANS)
            page.goto(f"{host.url}/")
            page.locator("button.option", has_text="C22").click()
            page.wait_for_timeout(700)
            page.get_by_role("button", name="Start playing").click()
            page.wait_for_timeout(700)
            page.get_by_role("button", name="Watch the table").click()
            delays = []
            for card in ("5H", "6C", "4D", "2S", "8H"):
                page.get_by_text("to draw.").wait_for()
                page.wait_for_timeout(2000)
                camera.show(card)
                laid = time.perf_counter()
                page.wait_for_function("() => document.querySelector('.result-paper')", polling=20)
                delays.append(time.perf_counter() - laid)
                if len(delays) < 5:
                    camera.show()
            print(
                f"from the last card to the result: median {median(delays):.2f} s, longest {max(delays):.2f} s",
                flush=True,
            )
            page.wait_for_timeout(4000)
            before, scans = processor_seconds(page), page.evaluate("scans")
            page.wait_for_timeout(1000 * STILL_SECONDS)
            shares = {kind: 100 * spent / STILL_SECONDS for kind, spent in (processor_seconds(page) - before).items()}
            parts = ", ".join(f"{kind} {share:.1f}" for kind, share in shares.items())
            print(
                f"while still: {sum(shares.values()):.1f}% of a core ({parts}); {page.evaluate('scans') - scans} scans"
            )
