"""Where each card of a deck lies."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NotRequired, Self, TypedDict, get_args

from companion.rules.cards import Card, in_order

Place = Literal["draw", "table", "discard", "removed", "stored"]
End = Literal["top", "bottom"]
PLACES: tuple[Place, ...] = get_args(Place)


class DeckJson(TypedDict):
    places: dict[Place, list[Card]]
    top: list[Card]
    bottom: list[Card]
    unseen: int
    last_seen: dict[Card, int]
    shuffled_at: int


class StoredDeck(DeckJson):
    shuffled_in: NotRequired[list[Card]]


@dataclass
class Deck:
    """A count of each card in each place, so that two packs shuffled together work.

    `top` and `bottom` are the cards known to lie at the ends of the draw pile, each in drawing order; they are
    counted in the pile too. So are the `unseen` cards that left it face down, until the next shuffle.
    `shuffled_in` are the discards that the last shuffle brought back, until the next draw.
    """

    places: dict[Place, Counter[Card]] = field(default_factory=lambda: {place: Counter() for place in PLACES})
    top: list[Card] = field(default_factory=list)
    bottom: list[Card] = field(default_factory=list)
    unseen: int = 0
    last_seen: dict[Card, int] = field(default_factory=dict)
    shuffled_at: int = 0
    shuffled_in: tuple[Card, ...] = ()

    def __deepcopy__(self, _memo: object) -> Self:
        """Cards never change, so this need not copy each one. Every entry copies the decks that it draws from."""
        places = {place: cards.copy() for place, cards in self.places.items()}
        return replace(self, places=places, top=[*self.top], bottom=[*self.bottom], last_seen={**self.last_seen})

    def cards(self, *places: Place) -> list[Card]:
        """The cards in these places, or in the whole deck, sorted as in a new pack."""
        return in_order(card for place in places or PLACES for card in self.places[place].elements())

    @property
    def left(self) -> int:
        """How many cards can be drawn before the pile runs out."""
        return max(0, self.places["draw"].total() - self.unseen)

    def take(self, card: Card, source: Place, *, last_resort: Place | None = None) -> Place | None:
        """Take one copy from `source`, or else from wherever one lies. Return that place, or None if there is none."""
        found: Place | None = source
        if not self.places[source][card]:
            elsewhere = sorted(PLACES, key=lambda place: (place == last_resort, place != "discard"))
            found = next((place for place in elsewhere if self.places[place][card]), None)
        if found is not None:
            self.places[found][card] -= 1
        if found == "draw":
            self._forget(card)
        return found

    def put(self, cards: Iterable[Card], place: Place) -> None:
        for card in cards:
            self.places[place][card] += 1

    def know(self, cards: Iterable[Card], end: End) -> None:
        """Note that these cards of the draw pile now lie at one end of it, in drawing order."""
        unplaced = self.places["draw"] - Counter(self.top + self.bottom)
        known = []
        for card in cards:
            if unplaced[card]:
                unplaced[card] -= 1
                known.append(card)
        if end == "top":
            self.top[:0] = known
        else:
            self.bottom += known

    def shuffle(self, places: Collection[Place]) -> None:
        """Shuffle these places into the draw pile, which forgets all that was known of its order."""
        self.shuffled_in = tuple(self.cards("discard")) if "discard" in places else ()
        for place in set(places) - {"draw"}:
            self.places["draw"] += self.places[place]
            self.places[place] = Counter()
        self.top, self.bottom, self.unseen = [], [], 0

    def recount(self, place: Place, cards: Iterable[Card]) -> None:
        """Make a place hold exactly these cards. The rest go to the draw pile, or from there to the discards."""
        wanted = Counter(cards)
        surplus, missing = self.places[place] - wanted, wanted - self.places[place]
        other: Place = "discard" if place == "draw" else "draw"
        for card in surplus.elements():
            self.take(card, place)
        held, self.places[place] = self.places[place], Counter()
        for card in missing.elements():
            self.take(card, other)
        self.places[place] = held + missing
        self.put(surplus.elements(), other)
        if place in ("draw", "discard"):
            self.unseen = 0

    def _forget(self, card: Card) -> None:
        """A card has left the pile: drop it from a known end, unless another copy could have been the one."""
        if card in self.top:
            self.top.remove(card)
        elif self.bottom.count(card) > self.places["draw"][card]:
            self.bottom.remove(card)

    def to_json(self) -> DeckJson:
        return {
            "places": {place: self.cards(place) for place in PLACES},
            "top": list(self.top),
            "bottom": list(self.bottom),
            "unseen": self.unseen,
            "last_seen": dict(self.last_seen),
            "shuffled_at": self.shuffled_at,
        }

    def stored(self) -> StoredDeck:
        return {**self.to_json(), "shuffled_in": list(self.shuffled_in)}

    @classmethod
    def from_json(cls, stored: StoredDeck) -> Self:
        return cls(
            places={place: Counter(map(Card, stored["places"][place])) for place in PLACES},
            top=[Card(code) for code in stored["top"]],
            bottom=[Card(code) for code in stored["bottom"]],
            unseen=stored["unseen"],
            last_seen={Card(code): seq for code, seq in stored["last_seen"].items()},
            shuffled_at=stored["shuffled_at"],
            shuffled_in=tuple(map(Card, stored.get("shuffled_in", ()))),
        )
