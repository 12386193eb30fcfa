"""A long campaign to measure against. `python -m benchmarks.campaign FOLDER [ENTRIES]` leaves one there.

One evening is played through the real rules and journal, with notes, stars, secrets and corrections. It ends with
the table as it began, so the campaign is that evening again each week.
"""

import sys
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import chain, count, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from uuid import NAMESPACE_OID, UUID, uuid5

import msgspec
from flask import Flask

from companion.journal.appending import append
from companion.journal.devices import create_table, seat_with_token
from companion.journal.models import stamp
from companion.journal.state_cache import current_state
from companion.rules.effects import Json
from companion.schemas.actions import load_action
from companion.storage.memory import MemoryStore
from companion.storage.sql.database import store_of
from companion.transfer.exporting import export_table
from companion.transfer.importing import store_table
from companion.web.app import create_app

ENTRIES = 100_000
SESSION_LENGTH = 500
CHARACTERS = ("grog", "mira", "pip", "zoe")

_FIRST_EVENING = datetime.fromisoformat("2020-01-03T19:00:00Z")
_LIFE = 30
_SHEET = {"abilities": {"Power": 2, "Smarts": 2}, "skills": {"Armed Combat": 2, "Stealth": 1}, "life": _LIFE}


def app_in(folder: Path) -> Flask:
    """On SQLite whatever the settings say, so that no benchmark fills a real server's database."""
    return create_app(folder, {"SQLALCHEMY_DATABASE_URI": None, "OWNER_KEY": None})


def build_campaign(app: Flask, entries: int = ENTRIES, players_with_secrets: int = 0) -> tuple[str, str]:
    """Add a table of the Generic Card System with this many entries. Return its id and its GM's token."""
    with app.app_context():
        evening = _Evening()
        setup, week = evening.play(players_with_secrets)
        weeks = (_again(week, number) for number in count())
        records = islice(chain(setup, chain.from_iterable(weeks)), entries + 1)
        seat, token = store_table(store_of(app), "gcs", evening.seat.viewer, records)
        return seat.table.id, token


def exported_campaign(entries: int, players_with_secrets: int = 0) -> bytes:
    with TemporaryDirectory() as folder:
        app = app_in(Path(folder))
        table, token = build_campaign(app, entries, players_with_secrets)
        with app.app_context():
            return b"".join(export_table(seat_with_token(store_of(app), table, token)))


def _again(week: list[Json], number: int) -> list[Json]:
    """The same entries some weeks later, under new ids."""

    def renamed(fields: Json) -> Json:
        ids = [name for name in ("id", "target", "about") if fields.get(name)]
        return fields | {name: str(uuid5(NAMESPACE_OID, f"{fields[name]}/{number}")) for name in ids}

    def later(record: Json) -> Json:
        action = renamed(record["action"])
        if "contest" in action:
            action["contest"] += f"-{number}"
        at = stamp(datetime.fromisoformat(record["at"]) + timedelta(weeks=number))
        return renamed(record) | {"seq": record["seq"] + number * len(week), "at": at, "action": action}

    return [later(record) for record in week]


class _Evening:
    def __init__(self) -> None:
        self.random = Random(0)
        self.seat, _ = create_table(MemoryStore(), "The long campaign", "gcs", stamp(_FIRST_EVENING))

    def play(self, players_with_secrets: int) -> tuple[list[Json], list[Json]]:
        """The records that set the table up, and those of one session."""
        for character in CHARACTERS:
            self._send(kind="character", character=character, sheet={"name": character.title(), **_SHEET})
        for key in (f"player{number}" for number in range(players_with_secrets)):
            self._send(kind="character", character=key, sheet={"name": key, **_SHEET})
            self._send(kind="adjust", character=key, counter="life", amount=-1, audience=["gm", f"character:{key}"])
        start = self.seat.table.last_seq + 1
        self._send(kind="session")
        while self.seat.table.last_seq < start + SESSION_LENGTH - 10:
            self._turn()
        for action in self._tidying():
            self._send(**action)
        while self.seat.table.last_seq < start + SESSION_LENGTH - 1:
            self._send(kind="note", text="Everyone sleeps.")
        records = msgspec.json.decode(b"".join(export_table(self.seat)))["entries"]
        return records[:start], records[start:]

    def _send(self, **action: object) -> str:
        key = str(UUID(int=self.random.getrandbits(128), version=4))
        at = stamp(_FIRST_EVENING + timedelta(seconds=25 * self.seat.table.last_seq))
        self.seat, _, _ = append(self.seat, load_action("gcs", {"id": key, **action}), at)
        return key

    def _turn(self) -> None:
        luck, contest = self.random.random(), self._contest()
        if luck < 0.01:
            self._send(kind="scene", name=f"Scene at {self.seat.table.last_seq}")
        elif luck < 0.1:
            self._send(kind="note", text=f"At the Café Ré, {self.random.choice(CHARACTERS).title()} has a plan.")
        elif luck < 0.12:
            self._send(kind="star", about=self._send(**contest))
        elif luck < 0.14:
            self._send(kind="undo", target=self._send(**contest))
        elif luck < 0.16:
            self._send(kind="amend", target=self._send(**contest), action=contest | {"label": "Ambush"})
        else:
            self._send(**contest, **({"audience": ["gm"]} if luck < 0.18 else {}))

    def _contest(self) -> Json:
        deck = current_state(self.seat).decks["shared"]
        pile = [card for place in (deck.cards("draw"), deck.cards("discard")) for card in self._shuffled(place)]
        side = {"character": self.random.choice(CHARACTERS), "ability": "Power", "skill": "Armed Combat"}
        other = {"name": "Bandit", "draws": 3} if self.random.random() < 0.3 else {"difficulty": 3}
        key = f"c{self.seat.table.last_seq}"
        return {"kind": "contest", "contest": key, "a": side | {"cards": pile[:4]}, "b": other | {"cards": pile[4:7]}}

    def _shuffled(self, cards: Sequence[str]) -> list[str]:
        return self.random.sample(cards, len(cards))

    def _tidying(self) -> Iterator[Json]:
        yield {"kind": "shuffle", "deck": "shared"}
        for key in CHARACTERS:
            sheet = current_state(self.seat).characters[key]
            yield {"kind": "adjust", "character": key, "counter": "life", "amount": _LIFE - sheet["life"]}


if __name__ == "__main__":
    print(*build_campaign(app_in(Path(sys.argv[1])), *map(int, sys.argv[2:])))
