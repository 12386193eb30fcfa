"""A flip: a card's value plus a bonus, against a target or another flip."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, NotRequired, TypedDict

from companion.rules.actions import Action
from companion.rules.cards import SUIT_NAMES, Card
from companion.rules.effects import Effect, Json, Move
from companion.rules.games.plain import hands
from companion.rules.games.plain.parts import MOST_EXTRA, AnyCards, Extra, FlipRules, Suit
from companion.rules.games.plain.scoring import Score, Scorer, succeeds
from companion.rules.games.plain.sheets import Trait, deck_for, parts_of
from companion.rules.headlines import Headline, figures, sentence
from companion.rules.outcomes import ActionError, FromSheet, Hand, Outcome, RuleError
from companion.rules.play.contests import Contest, Fields, Participant, by_deck
from companion.rules.play.deck_actions import deck_of
from companion.rules.play.factors import Factor
from companion.rules.play.sheets import name_of
from companion.rules.play.traits import Occasion
from companion.rules.shapes import Clearable, Key, Mark, Name, with_defaults
from companion.rules.state import State
from companion.rules.text import count, figure, labels, signed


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
        scorer, bonus = self.scorer(key), self.sides[key].get("bonus")
        only = self.rules["favoured"] == "only"
        favour = "its value, others 1" if only else signed(self.rules["suit_bonus"])
        named = [
            bonus and ("Bonus", signed(bonus)),
            scorer.extra and not self.from_hand(key) and (_keeping(scorer), f"of {1 + abs(scorer.extra)}"),
            scorer.needs and ("Needs", _suit(scorer.needs)),
            scorer.favours and self.rules["favoured"] != "none" and (_suit(scorer.favours).title(), favour),
        ]
        return [Factor(each[0], each[1], "choice") for each in named if isinstance(each, tuple)]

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
        a, *b = self.participants
        target = self.setup.get("target")
        against = f" against {b[0].name}" if b else "" if target is None else f" against {figure(target)}"
        return Outcome(
            f"{a.name} is to flip{against}" if a.awaited else f"{a.name} has flipped{against}",
            instructions=[
                f"{x.name} flips {count(x.hand_size, 'card')}." if x.hand_size else f"{x.name} plays from their hand."
                for x in self.awaited
            ],
            hands=[self._hand(each, None) for each in self.participants if not each.awaited],
        )

    def counted(self, each: Participant, *, replaced: bool = True) -> Sequence[Card]:
        """The cards that make up a side's total."""
        if replaced and (replacement := self.sides[each.key].get("replacement")):
            return [Card(replacement["card"])]
        return each.cards if self.from_hand(each.key) else self.scorer(each.key).kept(each.cards)

    def score(self) -> Outcome:
        both = self.participants
        scores, drawn = (
            [self.scorer(x.key).score(self.counted(x, replaced=now)) for x in both] for now in (True, False)
        )
        verdicts = self._verdicts(scores)
        clearing = [Move(deck, cards, "table", "discard") for deck, cards in by_deck(both).items()]
        refilling = [f"{each.name} refills their hand." for each in both if self.from_hand(each.key)]
        return Outcome(
            self._headline(scores, verdicts[0]),
            [*clearing, *(effect for each in both for effect in self._replacing(each))],
            [*(line for each in both for line in self._working(each)), *self._reasons(scores)],
            ["Discard the cards.", *refilling],
            list(map(self._hand, both, verdicts)),
            FlipResult(setup=self.setup, totals=[score.total for score in scores], as_drawn=self._verdicts(drawn)),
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
        moves = [Move(deck, cards, "draw", "table"), Move(deck, cards, "table", "discard")]
        return [*hands.changed(each.character, deck, lost=cards), *moves]

    def _hand(self, each: Participant, success: bool | None) -> Hand:
        hand = Hand(each.name, each.cards, character=each.character, success=success)
        is_replaced = "replacement" in self.sides[each.key]
        return replace(hand, cards=[*each.cards, *self.counted(each)], highlight="replaced") if is_replaced else hand

    def _headline(self, scores: Sequence[Score], success: bool | None) -> Headline:
        (a, *b), against, total = self.participants, self._against(scores), figure(scores[0].total)
        if not scores[0].fits:
            return sentence(f"{a.name} fails", figures(f"{total}, but no {_suit(self.setup.get('needs') or '')}"))
        if against is None:
            return sentence(f"{a.name} scores {total}")
        if b and not success:
            return sentence(f"{b[0].name} beats {a.name}", figures(f"{figure(against)} against {total}"))
        news = f"beats {b[0].name}" if b else "succeeds" if success else "fails"
        return sentence(f"{a.name} {news}", figures(f"{total} against {figure(against)}"))

    def _working(self, each: Participant) -> list[str]:
        scorer, cards, side = self.scorer(each.key), self.counted(each), self.sides[each.key]
        lines, flipped = [], labels(self.counted(each, replaced=False))
        if len(each.cards) > 1 and not self.from_hand(each.key):
            lines.append(f"{each.name} keeps the {_keeping(scorer).lower()} of {labels(each.cards)}: {flipped}.")
        if "replacement" in side:
            lines.append(f"{each.name} replaces {flipped} with {labels(cards)} from their hand.")
        traits = self.counting(each.key).values()
        bonuses = [("bonus", side.get("bonus")), *((trait["name"], trait.get("bonus")) for trait in traits)]
        steps = [" + ".join(f"{figure(scorer.points(card))} for {card.label}" for card in cards) or "0"]
        steps += [f"{signed(amount)} {name}" for name, amount in bonuses if amount]
        total = f" = {figure(scorer.score(cards).total)}" if steps[1:] or cards[1:] else ""
        line = f"{each.name}: {' '.join(steps)}{total}."
        more = [f"{trait['name']} changes how many cards {each.name} flips." for trait in traits if trait.get("extra")]
        return [*lines, *(FromSheet(each.character, text) if traits else text for text in (line, *more))]

    def _reasons(self, scores: Sequence[Score]) -> list[str]:
        lines, favours, rules, first = [], self.setup.get("favours"), self.rules, self.participants[0].name
        if favours and rules["favoured"] != "none":
            how = (
                "count their value, and other suits 1"
                if rules["favoured"] == "only"
                else f"count {signed(rules['suit_bonus'])}"
            )
            lines.append(f"{_suit(favours).title()} {how}.")
        if needs := self.setup.get("needs"):
            lines.append(f"{first} needs {_suit(needs)}, and has {'that suit' if scores[0].fits else 'none'}.")
        if scores[0].fits and scores[0].total == self._against(scores):
            lines.append(f"On a tie, {first} {rules['ties']}s.")
        return lines


def _suit(suit: str) -> str:
    return SUIT_NAMES.get(suit, suit)


def _keeping(scorer: Scorer) -> str:
    return "Worst" if scorer.extra < 0 else "Best"
