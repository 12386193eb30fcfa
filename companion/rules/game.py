"""What a game must provide. A game is pure functions: state and action in, outcome out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar, get_args

from companion.rules.cards import Card
from companion.rules.effects import Effect, Json
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play.changes import Lead, lead_of
from companion.rules.play.contests import Contest
from companion.rules.play.fights import Fight
from companion.rules.play.sheets import Character, Drawer, PlainTable, drawers_without_decks
from companion.rules.play.totals import Wording
from companion.rules.play.traits import Trait, modifiers_of
from companion.rules.shapes import Adjustable, Default, Field, Label, Range, fields_of
from companion.rules.state import State

Shape = TypeVar("Shape")


@dataclass(frozen=True)
class Verb(Generic[Shape]):
    """A kind of action: its shape, what comes of it, and the shape of that outcome's `result`.

    One that can make a character or a deck `creates`. One whose result `builds_on` the counters that earlier ones left,
    as a level does on experience, is named when such an earlier one is undone. `resolve` must not change its state.
    """

    shape: type[Shape]
    resolve: Callable[[State, Shape], Outcome]
    result: type | None = None
    gm_only: bool = False
    creates: bool = False
    builds_on: bool = False


@dataclass(frozen=True)
class Question(Generic[Shape]):
    """Something that a screen may ask, such as hand sizes or odds, with the shape of the answer.

    A player gets only those parts of an answer that rest on no veiled sheet. One that `heeds_veil` is answered whole,
    from sheets that have `veiled` in place of their life, and must tell nothing of them but a draw's totals.
    """

    shape: type[Shape]
    answer: Callable[[State, Shape], Mapping[str, Any]]
    result: type
    heeds_veil: bool = False


@dataclass(frozen=True)
class Case(Generic[Shape]):
    """A problem that needs no table, answered under the default house rules: in JSON, and perhaps in words."""

    shape: type[Shape]
    answer: Callable[[Shape], Mapping[str, object]]
    explain: Callable[[Shape], Outcome] | None = None


@dataclass(frozen=True)
class HouseRule:
    """A per-table setting: one of `choices` (value to name), or a whole number in `span` where there are none."""

    name: str
    default: object
    choices: Mapping[str, str]
    span: range

    @classmethod
    def of(cls, declared: Field) -> "HouseRule":
        label, default, limits = declared.mark(Label), declared.mark(Default), declared.mark(Range)
        if label is None or default is None:
            raise TypeError("A house rule needs a Label and a Default.")
        choices = dict(zip(get_args(declared.type), label.choices, strict=True))
        return cls(label.name, default.value, choices, range(limits.least, limits.most + 1) if limits else range(0))

    def check(self, value: object) -> None:
        if not (value in self.choices if isinstance(value, str) else type(value) is int and value in self.span):
            allowed = ", ".join(self.choices) or f"a whole number from {self.span[0]} to {self.span[-1]}"
            raise ActionError(f'"{value}" is no value for the house rule "{self.name}": use {allowed}.')


@dataclass(frozen=True, eq=False)
class Game:
    """A game's rules.

    sheet: the shape of a character. Its first `Adjustable` field is life or health.
    table: the shape of the table's own fields, which has that of its `house_rules`.
    verbs: the kinds of action that it adds to those of every table, or replaces.
    contests: those of its kinds that can stay open for a hand.
    fight: its initiative, and what else its fights add to every game's.
    trait: the shape of its gear and conditions, and `usual_traits` those that its screen offers ready-made.
    gm_fields: the fields of its actions that a player may not send.
    gm_decks: the decks that no character owns, and that are not for players.
    mortal_counters: those that a blow may change besides life or health.
    tells_foes_life: whether play shows a player the life of the GM's characters as a number, where it is no secret.
    aftermath: the effects that follow from those of any action, given the state before it.
    may_reach: whether a player's action may have this effect on somebody else's character, as a gift does.
    drawers: who can draw at the table, and from which deck by default.
    own_cards: the cards of a deck that go with a copy of its character.
    wordings: puts each kind of running total into words. The names are stored, so they never change.
    chances: from the state before an action, each of its outcome's hands' chance of success, or None where unknown.
    opening: the effects that a new table starts with.
    facts: constants for its screen, so that no rule is written there.
    score_case, odds_case: for `deckhand score` and `deckhand odds`.
    """

    name: str
    blurb: str
    verbs: Mapping[str, Verb[Any]]
    sheet: type = Character
    table: type = PlainTable
    contests: Sequence[type[Contest[Any]]] = ()
    fight: type[Fight] = Fight
    trait: type = Trait
    usual_traits: Sequence[Json] = ()
    gm_fields: frozenset[str] = frozenset()
    gm_decks: Sequence[str] = ()
    mortal_counters: Sequence[str] = ()
    tells_foes_life: bool = True
    aftermath: Callable[[State, Sequence[Effect]], Sequence[Effect]] = lambda state, effects: ()
    may_reach: Callable[[Json, Effect], bool] = lambda action, effect: False
    questions: Mapping[str, Question[Any]] = field(default_factory=dict)
    drawers: Callable[[State], list[Drawer]] = drawers_without_decks
    own_cards: Callable[[State, str], Sequence[Card]] = lambda state, deck: state.decks[deck].cards()
    wordings: Mapping[str, Wording] = field(default_factory=dict)
    chances: Callable[[State, Any], Sequence[float | None]] | None = None
    opening: Sequence[Effect] = ()
    facts: Json = field(default_factory=dict)
    score_case: Case[Any] | None = None
    odds_case: Case[Any] | None = None

    @property
    def shapes(self) -> dict[str, type]:
        """For a `State`."""
        return {"table": self.table, "characters": self.sheet}

    @property
    def npc_field(self) -> str:
        """The field that is true on the sheets of the GM's own characters, whom no player may pick."""
        return self.fight.npc_field

    @property
    def modifiers(self) -> dict[str, str]:
        return modifiers_of(self.trait)

    @cached_property
    def house_rules(self) -> dict[str, HouseRule]:
        declared = fields_of(self.table).get("house_rules")
        return {key: HouseRule.of(rule) for key, rule in fields_of(declared.type).items()} if declared else {}

    @cached_property
    def adjustable(self) -> dict[str, Adjustable]:
        marks = [(key, mark) for key, declared in fields_of(self.sheet).items() for mark in declared.marks]
        return {key: mark for key, mark in marks if isinstance(mark, Adjustable)}

    @cached_property
    def counters(self) -> dict[str, str]:
        """The numbers on a sheet that `adjust` may change, with their names."""
        return {key: counter.name for key, counter in self.adjustable.items()}

    @property
    def vital(self) -> str:
        """The counter that is life or health, or "" in a game that has none."""
        return next(iter(self.counters), "")

    @property
    def wounds(self) -> list[str]:
        """The counters that a blow changes."""
        return [self.vital, *self.mortal_counters]

    def lead(self, before: State, after: State) -> Lead | None:
        """Who fell between these states, and whose life or health changed."""
        return lead_of(before, after, self.vital, self.counters.get(self.vital, ""), self.fight(before).out_as_known)

    def contest_for(self, action: Mapping[str, object]) -> type[Contest[Any]] | None:
        return next((each for each in self.contests if each.kind == action.get("kind")), None)

    def contest_of(self, stored: Mapping[str, object]) -> type[Contest[Any]]:
        """The class of an open contest. One that does not say its kind is of the game's first."""
        return self.contest_for(stored) or self.contests[0]
