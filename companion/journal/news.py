"""Telling those who wait that a table has changed.

News is only two counters, so it gives no secret away and any of it may be missed: the latest says it all.
On PostgreSQL it travels by NOTIFY, which reaches every worker when the transaction commits.
"""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Event, Lock, Thread
from typing import Any, NamedTuple

from flask import Flask, current_app
from sqlalchemy import Engine, bindparam, func, select

from companion.journal.models import Table, db

_CHANNEL = "deckhand"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("news")))
# A device with more tabs than this in view has streams that died unnoticed.
_MOST_FOR_A_DEVICE = 4
_PROBE_SECONDS = 10
_RETRY_SECONDS = 1
_log = logging.getLogger(__name__)


class News(NamedTuple):
    """A table's last entry, and how often its seats have changed. Neither ever goes down."""

    seq: int
    seating: int

    @classmethod
    def of(cls, table: Table) -> "News":
        return cls(table.last_seq, table.seating)


class Listener:
    """One stream's wait for a table's news. Once it has `ended`, it must be made anew."""

    def __init__(self, table_id: str, device: str) -> None:
        self.table_id, self.device = table_id, device
        self.latest = News(-1, -1)
        self.ended = False
        self._woken = Event()
        self._telling = Lock()

    def tell(self, news: News) -> None:
        with self._telling:
            self.latest = News(*map(max, self.latest, news))
        self._woken.set()

    def end(self) -> None:
        self.ended = True
        self._woken.set()

    def wait(self, seconds: float) -> News:
        """The latest news: at once if some came since the last call, or else after `seconds` at most."""
        self._woken.wait(seconds)
        self._woken.clear()
        return self.latest


class Newsroom:
    """This process's listeners."""

    def __init__(self, engine: Engine) -> None:
        self.by_notify = engine.dialect.name == "postgresql"
        self._engine = engine
        self._listeners: dict[str, list[Listener]] = {}
        self._lock = Lock()
        self._relay: Thread | None = None
        self._relaying, self._closed = Event(), Event()

    def listen(self, table_id: str, device: str, *, most: int) -> Listener | None:
        """A listener that hears of every commit from now on, or None if there are `most` already or none can."""
        if self.by_notify and not self._start_relay():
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

    def deliver(self, table_id: str, news: News) -> None:
        with self._lock:
            for listener in self._listeners.get(table_id, []):
                listener.tell(news)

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
                self._relay = Thread(target=self._keep_relaying, name="deckhand-news", daemon=True)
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
            # News may be missed now. Streams that start afresh read the table again.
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
                    self.deliver(table_id, News(int(seq), int(seating)))


def open_newsroom(app: Flask, engine: Engine) -> None:
    app.extensions["newsroom"] = Newsroom(engine)


def newsroom_of(app: Flask) -> Newsroom:
    newsroom: Newsroom = app.extensions["newsroom"]
    return newsroom


@contextmanager
def announcing(table: Table) -> Iterator[None]:
    """Commit what the block does to a locked table, and tell its listeners if that is news."""
    newsroom, before = newsroom_of(current_app), News.of(table)
    yield
    news = News.of(table)
    if news != before and newsroom.by_notify:
        db.session.execute(_NOTIFY, {"news": f"{table.id} {news.seq} {news.seating}"})
    db.session.commit()
    if news != before and not newsroom.by_notify:
        newsroom.deliver(table.id, news)
