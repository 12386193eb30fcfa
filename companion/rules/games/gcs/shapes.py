"""What this game keeps in a table's fields and its results. An imported table is checked against these."""

from typing import NotRequired, TypedDict

from companion.rules.games.gcs.contests import Contest
from companion.rules.games.gcs.sides import Side


class _Sheet(TypedDict):
    abilities: dict[str, int]
    skills: dict[str, int]
    background: NotRequired[str]
    max_life: NotRequired[int]
    castings: NotRequired[int]
    npc: NotRequired[bool]


class _Setup(Contest):
    a: Side  # type: ignore[misc]
    b: Side  # type: ignore[misc]


class _Result(TypedDict):
    setup: _Setup
    jokers: NotRequired[int]


FIELDS = {"characters": _Sheet, "contests": _Setup}
RESULTS = {"contest": _Result}
