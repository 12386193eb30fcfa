"""Tables to play at: in memory for the games and the review, and elsewhere on an app with a fresh database.

With DECKHAND_TEST_DATABASE_URL set to a PostgreSQL database, the app's tests run there.
"""

import os
from pathlib import Path

import pytest
from hypothesis import settings

from companion.rules.games import GAME_KEYS
from companion.storage.memory import MemoryStore
from companion.storage.sql.models import db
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
    """Open a table of a game, and return its GM's seat."""
    seat, place = (MemorySeat, MemoryStore()) if store_kind == "memory" else (Seat, request.getfixturevalue("app"))
    return lambda game="gcs", name="Friday": seat.at_new_table(place, game, name)


@pytest.fixture
def gm(open_table):
    return open_table()
