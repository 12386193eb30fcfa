import pytest


@pytest.fixture(params=["memory", "sql"])
def store_kind(request):
    """The journal's tests run on both stores."""
    return request.param


@pytest.fixture
def ada(gm):
    for name in ("Ada", "Bob", "Orc"):
        sheet = {"name": name, "life": 20, "npc": name == "Orc", "skills": {"Swim": 1}}
        gm.send("character", character=name.lower(), sheet=sheet)
    return gm.invite(characters=["ada"], name="Ada")


@pytest.fixture
def bob(gm, ada):
    return gm.invite(characters=["bob"], name="Bob")
