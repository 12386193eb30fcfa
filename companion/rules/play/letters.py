"""The two sides of a contest, as every game's actions name them."""

from typing import Literal

Letter = Literal["a", "b"]
LETTERS: tuple[Letter, Letter] = ("a", "b")
