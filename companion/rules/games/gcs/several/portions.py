"""Sharing damage or healing among several: what the rules suggest, and what a choice comes to."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from companion.rules.games.gcs.life import USUAL_LIFE, likely_life
from companion.rules.games.gcs.sheets import Sheet
from companion.rules.shapes import Key, Length, Range

MOST_IN_CAMP = 20

Points = Annotated[int, Range(0, 999_999)]
Portions = Annotated[dict[Key, Points], Length(MOST_IN_CAMP)]


def evenly(points: int, among: int) -> list[int]:
    each, more = divmod(points, among)
    return [each + (place < more) for place in range(among)]


def smallest_first(points: int, needs: Sequence[int]) -> list[int]:
    """Meet as many needs as can be met, and no more than meet them unless all are. The rest is then spread evenly."""
    given = [0] * len(needs)
    for place in sorted(range(len(needs)), key=needs.__getitem__):
        given[place] = min(points, needs[place])
        points -= given[place]
    return [amount + more for amount, more in zip(given, evenly(points, len(needs)), strict=True)]


def shared_out(points: int, needs: Mapping[str, int]) -> dict[str, int]:
    return dict(zip(needs, smallest_first(points, list(needs.values())), strict=True))


def healing(points: int, sheets: Mapping[str, Sheet]) -> dict[str, int]:
    """First get the fallen up, and then heal whoever has least."""
    lives = {key: sheet.get("life", likely_life(sheet)) for key, sheet in sheets.items()}
    to_rise = {key: max(0, 1 - life) for key, life in lives.items()}
    given = shared_out(min(points, sum(to_rise.values())), to_rise)
    for key in sorted(lives, key=lives.__getitem__):
        full = sheets[key].get("max_life", USUAL_LIFE["unhurt"])
        given[key] += max(0, min(points - sum(given.values()), full - lives[key] - given[key]))
    return shared_out(points, given)
