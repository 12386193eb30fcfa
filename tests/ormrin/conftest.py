import pytest

REX = {
    "name": "Rex",
    "being": "higher",
    "attributes": {"Motivation": 10, "Dexterity": 12, "Socialization": 15, "Strength": 8},
    "skills": {"Shooting": {"value": 9}, "Singing": {"value": 6}},
    "gear": [{"name": "Cutter", "modifier": 7, "damage": 4}, {"name": "Visor", "modifier": 6}],
}
ANNA = {
    "name": "Anna",
    "attributes": {"Motivation": 14, "Dexterity": 8, "Socialization": 9, "Strength": 11},
    "skills": {"Brawling": {"value": 7}},
    "gear": [{"name": "Stick", "modifier": 1, "damage": 1}],
}


@pytest.fixture
def gm(open_table):
    """A table with Rex, of the Canine People, and Anna, a human."""
    gm = open_table("ormrin")
    gm.send("character", character="rex", sheet=REX)
    gm.send("character", character="anna", sheet=ANNA)
    return gm


@pytest.fixture
def sheet(gm):
    return lambda character: gm.state()["characters"][character]


@pytest.fixture
def write(gm):
    return lambda character, **changes: gm.send("character", character=character, sheet=changes)
