"""A connection that speaks http or https, and cannot keep one of the server's threads by being slow.

It has no thread until its TLS handshake and its request's headers have come. After that its pace is measured, so that
a server that is short of threads can drop it. cheroot's own TLS is not used: it shakes hands in the thread that
accepts connections, so that one silent client holds up everyone.
"""

import re
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from cheroot.makefile import StreamReader, StreamWriter
from cheroot.server import HTTPConnection

LONGEST_HEADERS = 64 * 1024
SECONDS_FOR_HEADERS = 30

_TLS_GREETING = b"\x16"
_BLANK_LINE = re.compile(rb"\n\r?\n")
# Bytes a second. A phone on poor Wi-Fi is faster than this.
_SLOWEST = 10_000


class PacedSocket:
    """A connection's socket, as its files use it. It adds up how far the client has fallen behind the slowest pace."""

    def __init__(self, connection: HTTPConnection) -> None:
        self._connection = connection
        self._waiting_since: float | None = None
        self.behind = 0.0
        self.has_ended = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._connection.socket, name)

    def recv_into(self, buffer: Any) -> int | None:
        """None where a socket that does not block has nothing yet."""
        with suppress(BlockingIOError, ssl.SSLWantReadError):
            count = self._timed(self._connection.socket.recv_into, buffer)
            self.has_ended = not count
            return count
        return None

    def send(self, data: bytes) -> int:
        return self._timed(self._connection.socket.send, data)

    def lag(self) -> float:
        """The seconds that the client is behind, or 0 unless a thread is waiting for it now."""
        since = self._waiting_since
        return 0 if since is None else self.behind + monotonic() - since

    def drop(self) -> None:
        """End the wait, from another thread. SSLSocket's own `shutdown` is not safe for that."""
        with suppress(OSError):
            socket.socket.shutdown(self._connection.socket, socket.SHUT_RDWR)

    def _timed(self, transfer: Callable[[Any], int], data: Any) -> int:
        self._waiting_since = began = monotonic()
        try:
            count = transfer(data)
        finally:
            self._waiting_since = None
        self.behind = max(0, self.behind + monotonic() - began - count / _SLOWEST)
        return count


class _Reader(StreamReader):
    headers_due: float | None = None

    def has_data(self) -> bool:
        """cheroot gives a thread at once to a connection that has data. Half of the headers must not count."""
        return self.headers_due is None and super().has_data()  # type: ignore[no-untyped-call]


class Connection(HTTPConnection):
    rfile: _Reader
    rbufsize = LONGEST_HEADERS

    def __init__(self, server: Any, plain: socket.socket, _makefile: object) -> None:
        self.paced = PacedSocket(self)
        self._is_greeted = False
        files = {"rb": _Reader, "wb": StreamWriter}
        super().__init__(server, plain, lambda _, mode, size: files[mode](self.paced, mode, size))

    def communicate(self) -> bool:
        """Answer a request if its headers have come. Returns whether the connection stays open."""
        try:
            if not self._has_headers():
                self.rfile.headers_due = self.rfile.headers_due or monotonic() + SECONDS_FOR_HEADERS
                return not self.paced.has_ended and monotonic() < self.rfile.headers_due
            self.rfile.headers_due, self.paced.behind = None, 0
            self.server.answering.add(self.paced)
            return bool(super().communicate())  # type: ignore[no-untyped-call]
        except OSError:
            # A browser that has yet to accept the certificate hangs up in the handshake.
            return False
        finally:
            self.server.answering.discard(self.paced)

    def _has_headers(self) -> bool:
        """Take what has come, without waiting."""
        self.socket.setblocking(False)
        try:
            if not self._is_greeted and self.socket.recv(1, socket.MSG_PEEK) == _TLS_GREETING:
                context = self.server.tls_for(self.socket.getsockname()[0])
                # The first reads do the handshake.
                self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
                self.ssl_env = {"wsgi.url_scheme": "https", "HTTPS": "on"}
            self._is_greeted = True
            come = self.rfile.peek(LONGEST_HEADERS)
        finally:
            self.socket.settimeout(self.server.timeout)
        return len(come) == LONGEST_HEADERS or bool(_BLANK_LINE.search(come))
