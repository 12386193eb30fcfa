from itertools import permutations
from random import Random

import pytest

from companion.rules.cards import PACK
from tests.plain.test_hands import hand, holds


def headline(gm, cards, **terms):
    return gm.preview("flip", a={"cards": cards, **terms.pop("a", {})}, **terms)["headline"]


def test_a_flip_is_scored_by_the_tables_settings(gm):
    gm.send("set_up", parts={"flips": {}})
    assert headline(gm, "8H", a={"bonus": 2}, target=10) == "Player succeeds: 10 against 10"
    assert [headline(gm, card) for card in ("AS", "KS", "RJ", "BJ")] == [f"Player scores {n}" for n in (1, 13, 14, 0)]
    assert headline(gm, "KS 4H", a={"extra": 1}, target=3, needs="H") == "Player succeeds: 4 against 3"
    assert headline(gm, "KS", target=3, needs="H") == "Player fails: 13, but no hearts"
    assert headline(gm, "KS 4H", a={"extra": -1}, b={"cards": "5C"}) == "Opponent beats Player: 5 against 4"
    gm.send("set_up", parts={"flips": {"ace": 11, "king": 10, "ties": "fail", "favoured": "adds", "suit_bonus": 3}})
    assert headline(gm, "AS", target=11) == "Player fails: 11 against 11"
    assert headline(gm, "KS", target=11, favours="S") == "Player succeeds: 13 against 11"
    assert gm.refused("flip", a={"cards": "2C 3C"}) == "Player needs 1 card but has 2."


def test_a_called_flip_counts_traits_and_each_player_replaces_their_own_card_in_one_entry(gm, set_up):
    ada, bo = set_up("Fate deck")
    for seat, key, cards in ((ada, "ada", "QH 2H"), (bo, "bo", "KC 2C")):
        seat.send("deck", deck=key, name=key, owner=key, cards=cards)
        seat.send("take", character=key, cards=cards)
    ada.send("trait", character="ada", trait="sabre", changes={"name": "Sabre", "bonus": 2})
    gm.send("flip", contest="duel", a={"character": "ada"}, b={"character": "bo"})
    ada.send("flip", contest="duel", a={"cards": "3D"})
    entry = bo.send("flip", contest="duel", b={"cards": "9S"})
    assert entry["outcome"]["explanation"] == ["Ada: 3 for 3♦ + 2 Sabre = 5.", "Bo: 9 for 9♠."]

    def replacing(key, card):
        shown = gm.entry(entry["seq"])
        setup = (shown["amended"] or shown)["outcome"]["result"]["setup"]
        action = {"kind": "flip", **setup, key: setup[key] | {"replacement": {"card": card}}}
        return {"kind": "amend", "target": entry["id"], "action": action, "follow_up": True}

    ada.refused(**replacing("b", "2C"), status=403)
    first = ada.send(**replacing("a", "QH"))
    assert first["outcome"]["headline"] == "Ada beats Bo: 14 against 9, after a replacement"
    assert first["outcome"]["hands"][0]["cards"] == ["3D", "QH"]
    assert (hand(ada), holds(bo), gm.place("discard", "ada")) == (["2H"], 1, ["QH"])
    assert bo.send(**replacing("b", "KC"))["outcome"]["headline"].startswith("Ada beats Bo: 14 against 13")
    assert (hand(ada), hand(bo, "bo"), gm.place("discard"), gm.state()["strays"]) == (["2H"], ["2C"], ["9S", "3D"], [])
    assert not any(each["highlight"] for each in first["outcome"]["hands"]), "a recap would call it a rare draw"
    luck = gm.request("GET", "/sessions/1/luck").json["luck"]
    assert [(each["name"], each["tries"], each["successes"]) for each in luck] == [("Ada", 1, 0), ("Bo", 1, 1)]
    assert sum(each["expected"] for each in luck) == pytest.approx(1)
    assert ada.state()["undo"] is None
    assert "corrected it again" in ada.send("undo", target=first["id"])["outcome"]["explanation"][0]


def test_cards_from_a_hand_add_their_value_if_the_suit_fits_and_else_one(gm, set_up):
    ada, bo = set_up("Hand of fortune")
    ada.send("take", character="ada", cards="9H 4H KS 2C")
    play = {"a": {"character": "ada", "cards": "9H 4H KS"}, "target": 14}
    assert "Choose the suit" in ada.refused("flip", **play)
    outcome = ada.send("flip", **play, favours="H")["outcome"]
    assert outcome["explanation"][0] == "Ada: 9 for 9♥ + 4 for 4♥ + 1 for K♠ = 14."
    assert (outcome["hands"][0]["success"], hand(ada), holds(bo)) == (True, ["2C"], 1)
    assert ada.ask("odds", a={"character": "ada"}, target=3)["chance"] is None
    ada.send("flip", contest="c", a={"character": "ada", "cards": "3C"}, b={"character": "bo"}, favours="C")
    ada.send("flip", contest="c", a={"cards": "2C"})
    assert (holds(bo), gm.place("table")) == (0, ["2C"])


def test_the_odds_leave_out_only_the_hand_that_the_viewer_knows(gm, set_up):
    ada, bo = set_up(hands={}, flips={})
    ada.send("take", character="ada", cards="KS KH KD")
    assert [seat.ask("odds", a={}, target=13)["chance"] for seat in (ada, bo)] == pytest.approx([2 / 51, 5 / 54])


@pytest.mark.parametrize("seed", range(24))
def test_the_odds_are_those_of_every_order_of_a_small_deck(gm, seed):
    rng = Random(seed)
    cards = [*rng.sample(PACK[:52], 3), *rng.choices(["RJ", "BJ", "KH", "7H", "7S"], k=3)]
    rules = {"ties": rng.choice(["succeed", "fail"]), "favoured": rng.choice(["none", "adds", "only"]), "ace": 11}
    gm.send("set_up", parts={"flips": rules | {"deck": "few"}})
    gm.send("deck", deck="few", name="Few", cards=cards)
    # Perhaps a known top card, and discards that come back when the pile runs out.
    top, discards = cards[: rng.randint(0, 1)], cards[rng.choice([2, 3, 6]) :]
    middle = cards[len(top) : len(cards) - len(discards)]
    for moved, place in ((discards, {"to": "discard"}), (top, {"to": "draw", "at": "top"})):
        moved and gm.send("move", deck="few", cards=moved, source="draw", **place)
    a, b = ({"bonus": rng.randint(0, 3), "extra": rng.randint(-1, 1)} for _ in "ab")
    terms = {"favours": "H", "needs": rng.choice([None, None, "H"]), **rng.choice([{"target": 9}, {"b": b}, {"b": b}])}
    first, second = 1 + abs(a["extra"]), 1 + abs(b["extra"]) if "b" in terms else 0
    deals = [(*top, *x, *y)[: first + second] for x in permutations(middle) for y in permutations(discards)]
    won = {}
    for deal in set(deals):
        other = {"b": b | {"cards": deal[first:]}} if second else {}
        won[deal] = gm.preview("flip", **terms | other, a=a | {"cards": deal[:first]})["hands"][0]["success"]
    answer = gm.ask("odds", a=a, **terms)
    assert (answer["chance"], answer["exact"]) == (pytest.approx(sum(map(won.get, deals)) / len(deals)), True)
    if second and not discards:
        rest = [deal for deal in deals if deal[:first] == deals[0][:first]]
        chance = gm.ask("odds", a=a | {"cards": deals[0][:first]}, **terms, side="b")["chance"]
        assert chance == pytest.approx(1 - sum(map(won.get, rest)) / len(rest))


@pytest.mark.parametrize("second", ["bo", "gm"])
def test_two_sides_that_replace_at_once_both_stand(gm, set_up, second):
    ada, bo = set_up("Fate deck")
    for seat, key, cards in ((ada, "ada", "QH 2H"), (bo, "bo", "KC 2C")):
        seat.send("deck", deck=key, name=key, owner=key, cards=cards)
        seat.send("take", character=key, cards=cards)
    ada.send("flip", contest="duel", a={"character": "ada", "cards": "3D"}, b={"character": "bo"})
    entry = bo.send("flip", contest="duel", b={"cards": "9S"})
    setup = entry["outcome"]["result"]["setup"]
    for seat, side, card in ((ada, "a", "QH"), (bo if second == "bo" else gm, "b", "KC")):
        action = {"kind": "flip", **setup, side: setup[side] | {"replacement": {"card": card}}}
        last = seat.send("amend", target=entry["id"], action=action, follow_up=True, seen=entry["seq"])
    assert last["outcome"]["headline"].startswith("Bo beats Ada: 13 against 12")
    assert (hand(ada), holds(gm, "bo")) == (["2H"], 1)


@pytest.mark.parametrize("is_undone", [False, True])
def test_a_late_replacement_keeps_what_became_of_the_flip_meanwhile(gm, set_up, is_undone):
    ada, _ = set_up("Fate deck")
    ada.send("deck", deck="ada", name="ada", owner="ada", cards="AH 2H")
    ada.send("take", character="ada", cards="AH 2H")
    flip = {"kind": "flip", "a": {"character": "ada", "cards": ["9S"]}, "target": 10}
    entry = ada.send(**flip)
    corrected = flip | {"a": flip["a"] | {"cards": ["9D"]}, "target": 8}
    mend = gm.send("amend", target=entry["id"], action=corrected)
    known, seen, expected = flip, entry["seq"], corrected
    if is_undone:
        gm.send("undo", target=mend["id"])
        known, seen, expected = corrected, mend["seq"], flip
    action = known | {"a": known["a"] | {"replacement": {"card": "AH"}}}
    setup = ada.send("amend", target=entry["id"], action=action, follow_up=True, seen=seen)["outcome"]["result"][
        "setup"
    ]
    assert (setup["a"]["cards"], setup["target"]) == (expected["a"]["cards"], expected["target"])
    assert (gm.place("discard"), hand(ada)) == (expected["a"]["cards"], ["2H"])
