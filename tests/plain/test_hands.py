import re

import pytest


def hand(seat, character="ada"):
    copies = seat.state()["characters"][character].get("hand", {})
    return sorted(key.partition(":")[2] for key in copies for _ in range(copies[key]))


def holds(seat, character="ada"):
    return sum(seat.state()["characters"][character].get("holds", {}).values())


def all_that_it_reads(seat):
    last = seat.state()["seq"]
    paths = ["", "/entries", "/changes?after=0", "/sessions/1", "/sessions/1/luck", "/sessions/1/growth", "/journal"]
    paths += [f"/sessions/1/shared?form={form}&secrets=true" for form in ("txt", "md", "html", "csv")]
    paths += [f"{route}{seq}" for route in ("/states/", "/entries/") for seq in range(1, last + 1)]
    answers = [seat.request("GET", path) for path in (*paths, "/search?q=9D", "/search?q=Ada")]
    assert {answer.status_code for answer in answers} == {200}
    # Ids and times differ between any two tables.
    return re.sub(r"[0-9a-f-]{12,}|[\d:.T+-]{20,}|\d\d:\d\d(:\d\d)?", "", "\n".join(each.text for each in answers))


def test_nothing_that_the_others_read_depends_on_the_cards_in_a_hand(open_table):
    def read_by_others(first, second):
        gm = open_table("plain")
        gm.send("set_up", parts={"hands": {}, "flips": {}})
        gm.send("deck", deck="two", name="Two packs", cards="9D 9D 4C 4C AS")
        for name in ("Ada", "Bo", "Cy"):
            gm.send("character", character=name.lower(), sheet={"name": name})
        ada, bo, _ = (gm.invite(characters=[key]) for key in ("ada", "bo", "cy"))
        ada.send("take", character="ada", cards=first)
        ada.send("take", character="ada", deck="two", cards=second)
        ada.send("pass", character="ada", cards=first[:2], to="cy")
        ada.send("flip", a={"character": "ada", "cards": "2C"}, target=5)
        others = [gm, bo, gm.invite("display")]
        odds = [seat.ask("odds", a={}, target=9) for seat in others]
        texts = [
            all_that_it_reads(seat).replace(seat.table, "").replace(seat.state()["you"]["device"], "")
            for seat in others
        ]
        return odds, [re.sub(r'"(device|id)":"[^"]*"', "", text) for text in texts]

    assert read_by_others("9D KH 3S", "9D 9D") == read_by_others("4C 5C 6C", "4C AS")


def test_others_see_how_many_cards_and_the_gm_sees_which_only_if_set(gm, set_up):
    ada, bo = set_up(hands={})
    ada.send("take", character="ada", cards="KH 5C")
    assert [(hand(seat), holds(seat)) for seat in (ada, bo, gm)] == [(["5C", "KH"], 2), ([], 2), ([], 2)]
    gm.send("set_up", parts={"hands": {"gm_sees": True}})
    bo.send("take", character="bo", cards="2S")
    assert [hand(seat, "bo") for seat in (ada, bo, gm)] == [[], ["2S"], ["2S"]]
    assert [seat.state()["decks"]["shared"]["held"] for seat in (ada, gm)] == [3, 3]
    assert gm.send("shuffle", deck="shared")["outcome"]["headline"].endswith("51 cards to draw")


def test_with_two_packs_a_twin_stays_in_its_own_hand(gm, set_up):
    ada, bo = set_up(hands={"deck": "two"})
    gm.send("deck", deck="two", name="Two", cards="KH KH 5C 5C")
    ada.send("take", character="ada", cards="KH 5C")
    bo.send("take", character="bo", cards="KH")
    ada.send("play", character="ada", cards="KH 5C", to="discard")
    assert (hand(ada), holds(gm), hand(bo, "bo"), holds(gm, "bo")) == ([], 0, ["KH"], 1)
    assert (gm.place("discard", "two"), gm.state()["strays"]) == (["KH", "5C"], [])


def test_a_card_is_passed_and_nobody_plays_from_anothers_hand(gm, set_up):
    ada, bo = set_up(hands={})
    ada.send("take", character="ada", cards="KH 5C")
    ada.send("pass", character="ada", cards="KH", to="bo")
    assert (hand(ada), hand(bo, "bo"), hand(bo), holds(gm), holds(gm, "bo")) == (["5C"], ["KH"], [], 1, 1)
    for kind, more in (("play", {}), ("take", {}), ("pass", {"to": "bo"})):
        assert "You do not play Ada" in bo.refused(kind, 403, character="ada", cards="5C", **more)


def test_an_old_draw_is_undone_or_corrected_and_a_recount_mends_the_rest(gm, set_up):
    ada, _ = set_up(hands={})
    first, second = (ada.send("take", character="ada", cards=cards) for cards in ("KH 5C", "2S"))
    ada.send("undo", target=first["id"])
    ada.send("amend", target=second["id"], action={"kind": "take", "character": "ada", "cards": "3S"})
    assert (hand(ada), holds(gm), hand(gm)) == (["3S"], 1, [])
    ada.send("take", character="ada", cards="AS AD AC", whole=True)
    assert (hand(ada), holds(gm)) == (["AC", "AD", "AS"], 3)


def test_the_pile_runs_out_without_the_cards_in_hands(gm, set_up):
    ada, bo = set_up(hands={"deck": "few"})
    gm.send("deck", deck="few", name="Few", cards="AS 2S 3S")
    ada.send("take", character="ada", cards="AS 2S")
    gm.send("move", deck="few", cards="3S", source="draw", to="discard")
    assert "recount the discards" in gm.refused("recount", deck="few", place="draw", cards=[])
    bo.send("take", character="bo", cards="3S")
    assert gm.place("discard", "few") == []
    assert "at most 100" in ada.refused("take", character="ada", cards=["AS"] * 99)


def test_a_card_from_anothers_deck_can_be_played_once_it_is_passed_but_not_taken(gm, set_up):
    ada, bo = set_up("Fate deck")
    ada.send("deck", deck="own", name="Ada’s deck", owner="ada", cards="2H 3H 4H 5H")
    ada.send("take", character="ada", cards="2H 3H 4H")
    for kind in ("take", "play"):
        assert "use your own deck" in bo.refused(kind, 403, character="bo", deck="own", cards="5H")
    ada.send("pass", character="ada", cards="2H 3H", to="bo")
    bo.send("play", character="bo", deck="own", cards="2H", to="discard")
    bo.send("flip", a={"character": "bo", "cards": "AS", "replacement": {"deck": "own", "card": "3H"}}, target=3)
    assert (holds(gm, "bo"), gm.place("discard", "own")) == (0, ["2H", "3H"])


def test_a_card_keeps_its_deck_whichever_is_named(gm, set_up):
    ada, bo = set_up("Fate deck")
    for seat, key in ((ada, "ada"), (bo, "bo")):
        seat.send("deck", deck=key, name=key, owner=key, cards="2H 3H 4H 5H")
    ada.send("take", character="ada", cards="2H 3H 4H")
    ada.send("pass", character="ada", cards="2H 3H 4H", to="bo")
    bo.send("take", character="bo", cards="2H 3H 4H 2H", whole=True)
    assert gm.state()["characters"]["bo"]["holds"] == {"ada": 3, "bo": 1}
    bo.send("play", character="bo", cards="3H", to="discard")
    bo.send("flip", a={"character": "bo", "cards": "AS", "replacement": {"card": "4H"}}, target=3)
    bo.send("pass", character="bo", cards="2H 2H", to="ada")
    assert (gm.place("discard", "ada"), gm.place("discard", "bo"), holds(gm, "bo")) == (["3H", "4H"], [], 0)
    assert gm.state()["characters"]["ada"]["holds"] == {"ada": 1, "bo": 1}


@pytest.mark.parametrize("answer", ["accept", "shuffled", "earlier"])
def test_a_card_taken_from_the_discards_is_a_stray_for_the_taker_alone(gm, set_up, answer):
    ada, bo = set_up(hands={})
    discard = gm.send("move", deck="shared", cards="8C", source="draw", to="discard")
    take = ada.send("take", character="ada", cards="KC 8C")
    assert [(x["card"], x["found_in"], x["last_seen"]) for x in ada.state()["strays"]] == [
        ("8C", "discard", discard["seq"])
    ]
    assert [(seat.state()["strays"], seat.place("discard")) for seat in (gm, bo)] == [([], ["8C"])] * 2
    if answer == "accept":
        accepted = ada.send("accept", seq=take["seq"], deck="shared", card="8C")
        assert gm.entry(accepted["seq"])["kind"] == "secret"
    elif answer == "shuffled":
        ada.send("amend", target=take["id"], action=take["action"] | {"shuffled_first": ["shared"]})
        assert gm.place("discard") == []
    else:
        gm.send("amend", target=discard["id"], action=discard["action"] | {"cards": "9C"})
    assert (ada.state()["strays"], hand(ada), holds(gm)) == ([], ["8C", "KC"], 2)


def test_what_the_gm_saw_of_a_hand_is_forgotten_once_a_card_leaves_it_unseen(gm, set_up):
    ada, _ = set_up(hands={"gm_sees": True})
    ada.send("take", character="ada", cards="KH 5C")
    assert "the GM no longer sees" in gm.send("set_up", parts={"hands": {}})["outcome"]["headline"]
    ada.send("take", character="ada", cards="2S")
    assert hand(gm) == ["5C", "KH"]
    ada.send("pass", character="ada", cards="KH", to="bo")
    assert (hand(gm), holds(gm), hand(ada)) == ([], 2, ["2S", "5C"])
