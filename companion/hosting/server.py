"""A cheroot server that speaks both http and https on one port.

One port means one firewall rule, and no second port to find busy. cheroot's own TLS is not used: it shakes hands in
the thread that accepts connections, so that one silent client holds up everyone.
"""

import logging
import socket
import ssl
from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication

from cheroot import wsgi
from cheroot.makefile import MakeFile
from cheroot.server import HTTPConnection

from companion.hosting.bodies import Gateway

THREADS = 96

_TLS_GREETING = b"\x16"
_log = logging.getLogger(__name__)


class _Connection(HTTPConnection):
    server: "Server"
    _greeted = False

    def communicate(self) -> bool:
        if not self._greeted:
            self._greeted = True
            try:
                if self.socket.recv(1, socket.MSG_PEEK) == _TLS_GREETING:
                    self._start_tls()
            except OSError:
                # A browser that has yet to accept the certificate hangs up here.
                return False
        return bool(super().communicate())  # type: ignore[no-untyped-call]

    def _start_tls(self) -> None:
        context = self.server.tls_for(self.socket.getsockname()[0])
        self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.rfile = MakeFile(self.socket, "rb", self.rbufsize)
        self.wfile = MakeFile(self.socket, "wb", self.wbufsize)
        self.ssl_env = {"wsgi.url_scheme": "https", "HTTPS": "on"}
        self.socket.do_handshake()


class Server(wsgi.Server):
    """`tls_for` gives the TLS context for a connection that came in at one of this machine's addresses."""

    ConnectionClass = _Connection
    keep_alive_conn_limit = 100
    max_request_header_size = 64 * 1024

    def __init__(self, host: str, port: int, app: WSGIApplication, tls_for: Callable[[str], ssl.SSLContext]) -> None:
        super().__init__((host, port), app, numthreads=THREADS, request_queue_size=128, timeout=30, shutdown_timeout=2)
        self.gateway = Gateway
        self.tls_for = tls_for

    def process_conn(self, conn: Any) -> None:
        """Browsers open connections ahead of need, so a new one waits without a thread until it speaks."""
        if conn.last_used is None:
            self.put_conn(conn)
        else:
            super().process_conn(conn)

    def error_log(self, msg: str = "", level: int = logging.INFO, traceback: bool = False) -> None:
        """Phones drop connections all evening, which cheroot reports below the level of an error."""
        if level >= logging.ERROR:
            _log.log(level, msg, exc_info=traceback)
