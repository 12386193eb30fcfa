"""A table as one viewer knows it: the fold of its entries' effects."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypedDict

from companion.rules.cards import Card
from companion.rules.decks import Deck, Place
from companion.rules.effects import Add, Effect, Json, Move, Path, Recount, Set, Shuffle
from companion.rules.shapes import copied, fill_defaults

STRAYS_KEPT = 20
# Dictionaries that the first `Set` or `Add` into them makes, so that no entry rests on the one that came first.
MADE_ON_DEMAND = ("traits", "counters", "camps", "turns", "pinned", "hand", "holds", "attempts", "posts")


class Stray(TypedDict):
    """A card that entry `seq` did not find where the record had it."""

    seq: int
    deck: str
    card: Card
    found_in: Place | None
    last_seen: int | None


def path_of(stray: Stray) -> tuple[str, ...]:
    return "strays", str(stray["seq"]), stray["deck"], stray["card"]


@dataclass
class State:
    """`fields` is a tree of plain values under `table`, `characters`, `contests` and `decks`, which `Set` and `Add`
    address by path. `decks` holds the cards, and `strays` the last few that were not where the record had them.

    `shapes` has the shape of the `table` and of each of the `characters`. Whatever is stored passes through here and
    gets their defaults, so a table from an older release has every field and house rule of this one.

    A `branch` shares sheets, contests and decks with its source. `_own` has those that it has copied since.
    """

    fields: Json = field(default_factory=lambda: {"table": {}, "characters": {}, "contests": {}, "decks": {}})
    decks: dict[str, Deck] = field(default_factory=dict)
    strays: list[Stray] = field(default_factory=list)
    shapes: Mapping[str, type] = field(default_factory=dict, compare=False)
    _own: frozenset[tuple[str, ...]] | None = field(default=None, compare=False, repr=False)

    @property
    def table(self) -> Json:
        table: Json = self.fields["table"]
        return table

    @property
    def characters(self) -> dict[str, Json]:
        characters: dict[str, Json] = self.fields["characters"]
        return characters

    @property
    def contests(self) -> dict[str, Json]:
        """The contests that still wait for a hand."""
        contests: dict[str, Json] = self.fields["contests"]
        return contests

    def deck_name(self, deck: str) -> str:
        return str(self.fields["decks"][deck].get("name", deck))

    def apply(self, effects: Iterable[Effect], seq: int = 0) -> None:
        """Apply the effects of entry `seq`. This cannot fail: an effect on something that is gone does nothing."""
        for effect in effects:
            if self._own is not None:
                self._unshare(effect, self._own)
            if isinstance(effect, Set):
                self._set(effect)
            elif isinstance(effect, Add):
                self._add(effect)
            elif effect.deck in self.decks:
                self._handle_cards(self.decks[effect.deck], effect, seq)

    def after(self, effects: Iterable[Effect]) -> Self:
        """A `branch` with these effects applied."""
        state = self.branch()
        state.apply(effects)
        return state

    def branch(self) -> Self:
        """A copy that takes what it needs as effects are applied, so that an entry costs no more at a large table.

        Change it only by `apply`, and leave this state unchanged while it is in use.
        """
        fields = {root: copied(each) if root == "table" else dict(each) for root, each in self.fields.items()}
        return replace(self, fields=fields, decks=dict(self.decks), strays=list(self.strays), _own=frozenset())

    def _unshare(self, effect: Effect, own: frozenset[tuple[str, ...]]) -> None:
        part = tuple(effect.path[:2]) if isinstance(effect, Set | Add) else ("cards", effect.deck)
        holder = self.fields.get(part[0], {}) if isinstance(effect, Set | Add) else self.decks
        if part not in own and part[-1] in holder:
            holder[part[-1]] = deepcopy(holder[part[-1]])
            self._own = own | {part}

    def _parent(self, path: Path) -> Json | None:
        node: Any = self.fields
        for key in path[:-1]:
            node = node.get(key) if isinstance(node, dict) else None
        # The four roots stay as they are.
        return node if len(path) > 1 and isinstance(node, dict) else None

    def _set(self, effect: Set) -> None:
        if effect.path[0] == "strays":
            self.strays = [stray for stray in self.strays if path_of(stray) != tuple(effect.path)]
        self._make_room(effect.path)
        parent = self._parent(effect.path)
        if parent is None:
            return
        key = effect.path[-1]
        if effect.value is None:
            parent.pop(key, None)
        else:
            parent[key] = copied(effect.value)
        self._fill_defaults(*effect.path[:2])
        if parent is self.fields["decks"]:
            self.decks.pop(key, None)
            if effect.value is not None:
                self.decks[key] = Deck()

    def _make_room(self, path: Path) -> None:
        if len(path) < 3 or path[-2] not in MADE_ON_DEMAND:
            return
        holder = self._parent(path[:-1])
        # A character's own id may be such a word.
        if holder is not None and (len(path) > 3 or holder is self.table):
            holder.setdefault(path[-2], {})

    def _fill_defaults(self, root: str, key: str = "") -> None:
        fill_defaults(self.shapes.get(root), self.table if root == "table" else self.fields[root].get(key))

    def _add(self, effect: Add) -> None:
        if effect.amount > 0:
            self._make_room(effect.path)
        parent = self._parent(effect.path)
        if parent is None or (
            effect.only_at_zero and isinstance(left := parent.get(effect.only_at_zero), int) and left > 0
        ):
            return
        if isinstance(count := parent.get(effect.path[-1], 0), int):
            parent[effect.path[-1]] = effect.added_to(count)

    def _handle_cards(self, deck: Deck, effect: Move | Shuffle | Recount, seq: int) -> None:
        if isinstance(effect, Shuffle):
            deck.shuffle(effect.places)
            deck.shuffled_at = seq
        elif isinstance(effect, Recount):
            deck.recount(effect.place, effect.cards)
            if effect.place != "draw":
                deck.last_seen.update(dict.fromkeys(effect.cards, seq))
        else:
            self._move(deck, effect, seq)

    def _move(self, deck: Deck, move: Move, seq: int) -> None:
        drawn = move.source == "draw" and move.to != "draw"
        still_on_top = deck.top[len(move.cards) + move.unseen :]
        for card in move.cards:
            if move.never_drawn and self._put_stray_back(deck, move, card):
                continue
            if move.source is not None:
                found_in = deck.take(card, move.source, last_resort=move.to)
                if found_in != move.source:
                    self._flag(move.deck, card, found_in, seq)
                deck.last_seen[card] = seq
            # Laid down one by one, so that a card entered twice stays one card.
            if move.to is not None:
                deck.put([card], move.to)
        if move.to == "draw" and move.at is not None:
            deck.know(move.cards, move.at)
        if move.source == "draw" and move.to == "table":
            deck.shuffled_in = ()
        if drawn and deck.top != still_on_top:
            # Other cards came up than were seen on top, so that look is out of date.
            deck.top = []
        deck.unseen += move.unseen

    def _put_stray_back(self, deck: Deck, move: Move, card: Card) -> bool:
        path = ("strays", str(deck.last_seen.get(card)), move.deck, card)
        stray = next((each for each in self.strays if path_of(each) == path), None)
        if stray is None or move.source is None:
            return False
        self.strays.remove(stray)
        deck.take(card, move.source)
        if stray["found_in"]:
            deck.put([card], stray["found_in"])
        if stray["last_seen"] is not None:
            deck.last_seen[card] = stray["last_seen"]
        return True

    def _flag(self, deck: str, card: Card, found_in: Place | None, seq: int) -> None:
        if not any((stray["seq"], stray["deck"], stray["card"]) == (seq, deck, card) for stray in self.strays):
            last_seen = self.decks[deck].last_seen.get(card)
            self.strays.append({"seq": seq, "deck": deck, "card": card, "found_in": found_in, "last_seen": last_seen})
            del self.strays[:-STRAYS_KEPT]

    def to_json(self) -> Json:
        decks = {key: deck.stored() for key, deck in self.decks.items()}
        return {"fields": copied(self.fields), "strays": copied(self.strays), "decks": decks}

    @classmethod
    def from_json(cls, stored: Json, shapes: Mapping[str, type] | None = None) -> Self:
        """The state takes `stored` over, and changes it as effects are applied."""
        decks = {key: Deck.from_json(deck) for key, deck in stored["decks"].items()}
        state = cls(stored["fields"], decks, stored["strays"], shapes or {})
        state._fill_defaults("table")
        for character in state.characters:
            state._fill_defaults("characters", character)
        return state
