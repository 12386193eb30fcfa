"""Copies of stored JSON without the GM's notes, what quotes a veiled sheet, or the ids of those who are offstage."""

from collections.abc import Collection, Iterator
from typing import Any

from companion.rules.game import Game
from companion.rules.play.contests import has_drawn, without

GM_NOTES = "gm_notes"
_NAMED_FROM_SHEET = ("skill", "gear")
# Under these, a record in the table's fields says whose it is.
_WHOSE = ("character", "deck", "key")


def without_notes(tree: Any) -> Any:
    if isinstance(tree, dict):
        return {name: without_notes(value) for name, value in tree.items() if name != GM_NOTES}
    return list(map(without_notes, tree)) if isinstance(tree, list) else tree


def unquoted(game: Game, tree: Any, veiled: Collection[str]) -> Any:
    """Without what these characters' sides and fighters' records quote from their sheets."""
    if not (veiled and isinstance(tree, dict | list)):
        return tree
    if isinstance(tree, list):
        return [unquoted(game, each, veiled) for each in tree]
    kept = without(tree, (*_NAMED_FROM_SHEET, *game.fight.from_sheet)) if _character_of(tree) in veiled else tree
    if all(isinstance(tree.get(name), dict) for name in ("a", "attack")) and _character_of(tree["a"]) in veiled:
        kept = kept | {"attack": without(tree["attack"], ["weapon"])}
    return {name: unquoted(game, value, veiled) for name, value in kept.items()}


def with_quotes_back(tree: Any, true: Any, veiled: Collection[str]) -> Any:
    """A player's copy of an action lacks the skills and gear of veiled sides. This puts back the `true` one's."""
    quotes = {key: named for key, named in _quotes_in(true) if key in veiled}

    def restored(part: Any) -> Any:
        if not isinstance(part, dict):
            return list(map(restored, part)) if isinstance(part, list) else part
        own = quotes.get(_character_of(part), {}) if has_drawn(part) else {}
        return own | {name: restored(value) for name, value in part.items()}

    return restored(tree) if quotes else tree


def _quotes_in(tree: Any) -> Iterator[tuple[str, dict[str, Any]]]:
    if isinstance(tree, dict) and (named := {name: tree[name] for name in _NAMED_FROM_SHEET if name in tree}):
        yield _character_of(tree), named
    for each in tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ():
        yield from _quotes_in(each)


def _character_of(record: dict[str, Any]) -> str:
    return key if isinstance(key := record.get("character"), str) else ""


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
