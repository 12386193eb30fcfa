import pytest

from tests.review.reading import duel, found, get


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
        ("Zoë’s 🂡🐉 𝐁old", "🐉 bold"),
        ("In C:\\u00e9\\new\nfolder", "c:\\u00e9\\new folder"),
        ("＼no", "no"),
    ],
)
@pytest.mark.parametrize("store_kind", ["memory", "sql"])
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


@pytest.mark.parametrize(
    "typed", ["K♥", "kh", "KH", "h k", "king of hearts", "The King of Hearts", "🂾", "kh5s", "5s, kh", "grog K♡ swords"]
)
def test_search_finds_a_card_however_it_is_typed(party, typed):
    party.send(**duel("grog", "KH", "5S"))
    party.send(**duel("grog", "KS 4H", "6S"))
    assert found(party, typed) == ["Grog hits for 8: red 13 against black 5"]


def test_search_finds_cards_that_the_words_leave_out_and_tells_the_jokers_apart(party):
    red, black = (party.send(**duel("grog", cards, "5S"))["outcome"]["headline"] for cards in ("RJ 9H", "BJ 8H AS"))
    assert found(party, "ace of spades") == found(party, "black joker") == found(party, "bj") == [black]
    assert found(party, "red joker") == [red]
    assert found(party, "joker") == [black, red]


def test_a_card_s_words_are_still_words(gm):
    texts = ["The old tower", "A king of broken hearts", "She shows the King of Hearts"]
    for text in texts:
        gm.send("note", text=text)
    assert (found(gm, "the tower"), found(gm, "king of hearts"), found(gm, "K♥")) == (
        texts[:1],
        texts[:0:-1],
        texts[2:],
    )


def test_search_finds_tarot_cards_and_cards_that_were_only_counted_in_the_headline(open_table):
    gm = open_table("plain")
    gm.send("draw", deck="shared", cards="M16 cups-12 2H 3H 4H 5H 6H")
    for typed in ("the tower", "m16", "knight of cups", "six of hearts"):
        assert found(gm, typed) == ["The table draws 7 cards"]
    assert found(gm, "queen of cups") == []
