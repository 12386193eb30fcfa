"""A cheroot server that speaks both http and https on one port.

One port means one firewall rule, and no second port to find busy.
"""

import logging
import ssl
from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication

from cheroot import wsgi

from companion.hosting.bodies import Gateway
from companion.hosting.connections import LONGEST_HEADERS, Connection, PacedSocket

THREADS = 96

_SECONDS_OF_LAG = 1
_log = logging.getLogger(__name__)


class Server(wsgi.Server):
    """`tls_for` gives the TLS context for a connection that came in at one of this machine's addresses."""

    ConnectionClass = Connection
    keep_alive_conn_limit = 100
    max_request_header_size = LONGEST_HEADERS

    def __init__(self, host: str, port: int, app: WSGIApplication, tls_for: Callable[[str], ssl.SSLContext]) -> None:
        super().__init__((host, port), app, numthreads=THREADS, request_queue_size=128, timeout=30, shutdown_timeout=2)
        self.gateway = Gateway
        self.tls_for = tls_for
        self.answering: set[PacedSocket] = set()

    def process_conn(self, conn: Any) -> None:
        """Browsers open connections ahead of need, so a new one waits without a thread until it speaks."""
        if conn.last_used is None:
            self.put_conn(conn)
        else:
            super().process_conn(conn)

    def drop_slow_clients(self) -> None:
        """Free a thread for each request that waits for one, by dropping those who send or read most slowly."""
        if self.requests.idle:
            return
        for paced in sorted(self.answering.copy(), key=PacedSocket.lag, reverse=True)[: self.requests.qsize]:
            if paced.lag() > _SECONDS_OF_LAG:
                paced.drop()

    def error_log(self, msg: str = "", level: int = logging.INFO, traceback: bool = False) -> None:
        """Phones drop connections all evening, which cheroot reports below the level of an error."""
        if level >= logging.ERROR:
            _log.log(level, msg, exc_info=traceback)
