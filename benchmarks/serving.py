"""A real server on loopback, a table on it, and a browser at that table."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from io import BytesIO
from json import dumps, loads
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from benchmarks.chromium import phone_page

HOST = "127.0.0.1"
HOME_SERVER = f"companion serve --host {HOST} --port {{port}} --data {{folder}}"


@dataclass(frozen=True)
class Server:
    port: int
    process: int
    seconds_to_first_page: float


@contextmanager
def running(arguments: str = HOME_SERVER, **settings: str) -> Iterator[Server]:
    """Run `python -m` with these arguments, on a free `{port}` and a new `{folder}`."""
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    plain = {name: value for name, value in os.environ.items() if not name.startswith("DECKHAND_")}
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", *(word.format(port=port, folder=folder) for word in arguments.split())]
        began = time.monotonic()
        with subprocess.Popen(command, env=plain | settings, stdout=subprocess.DEVNULL) as server:
            try:
                while not _has_page(port):
                    if server.poll() is not None:
                        sys.exit("The server did not start.")
                    time.sleep(0.01)
                yield Server(port, server.pid, time.monotonic() - began)
            finally:
                server.terminate()


def _has_page(port: int) -> bool:
    with closing(HTTPConnection(HOST, port)) as connection, suppress(ConnectionError):
        connection.request("GET", "/")
        return connection.getresponse().status == 200
    return False


class Table:
    def __init__(self, port: int, game: str = "gcs") -> None:
        self.port, self.token = port, ""
        made = self.post("/api/tables", {"name": "Benchmark", "game": game})
        self.id, self.token = made["id"], made["token"]

    def post(self, path: str, fields: dict[str, Any]) -> Any:
        """Send JSON, or a form if there is a photo. A path that does not begin with a slash is the table's."""
        kind, body = "application/json", b""
        if "photo" in fields:
            boundary, body = encode_multipart(fields | {"photo": FileStorage(BytesIO(fields["photo"]), "photo.jpg")})
            kind = f"multipart/form-data; boundary={boundary}"
        headers = {"Content-Type": kind, "Authorization": f"Bearer {self.token}"}
        with closing(HTTPConnection(HOST, self.port, timeout=120)) as connection:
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
def phone_at(table: Table, *arguments: str, **options: Any) -> Iterator[Page]:
    """A Chromium page of a phone's size that has the table's seat, and has loaded nothing yet."""
    with phone_page(*arguments, base_url=f"http://{HOST}:{table.port}", **options) as page:
        page.request.post(f"/api/tables/{table.id}/cookie", headers={"Authorization": f"Bearer {table.token}"})
        yield page
