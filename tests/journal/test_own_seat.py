"""A player changes nothing that is another's, whatever of their own takes part."""

import pytest


@pytest.fixture
def ada(gm):
    for name in ("Ada", "Bob", "Orc"):
        gm.send("character", character=name.lower(), sheet={"name": name, "life": 30, "npc": name == "Orc"})
    gm.send("deck", deck="bobs", name="Bob’s deck", owner="bob")
    gm.invite(characters=["bob"])
    return gm.invite(characters=["ada"])


OWN = {"character": "ada", "cards": "KH QH"}


@pytest.mark.parametrize(
    "action",
    [
        {"kind": "contest", "contest": "c", "a": OWN, "b": {"character": "bob", "cards": []}},
        {"kind": "contest", "contest": "c", "a": OWN, "b": {"character": "orc", "cards": []}},
        {"kind": "melee", "allies": [OWN], "pairings": [{"opponents": [{"character": "bob", "cards": []}]}]},
        {"kind": "contest", "contest": "c", "a": OWN | {"deck": "bobs"}, "b": {"cards": "2S"}},
        {"kind": "contest", "contest": "c", "a": OWN, "b": {"cards": "2S", "deck": "bobs"}},
        {"kind": "contest", "contest": "c", "a": OWN, "b": {"character": "bob"}, "shuffled_first": ["bobs"]},
        {"kind": "adjust", "character": "ada", "counter": "life", "amount": 1, "shuffled_first": ["bobs"]},
        {"kind": "log_draw", "hands": [{"name": "Ada", "character": "ada", "deck": "bobs", "cards": "2S"}]},
        {"kind": "deck", "deck": "shared", "name": "Mine", "owner": "ada"},
        {"kind": "deck", "deck": "new", "name": "A gift", "owner": "bob"},
    ],
)
def test_an_own_character_in_it_opens_no_door(gm, ada, action):
    ada.refused(status=403, **action)
    gm.send(**action)


CALL = {
    "a": {"character": "ada", "card_modifier": -1},
    "b": {"name": "Bandit", "black_bonus": 5, "cards": "9S"},
    "harm": True,
}


@pytest.mark.parametrize(
    "changes",
    [
        {"b": {"cards": "2S"}},
        {"b": {"cards": []}},
        {"b": {"black_bonus": 0}},
        {"b": {"red_bonus": -9}},
        {"b": {"character": "ada"}},
        {"b": {"name": "Weakling"}},
        {"a": {"card_modifier": 2, "cards": "KH"}},
        {"harm": False},
        {"shooting": "a"},
    ],
)
def test_what_the_gm_set_or_drew_stays_in_an_open_contest_and_in_a_correction(gm, ada, changes):
    gm.send("contest", contest="c", **CALL)
    hand = {"contest": "c", "a": {"cards": "KH"}}
    ada.refused("contest", 403, **hand | changes)
    entry = ada.send("contest", **hand)
    ada.refused("amend", 403, target=entry["id"], action={"kind": "contest", **hand | changes})
    ada.send("amend", target=entry["id"], action={"kind": "contest", **hand, **CALL, "a": OWN | {"red_bonus": 1}})


@pytest.mark.parametrize("side", [{"character": "ada"}, {"cards": "2S"}, {"difficulty": 0}])
@pytest.mark.parametrize("other", [{"character": "bob"}, {"name": "Bandit"}, {"difficulty": 1}])
def test_a_player_takes_no_other_side(gm, ada, other, side):
    gm.send("contest", contest="c", a={"character": "ada"}, b=other)
    ada.refused("contest", 403, contest="c", b=side)


def test_only_the_defender_chooses_to_strike_back(open_table):
    gm = open_table("ormrin")
    for name in ("ada", "bob"):
        gm.send("character", character=name, sheet={"name": name})
    ada, bob = gm.invite(characters=["ada"]), gm.invite(characters=["bob"])
    gm.send("check", contest="c", a={"character": "ada"}, b={"character": "bob"}, harm="a")
    for harm in (None, "b"):
        bob.refused("check", 403, contest="c", harm=harm)
    bob.send("check", contest="c", harm="both")
    ada.refused("check", 403, contest="c", harm="a")


def test_a_player_may_keep_the_dealers_call_on_a_tie_but_not_change_it(open_table):
    gm = open_table("c22")
    gm.send("character", character="ada", sheet={"name": "Ada"})
    ada = gm.invite(characters=["ada"])
    check = {"kind": "check", "a": {"character": "ada", "color": "red", "cards": "5H"}, "target": 5}
    target = ada.send(**check)["id"]
    gm.send("amend", target=target, action=check | {"tie": "failure"}, follow_up=True)
    ada.refused("amend", 403, target=target, action=check | {"tie": "success"})
    ada.send("amend", target=target, action=check | {"tie": "failure", "target": 4})


def test_a_call_for_anybody_is_answered_by_anybody(gm, ada):
    for key, seat, side in (("c", ada, {"character": "ada"}), ("d", gm.invite(), {})):
        gm.send("contest", contest=key, a={}, b={"difficulty": 1, "cards": "2S"})
        seat.send("contest", contest=key, a=side | {"cards": "KH"})
    assert gm.state()["contests"] == {}


def test_the_last_hand_clears_the_others_deck_away(gm, ada):
    gm.send("settings", house_rules={"reshuffle": "every_contest"})
    gm.send("contest", contest="c", a={"character": "ada"}, b={"character": "bob", "cards": "2S"})
    ada.send("contest", contest="c", a={"cards": "KH"})
    assert len(gm.place("draw", "bobs")) == 54


def test_a_player_does_not_call_off_the_gms_drawn_hand(gm, ada):
    gm.send("contest", contest="c", **CALL)
    ada.refused("abandon", 403, contest="c")


@pytest.mark.parametrize("hide", ["secret", "retired", "undone"])
def test_the_id_of_a_character_or_a_deck_that_is_out_of_sight_is_taken(gm, ada, hide):
    secret = {"audience": ["gm", "character:spy"]} if hide == "secret" else {}
    made = [
        gm.send("character", character="spy", sheet={"name": "Spy"}, **secret),
        gm.send("deck", deck="omens", name="Omens", **secret),
    ]
    if hide == "retired":
        gm.send("retire", character="spy")
        gm.send("drop_deck", deck="omens")
    for entry in made if hide == "undone" else ():
        gm.send("undo", target=entry["id"])
    own = ada.send("character", character="pet", sheet={"name": "Pet"})
    for action in (each["action"] | {"audience": None} for each in made):
        assert "taken" in ada.refused(status=403, **{name: action[name] for name in action.keys() - {"id"}})
    ada.refused("amend", 403, target=own["id"], action=own["action"] | {"character": "spy"})


def test_a_player_makes_their_own_undone_character_again(ada):
    ada.send("undo", target=ada.send("character", character="pet", sheet={"name": "Pet"})["id"])
    ada.send("character", character="pet", sheet={"name": "Rex"})


def test_a_player_does_not_write_over_a_secret_contest(gm, ada):
    gm.send("contest", contest="c", **CALL, audience=["gm"])
    ada.refused("contest", 403, contest="c", a=OWN)


def test_a_player_corrects_nothing_for_a_character_whom_they_have_given_up(gm, ada):
    entry = ada.send("adjust", character="ada", counter="life", amount=-5)
    gm.request("POST", "/handover", json={"character": "ada", "device": None})
    assert ada.state()["undo"] is None
    ada.refused("undo", 403, target=entry["id"])
    ada.refused("amend", 403, target=entry["id"], action=entry["action"] | {"amount": -1})


@pytest.mark.parametrize("deck", ["adventure", "event"])
@pytest.mark.parametrize(
    "action",
    [
        {"kind": "edit_deck", "cards": "2S RJ BJ"},
        {"kind": "shuffle"},
        {"kind": "recount", "place": "discard", "cards": "3S"},
        {"kind": "move", "cards": "3S", "source": "draw", "to": None},
        {"kind": "look", "power": "king", "cards": "3S 5S"},
        {"kind": "deck", "name": "Mine"},
    ],
    ids=lambda action: action["kind"],
)
def test_the_dealers_decks_are_the_dealers(open_table, deck, action):
    gm = open_table("c22")
    player = gm.invite()
    assert "the GM’s" in player.refused(status=403, deck=deck, **action)
    assert (player.state()["you"]["decks"], gm.state()["you"]["decks"]) == (["guest"], ["guest", "adventure", "event"])


@pytest.mark.parametrize("game", ["c22", "ormrin"])
@pytest.mark.parametrize("changes", [{"target": 2}, {"target": None}, {"b": {"name": "Nobody", "cards": []}}])
def test_the_gms_target_stays(open_table, game, changes):
    gm = open_table(game)
    gm.send("check", contest="c", a={}, target=20)
    answer = gm.invite().attempt("check", contest="c", a={"cards": "5H 6H" if game == "ormrin" else "5H"}, **changes)
    assert answer.status_code == 403 or ("b" in changes and answer.status_code == 422)


def test_only_the_gm_says_that_a_players_character_does_not_resist(open_table):
    gm = open_table("ormrin")
    for name in ("Ada", "Bob", "Orc"):
        gm.send("character", character=name.lower(), sheet={"name": name, "npc": name == "Orc"})
    ada, attack = gm.invite(characters=["ada"]), {"a": {"character": "ada", "cards": "KH 9H"}, "harm": "a"}
    ada.refused("check", 403, contest="c", b={"character": "bob", "resists": False}, **attack)
    ada.send("check", contest="c", b={"character": "orc", "resists": False}, **attack)


def test_a_player_ends_no_turn_for_the_dealer_and_makes_none_of_the_dealers(open_table):
    gm = open_table("c22")
    player, wolf = gm.invite(), {"name": "Wolf", "deck": "adventure"}
    gm.send("initiative", a=wolf | {"cards": "5S"})
    assert "the GM’s" in player.refused("pass", 403, a=wolf)
    player.send("character", character="ann", sheet={"name": "Ann"})
    for key in ("ann", "new"):
        assert "Only the GM" in player.refused("character", 403, character=key, sheet={"name": "X", "dealer": True})
