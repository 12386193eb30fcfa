"""A result leads with what changed."""

import pytest

from companion.rules.text import together


@pytest.fixture
def gm(open_table):
    gm = open_table("gcs")
    for key, name, life in [("brenna", "Brenna", 12), *((f"g{n}", f"Goblin {n}", 8) for n in range(1, 6))]:
        gm.send("character", character=key, sheet={"name": name, "life": life})
    return gm


def strike(gm, *reds):
    """Brenna takes 3 from the first goblin, and deals these."""
    pairings = [
        {"opponents": [{"character": f"g{n}", "cards": "3H" if n == 1 else ""}], "red": red}
        for n, red in enumerate(reds, 1)
    ]
    return gm.send("melee", allies=[{"character": "brenna", "cards": "", "red_bonus": sum(reds)}], pairings=pairings)


def test_the_fallen_come_first_and_then_the_life_of_the_others(gm):
    lead = strike(gm, 8, 9, 2)["outcome"]["lead"]
    assert lead["text"] == "Goblin 1 and 2 are down; Brenna has 9 life; Goblin 3 has 6 life"
    assert lead["changes"][1] == {"character": "g2", "name": "Goblin 2", "was": 8, "now": -1, "most": 8, "out": "Down"}


def test_many_wounds_are_told_without_their_figures(gm):
    assert strike(gm, 1, 1, 1, 8)["outcome"]["lead"]["text"] == "Goblin 4 is down; Brenna, Goblin 1, 2 and 3 are hurt"


def test_the_lead_follows_a_correction_and_each_viewers_own_knowledge(gm):
    player = gm.invite(characters=["brenna"])
    secret = gm.send("adjust", character="g2", counter="life", amount=-5, audience=["gm"])
    seq = strike(gm, 0, 4)["seq"]
    assert gm.entry(seq)["outcome"]["lead"]["text"] == "Goblin 2 is down; Brenna has 9 life"
    assert player.entry(seq)["outcome"]["lead"]["text"] == "Brenna has 9 life; Goblin 2 has 4 life"
    gm.send("undo", target=secret["id"])
    assert gm.entry(seq)["outcome"]["lead"] == player.entry(seq)["outcome"]["lead"]


@pytest.mark.parametrize(
    ("names", "told"),
    [
        ("Rat 1,Rat 2,Rat 3,Rat 4,Ogre", "Rat 1 to 4 and Ogre"),
        ("Rat,Rat 2,Rat 4,Rat 5,Rat 6,Rat 7", "Rat, Rat 2 and 4 to 7"),
        ("Rat 1,Bat 2,Rat 3", "Rat 1, Bat 2 and Rat 3"),
    ],
)
def test_a_numbered_name_is_said_once(names, told):
    assert together(names.split(",")) == told
