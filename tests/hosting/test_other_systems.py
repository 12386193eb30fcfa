"""What Windows and macOS do differently, with mocks of them, and what is assumed of libraries."""

import errno
import io
import mimetypes
import signal
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import click
import pytest
import segno

import run
from companion import cli
from companion.cli import serve
from companion.hosting import home
from companion.hosting.folder import HostingError
from companion.hosting.server import Server
from tests.servers import own_app, served

ROOT = Path(__file__).parents[2]
URL = "http://192.168.1.23:8052"


class WinsockError(OSError):
    def __str__(self):
        return f"[WinError {self.args[0]}] An attempt was made to access a socket"


def test_the_registry_cannot_give_the_pages_files_a_wrong_type(tmp_path):
    files = {file.suffix: file for file in (ROOT / "static").rglob("*.*") if file.suffix not in (".ts", ".LICENSE")}
    for ending in files:
        mimetypes.add_type("text/plain", ending)
    with own_app(tmp_path) as app:
        types = {}
        for ending, file in files.items():
            with app.test_client().get(f"/{file.relative_to(ROOT).as_posix()}") as answer:
                types[ending] = answer.mimetype
    assert (types[".css"], types[".svg"], types[".js"]) == ("text/css", "image/svg+xml", "text/javascript")
    assert "text/plain" not in types.values()


@pytest.mark.parametrize("error", [WinsockError(10013), WinsockError(10048), OSError(errno.EACCES, "Denied")])
def test_a_run_of_ports_that_cannot_be_had_is_passed_over(tmp_path, monkeypatch, error):
    def bind(listener, address):
        tried.append(address[1])
        if len(tried) <= 300:
            listener.close()
            raise error
        listener.bind(("127.0.0.1", 0))
        return listener

    tried = []
    monkeypatch.setattr(Server, "bind_socket", staticmethod(bind))
    with own_app(tmp_path) as app:
        with served(app, port=None):
            assert tried[-1] == home.USUAL_PORT + 300
        tried.clear()
        with pytest.raises(HostingError, match=r'Port "8052" is (reserved|in use).*another --port'):
            home.HomeServer(app, "127.0.0.1", 8052)


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_pipe_that_has_no_block_signs_gets_the_qr_code_in_others(monkeypatch, encoding):
    monkeypatch.setattr(sys, "stdout", pipe := io.TextIOWrapper(io.BytesIO(), encoding))
    click.echo(serve._qr_code(URL), pipe)
    rows = pipe.buffer.getvalue().decode(encoding).splitlines()
    assert [tuple(int(sign == " ") for sign in row[::2]) for row in rows] == list(
        segno.make_qr(URL).matrix_iter(border=2)
    )


def test_windows_console_is_told_to_obey_escape_codes(monkeypatch):
    calls = []
    monkeypatch.setitem(sys.modules, "colorama", SimpleNamespace(just_fix_windows_console=lambda: calls.append("fix")))
    monkeypatch.setattr(cli, "sys", SimpleNamespace(platform="win32", stdout=None, stderr=None, exit=lambda _: None))
    monkeypatch.setattr(cli.deckhand, "main", lambda **_: calls.append("command"))
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    cli.main()
    assert calls == ["fix", "command"]


def test_run_py_takes_wheels_and_does_not_blame_only_the_network(tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(run.subprocess, "call", lambda command, **_: commands.append(command) or 1)
    with pytest.raises(SystemExit, match="built for this system"):
        run.install("")
    assert "--prefer-binary" in commands[0]
    assert "pip install --prefer-binary" in (ROOT / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("library", "least"),
    [("msgspec", (0, 21)), ("gunicorn", (24,))],
    ids=["msgspec's errors are ValueErrors", "gunicorn's --reuse-port spreads"],
)
def test_a_lower_bound_is_high_enough(library, least):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    bounds = dict(
        each.partition(">=")[::2] for each in project["dependencies"] + project["optional-dependencies"]["postgres"]
    )
    assert tuple(map(int, bounds[library].split("."))) >= least
