"""The server's time to record a contest and to open a table, new and after 100,000 entries.

`python -m benchmarks.recording [ENTRIES]`. Both tables are played in turn, so that they meet the same machine.
"""

import sys
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any
from uuid import uuid4

from flask import Flask

from benchmarks.campaign import ENTRIES, app_in, build_campaign
from companion.rules.effects import Json

_ROUNDS = 300
# The campaign's first entries make its characters, and nothing else.
_NEW = 4


@dataclass
class _Table:
    app: Flask
    id: str
    token: str
    recording: list[float] = field(default_factory=list)
    opening: list[float] = field(default_factory=list)

    def call(self, path: str, body: Json | None = None) -> Any:
        answer = self.app.test_client().open(
            f"/api/tables/{self.id}{path}",
            method="GET" if body is None else "POST",
            json=body,
            headers={"Authorization": f"Bearer {self.token}"},
        )
        if answer.status_code >= 300:
            raise RuntimeError(answer.json)
        return answer.json

    def play_round(self, random: Random) -> None:
        """Open the table as a page does, with its state and the end of its log, then record seven cards."""
        started = perf_counter()
        state = self.call("")
        self.call(f"/entries?before={state['seq'] + 1}&limit=30")
        self.opening.append(1000 * (perf_counter() - started))
        places = state["decks"]["shared"]["places"]
        pile = [card for place in ("draw", "discard") for card in random.sample(places[place], len(places[place]))]
        sides = {"a": {"character": "grog", "cards": pile[:4]}, "b": {"character": "mira", "cards": pile[4:7]}}
        started = perf_counter()
        self.call("/entries", {"id": str(uuid4()), "kind": "contest", "contest": uuid4().hex, **sides})
        self.recording.append(1000 * (perf_counter() - started))


def main(entries: int = ENTRIES) -> None:
    with TemporaryDirectory() as folder:
        apps = [app_in(Path(folder, name)) for name in ("new", "long")]
        new, long = (_Table(app, *build_campaign(app, size)) for app, size in zip(apps, (_NEW, entries), strict=True))
        random = Random(0)
        for _ in range(_ROUNDS):
            new.play_round(random)
            long.play_round(random)
    for name, table in (("a new table", new), (f"{entries:,} entries", long)):
        print(
            f"{name}: recording a contest {median(table.recording):.1f} ms, "
            f"p95 {quantiles(table.recording, n=20)[-1]:.1f} ms; opening {median(table.opening):.1f} ms"
        )
    recording, opening = median(long.recording) / median(new.recording), median(long.opening) / median(new.opening)
    print(f"long against new: recording {recording:.2f} times, opening {opening:.2f} times")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
