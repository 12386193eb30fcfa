"""The games that a table can play."""

from functools import cache
from importlib import import_module

from companion.rules.game import Game

# A key names the game's package here, its schemas in `web/games/` and its screen in `static/js/games/`.
GAME_KEYS = ("gcs", "c22", "ormrin", "plain")


@cache
def game_for(key: str) -> Game:
    game: Game = import_module(f"companion.rules.games.{key}").GAME
    return game
