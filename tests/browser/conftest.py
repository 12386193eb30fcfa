"""A real server, one Chromium, and devices that use them as a player would."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
import uuid
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
AXE = files("axe_playwright_python") / "axe.min.js"
# Unlike localhost this name is not a secure context, so pages behave as on a home network.
HOST = "table.test"
SIZES = {"phone": (390, 844), "small": (320, 568), "tablet": (1024, 768), "portrait": (820, 1180)}
PATIENCE_MS = 15_000
# The engine would load behind every table, which takes seconds. Without it, a device is as before it has come.
NO_ENGINE = """self.Worker = new Proxy(Worker, {
  construct: (Real, given) => (/device.worker/.test(given[0]) ? { postMessage() {} } : new Real(...given)),
})"""
# Nor does such a device load the other views ahead, which is the page's only request of low priority.
NOTHING_AHEAD = """self.fetch = new Proxy(fetch, {
  apply: (real, _, given) => (given[1]?.priority === "low" ? new Promise(() => {}) : real(...given)),
})"""
UNWANTED_FEATURES = (
    # Each window would draw its address bar's menus in renderers of their own, which is slow.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    # Naming any feature drops Playwright's own list, of which the tests need these.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "DestroyProfileOnBrowserClose"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "LensOverlay", "MediaRouter", "OptimizationHints", "AimEnabled"),
    *("NetworkTimeServiceQuerying", "PreconnectToSearch"),
)


def missing(reason):
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


class Server:
    """`deckhand serve` on loopback. It keeps its port and its data over a restart."""

    def __init__(self, folder):
        self.data, self.log = folder / "data", folder / "server.log"
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://{HOST}:{self.port}"
        self.local_url = f"http://127.0.0.1:{self.port}"
        self.process = None

    def start(self):
        command = [sys.executable, "-c", "from companion.cli import main; main()", "serve", "--host", "127.0.0.1"]
        environment = {name: value for name, value in os.environ.items() if not name.startswith("DECKHAND_")}
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port), "--data", str(self.data)],
                env=environment | {"DECKHAND_HOSTS": HOST},
                cwd=ROOT,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                self.call("/healthz")
                return
            except OSError:
                time.sleep(0.1)
        self.stop()
        pytest.fail(f"The server did not start:\n{self.log.read_text(errors='replace')}")

    def stop(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()

    def call(self, path, body=None, token=None):
        """GET, or POST `body` as JSON. Returns the JSON answer."""
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        data = None if body is None else json.dumps(body).encode()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(urllib.request.Request(self.local_url + path, data, headers), timeout=30) as response:
            return json.load(response) if response.headers.get_content_type() == "application/json" else None


class Device:
    """A browser with storage of its own. `taps` counts every click and tap on the page, however it was made."""

    def __init__(self, browser, server, size, secure=False, engine=False, loads_ahead=False, **options):
        width, height = SIZES.get(size, size)
        self.server = server
        self.url = server.local_url if secure else server.url
        self.context = browser.new_context(
            **{"viewport": {"width": width, "height": height}, "has_touch": True, "reduced_motion": "reduce"} | options
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(path=Path(__file__).with_name("pace.js"))
        if not engine:
            self.context.add_init_script(NO_ENGINE)
        if not (engine or loads_ahead):
            self.context.add_init_script(NOTHING_AHEAD)
        self.page = self.context.new_page()
        self.errors = []
        self.allowed_errors = []
        self.table = self.token = None
        self.page.on("pageerror", lambda error: self.errors.append(f"{error.message}\n{error.stack}"))
        self.page.on("console", self._note_error)

    def _note_error(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def allow_errors(self, *patterns):
        """Chromium logs each refused or failed request as an error: name those that the test brings about."""
        self.allowed_errors += patterns

    def unexpected_errors(self):
        return [error for error in self.errors if not any(re.search(allowed, error) for allowed in self.allowed_errors)]

    @property
    def taps(self):
        """Since the page loaded, or since `reset_taps`."""
        return self.page.evaluate("self.taps ?? 0")

    def reset_taps(self):
        self.page.evaluate("self.taps = 0")

    def goto(self, path="/"):
        self.page.goto(self.url + path)

    def new_table(self, game="gcs", name="Test night", actions=()):
        """Make a table through the API, record `actions`, and open it as its GM."""
        made = self.server.call("/api/tables", {"name": name, "game": game})
        self.table, self.token = made["id"], made["token"]
        for action in actions:
            self.record(action)
        self.open_table(self.table, self.token)

    def open_table(self, table, token):
        self.table, self.token = table, token
        # Only the browser can resolve HOST, so the cookie is fetched by address and copied to the name.
        url = f"{self.server.local_url}/api/tables/{table}/cookie"
        assert self.context.request.post(url, headers={"Authorization": f"Bearer {token}"}).ok
        self.context.add_cookies([cookie | {"domain": HOST} for cookie in self.context.cookies()])
        self.goto(f"/t/{table}")
        expect(self.page.locator("#app main:not([aria-busy])")).to_be_visible()

    def join(self, gm, name, character=None):
        """Take a player's seat at the table that `gm` has open."""
        code = self.server.call(f"/api/tables/{gm.table}/code", {}, gm.token)["code"]
        seat = {"code": code, "name": name} | ({"character": character} if character else {})
        self.open_table(gm.table, self.server.call("/api/join", seat)["token"])

    def record(self, action):
        """Send an action past the page, with this device's token."""
        return self.server.call(f"/api/tables/{self.table}/entries", {"id": str(uuid.uuid4()), **action}, self.token)

    def state(self):
        return self.server.call(f"/api/tables/{self.table}", token=self.token)

    @property
    def top(self):
        """The topmost sheet, or the page when none is open."""
        return self.page.locator("body, dialog[open]").last

    def tap(self, name):
        """Tap the button or link on top that has exactly this name, or matches this compiled pattern."""
        exact = isinstance(name, str)
        button = self.top.get_by_role("button", name=name, exact=exact)
        button.or_(self.top.get_by_role("link", name=name, exact=exact)).tap()

    def tap_twice(self, first, second=None, gap=0.25):
        """Tap a locator, and `gap` seconds later the same spot, whatever is there by then, or else `second`."""
        first.scroll_into_view_if_needed()
        first.tap(trial=True)
        boxes = [(target or first).bounding_box() for target in (first, second)]
        session, start = self.context.new_cdp_session(self.page), time.time()
        for index, box in enumerate(boxes):
            point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            # The taps carry their own times, so a busy machine cannot stretch the gap.
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": start + index * gap}
                session.send("Input.dispatchTouchEvent", touch)
            self.page.wait_for_timeout(gap * 1000)
            self.page.evaluate("(hurried) => { self.hurried = hurried }", index == 0)

    def tap_cards(self, codes):
        for code in codes.split():
            self.top.locator(f'[data-key="{code}"]').tap()

    def check_accessibility(self):
        """Fail on a serious or critical axe-core finding, and on a page that scrolls sideways."""
        if not self.page.evaluate("'axe' in self"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        violations = self.page.evaluate("axe.run({resultTypes: ['violations']}).then((found) => found.violations)")
        serious = [
            f"{violation['id']}: {node['html'][:160]} {node['failureSummary']}"
            for violation in violations
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        assert not serious, "\n".join(serious)
        assert self.page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


@contextmanager
def chromium_launcher():
    """Starts a Chromium with extra arguments, such as a fake camera's.

    With a `profile` folder it gives a context, whose storage outlasts it.
    """
    # The headless shell opens no windows of its own, and so takes about a quarter less time.
    usual = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    names = [os.environ.get("DECKHAND_CHROMIUM"), *usual]
    path = next((found for name in names if name and (found := shutil.which(name))), None)
    if path is None:
        missing("No Chromium for the browser tests: put it on PATH, or name it in DECKHAND_CHROMIUM.")
    expect.set_options(timeout=PATIENCE_MS)
    arguments = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
    arguments.append(f"--disable-features={','.join(UNWANTED_FEATURES)}")
    with sync_playwright() as playwright:

        def start(*extra, profile=None, **options):
            options |= {"executable_path": path, "args": [*arguments, *extra]}
            chromium = playwright.chromium
            return chromium.launch_persistent_context(profile, **options) if profile else chromium.launch(**options)

        yield start


@pytest.fixture(scope="session")
def launch():
    with chromium_launcher() as start:
        yield start


@pytest.fixture(scope="session")
def browser(launch):
    with launch() as browser:
        yield browser


@contextmanager
def running(folder):
    server = Server(folder)
    server.start()
    try:
        yield server
    finally:
        server.stop()


@pytest.fixture(scope="session")
def server(launch, tmp_path_factory):
    with running(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def own_server(launch, tmp_path):
    """A server that the test may stop and restart."""
    with running(tmp_path) as server:
        yield server


@pytest.fixture
def devices(browser, server):
    """Makes devices: `size` is a key of SIZES or (width, height), and `secure` uses 127.0.0.1, a secure context.

    Only one with `engine` can score by itself. It loads the other views ahead, as does one with `loads_ahead`.
    Other options go to Playwright's `new_context`. A console error on any of them fails the test.
    """
    made = []

    def make(size="phone", server=server, browser=browser, **options):
        made.append(Device(browser, server, size, **options))
        return made[-1]

    yield make
    errors = [error for device in made for error in device.unexpected_errors()]
    for device in made:
        if device.context.browser.is_connected():
            device.context.close()
    assert not errors, "\n".join(errors)


@pytest.fixture
def phone(devices):
    return devices("phone")


@pytest.fixture
def tablet(devices):
    return devices("tablet")
