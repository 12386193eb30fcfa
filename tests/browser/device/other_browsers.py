"""WebKit and Firefox from Debian, which Playwright cannot drive. Each is driven through its own WebDriver protocol."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from itertools import count

import pytest

from tests.servers import free_port

PATIENCE = 120
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
# Firefox calls its maker's servers as it starts. With no names to look up, it reaches only loopback.
FIREFOX_SETTINGS = {
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "app.update.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "toolkit.telemetry.server": "",
}


class DriverError(Exception):
    pass


def until(attempt):
    """Its first answer that is true. Navigation and clicks return before the page has done with them."""
    deadline, last = time.monotonic() + PATIENCE, None
    while time.monotonic() < deadline:
        try:
            if last := attempt():
                return last
        except (OSError, DriverError) as error:
            last = error
        time.sleep(0.1)
    raise TimeoutError(last)


class Page:
    """A subclass has `goto`, `run` and `click`."""

    def tap(self, selector, text=""):
        script = """const [selector, text] = arguments;
            const all = [...document.querySelectorAll(selector)];
            const found = all.find((each) => !each.disabled && each.textContent.includes(text));
            found?.scrollIntoView({block: "center"});
            return found ?? null;"""
        until(lambda: (found := self.run(script, selector, text)) and self.click(found[ELEMENT]) is None)

    def text_of(self, selector):
        return until(lambda: self.run("return document.querySelector(arguments[0])?.textContent ?? null", selector))


class WebKit(Page):
    def __init__(self, port):
        self._port, self._session = port, "/session"
        until(lambda: socket.create_connection(("127.0.0.1", port)).close() is None)
        self._session += f"/{self._post('', capabilities={})['sessionId']}"

    def goto(self, url):
        self._post("/url", url=url)

    def run(self, script, *arguments):
        return self._post("/execute/sync", script=script, args=arguments)

    def click(self, element):
        self._post(f"/element/{element}/click")

    def _post(self, path, **body):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)) as connection:
            connection.request("POST", self._session + path, json.dumps(body), {"Content-Type": "application/json"})
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise DriverError(value)
        return value


class Firefox(Page):
    """Marionette sends each message as its length, a colon and JSON."""

    def __init__(self, stream):
        self._stream, self._numbers = stream, count()
        self._receive()
        self._ask("NewSession")

    def goto(self, url):
        self._ask("Navigate", url=url)

    def run(self, script, *arguments):
        return self._ask("ExecuteScript", script=script, args=arguments)["value"]

    def click(self, element):
        self._ask("ElementClick", id=element)

    def _ask(self, command, **parameters):
        message = json.dumps([0, next(self._numbers), f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        *_, error, answer = self._receive()
        if error:
            raise DriverError(error)
        return answer

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


@contextmanager
def _running(command, home, **settings):
    """With a home folder of its own, and in a process group that ends with it."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    environment = inherited | settings | {"HOME": str(home), "TMPDIR": str(home)}
    with (home / "log").open("wb") as log:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log, start_new_session=True)
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def _need(*programs):
    for program in (program for program in programs if not shutil.which(program)):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{program} is not on PATH.")


@contextmanager
def webkit(home):
    _need("WebKitWebDriver", "xvfb-run")
    port = free_port()
    with _running(["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"], home):
        yield WebKit(port)


@contextmanager
def firefox(home):
    _need("firefox-esr")
    (profile := home / "profile").mkdir()
    settings = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in FIREFOX_SETTINGS.items())
    (profile / "user.js").write_text("".join(settings))
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", str(profile)]
    with _running(command, home, MOZ_REMOTE_SETTINGS_DEVTOOLS="1", MOZ_DISABLE_NONLOCAL_CONNECTIONS="1"):
        port = int(until((profile / "MarionetteActivePort").read_text))
        with (
            socket.create_connection(("127.0.0.1", port), PATIENCE) as connection,
            connection.makefile("rwb") as stream,
        ):
            yield Firefox(stream)
