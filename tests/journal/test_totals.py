"""Running totals are each viewer's own, and follow corrections."""

import gzip
import json
from pathlib import Path

import pytest

from tests.transfer.test_transfer import imported


def blow(victim, red):
    sides = {"a": {"name": "Troll", "cards": [red]}, "b": {"character": victim, "cards": []}}
    return {"kind": "contest", "contest": f"blow-{red}", **sides}


def life_lines(outcome):
    return [line for line in outcome["explanation"] if "life points" in line]


def told(seat):
    """What the log says of life points, in the entries as they stand."""
    entries = [entry for entry in seat.entries() if entry["kind"] == "contest"]
    return [line for entry in entries for line in life_lines((entry["amended"] or entry)["outcome"])]


def reviewed(seat):
    return [line for moment in seat.request("GET", "/sessions/1").json["moments"] for line in life_lines(moment)]


def shared(seat, form):
    return seat.request("GET", f"/sessions/1/shared?form={form}").data.decode()


@pytest.fixture
def hits(gm):
    gm.send("character", character="trog", sheet={"name": "Trog", "life": 20})
    return [gm.send(**blow("trog", red)) for red in ("JH", "5H", "6H")]


def test_later_totals_follow_a_correction(gm, hits):
    assert life_lines(hits[-1]["outcome"]) == ["Trog’s life points: 4 − 6 = −2. Trog is down."]
    amendment = gm.send("amend", target=hits[0]["id"], action=blow("trog", "4H"))
    expected = [f"Trog’s life points: {working}." for working in ("20 − 4 = 16", "16 − 5 = 11", "11 − 6 = 5")]
    assert told(gm) == reviewed(gm) == expected
    assert life_lines(amendment["outcome"]) == expected[:1]
    assert life_lines(gm.entry(hits[-1]["seq"])["outcome"]) == expected[-1:]
    assert "is down" not in shared(gm, "md") + shared(gm, "html")


def test_what_no_longer_counts_tells_no_total(gm, hits):
    gm.send("amend", target=hits[0]["id"], action=blow("trog", "4H"))
    gm.send("undo", target=hits[1]["id"])
    assert [life_lines(gm.entry(hit["seq"])["outcome"]) for hit in hits[:2]] == [[], []]
    assert told(gm)[-1] == "Trog’s life points: 16 − 6 = 10."


def test_no_total_is_stored(gm, hits):
    assert "Trog’s life points" not in gm.request("GET", "/export").data.decode()


def test_a_preview_tells_the_totals_that_it_would_lead_to(gm, hits):
    assert life_lines(gm.preview(**blow("trog", "2H"))) == ["Trog’s life points: −2 − 2 = −4. Trog is down."]
    assert life_lines(gm.preview("amend", target=hits[1]["id"], action=blow("trog", "2H"))) == [
        "Trog’s life points: 9 − 2 = 7."
    ]


def test_damage_that_is_kept_as_first_recorded_is_the_damage_told(gm, hits):
    replacement = blow("trog", "4H") | {"harm": False}
    entry = gm.send("amend", target=hits[0]["id"], action=replacement, keep=["counters"])
    assert life_lines(entry["outcome"]) == ["Trog’s life points: 20 − 11 = 9."]


@pytest.mark.parametrize("healing", [{"to_full": True}, {"amount": 22}])
def test_healing_to_full_stays_full_after_a_correction(gm, hits, healing):
    healed = gm.send("adjust", character="trog", counter="life", **healing)
    gm.send("amend", target=hits[0]["id"], action=blow("trog", "4H"))
    assert gm.state()["characters"]["trog"]["life"] == 20
    assert gm.entry(healed["seq"])["outcome"]["headline"].endswith(": 20 now")


def test_to_full_stays_full_when_a_wound_turns_out_deeper(gm, hits):
    gm.send("adjust", character="trog", counter="life", to_full=True)
    gm.send("amend", target=hits[0]["id"], action=blow("trog", "KH"))
    assert gm.state()["characters"]["trog"]["life"] == 20


def test_life_can_still_be_raised_past_its_maximum(gm, hits):
    entry = gm.send("adjust", character="trog", counter="life", amount=30)
    assert entry["outcome"]["headline"] == "Trog gains 30 life: 28 now"


@pytest.mark.parametrize("fields", [{}, {"amount": 1, "to_full": True}, {"to_full": False}])
def test_an_adjustment_is_an_amount_or_to_full(gm, hits, fields):
    assert "amount" in gm.refused("adjust", character="trog", counter="life", **fields)


@pytest.fixture
def player(gm):
    """The Orc has gone from 10 to 2 in secret."""
    gm.send("character", character="orc", sheet={"name": "Orc", "life": 10, "npc": True})
    gm.send("character", character="pip", sheet={"name": "Pip"})
    gm.send("adjust", character="orc", counter="life", amount=-8, audience=["gm"])
    return gm.invite(characters=["pip"])


def test_the_gm_reads_a_players_blow_from_the_secret_total(gm, player):
    player.send("contest", contest="c", a={"character": "pip", "cards": "5H"}, b={"character": "orc"})
    gm.send("contest", contest="c", b={"cards": []})
    assert told(gm) == reviewed(gm) == ["Orc’s life points: 2 − 5 = −3. Orc is down."]
    assert told(player) == reviewed(player) == ["Orc’s life points: 10 − 5 = 5."]


def test_the_gms_public_blow_shows_nobody_the_secret_total(gm, player):
    entry = gm.send(**blow("orc", "5H"))
    public = ["Orc’s life points: 10 − 5 = 5."]
    for seat in (player, gm.invite("display")):
        [changed] = seat.request("GET", f"/changes?after={entry['seq'] - 1}").json["entries"]
        assert life_lines(changed["outcome"]) == told(seat) == public
    for form in ("md", "html"):
        assert public[0] in shared(gm, form)
        assert "−3" not in shared(gm, form)


def test_a_secret_character_has_no_total_for_those_who_do_not_know_of_it(gm):
    gm.send("character", character="spy", sheet={"name": "Spy", "life": 7}, audience=["gm"])
    gm.send(**blow("spy", "5H"))
    assert (told(gm), told(gm.invite())) == (["Spy’s life points: 7 − 5 = 2."], [])


def test_a_name_with_brackets_stays_whole_in_the_recap(gm):
    sides = {"a": {"name": "Pip (elder)", "cards": "KH 5C"}, "b": {"name": "Orc", "cards": "9S 7D"}}
    gm.send("star", about=gm.send("contest", contest="c", harm=True, **sides)["id"])
    [point] = gm.request("GET", "/sessions/1").json["recap"]["turning_points"]
    assert point["text"] == "Pip (elder) hits for 4 and Orc hits for 2."


def test_an_old_entry_keeps_its_words_and_is_marked_once_a_correction_outdates_them(app):
    file = gzip.decompress((Path(__file__).parents[1] / "formats/0.1.0/gcs-demo.json.gz").read_bytes())
    gm, stored = imported(app, file), json.loads(file)["entries"]

    def wounded(entry):
        return {x["path"][1] for x in entry["outcome"]["effects"] if x["effect"] == "add" and x["path"][2] == "life"}

    def outdated():
        moments = [x for number in (1, 2) for x in gm.request("GET", f"/sessions/{number}").json["moments"]]
        seqs = [entry["seq"] for entry in gm.entries() if entry.get("outdated")]
        assert [moment["seq"] for moment in moments if moment["outdated"]] == seqs
        return seqs

    standing = {entry["seq"] for entry in gm.entries() if not entry["undone"] and not entry["amended"]}
    first, *later = [x for x in stored if x["kind"] == "contest" and x["seq"] in standing and wounded(x)]
    same = [entry for entry in later if wounded(entry) & wounded(first)]
    assert 0 < len(same) < len(later)
    assert outdated() == []
    undo = gm.send("undo", target=first["id"])
    assert outdated() == [entry["seq"] for entry in same]
    assert gm.entry(same[0]["seq"])["outcome"]["explanation"] == same[0]["outcome"]["explanation"]
    gm.send("undo", target=undo["id"])
    assert outdated() == []
