"""Export and import."""

import gzip
import json
import re
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from random import Random

import pytest
from PIL import Image
from sqlalchemy import func, select

from companion.journal.taught import teach
from companion.rules.games import GAME_KEYS
from companion.storage.sql.models import Base, TableRow, db
from companion.transfer import importing
from companion.transfer.records import read_plain
from tests.journal.test_evenings import play
from tests.seats import Seat
from tests.servers import PATIENCE


def exported(seat):
    answer = seat.request("GET", "/export")
    assert answer.status_code == 200
    return answer.data


def imported(app, file):
    answer = app.test_client().post("/api/import", data=file)
    assert answer.status_code == 201, answer.json
    return Seat(app, answer.json["id"], answer.json["token"])


def refused(app, file):
    """The message, having checked that nothing was stored."""

    def tables():
        with app.app_context():
            return db.session.scalar(select(func.count()).select_from(TableRow))

    before = tables()
    answer = app.test_client().post("/api/import", data=file if isinstance(file, bytes) else json.dumps(file))
    assert answer.status_code == 422, answer.json
    assert tables() == before
    return answer.json["message"]


def jpeg(**options):
    file = BytesIO()
    Image.effect_noise((250, 350), 60).convert("RGB").save(file, "JPEG", quality=20, **options)
    return file.getvalue()


@pytest.fixture
def played(gm):
    gm.send("character", character="zoe", sheet={"name": "Zoë 🂡 <b>", "life": 12})
    gm.send("contest", contest="c", a={"character": "zoe", "cards": "KH 5C"}, b={"cards": "9S 7D"})
    gm.send("note", text="The butler did it", audience=["gm"])
    erased = gm.send("note", text="A real address")
    gm.send("amend", target=erased["id"], action={"kind": "note", "text": "Another real address"})
    gm.send("erase", target=erased["id"])
    with gm.in_journal() as seat, seat.store.writing():
        teach(seat.store, gm.table, "RJ", jpeg())
    return gm


@pytest.mark.parametrize("game", GAME_KEYS)
def test_a_random_evening_comes_back_the_same_and_exports_the_same_bytes(app, open_table, game):
    gm = open_table(game)
    play(gm, game, Random(7), length=80, shared=0.25)
    file = exported(gm)
    again = imported(app, file)
    assert exported(again) == file
    assert again.state()["seq"] == gm.state()["seq"]
    assert again.entry(50)["id"] == gm.entry(50)["id"]


def test_an_import_has_the_state_the_log_the_secrets_and_the_taught_cards(app, played):
    again = imported(app, exported(played))
    assert again.table != played.table
    for part in ("name", "table", "characters", "decks", "contests"):
        assert again.state()[part] == played.state()[part]
    assert again.entries() == played.entries()
    assert again.invite().entry(3)["kind"] == "secret"
    assert again.request("GET", "/taught").json == played.request("GET", "/taught").json
    assert again.send("undo", target=again.entry(2)["id"])["seq"] == 7


def test_another_table_plays_on_while_one_is_imported(app, played, open_table, monkeypatch):
    other, read_time, file = open_table(), importing.read_time, exported(played)

    def play_meanwhile(text):
        beside.submit(other.send, "note", text="Meanwhile").result(PATIENCE)
        return read_time(text)

    # It is called as each entry is checked, and again as it is stored.
    monkeypatch.setattr(importing, "read_time", play_meanwhile)
    monkeypatch.setattr(importing, "_BATCH", 2)
    with ThreadPoolExecutor(1) as beside:
        assert exported(imported(app, file)) == file
    assert other.state()["seq"] == 2 * len(json.loads(file)["entries"])


def test_an_export_holds_no_token_no_table_id_and_no_erased_words(played):
    text = exported(played).decode()
    assert "The butler did it" in text
    assert not [secret for secret in (played.token, played.table, "real address") if secret in text]


def test_only_the_gm_exports_or_deletes(played):
    for role in ("player", "display"):
        assert played.invite(role).request("GET", "/export").status_code == 403
        assert played.invite(role).request("DELETE").status_code == 403


def test_a_server_with_an_owner_s_key_imports_only_for_its_holder(app, played, monkeypatch):
    file = exported(played)
    monkeypatch.setitem(app.config, "OWNER_KEY", "sesame")
    assert app.test_client().post("/api/import", data=file).status_code == 403
    assert app.test_client().post("/api/import", data=file, headers={"Deckhand-Owner-Key": "sesame"}).status_code == 201


def test_a_deleted_table_leaves_no_row_and_spares_the_others(app, played, open_table):
    other = open_table()
    played.request("GET", "/sessions/1/luck")
    assert played.request("DELETE").status_code == 204
    assert played.request("GET").status_code == 403
    with app.app_context():
        for rows in Base.metadata.tables.values():
            assert not db.session.execute(
                select(rows).where(rows.c.get("table_id", rows.c.get("id")) == played.table)
            ).all()
    assert other.state()["seq"] == 0


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), indent="\t").encode(),
        lambda text: re.sub(r'T([\d:.]+)Z"', r' \g<1>0000+00:00"', text).encode(),
    ],
    ids=["byte-order mark", "UTF-16", "UTF-16 BE", "CRLF", "indented and escaped", "dates rewritten"],
)
def test_a_file_saved_again_by_an_editor_imports_the_same(app, played, saved):
    file = exported(played)
    assert exported(imported(app, saved(file.decode()))) == file


def test_a_file_may_come_in_a_form(app, played):
    assert imported(app, {"file": (BytesIO(exported(played)), "friday.json")}).state()["name"] == "Friday"


def test_a_file_cut_anywhere_is_said_to_be_cut_short(app, played):
    file = exported(played).rstrip()
    for encoded in (file, file.decode().encode("utf-16")):
        for length in range(10, len(encoded), len(encoded) // 40):
            assert "cut short" in refused(app, encoded[:length])


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "empty"),
        (b"Who,Cards\nGrog,KH\n", "not a table that Deckhand exported"),
        (b"SQLite format 3\0\x10\0", "not a table that Deckhand exported"),
        (gzip.compress(b"{}"), "compressed"),
        (b"[1, 2]", "not a table that Deckhand exported"),
        (b'{"name": "left-pad", "version": "1.3.0"}', "not a table that Deckhand exported"),
        (b'{"format": "deckhand-table", "version": 2, "tomes": []}', "newer Deckhand"),
        (b'{"format": "deckhand-table", "version": 1, "game": "whist", "entries": [], "taught": []}', '"whist"'),
        (b'{"a":' * 100_000, "nested too deeply"),
    ],
    ids=range(9),
)
def test_a_foreign_or_newer_file_is_named_as_such(app, file, cause):
    assert cause in refused(app, file)


def test_too_many_entries_or_bytes_are_refused_with_the_limit(app, played, monkeypatch):
    file = exported(played)
    monkeypatch.setattr("companion.transfer.files.MOST_ENTRIES", 6)
    assert "more than 6 entries" in refused(app, file)
    monkeypatch.setattr("companion.transfer.files.LARGEST_FILE", len(file) - 1)
    assert "400 MB" in refused(app, file)
    monkeypatch.setattr("companion.web.bodies.LARGEST_FILE", len(file) - 1)
    answer = app.test_client().post("/api/import", data=file)
    assert (answer.status_code, "400 MB" in answer.json["message"]) == (413, True)


def test_a_file_saved_in_a_windows_code_page_is_told_to_use_utf_8(app, played):
    assert "UTF-8" in refused(app, exported(played).decode().encode("cp1252", errors="replace"))


def effect(**fields):
    return lambda document: document["entries"][2]["outcome"]["effects"].append(fields)


def nested(depth):
    return {"in": nested(depth - 1)} if depth else {}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda document: document["entries"].pop(2), "Entry 2 is missing"),
        (lambda document: document["entries"][2].update(format=2), "newer Deckhand"),
        (lambda document: document["entries"][2].update(at="2026-13-01T00:00:00.000Z"), "Entry 2 is damaged"),
        (lambda document: document["entries"][3].update(id=document["entries"][2]["id"]), "same id"),
        (lambda document: document["entries"][5].update(target=document["entries"][6]["id"]), "no earlier entry"),
        (lambda document: document["entries"][2]["action"]["a"].update(cards=["1X"]), "1X"),
        (lambda document: document["entries"][3]["action"].update(text="a\0b"), "not text"),
        (lambda document: document["entries"][5]["action"]["action"].update(kind=[]), "of another kind"),
        (lambda document: document["entries"][0]["outcome"]["effects"].pop(0), "name"),
        (lambda document: document["taught"][0].update(picture="/9j/AAAA"), "Red Joker"),
        (lambda document: document["taught"][0].update(picture=b64encode(jpeg(progressive=True)).decode()), "plain"),
        (lambda document: document["taught"][0].update(card=[[]] * 300_000), "400 KB"),
        (effect(effect="move", deck="shared", cards=["ZZ"], source="draw", to="table"), "ZZ"),
        (effect(effect="burn", deck="shared"), "burn"),
        (effect(effect="set", path=["table", "house_rules", "reshuffle"], value=None), "reshuffle"),
        (effect(effect="set", path=["characters", "zoe"], value=5), "characters.zoe"),
        (effect(effect="set", path=["characters", "zoe", "skills", "Swim"], value="a lot"), "Swim"),
        (effect(effect="add", path=["characters", "zoe", "life"], amount=10**30), "too large"),
        (effect(effect="set", path=["table", "deep"], value=nested(100)), "nested too deeply"),
        (effect(effect="set", path=["table", "long"], value="x" * 2**20), "larger than 1 MB"),
        (lambda document: document["entries"][2]["action"].update(audience=[1] * 10_001), "10,000 values"),
        (lambda document: document["taught"].extend(document["taught"] * 200), "200 taught cards"),
    ],
)
def test_a_damaged_file_is_refused_with_the_place_of_the_damage(app, played, spoil, cause):
    document = json.loads(exported(played))
    spoil(document)
    assert cause in refused(app, document)


@pytest.mark.parametrize("at", ["1970-01-01T00:00:05.000Z", "1601-01-01T00:00:00.000Z", "3001-01-01T00:00:00.000Z"])
def test_an_entry_written_by_a_wrong_clock_is_exported_imported_and_reviewed(app, gm, monkeypatch, at):
    with monkeypatch.context() as wrong:
        wrong.setattr("companion.journal.appending.now", lambda: at)
        gm.send("shuffle", deck="shared")
    gm.send("shuffle", deck="shared")
    file = gm.request("GET", "/export").data
    made = app.test_client().post("/api/import", data=file).json
    copy = Seat(app, made["id"], made["token"])
    assert at.encode() in file
    assert copy.request("GET", "/export").data == file
    for form in ("txt", "md", "html", "csv"):
        assert copy.request("GET", f"/sessions/1/shared?form={form}&utc_offset=-480").status_code == 200


def test_a_contest_whose_first_hand_was_entered_again_imports(app, gm):
    for cards in ("KH", "QH"):
        gm.send("contest", contest="c", a={"cards": cards})
    assert exported(imported(app, exported(gm))) == exported(gm)


def test_an_empty_list_counts_as_a_level_of_nesting():
    assert read_plain(b"[" * 21 + b"]" * 21)
    with pytest.raises(ValueError, match="nested too deeply"):
        read_plain(b"[" * 22 + b"]" * 22)
