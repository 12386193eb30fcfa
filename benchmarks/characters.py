"""The server's processor time for a C22 check and its five readers, at a table of 300 characters against one of 10.

`python -m benchmarks.characters`. The tables are played in turn, so that they meet the same machine. The mean includes
the snapshots, which are saved after every 30 entries.
"""

import gzip
import json
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any
from uuid import uuid4

from flask import Flask

from benchmarks.campaign import app_in
from companion.rules.effects import Json

_SIZES = (10, 300)
_PLAYERS = 5
_ROUNDS = 120
_SHEET = {
    "max_health": 20,
    "armor": 1,
    "avoidance": 5,
    "skills": [{"name": name, "color": "black", "bonus": 2, "symbols": "fJ"} for name in ("Stealth", "Lore", "Climb")],
    "resistances": [{"name": "Body", "value": 4}, {"name": "Mind", "value": 3}],
    "items": [{"name": "Sword", "value": 4}],
}


@dataclass
class _Device:
    app: Flask
    path: str = ""
    token: str = ""
    seconds: float = 0
    received: int = 0

    def call(self, path: str, body: Json | None = None) -> Any:
        client, headers = self.app.test_client(), {"Authorization": f"Bearer {self.token}", "Accept-Encoding": "gzip"}
        started = process_time()
        answer = client.open(self.path + path, method="GET" if body is None else "POST", json=body, headers=headers)
        self.seconds += process_time() - started
        self.received += len(answer.data)
        if answer.status_code >= 300:
            raise RuntimeError(answer.json)
        return json.loads((gzip.decompress(answer.data) if answer.content_encoding else answer.data) or "null")


@dataclass
class _Table:
    """The GM and five players. The other characters each have a deck too, or are the Dealer's and `veiled`."""

    devices: list[_Device]
    milliseconds: list[float] = field(default_factory=list)
    kilobytes: list[float] = field(default_factory=list)

    @classmethod
    def of(cls, app: Flask, size: int, *, veiled: bool) -> "_Table":
        made = _Device(app).call("/api/tables", {"name": "Benchmark", "game": "c22", "veil": True})
        devices = [gm := _Device(app, f"/api/tables/{made['id']}", made["token"])]
        for number in range(size):
            sheet = {"name": f"Somebody {number}", "dealer": veiled and number >= _PLAYERS, **_SHEET}
            action = {"id": str(uuid4()), "kind": "character", "character": f"c{number}", "sheet": sheet}
            gm.call("/entries", action)
        code = gm.call("/code", {})["code"]
        for number in range(_PLAYERS):
            devices.append(player := _Device(app, gm.path, _Device(app).call("/api/join", {"code": code})["token"]))
            gm.call("/handover", {"character": f"c{number}", "device": player.call("")["you"]["device"]})
        return cls(devices)

    def play_round(self, number: int, *, whole: bool) -> None:
        sender, key = self.devices[1 + number % _PLAYERS], f"c{number % _PLAYERS}"
        side = {"character": key, "skill": "Stealth", "cards": ["5S"]}
        action = {"id": str(uuid4()), "kind": "check", "a": side, "target": 7, "shuffled_first": [key]}
        for device in self.devices:
            device.seconds = device.received = 0
        patch = "patch=false" if whole else "patch=true"
        seq = sender.call(f"/entries?{patch}", action)["seq"]
        for device in self.devices:
            if device is not sender:
                device.call(f"/changes?after={seq - 1}&{patch}")
        self.milliseconds.append(1000 * sum(device.seconds for device in self.devices))
        self.kilobytes.append(sum(device.received for device in self.devices) / 1000)


def compare(name: str, *, veiled: bool = False, whole: bool = False) -> None:
    with TemporaryDirectory() as folder:
        app = app_in(Path(folder))
        small, large = tables = [_Table.of(app, size, veiled=veiled) for size in _SIZES]
        for number in range(_ROUNDS):
            for table in tables:
                table.play_round(number, whole=whole)
    print(f"{name}:")
    for size, table in zip(_SIZES, tables, strict=True):
        times = f"median {median(table.milliseconds):.1f} ms, mean {mean(table.milliseconds):.1f} ms"
        print(f"  {size} characters: {times}, {median(table.kilobytes):.0f} KB")
    by_median, by_mean = (average(large.milliseconds) / average(small.milliseconds) for average in (median, mean))
    print(f"  large against small: median {by_median:.1f} times, mean {by_mean:.1f} times")


def main() -> None:
    compare("each character with a deck")
    compare("all but five veiled", veiled=True)
    compare("each character with a deck, for devices that take no patches", whole=True)


if __name__ == "__main__":
    main()
