"""A hand that arrives after its contest is over scores nothing, in every game."""

from dataclasses import dataclass

import pytest


@dataclass
class Play:
    """A contest of one game: its call, Ann's hand, and whatever else finishes it."""

    game: str
    kind: str
    sheet: dict
    call: dict
    cards: list
    deck: str | None
    hand: dict
    rest: dict


PLAYS = [
    Play(
        "gcs",
        "contest",
        {"life": 20},
        {"a": {"character": "ann"}, "b": {"name": "Orc"}},
        ["KH", "5C"],
        "shared",
        {},
        {"b": {"cards": ["9S", "QD"]}},
    ),
    Play("c22", "check", {}, {"a": {"character": "ann"}, "target": 8}, ["BJ"], "ann", {"character": "ann"}, {}),
    Play("c22", "check", {}, {"a": {"character": "ann"}}, ["BJ"], "ann", {"character": "ann"}, {}),
    Play("ormrin", "check", {}, {"a": {"character": "ann", "tiring": True}, "target": 9}, ["KS", "7S"], None, {}, {}),
    Play(
        "ormrin",
        "check",
        {},
        {"a": {"character": "ann"}, "b": {"name": "Orc"}},
        ["KS", "7S"],
        None,
        {"character": "ann", "tiring": True},
        {"b": {"cards": ["9H", "3H"]}},
    ),
]


@pytest.fixture(params=PLAYS, ids=lambda play: f"{play.game}-{'-'.join(play.call)}")
def play(request):
    return request.param


@pytest.fixture
def gm(open_table, play):
    gm = open_table(play.game)
    gm.send("character", character="ann", sheet={"name": "Ann", **play.sheet})
    return gm


@pytest.fixture
def call(gm, play):
    return gm.send(play.kind, contest="gate", **play.call)


def hand_of(play):
    return {"contest": "gate", "a": {**play.hand, "cards": play.cards}}


ENDINGS = {
    "already finished by GM": lambda gm, play, call: gm.send(play.kind, **hand_of(play), **play.rest),
    "called off by GM": lambda gm, play, call: gm.send("abandon", contest="gate"),
    "undone by GM": lambda gm, play, call: gm.send("undo", target=call["id"]),
}


def table(seat):
    return {part: seat.state()[part] for part in ("seq", "characters", "contests", "decks")}


@pytest.mark.parametrize("says_what_it_saw", [True, False])
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_late_hand_is_refused_with_what_happened_and_handed_back(gm, play, call, ending, says_what_it_saw):
    ann = gm.invite(characters=["ann"])
    ENDINGS[ending](gm, play, call)
    before = table(gm)
    answer = ann.attempt(play.kind, **hand_of(play), **({"seen": call["seq"]} if says_what_it_saw else {}))
    assert (answer.status_code, table(gm)) == (422, before)
    assert ending in answer.json["message"]
    hand = {"name": "Ann", "character": "ann", "deck": play.deck, "cards": play.cards, "dice": []}
    assert answer.json["late_hands"] == [hand]


def test_a_device_that_thought_it_open_is_refused_even_with_the_whole_set_up(gm, play, call):
    gm.invite("gm").send("abandon", contest="gate")
    whole = play.call | play.rest | {"a": play.call["a"] | {"cards": play.cards}}
    assert "called off" in gm.refused(play.kind, contest="gate", seen=call["seq"], **whole)


def test_late_cards_can_be_logged_as_drawn_and_score_nothing(gm, play, call):
    ann = gm.invite(characters=["ann"])
    gm.send("abandon", contest="gate")
    sheets = gm.state()["characters"]
    entry = ann.send("log_draw", hands=ann.attempt(play.kind, **hand_of(play)).json["late_hands"])
    assert [(hand["cards"], hand["success"]) for hand in entry["outcome"]["hands"]] == [(play.cards, None)]
    assert (gm.state()["characters"], gm.state()["contests"]) == (sheets, {})
    if play.deck:
        assert gm.place("discard", play.deck) == play.cards


def test_nobody_logs_a_draw_for_another_players_character(gm, play):
    hands = [{"name": "Ann", "character": "ann", "deck": play.deck, "cards": play.cards}]
    assert "Ann" in gm.invite().refused("log_draw", 403, hands=hands)


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_script_can_call_again_under_an_old_id(gm, play, call, ending):
    ENDINGS[ending](gm, play, call)
    gm.send(play.kind, contest="gate", **play.call)
    assert gm.send(play.kind, **hand_of(play), **play.rest)["outcome"]["hands"][0]["cards"] == play.cards
    assert gm.state()["contests"] == {}


def test_a_script_can_play_whole_contests_under_one_id(gm, play):
    whole = play.call | play.rest | {"a": play.call["a"] | {"cards": play.cards}}
    entries = [gm.send(play.kind, contest="gate", **whole) for _ in range(2)]
    assert [entry["outcome"]["hands"][0]["cards"] for entry in entries] == [play.cards] * 2


def test_a_hand_is_taken_again_once_the_ending_is_undone(gm, play, call):
    gm.send("undo", target=gm.send("abandon", contest="gate")["id"])
    entry = gm.invite(characters=["ann"]).send(play.kind, **hand_of(play), seen=call["seq"])
    assert entry["outcome"]["hands"][0]["cards"] == play.cards


def test_a_contest_that_ended_in_secret_is_over_but_tells_no_more(gm, play, call):
    gm.send("abandon", contest="gate", audience=["gm"])
    message = gm.invite(characters=["ann"]).refused(play.kind, **hand_of(play))
    assert "no longer open" in message
    assert "GM" not in message


def test_the_state_says_who_is_awaited_and_from_which_deck(gm, play, call):
    def sides():
        return [(x["key"], x["name"], x["deck"], x["awaited"]) for x in gm.state()["calls"]["gate"]["sides"]]

    assert gm.state()["calls"]["gate"]["kind"] == play.kind
    assert sides()[0] == ("a", "Ann", play.deck, True)
    assert ("ann", "Ann", play.deck) in [(x["character"], x["name"], x["deck"]) for x in gm.state()["drawers"]]
    if play.rest:
        gm.send(play.kind, **hand_of(play))
        assert sides() == [("a", "Ann", play.deck, False), ("b", "Orc", play.deck, True)]


def test_a_call_is_still_listed_when_its_character_has_left(gm, call):
    gm.send("retire", character="ann")
    side = gm.state()["calls"]["gate"]["sides"][0]
    assert (side["name"], side["character"], side["awaited"]) == ("Someone", None, True)


@pytest.mark.parametrize("was_called", [True, False])
@pytest.mark.parametrize("to", ["gone", "off"])
@pytest.mark.parametrize("play", [each for each in PLAYS if each.rest], ids=lambda play: play.game)
def test_a_hand_against_somebody_who_has_left_is_handed_back(gm, play, to, was_called):
    ann, sides = gm.invite(characters=["ann"]), play.call | {"b": {"character": "zq"}}
    seen = gm.send("character", character="zq", sheet={"name": "Zorgath"})["seq"]
    if was_called:
        seen, sides = gm.send(play.kind, contest="gate", **sides)["seq"], hand_of(play)
    gm.send("stage", characters=["zq"], to=to)
    answer = ann.attempt(play.kind, **sides | {"contest": "gate", "a": sides["a"] | {"cards": play.cards}}, seen=seen)
    hand = {"name": "Ann", "character": "ann", "deck": play.deck, "cards": play.cards, "dice": []}
    assert (answer.status_code, answer.json["late_hands"], "zq" in answer.text) == (422, [hand], False)
