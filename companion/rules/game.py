"""What a game must provide. A game is pure functions: state and action in, outcome out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from companion.rules.effects import Effect, Json
from companion.rules.outcomes import Outcome
from companion.rules.state import State

# The second argument is an action or a question as its schema loaded it; each function names its own TypedDict.
Verb = Callable[[State, Any], Outcome]
Question = Callable[[State, Any], Json]


@dataclass(frozen=True)
class HouseRule:
    """A per-table setting: one of `choices` (value to name), or a whole number in `span` where there are none."""

    name: str
    default: str | int
    choices: Mapping[str, str] = field(default_factory=dict)
    span: range = range(0)


@dataclass(frozen=True)
class Game:
    """A game's rules.

    verbs: the kinds of action that it adds to those of every table. None of them may change the state it is given.
    gm_kinds: those of its kinds that a player may not send.
    gm_fields: the fields of its actions that a player may not send.
    questions: answers for its screen, such as hand sizes and odds. They too leave the state as it is.
    chances: from the state before an action, each of its outcome's hands' chance of success, or None where unknown.
    opening: the effects that a new table starts with.
    counters: the numbers on a sheet that `adjust` may change, with their names. The first is life or health.
    npc_field: the field that is true on the sheets of the GM's own characters, whom no player may pick.
    facts: constants for its screen, so that no rule is written there.
    shapes, results: TypedDicts that an imported table is checked against: of what it keeps under `table`,
        `characters`, `contests` and `decks`, and of the result of each of its kinds.
    score_case, odds_case: a self-contained case in and its answer out, under the default house rules.
    explain_case: the same case in words.
    """

    name: str
    blurb: str
    verbs: Mapping[str, Verb]
    gm_kinds: frozenset[str] = frozenset()
    gm_fields: frozenset[str] = frozenset()
    questions: Mapping[str, Question] = field(default_factory=dict)
    chances: Callable[[State, Json], Sequence[float | None]] | None = None
    opening: Sequence[Effect] = ()
    house_rules: Mapping[str, HouseRule] = field(default_factory=dict)
    counters: Mapping[str, str] = field(default_factory=dict)
    npc_field: str = "npc"
    facts: Json = field(default_factory=dict)
    shapes: Mapping[str, Any] = field(default_factory=dict)
    results: Mapping[str, Any] = field(default_factory=dict)
    score_case: Callable[[Any], Json] | None = None
    explain_case: Callable[[Any], Outcome] | None = None
    odds_case: Callable[[Any], Json] | None = None

    @property
    def vital(self) -> str:
        """The counter that is life or health, or "" in a game that has none."""
        return next(iter(self.counters), "")
