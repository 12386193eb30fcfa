"""`python -m benchmarks.device camera [FOLDER]`: a photo's time, the live view's frames, and the memory for both.

FOLDER holds labelled photos, as for `benchmarks/photos.py`. Without it, pictures are drawn. Memory is read from /proc.
"""

import json
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page

from benchmarks.chromium import camera_playing
from benchmarks.device.hosting import hosted_site
from benchmarks.device.scan import COUNT_SCANS, phone, scans
from benchmarks.photos import Photo, judge, labelled, shares
from companion.site.bundles import bundled_files
from recognizer import FoundCard, Scan
from recognizer.classes import CODES
from recognizer.pictures import as_jpeg
from recognizer.training.plain import draw_table

LIVE_SECONDS = 8
# The page ignores a quicker tap as the second half of a double tap.
UNHURRIED_MS = 700
HAND = ["KH", "5C", "2D", "RJ"]


def drawn(folder: Path) -> list[Photo]:
    random = Random(0)
    photos = [Photo(folder / f"{number}.jpg", random.sample(CODES, 5), [], 0) for number in range(20)]
    for seed, photo in enumerate(photos):
        photo.path.write_bytes(as_jpeg(draw_table(photo.cards, seed=seed, size=(4032, 3024))))
    return photos


def on_the_command_line(files: list[str]) -> list[tuple[dict[str, Any], float]]:
    """Each file's line and milliseconds. The first file is read once more beforehand, which loads the models."""
    command = [sys.executable, "-m", "companion", "scan", "--json", files[0], *files]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        timed = [(json.loads(line), 1000 * time.perf_counter()) for line in process.stdout or ()]
    return [(line, at - timed[number][1]) for number, (line, at) in enumerate(timed[1:])]


def report(name: str, photos: list[Photo], timed: list[tuple[dict[str, Any], float]]) -> float:
    total: Counter[str] = Counter()
    for photo, (line, _) in zip(photos, timed, strict=True):
        cards = tuple(FoundCard(**found) for found in line.get("cards", []))
        total.update(judge(photo, Scan(cards, tuple(line.get("unread", [])), ()))[0])
    figures = [f"{figure} {100 * part / whole:.1f}" for figure, (part, whole) in shares(total).items() if whole]
    milliseconds = mean(each for _, each in timed)
    print(f"{name}: {milliseconds:.0f} ms a photo; {', '.join(figures)}", flush=True)
    return milliseconds


def memory(page: Page) -> str:
    """Of the process that holds the page and its workers: the largest renderer."""
    assert page.context.browser
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]

    def megabytes(process: int) -> list[int]:
        text = "".join(Path(f"/proc/{process}/{file}").read_text() for file in ("smaps_rollup", "status"))
        return [int(re.findall(rf"{name}:\s*(\d+)", text)[0]) * 1024 // 10**6 for name in ("Pss", "VmRSS", "VmHWM")]

    own, resident, peak = max(megabytes(each["id"]) for each in processes if each["type"] == "renderer")
    return f"{own} MB as its proportional share, {resident} MB resident, {peak} MB resident at the peak"


def frames_a_second(page: Page) -> float:
    page.get_by_role("button", name="Live camera").click()
    page.get_by_text("Steady").wait_for(timeout=120_000)
    counting = f"""async () => {{
        const before = scans;
        await new Promise((resolve) => setTimeout(resolve, {1000 * LIVE_SECONDS}));
        return scans - before;
    }}"""
    return float(page.evaluate(counting) / LIVE_SECONDS)


def live(site: str, folder: Path, photos: list[Photo]) -> None:
    video = folder / "camera.mjpeg"
    video.write_bytes(as_jpeg(draw_table(HAND)))
    with phone(*camera_playing(video)) as page:
        page.add_init_script(COUNT_SCANS)
        page.goto(f"{site}/")
        page.get_by_role("button", name="Start playing").click()
        print(f"live video: {frames_a_second(page):.1f} frames a second")
        print(f"the page and its workers: {memory(page)}")
        for name in ("Take and check", "Red", "Remember it"):
            page.get_by_role("button", name=name, exact=True).wait_for()
            page.wait_for_timeout(UNHURRIED_MS)
            page.get_by_role("button", name=name, exact=True).click()
        page.get_by_text("knows this Red Joker").wait_for()
        for photo in photos:
            page.locator("dialog input[type=file]").last.set_input_files(photo.path)
            page.get_by_role("button", name="Add a card").first.wait_for()
            if page.locator("dialog[open]").count() > 1:
                page.keyboard.press("Escape")
        page.keyboard.press("Escape")
        print(f"live video with a taught Joker in view: {frames_a_second(page):.1f} frames a second")
        print(f"the page and its workers, after {len(photos)} photos as well: {memory(page)}")


def main(arguments: Sequence[str]) -> None:
    print(f"the download: {sum(len(file.content) for file in bundled_files() if file.bundle == 'camera') / 1e6:.1f} MB")
    with TemporaryDirectory() as name, hosted_site() as host:
        photos = list(labelled(Path(arguments[0]))) if arguments else drawn(Path(name))
        files = [str(photo.path) for photo in photos]
        native = report("deckhand scan", photos, on_the_command_line(files))
        with phone() as page:
            print(f"that is {report('the device', photos, list(scans(page, host.url, files))) / native:.2f} times")
        # Those with most cards take the closest look, and so the most memory.
        live(host.url, Path(name), sorted(photos, key=lambda photo: len(photo.cards))[-5:])
