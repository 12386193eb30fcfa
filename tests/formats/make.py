"""Keep this release's database, exports and browser storage for later releases: `python -m tests.formats.make`."""

import gzip
import json
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from companion.demo import play_all
from companion.journal.taught import teach
from companion.rules.games import GAME_KEYS
from companion.storage.sql.database import store_of
from tests.formats.make_browser import browser_sample
from tests.journal.test_evenings import play
from tests.seats import Seat
from tests.servers import own_app
from tests.transfer.test_transfer import jpeg

RELEASES = Path(__file__).parent


def meaning_of(seat):
    """What a table's entries come to, for a player who is in no secret."""
    player = seat.invite()
    seen = player.state()
    state = {part: seen[part] for part in ("seq", "table", "characters", "contests", "decks")}
    return state | {"sessions": player.request("GET", "/sessions").json["sessions"]}


def tables(app):
    """The demo's evenings, and a random one of each game with every kind of correction."""
    with app.app_context():
        stages = play_all(store_of(app))
    for stage in stages:
        yield f"{stage.seat.table.game}-demo", Seat(app, stage.seat.table.id, stage.token)
    for game in GAME_KEYS:
        gm = Seat.at_new_table(app, game, f"Zoë’s {game} 🂡")
        play(gm, game, Random(0), length=120, shared=0.25)
        gm.send("erase", target=gm.send("note", text="Erased")["id"])
        gm.send("session", name="By hand")
        gm.send("archive")
        with gm.in_journal() as seat, seat.store.writing():
            teach(seat.store, gm.table, "RJ", jpeg())
        yield f"{game}-random", gm


def main():
    release = RELEASES / version("deckhand")
    if release.exists():
        raise SystemExit(f"{release.name} is kept already, and must stay as it was released. Raise the version first.")
    release.mkdir()

    def keep(name, content):
        (release / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))

    with TemporaryDirectory() as folder:
        meanings = {}
        with own_app(Path(folder), SQLALCHEMY_DATABASE_URI=None) as app:
            for name, gm in tables(app):
                keep(f"{name}.json", gm.request("GET", "/export").data)
                gm.request("GET", "/sessions/1/luck")
                meanings[name] = {"id": gm.table, "meaning": meaning_of(gm)}
        with closing(sqlite3.connect(Path(folder, "deckhand.sqlite"))) as database:
            database.execute("PRAGMA journal_mode=DELETE")
            database.execute("VACUUM")
        keep("deckhand.sqlite", Path(folder, "deckhand.sqlite").read_bytes())
        keep("meanings", json.dumps(meanings).encode())
    sample = browser_sample([gzip.decompress(file.read_bytes()) for file in sorted(release.glob("*-random.json.gz"))])
    (RELEASES / f"browsers/{release.name}.json.gz").write_bytes(gzip.compress(json.dumps(sample).encode(), mtime=0))
    print(f"Wrote {release}")


if __name__ == "__main__":
    main()
