"""The suggested division, against every division there is."""

from itertools import product
from random import Random

import pytest

from companion.rules.cards import Card
from companion.rules.games.gcs.scoring import Force, Totals, score
from companion.rules.games.gcs.several.portions import healing, smallest_first
from companion.rules.games.gcs.several.suggesting import Foe, suggest


def splits(total, among):
    return (each for each in product(range(total + 1), repeat=among) if sum(each) == total)


def felled(foes, shares):
    def most(damage, lives):
        return max(
            sum(hit >= life for hit, life in zip(hits, lives, strict=True)) for hits in splits(damage, len(lives))
        )

    return sum(most(score(share, foe.force)[0]["margin"], foe.lives) for share, foe in zip(shares, foes, strict=True))


def taken(foes, shares):
    return sum(score(share, foe.force)[1]["margin"] for share, foe in zip(shares, foes, strict=True))


@pytest.mark.parametrize("seed", range(4))
def test_no_division_fells_more_and_no_other_black_takes_less(seed):
    rng = Random(seed)
    for _ in range(25):
        aces = [Card(code) for code in rng.sample(["AH", "AD", "AS", "AC"], 4)]
        own = Force(Totals(rng.randint(0, 9), rng.randint(0, 7)), aces=tuple(aces[: rng.choice([0, 0, 1, 2])]))
        foes = []
        for _ in range(rng.randint(2, 3)):
            held = (aces.pop(),) if len(aces) > 2 and rng.random() < 0.25 else ()
            armour = rng.choice([0, 0, 2])
            force = Force(Totals(rng.randint(0, 5), rng.randint(0, 4) + armour), Totals(0, armour), held)
            foes.append(Foe(force, [rng.randint(1, 4) for _ in range(rng.randint(1, 2))]))
        found, places = suggest(own, foes), range(len(foes))
        assert sum(found, Force()).totals == own.totals
        assert sorted(ace for share in found for ace in share.aces) == sorted(own.aces)
        attacks = (
            [
                Force(Totals(reds[at]), aces=tuple(x for x, to in zip(own.aces, given, strict=True) if to == at))
                for at in places
            ]
            for reds in splits(own.totals.red, len(foes))
            for given in product(places, repeat=len(own.aces))
        )
        assert felled(foes, found) == max(felled(foes, shares) for shares in attacks)
        defences = (
            [Force(Totals(0, black), aces=share.aces) for black, share in zip(blacks, found, strict=True)]
            for blacks in splits(own.totals.black, len(foes))
        )
        assert taken(foes, found) == min(taken(foes, shares) for shares in defences)
        margins = [(score(x, foe.force)[0]["margin"], sum(foe.lives)) for x, foe in zip(found, foes, strict=True)]
        if any(0 < margin < life for margin, life in margins):
            assert all(margin <= life for margin, life in margins)


@pytest.mark.parametrize(
    ("other", "reds"),
    [(Force(aces=(Card("AS"),)), [0, 0, 25]), (Force(Totals(0, 11)), [0, 0, 25]), (Force(Totals(0, 10)), [0, 11, 14])],
)
def test_spare_red_goes_to_the_foe_who_falls_unless_it_can_hurt_another(other, reds):
    foes = [Foe(Force(), []), Foe(other, [30]), Foe(Force(Totals(0, 7)), [7], is_guessed=True)]
    assert [share.totals.red for share in suggest(Force(Totals(25, 0)), foes)] == reds


def test_damage_in_a_group_fells_the_weakest_first_and_is_spread_once_all_fall():
    assert smallest_first(12, [8, 3, 5]) == [4, 3, 5]
    assert smallest_first(22, [8, 3, 5]) == [10, 5, 7]


def test_healing_gets_the_fallen_up_first_and_then_goes_to_the_weakest():
    sheets = {"a": {"life": 4, "max_life": 20}, "b": {"life": -2, "max_life": 5}, "c": {"life": 0, "max_life": 9}}
    assert healing(4, sheets) == {"a": 0, "b": 3, "c": 1}
    assert healing(18, sheets) == {"a": 2, "b": 7, "c": 9}
