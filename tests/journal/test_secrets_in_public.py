"""What is done in public after a secret neither tells the secret nor loses it."""

import pytest


def log_of(seat):
    return seat.request("GET", "/entries").text


def call(seat, b="bob", **more):
    return seat.send("contest", contest="c", a={"character": "ada"}, b={"character": b}, **more)


@pytest.fixture
def ormrin(open_table):
    gm = open_table("ormrin")
    for name in ("Ann", "Bo", "Orc"):
        gm.send("character", character=name.lower(), sheet={"name": name})
    return gm


def draw_initiative(seat, key, cards, **more):
    return seat.send("initiative", contest="c", fighters=[{"key": key, "cards": cards}], **more)


@pytest.fixture
def half_drawn(ormrin):
    """The Orc's secret draw, and Ann's public one after it."""
    ormrin.send("initiative", contest="c", fighters=[{"key": key, "character": key} for key in ("orc", "ann", "bo")])
    secret = draw_initiative(ormrin, "orc", "KH QH", audience=["gm"])
    return secret, draw_initiative(ormrin.invite(characters=["ann"]), "ann", "2H 3H")


def order_after_bo_draws(gm):
    draw_initiative(gm.invite(characters=["bo"]), "bo", "5H 6H")
    return [each["key"] for each in gm.state()["table"]["conflict"]["order"]]


@pytest.mark.parametrize("in_secret", [0, 8])
def test_an_award_to_everyone_reaches_a_secret_character_and_does_not_name_it(ormrin, in_secret):
    ormrin.send("character", character="ann", sheet={"experience": in_secret}, audience=["gm"])
    ormrin.send("character", character="spy", sheet={"name": "Spy"}, audience=["gm"])
    entry = ormrin.send("award", source="learning", amount=5)
    assert ormrin.state()["characters"]["spy"]["experience"] == 5
    ormrin.send("amend", target=entry["id"], action={"kind": "award", "source": "learning", "amount": 4})
    assert [ormrin.state()["characters"][key]["experience"] for key in ("bo", "spy")] == [4, 4]
    assert "spy" not in log_of(ormrin.invite()).lower()


def test_a_name_given_in_secret_is_in_no_result(gm, ada):
    gm.send("character", character="orc", sheet={"name": "Vampire"}, audience=["gm"])
    whole = {"contest": "c", "a": {"character": "orc", "cards": "KH"}, "b": {"cards": "2S"}}
    entry = gm.send("contest", **whole)
    gm.send("amend", target=entry["id"], action={"kind": "contest", **whole, "b": {"cards": "3S"}})
    assert (entry["outcome"]["hands"][0]["name"], "Vampire" in log_of(ada)) == ("Orc", False)
    gm.send("character", character="orc", sheet={"name": "Orc"})
    assert gm.state()["characters"]["orc"]["name"] == "Orc"


def test_a_players_amendment_shows_them_no_sheet_as_the_gm_knew_it(gm, ada):
    gm.send("character", character="orc", sheet={"skills": {"Poison": 4}}, audience=["gm"])
    ada.send("contest", contest="c", a={"character": "ada", "cards": "KH"}, b={"character": "orc"})
    entry = gm.send("contest", contest="c", b={"cards": "2S"})
    amendment = {"target": entry["id"], "action": entry["action"] | {"a": {"cards": "QH"}}}
    assert "Poison" not in str(ada.preview("amend", **amendment))
    ada.send("amend", **amendment)
    assert "Poison" not in log_of(ada) + ada.request("GET", f"?amending={entry['seq']}").text


def test_the_gms_amendment_of_a_public_hand_keeps_a_secret_one_secret(ormrin, half_drawn):
    public = half_drawn[1]
    ormrin.send(
        "amend", target=public["id"], action=public["action"] | {"fighters": [{"key": "ann", "cards": "9H 8H"}]}
    )
    assert "KH" not in log_of(ormrin.invite())
    assert order_after_bo_draws(ormrin) == ["orc", "ann", "bo"]


def test_a_hand_that_is_revealed_after_another_was_drawn_still_counts(ormrin, half_drawn):
    ormrin.send("reveal", target=half_drawn[0]["id"])
    assert order_after_bo_draws(ormrin) == ["orc", "bo", "ann"]


def test_a_revealed_result_makes_no_strays_of_its_earlier_hand(gm, ada, bob):
    gm.send("contest", contest="c", a={"character": "ada"}, b={"cards": "2S"}, audience=["gm", "character:ada"])
    gm.send("reveal", target=ada.send("contest", contest="c", a={"cards": "KH"})["id"])
    assert (bob.state()["strays"], bob.place("discard")) == ([], ["2S", "KH"])


def test_a_secret_hand_is_cleared_away_when_the_caller_calls_it_off(gm, ada):
    call(ada, "orc")
    gm.send("contest", contest="c", b={"cards": "3S"}, audience=["gm"])
    ada.send("abandon", contest="c")
    assert (gm.place("table"), gm.place("discard"), "3S" in str(ada.entries())) == ([], ["3S"], False)


def test_only_the_caller_calls_off_the_gms_secret_hand(gm, ada):
    call(gm, "orc")
    gm.send("contest", contest="c", b={"cards": "3S"}, audience=["gm"])
    assert "Orc has drawn" in ada.refused("abandon", 403, contest="c")


@pytest.mark.parametrize("again", ["KH", "QH"])
def test_a_secret_hand_goes_back_when_a_new_player_enters_it_again(gm, ada, bob, again):
    call(gm, "orc")
    ada.send("contest", contest="c", a={"cards": "KH"}, audience=["gm"])
    gm.request("POST", "/handover", json={"character": "ada", "device": bob.state()["you"]["device"]})
    bob.send("contest", contest="c", a={"cards": again})
    gm.send("contest", contest="c", b={"cards": "2S"})
    assert (gm.place("table"), gm.place("discard"), gm.state()["strays"]) == ([], ["2S", again], [])


def test_undoing_a_hand_that_was_answered_says_that_the_result_stands(gm, ada):
    first = ada.send("contest", contest="c", a={"character": "ada", "cards": "KH"}, b={"character": "orc"})
    last = gm.send("contest", contest="c", b={"cards": "2S"})
    assert f"went on in entry {last['seq']}" in ada.send("undo", target=first["id"])["outcome"]["explanation"][0]


def test_a_hand_is_taken_against_a_secret_hand_of_somebody_who_left_in_secret(gm, ada):
    call(gm, "orc")
    gm.send("contest", contest="c", b={"cards": "3S"}, audience=["gm"])
    gm.send("retire", character="orc", audience=["gm"])
    assert ada.send("contest", contest="c", a={"cards": "KH"})["outcome"]["headline"] == "Ada has drawn against Orc"
    assert (gm.state()["contests"], gm.place("discard")) == ({}, ["3S", "KH"])


@pytest.mark.parametrize("at_first", ["bob", "orc"])
def test_a_secret_trait_counts_in_a_public_result_without_its_name(gm, ada, at_first):
    gm.send("trait", character="bob", trait="t", changes={"name": "Cursed ring", "black": 4}, audience=["gm"])
    entry = gm.send("contest", contest="c", a={"cards": "KH"}, b={"character": at_first, "cards": "2S"})
    mended = {"kind": "contest", "contest": "c", "a": {"cards": "QH"}, "b": {"character": "bob", "cards": "2S"}}
    seq = gm.send("amend", target=entry["id"], action=mended)["seq"]
    assert "Bob: red 0; black 2♠ + 4 something secret = 6." in ada.entry(seq)["outcome"]["explanation"]
    assert (ada.state()["characters"]["bob"]["life"], "Cursed" in log_of(ada)) == (14, False)
    assert gm.state()["characters"]["bob"]["traits"]["t"]["name"] == "Cursed ring"


def test_a_secret_modifier_counts_without_its_label(gm, ada):
    gm.send("contest", contest="c", a={"character": "ada"}, b={"character": "orc", "cards": "3S"})
    gm.send("contest", contest="c", b={"black_bonus": 4}, label="A vampire’s charm", audience=["gm"])
    assert "hits for 6" in ada.send("contest", contest="c", a={"cards": "KH"})["outcome"]["headline"]
    assert "vampire" not in log_of(ada)
