"""The camera, through a real server on loopback: `python -m benchmarks.camera`.

It measures frames a second in Chromium's live view, a phone photo's time, recording while photos queue, and the
server's memory, which it reads from /proc and so needs Linux.
"""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from uuid import uuid4

from benchmarks.chromium import camera_playing
from benchmarks.serving import Table, phone_at, running
from recognizer.classes import CODES, JOKERS
from recognizer.pictures import as_jpeg
from recognizer.training.plain import draw_table

PHOTOS = 100
PHONE = (4032, 3024)
LIVE_SECONDS = 10


def memory(process: int) -> str:
    status = Path(f"/proc/{process}/status").read_text()
    now, most = (int(re.findall(rf"{name}:\s*(\d+)", status)[0]) * 1024 // 10**6 for name in ("VmRSS", "VmHWM"))
    return f"{now} MB (at most {most} MB)"


def frames_a_second(table: Table, cards: list[str], folder: Path) -> float:
    """Frames read and answered, once the live view has found the cards."""
    video = folder / "camera.mjpeg"
    video.write_bytes(as_jpeg(draw_table(cards)))
    with phone_at(table, *camera_playing(video)) as page:
        page.goto(f"/t/{table.id}")
        page.get_by_role("button", name="Live camera").click()
        page.get_by_text("Steady").wait_for()
        frames: list[str] = []
        page.on("response", lambda response: frames.append(response.url) if response.ok else None)
        page.wait_for_timeout(1000 * LIVE_SECONDS)
        return sum("/scan" in url for url in frames) / LIVE_SECONDS


def recording_while_scanning(table: Table, photos: list[bytes]) -> float:
    """The 95th percentile, in milliseconds, of recording a contest while four devices send photos."""
    contest = {"kind": "contest", "a": {"cards": "KH 5C"}, "b": {"cards": "9S 7D"}, "shuffled_first": ["shared"]}
    times = []
    with ThreadPoolExecutor(4) as devices:
        scans = [devices.submit(table.post, "scan", {"photo": photo}) for photo in photos]
        while not all(scan.done() for scan in scans):
            times.append(table.milliseconds("entries", contest | {"id": str(uuid4()), "contest": uuid4().hex}))
            time.sleep(0.03)
    for scan in scans:
        scan.result()
    return quantiles(times, n=20)[-1]


def main() -> None:
    random = Random(0)
    drawn = [as_jpeg(draw_table(random.sample(CODES, 5), seed=seed, size=PHONE)) for seed in range(10)]
    photos = drawn * (PHOTOS // len(drawn))
    with TemporaryDirectory() as name, running() as server:
        table, process = Table(server.port), server.process
        times = [table.milliseconds("scan", {"photo": photo}) for photo in photos]
        print(f"a 12-megapixel photo: {median(times):.0f} ms; the first, which loads the models: {times[0]:.0f} ms")
        print(f"the server after {PHOTOS} of them: {memory(process)}")
        hand = ["KH", "5C", "2D", "RJ"]
        print(f"live video: {frames_a_second(table, hand, Path(name)):.1f} frames a second")
        for joker in JOKERS:
            table.post("taught", {"photo": as_jpeg(draw_table([joker])), "card": joker})
        print(f"live video with a taught Joker: {frames_a_second(table, hand, Path(name)):.1f} frames a second")
        print(f"recording a contest while photos queue: {recording_while_scanning(table, photos[:40]):.0f} ms, p95")
        for card in CODES[: -len(JOKERS)]:
            table.post("taught", {"photo": as_jpeg(draw_table([card])), "card": card})
        times = [table.milliseconds("scan", {"photo": photo}) for photo in drawn * 2]
        print(f"a photo with a whole pack taught: {median(times):.0f} ms; the server: {memory(process)}")


if __name__ == "__main__":
    main()
