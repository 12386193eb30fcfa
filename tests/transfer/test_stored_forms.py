"""An import's quick check of an action agrees with the schema."""

from random import Random

import pytest
from marshmallow import ValidationError

from companion.rules.games import GAME_KEYS
from companion.schemas.actions import is_stored_action, load_action
from tests.journal.test_evenings import play
from tests.web.test_spoiled_actions import spoiled


def loads_unchanged(game, action):
    try:
        return load_action(game, action) == action
    except ValidationError:
        return False


@pytest.mark.parametrize("game", GAME_KEYS)
def test_an_action_passes_just_when_its_schema_leaves_it_unchanged(open_table, game):
    rng, gm = Random(0), open_table(game)
    play(gm, game, rng, length=40, shared=0.3)
    actions = [entry["action"] for entry in gm.request("GET", "/export").json["entries"][1:]]
    tried = [each for action in actions for each in (action, *(spoiled(action, rng) for _ in range(10)))]
    answers = [(is_stored_action(game, each), each) for each in tried if each["kind"] != "amend"]
    assert [each for passes, each in answers if passes != loads_unchanged(game, each)] == []
    assert {passes for passes, _ in answers} == {True, False}
