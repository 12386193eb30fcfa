"""An app on a fresh database, and tables to play at.

With DECKHAND_TEST_DATABASE_URL set to a PostgreSQL database, the same tests run there.
"""

import os

import pytest
from hypothesis import settings

from companion.journal.models import db
from companion.web.app import create_app
from tests.seats import Seat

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
def open_table(app):
    """Open a table of a game, and return its GM's seat."""
    return lambda game="gcs", name="Friday": Seat.at_new_table(app, game, name)


@pytest.fixture
def gm(open_table):
    return open_table()
