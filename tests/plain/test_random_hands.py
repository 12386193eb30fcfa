"""Random evenings of private hands from two decks with the same faces, with undos and amendments."""

from collections import Counter
from random import Random

import pytest

CAST = ("ada", "bo")
FACES = [f"{rank}{suit}" for rank in range(2, 10) for suit in "HS"]


def known(state, character):
    return +Counter(state["characters"][character].get("hand", {}))


def counted(state, character):
    return +Counter(state["characters"][character].get("holds", {}))


def adds_up(state, character):
    return Counter(key.partition(":")[0] for key in known(state, character).elements()) == counted(state, character)


def next_action(rng, state, who):
    held = [key.split(":") for key in known(state, who)]
    if len(held) < 2:
        return {"kind": "take", "character": who, "cards": rng.sample(FACES, 3)}
    deck, card = rng.choice(held)
    given = {"character": who, "deck": deck, "cards": [card]}
    replaced = {"character": who, "cards": rng.sample(FACES, 1), "replacement": {"deck": deck, "card": card}}
    plays = [
        {"kind": "play", **given, "to": "discard"},
        {"kind": "pass", **given, "to": next(other for other in CAST if other != who)},
        {"kind": "flip", "a": replaced, "target": 5},
    ]
    return rng.choice(plays)


@pytest.mark.parametrize("seed", range(2))
def test_counts_are_shared_nobody_knows_a_card_that_is_gone_and_a_recount_mends_a_hand(gm, set_up, seed):
    rng, sent, recounts = Random(seed), [], 0
    seats = dict(zip(CAST, set_up(hands={"own_decks": True}, flips={}), strict=True))
    for who, seat in seats.items():
        seat.send("deck", deck=who, name=who, owner=who, cards=FACES)
    for _ in range(50):
        luck, who = rng.random(), rng.choice(CAST)
        is_correction = luck < 0.3 and bool(sent)
        if is_correction:
            who, entry, then = sent.pop(rng.randrange(-min(6, len(sent)), 0))
            others = (x for _ in range(9) if (x := next_action(rng, then, who))["kind"] == entry["kind"])
            other = luck < 0.15 and next(others, None)
            seats[who].send("amend" if other else "undo", target=entry["id"], **{"action": other} if other else {})
        elif luck < 0.4:
            gm.send("set_up", parts={"hands": {"own_decks": True, "gm_sees": rng.random() < 0.5}, "flips": {}})
        else:
            then = seats[who].state()
            sent.append((who, seats[who].send(**next_action(rng, then, who)), then))
        for who, seat in seats.items():
            own = seat.state()
            for other in (each.state() for each in (gm, *seats.values())):
                assert counted(other, who) == counted(own, who)
                assert known(other, who) <= known(own, who)
            if not adds_up(own, who):
                # This is what the holder's screen flags.
                assert is_correction
                seat.send(
                    "take", character=who, whole=True, cards=[x[x.index(":") + 1 :] for x in known(own, who).elements()]
                )
                mended, recounts = seat.state(), recounts + 1
                assert adds_up(mended, who)
                assert known(mended, who) == known(own, who)
    assert recounts
