"""Copying characters to another table, by the file that `tests/formats/characters` has a sample of."""

import json
from importlib import import_module
from random import Random
from uuid import uuid4

import pytest

from companion.rules.games import GAME_KEYS
from tests.formats.make import RELEASES
from tests.transfer.test_transfer import imported

SAMPLE = (RELEASES / "characters" / "1.json").read_text(encoding="utf-8")


def copy_out(seat, *ids):
    return seat.request("GET", f"/characters?ids={','.join(ids)}")


def copy_in(seat, file, query=""):
    return seat.request("POST", f"/characters{query}", data=file)


def by_name(gm):
    return {sheet["name"]: (key, sheet) for key, sheet in gm.state()["characters"].items()}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_versions_file_brings_sheets_and_decks(open_table, encoding):
    gm = open_table("c22")
    answer = copy_in(gm, SAMPLE.encode(encoding))
    assert answer.json["entry"]["outcome"]["headline"] == "Zoë joins the table"
    (key, zoe), (_, eel) = by_name(gm).values()
    assert (zoe["health"], zoe["level"], zoe["gm_notes"], zoe["skills"][0]["bonus"]) == (9, 2, "Owes the guild.", 2)
    assert (eel["offstage"], eel["group"], eel["traits"]["t"]["armor"]) == (True, "Eels", 1)
    assert sorted(gm.place("draw", key)) == ["2S", "4H", "BJ", "JD", "RJ"]
    assert len(gm.state()["decks"]) == 4


@pytest.mark.parametrize("game", GAME_KEYS)
def test_characters_who_have_played_arrive_as_they_are(open_table, app, game):
    gm, other, rng, evening = open_table(game), open_table(game), Random(1), import_module(f"tests.{game}.evening")
    for action in evening.setup(rng):
        gm.send(**action)
    for _ in range(25):
        gm.attempt(**evening.next_action(rng, gm.state()))
    file = copy_out(gm, *gm.state()["characters"])
    assert copy_in(other, file.data).status_code == 201
    again = copy_out(other, *other.state()["characters"]).json["characters"]
    assert len(again) == len(gm.state()["characters"]) > 0
    for was, now in zip(file.json["characters"], again, strict=True):
        # Two of one name get numbers, and the GM's own arrive offstage.
        kept = {name: value for name, value in was["sheet"].items() if name not in ("name", "offstage")}
        assert (now["sheet"] | kept, now.get("decks")) == (now["sheet"], was.get("decks"))
    assert imported(app, other.request("GET", "/export").data).state()["characters"] == other.state()["characters"]


def test_a_copy_overwrites_nobody_and_is_added_once_for_an_id(open_table):
    gm, once = open_table("c22"), f"?id={uuid4()}"
    assert [copy_in(gm, SAMPLE, query).status_code for query in ("", once, once)] == [201, 201, 200]
    assert list(by_name(gm)) == ["Zoë", "Eel 1", "Zoë 2", "Eel 2"]
    assert gm.state()["decks"][by_name(gm)["Zoë 2"][0]]["name"] == "Zoë 2’s deck"


def test_a_card_that_is_only_lent_stays_behind(open_table):
    gm = open_table("c22")
    gm.send("character", character="ann", sheet={"name": "Ann"}, cards="2S RJ BJ")
    gm.send("add_cards", deck="ann", cards="KS", until_used=True)
    assert sorted(copy_out(gm, "ann").json["characters"][0]["decks"][0]["cards"]) == ["2S", "BJ", "RJ"]


def test_a_player_copies_out_only_their_own_and_copies_nothing_in(open_table):
    gm = open_table("c22")
    copy_in(gm, SAMPLE)
    (zoe, _), (eel, _) = by_name(gm).values()
    player = gm.invite(characters=[zoe])
    own = copy_out(player, zoe)
    assert (own.json["characters"][0]["sheet"]["name"], "guild" in own.text) == ("Zoë", False)
    refusals = [copy_out(player, zoe, eel), copy_out(player, "nobody"), copy_out(gm.invite("display"), zoe)]
    assert {(each.status_code, each.json["message"]) for each in refusals} == {
        (403, "You can copy only the characters that you play.")
    }
    assert copy_in(player, SAMPLE).status_code == 403


@pytest.mark.parametrize(
    ("file", "status", "cause"),
    [
        (SAMPLE.replace('"c22"', '"ormrin"'), 422, "These characters are for Ormrin"),
        (SAMPLE.replace('"c22"', "[]"), 422, "a game that this Deckhand does not know"),
        (SAMPLE.replace('"version":1', '"version":2'), 422, "version 2, from a newer Deckhand"),
        (SAMPLE.replace("-characters", "-table"), 422, "This file is a whole table"),
        (SAMPLE.replace('"level":2', '"level":"high"'), 422, "This file is damaged. A character’s level:"),
        (SAMPLE.replace('"level":2', '"wings":2'), 422, 'the unknown field "wings": it is damaged, or from a newer'),
        (SAMPLE.replace('"JD"', '"J"'), 422, "This file is damaged"),
        (json.dumps(json.loads(SAMPLE) | {"characters": [7]}), 422, "This file is damaged"),
        (json.dumps(json.loads(SAMPLE) | {"characters": []}), 422, "no characters"),
        ("[]", 422, "not a file of characters"),
        (SAMPLE[:200], 400, "not valid JSON"),
        (SAMPLE + " " * 2**18, 413, "larger than 256 KB"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_refused_with_its_cause(open_table, file, status, cause):
    gm = open_table("c22")
    answer = copy_in(gm, file)
    assert (answer.status_code, gm.state()["seq"]) == (status, 0)
    assert cause in answer.json["message"]


def test_no_file_is_written_that_no_table_would_take(open_table):
    gm = open_table("plain")
    gm.send("add_characters", batch="b", characters=[{"sheet": {"name": "Bard", "notes": "la " * 6000}, "count": 20}])
    assert "copy fewer at a time" in copy_out(gm, *gm.state()["characters"]).json["message"]


def test_a_table_with_pinned_and_erased_notes_is_exported_whole(gm, app):
    notes = [gm.send("note", title=title, text="Words", pinned=True, on_screen=True) for title in ("Map", "Key")]
    gm.send("pin", note=notes[0]["id"], pinned=False)
    gm.send("erase", target=notes[0]["id"])
    copy = imported(app, gm.request("GET", "/export").data)
    assert copy.request("GET", "/notes").json == gm.request("GET", "/notes").json
    assert copy.request("GET", "/notes").json["on_screen"]["title"] == "Key"
