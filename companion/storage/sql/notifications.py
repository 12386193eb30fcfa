"""Telling those who wait that a table has changed.

A notification is only the table's version, so it gives no secret away, and any but the latest may be missed.
On PostgreSQL it travels by NOTIFY, which reaches every worker when the transaction commits.
"""

import logging
from contextlib import closing
from threading import Event, Lock, Thread
from typing import Any

from sqlalchemy import Engine, bindparam, func, select

from companion.journal.store import Version

_CHANNEL = "deckhand"
NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("payload")))
# A device with more tabs than this in view has streams that died unnoticed.
_MOST_FOR_A_DEVICE = 4
_PROBE_SECONDS = 10
_RETRY_SECONDS = 1
_log = logging.getLogger(__name__)


class Listener:
    """One stream's wait for a table to change. Once it has `ended`, it must be made anew."""

    def __init__(self, table_id: str, device: str) -> None:
        self.table_id, self.device = table_id, device
        self.latest = Version(-1, -1)
        self.ended = False
        self._woken = Event()
        self._telling = Lock()

    def tell(self, version: Version) -> None:
        with self._telling:
            self.latest = Version(*map(max, self.latest, version))
        self._woken.set()

    def end(self) -> None:
        self.ended = True
        self._woken.set()

    def wait(self, seconds: float) -> Version:
        """The latest version: at once if one came since the last call, or else after `seconds` at most."""
        self._woken.wait(seconds)
        self._woken.clear()
        return self.latest


class Listeners:
    """This process's listeners, and its Notifier."""

    def __init__(self, engine: Engine) -> None:
        self._by_notify = engine.dialect.name == "postgresql"
        self._engine = engine
        self._listeners: dict[str, list[Listener]] = {}
        self._lock = Lock()
        self._relay: Thread | None = None
        self._relaying, self._closed = Event(), Event()

    def listen(self, table_id: str, device: str, *, most: int) -> Listener | None:
        """A listener that hears of every commit from now on, or None if there are `most` already or none can."""
        if self._by_notify and not self._start_relay():
            return None
        with self._lock:
            own = [other for other in self._listeners.get(table_id, []) if other.device == device and not other.ended]
            if len(own) >= _MOST_FOR_A_DEVICE:
                own[0].end()
            if self._closed.is_set() or sum(map(len, self._listeners.values())) >= most:
                return None
            listener = Listener(table_id, device)
            self._listeners.setdefault(table_id, []).append(listener)
            return listener

    def leave(self, listener: Listener) -> None:
        with self._lock:
            self._listeners[listener.table_id].remove(listener)
            if not self._listeners[listener.table_id]:
                del self._listeners[listener.table_id]

    def notify(self, table_id: str, version: Version) -> None:
        with self._lock:
            for listener in self._listeners.get(table_id, []):
                listener.tell(version)

    def close(self) -> None:
        """End every stream, so that the process can exit."""
        self._closed.set()
        self._end_all()

    def _end_all(self) -> None:
        with self._lock:
            for listeners in self._listeners.values():
                for listener in listeners:
                    listener.end()

    def _start_relay(self) -> bool:
        """Started on first use, which comes after a worker has forked."""
        with self._lock:
            if self._relay is None:
                self._relay = Thread(target=self._keep_relaying, name="deckhand-notifications", daemon=True)
                self._relay.start()
        return self._relaying.wait(_PROBE_SECONDS)

    def _keep_relaying(self) -> None:
        while not self._closed.is_set():
            try:
                self._relay_notifications()
            except Exception as error:
                _log.warning("The live stream lost the database, and is trying again: %s", error)
                # The idle connections are probably dead too, and each would cost a request its answer.
                self._engine.dispose()
            # Changes may be missed now. Streams that start afresh read the table again.
            self._relaying.clear()
            self._end_all()
            self._closed.wait(_RETRY_SECONDS)

    def _relay_notifications(self) -> None:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with closing(connection):
            connection.autocommit = True
            while not self._closed.is_set():
                # Said again after each wait, which shows whether the connection still lives.
                connection.execute(f"LISTEN {_CHANNEL}")
                self._relaying.set()
                for notification in connection.notifies(timeout=_PROBE_SECONDS):
                    table_id, seq, seating = notification.payload.split()
                    self.notify(table_id, Version(int(seq), int(seating)))
