"""A check against a target or against another's total, which may be called for and drawn in separate entries."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal, NotRequired, TypedDict, cast

from companion.rules.actions import Action
from companion.rules.effects import Effect, Json
from companion.rules.games.c22 import cleanup, decks, factors, scoring, sheets, sides, text
from companion.rules.games.c22.drawn import Drawn, drawn_for_check
from companion.rules.games.c22.scoring import Verdict
from companion.rules.games.c22.sides import Actor, Side, Who
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play.contests import SIDES, CardsByDeck, Contest, Fields, Participant, SideKey
from companion.rules.play.factors import Factor
from companion.rules.play.traits import Occasion
from companion.rules.shapes import Key, Mark, Name, fields_of
from companion.rules.state import State

_OPPOSITE: dict[Verdict | None, Verdict] = {"success": "failure", "failure": "success", "tie": "tie"}
_SKILL_FIELDS = ("skill", "color", "bonus", "symbols")


class Setup(TypedDict):
    label: NotRequired[Name]
    a: Annotated[Side, Mark.OMITTABLE]
    b: NotRequired[Annotated[Side, "The other side of an opposed check."]]
    target: NotRequired[int | None]
    tie: NotRequired[Annotated[Literal["success", "failure"], "The Dealer's call on a tie, for side a."]]


class AboutCheck(Setup, total=False):
    contest: Key


class CheckAction(AboutCheck, Action):
    pass


class CheckResult(TypedDict):
    setup: Setup
    open: NotRequired[bool]
    tied: NotRequired[bool]
    a: NotRequired[Drawn]
    b: NotRequired[Drawn]


class CheckContest(Contest[Setup]):
    kind = "check"
    shape = Setup
    sheet_fields = ("skills", "dealer")
    trait_shape = sheets.Trait
    opponents = ("target",)
    choices = (*_SKILL_FIELDS, "deck", "faces", "suit_from", "spend", "swaps")

    @classmethod
    def play(cls, state: State, action: Fields) -> Outcome:
        if action.get("contest") not in state.contests:
            if "contest" in action and _only_answers(action):
                raise ActionError("That check is no longer open. To make a new one, say who draws.")
            if "a" not in action:
                raise ActionError("Say who draws, and what, in `a`.")
        return super().play(state, action)

    @classmethod
    def is_whole(cls, action: Fields, old: Fields | None) -> bool:
        a, hands = action.get("a", {}), cls.hands_in(action)
        if _only_answers(action) or (old and "b" in hands and _who(old.get("b", {})) and not _who(hands["b"])):
            return False
        if old and "a" in hands and "b" not in action and action.get("target") is None:
            # A lone hand answers the old call unless it is somebody else's. It need not say all that the call did.
            called, field = {"deck": old["a"].get("character", decks.GUEST), **old["a"]}, _who(a)[0]
            return bool(a[field] != called.get(field))
        return super().is_whole(action, old)

    @classmethod
    def merge_side(cls, state: State, earlier: Fields, later: Fields) -> Json:
        """A side that chooses a skill does not keep the colour or the bonus that it was called with."""
        outdated = dict.fromkeys(_SKILL_FIELDS) if "skill" in later or "color" in later else {}
        return super().merge_side(state, earlier, {**outdated, **later})

    @classmethod
    def lay(cls, state: State, cards: CardsByDeck) -> tuple[list[Effect], list[str]]:
        return cleanup.lay(state, cards)

    @cached_property
    def actors(self) -> dict[SideKey, Actor]:
        return {key: sides.actor_of(self.state, self.setup[key]) for key in SIDES if key in self.setup}

    @cached_property
    def participants(self) -> list[Participant]:
        return [
            Participant(key, each.name, each.character, "cards" not in self.setup[key], each.deck, cards=each.cards)
            for key, each in self.actors.items()
        ]

    @property
    def target(self) -> int | None:
        return None if "b" in self.setup else self.setup.get("target")

    @property
    def verdicts(self) -> tuple[dict[SideKey, Verdict | None], bool]:
        """Each side's verdict after the Dealer's call, and whether there was a tie to call."""
        a, b = self.actors["a"], self.actors.get("b")
        by_cards = scoring.compare(a.total, b.total) if b else scoring.verdict_of(a.play(), a.total, self.target)
        verdict = self.setup["tie"] if by_cards == "tie" and "tie" in self.setup else by_cards
        return {"a": verdict, "b": _OPPOSITE.get(verdict)}, by_cards == "tie"

    def occasion(self, key: str) -> Occasion:
        return self.actors[cast(SideKey, key)].occasion

    def factors(self, key: str) -> list[Factor]:
        return factors.of_skill(self.actors[cast(SideKey, key)].skill)

    def check(self, fresh: Sequence[Participant], action: CheckAction) -> None:
        for key in SIDES:
            if any(each.key == key for each in fresh):
                sides.check_hand(self.actors[key], 1)

    def wait(self) -> Outcome:
        waiting = [each.name for each in self.awaited]
        headline, explanation, hands = text.call(waiting, self.actors["a"].public_skill, self.target), self._label(), []
        result = CheckResult(setup=self.setup, open=True)
        for key, actor in self.actors.items():
            if "cards" in self.setup[key]:
                headline, result[key] = text.check(actor, None, None, waiting=waiting[0]), drawn_for_check(actor)
                explanation += text.check_lines(actor)
                hands.append(text.hand(actor, None))
        instructions = [f"{name} draws until a number card." for name in waiting]
        return Outcome(headline, (), explanation, instructions, hands, result, repeats_label="label" in self.setup)

    def score(self) -> Outcome:
        a, b, (verdicts, tied) = self.actors["a"], self.actors.get("b"), self.verdicts
        explanation, result = self._label(), CheckResult(setup=self.setup, tied=tied)
        for key, actor in self.actors.items():
            explanation += text.check_lines(actor, with_name=bool(b))
            result[key] = {**drawn_for_check(actor), "verdict": verdicts[key]}
        if not b and scoring.critical(a.play()):
            explanation.append("A Joker decides, whatever the total.")
        if tied:
            explanation += ["The Dealer called the tie." if "tie" in self.setup else "A tie is the Dealer’s to call."]
        headline = text.opposed_check(a, b, verdicts["a"]) if b else text.check(a, verdicts["a"], self.target)
        looks = [(actor, actor.play().looks) for actor in self.actors.values()]
        clearing, instructions = cleanup.clean_up(self.state, looks)
        hands = [text.hand(actor, verdicts[key]) for key, actor in self.actors.items()]
        return Outcome(
            headline, clearing, explanation, instructions, hands, result, repeats_label="label" in self.setup
        )

    def _label(self) -> list[str]:
        return [f"Called for: {self.setup['label']}."] if "label" in self.setup else []


def _who(side: Fields) -> list[str]:
    """The fields by which a side says who it is, the most telling first."""
    return [field for field in fields_of(Who) if field in side]


def _only_answers(action: Fields) -> bool:
    """A hand that names nobody answers a call, and must not be taken for the Guest's once that call is over."""
    return "a" not in action or ("cards" in action["a"] and not _who(action["a"]))
