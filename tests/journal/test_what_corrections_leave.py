"""A correction changes what was asked, and nothing else."""

import pytest


def test_undoing_a_hand_leaves_the_shuffle_before_it(gm):
    gm.send("move", deck="shared", cards="2S 3S", source="draw", to="discard")
    hand = {"kind": "contest", "contest": "c", "a": {"cards": "2S"}, "b": {"cards": "KH"}}
    entry = gm.send(**hand)
    marked = gm.send("amend", target=entry["id"], action=hand | {"shuffled_first": ["shared"]})
    undo = gm.send("undo", target=entry["id"])
    assert (gm.place("discard"), undo["outcome"]["explanation"]) == ([], ["The shuffle before it still counts."])
    gm.send("undo", target=undo["id"])
    assert gm.place("discard") == ["2S", "KH"]
    gm.send("undo", target=marked["id"])
    assert gm.place("discard") == ["2S", "3S", "KH"]


@pytest.mark.parametrize(
    ("game", "kind", "first", "mended", "last"),
    [
        ("gcs", "contest", {"cards": ["KH"]}, ["QH"], {"cards": ["3S"]}),
        ("c22", "check", {"cards": ["4H"], "color": "red"}, ["5H"], {"cards": ["2S"], "color": "red"}),
        ("ormrin", "check", {"cards": ["KH", "2H"]}, ["QH", "2H"], {"cards": ["3S", "4S"]}),
    ],
)
def test_undoing_a_contests_last_entry_leaves_an_earlier_hands_correction(open_table, game, kind, first, mended, last):
    gm = open_table(game)
    gm.send(kind, contest="c", a=first | {"name": "Ann"}, b={"name": "Orc"})
    result = gm.send(kind, contest="c", b=last)
    gm.send("amend", target=result["id"], action={"kind": kind, "contest": "c", "a": {"cards": mended}, "b": last})
    finished = gm.state()["decks"]
    undo = gm.send("undo", target=result["id"])
    sides = gm.state()["calls"]["c"]["sides"]
    assert [(side["cards"], side["awaited"]) for side in sides] == [(mended, False), ([], True)]
    assert undo["outcome"]["explanation"] == ["What was entered before it stays as corrected."]
    assert gm.preview(kind, contest="c", b=last)["hands"][0]["cards"] == mended
    gm.send("undo", target=undo["id"])
    assert (gm.state()["decks"], gm.state()["strays"]) == (finished, [])


def test_correcting_a_stray_card_in_an_earlier_hand_puts_it_back_where_it_was(gm):
    gm.send("move", deck="shared", cards="KH", source="draw", to="discard")
    gm.send("contest", contest="c", a={"cards": "KH 2C"})
    last = gm.send("contest", contest="c", b={"cards": "3S"})
    mended = {"kind": "contest", "contest": "c", "a": {"cards": "QH 2C"}, "b": {"cards": "3S"}}
    gm.send("amend", target=last["id"], action=mended)
    assert (sorted(gm.place("discard")), gm.state()["strays"]) == (["2C", "3S", "KH", "QH"], [])


def test_a_side_that_was_called_as_a_difficulty_is_corrected_to_a_character(gm):
    gm.send("character", character="orc", sheet={"name": "Orc", "life": 12})
    gm.send("contest", contest="c", a={"cards": "KH"}, b={"difficulty": 1})
    last = gm.send("contest", contest="c", b={"cards": "9S"})
    orc = {"character": "orc", "difficulty": None, "cards": "9S"}
    gm.send("amend", target=last["id"], action={"kind": "contest", "contest": "c", "b": orc})
    assert gm.state()["characters"]["orc"]["life"] == 8


def test_after_a_correction_undo_names_the_correction(gm):
    note = gm.send("note", text="Tyop")
    sent = gm.attempt("amend", target=note["id"], action={"kind": "note", "text": "Typo"})
    assert sent.json["state"]["undo"]["headline"] == "the correction to “Note”: Typo"
    assert gm.attempt("undo").json["state"]["redo"]["headline"] == "the correction to “Note”: Typo"


def test_an_old_spell_is_asked_about_and_amended_as_the_table_stood_then(gm):
    sheet = {"name": "Mira", "abilities": {"Smarts": 0}, "skills": {"Fire": 1, "Create": 1}}
    gm.send("character", character="mira", sheet=sheet)
    spell = {"a": {"character": "mira", "cards": "KH"}, "spell": {"skills": ["Fire", "Create"], "base": 0}}
    first = gm.send("contest", contest="c", **spell, b={"cards": "2S"})
    assert gm.ask("draws", **spell)["b"] == 2
    gm.send("retire", character="mira")
    assert gm.request("POST", f"/questions/draws?amending={first['seq']}", json=spell).json["b"] == 1
    assert gm.request("GET", f"?amending={first['seq']}").json["drawers"][0]["name"] == "Mira"
    assert gm.request("GET", "?amending=99").status_code == 404


@pytest.mark.parametrize("game", ["gcs", "c22"])
def test_removing_a_card_that_the_deck_never_had_is_asked_about(open_table, game):
    gm = open_table(game)
    gm.send("deck", deck="d", name="Small", cards="2S RJ BJ")
    removal = {"kind": "remove_cards"} if game == "c22" else {"kind": "move", "source": "draw", "to": "removed"}
    assert "Small has no 7♥ to remove" in gm.refused(**removal, deck="d", cards="2S 7H")
    assert "Small has no 2♠ to remove" in gm.refused(**removal, deck="d", cards="2S 2S")


def test_a_stray_card_is_accepted_for_every_device(gm):
    player = gm.invite()
    for seat in (gm, player):
        entry = seat.send("move", deck="shared", cards="2S 3S", source="draw", to="discard")
    accepted = player.send("accept", seq=entry["seq"], deck="shared", card="2S")
    assert [[stray["card"] for stray in seat.state()["strays"]] for seat in (gm, player)] == [["3S"]] * 2
    assert "Nothing is amiss" in gm.refused("accept", seq=entry["seq"], deck="shared", card="2S")
    gm.send("undo", target=accepted["id"])
    assert len(player.state()["strays"]) == 2


def test_accepting_a_stray_that_only_a_secret_shows_is_a_secret(gm):
    gm.send("move", deck="shared", cards="2S", source="draw", to="discard", audience=["gm"])
    entry = gm.send("move", deck="shared", cards="2S", source="draw", to="discard")
    assert gm.send("accept", seq=entry["seq"], deck="shared", card="2S")["audience"] == ["gm"]
    assert gm.state()["strays"] == []


@pytest.fixture
def dealer(open_table):
    gm = open_table("c22")
    gm.send("character", character="ann", sheet={"name": "Ann", "max_health": 5, "avoidance": 0, "recovery": 1})
    return gm


def ann(dealer):
    return dealer.state()["characters"]["ann"]


def test_a_ruling_that_it_misses_does_not_kill(dealer):
    dealer.send("harm", character="ann", amount=5)
    dealer.send("turn", a={"cards": "5H 6H"}, opponent="ann", attack={"value": 3}, ruling="It misses")
    assert dealer.state()["drawers"][0]["condition"] == "Unconscious"


def test_undoing_a_knock_out_makes_the_killing_blow_a_wound(dealer):
    dealer.send("harm", character="ann", amount=3)
    knock_out, blow = dealer.send("harm", character="ann", amount=2), dealer.send("harm", character="ann", amount=1)
    assert dealer.state()["drawers"][0]["condition"] == "Dead"
    dealer.send("undo", target=knock_out["id"])
    assert (ann(dealer)["health"], dealer.state()["drawers"][0]["condition"]) == (1, None)
    assert dealer.entry(blow["seq"])["outcome"]["explanation"] == ["Ann’s Health goes from 2 to 1."]


def test_undoing_a_black_joker_after_its_upgrade_owes_none_and_the_sheet_still_saves(dealer):
    joker = dealer.send("check", a={"character": "ann", "cards": "BJ"}, target=5)
    dealer.send("upgrade", deck="ann", new="JC")
    dealer.send("undo", target=joker["id"])
    assert ann(dealer)["upgrades"] == 0
    dealer.send("character", character="ann", sheet=ann(dealer))


def test_nothing_that_is_spent_goes_below_nothing(dealer):
    level = dealer.send("level_up", character="ann")
    dealer.send("adjust", character="ann", counter="skill_points", amount=-4)
    dealer.send("undo", target=level["id"])
    assert ann(dealer)["skill_points"] == 0


def test_correcting_a_contest_keeps_the_look_that_its_first_hand_was_drawn_from(dealer):
    dealer.send("move", deck="ann", cards="5S 2H 3C", source="draw", to="draw", at="top")
    a, b = {"character": "ann", "color": "red", "cards": "5S"}, {"name": "Orc", "color": "red"}
    dealer.send("check", contest="c", a=a, b=b)
    last = dealer.send("check", contest="c", b={"cards": "4S"})
    mended = {"kind": "check", "contest": "c", "a": a, "b": b | {"cards": "4S", "bonus": 2}}
    dealer.send("amend", target=last["id"], action=mended)
    assert dealer.state()["decks"]["ann"]["top"] == ["2H", "3C"]


def test_a_difference_says_where_a_blow_stopped(dealer):
    blow = dealer.send("harm", character="ann", amount=7)
    mended = dealer.preview("amend", target=blow["id"], action={"kind": "harm", "character": "ann", "amount": 2})
    [difference] = mended["differences"]
    assert (difference["was"], difference["now"]) == ("Ann lost 7 Health (stopping at 0)", "Ann lost 2 Health")


def test_a_result_is_not_redone_over_a_hand_that_was_corrected_meanwhile(gm):
    first = gm.send("contest", contest="c", a={"cards": "KH"})
    undo = gm.send("undo", target=gm.send("contest", contest="c", b={"cards": "3S"})["id"])
    mend = gm.send("amend", target=first["id"], action={"kind": "contest", "contest": "c", "a": {"cards": "2H"}})
    assert f"entry {first['seq']}, which has been corrected" in gm.refused("undo", target=undo["id"])
    gm.send("undo", target=mend["id"])
    gm.send("undo", target=undo["id"])
    assert gm.place("discard") == ["3S", "KH"]


def test_correcting_a_private_card_asks_nothing(open_table):
    gm = open_table("plain")
    gm.send("set_up", parts={"hands": {}})
    gm.send("character", character="ada", sheet={"name": "Ada"})
    ada, take = gm.invite(characters=["ada"]), {"kind": "take", "character": "ada"}
    taken = ada.send(**take, cards="QH 2H")
    assert ada.preview("amend", target=taken["id"], action=take | {"cards": "QH 3H 4H"})["differences"] == []


def test_a_difference_counts_one_of_a_thing_in_the_singular(open_table):
    gm = open_table("c22")
    gm.send("character", character="ada", sheet={"name": "Ada"})
    adjust = {"kind": "adjust", "character": "ada", "counter": "upgrades"}
    [difference] = gm.preview("amend", target=gm.send(**adjust, amount=1)["id"], action=adjust | {"amount": 2})[
        "differences"
    ]
    assert (difference["was"], difference["now"]) == ("Ada gained 1 upgrade owed", "Ada gained 2 upgrades owed")


@pytest.mark.parametrize(
    "action", [{"kind": "award", "source": "session", "amount": 5}, {"kind": "pass_time", "days": 7}]
)
def test_undoing_what_a_later_entry_built_on_names_that_one(open_table, action):
    gm = open_table("ormrin")
    gm.send("character", character="ada", sheet={"name": "Ada"})
    first, second = gm.send(**action), gm.send(**action)
    [warning] = gm.preview("undo", target=first["id"])["instructions"]
    assert warning.startswith(f"Entry {second['seq']} was worked out with this one in place")
    assert gm.send("undo", target=second["id"])["outcome"]["instructions"] == []
    assert gm.preview("undo", target=first["id"])["instructions"] == []


def test_damage_that_is_the_same_either_way_is_told_on_both_sides_of_a_difference(open_table):
    gm = open_table("c22")
    for name in ("Ada", "Bo"):
        gm.send("character", character=name.lower(), sheet={"name": name, "max_health": 9, "avoidance": 0})
    turn = {"kind": "turn", "opponent": "bo", "attack": {"value": 4}}
    entry = gm.send(**turn, a={"character": "ada", "cards": "BJ 6H"})
    preview = gm.preview("amend", target=entry["id"], action=turn | {"a": {"character": "ada", "cards": "2C 6H"}})
    [difference] = [each for each in preview["differences"] if each["kind"] == "counters"]
    assert (difference["was"], difference["now"]) == (
        "Ada gained 1 upgrade owed and Bo lost 4 Health",
        "Bo lost 4 Health",
    )
