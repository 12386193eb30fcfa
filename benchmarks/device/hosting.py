"""The static site on a plain host on loopback, which sends no special headers and compresses nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from companion.site.writing import write_site

SUB_PATH = "/games/deckhand"


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path: str) -> str:
        return super().translate_path(path.removeprefix(SUB_PATH) if path.startswith(f"{SUB_PATH}/") else "/nothing")

    def log_message(self, *_: object) -> None:
        pass


class Host(ThreadingHTTPServer):
    """Serves a folder at `url`, which has no slash at its end, until it is stopped."""

    request_queue_size = 128

    def __init__(self, folder: Path, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), partial(_Files, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def __exit__(self, *_: object) -> None:
        self.stop()

    def handle_error(self, *_: object) -> None:
        """A browser that closes drops its connections."""


@contextmanager
def hosted_site() -> Iterator[Host]:
    with TemporaryDirectory() as folder:
        write_site(Path(folder))
        with Host(Path(folder)) as host:
            yield host
