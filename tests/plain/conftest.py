import pytest

from companion.rules.games.plain.presets import PRESETS

PRESET_ACTIONS = {preset["name"]: preset["action"] for preset in PRESETS}


@pytest.fixture
def gm(open_table):
    return open_table("plain")


@pytest.fixture
def set_up(gm):
    """Sets the table up as a preset, or with these parts, and seats Ada and Bo."""

    def with_(preset=None, **parts):
        gm.send(**PRESET_ACTIONS[preset]) if preset else gm.send("set_up", parts=parts)
        for name in ("Ada", "Bo"):
            gm.send("character", character=name.lower(), sheet={"name": name})
        return gm.invite(characters=["ada"]), gm.invite(characters=["bo"])

    return with_
