import pytest


def margins(entry):
    pairings = entry["outcome"]["result"]["pairings"]
    return [[pairing[side]["margin"] if pairing[side]["success"] else None for side in "ab"] for pairing in pairings]


def against(cards, **share):
    return {"opponents": [{"cards": cards}], **share}


def test_allies_add_their_totals_and_the_chosen_one_takes_the_damage(gm):
    for name in ("grog", "mira"):
        gm.send("character", character=name, sheet={"name": name.title(), "life": 10})
    allies = [{"character": "grog", "cards": "5H 2S"}, {"character": "mira", "cards": "6D 3C"}]
    entry = gm.send("melee", allies=allies, pairings=[against("9S 8H", ally_hit=1)])
    assert margins(entry) == [[2, 3]]
    assert [sheet["life"] for sheet in gm.state()["characters"].values()] == [10, 7]


def test_a_side_facing_several_divides_its_red_and_its_black(gm):
    pairings = [against("3S 4H", red=10, black=0), against("2S 6H", red=3, black=9)]
    assert margins(gm.send("melee", allies=[{"cards": "KH 9S"}], pairings=pairings)) == [[7, 4], [1, None]]


@pytest.mark.parametrize("shares", [[(13, 9), (1, 0)], [(22, 0), (0, 0)]], ids=["too much", "black turned red"])
def test_the_shares_must_come_to_the_totals(gm, shares):
    pairings = [against(cards, red=red, black=black) for cards, (red, black) in zip(["2S", "3S"], shares, strict=True)]
    assert "Divide red 13 and black 9" in gm.refused("melee", allies=[{"cards": "KH 9S"}], pairings=pairings)


def test_an_ace_goes_to_one_pairing(gm):
    allies = [{"cards": "AS 4H"}]
    assert "A♠" in gm.refused("melee", allies=allies, pairings=[against("KS", red=4), against("KC")])
    entry = gm.send("melee", allies=allies, pairings=[against("KS", red=4, aces="AS"), against("KC 2H")])
    assert margins(entry) == [[4, None], [None, 2]]


def test_flat_modifiers_count_once_even_against_two_aces(gm):
    pairings = [against("AH 9H", black=5), against("AD 9D", black=5)]
    entry = gm.send("melee", allies=[{"cards": "5S", "black_bonus": 5}], pairings=pairings)
    assert margins(entry) == [[None, 4], [None, 9]]


def test_the_totals_to_divide_can_be_asked_for(gm):
    answer = gm.ask("melee", allies=[{"draws": 3, "cards": "KH AS 2C", "black_bonus": 5}], pairings=[against("")])
    assert answer["allies"] == {"draws": [3], "red": 13, "black": 7, "aces": ["AS"]}


def test_each_sentence_of_the_headline_names_its_opponent(gm):
    allies = [{"name": "Grog", "cards": "KH"}, {"name": "Mira", "cards": "2S"}]
    entry = gm.send("melee", allies=allies, pairings=[against("3S", red=13, black=2), against("4S")])
    assert entry["outcome"]["headline"] == (
        "Grog, with Mira, hits Opponent 1 for 10: red 13 against black 3. "
        "Nothing happens against Opponent 2: red 0 against black 4, and red 0 against black 0"
    )


def test_a_melee_takes_twenty_opponents_in_all(gm):
    pairings = [{"opponents": [{"cards": ""}] * 10}] * 2
    gm.send("melee", allies=[{"cards": ""}], pairings=pairings)
    assert "More than 20 opponents" in gm.refused("melee", allies=[{"cards": ""}], pairings=[*pairings, against("")])
