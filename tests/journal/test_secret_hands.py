"""A secret reaches those whom its audience names, and nobody else, and a contest ends whoever drew in secret."""

from io import BytesIO

import pytest

from companion.storage.memory import MemoryStore
from companion.transfer.importing import import_table


def lives(seat):
    return [sheet["life"] for sheet in seat.state()["characters"].values()]


def log_of(seat):
    return seat.request("GET", "/entries").text


def call(seat, b="bob", **more):
    return seat.send("contest", contest="c", a={"character": "ada"}, b={"character": b}, **more)


@pytest.mark.parametrize(("was", "wanted"), [(None, ["gm"]), (["gm", "character:ada"], ["gm"]), (["gm"], ["player"])])
def test_an_amendment_cannot_promise_another_audience(gm, ada, was, wanted):
    note = gm.send("note", text="Hello", audience=was)
    replacement = {"kind": "note", "text": "The traitor", "audience": wanted}
    assert "seen by all who saw entry" in gm.refused("amend", target=note["id"], action=replacement)
    gm.send("amend", target=note["id"], action=replacement | {"audience": was})


def test_a_public_recount_tells_each_viewer_only_what_they_knew(gm, ada):
    gm.send("move", deck="shared", cards="KH", source="draw", to="discard", audience=["gm"])
    entry = gm.send("recount", deck="shared", place="discard", cards=[])
    assert entry["outcome"]["explanation"] == ["Not there, so now counted in the draw pile: K♥."]
    assert ada.entry(entry["seq"])["outcome"]["explanation"] == ["The record was right."]
    assert "K♥" not in log_of(ada) + ada.request("GET", "/sessions/1/shared?form=md").text


def test_a_pile_is_counted_for_each_viewer(open_table):
    gm = open_table("plain")
    gm.send("draw", deck="shared", cards="KH QH", audience=["gm"])
    seqs = gm.send("draw", deck="shared", cards="2S")["seq"], gm.send("shuffle", deck="shared")["seq"]
    for seat, left in ((gm, 51), (gm.invite(), 53)):
        drawn, shuffled = (seat.entry(seq)["outcome"] for seq in seqs)
        assert drawn["explanation"] == [f"Shared deck: {left} cards left to draw."]
        assert shuffled["headline"] == f"Shared deck is shuffled: {left} cards to draw"


def test_a_public_entry_holds_no_sheet_as_the_gm_secretly_changed_it(gm, ada):
    gm.send("character", character="orc", sheet={"skills": {"Poison": 4}}, audience=["gm"])
    gm.send("contest", contest="c", a={"character": "orc", "cards": "KH"}, b={"cards": "2S"})
    assert ("Poison" in log_of(gm), "Poison" in log_of(ada)) == (True, False)


def test_a_players_secret_contest_reaches_the_player_who_must_answer(gm, ada, bob):
    ada.send("contest", contest="c", a={"character": "ada", "cards": "KH"}, b={"character": "bob"}, audience=["gm"])
    assert "character:bob" in bob.state()["calls"]["c"]["audience"]
    result = bob.send("contest", contest="c", b={"cards": "3S"})
    assert [seat.entry(result["seq"])["kind"] for seat in (gm, ada, gm.invite())] == ["contest", "contest", "secret"]
    assert lives(ada) == lives(bob) == [20, 10, 20]


def test_the_gms_secret_draw_for_a_players_character_does_not_reach_the_player(gm, ada):
    call(gm, "orc", audience=["gm"])
    assert (ada.state()["calls"], gm.state()["calls"]["c"]["audience"]) == ({}, ["gm"])


def test_a_call_says_who_sees_it_until_it_is_revealed(gm, ada):
    entry = call(gm, "orc", audience=["gm", "character:ada"])
    assert ada.state()["calls"]["c"]["audience"] == ["character:ada", "gm"]
    gm.send("reveal", target=entry["id"])
    assert ada.state()["calls"]["c"]["audience"] is None


def test_a_secret_hand_in_a_public_call_is_scored_when_the_last_hand_comes(gm, ada, bob):
    call(gm)
    ada.send("contest", contest="c", a={"cards": "KH"}, audience=["gm"])
    last = bob.attempt("contest", contest="c", b={"cards": "3S"}).json
    assert (last["entry"]["outcome"]["headline"], last["state"]["undo"]) == ("Bob has drawn against Ada", None)
    assert [(seat.state()["contests"], seat.place("table")) for seat in (gm, ada, bob)] == [({}, [])] * 3
    assert ada.entries()[-1]["outcome"]["headline"] == "Ada hits for 10: red 13 against black 3"
    assert (lives(gm), lives(ada), gm.state()["strays"]) == ([20, 10, 20], [20, 10, 20], [])
    assert ("KH" in str(bob.entries()[-3:]), bob.place("discard")) == (False, ["3S"])


def test_the_gms_secret_hand_is_kept_through_a_players_change_of_skill_and_can_be_corrected(gm, ada):
    call(gm, "orc")
    gm.send("contest", contest="c", b={"cards": "3S"}, audience=["gm"])
    ada.send("contest", contest="c", a={"skill": "Swim"})
    ada.send("contest", contest="c", a={"cards": "KH"})
    result = gm.entries()[-1]
    assert (lives(gm), result["audience"], result["author"]["name"]) == ([20, 20, 10], ["gm"], "Deckhand")
    mended = result["outcome"]["result"]["setup"] | {"kind": "contest", "contest": "c", "b": {"cards": "5S"}}
    gm.send("amend", target=result["id"], action=mended)
    assert (lives(gm), gm.place("discard"), gm.state()["strays"]) == ([20, 20, 12], ["5S", "KH"], [])


def test_two_players_secret_hands_are_shown_to_neither(gm, ada, bob):
    call(gm)
    ada.send("contest", contest="c", a={"cards": "KH"}, audience=["gm"])
    bob.send("contest", contest="c", b={"cards": "3S"}, audience=["gm"])
    assert (lives(gm), gm.state()["contests"], ada.state()["contests"]) == ([20, 10, 20], {}, {})
    assert ("3S" in str(ada.entries()[-3:]), "KH" in str(bob.entries()[-3:])) == (False, False)


def test_a_secret_initiative_draw_is_kept_while_others_draw(open_table):
    gm = open_table("ormrin")
    gm.send("initiative", contest="c", fighters=[{"key": key, "name": key} for key in ("orc", "ann", "bo")])
    gm.send("initiative", contest="c", fighters=[{"key": "orc", "cards": "KH QH"}], audience=["gm"])
    for key, cards in (("ann", "2H 3H"), ("bo", "5H 6H")):
        gm.invite().send("initiative", contest="c", fighters=[{"key": key, "cards": cards}])
    assert [each["key"] for each in gm.state()["table"]["conflict"]["order"]] == ["orc", "bo", "ann"]
    assert import_table(MemoryStore(), BytesIO(gm.request("GET", "/export").data))[0].table.last_seq == 5


def test_a_player_cannot_widen_a_secret_call(gm, ada, bob):
    gm.send("contest", contest="c", a={"character": "ada"}, b={"cards": "9S"}, audience=["gm", "character:ada"])
    result = ada.send("contest", contest="c", a={"cards": "KH"}, audience=["gm", "player"])
    assert bob.entry(result["seq"])["kind"] == "secret"


def test_a_new_contest_under_a_secret_ones_old_id_is_no_secret(gm):
    whole = {"contest": "c", "a": {"cards": "KH"}, "b": {"cards": "2S"}}
    first = gm.send("contest", **whole, audience=["gm"])
    assert gm.send("contest", **whole)["audience"] is None
    gm.send("amend", target=first["id"], action={"kind": "contest", **whole, "a": {"cards": "QH"}})


def test_a_players_secret_contest_reaches_whoever_was_handed_the_gms_character(gm, ada):
    helper = gm.invite(characters=["orc"])
    call(ada, "orc", audience=["gm"])
    assert list(helper.state()["calls"]) == ["c"]


def test_a_modifier_that_the_gm_set_in_secret_counts_when_a_player_draws_last(gm, ada):
    gm.send("contest", contest="c", a={"character": "ada"}, b={"character": "orc", "cards": "3S"})
    gm.send("contest", contest="c", b={"black_bonus": 4}, audience=["gm"])
    hand = {"contest": "c", "a": {"cards": "KH"}}
    assert ada.preview("contest", **hand)["headline"] == "Ada hits for 10: red 13 against black 3"
    assert ada.send("contest", **hand)["outcome"]["headline"] == "Ada hits for 6: red 13 against black 7"
    assert lives(gm) == lives(ada) == [20, 20, 14]


def test_returning_all_removed_cards_names_to_each_viewer_those_that_they_knew_of(open_table):
    gm = open_table("c22")
    gm.send("remove_cards", deck="guest", cards="2S")
    gm.send("remove_cards", deck="guest", cards="8H", audience=["gm"])
    entry, player = gm.send("return_cards", deck="guest"), gm.invite()
    assert entry["outcome"]["instructions"] == ["Shuffle 2♠ and 8♥ into the draw pile."]
    assert player.entry(entry["seq"])["outcome"]["instructions"] == ["Shuffle 2♠ into the draw pile."]
    assert not any(card in log_of(player) for card in ("8H", "8♥"))
    assert [(len(seat.place("draw", "guest")), seat.state()["strays"]) for seat in (gm, player)] == [(22, [])] * 2
