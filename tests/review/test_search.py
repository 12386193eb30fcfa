import pytest

from tests.review.reading import duel, get


def found(seat, words):
    return [hit["moment"]["headline"] for hit in get(seat, "/search", q=words)["hits"]]


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("At the Café Pélican", "CAFE pelican"),
        ("At the cafe", "café"),
        ("At the Cafe\u0301", "café"),
        ("Łódź by the Straße", "strasse lodz"),
        ("ΟΔΥΣΣΕΎΣ", "οδυσσευς"),
        ("Grog’s “plan”", "grog's"),
        ('He said "100%_off\\"', '"100%_off\\"'),
        ("竜の巣へ", "竜"),
    ],
)
def test_search_ignores_case_and_accents(gm, written, typed):
    gm.send("note", text=written)
    gm.send("note", text="Something else")
    assert found(gm, typed) == [written]


def test_search_reads_entries_as_they_stand(party):
    amended, undone, erased = (party.send("note", text=f"The {word} key") for word in ("brass", "iron", "silver"))
    party.send("amend", target=amended["id"], action={"kind": "note", "text": "The golden key"})
    party.send("undo", target=undone["id"])
    party.send("erase", target=erased["id"])
    assert (found(party, "key"), found(party, "brass")) == (["The golden key"], [])


def test_search_finds_skills_and_not_the_names_of_fields(party):
    party.send(**duel("zoe", "9H", "5S"))
    assert found(party, "zoe swords") == ["Zoë hits for 4: red 9 against black 5"]
    assert found(party, "headline") == []


def test_a_hit_names_the_session_and_the_moment_that_shows_it(party, clock):
    entry = party.send(**duel("zoe", "9H", "5S"))
    clock.wait(days=7)
    party.send("shuffle", deck="shared")
    party.send("note", about=entry["id"], text="Hindsight")
    [hit] = get(party, "/search", q="hindsight")["hits"]
    assert (hit["session"]["number"], hit["shown_at"]) == (1, entry["seq"])


def test_a_long_search_goes_on_where_it_stopped(gm, monkeypatch):
    monkeypatch.setattr("companion.review.search._BATCH", 4)
    monkeypatch.setattr("companion.review.search._ENOUGH", 3)
    notes = [gm.send("note", text=f"Day {day}")["seq"] for day in range(10)]
    seqs, further = [], {}
    while further.get("before", True) is not None:
        answer = get(gm, "/search", q="day", **further)
        seqs, further = seqs + [hit["moment"]["seq"] for hit in answer["hits"]], {"before": answer["before"]}
    assert seqs == notes[::-1]
