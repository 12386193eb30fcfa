"""The home server: one process on a laptop, with the table's phones on the same network."""

import errno
import logging
import re
import socket
import ssl
from collections.abc import Iterable
from pathlib import Path
from threading import Lock, Thread

from flask import Flask

from companion.hosting.addresses import http_url, listens_everywhere, network_addresses
from companion.hosting.folder import HostingError
from companion.hosting.server import THREADS, Server
from companion.storage.sql.database import store_of
from companion.web.origins import machine_names

USUAL_PORT = 8052

# Hyper-V, WSL and Docker reserve ports on Windows in runs of hundreds.
_PORTS_TRIED = 2000
_IN_USE = 'Port "{}" is in use by another program. Stop that one, or give another --port.'
_RESERVED = 'Port "{}" is reserved by the system. Give another --port.'
# By the error's number, on Unix and on Windows.
_PORT_PROBLEMS = {errno.EADDRINUSE: _IN_USE, 10048: _IN_USE, errno.EACCES: _RESERVED, 10013: _RESERVED}
_THREADS_KEPT_FREE = 32
_log = logging.getLogger(__name__)


class HomeServer:
    """Listens from the moment that it is made. With no `port`, it takes the first free one from the usual."""

    def __init__(self, app: Flask, host: str, port: int | None) -> None:
        self._app = app
        self._certificates: Path = app.config["DATA_FOLDER"] / "certificates"
        self._contexts: dict[str, ssl.SSLContext] = {}
        self._signing = Lock()
        ports = range(USUAL_PORT, 2**16)[:_PORTS_TRIED] if port is None else [port]
        self._server = self._listen(_resolved(host), ports)
        self.host: str = self._server.bind_addr[0]
        self.port = int(self._server.bind_addr[1])
        app.config.update(HOME=self, MOST_STREAMS=THREADS - _THREADS_KEPT_FREE, HOSTS=[*app.config["HOSTS"], host])

    @property
    def own_url(self) -> str:
        """The address for a browser on this machine."""
        return http_url("localhost" if listens_everywhere(self.host) else self.host, self.port)

    def phone_urls(self) -> list[str]:
        """The addresses for other devices as they are now, the likeliest first."""
        return [http_url(address, self.port) for address in network_addresses(self.host)]

    def authority(self) -> bytes:
        # Imported on first use, as below, so that a table on plain http never waits for it.
        from companion.hosting.certificates import authority_for_phones

        with self._signing:
            return authority_for_phones(self._certificates)

    def serve(self) -> None:
        """Answer requests until interrupted."""
        # Not in the thread that gets Ctrl-C: raised inside cheroot's queue, it leaves a worker that never stops.
        accepting = Thread(target=self._server.serve, name="deckhand-accepting", daemon=True)
        try:
            accepting.start()
            while accepting.is_alive():
                # Windows interrupts no wait, so each is short.
                accepting.join(0.2)
                self._server.drop_slow_clients()
        finally:
            self.stop()

    def stop(self) -> None:
        store_of(self._app).listeners.close()
        self._server.stop()

    def _listen(self, host: str, ports: Iterable[int]) -> Server:
        for port in ports:
            server = Server(host, port, self._app, self._tls_for)
            try:
                server.prepare()
            except OSError as error:
                # cheroot keeps only the text of the system's error.
                number = re.search(r"\[(?:Errno|WinError) (\d+)\]", str(error))
                if not (problem := _PORT_PROBLEMS.get(int(number[1]) if number else 0, "")):
                    reason = str(error).rpartition("] ")[2].rstrip(")")
                    raise HostingError(f'Cannot listen on "{host}", port {port}: {reason}.') from error
            else:
                return server
        raise HostingError(problem.format(port))

    def _tls_for(self, address: str) -> ssl.SSLContext:
        """A laptop may get a new address while it serves, and the first connection there has it signed."""
        from companion.hosting.certificates import server_certificate

        with self._signing:
            if address not in self._contexts:
                own = ("127.0.0.1", address.removeprefix("::ffff:"), *network_addresses(self.host))
                context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
                try:
                    hosts = [*own, *machine_names(), *self._app.config["HOSTS"]]
                    context.load_cert_chain(server_certificate(self._certificates, hosts))
                except OSError as error:
                    _log.error('No https, since no certificate can be kept in "%s": %s', self._certificates, error)
                    raise
                self._contexts[address] = context
            return self._contexts[address]


def _resolved(host: str) -> str:
    """The address that a name stands for: IPv4 where it has both."""
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise HostingError(f'"{host}" is not an address of this machine.') from error
    return str(min(found, key=lambda info: info[0] != socket.AF_INET)[4][0])
