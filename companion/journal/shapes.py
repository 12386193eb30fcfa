"""Keeping an imported table's fields in the shapes that its rules and pages expect.

Any entry may later be undone or hidden, so each write is checked by itself, whatever the others leave.
"""

from collections.abc import Sequence
from functools import cache
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    TypedDict,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import msgspec

from companion.journal.records import Key, conform
from companion.rules.cards import Card
from companion.rules.effects import Json
from companion.rules.game import HouseRule
from companion.rules.games import game_for


class _Deck(TypedDict):
    name: str
    owner: NotRequired[Key | None]


class _Contest(TypedDict):
    laid: NotRequired[dict[Key, list[Card]]]


def check_write(game: str, path: Sequence[str], value: Any) -> None:
    """Raise ValueError unless `value` may stand at `path` in the state's fields, or with None, be missing there."""
    for tree in _trees(game):
        shape, is_required = tree, True
        try:
            for key in path:
                shape, is_required = _step(shape, key)
            if value is not None or is_required:
                conform(value, _variant(shape, value))
        except msgspec.ValidationError as error:
            raise ValueError(f"it writes what {'.'.join(path)} cannot hold: {error}") from error


def check_inputs(game: str, inputs: Json) -> None:
    """An amendment lays an outcome's inputs over the state, field by field."""
    for name, value in inputs.get("table", {}).items():
        check_write(game, ("table", name), value)
    for character, used in conform(inputs.get("characters", {}), dict[Key, Json]).items():
        for name, value in used.items():
            check_write(game, ("characters", character, name), value)


def check_result(game: str, kind: str, result: Json) -> None:
    try:
        conform(result, game_for(game).results.get(kind, Json))
    except msgspec.ValidationError as error:
        raise ValueError(f"its result is not that of a {kind}: {error}") from error


@cache
def _trees(key: str) -> tuple[Any, Any]:
    """What every table's fields look like, and what this game's look like besides."""
    game = game_for(key)
    house_rules = _fields({name: _values_of(rule) for name, rule in game.house_rules.items()})
    shared = {
        "table": _fields({"name": str, "odds": bool, "house_rules": house_rules, "archived": NotRequired[bool]}),
        "characters": _by_key(_fields({"name": str, **dict.fromkeys(game.counters, NotRequired[int])})),
        "contests": _by_key(_Contest),
        "decks": _by_key(_Deck),
    }
    own = {root: shape if root == "table" else _by_key(shape) for root, shape in game.shapes.items()}
    return _fields(shared), _fields(own)


def _fields(shapes: dict[str, Any]) -> Any:
    return TypedDict("Fields", shapes)  # type: ignore[operator]


def _by_key(shape: Any) -> Any:
    return dict[Key, shape]


def _values_of(rule: HouseRule) -> Any:
    if rule.choices:
        return Literal[tuple(rule.choices)]
    return Annotated[int, msgspec.Meta(ge=rule.span[0], le=rule.span[-1])]


def _variant(shape: Any, value: Any) -> Any:
    """Of a union of TypedDicts, which msgspec does not take, the one whose `kind` the value has."""
    variants = get_args(shape)
    if len(variants) < 2 or not all(map(is_typeddict, variants)):
        return shape
    kind = value.get("kind") if isinstance(value, dict) else None
    return next((each for each in variants if kind in get_args(_hints(each)["kind"])), variants[0])


def _step(shape: Any, key: str) -> tuple[Any, bool]:
    """The shape of a field in `shape`, and whether it must be there. Nothing reads a field that no shape names."""
    if all(map(is_typeddict, get_args(shape) or [None])):
        raise msgspec.ValidationError("this is only ever written whole")
    if type(None) in get_args(shape):
        shape = get_args(shape)[0]
    if is_typeddict(shape):
        return _hints(shape).get(key, Any), key in shape.__required_keys__
    if get_origin(shape) is dict:
        keys, values = get_args(shape)
        conform(key, keys)
        return values, False
    return Any, False


@cache
def _hints(shape: Any) -> dict[str, Any]:
    hints = get_type_hints(shape, include_extras=True)
    return {
        name: get_args(hint)[0] if get_origin(hint) in (Required, NotRequired) else hint for name, hint in hints.items()
    }
