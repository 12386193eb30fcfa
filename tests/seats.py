"""Play at a table through the real API, as one device."""

from dataclasses import dataclass
from uuid import uuid4

from flask import Flask

from companion.journal.appending import new_id
from companion.journal.database import locked
from companion.journal.devices import admit
from companion.journal.viewers import Viewer


@dataclass
class Seat:
    app: Flask
    table: str
    token: str

    @classmethod
    def at_new_table(cls, app, game, name):
        answer = app.test_client().post("/api/tables", json={"name": name, "game": game})
        assert answer.status_code == 201, answer.json
        return cls(app, answer.json["id"], answer.json["token"])

    def invite(self, role="player", characters=(), name="Player"):
        """Another device at the same table."""
        with self.app.app_context(), locked(self.table) as table:
            token = admit(table, Viewer(new_id(), name, role, frozenset(characters)))
        return Seat(self.app, self.table, token)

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
