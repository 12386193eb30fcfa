"""The odds against playing out every order of a small pile through the rules themselves."""

from collections import Counter
from itertools import permutations, product
from random import Random

import pytest

from companion.rules.cards import PACK, Card
from companion.rules.effects import Move
from companion.rules.games.c22 import GAME, odds
from companion.rules.games.c22.checks import CheckContest
from companion.rules.games.c22.fight import turns
from companion.rules.games.c22.sides import actor_of
from companion.rules.play.deck_actions import new_deck
from companion.rules.play.table_actions import open_table
from companion.rules.state import State

FACES = [card for card in PACK if card.is_face]
ENDS = [card for card in PACK if not card.is_face] + [Card("RJ"), Card("BJ")] * 4


def table_with(cards):
    state = State()
    state.apply([*open_table(GAME, "Odds").effects, *new_deck("d", "Deck", cards)])
    return state


def small_table(rng):
    """Some of the pile's cards are known to be on top or underneath, and one may have been drawn unseen."""
    cards = rng.choices(FACES, k=rng.randint(0, 3)) + rng.choices(ENDS, k=3)
    rng.shuffle(cards)
    top, bottom = cards[: rng.randint(0, 1)], cards[len(cards) - rng.randint(0, 2) :]
    state = table_with(cards)
    deck = state.decks["d"]
    deck.top, deck.bottom = top, bottom
    middle = cards[len(top) : len(cards) - len(bottom)]
    deck.unseen = int(rng.random() < 0.3 and len(middle) > 1)
    state.table["house_rules"]["ace_value"] = rng.choice([0, 7])
    discard = rng.choice(ENDS)
    state.apply([Move("d", [discard], None, "discard")])
    return state, [[*top, *order[deck.unseen :], *bottom, discard] for order in permutations(middle)]


def draw(order, ends):
    places = [place for place, card in enumerate(order) if not card.is_face]
    return tuple(order[: places[ends - 1] + 1])


def hands(orders, ends):
    return {hand: times / len(orders) for hand, times in Counter(draw(order, ends) for order in orders).items()}


def skill(rng):
    colour, symbols = rng.choice(["red", "black"]), rng.choice(["", "J", "fJ", "f"])
    return {"deck": "d", "color": colour, "bonus": rng.randint(0, 2), "symbols": symbols}


def verdicts(state, side, target, dealt):
    shares = Counter()
    for hand, chance in dealt.items():
        shares[CheckContest.play(state, {"a": side | {"cards": hand}, "target": target}).result["a"]["verdict"]] += (
            chance
        )
    return shares


@pytest.mark.parametrize("seed", range(40))
def test_a_checks_odds_equal_enumeration(seed):
    rng = Random(seed)
    state, orders = small_table(rng)
    side, target = skill(rng), rng.randint(4, 10)
    found = odds.ask_check(state, {"a": side, "target": target})
    shares = verdicts(state, side, target, hands(orders, 1))
    more = verdicts(state, side | {"modifier": 1}, target, hands(orders, 1))
    assert found["exact"]
    assert found["success"] == pytest.approx(shares["success"] + shares["critical_success"])
    assert found["failure"] == pytest.approx(shares["failure"] + shares["critical_failure"])
    assert found["tie"] == pytest.approx(shares["tie"])
    assert found["more"]["point"] == pytest.approx(more["success"] + more["critical_success"])


@pytest.mark.parametrize("seed", range(40))
def test_the_best_odds_equal_trying_every_choice(seed):
    rng = Random(seed)
    state, orders = small_table(rng)
    drawn = set(state.decks["d"].cards())
    stored = rng.sample([face for face in FACES if face not in drawn], rng.randint(0, 2))
    state.apply([Move("d", stored, None, "stored")])
    side, target = skill(rng), rng.randint(5, 11)
    used = "jack" if "J" in side["symbols"] else "use"

    def can_win(hand):
        if hand[-1].is_joker:
            return hand[-1] == "RJ"
        for spend in [[], *([card] for card in stored if "f" in side["symbols"])]:
            for picks, giver in product(product([used, "discard"], repeat=len(hand) - 1), [*hand, *spend]):
                faces = dict(zip(hand, picks, strict=False)) | dict.fromkeys(spend, used)
                choices = {"cards": hand, "faces": faces, "spend": spend, "suit_from": giver}
                if actor_of(state, side | choices).total > target:
                    return True
        return False

    best = sum(chance for hand, chance in hands(orders, 1).items() if can_win(hand))
    assert odds.ask_check(state, {"a": side, "target": target})["best"] == pytest.approx(best)


@pytest.mark.parametrize("seed", range(25))
def test_a_turns_odds_equal_enumeration(seed):
    rng = Random(seed)
    state, orders = small_table(rng)
    plan = {
        "a": skill(rng),
        "attack": {"avoidance": rng.randint(5, 11)},
        "maneuver": {"suit": rng.choice("SHDC"), "least": rng.randint(0, 5), "resistance": rng.randint(0, 5)},
    }
    shares = Counter()
    for hand, chance in hands(orders, 2).items():
        result = turns.turn(state, plan | {"a": plan["a"] | {"cards": hand}}).result
        shares["success"] += chance * result["hits"]
        shares["lands"] += chance * result["lands"]
        shares["better"] += chance * (result["is_better"] and result["lands"])
    found = odds.ask_turn(state, plan)
    assert {name: found[name] for name in shares} == pytest.approx(dict(shares))


@pytest.mark.parametrize("seed", range(25))
def test_two_sides_drawing_from_one_deck_have_the_odds_of_enumeration(seed):
    rng = Random(seed)
    state, orders = small_table(rng)
    a, b = skill(rng), skill(rng)
    shares = Counter()
    for both, chance in hands(orders, 2).items():
        first = draw(both, 1)
        action = {"a": a | {"cards": first}, "b": b | {"cards": both[len(first) :]}}
        shares[CheckContest.play(state, action).result["a"]["verdict"]] += chance
    assert GAME.chances(state, {"kind": "check", **action}) == pytest.approx([shares["success"], shares["failure"]])


def test_an_opposed_check_counts_the_hand_that_is_on_the_table(dealer):
    sides = {"a": {"color": "black"}, "b": {"character": "orc", "color": "red", "cards": "6H"}}
    dealer.send("check", contest="c", **sides)
    # Above 7: the black 8s and the Red Joker.
    assert dealer.ask("odds", contest="c")["success"] == pytest.approx(3 / 22)


def test_a_whole_pack_is_exact_and_a_heap_of_face_cards_is_an_estimate():
    plan = {"a": {"deck": "d", "symbols": "J"}, "attack": {"avoidance": 8}, "maneuver": {"suit": "S"}}
    one, many = (odds.ask_turn(table_with(PACK * packs), plan) for packs in (1, 9))
    assert (one["exact"], many["exact"]) == (True, False)
    assert many["success"] == pytest.approx(one["success"], abs=0.03)


def test_a_hand_in_the_question_counts_like_one_on_the_table_and_either_side_may_ask(dealer):
    sides = {"a": {"color": "black"}, "b": {"character": "orc", "color": "red", "cards": "6H"}}
    for_a, for_b = dealer.ask("odds", **sides), dealer.ask("odds", **sides, side="b")
    assert for_a["chance"] == for_a["success"] == pytest.approx(3 / 22) == for_b["failure"]
    assert (for_b["name"], for_b["chance"]) == (dealer.state()["characters"]["orc"]["name"], for_a["failure"])
    dealer.send("check", contest="c", a=sides["a"], b=sides["b"] | {"cards": "2H"})
    assert dealer.ask("odds", contest="c", b={"cards": "6H"}) == for_a


def test_the_face_cards_of_a_draw_that_goes_on_count_as_drawn():
    state = table_with([Card(code) for code in ("QH", "5S", "3S")])
    side = {"deck": "d", "color": "red"}
    assert odds.ask_check(state, {"a": side, "target": 5})["success"] == pytest.approx(1 / 6)
    assert odds.ask_check(state, {"a": side | {"cards": [Card("QH")]}, "target": 5})["success"] == pytest.approx(1 / 2)
