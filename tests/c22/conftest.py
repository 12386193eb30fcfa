import pytest

from companion.rules.games.c22.decks import BALANCED_START

ANN = {
    "name": "Ann",
    "max_health": 10,
    "recovery": 2,
    "skills": [
        {"name": "Stealth", "color": "black", "bonus": 2},
        {"name": "Cunning", "color": "black", "bonus": 2, "symbols": "fJQK"},
    ],
    "items": [{"name": "Sword", "value": 7, "accuracy": 1}],
    "maneuvers": [
        {"name": "Trip", "suit": "S", "least": 5, "resisted_by": 1, "effect": "Slowed", "better_effect": "Prone"}
    ],
}
ORC = {
    "name": "Orc",
    "dealer": True,
    "max_health": 12,
    "armor": 2,
    "avoidance": 6,
    "resistances": [{"name": "Mind", "value": 9}, {"name": "Body", "value": 4}],
}


@pytest.fixture
def dealer(open_table):
    """A table with Ann, whose deck has grown some face cards and an Ace, and the Dealer's Orc."""
    seat = open_table("c22")
    seat.send("character", character="ann", sheet=ANN, cards=[*BALANCED_START, "JS", "JH", "QD", "KC", "AC"])
    seat.send("character", character="orc", sheet=ORC)
    return seat


@pytest.fixture
def check(dealer):
    """Ann checks against 8."""

    def make(cards, skill="Stealth", target=8, **side):
        return dealer.send("check", a={"character": "ann", "skill": skill, "cards": cards, **side}, target=target)

    return make
