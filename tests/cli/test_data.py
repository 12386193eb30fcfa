"""`deckhand export`, `import`, `backup`, `restore` and `demo`, and the backups that happen by themselves."""

import os
import re
import signal
import sqlite3
import time
from concurrent.futures import Future
from contextlib import closing
from datetime import datetime, timedelta
from threading import Event

import click
import pytest
from alembic import command
from click.testing import CliRunner

from companion.cli import deckhand, export, start_backup
from companion.cli.demo import demo_app
from companion.hosting.folder import claimed
from companion.storage.sql import backups
from companion.storage.sql.models import db
from companion.storage.sql.store import SqlStore
from companion.transfer import importing
from tests.seats import Seat
from tests.servers import PATIENCE, own_app


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.delenv("DECKHAND_DATABASE_URL", raising=False)
    return tmp_path / "my data?"


def opened(folder):
    return own_app(folder, SQLALCHEMY_DATABASE_URI=None)


@pytest.fixture
def gm(folder):
    """A table with one note, on a server that has stopped."""
    with opened(folder) as app:
        gm = Seat.at_new_table(app, "gcs", "Zoë’s table")
        gm.send("note", text="Kept")
    return gm


def run(folder, *arguments, status=0, **options):
    arguments = [*map(str, arguments), "--data", str(folder)]
    result = CliRunner().invoke(deckhand, arguments, catch_exceptions=False, **options)
    assert result.exit_code == status, result.output
    return result.stderr if status else result.stdout


def notes(folder, gm, *more):
    with opened(folder) as app:
        seat = Seat(app, gm.table, gm.token)
        for text in more:
            seat.send("note", text=text)
        return [entry["text"] for entry in seat.entries()]


def start(folder, serve=lambda app: None):
    with opened(folder) as app, start_backup.backed_up(app):
        serve(app)


def kept(folder):
    return [backup.stem.rpartition("-")[2] for backup in backups.backups_of(folder / "deckhand.sqlite")]


def damage(folder):
    """Overwrite the index of entries by id, which starting up does not read."""
    with closing(sqlite3.connect(folder / "deckhand.sqlite")) as database:
        (page,) = database.execute(
            "SELECT rootpage FROM sqlite_master WHERE name LIKE '%autoindex_entries_2'"
        ).fetchone()
        (size,) = database.execute("PRAGMA page_size").fetchone()
    with (folder / "deckhand.sqlite").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def test_a_table_moves_to_another_folder_by_export_and_import(folder, gm, tmp_path):
    file, other = tmp_path / "zoë.json", tmp_path / "other"
    run(folder, "export", "ZOË’S TABLE", file)
    table, token = re.search(r"Table: (\w+).*\nGM token: (\S+)", run(other, "import", file)).groups()
    assert notes(other, Seat(None, table, token)) == ["Kept"]
    assert run(other, "export", table) == file.read_text(encoding="utf-8")
    assert "already exists" in run(folder, "export", gm.table, file, status=1)


def tables_stored(folder):
    with closing(sqlite3.connect(folder / "deckhand.sqlite")) as database:
        return database.execute("SELECT count(*) FROM tables").fetchone()[0]


def stop(*_arguments, **_where):
    raise KeyboardInterrupt


def test_an_import_that_is_stopped_leaves_nothing(folder, gm, monkeypatch):
    file = run(folder, "export", gm.table)
    monkeypatch.setattr(SqlStore, "put", stop)
    run(folder, "import", "-", input=file, status=1)
    assert tables_stored(folder) == 1


def test_what_a_killed_import_leaves_is_not_listed_and_goes_with_a_later_one(folder, gm, monkeypatch):
    file = run(folder, "export", gm.table)
    with monkeypatch.context() as killed:
        killed.setattr(SqlStore, "put", stop)
        killed.setattr(SqlStore, "delete", stop)
        run(folder, "import", "-", input=file, status=1)
    assert (tables_stored(folder), len(run(folder, "export").splitlines())) == (2, 1)
    # So soon, it could be an import that another process is still running.
    run(folder, "import", "-", input=file)
    assert (tables_stored(folder), len(run(folder, "export").splitlines())) == (3, 2)
    monkeypatch.setattr(importing, "_LONGEST_IMPORT", timedelta(0))
    run(folder, "import", "-", input=file)
    assert (tables_stored(folder), len(run(folder, "export").splitlines())) == (3, 3)


def test_a_bad_file_is_named_with_its_fault(folder, gm):
    assert "cut short" in run(folder, "import", "-", input=run(folder, "export", gm.table)[:-50], status=1)
    assert len(run(folder, "export").splitlines()) == 1


def test_restore_brings_back_the_latest_backup_and_keeps_what_it_replaced(folder, gm):
    run(folder, "backup")
    notes(folder, gm, "Later")
    replaced = run(folder, "restore").splitlines()[-1].partition(" is now ")[2]
    assert notes(folder, gm) == ["Kept"]
    run(folder, "restore", replaced)
    assert notes(folder, gm) == ["Kept", "Later"]


def test_a_damaged_database_is_neither_backed_up_nor_served_and_restore_mends_it(folder, gm):
    start(folder)
    damage(folder)
    assert "damaged" in run(folder, "backup", status=1)
    with pytest.raises(click.ClickException, match="deckhand restore"):
        start(folder, serve=pytest.fail)
    assert kept(folder) == ["start"]
    run(folder, "restore")
    assert notes(folder, gm, "On we go") == ["Kept", "On we go"]


def test_a_large_database_is_served_while_it_is_backed_up(folder, gm, monkeypatch):
    served = Event()

    def slowly(database):
        assert served.wait(PATIENCE)
        backups.back_up_on_start(database)

    def serve(app):
        Seat(app, gm.table, gm.token).send("note", text="Meanwhile")
        served.set()

    monkeypatch.setattr(start_backup, "_SMALL", 0)
    monkeypatch.setattr(start_backup, "back_up_on_start", slowly)
    start(folder, serve)
    run(folder, "restore")
    assert notes(folder, gm) == ["Kept", "Meanwhile"]


@pytest.fixture
def large_and_damaged(folder, gm, monkeypatch):
    monkeypatch.setattr(start_backup, "_SMALL", 0)
    damage(folder)
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    yield
    signal.signal(signal.SIGTERM, handler)


def test_a_large_database_that_turns_out_damaged_stops_the_server(folder, large_and_damaged):
    def serve(_app):
        for _ in range(PATIENCE * 100):
            time.sleep(0.01)
        raise SystemError("It was never stopped.")

    with pytest.raises(click.ClickException, match="deckhand restore") as stopped:
        start(folder, serve)
    assert isinstance(stopped.value.__context__, KeyboardInterrupt)


def test_damage_that_is_found_after_the_server_has_stopped_is_still_told(folder, large_and_damaged, monkeypatch):
    waited_for, result = Event(), Future.result

    def late(database):
        assert waited_for.wait(PATIENCE)
        backups.back_up_on_start(database)

    monkeypatch.setattr(Future, "result", lambda backup: waited_for.set() or result(backup))
    monkeypatch.setattr(start_backup, "back_up_on_start", late)
    with pytest.raises((click.ClickException, KeyboardInterrupt)) as stopped:
        start(folder)
    assert "deckhand restore" in str(stopped.value)


def test_a_backup_lets_writers_in_between_its_steps_and_ends_however_busy_they_are(folder, gm, monkeypatch):
    class Busy(sqlite3.Connection):
        def backup(self, copy, progress, pages=-1):
            def write(*step):
                with closing(connect(folder / "deckhand.sqlite", timeout=0)) as other, other:
                    writes.append(other.execute("UPDATE tables SET last_seq = -last_seq").rowcount)
                progress(*step)

            super().backup(copy, pages=pages, progress=write)

    connect, writes = sqlite3.connect, []
    monkeypatch.setattr(backups, "_PAGES_A_STEP", 1)
    monkeypatch.setattr(sqlite3, "connect", lambda *file, **options: connect(*file, factory=Busy, **options))
    run(folder, "backup")
    assert (len(writes) > backups._MOST_RESTARTS, kept(folder)) == (True, ["manual"])


def test_a_backup_gives_up_on_a_database_that_another_program_has_locked(folder, gm, monkeypatch):
    monkeypatch.setattr(backups, "_SECONDS_FOR_A_LOCK", 0)
    with closing(sqlite3.connect(folder / "deckhand.sqlite")) as other:
        other.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
        assert "has locked" in run(folder, "backup", status=1)
    assert list((folder / "backups").iterdir()) == []


def test_restore_changes_nothing_for_a_bad_file_or_under_a_running_server(folder, gm, tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Grog," * 100)
    with closing(sqlite3.connect(tmp_path / "other.sqlite")) as other:
        other.execute("CREATE TABLE recipes (name)")
    assert "no backups" in run(folder, "restore", status=1)
    assert "is no database" in run(folder, "restore", tmp_path / "letter.txt", status=1)
    assert "not a database of Deckhand" in run(folder, "restore", tmp_path / "other.sqlite", status=1)
    assert "nowhere.sqlite" in run(folder, "restore", "nowhere.sqlite", status=1)
    run(folder, "backup", tmp_path / "copy.sqlite")
    with claimed(folder):
        assert "already serving" in run(folder, "restore", tmp_path / "copy.sqlite", status=1)
    assert (notes(folder, gm), kept(folder)) == (["Kept"], [])


def test_restarts_cannot_push_out_earlier_days(folder, gm, monkeypatch):
    times = iter(datetime(2026, 1, 1, hour) + timedelta(days=day) for day in (0, 7, 14, 400) for hour in range(9, 14))
    monkeypatch.setattr(backups, "datetime", type("Clock", (), {"now": lambda: next(times)}))
    monkeypatch.setattr(backups, "DAYS_KEPT", 3)
    for _ in range(20):
        backups.back_up_on_start(folder / "deckhand.sqlite")
    days = ("2026-01-08", "2026-01-15", "2027-02-05")
    expected = [f"{day}-{hour}" for day in days for hour in ("09", "13")]
    assert [backup.name[:13] for backup in backups.backups_of(folder / "deckhand.sqlite")] == expected


def set_clock(monkeypatch, *times):
    monkeypatch.setattr(backups, "datetime", type("Clock", (), {"now": iter(times).__next__}))


@pytest.mark.parametrize("then", [datetime(2026, 3, 1, 12), datetime(1970, 1, 1)], ids=["flown west", "clock reset"])
def test_restore_takes_the_backup_that_was_made_last_whatever_the_clock_read(folder, gm, monkeypatch, then):
    set_clock(monkeypatch, datetime(2026, 3, 1, 20), then, then)
    run(folder, "backup")
    notes(folder, gm, "Later")
    os.utime(run(folder, "backup").strip().removeprefix("Backed up to "), (0, 0))
    run(folder, "restore")
    assert notes(folder, gm) == ["Kept", "Later"]


def test_the_first_releases_backups_are_in_the_order_that_they_were_written(folder, gm):
    names = ["2026-03-01-200000.000-start.sqlite", "2026-03-01-120000.000-manual.sqlite"]
    for written, name in enumerate(names):
        run(folder, "backup", folder / "backups" / name)
        os.utime(folder / "backups" / name, (written * 3600, written * 3600))
    assert names[1] in run(folder, "restore").splitlines()[0]


@pytest.mark.parametrize(
    "next_use", [start, lambda folder: run(folder, "backup"), lambda folder: run(folder, "restore")]
)
def test_what_a_killed_backup_or_restore_left_is_removed(folder, gm, next_use):
    run(folder, "backup")
    left = [folder / "deckhand.sqlite.restored", folder / "deckhand.sqlite.restored.partial"]
    for ending in ("manual.sqlite.partial", "manual.sqlite.partial-journal", "upgrade.sqlite.partial-wal"):
        left.append(folder / "backups" / f"2026-03-01-200000.000-{ending}")
    for file in left:
        file.write_text("half")
    next_use(folder)
    assert [file for file in left if file.exists()] == []


def test_an_export_that_is_stopped_leaves_no_file(folder, gm, tmp_path, monkeypatch):
    def stopped(_seat):
        yield b"{"
        raise KeyboardInterrupt

    monkeypatch.setattr(export, "export_table", stopped)
    run(folder, "export", gm.table, tmp_path / "half.json", status=1)
    assert list(tmp_path.glob("half*")) == []


def test_an_empty_database_is_not_backed_up_over_a_lost_one(folder, gm):
    run(folder, "backup")
    (folder / "deckhand.sqlite").unlink()
    start(folder)
    run(folder, "restore")
    assert notes(folder, gm) == ["Kept"]


def test_what_a_killed_import_leaves_is_not_backed_up_over_a_lost_database(folder, gm, monkeypatch):
    file = run(folder, "export", gm.table)
    run(folder, "backup")
    (folder / "deckhand.sqlite").unlink()
    with monkeypatch.context() as killed:
        killed.setattr(SqlStore, "put", stop)
        killed.setattr(SqlStore, "delete", stop)
        run(folder, "import", "-", input=file, status=1)
    start(folder)
    run(folder, "restore")
    assert notes(folder, gm) == ["Kept"]


def test_a_database_is_backed_up_before_it_is_migrated_and_only_then(folder, tmp_path, monkeypatch):
    upgrade = command.upgrade
    with monkeypatch.context() as older:
        older.setattr(command, "upgrade", lambda config, _head: upgrade(config, "0001"))
        with opened(folder):
            pass
    for _ in range(2):
        with opened(folder):
            assert kept(folder) == ["upgrade"]
    with closing(sqlite3.connect(backups.backups_of(folder / "deckhand.sqlite")[0])) as backup:
        assert backup.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]


def test_the_demo_has_a_story_of_each_game_in_a_database_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKHAND_DATABASE_URL", f"sqlite:///{tmp_path / 'own.sqlite'}")
    app = demo_app(tmp_path / "demo")
    browser = app.test_client()
    tables = re.findall(r'href="/t/(\w+)/review"', browser.get("/demo").text)
    games = [browser.get(f"/api/tables/{table}").json["game"] for table in tables]
    assert games == ["gcs", "c22", "ormrin", "plain"]
    for table, game in zip(tables, games, strict=True):
        assert browser.get(f"/api/tables/{table}").json["strays"] == []
        assert browser.get(f"/api/tables/{table}/resume").json["session"]["number"] == 2
        chat = browser.get(f"/api/tables/{table}/sessions/2/shared?form=txt").text
        assert "★" in chat and ("Longest shot" in chat or game == "plain") and len(chat) < 2000
    assert not (tmp_path / "own.sqlite").exists()
    with app.app_context():
        db.engine.dispose()
