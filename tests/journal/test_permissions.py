"""A player acts only for the characters that they play."""

from importlib import import_module
from random import Random

import pytest

from companion.rules.games import GAME_KEYS


@pytest.fixture
def player(gm):
    for name in ("Grog", "Mira", "Orc"):
        gm.send("character", character=name.lower(), sheet={"name": name, "life": 20})
    gm.send("deck", deck="miras", name="Mira's deck", owner="mira")
    gm.invite(characters=["mira"])
    return gm.invite(characters=["grog"])


def side(character, cards=None):
    return {"character": character} | ({"cards": cards} if cards else {})


@pytest.mark.parametrize(
    "action",
    [
        {"kind": "adjust", "character": "mira", "counter": "life", "amount": -5},
        {"kind": "character", "character": "mira", "sheet": {"name": "Mira the Meek"}},
        {"kind": "retire", "character": "mira"},
        {"kind": "shuffle", "deck": "miras"},
        {"kind": "move", "deck": "miras", "cards": "AS", "source": "draw", "to": None},
        {"kind": "deck", "deck": "miras", "name": "Mine", "owner": "grog"},
        {"kind": "contest", "contest": "c", "a": side("mira"), "b": {"difficulty": 1}},
        {"kind": "contest", "contest": "c", "a": side("mira", "2S"), "b": {"cards": "KH"}},
        {"kind": "contest", "contest": "c", "a": side("grog", "KH"), "b": side("mira", "2S")},
        {"kind": "contest", "contest": "c", "a": {"cards": "KH", "deck": "miras"}, "b": {"cards": "2S"}},
    ],
)
def test_a_player_does_nothing_for_somebody_elses_character(gm, player, action):
    assert "Mira" in player.refused(status=403, **action)
    assert player.request("POST", "/preview", json=action).status_code == 403
    gm.send(**action)


@pytest.mark.parametrize(
    "action",
    [
        {"kind": "adjust", "character": "grog", "counter": "life", "amount": -5},
        {"kind": "shuffle", "deck": "shared"},
        {"kind": "contest", "contest": "c", "a": side("grog", "KH"), "b": {"difficulty": 1, "cards": "2S"}},
        {"kind": "contest", "contest": "c", "a": side("grog", "KH"), "b": side("mira")},
        {"kind": "contest", "contest": "c", "a": {"cards": "KH"}, "b": {"cards": "2S"}},
    ],
)
def test_a_player_acts_for_their_own_and_for_nobody_and_names_others_as_opponents(player, action):
    assert player.attempt(**action).status_code == 201


def test_the_last_hand_may_wound_the_other_side_and_be_corrected_by_whoever_drew_it(gm, player):
    gm.send("contest", contest="c", a=side("grog"), b=side("orc", "2S"))
    last = player.send("contest", contest="c", a={"cards": "KH"})
    assert gm.state()["characters"]["orc"]["life"] == 9
    setup = last["outcome"]["result"]["setup"]
    player.send(
        "amend", target=last["id"], action={"kind": "contest", "contest": "c", **setup, "a": side("grog", "QH")}
    )
    assert gm.state()["characters"]["orc"]["life"] == 10
    rewritten = {"kind": "contest", "contest": "c", **setup, "b": side("orc", "2H")}
    assert "Orc" in player.refused("amend", status=403, target=last["id"], action=rewritten)


def test_a_player_mends_their_own_card_in_a_contest_that_the_gm_finished_until_the_gm_rules(gm, player):
    player.send("contest", contest="c", a=side("grog", "KH"), b=side("orc"))
    last = gm.send("contest", contest="c", b={"cards": "2S"})
    mended = {"kind": "contest", "contest": "c", **last["outcome"]["result"]["setup"], "a": side("grog", "QH")}
    player.send("amend", target=last["id"], action=mended)
    assert gm.state()["characters"]["orc"]["life"] == 10
    assert "Orc" in player.refused("amend", status=403, target=last["id"], action=mended | {"b": side("orc", "2H")})
    assert "somebody else" in player.refused("undo", status=403, target=last["id"])
    assert "somebody else" in gm.invite().refused("amend", status=403, target=last["id"], action=mended)
    gm.send("amend", target=last["id"], action=mended | {"ruling": "The orc ducks"})
    assert "ruled" in player.refused("amend", status=403, target=last["id"], action=mended)


def test_a_player_cannot_undo_their_way_out_of_a_ruling(gm, player):
    drawn = {"kind": "contest", "contest": "c", "a": side("grog", "KH"), "b": {"cards": "2S"}}
    own = player.send(**drawn)
    gm.send("amend", target=own["id"], action=drawn | {"ruling": "The rope breaks"})
    assert "ruled" in player.refused("undo", status=403, target=own["id"])
    assert gm.send("undo", target=own["id"])["outcome"]["headline"].startswith("Undone, with its correction: ")


@pytest.mark.parametrize(
    ("drawn", "rewritten"),
    [
        ({"name": "Bandit", "cards": "KS"}, {"name": "Bandit", "cards": "2H"}),
        (side("mira", "KS"), {"name": "Mira", "cards": "2H"}),
        (side("mira", "KS"), side("mira")),
    ],
)
@pytest.mark.parametrize("own", [{"character": "grog"}, {"name": "Stranger"}])
def test_in_somebody_elses_entry_a_player_changes_no_hand_but_their_own(gm, player, own, drawn, rewritten):
    player.send("contest", contest="c", a=own | {"cards": "KH"})
    last = gm.send("contest", contest="c", b=drawn)
    mended = {"kind": "contest", "contest": "c", "a": own | {"cards": "QH"}, "b": drawn}
    assert "hand is not yours" in player.refused("amend", 403, target=last["id"], action=mended | {"b": rewritten})
    if "character" in own or "character" not in drawn:
        for cards in ("QH", "JH"):
            player.send("amend", target=last["id"], action=mended | {"a": own | {"cards": cards}})


def test_a_mended_card_may_do_away_with_a_tie_and_the_others_second_draw(open_table):
    gm = open_table("ormrin")
    player = gm.invite()
    ours, theirs = {"key": "a", "name": "Ann", "cards": "5H 7C"}, {"key": "b", "name": "Bandit"}
    player.send("initiative", contest="c", fighters=[ours, theirs])
    tied = [ours | {"second_draw": {"cards": "2H 3C"}}, theirs | {"cards": "5D 7S", "second_draw": {"cards": "9H 8C"}}]
    last = gm.send("initiative", contest="c", fighters=tied)
    mended = {"kind": "initiative", "contest": "c", "fighters": [tied[0] | {"cards": "10H 7C"}, tied[1]]}
    amendment = player.send("amend", target=last["id"], action=mended)
    assert [len(entry["outcome"]["hands"]) for entry in (last, amendment)] == [4, 2]


def test_a_player_cannot_rescore_a_contest_without_the_secret_character_in_it(gm, player):
    gm.send("character", character="spy", sheet={"name": "Spy", "life": 20}, audience=["gm"])
    player.send("contest", contest="c", a=side("grog", "KH"))
    last = gm.send("contest", contest="c", b=side("spy", "2S"))
    mended = {"kind": "contest", "contest": "c", "a": side("grog", "QH"), "b": side("spy", "2S")}
    player.attempt("amend", target=last["id"], action=mended)
    assert gm.state()["characters"]["spy"]["life"] == 9
    assert "cannot see" in player.refused("amend", 403, target=last["id"], action=mended)


def test_a_refusal_does_not_tell_whether_a_secret_hand_was_guessed(gm, player):
    gm.send("contest", contest="c", a=side("grog"), b=side("orc"))
    gm.send("contest", contest="c", b={"cards": "KS"}, audience=["gm"])
    for guess in ("2S", "KS"):
        assert "Orc" in player.refused("contest", 403, contest="c", a={"cards": "3H"}, b={"cards": guess})


def test_a_player_neither_draws_for_the_opponent_nor_redraws_their_hand(gm, player):
    gm.send("contest", contest="open", a=side("grog"), b=side("orc"))
    assert "Orc" in player.refused("contest", status=403, contest="open", b={"cards": "2H"})
    gm.send("contest", contest="open", b={"cards": "KS"})
    assert "Orc" in player.refused("contest", status=403, contest="open", a={"cards": "3H"}, b={"cards": "2H"})


def test_a_player_keeps_out_of_other_peoples_contests(gm, player):
    gm.send("contest", contest="theirs", a=side("mira", "2H"), b={"difficulty": 1})
    assert "Mira" in player.refused("contest", status=403, contest="theirs", b={"cards": "AS"})
    assert "Mira" in player.refused("abandon", status=403, contest="theirs")


def test_an_action_that_was_stored_is_acknowledged_again_after_its_character_has_moved_on(gm, player):
    entry = player.send("adjust", character="grog", counter="life", amount=-1)
    gm.request("POST", "/handover", json={"character": "grog", "device": None})
    assert player.request("POST", "/entries", json=entry["action"]).status_code == 200


@pytest.mark.parametrize("game", GAME_KEYS)
def test_in_every_game_a_bystander_changes_no_sheet_and_whoever_plays_them_all_is_never_stopped(open_table, game):
    gm, evening, rng = open_table(game), import_module(f"tests.{game}.evening"), Random(5)
    for action in evening.setup(rng):
        gm.send(**action)
    cast = list(gm.state()["characters"])
    bystander, player, stopped = gm.invite(), gm.invite(characters=cast), 0
    for _ in range(40):
        action = evening.next_action(rng, player.state())
        answer = bystander.request("POST", "/preview", json=action)
        if answer.status_code == 200:
            paths = [effect.get("path", ()) for effect in answer.json["outcome"]["effects"]]
            assert not [path for path in paths if path[:2] in [["characters", key] for key in cast]], action
        stopped += "do not play" in answer.json.get("message", "")
        assert "do not play" not in player.attempt(**action).json.get("message", ""), action
    assert stopped > 10
