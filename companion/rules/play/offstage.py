"""Offstage characters, with their decks and their open contests, and the table as it is without them."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from companion.rules.effects import Effect, subject_of
from companion.rules.state import State


@dataclass(frozen=True)
class Offstage:
    characters: frozenset[str] = frozenset()
    decks: frozenset[str] = frozenset()
    contests: frozenset[str] = frozenset()

    @classmethod
    def of(cls, state: State, also: Iterable[str] = ()) -> Self:
        """`also` are characters to count as offstage, whatever this state says of them."""
        characters = frozenset([*also, *(key for key, sheet in state.characters.items() if sheet.get("offstage"))])
        if not characters:
            return cls()
        decks = frozenset(key for key, label in state.fields["decks"].items() if label.get("owner") in characters)
        contests = frozenset(
            key
            for key, setup in state.contests.items()
            if not characters.isdisjoint(named_in(setup, "character")) or not decks.isdisjoint(named_in(setup, "deck"))
        )
        return cls(characters, decks, contests)

    def __bool__(self) -> bool:
        return bool(self.characters)

    @property
    def ids(self) -> frozenset[str]:
        return self.characters | self.decks | self.contests

    def left_out_of(self, state: State) -> State:
        """The rest of the state, not copied. The table's fields may still hold their ids, as if they had retired."""
        if not self:
            return state
        gone = {"characters": self.characters, "decks": self.decks, "contests": self.contests}
        fields = {root: {k: v for k, v in state.fields[root].items() if k not in keys} for root, keys in gone.items()}
        return replace(
            state,
            fields=state.fields | fields,
            decks={key: deck for key, deck in state.decks.items() if key not in self.decks},
            strays=[stray for stray in state.strays if stray["deck"] not in self.decks],
        )

    def apart_from(self, effects: Iterable[Effect]) -> list[Effect]:
        """Those of the effects that are not on them."""
        return [effect for effect in effects if not is_on(effect, self.ids)]


def is_on(effect: Effect, ids: Collection[str]) -> bool:
    root, key = subject_of(effect)
    return root != "table" and key in ids


def named_in(tree: object, key: str) -> Iterator[str]:
    """Every game names a character under `character` and a deck under `deck`, at any depth."""
    if isinstance(tree, dict) and isinstance(tree.get(key), str):
        yield tree[key]
    for branch in tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ():
        yield from named_in(branch, key)
