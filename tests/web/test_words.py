"""A refusal's `words` are for people, and its `message` for scripts."""

import re

import pytest

from companion.schemas.wording import problem_in_words


@pytest.mark.parametrize(
    ("game", "sheet", "words"),
    [
        ("gcs", {"skills": {" ": 1}}, "A skill’s name must not be empty."),
        ("gcs", {"skills": {"Sword": 12.5}}, 'The skill “Sword”: "12.5" is not a whole number.'),
        ("gcs", {"skills": {"value": None}}, "The skill “value” must be given."),
        ("gcs", {"abilities": {"Power": "a"}}, 'The ability “Power”: "a" is not a whole number.'),
        ("gcs", {"skills": ["Sword"]}, "Skills came in a form that Deckhand cannot read."),
        ("gcs", {"name": ""}, "Name must not be empty."),
        ("gcs", {"name": "x" * 101}, "Name may have at most 100 characters."),
        ("gcs", {"max_life": "lots"}, 'Maximum life: "lots" is not a whole number.'),
        ("c22", {"skills": [{"name": ""}]}, "A skill’s name must not be empty."),
        ("c22", {"items": [{"name": "Axe", "value": 1.5}]}, 'An item’s value: "1.5" is not a whole number.'),
        ("ormrin", {"gear": [{}]}, "A piece of gear’s name must be given."),
        ("ormrin", {"skills": {"Song": {"value": 0.5}}}, 'The value of the skill “Song”: "0.5" is not a whole number.'),
    ],
)
def test_a_sheets_field_is_named_as_a_person_would(open_table, game, sheet, words):
    refusal = open_table(game).attempt("character", character="grog", sheet={"name": "Grog", **sheet}).json
    assert refusal["words"] == words
    assert refusal["message"].startswith("sheet.")


def test_a_side_is_not_named_by_its_letter(gm):
    assert gm.attempt("contest", contest="c", a={"cards": "5X"}).json["words"].startswith('Cards: "5X" is not a card')


def test_a_field_of_a_field_is_named_by_both():
    assert problem_in_words({"attack": {"value": ["Must be set."]}}) == "The attack’s value must be set."


def test_a_damaged_file_is_told_without_a_path(client, gm):
    gm.send("note", text="Hello")
    for damage in (lambda file: file["entries"][1]["action"].update(text=7), lambda file: file.update(taught=7)):
        damage(file := gm.request("GET", "/export").json)
        refusal = client.post("/api/import", json=file).json
        assert re.search(r"action\.text|\$\.taught", refusal["message"])
        assert re.fullmatch(r"(Entry 1 is damaged|This file cannot be used)\. Export[\w ,]+\.", refusal["words"])
