"""Play at a table as one device, through the API's routes: on a server, or on the memory store with none."""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from urllib.parse import parse_qsl
from uuid import uuid4

import msgspec
from flask import Flask
from werkzeug.test import TestResponse

from companion.journal.devices import admit, create_table, seat_with_token
from companion.journal.models import new_id
from companion.journal.viewers import Viewer
from companion.service import ROUTES
from companion.service.errors import STATUSES, refusal_of
from companion.service.files import File
from companion.service.routing import as_json, dispatch
from companion.storage.memory import MemoryStore
from companion.storage.sql.database import store_of


@dataclass
class Seat:
    app: Flask
    table: str
    token: str

    @classmethod
    def at_new_table(cls, app, game, name, **more):
        answer = app.test_client().post("/api/tables", json={"name": name, "game": game, **more})
        assert answer.status_code == 201, answer.json
        return cls(app, answer.json["id"], answer.json["token"])

    @contextmanager
    def in_journal(self):
        """This seat as the journal has it."""
        with self._store() as store:
            yield seat_with_token(store, self.table, self.token)

    @contextmanager
    def _store(self):
        with self.app.app_context():
            yield store_of(self.app)

    def invite(self, role="player", characters=(), name="Player"):
        """Another device at the same table."""
        with self._store() as store, store.locked(self.table):
            token = admit(store, self.table, Viewer(new_id(), name, role, frozenset(characters)))
        return replace(self, token=token)

    def request(self, method, path="", **options):
        headers = {"Authorization": f"Bearer {self.token}", **options.pop("headers", {})}
        return self.app.test_client().open(f"/api/tables/{self.table}{path}", method=method, headers=headers, **options)

    def attempt(self, kind, **fields):
        """Send an action and return the response, whatever it is."""
        return self.request("POST", "/entries", json={"id": str(uuid4()), "kind": kind, **fields})

    def send(self, kind, **fields):
        """Send an action that must be stored, and return its entry."""
        answer = self.attempt(kind, **fields)
        assert answer.status_code == 201, answer.json
        return answer.json["entry"]

    def refused(self, kind, status=422, **fields):
        """Send an action that must be refused and store nothing, and return the message."""
        before = self.state()["seq"]
        answer = self.attempt(kind, **fields)
        assert answer.status_code == status, answer.json
        assert self.state()["seq"] == before
        return answer.json["message"]

    def preview(self, kind, **fields):
        return self._ok("POST", "/preview", json={"kind": kind, **fields})["outcome"]

    def ask(self, question, **fields):
        return self._ok("POST", f"/questions/{question}", json=fields)

    def state(self):
        return self._ok("GET")

    def entries(self):
        return self._ok("GET", "/entries?limit=1000")["entries"]

    def entry(self, seq):
        return self._ok("GET", f"/entries/{seq}")

    def place(self, place, deck="shared"):
        return self.state()["decks"][deck]["places"][place]

    def _ok(self, method, path="", **options):
        answer = self.request(method, path, **options)
        assert answer.status_code == 200, answer.json
        return answer.json


@dataclass
class MemorySeat(Seat):
    store: MemoryStore

    @classmethod
    def at_new_table(cls, store, game, name):
        seat, token = create_table(store, name, game)
        return cls(None, seat.table.id, token, store)

    @contextmanager
    def _store(self):
        yield self.store

    def request(self, method, path="", json=None, query_string=None):
        path, _, query = f"/api/tables/{self.table}{path}".partition("?")
        body = msgspec.json.decode(as_json(json))
        try:
            with self.in_journal() as seat:
                status, answer = dispatch(ROUTES, seat, method, path, query_string or dict(parse_qsl(query)), body)
        except tuple(STATUSES) as error:
            status, answer = refusal_of(error)
        file = answer if isinstance(answer, File) else File(as_json(answer), "application/json")
        return TestResponse(file.content, status, dict(file.headers), None, mimetype=file.media)
