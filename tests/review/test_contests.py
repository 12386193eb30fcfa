"""A contest is the same in the review, however many devices and entries it took."""

import pytest

from companion.journal.models import Chances
from tests.review.reading import duel, found, get, luck_of, moment, review, rows

HAND = ("Who", "Codes", "Result", "Chance %", "Special")
# For each game: its contest's kind, what both sides add, the first hand, that hand corrected, and the second.
GAMES = {
    "gcs": ("contest", {"draws": 2}, "RJ KH", "QH KH", "5S 3D"),
    "c22": ("check", {"color": "red"}, "RJ", "QH 8H", "5S"),
    "ormrin": ("check", {}, "KH KS", "QH 9S", "5S 3D"),
}


class Table:
    """Ann, who has a phone, against the GM's Bo."""

    def __init__(self, open_table, game):
        self.gm = open_table(game)
        self.kind, adds, self.rare, self.plain, self.other = GAMES[game]
        for key in ("ann", "bo"):
            self.gm.send("character", character=key, sheet={"name": key.title()})
        self.phone = self.gm.invite(characters=["ann"])
        self.a, self.b = {"character": "ann", **adds}, {"character": "bo", **adds}

    def whole(self, cards):
        return {"kind": self.kind, "contest": "c", "a": self.a | {"cards": cards}, "b": self.b | {"cards": self.other}}

    def call(self):
        return self.gm.send(self.kind, contest="c", a=self.a, b=self.b)

    def first(self, cards):
        return self.phone.send(self.kind, contest="c", a={"cards": cards})

    def second(self):
        return self.gm.send(self.kind, contest="c", b={"cards": self.other})

    def told(self):
        answer = luck_of(self.gm)
        recap = answer["recap"]
        rarities = [(each["name"], each["who"]) for each in recap["rarities"]]
        return rows(self.gm, *HAND), answer["luck"], rarities, recap["draws"], recap["fortunes"]


@pytest.fixture(params=GAMES)
def table(request, open_table):
    return Table(open_table, request.param)


@pytest.fixture
def from_one_device(request, open_table, table):
    alone = Table(open_table, request.node.callspec.params["table"])
    alone.gm.send(**alone.whole(alone.plain))
    assert all(chance for *_, chance, _ in alone.told()[0])
    return alone.told()


def test_eight_contests_are_as_lucky_from_two_devices_as_from_one(open_table):
    one, two = Table(open_table, "gcs"), Table(open_table, "gcs")
    for _ in range(8):
        one.gm.send(**one.whole("KH QH"))
        two.call(), two.first("KH QH"), two.second()
        for each in (one, two):
            each.gm.send("shuffle", deck="shared")
    assert one.told() == two.told()
    ann = luck_of(two.gm)["luck"][0]
    assert (ann["tries"], round(ann["expected"], 1), ann["lean"], two.told()[3]) == (8, 3.7, 1, 8)


def test_it_does_not_matter_who_draws_first(table, from_one_device):
    table.call(), table.second(), table.first(table.plain)
    assert table.told() == from_one_device


def test_a_hand_that_is_entered_again_counts_once(table, from_one_device):
    _, wrong, _, _ = table.call(), table.first(table.rare), table.first(table.plain), table.second()
    assert table.told() == from_one_device
    assert (moment(table.gm, wrong)["hands"], rows(table.gm, "Corrected")) == ([], [("yes",)] * 2)


def test_a_corrected_hand_is_gone_from_every_form(table, from_one_device):
    _, wrong, last = table.call(), table.first(table.rare), table.second()
    luck_of(table.gm)
    correction = table.gm.send("amend", target=last["id"], action=table.whole(table.plain))
    assert table.told() == from_one_device
    shown, card = moment(table.gm, wrong), table.rare.split()[0 if "RJ" in table.rare else 1]
    assert (shown["hands"], shown["explanation"], found(table.gm, card)) == ([], [], [])
    assert [each["kind"] for each in shown["corrections"]] == ["amend"]
    for form in ("txt", "md", "html", "csv"):
        lines = get(table.gm, "/sessions/1/shared", form=form).splitlines()
        assert not [line for line in lines if ("Joker" in line or "K♠" in line) and "First recorded" not in line]
    table.gm.send("undo", target=correction["id"])
    assert rows(table.gm, "Codes") == [(table.rare,), (table.other,)]
    assert moment(table.gm, wrong)["hands"] == wrong["outcome"]["hands"]


def test_a_hand_that_is_corrected_while_it_waits_counts_once(table, from_one_device):
    table.call()
    table.phone.send(
        "amend",
        target=table.first(table.rare)["id"],
        action={"kind": table.kind, "contest": "c", "a": {"cards": table.plain}},
    )
    table.second()
    assert table.told() == from_one_device


def test_a_contest_that_is_finished_again_after_an_undo_counts_once(table, from_one_device):
    table.call(), table.first(table.plain)
    table.gm.send("undo", target=table.second()["id"])
    assert rows(table.gm, *HAND) == [("Ann", table.plain, "", "", "")]
    table.second()
    assert table.told() == from_one_device


def test_a_contest_that_is_called_off_has_no_result_and_its_id_can_be_used_again(table):
    table.call(), table.first(table.plain)
    table.gm.send("abandon", contest="c")
    assert (rows(table.gm, "Result", "Chance %"), luck_of(table.gm)["luck"]) == ([("called off", "")], [])
    table.gm.send(**table.whole(table.rare))
    assert rows(table.gm, "Codes") == [(table.plain,), (table.rare,), (table.other,)]
    assert review(table.gm)["recap"]["draws"] == 2


def test_a_contest_belongs_to_the_session_that_finishes_it(table, from_one_device, clock):
    table.call(), table.first(table.plain)
    clock.wait(days=7)
    table.second()
    assert (rows(table.gm, *HAND), rows(table.gm, *HAND, number=2)) == ([], from_one_device[0])


def test_stars_and_notes_on_any_entry_of_a_contest_are_in_its_rows(table):
    call, first, _ = table.call(), table.first(table.plain), table.second()
    table.gm.send("star", about=call["id"])
    table.gm.send("note", about=first["id"], text="Bold")
    assert rows(table.gm, "Starred", "Notes") == [("yes", "Bold")] * 2


def test_a_ruling_is_neither_success_nor_luck(table):
    table.call(), table.first(table.plain)
    table.gm.send(table.kind, contest="c", b={"cards": table.other}, ruling="The roof falls in")
    assert (rows(table.gm, "Result"), luck_of(table.gm)["luck"]) == ([("",)] * 2, [])


def test_a_hand_that_was_only_logged_has_a_row_and_no_result(table):
    table.gm.send("log_draw", hands=[{"name": "Ann", "character": "ann", "cards": table.plain}])
    assert (rows(table.gm, *HAND), luck_of(table.gm)["luck"]) == ([("Ann", table.plain, "", "", "")], [])


@pytest.mark.parametrize(
    ("game", "cards", "result"),
    [("ormrin", "9H 5S", "tie"), ("ormrin", "KH KS", "tie"), ("ormrin", "AH AS", "failure"), ("c22", "8H", "tie")],
)
def test_a_tie_is_a_tie_and_a_try(open_table, game, cards, result):
    table = Table(open_table, game)
    table.other = cards
    table.gm.send(**table.whole(cards))
    assert rows(table.gm, "Result") == [(result,)] * 2
    answer = luck_of(table.gm)
    tallies = [tally for fortune in answer["recap"]["fortunes"] for tally in fortune["skills"]]
    assert [(each["successes"], each["tries"]) for each in (*tallies, *answer["luck"])] == [(0, 1)] * 4


def test_a_tie_that_the_dealer_calls_is_what_the_dealer_said(open_table):
    table = Table(open_table, "c22")
    odds = table.gm.ask("odds", a=table.a, target=9)
    table.gm.send("check", a=table.a | {"cards": "8H"}, target=9, tie="success")
    assert rows(table.gm, "Result", "Chance %") == [("success", str(round(100 * (odds["success"] + odds["tie"]))))]


def test_each_draw_for_initiative_has_one_row(open_table):
    gm = Table(open_table, "ormrin").gm
    gm.send("initiative", contest="i", fighters=[{"key": key, "character": key} for key in ("ann", "bo")])
    for key, draw in (("ann", "2H 3S"), ("ann", "9H 5S"), ("bo", "9H 5S")):
        gm.send("initiative", contest="i", fighters=[{"key": key, "cards": draw}])
    for key, draw in (("ann", "9H 5S"), ("bo", "4H 5S")):
        gm.send("initiative", contest="i", fighters=[{"key": key, "second_draw": {"cards": draw}}])
    assert rows(gm, "Who", "Codes") == [("Ann", "9H 5S"), ("Bo", "9H 5S"), ("Ann", "9H 5S"), ("Bo", "4H 5S")]
    assert review(gm)["recap"]["draws"] == 1


def test_a_melee_is_one_draw_with_a_row_for_each_fighter(party):
    goblins = [{"name": "Goblin", "cards": "2S"}] * 2
    party.send("melee", allies=[{"character": "grog", "cards": "KH"}], pairings=[{"opponents": goblins}])
    assert rows(party, "Who", "Result") == [("Grog", "success"), ("Goblin", "failure"), ("Goblin", "failure")]
    assert review(party)["recap"]["draws"] == 1


def test_a_fight_of_several_is_one_draw_however_many_entries_it_took(party):
    goblins = [
        {"key": key, "camp": "opponents", "name": "Goblin", "cards": cards} for key, cards in (("x", "2S"), ("y", "3H"))
    ]
    for fighters in (
        [{"key": "grog", "camp": "allies", "character": "grog"}, *goblins],
        [{"key": "grog", "cards": "KH"}],
        [{"key": "grog", "shares": {"x": {"red": 13}, "y": {}}}],
    ):
        party.send("skirmish", contest="c", fighters=fighters)
    assert rows(party, "Who", "Result") == [("Grog", "success"), ("Goblin", "failure"), ("Goblin", "success")]
    assert (review(party)["recap"]["draws"], luck_of(party)["lacking"]) == (1, 0)


def test_a_shuffle_counts_for_the_odds_where_it_really_happened(party):
    def chance():
        return party.ask("odds", a={"draws": 1}, b={"draws": 1})["a"]

    whole = chance()
    party.send("move", deck="shared", cards="KH QH JH KD QD", source="draw", to="discard")
    party.send("contest", contest="c", a={"character": "grog", "cards": "9H"}, b={"draws": 1})
    party.send("contest", contest="c", b={"cards": "5S"}, shuffled_first=["shared"])
    party.send("move", deck="shared", cards="KH QH JH KD QD", source="draw", to="discard")
    thinned = chance()
    party.send("shuffle", deck="shared")
    party.send(**duel("zoe", "8H", "4S", before_shuffle=True))
    assert [each["expected"] for each in luck_of(party)["luck"]] == pytest.approx([whole, thinned])


def test_the_chances_that_the_first_release_kept_are_not_used(party):
    entry = party.send(**duel("grog", "9H", "5S"))
    with party.in_journal() as seat, seat.store.writing():
        seat.store.put([Chances(party.table, entry["seq"], "", [0.99, 0.01])])
    assert review(party)["lacking"] == 1
    assert luck_of(party)["luck"][0]["expected"] < 0.5


def test_each_viewer_s_totals_are_those_of_their_own_state(party):
    player = party.invite(characters=["grog"])
    early = party.send(**duel("grog", "2C", "5H"))
    party.send(**duel("grog", "2S", "6H", audience=["gm"]))
    party.send(**duel("grog", "3C", "8H"))
    party.send("amend", target=early["id"], action=duel("grog", "2C", "4H"))
    for seat, life, hands in ((party, 9, 6), (player, 13, 4)):
        [grog] = review(seat)["recap"]["fortunes"]
        assert grog["vital"]["after"] == seat.state()["characters"]["grog"]["life"] == life
        assert f"Grog has {life} life left" in get(seat, "/sessions/1/shared", form="txt", secrets=True)
        assert len(rows(seat, "Who")) == hands


def test_a_corrected_hand_stays_corrected_when_the_result_is_undone(table, from_one_device):
    _, wrong, last = table.call(), table.first(table.rare), table.second()
    table.gm.send("amend", target=last["id"], action=table.whole(table.plain))
    table.gm.send("undo", target=last["id"])
    assert (rows(table.gm, *HAND), moment(table.gm, wrong)["hands"]) == ([("Ann", table.plain, "", "", "")], [])
    table.second()
    assert table.told() == from_one_device


def test_a_secret_hand_in_a_public_call_counts_for_those_who_saw_it(table, from_one_device):
    other = table.gm.invite(characters=["bo"])
    table.call()
    secret = table.phone.send(table.kind, contest="c", a={"cards": table.plain}, audience=["gm"])
    other.send(table.kind, contest="c", b={"cards": table.other})
    assert table.told() == from_one_device
    assert moment(table.gm, secret)["hands"] == secret["outcome"]["hands"]
    assert rows(other, *HAND) == [("Bo", table.other, "", "", "")]


def test_a_secret_hand_stands_while_its_contest_waits_for_others(open_table):
    table = Table(open_table, "ormrin")
    gm, other = table.gm, table.gm.invite(characters=["bo"])
    fighters = [{"key": key, "character": key} for key in ("ann", "bo")]
    gm.send("initiative", contest="i", fighters=[*fighters, {"key": "orc", "name": "Orc"}])
    table.phone.send("initiative", contest="i", fighters=[{"key": "ann", "cards": "9H 5S"}], audience=["gm"])
    other.send("initiative", contest="i", fighters=[{"key": "bo", "cards": "2H 5S"}])
    assert rows(gm, "Codes", "Corrected") == [("9H 5S", ""), ("2H 5S", "")]
    assert rows(other, "Codes") == [("2H 5S",)]
