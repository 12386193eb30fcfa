"""The games that a table can play."""

from functools import cache
from importlib import import_module
from typing import Literal, get_args

from companion.rules.game import Game

# A key names the game's package here and its screen in `static/js/games/`.
GameKey = Literal["gcs", "c22", "ormrin", "plain"]
GAME_KEYS: tuple[str, ...] = get_args(GameKey)


@cache
def game_for(key: str) -> Game:
    game: Game = import_module(f"companion.rules.games.{key}").GAME
    return game
