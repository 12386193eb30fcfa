"""Apps and servers of a test's own, on loopback."""

import json
import os
import socket
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from companion.hosting.home import HomeServer
from companion.storage.sql.database import store_of
from companion.storage.sql.models import db
from companion.web.app import create_app

PATIENCE = 60


@contextmanager
def own_app(folder, **config):
    """On the same PostgreSQL as the other tests where they use one, as a second worker would be."""
    url = os.environ.get("DECKHAND_TEST_DATABASE_URL")
    app = create_app(folder, {"TESTING": True, "SQLALCHEMY_DATABASE_URI": url, **config})
    try:
        yield app
    finally:
        store_of(app).listeners.close()
        with app.app_context():
            db.engine.dispose()


@contextmanager
def served(app, port=0):
    server = HomeServer(app, "127.0.0.1", port)
    thread = threading.Thread(target=server.serve)
    thread.start()
    try:
        # cheroot cannot be stopped before its loop has begun.
        assert fetch(server.port, "/healthz")[0].status == 200
        yield server
    finally:
        server.stop()
        thread.join()


def free_port():
    """For a server that must come back on its port, which one that was started on port 0 cannot do at once."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def fetch(port, path, body=None, headers=None):
    """GET, or POST `body` as JSON. Returns the response, and its JSON if it has any."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        data = None if body is None else json.dumps(body)
        connection.request("GET" if body is None else "POST", path, data, headers or {})
        response = connection.getresponse()
        content = response.read()
    return response, json.loads(content) if response.headers.get_content_type() == "application/json" else None


@contextmanager
def open_stream(port, table, token):
    """The news on a table's stream, for as long as the server keeps it open."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        connection.request("GET", f"/api/tables/{table}/stream", headers={"Authorization": f"Bearer {token}"})
        with connection.getresponse() as response:
            assert response.status == 200
            yield (json.loads(line.removeprefix(b"data:")) for line in response if line.strip())
