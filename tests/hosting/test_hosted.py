"""The recipe for many tables: gunicorn's workers on PostgreSQL."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack
from uuid import uuid4

import pytest

from companion.hosting.wsgi import hosted_app
from tests.servers import PATIENCE, fetch, open_stream

AS_PROXY = {"Host": "deckhand.example", "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1"}


@pytest.fixture
def gunicorn(tmp_path):
    url = os.environ.get("DECKHAND_TEST_DATABASE_URL") or pytest.skip(
        "Needs PostgreSQL: set DECKHAND_TEST_DATABASE_URL."
    )
    settings = {"DECKHAND_DATABASE_URL": url, "DECKHAND_HOSTS": "deckhand.example", "DECKHAND_OWNER_KEY": "sesame"}
    with socket.create_server(("127.0.0.1", 0)) as listening:
        command = [sys.executable, "-m", "gunicorn", "-c", "python:companion.hosting.workers", "--workers", "2"]
        bind = ["--bind", f"fd://{listening.fileno()}"]
        process = subprocess.Popen([*command, *bind], env=os.environ | settings, pass_fds=[listening.fileno()])
        try:
            yield process, listening.getsockname()[1]
        finally:
            process.terminate()
            process.wait(PATIENCE)


def test_behind_a_proxy_every_stream_hears_every_entry_until_gunicorn_is_stopped(gunicorn):
    process, port = gunicorn
    new = {"name": "Friday", "game": "gcs"}
    assert fetch(port, "/api/tables", new, AS_PROXY)[0].status == 403
    _, table = fetch(port, "/api/tables", new, AS_PROXY | {"Deckhand-Owner-Key": "sesame"})
    path, as_gm = f"/api/tables/{table['id']}", AS_PROXY | {"Authorization": f"Bearer {table['token']}"}

    headers = fetch(port, f"{path}/cookie", {}, as_gm)[0].headers
    assert "Secure" in headers["Set-Cookie"]
    assert "max-age" in headers["Strict-Transport-Security"]
    _, invitation = fetch(port, f"{path}/code", {}, as_gm)
    assert invitation["links"][0]["url"] == f"https://deckhand.example/t/join/{invitation['code']}"

    tokens = [fetch(port, "/api/join", {"code": invitation["code"]}, AS_PROXY)[1]["token"] for _ in range(6)]
    with ExitStack() as stack:
        streams = [stack.enter_context(open_stream(port, table["id"], token)) for token in tokens]
        for seq in range(1, 6):
            fetch(port, f"{path}/entries", {"id": str(uuid4()), "kind": "note", "text": "Hear ye"}, as_gm)
            assert all(any(news["seq"] == seq for news in stream) for stream in streams)
        process.terminate()
        assert all(len(list(stream)) <= 1 for stream in streams)


@pytest.mark.parametrize("lacking", ["DECKHAND_DATABASE_URL", "DECKHAND_HOSTS"])
def test_a_setting_that_hosting_needs_is_named(lacking, monkeypatch):
    for variable in ("DECKHAND_DATABASE_URL", "DECKHAND_HOSTS"):
        monkeypatch.setenv(variable, "" if variable == lacking else "set")
    with pytest.raises(SystemExit, match=lacking):
        hosted_app()
