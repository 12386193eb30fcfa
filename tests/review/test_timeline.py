from tests.review.reading import duel, get, moment, review


def test_a_correction_is_shown_on_its_entry_with_what_was_first_recorded(party):
    entry = party.send(**duel("grog", "9H", "5S"))
    party.send("amend", target=entry["id"], action=duel("grog", "KH", "5S"))
    shown = moment(party, entry)
    assert shown["headline"] == "Grog hits for 8: red 13 against black 5"
    assert shown["first_headline"] == "Grog hits for 4: red 9 against black 5"
    assert [correction["kind"] for correction in shown["corrections"]] == ["amend"]
    assert [each["kind"] for each in review(party)["moments"]] == ["character", "character", "contest"]


def test_a_choice_after_the_draw_is_no_correction(party):
    entry = party.send(**duel("grog", "9H", "5S"))
    party.send("amend", target=entry["id"], action=duel("grog", "9H", "5S", label="Parry"), follow_up=True)
    shown = moment(party, entry)
    assert (shown["label"], shown["first_headline"], shown["corrections"]) == ("Parry", None, [])


def test_an_undone_hand_stays_in_the_timeline_and_counts_for_nothing(party):
    entry = party.send(**duel("grog", "2C", "KH"))
    party.send("undo")
    assert moment(party, entry)["undone"]
    assert (review(party)["recap"]["draws"], review(party)["lines"]["grog"]) == (0, [[1, 20]])


def test_notes_stars_and_scenes_added_weeks_later_belong_to_the_session_that_they_are_about(party, clock):
    first, second = party.send(**duel("grog", "9H", "5S")), party.send(**duel("zoe", "8H", "4S"))
    clock.wait(days=7)
    party.send("shuffle", deck="shared")
    note = party.send("note", about=second["id"], text="Her first win")
    party.send("note", about=note["id"], text="And her last")
    party.send("star", about=second["id"])
    scene = party.send("scene", about=second["id"], name="The rematch")
    shown = moment(party, second)
    assert [each["headline"] for each in shown["notes"]] == ["Her first win", "And her last"]
    assert (shown["starred"], shown["scene"], moment(party, first)["scene"]) == (True, scene["seq"], None)
    assert [each["kind"] for each in review(party, 2)["moments"]] == ["shuffle"]
    party.send("star", about=second["id"], starred=False)
    assert not moment(party, second)["starred"]


def test_no_note_is_lost_whatever_it_is_about(party):
    undo = party.send("undo")
    subjects = {
        "nothing": "0" * 32,
        "a correction": undo["id"],
        "the session": get(party, "/sessions")["sessions"][0]["id"],
    }
    for text, about in subjects.items():
        party.send("note", about=about, text=text)
    assert [each["headline"] for each in review(party)["moments"] if each["kind"] == "note"] == list(subjects)


def test_the_slider_shows_the_table_as_it_stood(party):
    entry = party.send(**duel("grog", "2C", "KH"))
    before, after = (get(party, f"/states/{seq}") for seq in (entry["seq"] - 1, entry["seq"]))
    assert [state["characters"]["grog"]["life"] for state in (before, after)] == [20, 9]
    assert [state["decks"]["shared"]["places"]["discard"] for state in (before, after)] == [[], ["KH", "2C"]]
    assert party.request("GET", f"/states/{entry['seq'] + 1}").status_code == 404


def everything_shown_to(seat):
    paths = ["/sessions", "/sessions/1", "/sessions/1/luck", "/sessions/1/growth", "/resume", "/states/5"]
    answers = [get(seat, path) for path in paths] + [get(seat, "/search", q=word) for word in ("butler", "grog")]
    answers += [get(seat, "/sessions/1/shared", form=form, secrets=True) for form in ("txt", "md", "html", "csv")]
    return str(answers)


def test_no_part_of_the_review_tells_a_secret_until_the_gm_reveals_it(party):
    public = party.send(**duel("grog", "9H", "5S"))
    ambush = party.send(**duel("grog", "2C", "KH", label="The butler", audience=["gm"]))
    party.send("note", about=public["id"], text="The butler watches", audience=["gm"])
    party.send("star", about=ambush["id"])
    for seat in (party.invite(characters=["grog"]), party.invite("display")):
        shown = everything_shown_to(seat)
        assert not [secret for secret in ("butler", "K♥", "'life': 9", "→ 9") if secret in shown]
        assert get(seat, "/states/5")["decks"]["shared"]["places"]["discard"] == ["5S", "9H"]
    party.send("reveal", target=ambush["id"])
    assert "The butler" in everything_shown_to(seat)
    assert "watches" not in everything_shown_to(seat)


def test_what_the_gm_shares_keeps_the_gm_s_secrets_unless_asked(party):
    party.send("note", text="The butler did it", audience=["gm"])
    assert "butler" not in get(party, "/sessions/1/shared", form="md")
    assert "butler" in get(party, "/sessions/1/shared", form="md", secrets=True)


def test_a_deck_s_growth_spans_sessions(open_table, clock):
    dealer = open_table("c22")
    dealer.send("character", character="ann", sheet={"name": "Ann", "upgrades": 2})
    dealer.send("upgrade", deck="ann", old="8H", new="9H")
    clock.wait(days=7)
    dealer.send("upgrade", deck="ann", new="JS")
    [deck] = get(dealer, "/sessions/2/growth")["decks"]
    assert [point[1:] for point in deck["points"]] == [[22, 100], [22, 101], [23, 112]]
    assert review(dealer, 2)["recap"]["fortunes"][0]["news"] == ["deck gained J♠"]


def test_after_a_long_gap_last_time_is_told_with_what_is_owed_until_a_hand_is_played(open_table, clock, monkeypatch):
    monkeypatch.setattr("companion.service.reviews.now", clock)
    dealer = open_table("c22")
    dealer.send("character", character="ann", sheet={"name": "Ann"})
    dealer.send("check", a={"character": "ann", "color": "red", "cards": "BJ"}, target=5)
    assert get(dealer, "/resume") == {"session": None}
    clock.wait(days=7)
    dealer.send("shuffle", deck="ann")
    resumed = get(dealer, "/resume")
    assert (resumed["session"]["number"], resumed["owed"]) == (1, ["Ann is owed 1 Card Upgrade."])
    dealer.send("check", a={"character": "ann", "color": "red", "cards": "8H"}, target=5)
    assert get(dealer, "/resume") == {"session": None}
