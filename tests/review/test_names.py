"""A character has one name in the review, whatever they were called when an entry was written."""

import pytest

from tests.review.reading import duel, found, get, luck_of, moment, review, rows

DRAWS = {
    "gcs": {"kind": "contest", "contest": "c", "a": {"character": "hero", "cards": "AH"}, "b": {"cards": "5S"}},
    "c22": {"kind": "check", "a": {"character": "hero", "color": "red", "cards": "RJ"}, "target": 15},
    "ormrin": {"kind": "check", "contest": "c", "a": {"character": "hero", "cards": "KH KS"}, "target": 22},
    "plain": {"kind": "draw", "deck": "shared", "character": "hero", "cards": "KH"},
}


def rename(gm, character, name):
    return gm.send("character", character=character, sheet={"name": name})


@pytest.mark.parametrize("how", ["between two draws", "afterwards", "a week later", "by a correction", "and retired"])
@pytest.mark.parametrize("game", DRAWS)
def test_every_form_has_only_the_latest_name(open_table, clock, game, how):
    gm = open_table(game)
    made = rename(gm, "hero", "Grgo")
    gm.send("star", about=gm.send(**DRAWS[game])["id"])
    clock.wait(days=7 * (how == "a week later"))
    if how == "by a correction":
        gm.send(
            "amend", target=made["id"], action={"kind": "character", "character": "hero", "sheet": {"name": "Grog"}}
        )
    else:
        rename(gm, "hero", "Grog")
    if how == "between two draws":
        gm.send(**DRAWS[game])
    if how == "and retired":
        gm.send("retire", character="hero")
    for form in ("txt", "md", "html", "csv"):
        text = get(gm, "/sessions/1/shared", form=form)
        assert "Grog" in text
        assert "Grgo" not in text.replace("was called Grgo", "").replace("First recorded as: Grgo", "")
    assert review(gm)["names"] == {"hero": "Grog"}
    assert luck_of(gm)["recap"]["players"] == ["Grog"]


def test_search_finds_a_character_s_old_entries_under_either_name(party):
    party.send(**duel("grog", "9H", "5S"))
    rename(party, "grog", "Thane")
    assert found(party, "thane swords") == found(party, "grog swords") == ["Thane hits for 4: red 9 against black 5"]


def test_what_users_wrote_and_others_names_stay_as_they_are(party):
    action = duel("grog", "2C", "9H", label="Grog is bitten")
    action["b"]["name"] = "Grog’s dog"
    bite, note = party.send(**action), party.send("note", text="Grog yelps")
    rename(party, "grog", "Thane")
    shown = moment(party, bite)
    assert (shown["label"], moment(party, note)["headline"]) == ("Grog is bitten", "Grog yelps")
    assert shown["headline"] == "Grog’s dog hits for 7: red 9 against black 2"
    assert shown["explanation"][0] == "Thane’s life points: 20 − 7 = 13."


def test_two_characters_may_swap_names_or_share_one(party):
    first, second = party.send(**duel("grog", "9H", "5S")), party.send(**duel("zoe", "8H", "4S"))
    rename(party, "grog", "Zoë")
    third = party.send(**duel("zoe", "7H", "3S"))
    rename(party, "zoe", "Grog")
    assert [moment(party, each)["headline"][:4] for each in (first, second, third)] == ["Zoë ", "Grog", "Grog"]
    assert rows(party, "Who")[::2] == [("Zoë",), ("Grog",), ("Grog",)]


def test_a_card_is_not_renamed_with_its_namesake(party):
    rename(party, "grog", "Ace")
    entry = party.send(**duel("grog", "AH 7D", "5S"))
    rename(party, "grog", "Thane")
    assert moment(party, entry)["headline"] == "Thane hits for 7: a live Ace, red 7 against black 0"
