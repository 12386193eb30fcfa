"""What the worker's JavaScript calls. Only text and bytes cross between the two."""

import json
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from typing import NamedTuple, TypedDict
from urllib.parse import parse_qsl

import msgspec

from companion import service
from companion.browser import provisional, routes
from companion.browser.provisional import Known, StandIn
from companion.browser.store import Change, DeviceStore, NotReadError, Reader
from companion.journal.state_cache import current_state
from companion.journal.store import NotFoundError
from companion.journal.viewers import ONLOOKER, Seat, viewer_of
from companion.schemas.sent_json import BadJsonError, read_json
from companion.service.errors import STATUSES, Refusal, refusal_of
from companion.service.files import File
from companion.service.routing import Reply, as_json, dispatch
from companion.storage.memory import COLLECTIONS

ROUTES = [*routes.routes, *provisional.routes, *service.ROUTES]
_REFUSALS: tuple[type[Exception], ...] = (BadJsonError, *STATUSES)


class Label(TypedDict):
    """What the home page shows of a table."""

    name: str
    game: str
    archived: bool


class Commit(TypedDict):
    """With no `label`, the table is deleted."""

    table: str
    label: Label | None
    changes: list[Change]


class Answer(NamedTuple):
    """`head` is JSON, with the `status`, the `headers`, and the `commit` to store before anyone is answered.

    Or it has only `unread`, the keys of entries to read before asking again.
    """

    head: str
    content: bytes


class Engine:
    def __init__(self, read: Reader) -> None:
        self.store = DeviceStore(read)
        self._stand_in: StandIn | None = None

    def columns(self) -> str:
        """By collection, the fields that `load` wants of each record."""
        return as_json({collection: names for collection, (names, _) in COLLECTIONS.items()}).decode()

    def load(self, table_id: str, collection: str, rows: str, deleted: str) -> None:
        self.store.load(table_id, collection, msgspec.json.decode(rows), msgspec.json.decode(deleted))

    def unload(self, table_id: str) -> None:
        self.store.unload(table_id)

    def answer(self, method: str, url: str, body: str | memoryview = "", known: str = "") -> Answer:
        """Answer as a server would. `body` is JSON, or a file. With `known`, the table is a server's."""
        try:
            return self._answer(method, url, body, known)
        except NotReadError as error:
            # What it has written so far is committed when it is asked again.
            return Answer(as_json({"unread": error.keys}).decode(), b"")

    def _answer(self, method: str, url: str, body: str | memoryview, known: str) -> Answer:
        try:
            status, answer = self._dispatch(method, url, body, known)
            file = answer if isinstance(answer, File) else File(as_json(answer), "application/json")
            content = b"".join(file.content) if isinstance(file.content, Iterator) else file.content
        except _REFUSALS as error:
            status, refusal = _refusal(error)
            # Unlike msgspec, this can write a message that quotes half of a surrogate pair.
            content = json.dumps(refusal)
            file = File(content, "application/json")
        headers = {"Content-Type": file.media, **file.headers}
        head = as_json({"status": status, "headers": headers, "commit": self._commit()})
        return Answer(head.decode(), content.encode() if isinstance(content, str) else content)

    def _commit(self) -> Commit | None:
        """A request writes to one table at most."""
        if (table_id := self.store.changed_table()) is None:
            return None
        label = None
        if self.store.seats(table_id):
            seat = self._own_seat(table_id)
            settings = current_state(seat).table
            label = Label(name=settings["name"], game=seat.table.game, archived=bool(settings.get("archived")))
        return Commit(table=table_id, label=label, changes=self.store.take_changes())

    def _dispatch(self, method: str, url: str, body: str | memoryview, known: str) -> Reply[object]:
        path, _, query = url.partition("?")
        arguments, seat = dict(parse_qsl(query)), None
        if path.startswith("/api/tables/"):
            seat = self._stand_in_seat(msgspec.json.decode(known)) if known else self._own_seat(path.split("/")[3])
            if arguments.get("as") == "display":
                seat = replace(seat, viewer=replace(ONLOOKER, seating=seat.viewer.seating))
        sent, file = (read_json(body or "null"), b"") if isinstance(body, str) else (None, body)
        if path.endswith("/characters") and method == "POST" and not isinstance(body, str):
            # A file of characters is this route's JSON body.
            sent = read_json(bytes(body))
        if known and seat and self._stand_in:
            question = seat.game.questions.get(path.partition("/questions/")[2])
            self._stand_in.check_reach(seat, sent, arguments.get("amending", ""), question)
        more = {"store": lambda: self.store, "file": lambda: BytesIO(file), "stand_in": lambda: self._stand_in}
        return dispatch(ROUTES, seat, method, path, arguments, sent, **more)

    def _own_seat(self, table_id: str) -> Seat:
        """A table on the device has one seat, the GM's."""
        if (found := self.store.seats(table_id)) is None:
            raise NotFoundError("This device does not have this table.")
        table, devices = found
        return Seat(self.store, table, viewer_of(devices[0], devices, table))

    def _stand_in_seat(self, known: Known) -> Seat:
        if not (self._stand_in and self._stand_in.leads_to(known)):
            self._stand_in = StandIn(known)
        return self._stand_in.seat_after(known["waiting"])


def _refusal(error: Exception) -> Reply[Refusal]:
    return Reply(400, Refusal(message=str(error))) if isinstance(error, BadJsonError) else refusal_of(error)
