"""Copies of stored JSON without the GM's notes, what quotes a veiled sheet, or the ids of those who are offstage."""

from collections.abc import Collection
from typing import Any

from companion.rules.game import Game
from companion.rules.play.contests import without

GM_NOTES = "gm_notes"
# Under these, a record in the table's fields says whose it is.
_WHOSE = ("character", "deck", "key")


def without_notes(tree: Any) -> Any:
    if isinstance(tree, dict):
        return {name: without_notes(value) for name, value in tree.items() if name != GM_NOTES}
    return list(map(without_notes, tree)) if isinstance(tree, list) else tree


def unquoted(game: Game, tree: Any, veiled: Collection[str]) -> Any:
    """Without what a fight's records of these characters quote from their sheets."""
    if not (veiled and game.fight.from_sheet and isinstance(tree, dict | list)):
        return tree
    if isinstance(tree, list):
        return [unquoted(game, each, veiled) for each in tree]
    is_theirs = isinstance(tree.get("character"), str) and tree["character"] in veiled
    kept = without(tree, game.fight.from_sheet) if is_theirs else tree
    return {name: unquoted(game, value, veiled) for name, value in kept.items()}


def pruned(tree: Any, ids: Collection[str], *, is_record: bool = True) -> Any:
    """A field of the table, such as its fight, without these ids and the records that are theirs.

    The keys of a field that `is_record` are names, such as `round`, which an id may happen to equal.
    """

    def is_theirs(value: object) -> bool:
        names = [value.get(name) for name in _WHOSE] if isinstance(value, dict) else [value]
        return any(isinstance(name, str) and name in ids for name in names)

    if isinstance(tree, list):
        return [pruned(each, ids) for each in tree if not is_theirs(each)]
    if not isinstance(tree, dict):
        return tree
    kept = {key: value for key, value in tree.items() if not is_theirs(value) and (is_record or key not in ids)}
    return {key: pruned(value, ids, is_record=not is_record) for key, value in kept.items()}
