"""Exports with one value changed at random: each is refused, or makes a table that works.

DECKHAND_TEST_SPOILINGS sets how many are tried for each game.
"""

import json
import os
from copy import deepcopy
from importlib import import_module
from random import Random

import pytest

from companion.rules.games import GAME_KEYS
from tests.journal.test_evenings import play
from tests.seats import Seat

ROUNDS = int(os.environ.get("DECKHAND_TEST_SPOILINGS", "50"))
MISSING = object()
VALUES = [
    MISSING,
    MISSING,
    None,
    None,
    True,
    -1,
    0,
    7,
    2**31 - 1,
    1.5,
    "",
    "x",
    "KH",
    "gm",
    [],
    ["x"],
    [[]],
    {},
    {"x": 1},
]


def places(node):
    """Every container and key in a JSON tree, with only the first few of a long list."""
    keys = list(node) if isinstance(node, dict) else range(min(len(node), 3)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places(node[key])


def spoiled(document, rng):
    copy = deepcopy(document)
    entry = rng.choice(copy["entries"])
    node, key = rng.choice(list(places(rng.choice([entry, entry["outcome"]["effects"] or entry]))))
    value = rng.choice(VALUES)
    if value is MISSING:
        del node[key]
    else:
        node[key] = deepcopy(value)
    return copy, entry, f"{key!r} of entry {entry.get('seq')} became {value!r}: {entry}"


def use(gm, game, entry, rng):
    """The status of each thing that a page or a player would do."""
    shared = f"/sessions/1/shared?form={rng.choice(['txt', 'md', 'html', 'csv'])}&secrets=true"
    for path in ("", "/entries", "/sessions/1", "/sessions/1/growth", "/search?q=e", "/export", shared):
        yield gm.request("GET", path).status_code
    yield gm.request("POST", "/questions/owed", json={}).status_code
    yield gm.attempt("amend", target=entry.get("id"), action=entry.get("action")).status_code
    for _ in range(3):
        state = gm.state()
        try:
            action = import_module(f"tests.{game}.evening").next_action(rng, state)
        except (LookupError, ValueError):
            # The script itself counts on its characters and decks.
            continue
        yield gm.attempt(**action).status_code
    yield gm.attempt("undo", target=entry.get("id")).status_code


@pytest.mark.parametrize("game", GAME_KEYS)
def test_a_spoiled_file_is_refused_or_makes_a_table_that_works(app, open_table, game):
    rng, gm = Random(ROUNDS), open_table(game)
    play(gm, game, rng, length=30, shared=0.3)
    document = gm.request("GET", "/export").json
    assert app.test_client().post("/api/import", json=document).status_code == 201
    statuses = set()
    for _ in range(ROUNDS):
        file, entry, how = spoiled(document, rng)
        print(how)
        answer = app.test_client().post("/api/import", data=json.dumps(file))
        statuses.add(answer.status_code)
        if answer.status_code == 201:
            assert max(use(Seat(app, answer.json["id"], answer.json["token"]), game, entry, rng)) < 500
    assert statuses == {201, 422}
