"""A flip: a card's value plus a bonus, against a target or another flip."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, NotRequired, TypedDict

from companion.rules.actions import Action
from companion.rules.cards import Card
from companion.rules.effects import Effect, Json, Move
from companion.rules.games.plain import hands, text
from companion.rules.games.plain.parts import MOST_EXTRA, AnyCards, Extra, FlipRules, Suit
from companion.rules.games.plain.scoring import Score, ScoredSide, Scorer, succeeds
from companion.rules.games.plain.sheets import Trait, deck_for, parts_of
from companion.rules.outcomes import ActionError, Hand, Outcome, RuleError
from companion.rules.play.contests import Contest, Fields, Participant, by_deck
from companion.rules.play.deck_actions import deck_of
from companion.rules.play.factors import Factor
from companion.rules.play.sheets import name_of
from companion.rules.play.traits import Occasion
from companion.rules.shapes import Clearable, Key, Mark, Name, with_defaults
from companion.rules.state import State
from companion.rules.text import count


class Replacement(TypedDict):
    deck: NotRequired[Key]
    card: Annotated[Card, Mark.TAROT]


class Side(TypedDict, total=False):
    character: Clearable[Key]
    name: Clearable[Name]
    bonus: int
    extra: Extra
    deck: Clearable[Key]
    cards: Annotated[AnyCards, "Left out while the side has not flipped."]
    replacement: Annotated[Clearable[Replacement], "From the character's hand. Send it as a follow-up amendment."]


class Terms(TypedDict, total=False):
    label: Name
    target: Clearable[int]
    needs: Annotated[Clearable[Suit], "Side a fails without a card of this suit."]
    favours: Clearable[Suit]
    b: Side


class Setup(Terms):
    a: Annotated[Side, Mark.OMITTABLE]


class AboutFlip(Setup, total=False):
    contest: Key


class FlipAction(Setup, Action, total=False):
    contest: Key


class FlipResult(TypedDict):
    setup: Setup
    totals: NotRequired[list[int]]
    as_drawn: NotRequired[Annotated[list[bool | None], "Whether each side succeeded before any replacement."]]


def rules_of(state: State) -> FlipRules:
    return parts_of(state).get("flips") or with_defaults(FlipRules, {})


def _from_hand(state: State, side: Fields) -> bool:
    return rules_of(state)["source"] == "hand" and "character" in side


class Flip(Contest[Setup]):
    kind = "flip"
    shape = Setup
    trait_shape = Trait
    opponents = ("target",)
    choices = ("replacement",)

    @classmethod
    def play(cls, state: State, action: Fields) -> Outcome:
        """Cards that are played from a hand leave it first, and go back into it if they are entered again."""
        sides = cls.sides_in(cls.of(state, action).setup)
        earlier = cls.hands_in(state.contests.get(action.get("contest", ""), {}))
        leaving = [
            effect
            for key, hand in cls.hands_in(action).items()
            if _from_hand(state, side := sides[key])
            for effect in hands.changed(
                side["character"], side["deck"], earlier.get(key, {}).get("cards", ()), hand["cards"]
            )
        ]
        outcome = super().play(state.after(leaving) if leaving else state, action)
        return replace(outcome, effects=[*leaving, *outcome.effects])

    @classmethod
    def merge_side(cls, state: State, earlier: Fields, later: Fields) -> Json:
        side = super().merge_side(state, earlier, later)
        # Cards that are already on the table go back to the deck that they came from.
        deck = (earlier if "cards" in earlier and "cards" not in later else side).get("deck")
        if deck is None:
            deck = (
                hands.hand_deck(state, side["character"])
                if _from_hand(state, side)
                else deck_for(state, rules_of(state))
            )
        deck_of(state, deck)
        return side | {"deck": deck}

    @cached_property
    def rules(self) -> FlipRules:
        return rules_of(self.state)

    @cached_property
    def sides(self) -> dict[str, Fields]:
        return self.sides_in(self.setup)

    def from_hand(self, key: str) -> bool:
        return _from_hand(self.state, self.sides[key])

    def scorer(self, key: str) -> Scorer:
        sources = [self.sides[key], *self.counting(key).values()]
        bonus, extra = (sum(source.get(field, 0) for source in sources) for field in ("bonus", "extra"))
        extra = max(-MOST_EXTRA, min(MOST_EXTRA, extra + self.rules["extra"]))
        return Scorer(
            self.rules, bonus, extra, self.setup.get("needs") if key == "a" else None, self.setup.get("favours")
        )

    @cached_property
    def participants(self) -> list[Participant]:
        return [
            Participant(
                key,
                name_of(self.state, side["character"]) if "character" in side else side.get("name", unnamed),
                side.get("character"),
                "cards" not in side,
                side["deck"],
                None if self.from_hand(key) else 1 + abs(self.scorer(key).extra),
                list(map(Card, side.get("cards", ()))),
            )
            for (key, side), unnamed in zip(self.sides.items(), ("Player", "Opponent"), strict=False)
        ]

    def occasion(self, key: str) -> Occasion:
        return Occasion(in_combat="fight" in self.state.table)

    def factors(self, key: str) -> list[Factor]:
        return text.factors(self.scorer(key), self.sides[key].get("bonus", 0), from_hand=self.from_hand(key))

    def check(self, fresh: Sequence[Participant], action: FlipAction) -> None:
        if "b" in self.setup and "target" in self.setup:
            raise RuleError("A flip is against a target or another flip, not both.")
        if not self.rules["replace"] and any("replacement" in side for side in self.sides.values()):
            raise RuleError("At this table no card from a hand may replace a flip.")
        if fresh and self.rules["favoured"] == "only" and "favours" not in self.setup:
            raise RuleError("Choose the suit that fits the task, then tap Done.")
        for each in fresh:
            if len(each.cards) != (size := each.hand_size or max(1, len(each.cards))):
                raise RuleError(f"{each.name} needs {count(size, 'card')} but has {len(each.cards)}.")

    def wait(self) -> Outcome:
        return Outcome(
            text.waiting_headline(self.participants, self.setup.get("target")),
            instructions=list(map(text.to_flip, self.awaited)),
            hands=[_hand(self.scored(each), None) for each in self.participants if not each.awaited],
        )

    def scored(self, who: Participant) -> ScoredSide:
        side, scorer = self.sides[who.key], self.scorer(who.key)
        kept = who.cards if self.from_hand(who.key) else scorer.kept(who.cards)
        replacement = Card(side["replacement"]["card"]) if "replacement" in side else None
        return ScoredSide(who, scorer, kept, replacement, side.get("bonus", 0), list(self.counting(who.key).values()))

    def score(self) -> Outcome:
        sides = list(map(self.scored, self.participants))
        scores, as_drawn = [side.score for side in sides], [side.scorer.score(side.kept) for side in sides]
        verdicts, against = self._verdicts(scores), self._against(scores)
        clearing = [Move(deck, cards, "table", "discard") for deck, cards in by_deck(self.participants).items()]
        return Outcome(
            text.headline(sides, against, success=verdicts[0]),
            [*clearing, *(effect for each in self.participants for effect in self._replacing(each))],
            [*(line for side in sides for line in text.working(side)), *text.reasons(sides[0], against)],
            text.instructions(sides, [each for each in self.participants if self.from_hand(each.key)]),
            list(map(_hand, sides, verdicts)),
            FlipResult(setup=self.setup, totals=[score.total for score in scores], as_drawn=self._verdicts(as_drawn)),
        )

    def _against(self, scores: Sequence[Score]) -> int | None:
        return scores[1].total if scores[1:] else self.setup.get("target")

    def _verdicts(self, scores: Sequence[Score]) -> list[bool | None]:
        if (against := self._against(scores)) is None:
            return [None if scores[0].fits else False]
        won = succeeds(scores[0], against, self.rules)
        return [won, not won] if scores[1:] else [won]

    def _replacing(self, each: Participant) -> list[Effect]:
        if not (replacement := self.sides[each.key].get("replacement")):
            return []
        if each.character is None:
            raise ActionError(f"{each.name} is no character, and has no hand to replace a flip from.")
        deck, cards = hands.hand_deck(self.state, each.character, replacement.get("deck")), [Card(replacement["card"])]
        [deck] = hands.with_their_decks(self.state, each.character, deck, cards)
        moves = [Move(deck, cards, "draw", "table"), Move(deck, cards, "table", "discard")]
        return [*hands.changed(each.character, deck, lost=cards), *moves]


def _hand(side: ScoredSide, success: bool | None) -> Hand:
    cards = [*side.who.cards, side.replacement] if side.replacement else side.who.cards
    return Hand(side.who.name, cards, character=side.who.character, success=success)
