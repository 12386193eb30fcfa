"""What C22 keeps in a table's fields and in its results, for checking a table that is imported."""

from typing import Literal, NotRequired, TypedDict

from companion.rules.cards import Card, Colour
from companion.rules.games.c22.draws import Choice
from companion.rules.games.c22.sides import Side

Suit = Literal["S", "H", "D", "C"]


class Named(TypedDict):
    name: str


class Potential(Named, total=False):
    suit: Suit
    rank: int


class Skill(Named):
    color: Colour
    bonus: int
    symbols: str
    potential: NotRequired[str]


class Resistance(Named):
    value: int


class Item(Named, total=False):
    value: int
    accuracy: int
    note: str


class Maneuver(Named, total=False):
    suit: Suit
    least: int
    resisted_by: int
    effect: str
    better_effect: str


class Sheet(Named):
    dealer: bool
    level: int
    max_health: NotRequired[int]
    armor: NotRequired[int]
    avoidance: NotRequired[int]
    notes: NotRequired[str]
    potentials: list[Potential]
    skills: list[Skill]
    resistances: list[Resistance]
    items: list[Item]
    maneuvers: list[Maneuver]


class OnDeck(TypedDict):
    deck: str


class Loan(OnDeck):
    card: Card


class Fighter(Named, OnDeck):
    character: str | None
    dealer: bool
    card: Card | None
    suit: Suit | None
    value: int


class Encounter(TypedDict):
    called: list[str]
    initiative: dict[str, Fighter]
    round: int
    last: NotRequired[str]


class Table(TypedDict):
    lent: dict[str, Loan]
    encounter: Encounter


class Contest(TypedDict):
    a: Side
    b: NotRequired[Side]
    target: NotRequired[int | None]
    label: NotRequired[str]
    tie: NotRequired[Literal["success", "failure"]]


class Option(TypedDict):
    choice: Choice


class Face(Option):
    card: Card
    options: list[Option]


class Suits(TypedDict):
    cards: list[Card]
    chosen: Card


class Drawn(Named, OnDeck):
    character: str | None
    faces: list[Face]
    spent: list[Face]
    suits: list[Suits]
    stored: list[Card]
    looks: list[Card]


class CheckResult(TypedDict):
    setup: Contest
    a: NotRequired[Drawn]
    b: NotRequired[Drawn]


class InitiativeResult(TypedDict):
    a: Drawn


class Assignment(TypedDict):
    weapon: Card | None
    summary: str


class TurnResult(InitiativeResult):
    assignments: list[Assignment]


FIELDS = {"table": Table, "characters": Sheet, "contests": Contest}
RESULTS = {"check": CheckResult, "initiative": InitiativeResult, "turn": TurnResult}
