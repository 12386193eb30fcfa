import pytest


@pytest.fixture(autouse=True)
def orc(gm):
    return gm.send("character", character="orc", sheet={"name": "Orc", "life": 20})


def blow(cards, contest="c", **more):
    return {
        "kind": "contest",
        "contest": contest,
        "a": {"cards": cards},
        "b": {"character": "orc", "cards": []},
        **more,
    }


def life(gm):
    return gm.state()["characters"]["orc"]["life"]


def test_undo_voids_that_entry_alone(gm):
    first = gm.send(**blow("2H"))
    gm.send(**blow("5H", "d"))
    gm.send("undo", target=first["id"])
    assert (life(gm), gm.place("discard")) == (15, ["5H"])
    assert [entry["undone"] for entry in gm.entries()] == [False, True, False, False]


def test_undo_is_by_default_this_devices_latest_and_names_it(gm):
    player = gm.invite()
    gm.send(**blow("2H"))
    player.send("note", text="Ouch")
    assert gm.state()["undo"]["headline"] == "Player hits for 2: red 2 against black 0"
    assert gm.send("undo")["outcome"]["headline"] == "Undone: Player hits for 2: red 2 against black 0"
    assert life(gm) == 20


def test_undos_go_back_and_redos_come_forward_in_order(gm):
    gm.send(**blow("2H"))
    gm.send(**blow("5H", "d"))
    lives = []
    for button in ("undo", "undo", "redo", "redo"):
        gm.send("undo", target=gm.state()[button]["id"])
        lives.append(life(gm))
    assert lives == [18, 20, 18, 13]
    assert gm.state()["redo"] is None


def test_only_the_gm_corrects_somebody_elses_entry(gm):
    player = gm.invite()
    mine, theirs = player.send("note", text="Mine"), gm.send("note", text="The GM’s")
    assert "Only the GM" in player.refused("undo", 403, target=theirs["id"])
    assert gm.send("undo", target=mine["id"])["position"] == mine["seq"]


def test_damage_to_an_undone_character_does_nothing_and_is_back_with_them(gm, orc):
    gm.send(**blow("2H"))
    undo = gm.send("undo", target=orc["id"])
    assert gm.state()["characters"] == {}
    gm.send("undo", target=undo["id"])
    assert life(gm) == 18


def test_the_opening_entry_cannot_be_undone(gm):
    assert "no entry" in gm.refused("undo", target=gm.entry(0)["id"])


def test_an_amendment_applies_in_its_targets_position(gm):
    wrong = gm.send(**blow("2H"))
    gm.send("shuffle", deck="shared")
    amendment = gm.send("amend", target=wrong["id"], action=blow("9H"))
    assert (life(gm), gm.place("discard")) == (11, [])
    shown = gm.entry(wrong["seq"])
    assert (shown["action"], shown["amended"]["id"]) == (wrong["action"], amendment["id"])


def test_undoing_an_amendment_brings_back_the_one_before(gm):
    wrong = gm.send(**blow("2H"))
    for card in ("3H", "4H"):
        gm.send("amend", target=wrong["id"], action=blow(card))
    gm.send("undo")
    assert life(gm) == 17


def test_a_changed_house_rule_never_rescores_and_an_amendment_uses_the_inputs_stored_then(gm):
    setting = gm.send("settings", house_rules={"reshuffle": "every_contest"})
    wrong = gm.send(**blow("2H"))
    gm.send("undo", target=setting["id"])
    assert gm.place("discard") == []
    gm.send("amend", target=wrong["id"], action=blow("3H"))
    assert gm.place("discard") == []


@pytest.mark.parametrize(
    ("keep", "left", "discards"), [([], 15, ["5H"]), (["counters"], 20, ["5H"]), (["shuffle"], 15, [])]
)
def test_where_consequences_differ_the_answer_says_which_really_happened(gm, keep, left, discards):
    gm.send("settings", house_rules={"reshuffle": "after_joker"})
    wrong = gm.send(**blow("RJ"))
    assert gm.preview("amend", target=wrong["id"], action=blow("5H"))["differences"] == [
        {"kind": "shuffle", "was": "the deck was shuffled", "now": "nothing was shuffled"},
        {"kind": "counters", "was": "nobody lost or gained anything", "now": "Orc lost 5 life"},
    ]
    assert gm.send("amend", target=wrong["id"], action=blow("5H"), keep=keep)["action"]["keep"] == keep
    assert (life(gm), gm.place("discard")) == (left, discards)


def test_a_card_that_should_not_be_there_is_accepted_and_a_forgotten_shuffle_mends_it(gm):
    first = gm.send(**blow("2H 3H"))
    second = gm.send(**blow("2H", "d"))
    [stray] = gm.state()["strays"]
    assert (stray["seq"], stray["card"], stray["last_seen"]) == (second["seq"], "2H", first["seq"])
    mended = gm.send("amend", target=second["id"], action=blow("2H", shuffled_first=["shared"]))
    assert mended["outcome"]["differences"] == []
    assert (gm.state()["strays"], gm.place("discard")) == ([], ["2H"])


def test_a_hand_that_arrives_after_a_shuffle_it_did_not_know_of_is_stored_with_a_question(gm):
    seen = gm.state()["seq"]
    shuffle = gm.invite("gm").send("shuffle", deck="shared")
    late = gm.send(**blow("2H", seen=seen))
    assert late["outcome"]["late"] == [{"deck": "shared", "shuffle": shuffle["seq"]}]
    gm.send("amend", target=late["id"], action=blow("2H", before_shuffle=True))
    assert (life(gm), gm.place("discard"), gm.place("table")) == (18, [], [])


def test_a_devices_own_queued_shuffle_raises_no_question(gm):
    seen = gm.state()["seq"]
    gm.send("shuffle", deck="shared", seen=seen)
    assert "late" not in gm.send(**blow("2H", seen=seen))["outcome"]


def test_a_hand_of_a_finished_contest_is_amended_through_the_entry_that_holds_the_result(gm):
    hand = gm.send("contest", contest="c", a={"cards": "2H"}, b={"character": "orc"})
    result = gm.send("contest", contest="c", b={"cards": "3S"})
    mended = {"kind": "contest", "contest": "c", "a": {"cards": "9H"}}
    assert f"entry {result['seq']}" in gm.refused("amend", target=hand["id"], action=mended)
    gm.send("amend", target=result["id"], action={**mended, "b": {"cards": "3S"}})
    assert (life(gm), gm.place("discard"), gm.place("table")) == (14, ["3S", "9H"], [])


def test_the_gms_ruling_replaces_a_result_but_the_cards_were_still_drawn(gm):
    entry = gm.send(**blow("9H"))
    ruled = gm.send("amend", target=entry["id"], action=blow("9H", ruling="the blade snaps"))
    assert ruled["outcome"]["headline"] == "The GM rules: the blade snaps"
    assert (life(gm), gm.place("discard")) == (20, ["9H"])


def test_an_erased_note_is_gone_from_its_amendments_too(gm):
    note = gm.send("note", text="regrettable words")
    gm.send("amend", target=note["id"], action={"kind": "note", "text": "more regrettable words"})
    assert gm.entry(note["seq"])["text"] == "more regrettable words"
    erasure = gm.send("erase", target=note["id"])
    assert "regrettable" not in str(gm.entries())
    assert "cannot be brought back" in gm.refused("undo", target=erasure["id"])


def test_undo_is_not_offered_for_a_hand_that_somebody_has_answered(gm):
    player = gm.invite()
    hand = player.send("contest", contest="c", a={"cards": "2H"})
    assert player.state()["undo"]["id"] == hand["id"]
    gm.send("contest", contest="c", b={"cards": "3S"})
    assert player.request("GET", f"/changes?after={hand['seq']}").json["state"]["undo"] is None


def test_a_result_is_not_brought_back_beside_the_one_that_took_its_place(gm):
    gm.send("contest", contest="c", a={"cards": "9H"}, b={"character": "orc"})
    undo = gm.send("undo", target=gm.send("contest", contest="c", b={"cards": "3S"})["id"])
    again = gm.send("contest", contest="c", b={"cards": "4S"})
    assert f"entry {again['seq']}" in gm.refused("undo", target=undo["id"])
    gm.send("undo", target=again["id"])
    gm.send("undo", target=undo["id"])
    assert life(gm) == 14
