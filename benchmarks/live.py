"""From an action being sent to its being on the other devices, through a real server on loopback.

`python -m benchmarks.live` measures the home server, and `--postgres URL` gunicorn on that database.
Each device does what the page does: it holds a stream, and fetches the changes that this tells of but does not bring.
"""

import asyncio
import gzip
import json
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, field
from random import Random
from statistics import median, quantiles
from uuid import uuid4

import click

from benchmarks.serving import HOST, running
from companion.rules.cards import PACK
from companion.rules.effects import Json

SECONDS_TO_SETTLE = 15
# Servers close a connection that has been idle for longer.
SECONDS_IDLE = 20

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


@dataclass
class Device:
    """A small HTTP client of its own, since a library's would take more of the machine than the server does."""

    port: int
    path: str = ""
    token: str = ""
    seq: int = 0
    arrivals: dict[str, float] = field(default_factory=dict)
    _idle: list[tuple[float, Connection]] = field(default_factory=list)

    async def call(self, path: str, body: Json | None = None) -> Json:
        self._idle = [(since, kept) for since, kept in self._idle if time.monotonic() - since < SECONDS_IDLE]
        connection = self._idle.pop()[1] if self._idle else await asyncio.open_connection(HOST, self.port)
        headers = await self._ask(connection, path, body)
        content = await connection[0].readexactly(int(headers["content-length"]))
        if headers.get("connection") != "close":
            self._idle.append((time.monotonic(), connection))
        answer: Json = json.loads(gzip.decompress(content) if "content-encoding" in headers else content)
        return answer

    async def follow(self, listening: asyncio.Event) -> None:
        while True:
            async with aclosing(self._news()) as stream:
                async for news in stream:
                    listening.set()
                    if "state" in news and news["state"]["since"] == self.seq:
                        self._take(news["state"], news["entries"])
                    elif news["seq"] > self.seq:
                        changes = await self.call(f"{self.path}/changes?after={self.seq}&patch=true")
                        self._take(changes["state"], changes["entries"])

    async def send(self, action: Json) -> None:
        # The page does not fetch news of its own action, whose answer has it all.
        expected = self.seq = self.seq + 1
        receipt = await self.call(f"{self.path}/entries?patch=true", action)
        if receipt["seq"] != expected:
            changes = await self.call(f"{self.path}/changes?after={expected - 1}&patch=true")
            self._take(changes["state"], changes["entries"])

    def _take(self, state: Json, entries: list[Json]) -> None:
        self.seq = max(self.seq, state["seq"])
        for entry in entries:
            self.arrivals.setdefault(entry["id"], time.monotonic())

    async def _news(self) -> AsyncGenerator[Json, None]:
        reader, writer = connection = await asyncio.open_connection(HOST, self.port)
        try:
            await self._ask(connection, f"{self.path}/stream?patch=true", None)
            while size := int(await reader.readline(), 16):
                yield json.loads((await reader.readexactly(size + 2)).removeprefix(b"data:"))
        finally:
            writer.close()

    async def _ask(self, connection: Connection, path: str, body: Json | None) -> dict[str, str]:
        reader, writer = connection
        content = "" if body is None else json.dumps(body)
        writer.write(
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: {HOST}\r\nAccept-Encoding: gzip\r\n"
            f"Authorization: Bearer {self.token}\r\nContent-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().lower().strip().split("\r\n")
        if not status.startswith("http/1.1 2"):
            raise RuntimeError(f"{path} answered {status}. A 503 means that the server has fallen far behind.")
        return dict(line.split(": ", 1) for line in lines)


async def seat_table(port: int, size: int) -> list[Device]:
    made = await Device(port).call("/api/tables", {"name": "Benchmark", "game": "gcs"})
    gm = Device(port, f"/api/tables/{made['id']}", made["token"])
    code = (await gm.call(f"{gm.path}/code", {}))["code"]
    rule = {"id": str(uuid4()), "kind": "settings", "house_rules": {"reshuffle": "every_contest"}}
    await gm.send(rule)
    return [
        gm,
        *[Device(port, gm.path, (await gm.call("/api/join", {"code": code}))["token"]) for _ in range(size - 1)],
    ]


async def play(port: int, tables: int, size: int, rate: float, seconds: float) -> str:
    """Actions go out at random times, whether or not the last was answered, so a slow server cannot hide."""
    rng = Random(1)
    seated = [await seat_table(port, size) for _ in range(tables)]
    sent: list[tuple[str, float, list[Device]]] = []
    async with asyncio.TaskGroup() as tasks:
        following = []
        for device in (device for table in seated for device in table):
            following.append(tasks.create_task(device.follow(listening := asyncio.Event())))
            await listening.wait()
        await asyncio.sleep(1)
        due, sending = time.monotonic(), []
        for _ in range(int(rate * seconds)):
            due += rng.expovariate(rate)
            await asyncio.sleep(due - time.monotonic())
            sender, *others = rng.sample(rng.choice(seated), size)
            cards, key = rng.sample(PACK, 6), str(uuid4())
            action = {
                "id": key,
                "kind": "contest",
                "contest": key,
                "a": {"cards": cards[:3]},
                "b": {"cards": cards[3:]},
            }
            sent.append((key, due, others))
            sending.append(tasks.create_task(sender.send(action)))
        await asyncio.gather(*sending)
        settled_by = time.monotonic() + SECONDS_TO_SETTLE
        while time.monotonic() < settled_by and any(key not in d.arrivals for key, _, others in sent for d in others):
            await asyncio.sleep(0.2)
        for task in following:
            task.cancel()
    times = [1000 * (d.arrivals[key] - due) for key, due, others in sent for d in others if key in d.arrivals]
    stored = sum([(await table[0].call(table[0].path))["seq"] - 1 for table in seated])
    return (
        f"{tables} × {size} devices, {rate:g} actions a second: median {median(times):.0f} ms, "
        f"p95 {quantiles(times, n=20)[-1]:.0f} ms, slowest {max(times):.0f} ms; "
        f"{stored} of {len(sent)} actions stored, {len(times)} of {len(sent) * (size - 1)} arrivals"
    )


@click.command()
@click.option("--postgres", metavar="URL", help="A scratch database, such as `.ci/postgres start DIR` prints.")
@click.option("--tables", default=50, help="With --postgres: tables of five devices.")
@click.option("--rate", default=25.0, help="With --postgres: actions a second, over all tables.")
@click.option("--seconds", default=60.0)
def main(postgres: str | None, tables: int, rate: float, seconds: float) -> None:
    if postgres:
        recipe = "gunicorn -c python:companion.hosting.workers --reuse-port"
        gunicorn = f"{recipe} --bind {HOST}:{{port}} --log-level warning"
        with running(gunicorn, DECKHAND_DATABASE_URL=postgres, DECKHAND_HOSTS="localhost") as server:
            print("On PostgreSQL,", asyncio.run(play(server.port, tables, 5, rate, seconds)))
    else:
        with running() as server:
            print("At home,", asyncio.run(play(server.port, 1, 6, 2, seconds)))


if __name__ == "__main__":
    main()
