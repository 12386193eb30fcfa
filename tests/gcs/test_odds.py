from collections import Counter
from itertools import permutations, product
from random import Random

import pytest

from companion.rules.card_parser import parse_cards as cards
from companion.rules.cards import PACK
from companion.rules.decks import Deck
from companion.rules.games.gcs.odds import Drawing, odds
from companion.rules.games.gcs.scoring import force_of, score

ACES = [card for card in PACK if card.is_ace]


def deck_of(middle, top=(), bottom=(), discards=(), unseen=0):
    deck = Deck(top=list(top), bottom=list(bottom), unseen=unseen)
    deck.places["draw"], deck.places["discard"] = Counter([*top, *middle, *bottom]), Counter(discards)
    return deck


def orders(middle, top=(), bottom=(), discards=(), unseen=0):
    """Every order in which the deck could give its cards, each as likely as the others."""
    return [
        [*top, *shuffled[unseen:], *bottom, *back]
        for shuffled in permutations(middle)
        for back in permutations([*discards, *shuffled[:unseen]])
    ]


def enumerated(piles, a, b):
    wins, deals = Counter(), list(product(*(orders(**pile) for pile in piles.values())))
    for deal in deals:
        left = {key: list(order) for key, order in zip(piles, deal, strict=True)}
        forces = []
        for side in (a, b):
            drawn, left[side.deck] = left[side.deck][: side.draws], left[side.deck][side.draws :]
            forces.append(force_of([*side.held, *drawn], side.red_bonus, side.black_bonus))
        wins.update({side: scored["success"] for side, scored in zip("ab", score(*forces), strict=True)})
    return wins["a"] / len(deals), wins["b"] / len(deals)


@pytest.mark.parametrize("seed", range(60))
def test_odds_agree_with_enumeration_on_small_piles(seed):
    random = Random(seed)

    def some(fewest, most):
        return random.choices([*PACK, *ACES * 2, *cards("RJ") * 4], k=random.randint(fewest, most))

    keys = ["one", "two"][: 1 + (seed % 3 == 0)]
    most = 5 if len(keys) == 1 else 3
    piles = {
        key: {"middle": some(2, most), "top": some(0, 2), "bottom": some(0, 1), "discards": some(0, most - 2)}
        for key in keys
    }
    a, b = (
        Drawing(key, random.randint(0, 5), some(0, 1), random.randint(-6, 6), random.randint(-6, 6))
        for key in (keys[0], keys[-1])
    )
    found = odds({key: deck_of(**pile) for key, pile in piles.items()}, a, b)
    assert found.exact
    assert (found.a, found.b) == pytest.approx(enumerated(piles, a, b), abs=1e-12)


@pytest.mark.parametrize(("draws", "exact", "within"), [(1, True, 1e-12), (3, False, 0.04)])
def test_cards_drawn_unseen_keep_odds_exact_until_they_are_shuffled_back(draws, exact, within):
    pile = {"middle": cards("KH 2S 9D AS 4C"), "discards": cards("QS 3H"), "unseen": 2}
    a, b = Drawing("one", 2), Drawing("one", draws)
    found = odds({"one": deck_of(**pile)}, a, b)
    assert found.exact is exact
    assert (found.a, found.b) == pytest.approx(enumerated({"one": pile}, a, b), abs=within)


def test_any_contest_from_one_pack_is_exact_and_one_from_many_packs_says_that_it_is_an_estimate():
    assert odds({"one": deck_of(PACK)}, Drawing("one", 27), Drawing("one", 27)).exact
    assert not odds({"one": deck_of(PACK * 4)}, Drawing("one", 30), Drawing("one", 30)).exact


def test_a_hand_larger_than_the_deck_takes_all_of_it():
    found = odds({"one": deck_of(cards("KH") * 200)}, Drawing("one", 10**6), Drawing("one", 1))
    assert (found.a, found.b) == (1, 0)


def test_odds_come_from_the_cards_really_left_and_say_what_one_more_would_buy(gm):
    gm.send("recount", deck="shared", place="draw", cards="5H 5S 2C")
    answer = gm.ask("odds", a={"draws": 1}, b={"difficulty": 1})
    assert (answer["a"], answer["exact"]) == (pytest.approx(1 / 6), True)
    assert answer["more"] == pytest.approx({"card": 1 / 3, "red": 2 / 3})


def test_a_hand_on_the_table_counts_as_drawn(gm):
    gm.send("recount", deck="shared", place="draw", cards="5H 5S 2C")
    gm.send("contest", contest="c", a={"cards": "5H"}, b={"difficulty": 1})
    assert gm.ask("odds", contest="c")["a"] == pytest.approx(1 / 2)


def test_cards_in_the_question_count_as_drawn_and_replace_a_hand_on_the_table(gm):
    gm.send("recount", deck="shared", place="draw", cards="5H 5S 2C")
    assert gm.ask("odds", a={"cards": "5H"}, b={"difficulty": 1})["a"] == pytest.approx(1 / 2)
    assert gm.ask("odds", a={"draws": 2, "cards": "2C"}, b={"difficulty": 1})["a"] == 0
    gm.send("contest", contest="c", a={"cards": "2C"}, b={"difficulty": 1})
    assert gm.ask("odds", contest="c", a={"cards": "5H"})["a"] == pytest.approx(1 / 2)


def test_the_odds_are_for_the_side_that_asks(gm):
    gm.send("recount", deck="shared", place="draw", cards="5S 5H 9D 2C")
    gm.send("contest", contest="c", a={"name": "Orc", "cards": "5S"}, b={"name": "Pip", "draws": 1})
    answer = gm.ask("odds", contest="c", side="b")
    assert (answer["name"], answer["chance"], answer["a"]) == ("Pip", pytest.approx(1 / 3), 0)
    assert answer["more"] == pytest.approx({"card": 2 / 3, "red": 2 / 3})
    assert gm.ask("odds", contest="c")["name"] == "Orc"
