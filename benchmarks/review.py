"""The review in a long campaign, and export and import by size: `python -m benchmarks.review [ENTRIES]`."""

import gc
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from timeit import repeat
from typing import TypeVar

from flask import Flask
from werkzeug.test import TestResponse

from benchmarks.campaign import ENTRIES, SESSION_LENGTH, app_in, build_campaign
from companion.storage.sql.backups import back_up
from companion.storage.sql.models import db
from companion.web.app import DATABASE_FILE

Result = TypeVar("Result")
Getter = Callable[[str], TestResponse]


def timed(work: Callable[[], Result]) -> tuple[float, Result]:
    start = perf_counter()
    result = work()
    return perf_counter() - start, result


def getter(app: Flask, table: str, token: str) -> Getter:
    def get(path: str) -> TestResponse:
        headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": "gzip" * path.startswith("/sessions/")}
        answer = app.test_client().get(f"/api/tables/{table}{path}", headers=headers, buffered=True)
        if answer.status_code != 200:
            raise RuntimeError(f"{path}: {answer.status}")
        return answer

    return get


def milliseconds(get: Getter, *paths: str) -> str:
    return f"{1000 * median(repeat(lambda: [get(path) for path in paths], number=1, repeat=11)):.0f} ms"


def search_all(get: Getter, words: str) -> None:
    further = ""
    while (before := get(f"/search?q={words}{further}").get_json()["before"]) is not None:
        further = f"&before={before}"


def measure_review(get: Getter, entries: int) -> None:
    last = entries // SESSION_LENGTH - 1
    print(f"a session of {SESSION_LENGTH} entries in a campaign of {entries:,}")
    for name, number in (("an early", 2), ("a late", last)):
        print(f"  opening {name} one: {milliseconds(get, '/sessions', f'/sessions/{number}')}")
    seconds, _ = timed(lambda: get(f"/sessions/{last}/shared?form=txt"))
    print(f"  working out its odds, once: {seconds:.1f} s")
    print(f"  a step of the slider: {milliseconds(get, f'/states/{entries // 2 - 10}')}")
    print(f"  a search's first screenful: {milliseconds(get, '/search?q=cafe')}")
    seconds, _ = timed(lambda: search_all(get, "nowhere"))
    print(f"  a search that finds nothing, to the end: {seconds:.1f} s")


def measure_transfer(app: Flask, get: Getter, entries: int) -> None:
    exporting, file = timed(lambda: get("/export").data)
    importing, answer = timed(lambda: app.test_client().post("/api/import", data=file))
    if answer.status_code != 201:
        raise RuntimeError(answer.text)
    times = [f"{seconds:.1f} s ({1e6 * seconds / entries:.0f} µs an entry)" for seconds in (exporting, importing)]
    print(f"{entries:,} entries, {len(file) / 2**20:.0f} MB: export {times[0]}, import {times[1]}")


def main(most: int = ENTRIES) -> None:
    for entries in (most // 100, most // 10, most):
        with TemporaryDirectory() as folder:
            app = app_in(Path(folder))
            # As both servers do once they have started.
            gc.freeze()
            get = getter(app, *build_campaign(app, entries))
            if entries == most:
                measure_review(get, entries)
                seconds, _ = timed(lambda: back_up(Path(folder) / DATABASE_FILE, "manual"))
                print(f"  backing it up: {seconds:.1f} s")
            measure_transfer(app, get, entries)
            with app.app_context():
                db.engine.dispose()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
