from datetime import UTC, datetime, timedelta

import pytest


class Clock:
    """The server's time, which stands still until a test moves it."""

    def __init__(self):
        self.time = datetime(2026, 3, 6, 19, tzinfo=UTC)

    def __call__(self):
        return self.time.isoformat(timespec="milliseconds").replace("+00:00", "Z")

    def wait(self, **duration):
        self.time += timedelta(**duration)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr("companion.journal.appending.now", clock)
    return clock


@pytest.fixture
def gm(open_table, clock):
    return open_table()


@pytest.fixture
def party(gm):
    """A table with Grog, who has 20 life, and Zoë."""
    gm.send("character", character="grog", sheet={"name": "Grog", "life": 20})
    gm.send("character", character="zoe", sheet={"name": "Zoë", "life": 12})
    return gm
