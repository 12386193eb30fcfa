"""The camera, through a real server on loopback: `python -m benchmarks.camera`.

It measures frames a second in Chromium's live view, a phone photo's time, recording while photos queue, and the
server's memory, which it reads from /proc and so needs Linux.
"""

import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from io import BytesIO
from json import dumps, loads
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

from playwright.sync_api import sync_playwright
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from recognizer.classes import CODES, JOKERS
from recognizer.pictures import as_jpeg
from recognizer.training.plain import draw_table

PHOTOS = 100
PHONE = (4032, 3024)
LIVE_SECONDS = 10


class Table:
    def __init__(self, port: int) -> None:
        self.port, self.token = port, ""
        made = self.post("/api/tables", {"name": "Benchmark", "game": "gcs"})
        self.id, self.token = made["id"], made["token"]

    def post(self, path: str, fields: dict[str, Any]) -> Any:
        """Send JSON, or a form if there is a photo. A path that does not begin with a slash is the table's."""
        kind, body = "application/json", b""
        if "photo" in fields:
            boundary, body = encode_multipart(fields | {"photo": FileStorage(BytesIO(fields["photo"]), "photo.jpg")})
            kind = f"multipart/form-data; boundary={boundary}"
        headers = {"Content-Type": kind, "Authorization": f"Bearer {self.token}"}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            url = path if path.startswith("/") else f"/api/tables/{self.id}/{path}"
            connection.request("POST", url, body or dumps(fields), headers)
            response = connection.getresponse()
            answer = loads(response.read())
        if response.status >= 400:
            raise RuntimeError(answer["message"])
        return answer

    def milliseconds(self, path: str, fields: dict[str, Any]) -> float:
        started = time.perf_counter()
        self.post(path, fields)
        return 1000 * (time.perf_counter() - started)


@contextmanager
def serving(folder: Path) -> Iterator[tuple[Table, int]]:
    """A table on a new server, and the server's process id."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--host", "127.0.0.1", "--port", str(port), "--data", str(folder)]
    with subprocess.Popen([sys.executable, "-m", "companion", "serve", *options], stdout=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            yield Table(port), server.pid
        finally:
            server.terminate()


def memory(process: int) -> str:
    status = Path(f"/proc/{process}/status").read_text()
    now, most = (int(re.findall(rf"{name}:\s*(\d+)", status)[0]) * 1024 // 10**6 for name in ("VmRSS", "VmHWM"))
    return f"{now} MB (at most {most} MB)"


def frames_a_second(table: Table, cards: list[str], folder: Path) -> float:
    """Frames read and answered, once the live view has found the cards."""
    video = folder / "camera.mjpeg"
    video.write_bytes(as_jpeg(draw_table(cards)))
    fake = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    arguments = [*fake, f"--use-file-for-fake-video-capture={video}", "--no-proxy-server"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=arguments)
        page = browser.new_page(viewport={"width": 390, "height": 844}, base_url=f"http://127.0.0.1:{table.port}")
        page.request.post(f"/api/tables/{table.id}/cookie", headers={"Authorization": f"Bearer {table.token}"})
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
    with TemporaryDirectory() as name, serving(Path(name)) as (table, process):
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
