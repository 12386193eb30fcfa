"""Keeping an imported table's fields in the shapes that its rules and pages expect.

Any entry may later be undone or hidden, so each write must be sound by itself. It is laid over the last sheet, table,
contest or deck that had a place for it, and msgspec checks what comes of that.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NotRequired, TypedDict

import msgspec

from companion.rules.cards import Card
from companion.rules.effects import Json
from companion.rules.game import Game
from companion.rules.shapes import copied, fill_defaults
from companion.rules.state import MADE_ON_DEMAND
from companion.schemas.outcomes import Key
from companion.transfer.records import conform

# A root, and the keys that lead to a dictionary inside one of its items.
_Place = tuple[str, ...]


class _Deck(TypedDict):
    name: str
    owner: NotRequired[Key | None]
    prompts: NotRequired[dict[str, str]]


class _Contest(TypedDict):
    laid: NotRequired[dict[Key, list[Card]]]


class FieldChecker:
    """Its methods raise ValueError."""

    def __init__(self, game: Game, table: Json) -> None:
        self._game, self._holders, self._sound = game, dict[_Place, Json](), set[tuple[_Place, bytes]]()
        self._keep("table", table, ["table"])

    def check_write(self, path: Sequence[str], value: Any) -> None:
        """`value` must fit at `path`, or with None, may be missing there."""
        root, *inner = path
        if root == "strays" and len(inner) == 3 and value is None:
            return
        if root != "table":
            conform(inner.pop(0), Key)
        # A long campaign makes the same few writes again and again.
        if (write := ((root, *inner), msgspec.json.encode(value))) in self._sound:
            return
        if inner:
            self._keep(root, self._laid_over(root, inner, value), path, is_whole=value is None)
        elif value is not None:
            self._keep(root, copied(value), path)
        # No two contests are alike, so remembering them would only take memory.
        if root != "contests":
            self._sound.add(write)

    def check_inputs(self, inputs: Json) -> None:
        """An amendment lays an outcome's inputs over the state, field by field."""
        if (whole := ((), msgspec.json.encode(inputs))) in self._sound:
            return
        for name, value in inputs.get("table", {}).items():
            self.check_write(("table", name), value)
        for character, used in conform(inputs.get("characters", {}), dict[Key, Json]).items():
            for name, value in used.items():
                self.check_write(("characters", character, name), value)
        self._sound.add(whole)

    def _laid_over(self, root: str, inner: list[str], value: Any) -> Json:
        *parents, last = inner
        place = (root, *parents)
        if place not in self._holders and place[-1] in MADE_ON_DEMAND:
            place = place[:-1]
        if root == "contests" or place not in self._holders:
            raise ValueError(f"it writes {'.'.join(inner)} where there is no place for it")
        item: Json = copied(self._holders[place])
        parent = item
        for key in parents:
            parent = parent.setdefault(key, {})
        parent.pop(last, None)
        parent.update({} if value is None else {last: copied(value)})
        return item

    def _keep(self, root: str, item: Any, path: Sequence[str], *, is_whole: bool = False) -> None:
        if not is_whole:
            fill_defaults(self._game.shapes.get(root), item)
        try:
            for shape in self._shapes(root, item):
                conform(item, shape)
            for key, rule in self._game.house_rules.items() if root == "table" else ():
                rule.check(item["house_rules"][key])
        except ValueError as error:
            raise ValueError(f"it writes what {'.'.join(path)} cannot hold: {error}") from error
        self._holders.update(dict.fromkeys(_places((root,), item), item))

    def _shapes(self, root: str, item: Any) -> list[type]:
        if root == "contests" and self._game.contests:
            return [_Contest, self._game.contest_of(conform(item, Json)).shape]
        return [{**self._game.shapes, "decks": _Deck, "contests": _Contest}.get(root, dict)]


def _places(place: _Place, value: object) -> Iterator[_Place]:
    if isinstance(value, dict):
        yield place
        for key, inner in value.items():
            yield from _places((*place, key), inner)
