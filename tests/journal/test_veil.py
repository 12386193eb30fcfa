"""The GM's characters as players and shared screens know them: offstage, with notes, and veiled."""

import json
from dataclasses import replace
from io import BytesIO

import pytest

from companion.transfer.importing import import_table

VILLAIN = {"name": "Zorgath", "npc": True, "life": 47, "abilities": {"Power": 2}, "background": "Xanthic"}
SHIELD = {"name": "Quillmail", "in_combat": True}


@pytest.fixture
def store_kind():
    return "memory"


@pytest.fixture
def ann(gm):
    gm.send("character", character="ann", sheet={"name": "Ann", "life": 20, "abilities": {"Power": 2}})
    return gm.invite(characters=["ann"])


def prepare(gm, **more):
    return gm.send("character", character="zq", sheet=VILLAIN | {"offstage": True} | more)


def everything(seat):
    last = seat.state()["seq"]
    paths = ["", "/entries", "/changes?after=0", "/sessions/1", "/sessions/1/shared?form=md&secrets=true"]
    paths += ["/search?q=a", *(f"/states/{seq}" for seq in range(last + 1))]
    return "".join(seat.request("GET", path).text for path in paths)


def attack(seat, cards="KH QH", **more):
    sides = {"a": {"character": "ann", "ability": "Power", "cards": cards}, "b": {"character": "zq", "cards": "2S 3S"}}
    return seat.send("contest", contest=f"c{seat.state()['seq']}", **sides, **more)


def test_an_offstage_character_appears_when_it_comes_on_and_its_prep_never_does(gm, ann):
    prepare(gm, name="Working title")
    gm.send("character", character="zq", sheet={"name": "Zorgath"})
    gm.send("trait", character="zq", trait="mail", changes=SHIELD)
    gm.send("deck", deck="zdeck", name="Grimoire", owner="zq")
    assert not any(word in everything(ann) for word in ("zq", "Zorgath", "title", "Quillmail", "zdeck", "Grimoire"))
    assert gm.send("character", character="zq", sheet={"offstage": False})["outcome"]["headline"].endswith("on stage")
    assert ann.state()["characters"]["zq"]["life"] == 47
    assert "zdeck" in ann.state()["decks"]
    assert [entry["kind"] for entry in ann.entries()] == ["character", *["secret"] * 4, "character"]
    assert "title" not in everything(ann)


def test_going_offstage_again_hides_what_was_played_until_it_is_back(gm, ann):
    prepare(gm)
    gm.send("start_fight", camps={"ann": "friends", "zq": "foes"})
    blow = attack(gm)
    assert [each["name"] for each in ann.state()["fight"]["fighters"]] == ["Ann", "Zorgath"]
    leaving = gm.send("character", character="zq", sheet={"offstage": True}, audience=["gm"])
    assert not any(word in everything(ann) for word in ("zq", "Zorgath"))
    assert ann.state()["fight"] == gm.state()["fight"]
    gm.send("undo", target=leaving["id"])
    assert ann.entry(blow["seq"])["outcome"]["headline"] == blow["outcome"]["headline"]


@pytest.mark.parametrize("ending", ["retire", "undo", "reveal"])
def test_one_who_never_came_on_stays_unknown(gm, ann, ending):
    made = gm.send("character", character="zq", sheet=VILLAIN | {"offstage": True}, life_cards="KS 9H")
    gm.send(
        "amend",
        target=made["id"],
        action={"kind": "character", "character": "zq", "sheet": made["action"]["sheet"], "life_cards": "KS 8H"},
    )
    gm.send(ending, **({"character": "zq"} if ending == "retire" else {"target": made["id"]}))
    assert not any(word in everything(ann) for word in ("zq", "Zorgath"))


def test_cards_drawn_for_an_offstage_character_stay_in_the_pile(gm, ann):
    gm.send("character", character="zq", sheet=VILLAIN | {"offstage": True}, life_cards="KS 9H")
    gm.send("contest", contest="ambush", a={"character": "zq", "cards": "2C"}, b={"name": "Door"})
    assert len(ann.place("draw")) == 54
    assert ann.state()["contests"] == {}
    assert "taken" in ann.refused("contest", 403, contest="ambush", a={"character": "ann", "cards": "3C"})


def test_a_note_on_prep_is_secret_and_prep_stays_so_in_an_imported_table(gm, ann):
    made = prepare(gm)
    assert made["backstage"] is True
    assert gm.send("note", about=made["id"], text="Zorgath has the key")["audience"] == ["gm"]
    gm.send("retire", character="zq")
    seat, token = import_table(gm.store, BytesIO(gm.request("GET", "/export").data))
    assert "Zorgath" not in everything(replace(gm, table=seat.table.id, token=token).invite())


@pytest.mark.parametrize("veil", [False, True])
def test_a_guessed_id_is_answered_like_one_that_nobody_has(gm, ann, veil):
    gm.send("settings", veil=veil)
    made = prepare(gm)
    for key in ("zq", "nobody"):
        missing = f'This table has no character "{key}".'
        assert ann.refused("adjust", character=key, counter="life", amount=-1) == missing
        assert ann.refused("contest", contest="c", a={"character": "ann"}, b={"character": key}) == missing
        assert ann.request("POST", "/questions/draws", json={"a": {"character": key}}).json["message"] == missing
        assert ann.request("POST", "/handover", json={"character": key, "device": None}).json["message"] == missing
    assert "taken" in ann.refused("character", 403, character="zq", sheet={"name": "Mine"})
    assert "no entry" in ann.refused("undo", target=made["id"])
    assert ann.request("GET", f"?amending={made['seq']}").status_code == 422


def test_an_action_for_everyone_reaches_an_offstage_character_without_naming_it(open_table):
    gm = open_table("ormrin")
    gm.send("character", character="rex", sheet={"name": "Rex", "stamina": 2})
    gm.send("character", character="zq", sheet={"name": "Zorgath", "stamina": 2, "offstage": True})
    rex, rest = gm.invite(characters=["rex"]), gm.send("rest", length="long")
    assert gm.state()["characters"]["zq"]["stamina"] == 5
    assert rex.entry(rest["seq"])["outcome"]["headline"] == "A long rest for Rex"
    gm.send("amend", target=rest["id"], action={"kind": "rest", "length": "short"}, keep=["counters"])
    gm.send("retire", character="zq")
    assert rex.entry(rest["seq"])["amended"]["outcome"]["headline"] == "A short rest for Rex"
    assert not any(word in everything(rex) for word in ("zq", "Zorgath"))


def test_a_player_neither_reads_nor_changes_the_notes_on_their_own_character(gm, ann):
    gm.send("character", character="ann", sheet={"gm_notes": "A changeling"})
    both = gm.send("character", character="ann", sheet={"gm_notes": "Cursed", "background": "A baker"})
    assert ann.entry(both["seq"])["action"]["sheet"] == {"background": "A baker"}
    for sheet in ({"gm_notes": ""}, {"gm_notes": "Cursed"}, {"offstage": True}):
        assert "Only the GM" in ann.refused("character", 403, character="ann", sheet=sheet)
    ann.send("character", character="ann", sheet=ann.state()["characters"]["ann"] | {"name": "Anna"})
    assert gm.state()["characters"]["ann"]["gm_notes"] == "Cursed"
    assert not any(word in everything(ann) for word in ("changeling", "Cursed", "gm_notes", "notes on"))


def test_the_veil_is_a_setting_that_a_script_must_ask_for(gm, ann):
    gm.send("character", character="zq", sheet=VILLAIN | {"colour": "teal"})
    assert ann.state()["characters"]["zq"]["life"] == 47
    gm.send("settings", veil=True)
    assert ann.state()["characters"]["zq"] == {"name": "Zorgath", "colour": "teal", "npc": True, "veiled": "unhurt"}
    assert ann.entries()[1]["outcome"]["headline"] == "Zorgath joins the table"
    assert "Xanthic" not in everything(ann)
    gm.invite(characters=["zq"])
    assert ann.state()["characters"]["zq"]["life"] == 47


def test_a_players_blow_is_scored_against_the_true_sheet_and_tells_only_who_falls(gm, ann):
    gm.send("settings", veil=True)
    gm.send("character", character="zq", sheet=VILLAIN | {"life": 37})
    first = attack(gm)
    assert ann.entry(first["seq"])["outcome"]["lead"]["text"] == "Zorgath is hurt"
    assert gm.state()["characters"]["zq"]["life"] == 17
    gm.send("contest", contest="last", a={"character": "ann"}, b={"character": "zq", "cards": "2C 3C"})
    blow = {"contest": "last", "a": {"cards": "KD QD"}}
    assert "hidden sheet" in ann.request("POST", "/preview", json={"kind": "contest", **blow}).json["message"]
    entry = ann.send("contest", **blow)
    mended = ann.preview("amend", target=entry["id"], action={"kind": "contest"} | blow | {"a": {"cards": "KD JD"}})
    assert ("down" in json.dumps(mended), mended["headline"].startswith("Ann hits for 19")) == (False, True)
    outcome = entry["outcome"]
    assert (outcome["lead"]["text"], outcome["explanation"][0]) == ("Zorgath is down", "Zorgath is down.")
    assert outcome["inputs"]["characters"]["zq"] == {"name": "Zorgath"}
    assert gm.state()["characters"]["zq"]["life"] == -3
    review = ann.request("GET", "/sessions/1").json
    assert list(review["lines"]) == ["ann"]
    assert "Zorgath goes down" in review["recap"]["turning_points"][-1]["text"]
    gm.send("retire", character="zq")
    assert not any(word in everything(ann) for word in ("Xanthic", "37 −", '"life":37', '"life":17'))


@pytest.mark.parametrize("kind", ["contest", "skirmish"])
def test_calling_for_a_draw_does_not_tell_a_veiled_characters_ranks(gm, ann, kind):
    gm.send("settings", veil=True)
    gm.send("character", character="zq", sheet=VILLAIN | {"skills": {"Lore": 27}})
    a, b = {"character": "ann", "ability": "Power"}, {"character": "zq", "ability": "Power", "skill": "Lore"}
    fighters = [a | {"key": "a", "camp": "allies"}, b | {"key": "b", "camp": "opponents"}]
    call = {"contest": "c"} | ({"a": a, "b": b} if kind == "contest" else {"fighters": fighters})
    assert ann.send(kind, **call)["outcome"]["instructions"] == ["Ann draws 2 cards."]
    sizes = [[side["hand_size"] for side in seat.state()["calls"]["c"]["sides"]] for seat in (gm, ann)]
    assert sizes == [[2, 29], [2, None]]


def test_a_refusal_gives_no_figure_of_a_veiled_sheet(open_table):
    gm = open_table("c22")
    gm.send("settings", veil=True)
    gm.send("character", character="zq", sheet={"name": "Zorgath", "dealer": True, "max_health": 9, "recovery": 77})
    assert "77" not in gm.invite().attempt("heal", character="zq", amount=1, recovery=99).text


def test_an_attack_on_one_who_does_not_resist_gives_its_armour_to_the_gm_alone(open_table):
    gm = open_table("ormrin")
    gm.send("settings", veil=True)
    gm.send("character", character="rex", sheet={"name": "Rex"})
    gm.send("character", character="zq", sheet={"name": "Zorgath", "npc": True, "armour": 3, "max_health": 9})
    rex, victim = gm.invite(characters=["rex"]), {"character": "zq", "resists": False}
    entry = rex.send("check", contest="c", a={"character": "rex", "cards": "KH 5S"}, b=victim, harm="a")
    own, gms = entry["outcome"], gm.entry(entry["seq"])["outcome"]
    assert own["headline"] == "Rex hits Zorgath for 1: total 16"
    assert (gms["result"]["target"], gms["result"]["a"]["margin"]) == (3, 13)
    assert not any(word in json.dumps(own) for word in ("armour 3", "margin", '"target"'))
    assert gm.state()["characters"]["zq"]["health"] == 8
    assert rex.ask("odds", a={"character": "rex"}, b=victim)["chance"] is None
    assert [len(seat.request("GET", "/sessions/1/luck").json["luck"]) for seat in (gm, rex)] == [1, 0]


def test_a_sheet_does_not_hold_the_id_of_somebody_offstage(open_table):
    gm = open_table("ormrin")
    gm.send("character", character="zq", sheet={"name": "Zorgath", "offstage": True})
    posts = {"1": {"being": "human", "level": 0, "holder": "zq"}}
    gm.send("character", character="rex", sheet={"name": "Rex", "posts": posts, "attempts": {"zq": 1}})
    assert "zq" not in everything(gm.invite(characters=["rex"]))


def test_a_batch_of_veiled_characters_is_told_by_its_names(gm, ann):
    gm.send("settings", veil=True)
    gm.send("add_characters", batch="z", characters=[{"sheet": VILLAIN, "count": 2}])
    gm.send("stage", characters=["z-1", "z-2"], to="off")
    gm.send("stage", characters=["z-1", "z-2"], to="on")
    told = [entry.get("outcome", {}).get("headline") for entry in ann.entries()[-3:]]
    assert told == ["Zorgath 1 and 2 join the table", None, "Zorgath 1 and 2 come on stage"]
    assert "Xanthic" not in everything(ann)


def test_a_player_divides_against_true_totals_and_no_known_life(gm, ann):
    gm.send("settings", veil=True)
    gm.send("character", character="zq", sheet=VILLAIN | {"traits": {"mail": SHIELD | {"black": 5}}})
    fighters = [
        {"key": "ann", "camp": "allies", "character": "ann", "ability": "Power", "cards": "KH QH"},
        {"key": "zq", "camp": "opponents", "character": "zq", "ability": "Power", "cards": "2S 3S"},
        {"key": "rat", "camp": "opponents", "name": "Rat", "cards": "4S"},
    ]
    gm.send("skirmish", contest="c", fighters=fighters)
    facing = ann.ask("division", contest="c")["bands"][0]["facing"]["zq"]
    assert (facing["black"], facing["enough"]) == (10, None)
    own, foe, _ = ann.ask("skirmish", contest="c")["sides"]
    assert own == gm.ask("skirmish", contest="c")["sides"][0]
    assert {factor["source"] for factor in foe["factors"]} <= {"rule", "choice"}


def test_the_review_opens_after_somebody_who_fell_became_the_gms_and_left(gm, ann):
    gm.send("settings", veil=True)
    gm.send("character", character="bo", sheet={"name": "Bo", "life": 0})
    gm.send("character", character="bo", sheet={"npc": True})
    gm.send("retire", character="bo")
    assert ann.request("GET", "/sessions/1").status_code == 200
