"""What a flip's cards are worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.rules.cards import Card
from companion.rules.games.plain.parts import FlipRules
from companion.rules.play.contests import Fields, Participant


class Score(NamedTuple):
    """Any score that `fits` the needed suit is better than any that does not."""

    fits: bool
    total: int


def is_of(card: Card, suit: str) -> bool:
    return card.is_joker or card.suit == suit


@dataclass(frozen=True)
class Scorer:
    """One side's way of counting. With an `extra` below 0 it keeps its worst card."""

    rules: FlipRules
    bonus: int = 0
    extra: int = 0
    needs: str | None = None
    favours: str | None = None

    def value(self, card: Card) -> int:
        """A tarot card is worth its number."""
        rules = self.rules
        if card.is_joker:
            return rules["red_joker"] if card == "RJ" else rules["black_joker"]
        named = {} if card.is_tarot else {1: rules["ace"], 11: rules["jack"], 12: rules["queen"], 13: rules["king"]}
        return named.get(card.number, card.number)

    def points(self, card: Card) -> int:
        if self.favours is None or self.rules["favoured"] == "none":
            return self.value(card)
        if self.rules["favoured"] == "only":
            return self.value(card) if is_of(card, self.favours) else 1
        return self.value(card) + self.rules["suit_bonus"] * is_of(card, self.favours)

    def score(self, cards: Sequence[Card]) -> Score:
        fits = self.needs is None or any(is_of(card, self.needs) for card in cards)
        return Score(fits, sum(map(self.points, cards)) + self.bonus)

    def kept(self, cards: Sequence[Card]) -> list[Card]:
        return sorted(cards, key=lambda card: self.score([card]), reverse=self.extra >= 0)[:1]


def succeeds(score: Score, against: int, rules: FlipRules) -> bool:
    return score.fits and score.total >= against + (rules["ties"] == "fail")


@dataclass(frozen=True)
class ScoredSide:
    """Of a side's cards, those that are `kept` count, unless there is a `replacement`. The `bonus` is not a trait's."""

    who: Participant
    scorer: Scorer
    kept: Sequence[Card]
    replacement: Card | None
    bonus: int
    traits: Sequence[Fields]

    @property
    def counted(self) -> Sequence[Card]:
        return [self.replacement] if self.replacement else self.kept

    @property
    def score(self) -> Score:
        return self.scorer.score(self.counted)
