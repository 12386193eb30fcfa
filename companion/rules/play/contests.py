"""The one contest of every game. It is called, takes each side's hand from any device, and is scored.

Each action adds to what the contest's earlier ones said, and the state keeps that set-up while the contest is open.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar, cast

from companion.rules.cards import Card
from companion.rules.effects import Effect, Json, Move, Set, Shuffle
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play import traits
from companion.rules.play.deck_actions import draw_to_table
from companion.rules.play.factors import DrawSetUp, Factor, SetUp, trait_factors
from companion.rules.play.sheets import sheet_inputs
from companion.rules.shapes import Mark, fields_of
from companion.rules.state import State

SideKey = Literal["a", "b"]
SIDES: tuple[SideKey, SideKey] = ("a", "b")

Setup = TypeVar("Setup", bound=Mapping[str, object])
# An action, a question or an open contest, or one side in any of them.
Fields = Mapping[str, Any]
CardsByDeck = dict[str, list[Card]]

HAND = ("cards", "dice")
_IDENTITY = ("character", "name", "deck")


@dataclass(frozen=True)
class Participant:
    """A side that draws in a contest. `hand_size` is None where the cards themselves decide, or nobody knows."""

    key: str
    name: str
    character: str | None
    awaited: bool
    deck: str | None = None
    hand_size: int | None = None
    cards: Sequence[Card] = ()
    dice: Sequence[int] = ()


class Contest(ABC, Generic[Setup]):
    """A contest as it stands after an action. A game gives its `participants`, its checks and its two outcomes.

    kind: the kind of its actions.
    shape: the shape of its set-up, with the sides under `a` and `b`.
    sheet_fields: the fields of a sheet that its result rests on, besides its traits.
    trait_shape: the shape of the game's traits.
    always_opposed: whether there is a side `b` even where no action names one.
    opponents: the fields of a set-up that stand in for a side `b`, such as a target.
    choices: the fields of the set-up, or of their own side, that a player may change whoever set them.
    stakes: the terms that a player who called it can no longer change once somebody else has drawn.
    takes_newcomers: whether anyone may add a side.
    """

    kind: ClassVar[str]
    shape: ClassVar[type]
    sheet_fields: ClassVar[Sequence[str]] = ()
    trait_shape: ClassVar[type] = traits.Trait
    always_opposed: ClassVar[bool] = False
    opponents: ClassVar[Sequence[str]] = ()
    choices: ClassVar[Sequence[str]] = ()
    stakes: ClassVar[Sequence[str]] = ()
    takes_newcomers: ClassVar[bool] = False

    def __init__(self, state: State, setup: Setup) -> None:
        self.state, self.setup = state, setup

    @classmethod
    def of(cls, state: State, action: Fields) -> Self:
        """The contest that an action or a question describes, with all that its earlier entries said."""
        earlier = state.contests.get(action.get("contest", ""), {})
        if earlier.get("kind", cls.kind) != cls.kind:
            raise ActionError(f'The contest "{action["contest"]}" is of kind "{earlier["kind"]}".')
        return cls(state, cls.merge(state, earlier, action))

    @classmethod
    def play(cls, state: State, action: Fields) -> Outcome:
        """Lay the hands that the action brings, and score the contest once nobody is awaited."""
        key, contest, brought = action.get("contest", ""), cls.of(state, action), cls.hands_in(action)
        fresh = [each for each in contest.participants if each.key in brought]
        if not action.get("overrule"):
            contest.check(fresh, action)
        taken_back = cls._take_back(state, state.contests.get(key, {}), brought, by_deck(fresh))
        laying, ran_out = cls.lay(state.after(taken_back) if taken_back else state, by_deck(fresh))
        if not contest.awaited:
            outcome, closing = (
                contest._spending(contest.score()),
                [Set(("contests", key), None)] if key in state.contests else [],
            )
        elif key:
            outcome, closing = contest.wait(), [Set(("contests", key), contest.stored())]
        else:
            raise ActionError(f"Give the cards that were drawn, or a `contest` id to call for the {cls.kind}.")
        return replace(
            outcome,
            effects=[*taken_back, *laying, *outcome.effects, *closing],
            explanation=[*outcome.explanation, *ran_out],
            result={"setup": contest.setup, **outcome.result},
            inputs=sheet_inputs(state, contest.characters, "traits", *cls.sheet_fields),
        )

    @classmethod
    def set_up(cls, state: State, question: Fields) -> SetUp:
        """What each side's draw will count, for the pad to show before the last card."""
        contest, sides = cls.of(state, question), []
        for each in contest.participants:
            own = traits.traits_of(state, each.character)
            factors = [*contest.factors(each.key), *trait_factors(own, contest.occasion(each.key), cls.trait_shape)]
            who = {"key": each.key, "name": each.name, "character": each.character, "hand_size": each.hand_size}
            sides.append(cast(DrawSetUp, {**who, "factors": factors}))
        return {"sides": sides}

    def counting(self, key: str) -> dict[str, Any]:
        """The traits that go into a side's draw, by id. A game's `score` must count them and name them."""
        character = self.sides_in(self.setup).get(key, {}).get("character")
        within = traits.counting(traits.traits_of(self.state, character), self.occasion(key))
        return {name: trait for name, trait in within.items() if traits.effect_of(trait, self.trait_shape)}

    def _spending(self, outcome: Outcome) -> Outcome:
        effects, explanation = list(outcome.effects), list(outcome.explanation)
        for key, side in self.sides_in(self.setup).items():
            spending, left = traits.use_up(side.get("character"), self.counting(key))
            effects += spending
            explanation += left
        return replace(outcome, effects=effects, explanation=explanation)

    @classmethod
    def _take_back(cls, state: State, earlier: Fields, brought: Iterable[str], fresh: CardsByDeck) -> list[Effect]:
        """A hand that is entered again replaces the one on the table."""
        replaced = cls.hands_in(earlier).keys() & brought
        before = cls(state, cls.merge(state, earlier, {})).participants if replaced and earlier.get("laid") else []
        laid = by_deck(each for each in before if each.key in replaced)
        moves = []
        for deck, cards in laid.items():
            if sorted(cards) == sorted(fresh.get(deck, ())):
                # On top, so that drawing them again does not outdate somebody's look at the pile.
                moves.append(Move(deck, fresh[deck], "table", "draw", at="top"))
                continue
            wrong = [card for card in cards if card not in fresh.get(deck, ())]
            right = [card for card in cards if card not in wrong]
            moves += [Move(deck, right, "table", "draw"), Move(deck, wrong, "table", "draw", never_drawn=True)]
        return [move for move in moves if move.cards]

    @property
    def awaited(self) -> list[Participant]:
        return [each for each in self.participants if each.awaited]

    @property
    def characters(self) -> list[str | None]:
        return [side.get("character") for side in self.sides_in(self.setup).values()]

    # What every game gives.

    @property
    @abstractmethod
    def participants(self) -> list[Participant]:
        """The sides that draw. Raises an ActionError if one names something that the table does not have."""

    @abstractmethod
    def check(self, fresh: Sequence[Participant], action: Any) -> None:
        """Raise a RuleError if a `fresh` hand or the set-up breaks a rule. Not called when the GM overrules."""

    @abstractmethod
    def wait(self) -> Outcome:
        """What to say while somebody has yet to draw."""

    @abstractmethod
    def score(self) -> Outcome:
        """The result. Its effects start with all the hands on the table, and must clear them away."""

    # What a game may change.

    def occasion(self, key: str) -> traits.Occasion:
        """What a side's draw is, which decides the traits that count in it."""
        return traits.Occasion()

    def factors(self, key: str) -> Sequence[Factor]:
        """All that goes into a side's draw, apart from its traits."""
        return ()

    @classmethod
    def sides_in(cls, fields: Fields) -> dict[str, Fields]:
        return {key: fields[key] for key in SIDES if fields.get(key) is not None}

    @classmethod
    def terms_in(cls, fields: Fields) -> Fields:
        """The fields of a set-up that belong to no side."""
        return {name: value for name, value in fields.items() if name in fields_of(cls.shape) and name not in SIDES}

    @classmethod
    def may_choose(cls, term: str, values: Collection[object], own: Collection[str]) -> bool:
        """Whether the player of the `own` sides may change a term between these `values`, whoever set it."""
        return term in cls.choices

    @classmethod
    def without_hands(cls, setup: Fields, keys: Collection[str]) -> Fields:
        return {name: without(value, HAND) if name in keys else value for name, value in setup.items()}

    @classmethod
    def hands_in(cls, fields: Fields) -> dict[str, Fields]:
        """The sides that have `cards` or `dice`."""
        return {key: side for key, side in cls.sides_in(fields).items() if has_drawn(side)}

    @classmethod
    def merge(cls, state: State, earlier: Fields, action: Fields) -> Setup:
        declared, both = fields_of(cls.shape), {**earlier, **action}
        setup = {
            name: value
            for name, value in both.items()
            if name in declared and (value is not None or Mark.CLEARABLE not in declared[name].marks)
        }
        for key in SIDES if cls.always_opposed or "b" in setup else SIDES[:1]:
            setup[key] = cls.merge_side(state, earlier.get(key, {}), action.get(key, {}))
        return cast(Setup, setup)

    @classmethod
    def merge_side(cls, state: State, earlier: Fields, later: Fields) -> Json:
        """None takes a field away, and a new hand replaces the old one."""
        redrawn = dict.fromkeys(HAND) if has_drawn(later) else {}
        return {name: value for name, value in {**earlier, **redrawn, **later}.items() if value is not None}

    @classmethod
    def lay(cls, state: State, cards: CardsByDeck) -> tuple[list[Effect], list[str]]:
        """Draw cards onto the table. Return the effects, and a line for each pile that ran out."""
        effects = [effect for deck, drawn in cards.items() for effect in draw_to_table(state, deck, drawn)]
        emptied = [state.deck_name(effect.deck) for effect in effects if isinstance(effect, Shuffle)]
        return effects, [f"{name} ran out, so its discards were shuffled back." for name in emptied]

    def no_change(self) -> Fields:
        """The fields of an action that leaves the contest as it is."""
        return {}

    def stored(self) -> Mapping[str, object]:
        """What the state keeps while the contest is open. Calling it off discards what is `laid`."""
        return {**self.setup, "laid": by_deck(self.participants)}

    @classmethod
    def is_whole(cls, action: Fields, old: Fields | None) -> bool:
        """Whether an action under a used id is a new contest by itself, rather than a piece of the one that is over.

        `old` is the set-up of that one, if it ever waited for a hand.
        """
        a = action.get("a")
        if a is None or action.get("b") is not None or any(action.get(name) is not None for name in cls.opponents):
            return a is not None
        who = _identity(a)
        if not has_drawn(a):
            return who is not None
        return not cls.always_opposed and (old is None or who not in (None, _identity(old.get("a", {}))))


def has_drawn(side: Fields) -> bool:
    return any(name in side for name in HAND)


def without(side: Fields, names: Collection[str]) -> Json:
    return {name: value for name, value in side.items() if name not in names}


def _identity(side: Fields) -> object:
    return next((side[name] for name in _IDENTITY if side.get(name)), None)


def by_deck(participants: Iterable[Participant]) -> CardsByDeck:
    laid: CardsByDeck = {}
    for each in participants:
        if each.deck and each.cards:
            laid.setdefault(each.deck, []).extend(each.cards)
    return laid
