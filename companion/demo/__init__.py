"""Ready-played evenings for a newcomer to look at. A game has one if a module here bears its key."""

from importlib import import_module
from importlib.util import find_spec

from companion.demo.stage import Stage
from companion.journal.store import Store
from companion.rules.games import GAME_KEYS


def play_all(store: Store) -> list[Stage]:
    """Play each game's evening at a new table."""
    scripts = (f"{__name__}.{key}" for key in GAME_KEYS)
    return [import_module(script).play(store) for script in scripts if find_spec(script)]
