"""Every release's database and exports still open, and mean what they meant."""

import gzip
import json
from importlib import import_module
from importlib.metadata import version
from random import Random

import pytest

from companion.journal.models import Snapshot
from tests.formats.make import RELEASES, meaning_of
from tests.seats import Seat
from tests.servers import own_app
from tests.transfer.test_transfer import imported

each_release = pytest.mark.parametrize("release", sorted(RELEASES.glob("[0-9]*")), ids=lambda release: release.name)


def kept(release, name):
    return gzip.decompress((release / f"{name}.gz").read_bytes())


def check_works(gm):
    assert gm.request("GET", "/sessions/1/shared?form=html").status_code == 200
    gm.send("archive", archived=False)
    gm.send("deck", deck="later", name="A later deck")
    play_on(gm)


def play_on(gm):
    """Today's features work on the characters that the table already has."""
    first = next(iter(gm.state()["characters"]), None)
    gm.send("counter", counter="doom", changes={"name": "Doom"})
    if first:
        gm.send("trait", character=first, trait="lamp", changes={"name": "Lamp"})
        gm.send("character", character=first, sheet={"gm_notes": "A spy"})
        assert "A spy" not in str(gm.invite().state())
    evening, rng = import_module(f"tests.{gm.state()['game']}.evening"), Random(0)
    answers = [gm.attempt(**action) for action in evening.setup(rng)]
    answers += [gm.attempt(**evening.next_action(rng, gm.state())) for _ in range(15)]
    statuses = [answer.status_code for answer in answers]
    assert set(statuses) <= {201, 422}
    assert statuses.count(201) > len(statuses) / 2


def test_this_release_has_left_its_files():
    assert (RELEASES / version("deckhand")).is_dir(), "Run: python -m tests.formats.make"


@each_release
def test_an_old_export_imports_and_exports_the_same(app, release):
    for name, table in json.loads(kept(release, "meanings")).items():
        gm = imported(app, kept(release, f"{name}.json"))
        assert meaning_of(gm) == table["meaning"]
        assert gm.request("GET", "/export").json == json.loads(kept(release, f"{name}.json"))
        check_works(gm)


@each_release
def test_an_old_database_opens_with_its_snapshots_and_without(tmp_path, release):
    (tmp_path / "deckhand.sqlite").write_bytes(kept(release, "deckhand.sqlite"))
    with own_app(tmp_path, SQLALCHEMY_DATABASE_URI=None) as app:
        for name, table in json.loads(kept(release, "meanings")).items():
            gm = Seat(app, table["id"], "").invite("gm")
            assert meaning_of(gm) == table["meaning"]
            with gm.in_journal() as seat, seat.store.writing():
                seat.store.delete(Snapshot, table_id=gm.table)
            assert meaning_of(gm) == table["meaning"]
            assert gm.request("GET", "/export").json["entries"] == json.loads(kept(release, f"{name}.json"))["entries"]
            check_works(gm)
