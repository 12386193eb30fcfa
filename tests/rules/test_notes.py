"""Notes with titles: pinned, shown later, put on the shared screen, and erased."""

import pytest

from companion.journal.notes import MOST_PINNED

LETTER = {"title": "The abbess’s letter", "text": "Come at dusk, alone."}


@pytest.fixture
def players(gm):
    for name in ("Ada", "Bram"):
        gm.send("character", character=name.lower(), sheet={"name": name})
    return gm.invite(characters=["ada"]), gm.invite(characters=["bram"])


def at_hand(seat):
    return seat.request("GET", "/notes").json


def pinned(seat):
    return [note["title"] for note in at_hand(seat)["pinned"]]


def test_a_pinned_note_is_at_hand_for_those_who_may_see_it(gm, players):
    ada, bram = players
    letter = gm.send("note", **LETTER, audience=["gm"], pinned=True)
    rule = bram.send("note", title="House rule", text="Aces are high.")
    ada.send("pin", note=rule["id"], pinned=True)
    assert [pinned(gm), pinned(ada)] == [[LETTER["title"], "House rule"], ["House rule"]]
    assert "not at this table" in ada.refused("pin", note=letter["id"], pinned=False)

    gm.send("note", **LETTER, audience=["gm", "character:ada"], pinned=True, copy_of=letter["id"])
    assert [pinned(ada), pinned(bram)] == [["House rule", LETTER["title"]], ["House rule"]]
    unpinning = gm.send("pin", note=letter["id"], pinned=False)
    assert (pinned(gm), ada.entry(unpinning["seq"])["kind"]) == (["House rule", LETTER["title"]], "secret")
    gm.send("undo", target=rule["id"])
    assert pinned(bram) == []


def test_a_corrected_note_stays_pinned(gm):
    letter = gm.send("note", **LETTER, pinned=True)
    gm.send("amend", target=letter["id"], action={"kind": "note", "title": "A letter", "text": "Dawn.", "pinned": True})
    [note] = at_hand(gm)["pinned"]
    assert (note["id"], note["title"], note["text"]) == (letter["id"], "A letter", "Dawn.")


def test_only_the_gm_puts_a_note_on_the_shared_screen_and_never_a_secret(gm, players):
    screen, secret = gm.invite("display"), gm.send("note", **LETTER, audience=["gm"])
    assert "show it to all" in gm.refused("pin", note=secret["id"], on_screen=True)
    assert "show it to all" in gm.refused("note", **LETTER, audience=["gm"], on_screen=True)
    players[0].refused("note", 403, text="Hello", on_screen=True)

    first = gm.send("note", **LETTER, copy_of=secret["id"], on_screen=True)
    assert at_hand(screen)["on_screen"]["text"] == LETTER["text"]
    second = gm.send("note", text="A map", on_screen=True)
    gm.send("pin", note=first["id"], on_screen=False)
    assert at_hand(screen)["on_screen"]["text"] == "A map"
    gm.send("pin", note=second["id"], on_screen=False)
    assert at_hand(screen)["on_screen"] is None


@pytest.mark.parametrize("erased", [0, 1])
def test_erasing_a_note_erases_its_title_and_text_wherever_it_was_shown(gm, players, erased):
    notes = [gm.send("note", **LETTER, audience=["gm"], pinned=True)]
    notes.append(gm.send("note", **LETTER, copy_of=notes[0]["id"], pinned=True, on_screen=True))
    gm.send("amend", target=notes[1]["id"], action={"kind": "note", **LETTER, "title": "From the abbess"})
    gm.send("erase", target=notes[erased]["id"])
    assert at_hand(gm) == {"pinned": [], "on_screen": None}
    for path in ("", "/entries", "/export", "/sessions/1", "/sessions/1/shared?form=md&secrets=true"):
        told = gm.request("GET", path).text
        assert "abbess" not in told
        assert "dusk" not in told


def test_a_player_erases_nobody_elses_note_by_a_copy(gm, players):
    letter = gm.send("note", **LETTER)
    copy = players[0].send("note", **LETTER, copy_of=letter["id"])
    players[0].send("erase", target=copy["id"])
    assert [gm.entry(each["seq"])["text"] for each in (letter, copy)] == [LETTER["text"], ""]


def test_the_review_the_search_and_the_shared_forms_have_titles(gm):
    letter = gm.send("note", **LETTER, pinned=True)
    gm.send("note", title="Postscript", text="Burn this.", about=letter["id"])
    gm.send("pin", note=letter["id"], pinned=False)
    [moment] = gm.request("GET", "/sessions/1").json["moments"]
    assert (moment["label"], moment["notes"][0]["label"]) == (LETTER["title"], "Postscript")
    assert [hit["moment"]["id"] for hit in gm.request("GET", "/search?q=abbess").json["hits"]] == [letter["id"]]
    for form in ("txt", "md", "html"):
        told = gm.request("GET", f"/sessions/1/shared?form={form}").text
        assert LETTER["title"] in told
        assert "Postscript: Burn this." in told


def test_only_so_many_notes_are_pinned_and_an_erased_one_makes_room(gm):
    notes = [gm.send("note", text="A clue", pinned=True) for _ in range(MOST_PINNED)]
    assert "unpin one first" in gm.refused("note", text="One more", pinned=True)
    gm.send("erase", target=notes[0]["id"])
    gm.send("note", text="One more", pinned=True)
    assert len(pinned(gm)) == MOST_PINNED


def test_a_player_unpins_only_what_they_wrote_or_pinned_or_were_handed(gm, players):
    ada, bram = players
    rule, own = gm.send("note", text="A house rule", pinned=True), ada.send("note", text="Mine")
    handout = gm.send("note", **LETTER, audience=["gm", "character:ada"], pinned=True)
    ada.send("pin", note=rule["id"], pinned=True)
    assert "whoever wrote or pinned" in ada.refused("pin", 403, note=rule["id"], pinned=False)
    gm.send("pin", note=rule["id"], pinned=False)
    ada.send("pin", note=rule["id"], pinned=True)
    gm.send("pin", note=own["id"], pinned=True)
    bram.refused("pin", 403, note=rule["id"], pinned=False)
    for note in (rule, own, handout):
        ada.send("pin", note=note["id"], pinned=False)
    assert pinned(gm) == []
