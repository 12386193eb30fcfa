"""What an old correction costs, at a table whose six players each have a secret: `python -m benchmarks.corrections`."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from time import perf_counter, sleep
from typing import Any
from uuid import uuid4

from benchmarks.campaign import exported_campaign
from benchmarks.serving import HOST, Table, running

_PLAYERS = 6
# A table that plays on meanwhile writes this often, in seconds.
_PAUSE = 0.05


def ask(port: int, token: str, path: str, body: object = None) -> Any:
    with closing(HTTPConnection(HOST, port, timeout=300)) as connection:
        data = body if isinstance(body, bytes | None) else json.dumps(body)
        connection.request("GET" if body is None else "POST", path, data, {"Authorization": f"Bearer {token}"})
        response = connection.getresponse()
        answer = json.loads(response.read())
    if response.status >= 400:
        raise RuntimeError(answer["message"])
    return answer


def beside_play(other: Table, work: Callable[[], object]) -> str:
    """How long the work takes, and the slowest of another table's writes meanwhile."""

    def timed() -> float:
        started = perf_counter()
        work()
        return perf_counter() - started

    with ThreadPoolExecutor(1) as beside:
        working, writes = beside.submit(timed), list[float]()
        while not writes or not working.done():
            writes.append(other.milliseconds("entries", {"id": str(uuid4()), "kind": "note", "text": "Meanwhile"}))
            sleep(_PAUSE)
    return f"{working.result():.2f} s; the slowest of another table's {len(writes)} writes took {max(writes):.0f} ms"


def measure(entries: int) -> None:
    # The secrets are at its very start, where every fold meets them.
    file = exported_campaign(entries, players_with_secrets=_PLAYERS)
    with running() as server:
        other, anyone = Table(server.port), partial(ask, server.port, "")
        made: dict[str, str] = {}
        print(f"at {entries:,} entries")
        print("  the table is imported:", beside_play(other, lambda: made.update(anyone("/api/import", file))))
        table, tokens = f"/api/tables/{made['id']}", [made["token"]]
        gm = partial(ask, server.port, made["token"])
        code = gm(f"{table}/code", {})["code"]

        def join_and_look() -> None:
            for number in range(_PLAYERS):
                anyone("/api/join/preview", {"code": code})
                tokens.append(anyone("/api/join", {"code": code, "character": f"player{number}"})["token"])
                ask(server.port, tokens[-1], table)

        def amend(kind: str, changes: dict[str, object]) -> None:
            old = next(entry for entry in gm(f"{table}/entries")["entries"] if entry["kind"] == kind)
            action = {"id": str(uuid4()), "kind": "amend", "target": old["id"], "action": old["action"] | changes}
            path = f"{table}/changes?after={gm(f'{table}/entries', action)['seq'] - 1}"
            with ThreadPoolExecutor(len(tokens)) as devices:
                list(devices.map(lambda token: ask(server.port, token, path), tokens))

        print("  six players join after an import, and look:", beside_play(other, join_and_look))
        print(
            "  an old note is amended and seen by all:", beside_play(other, partial(amend, "note", {"text": "Fixed"}))
        )
        other_cards: dict[str, object] = {"b": {"name": "Bandit", "cards": ["2H", "3H", "4H"]}}
        print(
            "  an old contest is amended and seen by all:", beside_play(other, partial(amend, "contest", other_cards))
        )


if __name__ == "__main__":
    for size in (5_000, 50_000):
        measure(size)
