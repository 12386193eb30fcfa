"""A later release that adds an action's field, a house rule and a sheet's field still opens and plays old tables."""

from dataclasses import replace
from typing import Annotated, Literal

import pytest

from companion.rules.game import Verb
from companion.rules.games import game_for, gcs
from companion.rules.games.gcs import contests, sheets
from companion.rules.shapes import Default, Label
from tests.formats.make import RELEASES
from tests.formats.test_formats import kept
from tests.transfer.test_transfer import imported


class Contest(contests.ContestAction):
    stakes: Annotated[int, Default(1)]


class HouseRules(sheets.HouseRules):
    jokers: Annotated[Literal["wild", "tame"], Default("wild"), Label("Jokers", ("Wild", "Tame"))]


class Table(sheets.Table):
    house_rules: HouseRules


class Sheet(sheets.Sheet):
    gold: Annotated[int, Default(5)]


@pytest.fixture
def played():
    """What the later release's contests were given."""
    return []


@pytest.fixture
def gm(app, played, monkeypatch):
    def play(state, action):
        sheet = next(iter(state.characters.values()))
        played.append((action["stakes"], state.table["house_rules"]["jokers"], sheet["gold"]))
        return contests.GcsContest.play(state, action)

    verbs = {**gcs.GAME.verbs, "contest": Verb(Contest, play, contests.ContestResult)}
    monkeypatch.setattr(gcs, "GAME", replace(gcs.GAME, verbs=verbs, table=Table, sheet=Sheet))
    game_for.cache_clear()
    yield imported(app, kept(RELEASES / "0.1.0", "gcs-demo.json"))
    game_for.cache_clear()


def test_an_old_table_has_the_new_defaults_at_every_entry(gm):
    assert gm.state()["table"]["house_rules"]["jokers"] == "wild"
    for state in (gm.state(), gm.request("GET", "/states/10").json):
        assert {sheet["gold"] for sheet in state["characters"].values()} == {5}


def test_an_old_table_plays_on_and_takes_the_new_house_rule(gm, played):
    gm.send("settings", house_rules={"jokers": "tame"})
    gm.send("contest", contest="new", a={"cards": "KH"}, b={"cards": "2S"}, stakes=3)
    assert played == [(3, "tame", 5)]


def test_an_old_contest_can_be_amended_under_the_new_defaults(gm, played):
    old = next(entry for entry in gm.entries() if entry["kind"] == "contest")
    gm.send("amend", target=old["id"], action=old["action"] | {"overrule": True})
    assert played == [(1, "wild", 5)]


def test_an_old_table_is_exported_as_it_was_stored(gm):
    assert gm.request("GET", "/export").data == kept(RELEASES / "0.1.0", "gcs-demo.json")
