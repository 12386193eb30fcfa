"""Ready-played evenings for a newcomer to look at. A game has one if a module here bears its key."""

from importlib import import_module
from importlib.util import find_spec

from companion.demo.stage import Stage
from companion.journal.store import Store
from companion.rules.games import GAME_KEYS


def games_with_evenings() -> list[str]:
    return [key for key in GAME_KEYS if find_spec(f"{__name__}.{key}")]


def play(store: Store, game: str) -> Stage:
    """Play a game's evening at a new table."""
    stage: Stage = import_module(f"{__name__}.{game}").play(store)
    return stage


def play_all(store: Store) -> list[Stage]:
    return [play(store, game) for game in games_with_evenings()]
