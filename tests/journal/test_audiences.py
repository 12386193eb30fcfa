import pytest


@pytest.fixture
def player(gm):
    gm.send("character", character="mira", sheet={"name": "Mira"})
    return gm.invite(characters=["mira"])


def secret_check(gm, **more):
    return gm.send("contest", contest="c", a={"cards": "KH"}, b={"cards": "RJ"}, audience=["gm"], **more)


def test_others_get_a_stub_with_the_same_seq_and_count_the_hidden_cards_as_still_in_the_pile(gm, player):
    odds = player.ask("odds", a={"draws": 2}, b={"draws": 2})
    entry = secret_check(gm)
    assert player.entries()[-1] == {"seq": entry["seq"], "id": entry["id"], "kind": "secret", "at": entry["at"]}
    assert (len(player.place("draw")), len(gm.place("draw"))) == (54, 52)
    assert player.ask("odds", a={"draws": 2}, b={"draws": 2}) == odds


def test_a_warning_never_gives_away_a_hidden_card(gm, player):
    secret_check(gm)
    player.send("contest", contest="d", a={"character": "mira", "cards": "KH"})
    assert (len(player.state()["strays"]), len(gm.state()["strays"])) == (0, 1)


def test_everyone_sees_the_deck_being_shuffled(gm, player):
    gm.send("move", deck="shared", cards="2S", source="draw", to="discard")
    gm.send("settings", house_rules={"reshuffle": "after_joker"})
    secret_check(gm)
    assert player.place("discard") == []


def test_a_correction_is_as_secret_as_its_target(gm, player):
    secret_check(gm)
    gm.send("undo")
    assert [entry["kind"] for entry in player.entries()[-2:]] == ["secret", "secret"]


def test_a_revealed_secret_counts_for_everyone_until_the_reveal_is_undone(gm, player):
    entry = secret_check(gm)
    gm.send("reveal", target=entry["id"])
    assert (player.entry(entry["seq"])["kind"], player.place("discard")) == ("contest", ["KH", "RJ"])
    gm.send("undo")
    assert (player.entry(entry["seq"])["kind"], player.place("discard")) == ("secret", [])


def test_a_characters_secret_is_kept_from_the_gm_only_while_a_player_holds_the_character(gm):
    gm.send("character", character="mira", sheet={"name": "Mira"})
    gm.send("move", deck="shared", cards="2S", source="draw", to="draw", at="top", audience=["character:mira"])
    assert gm.state()["decks"]["shared"]["top"] == ["2S"]
    player = gm.invite(characters=["mira"])
    assert [seat.state()["decks"]["shared"]["top"] for seat in (gm, player)] == [[], ["2S"]]


def test_the_author_of_a_whisper_is_in_its_audience(gm, player):
    seq = player.send("note", text="I pocket the key", audience=["gm"])["seq"]
    assert [seat.entry(seq)["kind"] for seat in (gm, player, gm.invite())] == ["note", "note", "secret"]


def test_a_secret_hand_makes_the_result_secret_and_the_face_up_hand_is_still_cleared(gm, player):
    player.send("contest", contest="c", a={"character": "mira", "cards": "KH"})
    gm.send("contest", contest="c", b={"cards": "9S"}, audience=["gm"])
    assert (player.place("table"), player.place("discard"), player.state()["contests"]) == ([], ["KH"], {})


def test_a_result_is_secret_by_itself_when_an_earlier_hand_was(gm):
    gm.send("contest", contest="c", b={"cards": "9S"}, audience=["gm"])
    assert gm.send("contest", contest="c", a={"cards": "KH"})["audience"] == ["gm"]
