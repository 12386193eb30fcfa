"""Tables to play at: in memory for the games and the review, and elsewhere on an app with a fresh database.

With DECKHAND_TEST_DATABASE_URL set to a PostgreSQL database, the app's tests run there.
"""

import os
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import settings

from companion.rules.games import GAME_KEYS
from companion.storage.memory import MemoryStore
from companion.storage.sql.models import db
from companion.transfer.importing import import_table
from companion.web.app import create_app
from tests.seats import MemorySeat, Seat

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """Tables are apart from each other, so one app serves all the tests that need no restart."""
    url = os.environ.get("DECKHAND_TEST_DATABASE_URL")
    app = create_app(tmp_path_factory.mktemp("data"), {"TESTING": True, "SQLALCHEMY_DATABASE_URI": url})
    yield app
    with app.app_context():
        db.engine.dispose()


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def store_kind(request):
    folder = request.path.relative_to(Path(__file__).parent).parts[0]
    return "memory" if folder in (*GAME_KEYS, "rules", "review") else "sql"


@pytest.fixture
def open_table(request, store_kind):
    """Open a table of a game, and return its GM's seat. Whatever is played at one in memory must also import."""
    seat, place = (MemorySeat, MemoryStore()) if store_kind == "memory" else (Seat, request.getfixturevalue("app"))
    opened = []

    def open_one(game="gcs", name="Friday"):
        opened.append(seat.at_new_table(place, game, name))
        return opened[-1]

    yield open_one
    for gm in opened if store_kind == "memory" else ():
        if (export := gm.request("GET", "/export")).status_code == 200:
            import_table(MemoryStore(), BytesIO(export.data))


@pytest.fixture
def gm(open_table):
    return open_table()
