"""A release's actions, sent again through the routes, still give that release's results and states."""

import gzip
import json

import pytest

from tests.formats.make import RELEASES
from tests.seats import Seat
from tests.transfer.test_transfer import imported

FILES = sorted(RELEASES.glob("[0-9]*/*.json.gz"))
STATE = ("seq", "table", "characters", "contests", "decks", "strays")
LATER_FIELDS = {"0.1.0": ("rounds_over", "turns")}


def as_sent(action):
    """An erased note had a text when it was sent."""
    if action.get("erased"):
        return {"id": action["id"], "kind": "note", "text": "Erased"}
    return action


def narrowed(value, old):
    """`value` without the fields that it has gained since `old`, at any depth."""
    if isinstance(value, dict) and isinstance(old, dict):
        return {key: narrowed(value[key], old[key]) for key in old if key in value}
    if isinstance(value, list) and isinstance(old, list) and len(value) == len(old):
        return list(map(narrowed, value, old))
    return value


def without_later_fields(state, release):
    """`state` without what today's actions keep, and the release's stored effects could not."""
    if isinstance(state, dict):
        later = LATER_FIELDS.get(release, ())
        return {key: without_later_fields(value, release) for key, value in state.items() if key not in later}
    return state


def corrected(state):
    """The release let `strain` fall to −1 for a viewer who had missed a secret."""
    if isinstance(state, dict):
        return {key: max(0, value) if key == "strain" else corrected(value) for key, value in state.items()}
    return state


def facts_of(outcome):
    """An undo's result is words about its target, and words may change."""
    result = {key: value for key, value in outcome["result"].items() if key != "about"}
    return {"hands": outcome["hands"], "result": result}


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}-{path.name.partition('.')[0]}")
def test_old_actions_give_the_old_results_and_states(app, path):
    file = gzip.decompress(path.read_bytes())
    opening, *entries = json.loads(file)["entries"]
    veil = any(effect.get("path") == ["table", "veil"] for effect in opening["outcome"]["effects"])
    old, new = (
        imported(app, file),
        Seat.at_new_table(app, opening["action"]["game"], opening["action"]["name"], veil=veil),
    )
    # The old GM's device is gone, so the importer would not hear what was kept for that device alone.
    watchers = old.invite(), new.invite()

    for entry in entries:
        outcome, expected = new.send(**as_sent(entry["action"]))["outcome"], facts_of(entry["outcome"])
        assert narrowed(facts_of(outcome), expected) == expected, entry["seq"]

    pairs = [watchers] if any("device:" in str(entry["audience"]) for entry in entries) else [watchers, (old, new)]
    for then, now in pairs:
        expected = corrected({part: then.state()[part] for part in STATE})
        assert without_later_fields({part: now.state()[part] for part in STATE}, path.parent.name) == expected
        for entry in entries:
            route = f"/states/{entry['seq']}"
            expected = corrected(then.request("GET", route).json)
            assert without_later_fields(now.request("GET", route).json, path.parent.name) == expected, entry["seq"]
