"""`deckhand serve` and `deckhand recover`, as the owner meets them."""

import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner

from companion.cli import deckhand
from companion.hosting.folder import claimed, note_address
from tests.seats import Seat
from tests.servers import PATIENCE, open_stream, own_app


@pytest.fixture
def app(tmp_path, monkeypatch):
    """The commands use the SQLite file in a data folder."""
    monkeypatch.delenv("DECKHAND_DATABASE_URL", raising=False)
    with own_app(tmp_path, SQLALCHEMY_DATABASE_URI=None) as app:
        yield app


@pytest.fixture
def refusal(app, tmp_path):
    def serve(*options):
        handler = signal.getsignal(signal.SIGTERM)
        arguments = ["serve", "--host", "127.0.0.1", "--port", "0", "--data", str(tmp_path), *options]
        result = CliRunner().invoke(deckhand, arguments, catch_exceptions=False)
        signal.signal(signal.SIGTERM, handler)
        assert result.exit_code == 1
        [line] = result.stderr.splitlines()
        return line

    return serve


def recover(folder, *arguments):
    return CliRunner().invoke(deckhand, ["recover", *arguments, "--data", str(folder)], catch_exceptions=False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_serve_prints_its_address_and_a_qr_code_and_stops_on_ctrl_c_with_a_stream_open(app, tmp_path):
    gm = Seat.at_new_table(app, "gcs", "Friday")
    command = [sys.executable, "-m", "companion", "--host", "127.0.0.1", "--port", "0", "--data", str(tmp_path)]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        # Where the tests run as a background job, the server would inherit its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        try:
            port = re.fullmatch(r"Deckhand is at http://127\.0\.0\.1:(\d+)\n", server.stdout.readline())[1]
            with open_stream(int(port), gm.table, gm.token) as news:
                next(news)
                server.send_signal(signal.SIGINT)
                assert len(list(news)) <= 1
            assert server.wait(PATIENCE) == 0
        finally:
            server.kill()
        printed, errors = server.stdout.read(), server.stderr.read()
    assert "█" in printed
    assert "http://" not in printed
    assert not errors


def test_a_busy_port_is_named(refusal):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f'Port "{port}" is in use' in refusal("--port", str(port))


def test_a_second_server_on_a_folder_is_sent_to_the_first(refusal, tmp_path):
    with claimed(tmp_path):
        note_address(tmp_path, "http://127.0.0.1:8052")
        assert f'already serving "{tmp_path}" at http://127.0.0.1:8052' in refusal()


def test_a_folder_that_cannot_be_made_is_named(refusal, tmp_path):
    folder = tmp_path / "deckhand.sqlite" / "below"
    assert f'Cannot write in "{folder}"' in refusal("--data", str(folder))


def test_a_damaged_database_is_left_as_it_is(refusal, tmp_path):
    (tmp_path / "broken").mkdir()
    file = tmp_path / "broken" / "deckhand.sqlite"
    file.write_bytes(damage := b"not a database " * 500)
    assert "restore the latest backup" in refusal("--data", str(file.parent))
    assert file.read_bytes() == damage


def test_a_newer_releases_database_is_not_touched(refusal, tmp_path):
    with closing(sqlite3.connect(tmp_path / "deckhand.sqlite")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "A newer Deckhand" in refusal()


def test_a_database_url_that_is_none_is_named(refusal, monkeypatch):
    monkeypatch.setenv("DECKHAND_DATABASE_URL", "my database")
    assert "DECKHAND_DATABASE_URL" in refusal()


def test_recover_lists_the_tables_and_gives_a_gm_token_and_a_code(app, tmp_path):
    gm = Seat.at_new_table(app, "gcs", "Friday")
    assert recover(tmp_path).stdout == f"{gm.table}  Friday (gcs)\n"
    printed = recover(tmp_path, "friday").stdout
    joined = app.test_client().post("/api/join", json={"code": re.search(r"code: (\S+)", printed)[1]}).json
    for token in (gm.token, re.search(r"token: (\S+)", printed)[1], joined["token"]):
        assert Seat(app, gm.table, token).state()["you"]["role"] == "gm"


def test_recover_names_a_table_that_is_unknown_or_not_alone(app, tmp_path):
    assert "no tables" in recover(tmp_path).stderr
    first, _ = (Seat.at_new_table(app, "gcs", "Friday") for _ in range(2))
    assert '"Monday"' in recover(tmp_path, "Monday").stderr
    assert first.table in recover(tmp_path, "Friday").stderr
    assert recover(tmp_path, first.table).exit_code == 0
