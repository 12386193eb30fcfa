"""Real actions with one part spoiled, which reach further into the rules than made-up ones."""

from copy import deepcopy
from importlib import import_module
from random import Random

import pytest

from companion.rules.games import GAME_KEYS, game_for
from tests.shared_play import shared_action

ODD_VALUES = [
    None,
    True,
    0,
    -1,
    1,
    7,
    99,
    9999,
    -9999,
    0.5,
    "",
    "nobody",
    "RJ",
    "M16",
    [],
    ["AS"],
    ["KH"] * 60,
    [1],
    {},
]


def spoiled(action, rng):
    action = deepcopy(action)
    holders, parts = [action], []
    for holder in holders:
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            parts.append((holder, key))
            holders += [holder[key]] if isinstance(holder[key], dict | list) else []
    holder, key = rng.choice([part for part in parts if part[1] != "kind"] or parts)
    if rng.random() < 0.3:
        del holder[key]
    else:
        other, other_key = rng.choice(parts)
        holder[key] = deepcopy(rng.choice([*ODD_VALUES, *[other[other_key]] * 5]))
    return action | ({"overrule": True} if rng.random() < 0.4 else {})


def spoil_an_evening(gm, game, rng, rounds):
    evening = import_module(f"tests.{game}.evening")
    for action in evening.setup(rng):
        gm.send(**action)
    start = state = gm.state()
    statuses = set()
    for _ in range(rounds):
        action = (shared_action if rng.random() < 0.3 else evening.next_action)(rng, state)
        bad = spoiled(action, rng)
        answer = gm.attempt(bad.pop("kind", None), **bad)
        statuses.add(answer.status_code)
        if answer.status_code == 201:
            for question in game_for(game).questions:
                asked = {key: value for key, value in bad.items() if key != "overrule"}
                assert gm.request("POST", f"/questions/{question}", json=asked).status_code in (200, 422)
            gm.send("undo", target=answer.json["entry"]["id"])
        else:
            assert answer.json["message"]
            assert gm.state()["seq"] == state["seq"], bad
        gm.attempt(**action)
        state = gm.state()
    assert state["seq"] > start["seq"]
    return statuses


@pytest.mark.parametrize("game", GAME_KEYS)
def test_a_spoiled_action_is_recorded_or_refused_with_a_message_and_then_stores_nothing(open_table, game):
    assert spoil_an_evening(open_table(game), game, Random(0), rounds=40) == {201, 422}
