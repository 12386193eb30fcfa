"""The GM's numbered characters, such as Goblin 1 to 5, whom a recap and the luck tell as one."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from companion.review.course import Course
from companion.review.luck import Draw
from companion.rules.game import Game
from companion.rules.text import stem_and_number

_SMALLEST_CROWD = 3


@dataclass(frozen=True)
class Crowd:
    """The first of its `members` stands for it wherever an id is needed."""

    name: str
    members: list[str]


def crowds_of(game: Game, names: Mapping[str, str], course: Course, draws: Sequence[Draw]) -> dict[str, Crowd]:
    """By each member's id. Only those count who drew or were changed in the session."""
    drew, alike = {draw.hand["character"] for draw in draws}, defaultdict(list)
    for key, sheet in course.last_sheets.items():
        if sheet.get(game.npc_field) and (key in drew or sheet != course.first_sheets[key]):
            alike[stem_and_number(names[key])[0]].append(key)
    crowds = [Crowd(f"{stem} ×{len(keys)}", keys) for stem, keys in alike.items() if len(keys) >= _SMALLEST_CROWD]
    return {key: crowd for crowd in crowds for key in crowd.members}


def pooled(draws: Sequence[Draw], crowds: Mapping[str, Crowd]) -> list[Draw]:
    """The draws, with each member's as the crowd's own."""
    return [
        replace(draw, hand=draw.hand | {"character": crowd.members[0], "name": crowd.name})
        if (crowd := crowds.get(draw.hand["character"]))
        else draw
        for draw in draws
    ]
